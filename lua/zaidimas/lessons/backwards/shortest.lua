local programs = require "zaidimas.lessons.programs"
local zaidimas = require "zaidimas"

local increaser = zaidimas.executors.increaser

---@type zaidimas.ExerciseDefinition
return {
   title = "The shortest program",
   text = [[
Each command of the Decreaser undoes one of the Increaser. So the way down from
a target tells the way up to it.

1. Write shortest(target): a shortest program of "+1" and "*2" from 0 to it.

      11 comes down by 11 10 5 4 2 1 0, so it goes up by 0 1 2 4 5 10 11:
      { "+1", "*2", "*2", "+1", "*2", "+1" }

2. Write length(target): how many commands that is. Can you tell it from the
   target's binary digits alone? 11 is 1011 in binary, and takes 6 commands.
]],
   starter = [[
function shortest(target)
   local program = {}
   return program
end

function length(target)
   return 0
end
]],
   hints = {
      "Go down as in the last exercise, but note the opposite command.\n"
         .. "table.insert(program, 1, command) puts it in front of the others.",
      'In binary, "*2" writes a 0 at the end, and "+1" turns a last 0 into a 1.',
      'Each 1 costs a "+1", and each digit but the first a "*2". The target 0 needs nothing.',
   },
   solution = [[
function shortest(target)
   local program = {}
   while target > 0 do
      if target % 2 == 0 then
         table.insert(program, 1, "*2")
         target = target // 2
      else
         table.insert(program, 1, "+1")
         target = target - 1
      end
   end
   return program
end

function length(target)
   local digits, ones = 0, 0
   while target > 0 do
      digits, ones = digits + 1, ones + target % 2
      target = target // 2
   end
   return math.max(digits + ones - 1, 0)
end
]],
   argument = [[
Read backwards, a program for going up is one for going down, of equal length.
So the shortest of the one kind gives the shortest of the other. It spells the
target in binary: a "*2" for each digit but the first, and a "+1" for each 1.
]],
   forbidden = { "executor:shortest" },
   check = function(pupil)
      for _, target in ipairs(programs.targets()) do
         programs.must_be_shortest(pupil:call("shortest", target), increaser, 0, target)
      end
      for _, target in ipairs(programs.targets()) do
         pupil:call("length", target):expect(#increaser:shortest(0, target))
      end
      local best = assert(increaser:shortest(0, 729))
      return ("All are as short as can be. 729 takes %d commands: %s"):format(#best, table.concat(best, " "))
   end,
}
