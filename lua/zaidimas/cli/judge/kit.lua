--- `zaidimas judge --kit DIR`
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local limits = require "zaidimas.judge.limits"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

---@param parsed table
---@param rules zaidimas.Rules
---@return table<string, string>
local function kit_files(parsed, rules)
   local scoring = rules.scoring --[[@as "zaidimas"]]
   if rules ~= zaidimas.rules("zaidimas", { scoring = scoring }) then
      exit.fail "the kit is for the olympiad task; of the rule options it takes only --scoring"
   end
   local given = { max_guesses = parsed.max_guesses, seconds = parsed.seconds, memory_mb = parsed.memory_mb }
   local chosen = limits.from(check.options(given, limits.options))
   -- The units' demonstration ends a game there, whatever the statement says.
   check.argument("--max-guesses", chosen.max_guesses, check.integer(1, limits.from({}).max_guesses))
   return kit.files(rules, chosen)
end

--- Writes nothing if a file of the kit is there already with other contents: it may be somebody's work.
---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
return function(parsed, rules)
   local folder, contents = check.argument("--kit", parsed.kit, check.path), kit_files(parsed, rules)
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
   terminal.say("Wrote the statement, the starters and the units in %s.", text.printable(folder))
   return exit.SUCCESS
end
