--- Writing what a coach hands out, as `zaidimas judge --kit DIR` does.
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local languages = require "zaidimas.languages"
local limits = require "zaidimas.judge.limits"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local handout = {}

--- The limits that the flags put into a statement of the olympiad task. Other rules end the command.
---@param parsed table
---@param rules zaidimas.Rules
---@return zaidimas.Limits
function handout.limits(parsed, rules)
   local scoring = rules.scoring --[[@as "zaidimas"]]
   if rules ~= zaidimas.rules("zaidimas", { scoring = scoring }) then
      exit.fail "the units are for the olympiad task; of the rule options they take only --scoring"
   end
   local given = { max_guesses = parsed.max_guesses, seconds = parsed.seconds, memory_mb = parsed.memory_mb }
   local chosen = limits.from(check.options(given, limits.options))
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

return handout
