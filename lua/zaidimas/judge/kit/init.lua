--- What a coach hands out: a statement, a starter in each language, and the units. The files lie in this folder.
local template = require "zaidimas.io.template"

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

--- The flags that make the judge hold a solution to the statement.
---@param rules zaidimas.Rules
---@param limits zaidimas.Limits
---@return string
local function judge_flags(rules, limits)
   local flags = ("--max-guesses %d --seconds %g --memory-mb %g"):format(
      limits.max_guesses,
      limits.seconds,
      limits.memory_mb
   )
   return rules.scoring == "mastermind" and flags .. " --scoring mastermind" or flags
end

--- Every file of the kit, by name.
---@param rules zaidimas.Rules the olympiad's, with either scoring
---@param limits zaidimas.Limits
---@return table<string, string>
function kit.files(rules, limits)
   local rows, counts_once = {}, rules.scoring == "mastermind"
   for i, guess in ipairs(GUESSES) do
      local bulls, cows = rules:score(SECRET, guess)
      rows[i] = ("| %s | %d | %d |"):format(guess, bulls + cows, bulls)
   end
   local all = fill(HANDOUTS, {
      SECRET = SECRET,
      EXAMPLES = table.concat(rows, "\n"),
      MAX_GUESSES = limits.max_guesses,
      SECONDS = ("%g"):format(limits.seconds),
      MEMORY_MB = ("%g"):format(limits.memory_mb),
      REPEATS = counts_once and "A digit that the guess repeats is counted once."
         or "A digit that the guess repeats is counted at each of its positions, unlike in Bulls and Cows.",
      JUDGE_FLAGS = judge_flags(rules, limits),
      LUA_SCORING = counts_once and '\nunit.scoring = "mastermind"' or "",
   })
   for name, contents in pairs(kit.units(counts_once and "mastermind" or "zaidimas")) do
      all[name] = contents
   end
   all["zaidimas/unit.lua"] = template.fill("unit.lua", {})
   return all
end

return kit
