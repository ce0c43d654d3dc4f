--- `zaidimas judge FILE... | -- COMMAND | --kit DIR | --package SYSTEM | --interactor SYSTEM`
local contest_package = require "zaidimas.judge.package"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local handout = require "zaidimas.cli.judge.handout"
local interactor = require "zaidimas.cli.judge.interactor"
local languages = require "zaidimas.languages"
local progress_bar = require "zaidimas.cli.progress_bar"
local random = require "zaidimas.base.random"
local ranking = require "zaidimas.cli.judge.ranking"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local schedule = require "zaidimas.judge.schedule"
local settings = require "zaidimas.codes.rules.settings"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local verdict = require "zaidimas.cli.judge.verdict"
local write_package = require "zaidimas.cli.judge.package"
local zaidimas = require "zaidimas"

local DESCRIPTION = "Grades solutions of the olympiad task: .lua, .pas, .c, .cpp or .py files, or after -- any command "
   .. "that prints a guess on a line and reads `atsp vietoj`. The limits catch mistakes; they are no security sandbox."

local EXAMPLES = {
   "zaidimas judge --kit task",
   "zaidimas judge pupil.pas --max-guesses 7",
   "zaidimas judge --games 200 --seed 1 -- python3 solution.py",
   "zaidimas judge class/*.cpp --csv > results.csv",
   "zaidimas judge --package kattis --dir guess --points 6=100,7=80,99=30",
   "zaidimas judge --interactor kattis 1.in 1.ans feedback/",
}

--- The flags that mean nothing where no solution is run by us.
local IGNORED_BY = {
   kit = { "oracle", "secret", "games", "seed", "threads", "output_mb" },
   package = { "oracle", "secret", "threads", "output_mb" },
   interactor = { "oracle", "secret", "games", "seed", "threads", "output_mb", "seconds", "memory_mb" },
}

local points = flags.converter("different bounds with their points, such as 6=100,7=80,99=30", function(list)
   local by_bound = {}
   for _, item in ipairs(flags.words((list:gsub("%s*=%s*", "=")))) do
      local bound, earned = item:match "^(%d+)=(%d+%.?%d*)$"
      bound = bound and flags.integer(bound)
      if not bound or by_bound[bound] then
         return nil
      end
      by_bound[bound] = tonumber(earned)
   end
   return next(by_bound) and by_bound
end)

---@return any parser
local function new_parser()
   local parser = flags.parser("judge", DESCRIPTION, EXAMPLES)
   local function number(flag, help, name, converter)
      return parser:option(flag, help):argname(name):convert(converter)
   end
   parser:argument("files", "Solutions. Several give a ranked table."):argname("FILE"):args "*"
   parser:group(
      "Games",
      parser
         :option("--oracle", "all (the default: every secret), random, greedy or perfect.")
         :argname("NAME")
         :convert(flags.one_of(schedule.ORACLES)),
      parser:option("--secret", "Play only this secret."):argname "CODE",
      number("--games", "Play only a sample of this many.", "N", flags.integer),
      number("--seed", "Draw the same sample again.", "N", flags.integer),
      number("--threads", "Games at a time (default: one for each core).", "N", flags.integer),
      parser
         :option("--rules", "Start from zaidimas (the default), bulls or mastermind.")
         :argname("NAME")
         :convert(flags.one_of(settings.PRESET_NAMES))
   )
   parser:group(
      "Limits of each game",
      number("--max-guesses", "Guesses (default: 99).", "N", flags.integer),
      number("--seconds", "Time by the clock (default: 5).", "S", flags.number),
      number("--memory-mb", "Memory (default: 256).", "MB", flags.number),
      number("--output-mb", "Output (default: 8).", "MB", flags.number)
   )
   rule_flags.add(parser)
   parser:group(
      "A class",
      parser
         :option("--points", "A game earns the points of the first bound on guesses that it meets: 6=100,7=80,99=30.")
         :argname("LIST")
         :convert(points),
      parser
         :option("--language", "Of the kit and the feedback: " .. text.list(languages.CODES, "or") .. ".")
         :argname("CODE")
         :convert(flags.one_of(languages.CODES))
   )
   local outputs = {
      flags.add_json(parser),
      parser:flag("--csv", "Print the ranked table as CSV."),
      parser:option("--kit", "Write the statement, the starters and the units here."):argname "DIR",
      parser
         :option("--package", "Write a whole problem in --dir, for " .. text.list(contest_package.SYSTEMS, "or") .. ".")
         :argname("SYSTEM")
         :convert(flags.one_of(contest_package.SYSTEMS)),
      parser:option("--interactor", "Be the interactor of kattis, domjudge or testlib."):argname "SYSTEM",
   }
   parser:group("Output", table.unpack(outputs)):mutex(table.unpack(outputs))
   parser:option("--dir", "A new folder for --package."):argname "DIR"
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

--- Returns a function that judges one solution, with a progress bar. All get the same sample.
---@param parsed table
---@param rules zaidimas.Rules
---@return fun(solution: string|string[], label: string): zaidimas.Judgement?, string?, string?
local function judge_with(parsed, rules)
   local options = { rules = rules, seed = parsed.seed or random.fresh_seed() }
   for name in ("oracle secret games threads max_guesses seconds memory_mb output_mb"):gmatch "%S+" do
      options[name] = parsed[name]
   end
   return function(solution, label)
      local bar <close> = progress_bar("games" .. label)
      options.progress = bar.update
      return zaidimas.judge(solution, options)
   end
end

---@param judgement zaidimas.Judgement
---@return integer
local function status_of(judgement)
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
      if not judgement then
         terminal.complain(message)
      end
      status = math.max(status, judgement and status_of(judgement) or exit.BAD_INPUT)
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
   local judgement = exit.unless(judge_with(parsed, rules)(solution, ""))
   if parsed.json then
      terminal.say_json(judgement)
   else
      verdict.show(judgement, rules)
   end
   return status_of(judgement)
end

---@param parsed table
local function refuse_idle_flags(parsed)
   for mode, options in pairs(IGNORED_BY) do
      for _, option in ipairs(parsed[mode] and options or {}) do
         if parsed[option] then
            exit.fail(("--%s takes no --%s"):format(mode, (option:gsub("_", "-"))))
         end
      end
   end
end

---@param arguments string[]
---@return integer status
local function run(arguments)
   local parsed = parse(arguments)
   refuse_idle_flags(parsed)
   local rules = rule_flags.rules(parsed.rules or "zaidimas", parsed)
   local solutions = parsed.command and { parsed.command } or parsed.files
   if parsed.dir and not parsed.package then
      return exit.fail "--dir is for --package"
   elseif parsed.package and not solutions[1] then
      return write_package(parsed, rules)
   elseif parsed.interactor then
      return interactor.play(parsed, rules)
   elseif parsed.kit and not solutions[1] then
      return handout.write_kit(parsed, rules)
   elseif
      parsed.kit
      or parsed.package
      or not solutions[1]
      or parsed.command and (parsed.files[1] or not parsed.command[1])
   then
      return exit.fail "give files, or -- and a command, or --kit, or --package\n`zaidimas judge --help` has examples."
   elseif solutions[2] or parsed.csv then
      return judge_class(solutions, parsed, rules)
   end
   return judge_one(solutions[1], parsed, rules)
end

---@param arguments string[]
---@return integer status
return function(arguments)
   return interactor.shield(run, arguments)
end
