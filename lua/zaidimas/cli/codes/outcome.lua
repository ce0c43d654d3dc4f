--- How `solve` and `merge` end: the strategy shown and saved, or the reason that there is none.
local budget = require "zaidimas.budget"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.files"
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"

local outcome = {}

--- Adds --save and --json.
---@param parser any
function outcome.add_flags(parser)
   parser:group(
      "Output",
      parser:option("--save", "Write the strategy to this file."):argname "FILE",
      parser:flag("--json", "Print the result as JSON.")
   )
end

--- Ends the command now if the strategy could not be saved later.
---@param parsed table
function outcome.check_save(parsed)
   if parsed.save then
      exit.unless(files.check_writable(parsed.save))
   end
end

--- What can be said of the figure that was minimized.
---@param strategy zaidimas.Strategy
---@return string
local function standing(strategy)
   if strategy.proved then
      return terminal.paint("green", "proved") .. " the least" .. report.conditions(strategy)
   end
   local bounds = strategy.lower_bounds
   local least = strategy.minimized == "worst" and bounds.worst or bounds.total .. " in total"
   return ("%s: the least is %s or more"):format(terminal.paint("yellow", "not proved"), least)
end

---@param strategy zaidimas.Strategy
---@param options zaidimas.BudgetOptions
local function show(strategy, options)
   report.rules(strategy.rules)
   report.figures(strategy, { [strategy.minimized or "neither"] = strategy.minimized and standing(strategy) })
   if strategy.heuristic then
      report.line("Heuristic", "%s, so neither figure is proved the least", strategy.heuristic)
   elseif strategy.stopped and not strategy.proved then
      report.line("Stopped", "%s; this is the best strategy so far", budget.explain(strategy.stopped, options))
   end
   report.distribution(strategy.distribution)
   report.sample_game(strategy)
end

--- A command line, quoted so that it can be run again.
---@param command string
---@param arguments string[]
---@return string
function outcome.command_line(command, arguments)
   local words = { "zaidimas", command }
   for _, word in ipairs(arguments) do
      words[#words + 1] = word:match "^[%w_./=-]+$" or ("'%s'"):format((word:gsub("'", "'\\''")))
   end
   return table.concat(words, " ")
end

---@param parsed table
---@param message? string
---@param code? string
---@return integer status
function outcome.failure(parsed, message, code)
   if parsed.json then
      terminal.say_json { error = message, code = code }
   elseif code == "impossible" then
      terminal.say("%s", message)
      return exit.NEGATIVE
   end
   return exit.fail(message, code)
end

---@param parsed table
---@param strategy zaidimas.Strategy
---@param options zaidimas.BudgetOptions
---@param note string for the saved file
---@return integer status
function outcome.success(parsed, strategy, options, note)
   local saved, why = true, nil ---@type true?, string?
   if parsed.save then
      saved, why = strategy:save(parsed.save, { note = note })
   end
   if parsed.json then
      terminal.say_json(report.data(strategy))
   else
      show(strategy, options)
   end
   return not saved and exit.fail(why) or strategy.stopped == "interrupt" and exit.INTERRUPTED or exit.SUCCESS
end

return outcome
