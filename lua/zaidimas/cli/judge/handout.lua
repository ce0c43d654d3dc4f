--- Writing what a coach hands out, as `zaidimas judge --kit DIR` does.
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local languages = require "zaidimas.languages"
local limits = require "zaidimas.judge.limits"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local tasks = require "zaidimas.judge.two_player.tasks"
local zaidimas = require "zaidimas"

local handout = {}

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
function handout.limits(parsed, rules)
   local scoring = rules.scoring --[[@as "zaidimas"]]
   local is_known = scoring == "zaidimas" or scoring == "mastermind"
   if not is_known or rules ~= zaidimas.rules("zaidimas", { scoring = scoring }) then
      exit.fail "the units are for the olympiad task; of the rule options they take only --scoring mastermind"
   end
   local chosen = given_limits(parsed)
   -- The units' demonstration ends a game there, whatever the statement says.
   check.argument("--max-guesses", chosen.max_guesses, check.integer(1, limits.from({}).max_guesses))
   return chosen
end

--- Writes files into a folder. If one is there already with other contents, it may be somebody's work,
--- so the command ends with nothing written.
---@param folder string
---@param contents table<string, string> by path within the folder
function handout.write_files(folder, contents)
   local names = text.sorted_keys(contents)
   for _, name in ipairs(names) do
      if (files.read(folder .. "/" .. name) or contents[name]) ~= contents[name] then
         exit.fail(
            ("%s already holds another %s; move it, or choose a new folder"):format(text.printable(folder), name)
         )
      end
   end
   for _, name in ipairs(names) do
      exit.unless(files.write_with_folders(folder .. "/" .. name, contents[name]))
   end
end

---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
function handout.write_kit(parsed, rules)
   local folder = check.argument("--kit", parsed.kit, check.path)
   handout.write_files(folder, kit.files(rules, handout.limits(parsed, rules), languages.get(parsed.language)))
   terminal.say("Wrote the statement, the starters and the units in %s.", text.printable(folder))
   return exit.SUCCESS
end

--- The command line, less the flags that only the kit takes, as a shell reads it.
---@param arguments string[]
---@return string
local function judge_flags(arguments)
   local words, is_value = {}, false
   for _, word in ipairs(arguments) do
      local is_kit_flag = (word:find "^%-%-kit" or word:find "^%-%-language") ~= nil
      if not is_kit_flag and not is_value then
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
   local folder, task = check.argument("--kit", parsed.kit, check.path), exit.unless(tasks.new(start, parsed.side))
   local language = languages.get(parsed.language)
   handout.write_files(folder, kit.game_files(task, given_limits(parsed), judge_flags(arguments), language))
   terminal.say("Wrote the statement and the starters in %s.", text.printable(folder))
   if start.game == "custom" then
      terminal.say "Add the game's rules to statement.md, where it says so."
   end
   return exit.SUCCESS
end

return handout
