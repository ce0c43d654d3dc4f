local zaidimas = require "zaidimas"

local increaser = zaidimas.executors.increaser

---@type zaidimas.ExerciseDefinition
return {
   title = "Count the programs",
   text = [[
Working backwards also counts. A program that ends at 6 ends with "+1" from 5,
or with "*2" from 3.

1. Write count(from, to): how many programs of "+1" and "*2" lead from the one
   number to the other. `from` is at least 1, and at most `to`.

      count(1, 4) is 4:   +1 +1 +1,   *2 +1 +1,   +1 *2,   *2 *2
      count(4, 4) is 1:   the empty program

2. Write count_through(from, stop, to): how many of them show `stop` on the way.

Some answers are in the billions, so do not list the programs.
]],
   starter = [[
function count(from, to)
   return 1
end

function count_through(from, stop, to)
   return 1
end
]],
   hints = {
      "Keep a table: ways[n] is the number of programs from `from` to n. Fill it upwards, from ways[from] = 1.",
      "ways[n] is ways[n - 1], plus ways[n // 2] if n is even and its half is at least `from`.",
      "Any way to the stop can be followed by any way from it.",
   },
   solution = [[
function count(from, to)
   local ways = { [from] = 1 }
   for number = from + 1, to do
      ways[number] = ways[number - 1]
      if number % 2 == 0 and number // 2 >= from then
         ways[number] = ways[number] + ways[number // 2]
      end
   end
   return ways[to]
end

function count_through(from, stop, to)
   return count(from, stop) * count(stop, to)
end
]],
   argument = [[
Sort the programs by their last command: each is counted once, under the number
that it showed just before. The numbers only grow, so a program shows the stop
at most once, and falls into two halves that can be chosen independently.
]],
   forbidden = { "executor:count" },
   check = function(pupil)
      for to = 1, 24 do
         for from = 1, math.min(to, 5) do
            pupil:call("count", from, to):expect(increaser:count(from, to))
         end
      end
      pupil:call("count", 1, 1500):expect(increaser:count(1, 1500))
      for stop = 3, 20 do
         local from = stop % 3 + 1
         pupil:call("count_through", from, stop, 20):expect(increaser:count(from, 20, { through = { stop } }))
      end
      local through_ten = increaser:count(1, 20, { through = { 10 } })
      local summary = "All agree. From 1 to 20 there are %d programs through 10, and from 1 to 1500 there are %d."
      return summary:format(through_ten, increaser:count(1, 1500))
   end,
}
