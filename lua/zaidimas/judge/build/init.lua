--- From a solution's file to the command that runs it. Each programming language has a toolchain.
local files = require "zaidimas.io.files"
local java = require "zaidimas.judge.build.java"
local kit = require "zaidimas.judge.kit"
local native = require "zaidimas.judge.build.native"
local scripts = require "zaidimas.judge.build.scripts"
local text = require "zaidimas.base.text"

local build = {}

---@class zaidimas.Program
---@field command string[]
---@field settings string[] for its environment
---@field uses_unit? boolean known before it starts

---@class zaidimas.BuildJob
---@field path string the solution's, as it was given
---@field source string its bytes
---@field home string its folder, as an absolute path
---@field scratch string a folder with our units in it, which lasts as long as the games
---@field memory_mb number

--- Fails with the code "compile_error", "file" or "program".
---@alias zaidimas.Toolchain fun(job: zaidimas.BuildJob): zaidimas.Program?, string?, string?

---@type table<string, zaidimas.Toolchain>
local TOOLCHAINS = {
   c = native.c,
   cpp = native.cpp,
   pas = native.pascal,
   java = java,
   lua = scripts.lua,
   py = scripts.python,
}
local SYNONYMS = { cc = "cpp", cxx = "cpp", pp = "pas", lpr = "pas" }

build.KINDS = ".pas, .c, .cpp, .java, .py or .lua"

--- The usual extension of a source file's language; nil if we have no toolchain for it.
---@param path string
---@return string?
function build.kind_of(path)
   local extension = (path:match "%.(%w+)$" or ""):lower()
   return SYNONYMS[extension] or TOOLCHAINS[extension] and extension
end

--- Compiles a solution in the scratch folder, if it needs compiling. It always gets our own units,
--- whatever version of them lies beside it.
---@param path string
---@param source string
---@param scratch string
---@param memory_mb number
---@return zaidimas.Program? program
---@return string? message
---@return "compile_error"|"file"|"invalid"|"program"? code
function build.program(path, source, scratch, memory_mb)
   local toolchain = TOOLCHAINS[build.kind_of(path)]
   if not toolchain then
      local advice = "%s is not a %s file; give any other program as a command, after --"
      return nil, advice:format(text.printable(path), build.KINDS), "invalid"
   end
   for name, contents in pairs(kit.units()) do
      local written, message, code = files.write_with_folders(scratch .. "/" .. name, contents)
      if not written then
         return nil, message, code
      end
   end
   local home = files.absolute(files.folder_of(path))
   return toolchain { path = path, source = source, home = home, scratch = scratch, memory_mb = memory_mb }
end

return build
