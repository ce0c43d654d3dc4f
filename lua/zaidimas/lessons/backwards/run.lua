local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local COMMANDS = { "+1", "*2", "-1", "/2" }

---@param pupil zaidimas.Pupil
---@param start integer
---@param program string[]
local function try(pupil, start, program)
   local last, trace = zaidimas.executors.define(COMMANDS):run(start, program)
   local reply = pupil:call("run", start, program)
   if last then
      reply:demand(
         reply:is(last),
         "the numbers are %s, so the answer is %d.",
         table.concat(trace --[[@as table]], " "),
         last
      )
   else
      local step = tonumber(tostring(trace):match "%d+")
      reply:demand(reply:is(nil, step), "the answer is nil, %d. See %s.", step, trace)
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Run a program",
   text = [[
An executor is a machine that shows one number and obeys a few commands.
The Increaser knows "+1" and "*2". The Decreaser knows "-1", which it refuses
at 0, and "/2", which it refuses on an odd number.

Write run(start, program), for a list of any of these four commands. Return the
last number; or, if a command is refused, nil and the number of that step.

   run(3, { "*2", "+1", "*2" }) shows 3, 6, 7, 14, and returns 14
   run(6, { "/2", "/2", "-1" }) returns nil, 2, because 3 cannot be halved
]],
   starter = [[
function run(start, program)
   local number = start
   for step, command in ipairs(program) do
      if command == "+1" then
         number = number + 1
      end
      -- Three commands are missing.
   end
   return number
end
]],
   hints = {
      "Add an `elseif` for each command. Lua's // divides whole numbers, and number % 2 is 1 for an odd one.",
      "Test for a refusal before you change the number, and leave at once with `return nil, step`.",
   },
   solution = [[
function run(start, program)
   local number = start
   for step, command in ipairs(program) do
      if command == "+1" then
         number = number + 1
      elseif command == "*2" then
         number = number * 2
      elseif command == "-1" and number > 0 then
         number = number - 1
      elseif command == "/2" and number % 2 == 0 then
         number = number // 2
      else
         return nil, step
      end
   end
   return number
end
]],
   forbidden = { "executor:run" },
   check = function(pupil)
      try(pupil, 3, { "*2", "+1", "*2" })
      try(pupil, 6, { "/2", "/2", "-1" })
      local draw = random.new(1)
      for round = 0, 299 do
         local program = {}
         for step = 1, round // 30 do
            program[step] = COMMANDS[draw(#COMMANDS)]
         end
         try(pupil, draw(9) - 1, program)
      end
      return "Your executor agrees with the library's on 302 programs, refusals included."
   end,
}
