--- One run of a solution: its process, its output and its limits. A session runs in a coroutine of arena.lua.
local core = require "zaidimas.core"
local lines = require "zaidimas.judge.lines"
local process = require "zaidimas.io.process"
local text = require "zaidimas.base.text"

--- One game's side of the talk with a solution. `next_line` gives nil when the solution will say no more.
---@alias zaidimas.Dialogue fun(next_line: (fun(): string?), send: fun(line: string)): zaidimas.JudgedGame

--- What all the runs of one solution share.
---@class zaidimas.Runner
---@field program zaidimas.Program
---@field pool zaidimas.Pool
---@field limits zaidimas.Limits
---@field thinking_seconds number what the judge has spent on its replies, which no game is charged for

---@class zaidimas.Session
---@field runner zaidimas.Runner
---@field child zaidimas.core.Child
---@field limits zaidimas.Limits
---@field uses_unit boolean
---@field unread zaidimas.LineBuffer the guesses that have arrived
---@field last_line? string
---@field printed string the end of its other output
---@field bytes integer all that it has written
---@field began number by `game_clock`
---@field ending? zaidimas.core.Ending once it has ended and all its output is read

local STDIN, STDOUT, STDERR, UNIT_IN, UNIT_OUT = 0, 1, 2, 3, 4
local KEPT_BYTES = 2000
local MEGABYTE = 2 ^ 20

--- A solution that computes for less than this share of its time is waiting for something.
local IDLE_SHARE = 0.05

--- How runtimes say that an allocation was refused.
local OUT_OF_MEMORY =
   { "not enough memory", "std::bad_alloc", "MemoryError", "Runtime error 203", "EOutOfMemory", "OutOfMemoryError" }

--- Takes in what the solution has written. A unit announces itself before the solution's first line runs;
--- from then on the standard output is only for debugging. Returns whether anything came.
---@param session zaidimas.Session
---@return boolean
local function receive(session)
   local child = session.child
   local standard, errors, from_unit = child:read(STDOUT), child:read(STDERR), child:read(UNIT_OUT)
   local count = #standard + #errors + #from_unit
   if from_unit ~= "" then
      child:end_input(STDIN)
      session.unread = session.uses_unit and session.unread or lines.buffer()
      session.uses_unit = true
   end
   session.unread:add(session.uses_unit and from_unit or standard)
   session.printed = (session.printed .. (session.uses_unit and standard or "") .. errors):sub(-KEPT_BYTES)
   session.bytes = session.bytes + count
   return count > 0
end

---@param session zaidimas.Session
---@return boolean
local function is_flooding(session)
   return session.bytes > session.limits.output_mb * MEGABYTE
end

--- A clock that stands still while the judge thinks.
---@param runner zaidimas.Runner
---@return number
local function game_clock(runner)
   return core.clock() - runner.thinking_seconds
end

---@param session zaidimas.Session
---@return number
local function seconds_used(session)
   return game_clock(session.runner) - session.began
end

--- Lets the other sessions run until this solution writes or ends, or its time is up.
---@param session zaidimas.Session
local function wait(session)
   coroutine.yield(session.child, session.limits.seconds - seconds_used(session))
   local ending = session.child:ending()
   session.ending = not receive(session) and ending or nil
end

--- The solution's next line; nil if it has ended or broken a limit.
---@param session zaidimas.Session
---@return string?
local function next_line(session)
   while not is_flooding(session) and seconds_used(session) <= session.limits.seconds do
      local line = session.unread:take(session.ending ~= nil)
      if line or session.ending then
         return line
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
   if session.unread.begun ~= "" then
      return message .. ": does it end each line with a newline and flush its output?"
   elseif ending.cpu_seconds > session.limits.seconds * IDLE_SHARE or session.bytes > MEGABYTE then
      return message
   elseif session.uses_unit then
      return message .. ", and the solution was idle"
   end
   return message .. ", and the solution was idle: does it end each line with a newline and flush its output?"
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

--- Why a solution fell silent.
---@param session zaidimas.Session
---@param ending zaidimas.core.Ending
---@param plain_exit string the message for one that just ended
---@return zaidimas.Verdict verdict
---@return string message
local function cause_of_silence(session, ending, plain_exit)
   if is_flooding(session) then
      return "output_limit", ("the solution printed more than %g MB"):format(session.limits.output_mb)
   elseif ending.filled_file then
      return "output_limit", "the solution wrote too large a file"
   elseif not session.ending then
      return "time_limit", explain_timeout(session, ending)
   elseif not ending.signal and ending.status == 0 then
      return "early_exit", plain_exit
   elseif was_refused_memory(session) then
      return "memory_limit", "the solution asked for more memory than there is"
   end
   return "crash",
      "the solution ended with " .. (ending.signal and "a signal: " .. ending.signal or "exit status " .. ending.status)
end

--- Holds the dialogue, and keeps account of the time that passes in it outside `next_line`.
---@param session zaidimas.Session
---@param dialogue zaidimas.Dialogue
---@return zaidimas.JudgedGame
local function converse(session, dialogue)
   local runner, thinking_since = session.runner, core.clock()
   local function stop_thinking()
      runner.thinking_seconds = runner.thinking_seconds + core.clock() - thinking_since
   end
   local game = dialogue(function()
      stop_thinking()
      session.last_line = next_line(session)
      thinking_since = core.clock()
      return session.last_line
   end, function(line)
      session.child:write(session.uses_unit and UNIT_IN or STDIN, line)
   end)
   stop_thinking()
   return game
end

--- Runs the program for one game. Whenever it must wait, it yields the child and the seconds that it has left.
---@param runner zaidimas.Runner
---@param dialogue zaidimas.Dialogue
---@return zaidimas.JudgedGame? game
---@return string? message
---@return "program"? code
return function(runner, dialogue)
   local program, limits = runner.program, runner.limits
   local child, reason = runner.pool.start()
   if not child then
      return process.not_started(program.command[1], reason)
   end
   ---@type zaidimas.Session
   local session = {
      runner = runner,
      child = child,
      limits = limits,
      uses_unit = program.uses_unit or false,
      unread = lines.buffer(),
      printed = "",
      bytes = 0,
      began = game_clock(runner),
   }
   local game = converse(session, dialogue)
   game.seconds = seconds_used(session)
   local ending = stop(session)
   local is_too_large = ending.memory_mb > limits.memory_mb
   if is_too_large then
      -- A child remembers the peak of all its runs, which would fail its later games too.
      local _ <close> = child
   else
      runner.pool.release(child)
   end
   if ending.error then
      return process.not_started(program.command[1], ending.error)
   elseif is_too_large then
      game.verdict, game.message = "memory_limit", ("the solution used more than %g MB"):format(limits.memory_mb)
   elseif game.verdict == "early_exit" then
      game.verdict, game.message = cause_of_silence(session, ending, game.message)
   elseif game.verdict == "illegal_guess" then
      game.refused = text.show(text.trim(session.last_line))
      if #session.last_line > lines.LONGEST then
         game.message = ("the line %s has more than %d bytes"):format(game.refused, lines.LONGEST)
      end
   end
   game.output = session.printed ~= "" and session.printed or nil
   return game
end
