--- The toolchains of Lua and Python. A script runs where it lies, once its syntax has been checked.
local files = require "zaidimas.io.files"
local process = require "zaidimas.io.process"

local scripts = {}

local PYTHON = process.IS_WINDOWS and "python" or "python3"

local PYTHON_SYNTAX_CHECK = [[
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
]]

--- A path that no program takes for a flag.
---@param path string
---@return string
local function as_operand(path)
   return path:find "^%-" and "./" .. path or path
end

--- A Lua solution finds the modules that we find, and those that lie beside it.
---@type zaidimas.Toolchain
function scripts.lua(job)
   local chunk, message = loadfile(job.path, "t")
   if not chunk then
      return nil, message, "compile_error"
   end
   local version = _VERSION:match("[%d.]+"):gsub("%.", "_")
   local root = files.LIBRARY_ROOT
   local search = ("%s?.lua;%s?/init.lua;%s/?.lua;%s"):format(root, root, job.home, package.path)
   return {
      command = { process.interpreter(), as_operand(job.path) },
      settings = { ("LUA_PATH_%s=%s"):format(version, search), ("LUA_CPATH_%s=%s"):format(version, package.cpath) },
      uses_unit = job.source:gsub("%-%-[^\n]*", ""):find "zaidimas%.unit" ~= nil,
   }
end

---@param source string
---@return boolean
local function imports_unit(source)
   local code = source:gsub("#[^\n]*", "")
   return code:find "from%s+zaidimas%s+import" ~= nil or code:find "import [%w_., ]*%f[%w_]zaidimas%f[^%w_]" ~= nil
end

--- Python looks beside a script first. So our unit is imported before that, by the module that Python starts with.
---@type zaidimas.Toolchain
function scripts.python(job)
   local uses_unit, search, checker = imports_unit(job.source), os.getenv "PYTHONPATH", job.scratch .. "/check.py"
   local written, message, code = files.write(checker, PYTHON_SYNTAX_CHECK)
   if written and uses_unit then
      written, message, code = files.write(job.scratch .. "/sitecustomize.py", "import zaidimas\n")
   end
   if not written then
      return nil, message, code
   end
   local is_sound, complaint = process.run { PYTHON, checker, job.path }
   if not is_sound then
      return nil, complaint, is_sound == nil and "program" or "compile_error"
   end
   search = job.scratch .. (search and (process.IS_WINDOWS and ";" or ":") .. search or "")
   return {
      command = { PYTHON, as_operand(job.path) },
      settings = { process.NO_PRELOAD, "PYTHONPATH=" .. search, "PYTHONDONTWRITEBYTECODE=1" },
      uses_unit = uses_unit,
   }
end

return scripts
