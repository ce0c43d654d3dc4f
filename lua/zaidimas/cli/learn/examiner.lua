--- Checks a solution in a process of its own, so that nothing a pupil writes can harm the command.
--- The guard in that process names the line of a fault; the limits of the shell stop what the guard cannot see.
local examine = require "zaidimas.lessons.examine"
local exercise = require "zaidimas.lessons.exercise"
local files = require "zaidimas.files"
local json = require "dkjson"

local examiner = {}

examiner.DEFAULT_SECONDS = 5

local CALLS_PER_CHECK, SPARE_SECONDS = 4, 10
local ADDRESS_SPACE_KB = 2 << 20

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

---@param word string
---@return string
local function quote(word)
   return "'" .. word:gsub("'", "'\\''") .. "'"
end

--- The interpreter that runs this command.
---@return string
local function interpreter()
   local first = 0
   while arg[first - 1] do
      first = first - 1
   end
   return arg[first]
end

---@param request zaidimas.cli.Examination
---@param seconds integer for the whole check
---@return string
local function shell_command(request, seconds)
   local program = ("package.path, package.cpath = %q, %q\n"):format(package.path, package.cpath)
      .. ("require(%q).serve(require('dkjson').decode(%q))"):format("zaidimas.cli.learn.examiner", json.encode(request))
   -- A sanitizer reserves terabytes of addresses, so it cannot start under a limit on them.
   local is_sanitized = (os.getenv "LD_PRELOAD" or ""):find "lib[at]san"
   local memory = is_sanitized and "" or ("ulimit -v %d;"):format(ADDRESS_SPACE_KB)
   local command = "exec 2>/dev/null </dev/null; ulimit -c 0; ulimit -t %d; %s exec %s -e %s"
   return command:format(seconds, memory, quote(interpreter()), quote(program))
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
   local limit = math.ceil(seconds * CALLS_PER_CHECK) + SPARE_SECONDS
   local child <close> = assert(io.popen(shell_command(request, limit)))
   local last_line = ""
   for line in child:lines() do
      last_line = line
   end
   local _, verdict = pcall(json.decode, last_line)
   if type(verdict) == "table" and type(verdict.message) == "string" then
      return verdict
   end
   local message = "%s: the check was cut short. The whole of it may take %d s: is something very slow, or endless?"
   return { passed = false, message = message:format(options.file, limit) }
end

return examiner
