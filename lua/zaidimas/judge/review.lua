--- Sets each guess of a game beside the best one, by the guesses that are still needed at worst.

--- Best play from some point of a game on.
---@class zaidimas.BestPlay
---@field guess zaidimas.Code its first
---@field worst integer
---@field proved boolean

--- All of its fields are nil where the game is too large.
---@class zaidimas.ReviewedTurn
---@field left? integer the secrets that were still possible
---@field own? zaidimas.BestPlay that opens with the guess that was made
---@field best? zaidimas.BestPlay

local SECONDS_FOR_A_SEARCH = 2

--- Pupils often open alike, and the first searches are the slow ones. By rules, and then by the game so far.
local KNOWN = setmetatable({}, { __mode = "k" })

---@param rules zaidimas.Rules
---@param steps zaidimas.Step[]
---@param threads? integer
---@return zaidimas.ReviewedTurn[]
return function(rules, steps, threads)
   KNOWN[rules] = KNOWN[rules] or {}
   local known, set, so_far, turns = KNOWN[rules], rules:candidates(), "", {}
   local function best_play(first_guess)
      local key = so_far .. (first_guess or "")
      if set and not known[key] then
         local found = set:solve { first_guess = first_guess, seconds = SECONDS_FOR_A_SEARCH, threads = threads }
         known[key] = found and { guess = found.guess, worst = found.worst, proved = found.proved }
      end
      return known[key]
   end
   for i, step in ipairs(steps) do
      local own, best = best_play(step.guess), best_play(nil)
      if own and (not best or best.worst > own.worst) then
         best = { guess = own.guess, worst = own.worst, proved = false }
      end
      turns[i] = { left = set and #set, own = own, best = best }
      set, so_far = set and set:filter(step.guess, step.answer), ("%s%s %s;"):format(so_far, step.guess, step.answer)
   end
   return turns
end
