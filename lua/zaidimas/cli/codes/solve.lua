--- `zaidimas solve` for the guessing games.
local budget = require "zaidimas.budget"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.files"
local flags = require "zaidimas.cli.flags"
local report = require "zaidimas.cli.codes.report"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.text"

local EXAMPLES = {
   "zaidimas solve",
   "zaidimas solve --max-guesses 5",
   "zaidimas solve mastermind --minimize average --save mastermind.json",
   "zaidimas solve mastermind --length 5 --symbols 8 --heuristic knuth",
}

---@param every_game string[]
---@return any parser
local function new_parser(every_game)
   local description = ("Finds the best way to play GAME: %s. The default is zaidimas, the olympiad task. "):format(
      text.list(every_game, "or")
   ) .. "These are the options of the guessing games; `zaidimas solve GAME --help` gives another game's."
   local parser = flags.parser("solve [GAME]", description, EXAMPLES)
   parser:group(
      "Search",
      parser:option("--minimize", "worst (the default) or average, exactly."):argname "WHAT",
      parser:option("--heuristic", "Instead play knuth, expected_size, entropy, most_parts or first."):argname "NAME",
      parser:option("--max-guesses", "Never need more than this."):argname("N"):convert(flags.integer),
      parser:option("--first-guess", "Open with this code."):argname "CODE",
      parser:flag("--consistent", "Guess only possible secrets.")
   )
   rule_flags.add(parser)
   flags.add_budget(parser)
   parser:group(
      "Output",
      parser:option("--save", "Write the strategy to this file."):argname "FILE",
      parser:flag("--json", "Print the result as JSON.")
   )
   return parser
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
---@param options zaidimas.SolveOptions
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

--- The command line, quoted so that it can be run again.
---@param game string
---@param arguments string[]
---@return string
local function command_line(game, arguments)
   local words = { "zaidimas solve", game }
   for _, word in ipairs(arguments) do
      words[#words + 1] = word:match "^[%w_./=-]+$" or ("'%s'"):format((word:gsub("'", "'\\''")))
   end
   return table.concat(words, " ")
end

---@param game "zaidimas"|"bulls"|"mastermind"
---@param arguments string[]
---@param every_game string[]
---@return integer status
return function(game, arguments, every_game)
   local parsed = rule_flags.parse(new_parser(every_game), arguments)
   local rules = rule_flags.rules(game, parsed)
   local options, bar = flags.budget(parsed)
   options.minimize, options.heuristic = parsed.minimize, parsed.heuristic and parsed.heuristic:gsub("-", "_")
   options.max_guesses, options.first_guess, options.consistent =
      parsed.max_guesses, parsed.first_guess, parsed.consistent
   if parsed.save then
      exit.unless(files.check_writable(parsed.save))
   end
   local strategy, message, code = rules:solve(options)
   bar.close()
   if not strategy then
      if parsed.json then
         terminal.say_json { error = message, code = code }
      elseif code == "impossible" then
         terminal.say("%s", message)
         return exit.NEGATIVE
      end
      return exit.fail(message, code)
   end
   local saved, why = true, nil ---@type true?, string?
   if parsed.save then
      saved, why = strategy:save(parsed.save, { note = command_line(game, arguments) })
   end
   if parsed.json then
      terminal.say_json(report.data(strategy))
   else
      show(strategy, options)
   end
   return not saved and exit.fail(why) or strategy.stopped == "interrupt" and exit.INTERRUPTED or exit.SUCCESS
end
