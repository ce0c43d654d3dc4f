local programs = require "zaidimas.lessons.programs"
local zaidimas = require "zaidimas"

---@type zaidimas.ExerciseDefinition
return {
   title = "Down with the Decreaser",
   text = [[
Going up, both commands are always possible, and it is hard to choose. Going
down is different: the Decreaser refuses "/2" on an odd number.

Write to_zero(number), which returns a shortest program of "-1" and "/2" that
turns the number into 0.

   to_zero(11) goes 11 10 5 4 2 1 0: { "-1", "/2", "-1", "/2", "/2", "-1" }

Some of the numbers have 19 digits, so there is no time to search.
]],
   starter = [[
function to_zero(number)
   local program = {}
   while number > 0 do
      -- Right, but slow.
      table.insert(program, "-1")
      number = number - 1
   end
   return program
end
]],
   hints = {
      "An odd number leaves you no choice. What is best for an even one?",
      "Halve whenever you may. Use //, as / makes a float, which loses the last digits of a large number.",
   },
   solution = [[
function to_zero(number)
   local program = {}
   while number > 0 do
      if number % 2 == 0 then
         table.insert(program, "/2")
         number = number // 2
      else
         table.insert(program, "-1")
         number = number - 1
      end
   end
   return program
end
]],
   argument = [[
Why is it best to halve an even number at once? A program that subtracts first
must do so an even number of times, 2k, before it can halve. Halving first and
then subtracting k times gives the same number with k commands fewer. A program
that never halves gains in the same way, or at 2 stays as long as it was.
]],
   forbidden = { "executor:shortest" },
   check = function(pupil)
      for _, number in ipairs(programs.targets()) do
         programs.must_be_shortest(pupil:call("to_zero", number), zaidimas.executors.decreaser, number, 0)
      end
      return ("Each of your %d programs is as short as can be."):format(#programs.targets())
   end,
}
