--- Writing what a coach hands out, as `zaidimas judge --kit DIR` and `--package SYSTEM --dir DIR` do.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local contest_package = require "zaidimas.judge.package"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local languages = require "zaidimas.languages"
local lfs = require "zaidimas.io.lfs"
local limits = require "zaidimas.judge.limits"
local output = require "zaidimas.cli.output"
local tasks = require "zaidimas.judge.two_player.tasks"
local terminal = require "zaidimas.cli.terminal"
local zaidimas = require "zaidimas"

local handout = {}

local MOST_SECONDS, MOST_MB = 3600, 1 << 20

local NEXT_STEPS = {
   kattis = "Put its author and licence into problem.yaml, and check it with Kattis's verifyproblem.",
   cms = "Run `make` there, which needs g++ and pdflatex, and then cmsImportTask.\n"
      .. "For Pascal, add att/zaidimas.pas to the dataset's managers.",
   polygon = "Upload its files as problem.xml describes them, and mark the problem as interactive.",
}

--- The folders of a package in which a contest system takes every file for a test, a submission or a unit.
local SCANNED_FOLDERS = { "data", "include", "submissions", "tests" }

---@param parsed table
---@return zaidimas.Limits
local function given_limits(parsed)
   local given = { max_guesses = parsed.max_guesses, seconds = parsed.seconds, memory_mb = parsed.memory_mb }
   return limits.from(check.options(given, limits.options))
end

--- The limits that the flags put into a statement of the olympiad task. Other rules end the command.
---@param parsed table
---@param rules zaidimas.Rules
---@return zaidimas.Limits
local function olympiad_limits(parsed, rules)
   local scoring = rules.scoring --[[@as "zaidimas"]]
   local is_known = codes.rulebook(rules).scoring.counts_once ~= nil
   if not is_known or rules ~= zaidimas.rules("zaidimas", { scoring = scoring }) then
      exit.fail "the units are for the olympiad task; of the rule options they take only --scoring mastermind"
   end
   local chosen = given_limits(parsed)
   -- The units' demonstration ends a game there, whatever the statement says.
   check.argument("--max-guesses", chosen.max_guesses, check.integer(1, limits.from({}).max_guesses))
   return chosen
end

---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
function handout.write_kit(parsed, rules)
   local folder = check.argument("--kit", parsed.kit, check.path)
   local contents = kit.files(rules, olympiad_limits(parsed, rules), languages.get(parsed.language))
   output.write_folder(folder, contents, parsed.force)
   terminal.say("Wrote the statement, the starters and the units in %s.", folder)
   return exit.SUCCESS
end

--- The command line, less the flags that only the kit takes, as a shell reads it.
---@param arguments string[]
---@return string
local function judge_flags(arguments)
   local words, is_value = {}, false
   for _, word in ipairs(arguments) do
      local is_kit_flag = (word:find "^%-%-kit" or word:find "^%-%-language") ~= nil
      if not is_kit_flag and not is_value and word ~= "--force" then
         table.insert(words, word:find "^[%w_,.:=/-]+$" and word or "'" .. word:gsub("'", [['\'']]) .. "'")
      end
      is_value = is_kit_flag and not word:find "="
   end
   return table.concat(words, " ")
end

---@param parsed table
---@param start zaidimas.Position
---@param arguments string[] the command line that was parsed
---@return integer status
function handout.write_game_kit(parsed, start, arguments)
   local folder = check.argument("--kit", parsed.kit, check.path)
   local task = parsed.tournament and { start = start } or exit.unless(tasks.new(start, parsed.side))
   task.has_other_starts = task.has_other_starts and parsed.starts ~= 1
   local language = languages.get(parsed.language)
   local contents = kit.game_files(task, given_limits(parsed), judge_flags(arguments), language)
   output.write_folder(folder, contents, parsed.force)
   terminal.say("Wrote the statement and the starters in %s.", folder)
   if start.game == "custom" or start.game == "sum" then
      terminal.say "Add the game's rules to statement.md, where it says so."
   end
   return exit.SUCCESS
end

--- Ends the command if a folder holds files that would be taken for a part of this package. --force deletes none.
---@param folder string
---@param contents table<string, string>
local function refuse_leftovers(folder, contents)
   local is_own = {}
   for name in pairs(contents) do
      is_own[files.identity(folder .. "/" .. name)] = true
   end
   local function scan(path)
      local mode = lfs.symlinkattributes(path, "mode")
      for _, name in ipairs(mode == "directory" and files.names_in(path) or {}) do
         scan(path .. "/" .. name)
      end
      if mode and mode ~= "directory" and not is_own[files.identity(path)] then
         exit.fail(("%s would be taken for a part of this package; choose a new folder"):format(path))
      end
   end
   for _, name in ipairs(SCANNED_FOLDERS) do
      scan(folder .. "/" .. name)
   end
end

---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
function handout.write_package(parsed, rules)
   local folder = check.argument("--dir", exit.unless(parsed.dir, "--package needs --dir, a new folder"), check.path)
   local chosen = olympiad_limits(parsed, rules)
   if chosen.seconds > MOST_SECONDS or chosen.memory_mb > MOST_MB then
      exit.fail(("a package allows at most %d s and %d MB"):format(MOST_SECONDS, MOST_MB))
   end
   local contents = exit.unless(contest_package.files(parsed.package, rules, {
      limits = chosen,
      points = parsed.points,
      language = parsed.language,
      games = parsed.games and check.argument("--games", parsed.games, check.integer(1, rules.secret_count)),
      seed = parsed.seed,
   }))
   refuse_leftovers(folder, contents)
   output.write_folder(folder, contents, parsed.force)
   terminal.say("Wrote the problem in %s.\n%s", folder, NEXT_STEPS[parsed.package])
   if parsed.package == "kattis" and not files.name_of(folder):find "^[%l%d]+$" then
      terminal.say "Kattis names a problem after its folder, so rename that with small letters and digits only."
   end
   return exit.SUCCESS
end

return handout
