--- What a coach hands out: a statement, a starter in each language, and the units. The files lie in this folder.
local template = require "zaidimas.template"

local kit = {}

local UNITS = { "zaidimas.h", "zaidimas.pas" }
local HANDOUTS = { "statement.md", "starter.c", "starter.lua", "starter.pas" }

--- The statement's examples: guesses against one secret.
local SECRET, GUESSES = "5093", { "1234", "5139", "9999", "5095" }

---@param names string[]
---@param values table<string, any>
---@return table<string, string>
local function fill(names, values)
   local filled = {}
   for _, name in ipairs(names) do
      filled[name] = template.fill(("judge/kit/%s.in"):format(name), values)
   end
   return filled
end

--- The C header and the Pascal unit, by file name. The scoring matters only to their demonstrations.
---@param scoring "zaidimas"|"mastermind"
---@return table<string, string>
function kit.units(scoring)
   return fill(UNITS, { COUNTS_ONCE = scoring == "mastermind" and 1 or 0 })
end

--- Every file of the kit, by name.
---@param rules zaidimas.Rules the olympiad's, with either scoring
---@param max_guesses integer
---@return table<string, string>
function kit.files(rules, max_guesses)
   local rows, counts_once = {}, rules.scoring == "mastermind"
   for i, guess in ipairs(GUESSES) do
      local bulls, cows = rules:score(SECRET, guess)
      rows[i] = ("| %s | %d | %d |"):format(guess, bulls + cows, bulls)
   end
   local all = fill(HANDOUTS, {
      SECRET = SECRET,
      EXAMPLES = table.concat(rows, "\n"),
      MAX_GUESSES = max_guesses,
      REPEATS = counts_once and "A digit that the guess repeats is counted once."
         or "A digit that the guess repeats is counted at each of its positions, unlike in Bulls and Cows.",
      JUDGE_FLAGS = counts_once and " --scoring mastermind" or "",
      LUA_SCORING = counts_once and '\nunit.scoring = "mastermind"' or "",
   })
   for name, contents in
      pairs(kit.units(rules.scoring --[[@as "zaidimas"]]))
   do
      all[name] = contents
   end
   return all
end

return kit
