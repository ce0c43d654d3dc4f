local programs = require "zaidimas.lessons.programs"
local zaidimas = require "zaidimas"

local increaser = zaidimas.executors.increaser

--- Demands the greedy program, and returns how many additions it ends with.
---@param pupil zaidimas.Pupil
---@param target integer
---@param extra_at? integer
---@return integer
local function try(pupil, target, extra_at)
   local reply = pupil:call("greedy", target, extra_at)
   local trace, additions = programs.must_reach(reply, increaser, 0, target), 0
   for step = 1, #trace - 1 do
      local number = trace[step]
      local doubles = number > 0 and number ~= extra_at and 2 * number <= target
      local message = "at %d the plan is to %s, and step %d goes to %d."
      local expected, plan = doubles and 2 * number or number + 1, doubles and "double" or "add 1"
      reply:demand(trace[step + 1] == expected, message, number, plan, step, trace[step + 1])
      additions = doubles and 0 or additions + 1
   end
   return additions
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Double greedily",
   text = [[
The Increaser shows 0 and must reach a target. Doubling is the faster command,
so here is a plan: add 1 to get going, double for as long as that does not
overshoot, and add 1 for the rest of the way.

Write greedy(target, extra_at), which returns that program as a list. If
extra_at is a number and not nil, then on showing it add 1 instead of doubling.

   greedy(11)    goes 0 1 2 4 8 9 10 11: { "+1", "*2", "*2", "*2", "+1", "+1", "+1" }
   greedy(11, 4) goes 0 1 2 4 5 10 11:   { "+1", "*2", "*2", "+1", "*2", "+1" }

The checker will tell you how the plan fares on 729.
]],
   starter = [[
function greedy(target, extra_at)
   local program, number = {}, 0
   while number < target do
      -- This never doubles.
      table.insert(program, "+1")
      number = number + 1
   end
   return program
end
]],
   hints = {
      "In each round of the loop, decide between the two commands. When is it right to double?",
      "Double if the number is above 0, is not extra_at, and its double is at most the target.",
   },
   solution = [[
function greedy(target, extra_at)
   local program, number = {}, 0
   while number < target do
      if number > 0 and number ~= extra_at and 2 * number <= target then
         table.insert(program, "*2")
         number = 2 * number
      else
         table.insert(program, "+1")
         number = number + 1
      end
   end
   return program
end
]],
   argument = [[
An early "+1" is doubled by every "*2" after it, so it is worth many late ones.
But from the start we cannot see which early ones the target needs.
]],
   check = function(pupil)
      for target = 1, 40 do
         try(pupil, target)
         try(pupil, target, 1 << target % 4)
      end
      local summary = "On the way to 729 the plan ends with %d additions in a row. One extra addition at 4\n"
         .. "leaves %d, but one at 2 leaves %d. Yet %d commands in all are enough: on to the Decreaser."
      return summary:format(try(pupil, 729), try(pupil, 729, 4), try(pupil, 729, 2), #increaser:shortest(0, 729))
   end,
}
