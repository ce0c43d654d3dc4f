--- Checks a solution in a confined process of its own, so that it can harm neither the command nor any file.
--- The guard in that process names the line of a fault; the limits here stop what the guard cannot see.
local definition = require "zaidimas.lessons.definition"
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"
local process = require "zaidimas.io.process"
local sandbox = require "zaidimas.io.sandbox"
local value = require "zaidimas.base.value"

local examiner = {}

examiner.DEFAULT_SECONDS = 5

local CALLS_PER_CHECK, SPARE_SECONDS = 4, 10
local MEMORY_MB = 512

--- What the process is to do, as a Lua chunk in its folder. Sources need not be UTF-8, so JSON would not carry them.
local REQUEST_FILE, REQUEST = "request.lua", "return %q, %q, %q, { file = %q, seconds = %q }"

---@class zaidimas.cli.ExaminerOptions
---@field file string what to call the solution in messages
---@field seconds? number of processor time, for one call
---@field hidden? string[] folders that must not be read, even if they lie beside the library
---@field unconfined? boolean

--- The process's work. The verdict is its last line: the pupil's code can neither exit, nor run after it.
function examiner.serve()
   local exercise_source, name, source, options = dofile(REQUEST_FILE)
   assert(os.remove(REQUEST_FILE))
   local examine = require "zaidimas.lessons.examine"
   local verdict = examine(assert(definition.parse(exercise_source, name, "")), source, options)
   collectgarbage "stop"
   io.stdout:write("\n", json.encode(value.pick(verdict, { "passed", "message", "printed" })), "\n")
   os.exit(0)
end

--- Why a check ended with no verdict.
---@param run zaidimas.Run
---@param seconds number
---@return string
local function explain(run, seconds)
   if run.timed_out then
      return ("it was stopped after %g s in all. Is the method too slow, or a search too large?"):format(seconds)
   elseif run.ending.memory_mb > MEMORY_MB then
      return ("it used more than %d MB. Is a table or a string far too large?"):format(MEMORY_MB)
   end
   local how = run.ending.signal or ("an exit with status " .. run.ending.status)
   return ("the checker ended by %s.\n%s"):format(how, run.errors:match "[^\n]*")
end

--- The process gets a copy of the source, so the verdict is on this very text even if the pupil saves meanwhile.
---@param exercise zaidimas.lessons.Exercise
---@param source string
---@param options zaidimas.cli.ExaminerOptions
---@return zaidimas.lessons.Verdict
function examiner.verdict(exercise, source, options)
   local scratch <close> = assert(process.scratch_folder())
   local lua, seconds = sandbox.lua(), options.seconds or examiner.DEFAULT_SECONDS
   local request = REQUEST:format(exercise.source, exercise.name, source, options.file, seconds)
   assert(files.write(scratch.path .. "/" .. REQUEST_FILE, request))
   local limit = seconds * CALLS_PER_CHECK + SPARE_SECONDS
   local run = assert(sandbox.run {
      command = { lua.program, "-e", "require('zaidimas.cli.learn.examiner').serve()" },
      folder = scratch.path,
      readable = lua.readable,
      hidden = options.hidden,
      settings = lua.settings,
      seconds = limit,
      memory_mb = MEMORY_MB,
      unconfined = options.unconfined,
   })
   local has_finished = run.ending.status == 0 and not run.ending.signal and not run.timed_out
   local verdict = has_finished and json.decode(run.output:match "\n([^\n]*)\n$" or "")
   if type(verdict) == "table" and type(verdict.message) == "string" then
      return verdict
   end
   return { passed = false, message = ("%s: %s"):format(options.file, explain(run, limit)) }
end

return examiner
