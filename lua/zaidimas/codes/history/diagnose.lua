--- `rules:diagnose`: when no secret fits a history, which answers conflict and how to correct them.
local history = require "zaidimas.codes.history"
local suspects = require "zaidimas.codes.history.suspects"

--- A step as it should have been.
---@class zaidimas.Change: zaidimas.Step
---@field turn integer

---@class zaidimas.Correction
---@field changes zaidimas.Change[]
---@field set zaidimas.Set the secrets that fit once it is made; its `history` is the corrected one

---@class zaidimas.Diagnosis
---@field fits boolean some secret gives every answer; if so the two lists are empty
---@field conflict integer[] turns that no secret fits together, though one does without any one of them
---@field corrections zaidimas.Correction[] all that change the fewest answers, the smallest slip first

--- Past this many wrong answers, a correction would be a guess.
local MOST_CHANGES = 3

--- Turns that no secret fits together. The turn at which the secrets run out is one of them; with that one applied
--- first, the same test finds the next among the earlier turns.
---@param candidates zaidimas.Set
---@param steps zaidimas.Step[]
---@return integer[]
local function find_conflict(candidates, steps)
   local conflict, left = {}, candidates
   while #left > 0 do
      local set, turn = left, 0
      while #set > 0 do
         turn = turn + 1
         set = history.filter(set, { steps[turn] })
      end
      table.insert(conflict, 1, turn)
      left = history.filter(left, { steps[turn] })
   end
   return conflict
end

---@param groups zaidimas.Suspects[]
---@param steps zaidimas.Step[]
---@param distance fun(a: zaidimas.Step, b: zaidimas.Step): integer
---@return zaidimas.Correction[]
local function list_corrections(groups, steps, distance)
   local corrections, slip, place = {}, {}, {}
   for i, group in ipairs(groups) do
      local correction = { changes = {}, set = group.set }
      corrections[i], slip[correction], place[correction] = correction, 0, i
      for turn, step in ipairs(group.set.history) do
         if step.answer ~= steps[turn].answer or steps[turn].won and not step.won then
            local change = step --[[@as zaidimas.Change]]
            change.turn, slip[correction] = turn, slip[correction] + distance(step, steps[turn])
            table.insert(correction.changes, change)
         end
      end
   end
   table.sort(corrections, function(a, b)
      if slip[a] ~= slip[b] then
         return slip[a] < slip[b]
      end
      return #a.set > #b.set or #a.set == #b.set and place[a] < place[b]
   end)
   return corrections
end

---@param candidates zaidimas.Set
---@param steps zaidimas.Step[]
---@param scoring zaidimas.Scoring
---@return zaidimas.Diagnosis
return function(candidates, steps, scoring)
   if #history.filter(candidates, steps) > 0 then
      return { fits = true, conflict = {}, corrections = {} }
   end
   local groups
   for most = 1, MOST_CHANGES do
      groups = suspects.start(candidates)
      for _, step in ipairs(steps) do
         groups = suspects.after(groups, step, most)
      end
      if groups[1] then
         break
      end
   end
   local corrections = list_corrections(groups, steps, scoring.distance)
   return { fits = false, conflict = find_conflict(candidates, steps), corrections = corrections }
end
