--- Showing an executor's program, or a count of programs.
local layout = require "zaidimas.base.layout"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local report = {}

local say, field = terminal.say, terminal.field

--- Why the step down from a number is the right one, for the Increaser and the Decreaser.
---@param number integer
---@param is_halved boolean
---@param low integer the other end of the program
---@return string
local function reason(number, is_halved, low)
   return is_halved and "even, so halve it"
      or number % 2 == 1 and "odd, so take 1 away"
      or "its half is less than " .. low
end

--- The program from its larger end, where each number tells which command is next to it.
---@param trace integer[]
---@param is_rising boolean
local function show_reasoning(trace, is_rising)
   local first, last, direction = 1, #trace, 1
   if is_rising then
      first, last, direction = #trace, 1, -1
   end
   say(is_rising and "\nWork backwards, with the Decreaser:" or "\nEach number tells what to do:")
   local rows = {}
   for i = first, last - direction, direction do
      local number, after = trace[i], trace[i + direction]
      local is_halved = after * 2 == number
      table.insert(rows, { number, is_halved and "/2" or "-1", reason(number, is_halved, trace[last]) })
   end
   table.insert(rows, { trace[last] })
   say("   %s", table.concat(layout.table(rows, "r"), "\n   "))
   if is_rising then
      say "Read it from the bottom up, with +1 for -1 and *2 for /2."
   end
end

--- Prints an answer together with its question.
---@param executor zaidimas.Executor
---@param task table
---@param data table
local function say_json(executor, task, data)
   data.commands, data.least, data.most = executor.commands, executor.least, task.most
   data.from, data.to, data.proved = task.from, task.to, true
   terminal.say_json(data)
end

---@param executor zaidimas.Executor
---@param task table
---@param program string[]
function report.program(executor, task, program)
   local _, trace = executor:run(task.from, program) ---@cast trace integer[]
   if task.json then
      return say_json(executor, task, { program = program, length = #program, trace = trace })
   end
   local commands = table.concat(executor.commands, " ")
   field("Commands", "%s", commands)
   field("Shortest", "%s, %s the fewest", text.count(#program, "command"), terminal.paint("green", "proved"))
   field("Program", "%s", #program > 0 and table.concat(program, " ") or "(empty)")
   field("Numbers", "%s", table.concat(trace, " "))
   if #program > 0 and (commands == "+1 *2" or commands == "-1 /2") and task.from >= 0 and task.to >= 0 then
      show_reasoning(trace, task.from < task.to)
   end
end

---@param executor zaidimas.Executor
---@param task table
---@param count integer
function report.count(executor, task, count)
   if task.json then
      return say_json(
         executor,
         task,
         { through = task.through, avoid = task.avoid, length = task.length, count = count }
      )
   end
   local length = task.length and " of " .. text.count(task.length, "command") or ""
   local through = task.through and " through " .. text.list(task.through, "and") or ""
   local avoid = task.avoid and ", avoiding " .. text.list(task.avoid, "and") or ""
   field("Commands", "%s", table.concat(executor.commands, " "))
   field("Programs", "%d%s from %d to %d%s%s", count, length, task.from, task.to, through, avoid)
end

return report
