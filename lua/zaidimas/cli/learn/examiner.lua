--- Checks a solution in a process of its own, so that nothing a pupil writes can harm the command.
--- The guard in that process names the line of a fault; the limits here stop what the guard cannot see.
local core = require "zaidimas.core"
local examine = require "zaidimas.lessons.examine"
local exercise = require "zaidimas.lessons.exercise"
local files = require "zaidimas.files"
local json = require "dkjson"
local process = require "zaidimas.judge.process"

local examiner = {}

examiner.DEFAULT_SECONDS = 5

local CALLS_PER_CHECK, SPARE_SECONDS = 4, 10
local MEMORY_MB = 512
local KEPT_BYTES = 1 << 20

---@class zaidimas.cli.Examination
---@field definition string the path of the exercise's file
---@field source string the path of a copy of the solution
---@field file string what to call it in messages
---@field seconds number

--- The child's side: writes the verdict as its last line, and exits.
---@param request zaidimas.cli.Examination
function examiner.serve(request)
   local of, source = assert(exercise.load(request.definition, "")), assert(files.read(request.source))
   examine(of, source, request, function(verdict)
      debug.sethook()
      io.stdout:write("\n", json.encode(verdict) --[[@as string]], "\n")
      os.exit(0)
   end)
end

---@param request zaidimas.cli.Examination
---@return string[]
local function command_for(request)
   local program = [[
      package.path, package.cpath = %q, %q
      require("zaidimas.cli.learn.examiner").serve(require("dkjson").decode(%q))]]
   return { process.interpreter(), "-e", program:format(package.path, package.cpath, json.encode(request)) }
end

--- Runs the child. Returns the end of its output; or nil, if it was still running when the time was up.
---@param request zaidimas.cli.Examination
---@param seconds number
---@return string? output
---@return zaidimas.core.Ending? ending
local function run(request, seconds)
   local pool <close> = process.pool(command_for(request), {}, MEMORY_MB)
   local child, output, deadline = assert(pool.start()), "", core.clock() + seconds
   child:end_input(0)
   while core.clock() < deadline do
      core.await({ child }, deadline - core.clock())
      local ending, more, _ = child:ending(), child:read(1), child:read(2)
      output = (output .. more):sub(-KEPT_BYTES)
      if ending and more == "" then
         assert(not ending.error, select(2, process.not_started(process.interpreter(), ending.error)))
         return output, ending
      end
   end
end

--- Why a check ended with no verdict.
---@param ending? zaidimas.core.Ending
---@param seconds number
---@return string
local function explain(ending, seconds)
   if not ending then
      return ("it was stopped after %g s in all. Is the method too slow, or a search too large?"):format(seconds)
   elseif ending.memory_mb > MEMORY_MB then
      return ("it used more than %d MB. Is a table or a string far too large?"):format(MEMORY_MB)
   end
   return ("it ended the checker, by %s."):format(ending.signal or ("an exit with status " .. ending.status))
end

--- A file that goes when its to-be-closed variable does.
---@return { path: string }
local function temporary_file()
   return setmetatable({ path = os.tmpname() }, {
      __close = function(file)
         os.remove(file.path)
      end,
   })
end

--- The child gets a copy of the source, so the verdict is on this very text even if the pupil saves meanwhile.
---@param of zaidimas.lessons.Exercise
---@param source string
---@param options { file: string, seconds: number? }
---@return zaidimas.lessons.Verdict
function examiner.verdict(of, source, options)
   local copy <close> = temporary_file()
   assert(files.write(copy.path, source))
   local seconds = options.seconds or examiner.DEFAULT_SECONDS
   local request = { definition = of.path, source = copy.path, file = options.file, seconds = seconds }
   local limit = seconds * CALLS_PER_CHECK + SPARE_SECONDS
   local output, ending = run(request, limit)
   local _, verdict = pcall(json.decode, (output or ""):match "\n([^\n]*)\n$")
   if type(verdict) == "table" and type(verdict.message) == "string" then
      return verdict
   end
   return { passed = false, message = ("%s: %s"):format(options.file, explain(ending, limit)) }
end

return examiner
