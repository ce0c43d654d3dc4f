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
   process.remove_folder(self.place.scratch)
end

--- Reads a solution and compiles it. One that does not compile is a result, and gives a runner too.
---@param solution string|string[]
---@param options zaidimas.JudgeOptions
---@return zaidimas.Runner? opened to be closed
---@return string? message
---@return "file"|"invalid"|"program"? code
function runner.open(solution, options)
   local handed, message, code = nil, nil, nil ---@type zaidimas.Submission?, string?, string?
   if type(solution) == "string" then
      handed, message, code = submission.read(solution, options)
   end
   local scratch, why = nil, nil
   if not message then
      scratch, why = process.scratch_folder()
   end
   if not scratch then
      return nil, message or why, code or "file"
   end
   local self = setmetatable({ limits = limits.from(options), handed = handed, seats = {}, idle = {} }, Runner)
   self.confined = not options.unconfined and not sandbox.obstacle()
   self.place = {
      scratch = scratch.path,
      hidden = {
         scratch.path,
         handed and files.folder_of(files.absolute(solution --[[@as string]])),
      },
      unconfined = options.unconfined,
      memory_mb = self.limits.memory_mb,
   }
   local _ <close> = setmetatable({}, { -- also after Ctrl-C
      __close = function()
         local _ <close> = not (self.program or self.compile_error) and self
      end,
   })
   if not handed then
      self.program = build.command(solution --[[@as string[] ]], self.confined)
      return self
   end
   self.program, message, code = build.program(handed, self.place)
   self.compile_error = code == "compile_error" and message or nil
   if not self.program and not self.compile_error then
      return nil, message, code
   end
   return self
end

return runner
