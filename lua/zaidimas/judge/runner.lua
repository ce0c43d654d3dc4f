--- One solution, ready to be run again and again. Each run has a seat: a confined child, and a folder that holds a
--- copy of the solution's files and nothing that an earlier run left.
local build = require "zaidimas.judge.build"
local copy = require "zaidimas.judge.copy"
local files = require "zaidimas.io.files"
local limits = require "zaidimas.judge.limits"
local process = require "zaidimas.io.process"
local sandbox = require "zaidimas.io.sandbox"
local submission = require "zaidimas.judge.submission"

local runner = {}

---@class zaidimas.Seat
---@field scratch string around its folder. Landlock lets any path be looked up, so its name must be a secret
---@field folder string
---@field child zaidimas.core.Child
---@field is_untouched? fun(): boolean its folder

--- Closing it ends its runs and removes its folders.
---@class zaidimas.Runner
---@field options zaidimas.JudgeOptions
---@field limits zaidimas.Limits
---@field place zaidimas.BuildPlace
---@field confined boolean
---@field handed? zaidimas.Submission nil for a command
---@field program zaidimas.Program unless it does not compile
---@field compile_error? string
---@field seats table<zaidimas.Seat, true> all that are open
---@field idle zaidimas.Seat[]
local Runner = {}
Runner.__index = Runner

---@return zaidimas.Seat? seat
---@return string? reason
function Runner:open_seat()
   local scratch, why = process.scratch_folder()
   if not scratch then
      return nil, why
   end
   local program, folder = self.program, scratch.path .. "/game"
   local seat = { scratch = scratch.path, folder = folder }
   self.seats[seat] = true
   local launch = sandbox.launch {
      command = program.command,
      folder = folder,
      start_in = program.files and folder .. "/" .. (program.start_in or "") or ".",
      readable = program.readable,
      hidden = self.place.hidden,
      settings = { "ZAIDIMAS_JUDGE=1", table.unpack(program.settings or {}) },
      keeps_environment = program.keeps_environment,
      seconds = self.limits.seconds,
      memory_mb = self.limits.memory_mb,
      unconfined = not self.confined,
   }
   local child, reason = process.child(launch)
   if not child then
      self:close_seat(seat)
      return nil, reason
   end
   seat.child = child
   return seat
end

---@param seat zaidimas.Seat
function Runner:close_seat(seat)
   do
      local _ <close> = seat.child
   end
   process.remove_folder(seat.scratch)
   self.seats[seat] = nil
end

--- Starts a run.
---@return zaidimas.Seat? seat
---@return string? message
---@return "file"|"program"? code
function Runner:start()
   local seat, reason = table.remove(self.idle), nil
   if not seat then
      seat, reason = self:open_seat()
   end
   if seat and not (seat.is_untouched and seat.is_untouched()) then
      process.remove_folder(seat.folder)
      local is_untouched, message = copy.lay(seat.folder, self.program.files or {}, self.program.links)
      if not is_untouched then
         self:close_seat(seat)
         return nil, message, "file"
      end
      seat.is_untouched = is_untouched
   end
   reason = reason or select(2, seat.child:start())
   if not reason then
      return seat
   elseif seat then
      self:close_seat(seat) -- the other runs may need its descriptors
   end
   return process.not_started(self.program.command[1], reason)
end

--- Keeps a seat for another run, once its own has ended.
---@param seat zaidimas.Seat
function Runner:release(seat)
   table.insert(self.idle, seat)
end

function Runner:__close()
   for seat in pairs(self.seats) do
      self:close_seat(seat)
   end
   if self.place then
      process.remove_folder(self.place.scratch)
   end
end

--- Reads a solution and compiles it. One that does not compile is a result: it gets a `compile_error`.
---@param solution string|string[]
---@return true? loaded
---@return string? message
---@return string? code
function Runner:load(solution)
   local scratch, why = process.scratch_folder()
   if not scratch then
      return nil, why, "file"
   end
   self.place = { scratch = scratch.path, hidden = { scratch.path }, memory_mb = self.limits.memory_mb }
   self.place.unconfined = not self.confined
   if type(solution) == "table" then
      self.program = build.command(solution, self.confined)
      return true
   end
   local handed, message, code = submission.read(solution, self.options)
   if not handed then
      return nil, message, code
   end
   table.insert(self.place.hidden, files.folder_of(files.absolute(solution)))
   local program, complaint, cause = build.program(handed, self.place)
   if program then
      self.program = program
   elseif cause ~= "compile_error" then
      return nil, complaint, cause
   end
   self.handed, self.compile_error = handed, complaint
   return true
end

---@param options zaidimas.JudgeOptions
---@return zaidimas.Runner empty to be loaded, and closed
function runner.new(options)
   local empty = { options = options, limits = limits.from(options), seats = {}, idle = {} }
   empty.confined = not options.unconfined and not sandbox.obstacle()
   return setmetatable(empty, Runner)
end

return runner
