--- From a solution's file to the command that runs it.
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"
local text = require "zaidimas.base.text"

---@class zaidimas.Program
---@field command string[]
---@field settings string[] for its environment
---@field uses_unit? boolean known before it starts

--- The compiler works on a copy beside our units. So no file name reaches its command line, and whatever
--- version of a unit lies beside the solution is passed over. `home` is there for the files that it includes,
--- but not for units or system headers: in a class's folder, another pupil's math.pas would be taken for one.
---@type table<string, fun(home: string): string[]>
local COMPILERS = {
   c = function(home)
      return { "cc", "-O2", "-I.", "-iquote", home, "-o", "solution", "solution.c", "-lm" }
   end,
   cpp = function(home)
      return { "c++", "-O2", "-I.", "-iquote", home, "-o", "solution", "solution.cpp" }
   end,
   pas = function(home)
      return { "fpc", "-O2", "-l-", "-v0e", "-FU.", "-Fi" .. home, "solution.pas" }
   end,
}
local SYNONYMS = { cc = "cpp", cxx = "cpp", pp = "pas" }

--- A path that no program takes for a flag.
---@param path string
---@return string
local function as_operand(path)
   return path:find "^%-" and "./" .. path or path
end

--- A Lua solution finds the modules that we find, and those that lie beside it.
---@param path string
---@param source string
---@param home string
---@return zaidimas.Program? program
---@return string? message
---@return "compile_error"? code
local function lua_program(path, source, home)
   local chunk, message = load(source:gsub("^#", "--"), "@" .. path, "t")
   if not chunk then
      return nil, message, "compile_error"
   end
   local version = _VERSION:match("[%d.]+"):gsub("%.", "_")
   local root = files.LIBRARY_ROOT
   local search = ("%s?.lua;%s?/init.lua;%s/?.lua;%s"):format(root, root, home, package.path)
   return {
      command = { process.interpreter(), as_operand(path) },
      settings = { ("LUA_PATH_%s=%s"):format(version, search), ("LUA_CPATH_%s=%s"):format(version, package.cpath) },
      uses_unit = source:gsub("%-%-[^\n]*", ""):find "zaidimas%.unit" ~= nil,
   }
end

---@param folder string
---@return string
local function absolute(folder)
   return folder:find "^/" and folder or ("%s/%s"):format(lfs.currentdir(), folder)
end

--- Compiles a solution in the scratch folder, if it needs compiling.
---@param path string
---@param scratch string
---@return zaidimas.Program? program
---@return string? message
---@return "compile_error"|"file"|"invalid"|"program"? code
return function(path, scratch)
   local source, message, code = files.read(path)
   local home, extension = path:match "^(.*)/" or ".", (path:match "%.(%w+)$" or ""):lower()
   extension = SYNONYMS[extension] or extension
   if not source then
      return nil, message, code
   elseif extension == "lua" then
      return lua_program(path, source, home)
   elseif extension == "py" then
      return { command = { "python3", as_operand(path) }, settings = { process.NO_PRELOAD } }
   elseif not COMPILERS[extension] then
      local advice = "%s is not a .lua, .pas, .c, .cpp or .py file; give any other program as a command, after --"
      return nil, advice:format(text.printable(path)), "invalid"
   end
   local sources = kit.units()
   sources["zaidimas/unit.lua"] = nil
   sources["solution." .. extension] = source
   for name, contents in pairs(sources) do
      local written, why = files.write(scratch .. "/" .. name, contents)
      if not written then
         return nil, why, "file"
      end
   end
   local compiled, output = process.run(COMPILERS[extension](absolute(home)), scratch)
   if compiled == nil then
      return nil, output .. " (is the compiler installed?)", "program"
   elseif not compiled then
      return nil, (output:gsub("solution%." .. extension, { ["solution." .. extension] = path })), "compile_error"
   end
   return { command = { scratch .. "/solution" }, settings = { process.NO_PRELOAD } }
end
