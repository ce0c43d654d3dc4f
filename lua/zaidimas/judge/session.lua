--- One run of a solution: its process, its output and its limits. A session runs in a coroutine of arena.lua.
local lines = require "zaidimas.judge.lines"
local process = require "zaidimas.io.process"
local text = require "zaidimas.base.text"

--- One game's side of the talk with a solution. `next_line` gives nil when the solution will say no more.
---@alias zaidimas.Dialogue fun(next_line: (fun(): string?), send: fun(line: string)): zaidimas.JudgedGame

---@class zaidimas.Session
---@field runner zaidimas.Runner
---@field seat zaidimas.Seat
---@field child zaidimas.core.Child
---@field limits zaidimas.Limits
---@field patience zaidimas.Patience
---@field uses_unit boolean
---@field unread zaidimas.LineBuffer the guesses that have arrived
---@field last_line? string
---@field printed string the end of its other output
---@field bytes integer all that it has written
---@field ending? zaidimas.core.Ending once it has ended and all its output is read
local Session = {}
Session.__index = Session

local STDIN, STDOUT, STDERR, UNIT_IN, UNIT_OUT = 0, 1, 2, 3, 4
local KEPT_BYTES = 2000
local MEGABYTE = 2 ^ 20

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

--- The solution's next line; nil if it has ended or broken a limit. Meanwhile the other sessions run.
---@return string?
function Session:next_line()
   self.patience:resume()
   while not is_flooding(self) do
      self.last_line = self.unread:take(self.ending ~= nil)
      local seconds = not self.last_line and not self.ending and self.patience:look()
      if not seconds then
         return self.last_line
      end
      coroutine.yield(self.child, seconds)
      local ending = self.child:ending()
      self.ending = not receive(self) and ending or nil
   end
end

---@param line string
function Session:send(line)
   self.child:write(self.uses_unit and UNIT_IN or STDIN, line)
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

--- Why the time is up for a solution that has not used its CPU time.
---@param session zaidimas.Session
---@return string
local function explain_waiting(session)
   local message = ("the game took more than %g s, and the solution was idle"):format(
      session.limits.seconds * process.IDLE_FACTOR
   )
   local may_be_unflushed = not session.uses_unit or session.unread.begun ~= ""
   return message .. (may_be_unflushed and ": does it end each line with a newline and flush its output?" or "")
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
      return "output_limit", "the solution wrote too much into files"
   elseif not session.ending then
      return "time_limit", explain_waiting(session)
   elseif not ending.signal and ending.status == 0 then
      return "early_exit", plain_exit
   elseif was_refused_memory(session) then
      return "memory_limit", "the solution asked for more memory than there is"
   end
   return "crash",
      "the solution ended with " .. (ending.signal and "a signal: " .. ending.signal or "exit status " .. ending.status)
end

--- Ends the run, and puts what it did wrong into its game. A broken limit costs even a game that was won.
---@param game zaidimas.JudgedGame
---@return zaidimas.JudgedGame? game
---@return string? message
---@return "program"? code
function Session:finish(game)
   local ending, limits = stop(self), self.limits
   if ending.error then
      return process.not_started(self.runner.program.command[1], ending.error)
   elseif ending.memory_mb > limits.memory_mb then
      game.verdict, game.message = "memory_limit", ("the solution used more than %g MB"):format(limits.memory_mb)
   elseif ending.cpu_seconds > limits.seconds then
      game.verdict, game.message = "time_limit", ("the game took more than %g s of CPU time"):format(limits.seconds)
   elseif game.verdict == "early_exit" then
      game.verdict, game.message = cause_of_silence(self, ending, game.message)
   elseif game.verdict == "illegal_guess" then
      game.refused = text.show(text.trim(self.last_line))
      if #self.last_line > lines.LONGEST then
         game.message = ("the line %s has more than %d bytes"):format(game.refused, lines.LONGEST)
      end
   end
   game.seconds = ending.cpu_seconds
   game.output = self.printed ~= "" and text.replace(self.printed, self.seat.folder .. "/", "") or nil
   return game
end

--- Gives up its seat.
function Session:__close()
   self.runner:close_seat(self.seat)
end

local session = {}

--- Starts the solution. Whenever the session must wait, it yields the child and the seconds to wait for it.
---@param runner zaidimas.Runner
---@return zaidimas.Session? started to be finished; then its seat is released or closed
---@return string? message
---@return "file"|"program"? code
function session.start(runner)
   local seat, message, code = runner:start()
   if not seat then
      return nil, message, code
   end
   local started = {
      runner = runner,
      seat = seat,
      child = seat.child,
      limits = runner.limits,
      patience = process.patience(seat.child, runner.limits.seconds),
      uses_unit = runner.program.uses_unit or false,
      unread = lines.buffer(),
      printed = "",
      bytes = 0,
   }
   return (setmetatable(started, Session))
end

--- Runs the solution for one game against the judge.
---@param runner zaidimas.Runner
---@param dialogue zaidimas.Dialogue
---@return zaidimas.JudgedGame? game
---@return string? message
---@return "file"|"program"? code
function session.play(runner, dialogue)
   local started, message, code = session.start(runner)
   if not started then
      return nil, message, code
   end
   local game, why_not, cause = started:finish(dialogue(function()
      return started:next_line()
   end, function(line)
      started:send(line)
   end))
   -- A child remembers the peak of memory in all its runs, which would fail its later games too.
   if game and game.verdict ~= "memory_limit" then
      runner:release(started.seat)
   else
      runner:close_seat(started.seat)
   end
   return game, why_not, cause
end

return session
