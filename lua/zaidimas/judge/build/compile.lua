local files = require "zaidimas.io.files"
local process = require "zaidimas.io.process"

--- Runs a compiler in the scratch folder, on an exact copy of the solution. So no pupil's path reaches its command
--- line, and its messages get that path back.
---@param job zaidimas.BuildJob
---@param name string of the copy
---@param command string[]
---@return true? compiled
---@return string? message
---@return "compile_error"|"file"|"program"? code
return function(job, name, command)
   local written, message, code = files.write(job.scratch .. "/" .. name, job.source)
   if not written then
      return nil, message, code
   end
   local compiled, output = process.run(command, job.scratch)
   if compiled == nil then
      return nil, output .. " (is it installed?)", "program"
   elseif not compiled then
      return nil, (output:gsub(name:gsub("%p", "%%%0"), { [name] = job.path })), "compile_error"
   end
   return true
end
