--- The check of one solution, inside the process that examiner.lua starts for it.
local examine = require "zaidimas.lessons.examine"
local exercise = require "zaidimas.lessons.exercise"
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"

--- Writes the verdict as its last line, and exits.
---@param request zaidimas.cli.Examination
return function(request)
   local of, source = assert(exercise.load(request.definition, "")), assert(files.read(request.source))
   examine(of, source, request, function(verdict)
      debug.sethook()
      io.stdout:write("\n", json.encode(verdict), "\n")
      os.exit(0)
   end)
end
