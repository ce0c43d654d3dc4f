--- `zaidimas judge FILE... | -- COMMAND | --kit DIR | --interactor SYSTEM`
local check = require "zaidimas.check"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.files"
local flags = require "zaidimas.cli.flags"
local interactor = require "zaidimas.cli.judging.interactor"
local kit = require "zaidimas.judge.kit"
local random = require "zaidimas.random"
local ranking = require "zaidimas.cli.judging.ranking"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.text"
local verdict = require "zaidimas.cli.judging.verdict"
local zaidimas = require "zaidimas"

local DESCRIPTION = "Grades solutions of the olympiad task: .lua, .pas, .c or .cpp files, or after -- any command "
   .. "that prints a guess on a line and reads `atsp vietoj`. The limits catch mistakes; they are no security sandbox."

local EXAMPLES = {
   "zaidimas judge --kit task",
   "zaidimas judge pupil.pas --max-guesses 7",
   "zaidimas judge --games 200 --seed 1 -- python3 solution.py",
   "zaidimas judge class/*.cpp --csv > results.csv",
   "zaidimas judge --interactor kattis 1.in 1.ans feedback/",
}

local DEFAULT_MAX_GUESSES = 99

---@return any parser
local function new_parser()
   local parser = flags.parser("judge", DESCRIPTION, EXAMPLES)
   local function number(flag, help, name, converter)
      return parser:option(flag, help):argname(name):convert(converter)
   end
   parser:argument("files", "Solutions. Several give a ranked table."):argname("FILE"):args "*"
   parser:group(
      "Games",
      parser:option("--oracle", "all (the default: every secret), random, greedy or perfect."):argname "NAME",
      number("--games", "Play only a sample of this many.", "N", flags.integer),
      number("--seed", "Draw the same sample again.", "S", flags.integer),
      number("--threads", "Games at a time (default: one for each core).", "N", flags.integer),
      parser:option("--rules", "Start from zaidimas (the default), bulls or mastermind."):argname "NAME"
   )
   parser:group(
      "Limits of each game",
      number("--max-guesses", "Guesses (default: 99).", "N", flags.integer),
      number("--seconds --time-limit", "Time by the clock (default: 5).", "S", flags.number):target "seconds",
      number("--memory-mb", "Memory (default: 256).", "MB", flags.number),
      number("--output-mb", "Output (default: 8).", "MB", flags.number)
   )
   rule_flags.add(parser)
   local outputs = {
      parser:flag("--json", "Print the result as JSON."),
      parser:flag("--csv", "Print the ranked table as CSV."),
      parser:option("--kit", "Write the statement, the starters and the units here."):argname "DIR",
      parser:option("--interactor", "Be the interactor of kattis, domjudge or testlib."):argname "SYSTEM",
   }
   parser:group("Output", table.unpack(outputs)):mutex(table.unpack(outputs))
   return parser
end

--- Splits the arguments at `--`. Testlib's -appes is kept away from argparse, which would read five flags in it.
---@param arguments string[]
---@return table parsed with `command` and `appes`
local function parse(arguments)
   local ours, command, appes = {}, nil, false
   for _, word in ipairs(arguments) do
      if not command and word == "--" then
         command = {}
      elseif not command and word:lower() == "-appes" then
         appes = true
      else
         table.insert(command or ours, word)
      end
   end
   local parsed = rule_flags.parse(new_parser(), ours)
   parsed.command, parsed.appes = command, appes
   return parsed
end

