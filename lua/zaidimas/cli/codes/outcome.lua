--- How `solve` and `merge` end: with a strategy that is shown and saved.
local budget = require "zaidimas.base.budget"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local format = require "zaidimas.codes.strategy.format"
local lfs = require "zaidimas.io.lfs"
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local outcome = {}

--- Adds --save and --json.
---@param parser any
function outcome.add_flags(parser)
   parser:group(
      "Output",
      parser:option("--save", "Write the strategy to this file."):argname "FILE",
      flags.add_json(parser)
   )
end

--- Ends the command now if the strategy could not be saved later.
---@param parsed table
function outcome.check_save(parsed)
   if parsed.save and parsed.save == (parsed.checkpoint or parsed.certificate) then
      local other = parsed.checkpoint and "checkpoint" or "certificate"
      exit.fail(("--save would write over the %s: give them different files"):format(other))
   elseif parsed.save then
      exit.unless(format.check_replaceable(parsed.save))
   end
end

--- What can be said of the figure that was minimized.
---@param strategy zaidimas.Strategy
---@return string
local function standing(strategy)
   if strategy.proved then
      return terminal.paint("green", "proved") .. " the least" .. report.conditions(strategy)
   end
   return report.gap(strategy)
end

---@param strategy zaidimas.Strategy
---@param options zaidimas.BudgetOptions
local function show(strategy, options)
   report.rules(strategy.rules)
   report.figures(strategy, { [strategy.minimized or "neither"] = strategy.minimized and standing(strategy) })
   if strategy.heuristic then
      terminal.field("Heuristic", "%s, so neither figure is proved the least", strategy.heuristic)
   elseif strategy.stopped and not strategy.proved then
      terminal.field("Stopped", "%s; this is the best strategy so far", budget.explain(strategy.stopped, options))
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

--- Whether the strategy is not proved, while the file holds a proved one for the same search.
---@param path string
---@param strategy zaidimas.Strategy
---@return boolean
local function would_lose_a_proof(path, strategy)
   local old = not strategy.proved
      and lfs.attributes(path, "mode") == "file"
      and zaidimas.load(path, { rules = strategy.rules })
   local is_same_search = old and old.proved and #old.history == 0
   for name in ("minimized max_guesses first_guess consistent hard lies"):gmatch "%S+" do
      is_same_search = old and is_same_search and old[name] == strategy[name]
   end
   return is_same_search == true
end

---@param parsed table
---@param strategy zaidimas.Strategy
---@param options zaidimas.BudgetOptions
---@param note string for the saved file
---@return integer status
function outcome.deliver(parsed, strategy, options, note)
   local saved, why = true, nil ---@type true?, string?
   if parsed.save and would_lose_a_proof(parsed.save, strategy) then
      why = ("%s is left as it is, since it holds a proved answer to this search"):format(text.printable(parsed.save))
   elseif parsed.save then
      saved, why = strategy:save(parsed.save, { note = note })
   end
   if parsed.json then
      terminal.say_json(report.data(strategy))
   else
      show(strategy, options)
   end
   if why then
      terminal.complain(why)
   end
   local lacks_certificate = parsed.certificate and strategy.stopped
   if lacks_certificate then
      terminal.complain("no certificate was written, since " .. budget.explain(lacks_certificate, options))
   end
   return not saved and exit.BAD_INPUT
      or strategy.stopped == "interrupt" and exit.INTERRUPTED
      or lacks_certificate and exit.BUDGET
      or exit.SUCCESS
end

return outcome
