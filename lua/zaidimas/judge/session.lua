--- One run of a solution: its process, its output and its limits. A session runs in a coroutine of arena.lua.
local core = require "zaidimas.core"
local process = require "zaidimas.io.process"
local protocol = require "zaidimas.judge.protocol"

---@class zaidimas.Session
---@field child zaidimas.core.Child
---@field limits zaidimas.Limits
---@field uses_unit boolean
---@field unread string guesses that have arrived, from `position` on
---@field position integer
---@field printed string the end of its other output
---@field bytes integer all that it has written
---@field seconds number how long we have waited for it
---@field ending? zaidimas.core.Ending once it has ended and all its output is read

local STDIN, STDOUT, STDERR, UNIT_IN, UNIT_OUT = 0, 1, 2, 3, 4
local KEPT_BYTES = 2000
local MEGABYTE = 2 ^ 20

--- A solution that computes for less than this share of its time is waiting for something.
local IDLE_SHARE = 0.05

--- How runtimes say that an allocation was refused.
local OUT_OF_MEMORY = { "not enough memory", "std::bad_alloc", "MemoryError", "Runtime error 203" }

--- Takes in what the solution has written. A unit announces itself before the solution's first line runs;
--- from then on the standard output is only for debugging. Returns whether anything came.
---@param session zaidimas.Session
---@return boolean
local function receive(session)
   local child = session.child
   local standard, errors, from_unit = child:read(STDOUT), child:read(STDERR), child:read(UNIT_OUT)
   local count, unread = #standard + #errors + #from_unit, session.unread:sub(session.position)
   if from_unit ~= "" then
      child:end_input(STDIN)
      session.uses_unit, unread = true, session.uses_unit and unread or ""
   end
   session.unread, session.position = unread .. (session.uses_unit and from_unit or standard), 1
   session.printed = (session.printed .. (session.uses_unit and standard or "") .. errors):sub(-KEPT_BYTES)
   session.bytes = session.bytes + count
   return count > 0
end

---@param session zaidimas.Session
---@return boolean
local function is_flooding(session)
   return session.bytes > session.limits.output_mb * MEGABYTE
end

--- Lets the other sessions run until this solution writes or ends, or its time is up.
---@param session zaidimas.Session
local function wait(session)
   local began = core.clock()
   coroutine.yield(session.child, session.limits.seconds - session.seconds)
   session.seconds = session.seconds + core.clock() - began
   local ending = session.child:ending()
   session.ending = not receive(session) and ending or nil
end

--- The solution's next line; nil if it has ended or broken a limit. The last line needs no line feed.
---@param session zaidimas.Session
---@return string?
local function next_line(session)
   while not is_flooding(session) and session.seconds <= session.limits.seconds do
      local last = session.unread:find("\n", session.position, true) or session.ending and #session.unread
      if last and last >= session.position then
         local line = session.unread:sub(session.position, last)
         session.position = last + 1
         return line
      elseif session.ending then
         return nil
      end
      wait(session)
   end
end

---@param session zaidimas.Session
---@return zaidimas.core.Ending
local function stop(session)
   session.child:stop()
   while not session.child:ending() do
      coroutine.yield(session.child, math.huge)
      receive(session)
   end
   return session.child:ending() --[[@as zaidimas.core.Ending]]
end

---@param session zaidimas.Session
---@param ending zaidimas.core.Ending
---@return string
local function explain_timeout(session, ending)
   local message = ("the game took more than %g s"):format(session.limits.seconds)
   if ending.cpu_seconds > session.limits.seconds * IDLE_SHARE then
      return message
   elseif session.uses_unit then
      return message .. ", and the solution was idle"
   end
   return message .. ", and the solution was idle: does it end each guess with a newline and flush its output?"
end

---@param session zaidimas.Session
---@return boolean
local function was_refused_memory(session)
   for _, complaint in ipairs(OUT_OF_MEMORY) do
      if session.printed:find(complaint, 1, true) then
         return true
      end
   end
   return false
end

--- Why a solution stopped guessing.
---@param session zaidimas.Session
---@param ending zaidimas.core.Ending
---@return zaidimas.Verdict verdict
---@return string message
local function cause_of_silence(session, ending)
   if is_flooding(session) then
      return "output_limit", ("the solution printed more than %g MB"):format(session.limits.output_mb)
   elseif ending.filled_file then
      return "output_limit", "the solution wrote too large a file"
   elseif not session.ending then
      return "time_limit", explain_timeout(session, ending)
   elseif not ending.signal and ending.status == 0 then
      return "early_exit", "the solution ended before it found the secret"
   elseif was_refused_memory(session) then
      return "memory_limit", "the solution asked for more memory than there is"
   end
   return "crash",
      "the solution ended with " .. (ending.signal and "a signal: " .. ending.signal or "exit status " .. ending.status)
end

--- Runs the program for one game. Whenever it must wait, it yields the child and the seconds that it has left.
---@param program zaidimas.Program
---@param pool zaidimas.Pool of that program
---@param oracle zaidimas.Oracle
---@param limits zaidimas.Limits
---@return zaidimas.JudgedGame? game
---@return string? message
---@return "program"? code
return function(program, pool, oracle, limits)
   local child, reason = pool.start()
   if not child then
      return process.not_started(program.command[1], reason)
   end
   ---@type zaidimas.Session
   local session = {
      child = child,
      limits = limits,
      uses_unit = program.uses_unit or false,
      unread = "",
      position = 1,
      printed = "",
      bytes = 0,
      seconds = 0,
   }
   local game = protocol.play(oracle, limits.max_guesses, function()
      return next_line(session)
   end, function(line)
      child:write(session.uses_unit and UNIT_IN or STDIN, line)
   end)
   local ending = stop(session)
   pool.release(child)
   if ending.error then
      return process.not_started(program.command[1], ending.error)
   elseif ending.memory_mb > limits.memory_mb then
      game.verdict, game.message = "memory_limit", ("the solution used more than %g MB"):format(limits.memory_mb)
   elseif game.verdict == "early_exit" then
      game.verdict, game.message = cause_of_silence(session, ending)
   end
   game.output, game.seconds = session.printed ~= "" and session.printed or nil, session.seconds
   return game
end
