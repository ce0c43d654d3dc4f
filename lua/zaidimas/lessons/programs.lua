--- What the checkers of the exercises on executors share.
local text = require "zaidimas.base.text"

local programs = {}

--- Small numbers first, so that the first counterexample is easy to follow; then some that no search would reach.
---@return integer[]
function programs.targets()
   local targets = {}
   for target = 1, 40 do
      targets[target] = target
   end
   return table.move({ 0, 729, 1023, 1024, 1000003, 123456789012345, math.maxinteger }, 1, 7, #targets + 1, targets)
end

--- Demands that a reply is a program that leads from one number to another, and returns the numbers on the way.
---@param reply zaidimas.Reply
---@param executor zaidimas.Executor
---@param from integer
---@param to integer
---@return integer[] trace
function programs.must_reach(reply, executor, from, to)
   local program, commands = reply:list "string", executor.commands
   for step, command in ipairs(program) do
      local is_known = command == commands[1] or command == commands[2]
      reply:demand(is_known, 'step %d is neither "%s" nor "%s".', step, commands[1], commands[2])
   end
   local last, trace = executor:run(from, program)
   reply:demand(last, "it stops at %s.", trace)
   reply:demand(last == to, "that leads from %d to %s, and not to %d.", from, last, to)
   return trace --[[@as integer[] ]]
end

--- Demands that a reply is a shortest program from one number to another.
---@param reply zaidimas.Reply
---@param executor zaidimas.Executor
---@param from integer
---@param to integer
function programs.must_be_shortest(reply, executor, from, to)
   local length, best = #programs.must_reach(reply, executor, from, to) - 1, assert(executor:shortest(from, to))
   local message = "that is %s, and %d will do: %s"
   reply:demand(length == #best, message, text.count(length, "command"), #best, table.concat(best, " "))
end

return programs
