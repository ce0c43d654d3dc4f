--- `zaidimas judge FILE... | FOLDER... | -- COMMAND | --kit DIR | --package SYSTEM | --interactor SYSTEM`
local catalogue = require "zaidimas.cli.games.catalogue"
local contest_package = require "zaidimas.judge.package"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local grade = require "zaidimas.cli.judge.grade"
local handout = require "zaidimas.cli.judge.handout"
local interactor = require "zaidimas.cli.judge.interactor"
local languages = require "zaidimas.languages"
local output = require "zaidimas.cli.output"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local schedule = require "zaidimas.judge.schedule"
local settings = require "zaidimas.codes.rules.settings"
local setup = require "zaidimas.cli.games.setup"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"

local DESCRIPTION = "Grades solutions of the olympiad task, or of a two-player game: .pas, .c, .cpp, .java, .py or "
   .. ".lua files, a folder or a zip for each pupil, or after -- any command that prints a guess on a line and reads "
   .. "`atsp vietoj`. On Linux each game is confined to a private folder."

local EXAMPLES = {
   "zaidimas judge --kit task --language lt",
   "zaidimas judge pupil.pas --max-guesses 7",
   "zaidimas judge --games 200 --seed 1 -- node solution.js",
   "zaidimas judge class/* --points 6=100,7=80,99=30 --feedback reports --csv > results.csv",
   "zaidimas judge pupil.py --game nim --heaps 3,5,7",
   "zaidimas judge class/* --game hex --size 11 --tournament --records games",
   "zaidimas judge --package kattis --dir guess --points 6=100,7=80,99=30",
   "zaidimas judge --interactor kattis 1.in 1.ans feedback/",
}

--- The flags that mean nothing beside another.
local IGNORED_BY = {
   kit = "oracle secret games seed threads output_mb total_seconds keep_going points feedback main unconfined records",
   package = "oracle secret threads output_mb total_seconds keep_going feedback game main unconfined",
   tournament = "oracle secret seed total_seconds keep_going points feedback side starts",
   interactor = "oracle secret games seed threads output_mb seconds memory_mb total_seconds keep_going points feedback "
      .. "language game main unconfined",
}

local points = flags.converter("different bounds with their points, such as 6=100,7=80,99=30", function(list)
   local by_bound = {}
   for _, item in ipairs(flags.words((list:gsub("%s*=%s*", "=")))) do
      local bound, earned = item:match "^0*([1-9]%d*)=(%d+%.?%d*)$"
      bound = bound and flags.integer(bound)
      if not bound or by_bound[bound] then
         return nil
      end
      by_bound[bound] = tonumber(earned)
   end
   return next(by_bound) and by_bound
end)

local GAMES = text.sorted_keys(catalogue)

---@param word? string
---@return string? game the name of a built-in game, or else a Lua file
---@return string? message
local function read_game(word)
   if not word or user_file.is_named_by(word) then
      return word
   end
   local name, why = flags.one_of(GAMES)(word)
   return name, why and why:gsub("^must be", "must be a FILE.lua,")
end

--- The flags that choose the task. A two-player game has flags of its own, so it must be known beforehand.
---@param parser any
---@param game? string
local function add_task(parser, game)
   local help = "Set a two-player game: FILE.lua, %s. With it, --help shows that game's flags. " .. user_file.HELP
   parser:option("--game", help:format(text.list(GAMES, "or"))):argname("GAME"):convert(read_game)
   if game then
      local side = flags.one_of { "white", "black" }
      parser:option("--side", "The solution's (default: the one that can win)."):argname("SIDE"):convert(side)
      parser
         :option("--starts", "Positions to start a game of heaps from (default: 50).")
         :argname("N")
         :convert(flags.integer)
      parser:flag("--tournament", "Play everyone against everyone, with both colours; --games gives the rounds.")
      parser:option("--records", "Write a file for each game of the tournament here."):argname "DIR"
      setup.add_flags(parser, game)
   else
      parser
         :option("--rules", "Start from zaidimas (the default), bulls or mastermind.")
         :argname("NAME")
         :convert(flags.one_of(settings.PRESET_NAMES))
      rule_flags.add(parser)
   end
end

