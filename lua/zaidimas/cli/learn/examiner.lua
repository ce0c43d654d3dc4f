--- Checks a solution in a process of its own, so that nothing a pupil writes can harm the command.
--- The guard in that process names the line of a fault; the limits here stop what the guard cannot see.
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"
local process = require "zaidimas.io.process"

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

---@param request zaidimas.cli.Examination
---@return string[]
local function command_for(request)
   local program = [[
      package.path, package.cpath = %q, %q
      require "zaidimas.cli.learn.examination" { definition = %q, source = %q, file = %q, seconds = %q }]]
   local code =
      program:format(package.path, package.cpath, request.definition, request.source, request.file, request.seconds)
   return { process.interpreter(), "-e", code }
end

---@param request zaidimas.cli.Examination
---@param seconds number
---@return string output its end
---@return zaidimas.core.Ending? ending nil if it was still running when the time was up
local function run(request, seconds)
   local pool <close> = process.pool(command_for(request), {}, MEMORY_MB)
   local printed = ""
   local ending = process.finish(assert(pool.start()), seconds, function(output)
      printed = (printed .. output):sub(-KEPT_BYTES)
   end)
   if ending and ending.error then
      error((select(2, process.not_started(process.interpreter(), ending.error))), 0)
   end
   return printed, ending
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

--- The child gets a copy of the source, so the verdict is on this very text even if the pupil saves meanwhile.
---@param of zaidimas.lessons.Exercise
---@param source string
---@param options { file: string, seconds: number? }
---@return zaidimas.lessons.Verdict
function examiner.verdict(of, source, options)
   local scratch <close> = assert(process.scratch_folder())
   local copy = scratch.path .. "/solution.lua"
   assert(files.write(copy, source))
   local seconds = options.seconds or examiner.DEFAULT_SECONDS
   local request = { definition = of.path, source = copy, file = options.file, seconds = seconds }
   local limit = seconds * CALLS_PER_CHECK + SPARE_SECONDS
   local output, ending = run(request, limit)
   local verdict = ending and json.decode(output:match "\n([^\n]*)\n$" or "")
   if type(verdict) == "table" and type(verdict.message) == "string" then
      return verdict
   end
   return { passed = false, message = ("%s: %s"):format(options.file, explain(ending, limit)) }
end

return examiner
