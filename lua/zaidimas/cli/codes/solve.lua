--- `zaidimas solve` for the guessing games.
local codes = require "zaidimas.codes"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local goals = require "zaidimas.codes.solve.goals"
local head = require "zaidimas.codes.strategy.head"
local outcome = require "zaidimas.cli.codes.outcome"
local output = require "zaidimas.cli.output"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local solve = require "zaidimas.codes.solve"
local table_flags = require "zaidimas.cli.codes.table_flags"
local text = require "zaidimas.base.text"
local top = require "zaidimas.cli.codes.top"
local user_file = require "zaidimas.cli.user_file"

local DESCRIPTION = "Finds the best way to play GAME: %s. The default is zaidimas, the olympiad task. "
   .. "These are the options of the guessing games; `zaidimas solve GAME --help` gives another game's. "
   .. table_flags.HELP
   .. " "
   .. user_file.HELP

local EXAMPLES = {
   "zaidimas solve",
   "zaidimas solve --max-guesses 5 --certificate five.cert",
   "zaidimas solve mastermind --minimize average --save mastermind.json",
   "zaidimas solve wordle --secrets secrets.txt --guesses guesses.txt --minimize average --first-guess salet",
   "zaidimas solve wordle --secrets secrets.txt --guesses guesses.txt --top 10",
   "zaidimas solve zoo.csv --label class --skip id --minimize average",
   "zaidimas solve mastermind --lies 1",
   "zaidimas solve mastermind --length 5 --symbols 8 --heuristic knuth",
   "zaidimas solve mastermind --symbols 10 --minimize average --checkpoint 4x10.checkpoint",
}

---@param every_game string[]
---@param game string|zaidimas.Rules
---@return any parser
local function new_parser(every_game, game)
   local parser = flags.parser("solve [GAME]", DESCRIPTION:format(text.list(every_game, "or")), EXAMPLES)
   goal_flags.add(
      parser,
      top.add_flag(parser),
      goal_flags.add_lies(parser),
      parser:option("--certificate", "Write a proof of the result, for `verify`, to this file."):argname "FILE",
      parser:option("--checkpoint", "Keep the finished pieces in this file, and go on from it."):argname "FILE",
      parser
         :option("--heuristic", "Instead play knuth, expected_size, entropy, most_parts or first.")
         :argname("NAME")
         :convert(flags.one_of(goals.HEURISTICS))
   )
   rule_flags.add(parser, game)
   flags.add_budget(parser)
   outcome.add_flags(parser)
   return parser
end

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
return function(game, arguments, every_game, defined)
   local parsed = rule_flags.parse(new_parser(every_game, defined or game), arguments)
   local rules = rule_flags.rules(defined or game, parsed)
   if parsed.top then
      return top.run(parsed, rules)
   end
   local options, bar = goal_flags.options(parsed)
   local note = outcome.command_line("solve", { game, table.unpack(arguments) })
   local moment = { book = codes.rulebook(rules), history = {} }
   options.certificate, options.note = parsed.certificate, parsed.certificate and note
   local goal = solve.goal(moment, options)
   output.reserve(parsed.checkpoint)
   local file = outcome.claim_strategy(parsed, head.of_search(moment.book, {}, goal))
   local certificate_file = parsed.certificate and outcome.claim_certificate(parsed, moment, goal)
   local saving
   local function write(contents)
      output.hold_interrupts() -- until the strategy is saved too
      saving = exit.attempt(certificate_file.write, certificate_file, contents)
   end
   options.certificate = certificate_file and { path = parsed.certificate, write = write }
   local strategy, message, code = rules:solve(options)
   bar.close()
   local status = outcome.deliver(parsed, exit.unless(strategy, message, code), options, file, note)
   return saving == exit.BAD_INPUT and saving or status
end