--- Writes nothing if a file of the kit is there already with other contents: it may be somebody's work.
---@param folder string
---@param rules zaidimas.Rules
---@param max_guesses integer
---@return integer status
local function write_kit(folder, rules, max_guesses)
   local olympiad = zaidimas.rules("zaidimas", {
      scoring = rules.scoring --[[@as "zaidimas"]],
   })
   if rules ~= olympiad then
      return exit.fail "the kit is for the olympiad task; of the rule options it takes only --scoring"
   elseif max_guesses < 1 or max_guesses > DEFAULT_MAX_GUESSES then
      return exit.fail(("the kit's --max-guesses must be from 1 to %d"):format(DEFAULT_MAX_GUESSES))
   end
   check.argument("--kit", folder, check.path)
   local contents = kit.files(rules, max_guesses)
   local names = text.sorted_keys(contents)
   exit.unless(files.make_folders(folder))
   for _, name in ipairs(names) do
      if (files.read(folder .. "/" .. name) or contents[name]) ~= contents[name] then
         return exit.fail(("%s already holds another %s; move it, or choose a new folder"):format(folder, name))
      end
   end
   for _, name in ipairs(names) do
      exit.unless(files.write(folder .. "/" .. name, contents[name]))
   end
   terminal.say("Wrote %s in %s.", text.list(names, "and"), text.printable(folder))
   return exit.SUCCESS
end

--- Returns a function that judges one solution, with a progress bar. All get the same sample.
---@param parsed table
---@param rules zaidimas.Rules
---@return fun(solution: string|string[], label: string): zaidimas.Judgement?, string?, string?
local function judge_with(parsed, rules)
   local options = { rules = rules, oracle = parsed.oracle and parsed.oracle:lower() }
   options.seed = parsed.seed or random.fresh_seed()
   for _, name in ipairs { "games", "threads", "max_guesses", "seconds", "memory_mb", "output_mb" } do
      options[name] = parsed[name]
   end
   return function(solution, label)
      local bar <close> = terminal.progress_bar("games" .. label)
      options.progress = bar.update
      return zaidimas.judge(solution, options)
   end
end

--- The exit status for what `zaidimas.judge` returned. A failure to judge is reported.
---@param judgement? zaidimas.Judgement
---@param message? string
---@param code? string
---@return integer
local function status_of(judgement, message, code)
   if not judgement then
      return exit.fail(message, code)
   end
   return judgement.verdict == "accepted" and exit.SUCCESS or exit.NEGATIVE
end

--- One file that cannot be judged does not cost the others their results.
---@param solutions (string|string[])[]
---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
local function judge_class(solutions, parsed, rules)
   local judge, entries, status = judge_with(parsed, rules), {}, exit.SUCCESS
   for i, solution in ipairs(solutions) do
      local judgement, message = judge(solution, (" of solution %d/%d"):format(i, #solutions))
      entries[i] = judgement or { verdict = "not_judged", message = message, optimal = false }
      entries[i].file = type(solution) == "table" and table.concat(solution, " ") or solution
      status = math.max(status, status_of(judgement, message))
   end
   ranking.rank(entries)
   if parsed.json then
      terminal.say_json(entries)
   elseif parsed.csv then
      ranking.show_csv(entries)
   else
      ranking.show(entries, rules)
   end
   return status
end

---@param solution string|string[]
---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
local function judge_one(solution, parsed, rules)
   local judgement, message, code = judge_with(parsed, rules)(solution, "")
   if parsed.json then
      terminal.say_json(judgement or { error = message, code = code })
   elseif judgement then
      verdict.show(judgement, rules)
   end
   return status_of(judgement, message, code)
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parsed = parse(arguments)
   local function chosen_rules()
      return rule_flags.rules(parsed.rules or "zaidimas", parsed)
   end
   local solutions = parsed.command and { parsed.command } or parsed.files
   if parsed.interactor then
      return interactor(parsed, chosen_rules)
   elseif parsed.kit and not solutions[1] then
      return write_kit(parsed.kit, chosen_rules(), parsed.max_guesses or DEFAULT_MAX_GUESSES)
   elseif parsed.kit or not solutions[1] or parsed.command and (parsed.files[1] or not parsed.command[1]) then
      return exit.fail "give files, or -- and a command, or --kit\n`zaidimas judge --help` has examples."
   elseif solutions[2] or parsed.csv then
      return judge_class(solutions, parsed, chosen_rules())
   end
   return judge_one(solutions[1], parsed, chosen_rules())
end
