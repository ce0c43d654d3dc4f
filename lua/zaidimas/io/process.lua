--- Running other programs: solutions, and tools such as compilers.
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local text = require "zaidimas.base.text"

local process = {}

local native = core.open_process()

--- The limits of a tool, such as a compiler.
process.TOOL_SECONDS, process.TOOL_MB = 60, 2048

--- A program may wait idle for so many times its CPU limit.
process.IDLE_FACTOR = 2

--- However busy it looks, it may take no longer by the clock than so many times that limit, and so many seconds more.
local CLOCK_FACTOR, CLOCK_SPARE_SECONDS = 50, 30

--- A look at a program stands for the time since the last, but for no more than this: we may have been stopped.
local LOOK_SECONDS, LONGEST_STEP_SECONDS = 0.02, 0.25

local KEPT_OUTPUT_BYTES, KEPT_ERROR_BYTES = 1 << 20, 1 << 16

--- What was preloaded into the interpreter, such as a sanitizer, is not meant for other programs.
process.NO_PRELOAD = "LD_PRELOAD="

process.IS_WINDOWS = files.IS_WINDOWS

--- How the name of a compiled program ends.
process.EXE = files.IS_WINDOWS and ".exe" or ""

--- Waits until one of the children writes or ends, or a signal comes; but no longer than `seconds`, or 1.
---@type fun(children: zaidimas.core.Child[], seconds: number)
process.await = native.await

---@type fun(launch: zaidimas.core.Launch): zaidimas.core.Child?, string?
process.child = native.child

---@type fun(): string?
process.confinement_obstacle = native.confinement_obstacle

---@type fun(path: string, contents: string): boolean
process.file_holds = native.file_holds

--- The Lua that runs us if it is the stock interpreter, and else the usual name of one.
---@return string
function process.interpreter()
   local arguments, first = rawget(_G, "arg"), 0
   arguments = type(arguments) == "table" and arguments or {}
   while arguments[first - 1] do
      first = first - 1
   end
   local path = tostring(arguments[first])
   if files.name_of(path):lower():gsub("%.exe$", ""):find "^lua[-%d.]*$" then
      return path
   end
   return files.IS_WINDOWS and "lua" or "lua" .. _VERSION:match "[%d.]+"
end

--- The results for a program that could not be started.
---@param program string
---@param reason string?
---@return nil, string, "program"
function process.not_started(program, reason)
   return nil, ("cannot run %s: %s"):format(text.printable(program), reason), "program"
end

--- The limit by the clock, for a program that waits and so uses no CPU time. It counts only the time in which the
--- program has nothing to do, so a busy machine does not bring it nearer.
---@class zaidimas.Patience
---@field child zaidimas.core.Child
---@field idle_left number
---@field clock_left number
---@field looked number
local Patience = {}
Patience.__index = Patience

---@param child zaidimas.core.Child
---@param seconds number its CPU limit
---@return zaidimas.Patience
function process.patience(child, seconds)
   local idle, clock = seconds * process.IDLE_FACTOR, seconds * CLOCK_FACTOR + CLOCK_SPARE_SECONDS
   return setmetatable({ child = child, idle_left = idle, clock_left = clock, looked = core.clock() }, Patience)
end

--- Leaves out the time since the last look, in which the program waited for us.
function Patience:resume()
   self.looked = core.clock()
end

--- Looks at the program. Returns the seconds until the next look, or nil if it has waited too long.
---@return number?
function Patience:look()
   local step = math.min(core.clock() - self.looked, LONGEST_STEP_SECONDS)
   if step >= LOOK_SECONDS then
      self.looked, self.clock_left = core.clock(), self.clock_left - step
      self.idle_left = self.idle_left - (self.child:is_busy() and 0 or step)
   end
   return self.idle_left >= 0 and self.clock_left >= 0 and LOOK_SECONDS or nil
end

--- A run that got no input.
---@class zaidimas.Run
---@field output string the end of it
---@field errors string their start
---@field ending zaidimas.core.Ending
---@field timed_out boolean
---@field succeeded boolean
---@field confined boolean

---@param child zaidimas.core.Child one that has started
---@param launch zaidimas.core.Launch
---@return zaidimas.Run
local function collect(child, launch)
   local patience, output, errors, has_waited = process.patience(child, launch.seconds), "", "", false
   child:end_input(0)
   while true do
      process.await({ child }, LOOK_SECONDS)
      local ending, more_output, more_errors = child:ending(), child:read(1), child:read(2)
      output = more_output == "" and output or (output .. more_output):sub(-KEPT_OUTPUT_BYTES)
      errors = #errors < KEPT_ERROR_BYTES and errors .. more_errors or errors
      if ending and more_output == "" and more_errors == "" then
         local timed_out = has_waited or ending.cpu_seconds > launch.seconds
         return {
            output = output,
            errors = errors,
            ending = ending,
            timed_out = timed_out,
            succeeded = ending.status == 0 and not ending.signal and not timed_out,
            confined = launch.writable ~= nil,
         }
      elseif not ending and not patience:look() then
         has_waited = true
         child:stop()
      end
   end
end

--- Runs a program to its end.
---@param launch zaidimas.core.Launch
---@return zaidimas.Run? run
---@return string? message
---@return "program"? code
function process.complete(launch)
   local child <close>, reason = native.child(launch)
   if child then
      reason = select(2, child:start())
   end
   local run = child and not reason and collect(child, launch)
   if not run or run.ending.error then
      return process.not_started(launch.command[1], reason or run and run.ending.error)
   end
   return run
end

--- Runs a tool that gets nothing of a pupil's, and so needs no confining.
---@param command string[]
---@param folder? string
---@return boolean? succeeded nil if it could not be started
---@return string output what it printed if it succeeded, and else its complaints too; or why it was not started
---@return "program"? code
function process.run(command, folder)
   local run, message, code = process.complete {
      command = command,
      settings = { process.NO_PRELOAD },
      folder = folder,
      seconds = process.TOOL_SECONDS,
      memory_mb = process.TOOL_MB,
   }
   if not run then
      return nil, tostring(message), code
   end
   return run.succeeded, run.output .. (run.succeeded and "" or run.errors)
end

--- Removes a folder in which a program has run. It may have left folders too deep for a path, or closed to their owner.
---@param path string absolute
function process.remove_folder(path)
   files.remove_all(path)
   if not files.IS_WINDOWS and lfs.symlinkattributes(path, "mode") == "directory" then
      process.run { "chmod", "-R", "u+rwx", path }
      process.run { "rm", "-rf", path }
   end
end

--- A new folder that goes when its to-be-closed variable does.
---@return { path: string }? folder
---@return string? message
---@return "file"? code
function process.scratch_folder()
   local path, reason = core.make_scratch_folder()
   if not path then
      return nil, "cannot make a scratch folder: " .. reason, "file"
   end
   local folder = setmetatable({ path = path }, {
      __close = function()
         process.remove_folder(path)
      end,
   })
   return folder
end

return process