---@param game? string
---@return any parser
local function new_parser(game)
   local parser = flags.parser("judge", DESCRIPTION, EXAMPLES)
   local function option(flag, name, converter, help)
      return parser:option(flag, help):argname(name):convert(converter or tostring)
   end
   local function one_of(flag, name, choices, help)
      return option(flag, name, flags.one_of(choices), help:format(text.list(choices, "or")))
   end
   parser
      :argument("files", "Solutions, or pupils' folders or zips. Several give a ranked table.")
      :argname("FILE")
      :args "*"
   parser:group(
      "Games",
      one_of("--oracle", "NAME", schedule.ORACLES, "%s. The default, all, plays every secret or reply."),
      option("--secret", "CODE", nil, "Play only this secret."),
      option("--games", "N", flags.integer, "Play only a sample of this many."),
      option("--total-seconds", "S", flags.number, "Stop a solution's games after so long; they are then a sample."),
      option("--seed", "N", flags.integer, "Draw the same sample again."),
      option("--threads", "N", flags.integer, "Games at a time (default: one for each core).")
   )
   parser:group(
      "Limits of each game",
      option("--max-guesses", "N", flags.integer, "Guesses (default: 99)."),
      option("--seconds", "S", flags.number, "CPU time (default: 5). It may wait idle for twice that."),
      option("--memory-mb", "MB", flags.number, "Memory (default: 256)."),
      option("--output-mb", "MB", flags.number, "Output (default: 8)."),
      parser:flag("--unconfined", "Let solutions reach your files and the network. A class needs it except on Linux.")
   )
   add_task(parser, game)
   parser:group(
      "A class",
      parser:flag("--keep-going", "Play on after a lost game."),
      option("--points", "LIST", points, "A win earns the points of the first bound that it meets: 6=100,7=80,99=30."),
      option("--main", "NAME", nil, "The main file, in each folder or zip that has one of this name."),
      option("--feedback", "DIR", nil, "Write a report for each pupil here."),
      one_of("--language", "CODE", languages.CODES, "Of the kit, the package or the feedback: %s.")
   )
   local outputs = {
      flags.add_json(parser),
      parser:flag("--csv", "Print the ranked table as CSV."),
      option("--kit", "DIR", nil, "Write the statement, the starters and the units here."),
      one_of("--package", "SYSTEM", contest_package.SYSTEMS, "Write a whole problem in --dir, for %s."),
      option("--interactor", "SYSTEM", nil, "Be the interactor of kattis, domjudge or testlib."),
   }
   parser:group("Output", table.unpack(outputs)):mutex(table.unpack(outputs))
   option("--dir", "DIR", nil, "A new folder for --package.")
   output.add_force(parser)
   return parser
end

---@param parsed table
local function refuse_idle_flags(parsed)
   for mode, options in pairs(IGNORED_BY) do
      for option in (parsed[mode] and options or ""):gmatch "%S+" do
         if parsed[option] then
            exit.fail(("--%s takes no --%s"):format(mode, (option:gsub("_", "-"))))
         end
      end
   end
   if parsed.dir and not parsed.package then
      exit.fail "--dir is for --package"
   elseif parsed.records and not parsed.tournament then
      exit.fail "--records is for --tournament"
   elseif parsed.language and not (parsed.kit or parsed.package or parsed.feedback) then
      exit.fail "--language is for --kit, --package and --feedback"
   end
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
   local joined = ("\0%s\0"):format(table.concat(ours, "\0"))
   local word = joined:match "\0%-%-game[=\0]([^\0]+)"
   local game, why = read_game(word)
   if word and not game then
      exit.fail("--game " .. why)
   elseif not word and joined:find "\0%-%-tournament\0" then
      exit.fail "--tournament is for a two-player game; give --game too"
   end
   local parsed = rule_flags.parse(new_parser(game), ours)
   parsed.command, parsed.appes = command, appes
   refuse_idle_flags(parsed)
   return parsed
end

---@param parsed table with a `game`
---@return zaidimas.Position
local function start_position(parsed)
   if not user_file.is_named_by(parsed.game) then
      return setup.position(parsed.game, parsed)
   end
   local start, family = user_file.run(parsed.game)
   if family ~= "games" then
      exit.fail(("--game takes a two-player game, but %s returns a guessing game"):format(text.printable(parsed.game)))
   end
   return setup.position(parsed.game, parsed, start)
end

---@param arguments string[]
---@return integer status
local function run(arguments)
   local parsed = parse(arguments)
   local start = parsed.game and start_position(parsed)
   local rules = not start and rule_flags.rules(parsed.rules or "zaidimas", parsed) or nil
   local solutions = parsed.command and { parsed.command } or parsed.files
   local is_handout = parsed.kit or parsed.package
   if parsed.interactor then
      return interactor.play(parsed, assert(rules))
   elseif parsed.package and not solutions[1] then
      return handout.write_package(parsed, assert(rules))
   elseif parsed.kit and not solutions[1] then
      return start and handout.write_game_kit(parsed, start, arguments) or handout.write_kit(parsed, assert(rules))
   elseif is_handout or not solutions[1] or parsed.command and (parsed.files[1] or not parsed.command[1]) then
      return exit.fail "give files, or -- and a command, or --kit, or --package\n`zaidimas judge --help` has examples."
   end
   return grade(parsed, { rules = rules, game = start })
end

---@param arguments string[]
---@return integer status
return function(arguments)
   return interactor.shield(run, arguments)
end
