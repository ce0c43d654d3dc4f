--- The secrets that are left when some answers may be false, by a lie or by a slip.
--- They fall into groups. The secrets of a group share their true answers, which are its set's history.
local suspects = {}

---@class zaidimas.Suspects
---@field set zaidimas.Set
---@field doubted integer how many answers were false, if the secret is here

--- The groups before any answer.
---@param candidates zaidimas.Set
---@return zaidimas.Suspects[]
function suspects.start(candidates)
   return { { set = candidates, doubted = 0 } }
end

--- The groups after one more step. Nobody misses a win, so a guess that did not win is not the secret.
---@param groups zaidimas.Suspects[]
---@param step zaidimas.Step
---@param most integer how many answers may be false in all
---@return zaidimas.Suspects[]
function suspects.after(groups, step, most)
   local kept = {}
   for _, group in ipairs(groups) do
      for _, part in ipairs(group.set:partition(step.guess)) do
         local is_true = part.answer == step.answer and (part.won or not step.won)
         local doubted = group.doubted + (is_true and 0 or 1)
         if doubted <= most and not (part.won and step.won == false) then
            kept[#kept + 1] = { set = group.set:filter(step.guess, part.answer, part.won), doubted = doubted }
         end
      end
   end
   return kept
end

--- How many secrets the groups hold.
---@param groups zaidimas.Suspects[]
---@return integer
function suspects.count(groups)
   local count = 0
   for _, group in ipairs(groups) do
      count = count + #group.set
   end
   return count
end

--- A secret that can still excuse a false answer is about this many times harder to rule out.
local WEIGHT_OF_A_LIE = 4
local GUESSES_TRIED = 12

---@param group zaidimas.Suspects
---@return number
local function weight(group)
   return WEIGHT_OF_A_LIE ^ -group.doubted
end

--- Grows with the weight that the guess is expected to leave in place.
---@param groups zaidimas.Suspects[]
---@param guess zaidimas.Code
---@return number
local function unevenness(groups, guess)
   local by_answer, sum = {}, 0
   for _, group in ipairs(groups) do
      for _, part in ipairs(group.set:partition(guess)) do
         if not part.won then
            local before = by_answer[part.answer] or 0
            by_answer[part.answer] = before + part.count * weight(group)
            sum = sum + by_answer[part.answer] ^ 2 - before ^ 2
         end
      end
   end
   return sum
end

--- A good guess: of a few that each split a heavy group or may win, the one that splits all groups most evenly.
---@param groups zaidimas.Suspects[] at least one
---@return zaidimas.Code
function suspects.guess(groups)
   local order, mass = {}, {}
   for i, group in ipairs(groups) do
      order[i], mass[i] = i, #group.set * weight(group)
   end
   table.sort(order, function(a, b)
      return mass[a] > mass[b] or mass[a] == mass[b] and a < b
   end)
   local best, least = groups[1].set[1], math.huge
   for rank = 1, math.min(#order, GUESSES_TRIED) do
      local set = groups[order[rank]].set
      local guess = #set > 2 and set:best_guess { heuristic = "expected_size", consistent = rank > 1 } or set[1]
      ---@cast guess zaidimas.Code
      local figure = unevenness(groups, guess)
      if figure < least then
         best, least = guess, figure
      end
   end
   return best --[[@as zaidimas.Code]]
end

return suspects
