--- Running other programs: solutions, and tools such as compilers.
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local text = require "zaidimas.base.text"

local process = {}

local native = core.open_process()

local MOST_SECONDS = 60
local MOST_MB = 2048
local KEPT_BYTES = 1 << 16

--- What was preloaded into the interpreter, such as a sanitizer, is not meant for other programs.
process.NO_PRELOAD = "LD_PRELOAD="

process.IS_WINDOWS = files.IS_WINDOWS

--- How the name of a compiled program ends.
process.EXE = files.IS_WINDOWS and ".exe" or ""

--- Waits until one of the children writes or ends, or a signal comes; but no longer than `seconds`, or 1.
---@type fun(children: zaidimas.core.Child[], seconds: number)
process.await = native.await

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

--- Runs of one program, several at a time. Closing the pool ends them all.
---@class zaidimas.Pool
---@field start fun(): zaidimas.core.Child?, string? or nil and why not
---@field release fun(child: zaidimas.core.Child) once its run has ended

---@param command string[]
---@param settings string[]
---@param memory_mb number
---@param folder? string
---@return zaidimas.Pool
function process.pool(command, settings, memory_mb, folder)
   local pool, all, idle = {}, {}, {}
   function pool.start()
      if #idle == 0 then
         local opened, reason = native.child(command, settings, memory_mb, folder)
         if not opened then
            return nil, reason
         end
         table.insert(all, opened)
         table.insert(idle, opened)
      end
      local child = table.remove(idle)
      local is_started, why_not = child:start()
      if not is_started then
         local _ <close> = child -- the other runs may need its descriptors
         return nil, why_not
      end
      return child
   end
   function pool.release(child)
      idle[#idle + 1] = child
   end
   return setmetatable(pool, {
      __close = function()
         for _, child in ipairs(all) do
            local _ <close> = child
         end
      end,
   })
end

--- Waits for a run that gets no input, and hands on what it writes to its descriptors 1 and 2.
---@param child zaidimas.core.Child
---@param seconds number
---@param receive fun(output: string, errors: string)
---@return zaidimas.core.Ending? ending nil if it was still running when the time was up
function process.finish(child, seconds, receive)
   local deadline = core.clock() + seconds
   child:end_input(0)
   while core.clock() < deadline do
      process.await({ child }, deadline - core.clock())
      local ending, output, errors = child:ending(), child:read(1), child:read(2)
      receive(output, errors)
      if ending and output == "" and errors == "" then
         return ending
      end
   end
end

--- Runs a command, and returns whether it succeeded and what it printed.
---@param command string[]
---@param folder? string where it runs and keeps its temporary files
---@return boolean? succeeded nil if it could not be started
---@return string output or why not
---@return "program"? code
function process.run(command, folder)
   local settings = { process.NO_PRELOAD }
   if folder then
      table.insert(settings, (files.IS_WINDOWS and "TMP=" or "TMPDIR=") .. files.absolute(folder))
   end
   local pool <close> = process.pool(command, settings, MOST_MB, folder)
   local child, reason = pool.start()
   local printed = ""
   local ending = child
      and process.finish(child, MOST_SECONDS, function(output, errors)
         printed = #printed < KEPT_BYTES and printed .. output .. errors or printed
      end)
   if not child or ending and ending.error then
      return process.not_started(command[1], reason or ending and ending.error)
   elseif not ending then
      return false, ("%s was stopped after %d s"):format(command[1], MOST_SECONDS)
   end
   return ending.status == 0 and not ending.signal, printed .. (ending.signal or "")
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
         files.remove_all(path)
      end,
   })
   return folder
end

return process
