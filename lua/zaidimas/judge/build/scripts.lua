--- The toolchains of Lua and Python. A script runs from its game's folder, once its syntax has been checked.
local files = require "zaidimas.io.files"
local process = require "zaidimas.io.process"
local sandbox = require "zaidimas.io.sandbox"
local sources = require "zaidimas.judge.sources"
local text = require "zaidimas.base.text"

local scripts = {}

local PYTHON = process.IS_WINDOWS and "python" or "python3"

--- It imports nothing from the current folder: these modules are loaded before that is looked at.
local PYTHON_PLACES = [[
import site, sys
places = [sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix] + sys.path
sys.stdout.buffer.write(b"\0".join(place.encode("utf-8", "surrogateescape") for place in places) + b"\0")
]]

local PYTHON_SYNTAX_CHECK = [[
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
]]

--- The main file, from its own folder, as a path that no program takes for a flag.
---@param job zaidimas.BuildJob
---@return string
local function operand(job)
   return (job.main:sub(#job.home + 1):gsub("^%-", "./-"))
end

--- A Lua solution finds the modules that we find, and its own.
---@type zaidimas.Toolchain
function scripts.lua(job)
   local chunk, message = load(job.files[job.main]:gsub("^\u{FEFF}", ""):gsub("^#", "--"), "=", "t")
   if not chunk then
      return nil, job.file .. tostring(message):gsub("^[^:]", ": %0"), "compile_error"
   end
   local lua = sandbox.lua "./?.lua;./?/init.lua"
   return {
      command = { lua.program, operand(job) },
      settings = lua.settings,
      readable = lua.readable,
      uses_unit = job:any_source(function(source)
         return sources.without_comments(source, "lua"):find "zaidimas%.unit"
      end),
   }
end

local known_python ---@type { program: string, user_base: string, readable: string[] }?

--- Asks Python where it is, since the name may belong to a script that picks a version, as pyenv's does.
---@return { program: string, user_base: string, readable: string[] }? python
---@return string? message
local function find_python()
   if known_python then
      return known_python
   end
   local succeeded, said = process.run { PYTHON, "-c", PYTHON_PLACES }
   local places = {}
   for place in said:gmatch "([^\0]*)\0" do
      places[#places + 1] = place ~= "" and place or nil
   end
   if not succeeded or #places < 4 then
      return nil, succeeded == nil and said .. " (is it installed?)" or PYTHON .. " does not run: " .. text.trim(said)
   end
   local readable = table.move(places, 5, #places, 1, {})
   for _, prefix in ipairs { places[3], places[4] } do
      local installed = sandbox.installed(prefix)
      table.move(installed, 1, #installed, #readable + 1, readable)
   end
   known_python = { program = places[1], user_base = places[2], readable = readable }
   return known_python
end

---@param source string
---@return any
local function imports_unit(source)
   local code = sources.without_comments(source, "py")
   return code:find "from%s+zaidimas%s+import" or code:find "import [%w_., ]*%f[%w_]zaidimas%f[^%w_]"
end

--- Python looks beside a script first. So our unit is imported before that, by the module that Python starts with.
---@type zaidimas.Toolchain
function scripts.python(job)
   local python, why_not = find_python()
   if not python then
      return nil, why_not, "program"
   end
   local uses_unit, main, message, code = job:any_source(imports_unit), job:lay "solution.py"
   if main then
      message, code =
         select(2, job:compile({ python.program, "-I", "-S", "-c", PYTHON_SYNTAX_CHECK, main }, python.readable))
   end
   if not message and uses_unit then
      message, code = select(2, files.write(job.units .. "/sitecustomize.py", "import zaidimas\n"))
   end
   if message then
      return nil, message, code
   end
   local search = os.getenv "PYTHONPATH"
   return {
      command = { python.program, operand(job) },
      settings = {
         "PYTHONPATH=" .. job.units .. (search and (process.IS_WINDOWS and ";" or ":") .. search or ""),
         "PYTHONUSERBASE=" .. python.user_base,
         "PYTHONDONTWRITEBYTECODE=1",
         "PYTHONHASHSEED=0", -- or the order of a set, and with it a grade, would change from run to run
      },
      readable = { job.units, table.unpack(python.readable) },
      uses_unit = uses_unit,
   }
end

return scripts
