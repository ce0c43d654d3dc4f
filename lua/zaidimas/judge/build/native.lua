--- The toolchains that compile to machine code.
local files = require "zaidimas.io.files"
local kit = require "zaidimas.judge.kit"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"
local sources = require "zaidimas.judge.sources"
local text = require "zaidimas.base.text"

local native = {}

local CC, CXX = process.IS_WINDOWS and "gcc" or "cc", process.IS_WINDOWS and "g++" or "c++"
local PROGRAM = "zaidimas-solution" .. process.EXE

--- On Windows a program's file says how large its stack is. Free Pascal takes no size above this.
local LARGEST_STACK_MB, LARGEST_PASCAL_STACK_MB = 1024, 63

--- A confined linker cannot make its output runnable.
---@param job zaidimas.BuildJob
---@return zaidimas.Program?, string?, string?
local function compiled_program(job)
   local path = job.folder .. "/" .. PROGRAM
   if lfs.symlinkattributes(path, "mode") ~= "file" then
      return nil, job.file .. ": error: this is no program, only a part of one", "compile_error"
   elseif not process.IS_WINDOWS then
      process.run { "chmod", "u+x", path }
   end
   return { command = { path }, readable = { path } }
end

--- Adds a flag for each folder that holds one of some files.
---@param command string[]
---@param flag string
---@param paths string[]
local function add_folders(command, flag, paths)
   local is_added = {}
   for _, path in ipairs(paths) do
      local folder = "./" .. (path:match "^.*/" or "")
      command[#command + 1], is_added[folder] = not is_added[folder] and flag .. folder or nil, true
   end
end

--- The C files to link with the main one, in the order in which they are tried: those whose headers it includes, and
--- then all. A file that some source includes is not linked as well.
---@param job zaidimas.BuildJob
---@param kinds string
---@return string[] named
---@return string[] all
local function c_parts(job, kinds)
   local named, all, is_reached, is_included = {}, {}, {}, {}
   for _, path in ipairs(sources.reached(job.files, job.main)) do
      is_reached[path] = true
      for name in job.files[path]:gmatch '#%s*include%s*"[^"\n]-([^"/\n]*)"' do
         is_included[name] = true
      end
   end
   for _, path in ipairs(job:parts(kinds)) do
      if not is_included[path:match "[^/]*$"] then
         all[#all + 1], named[#named + 1] = "./" .. path, is_reached[path] and "./" .. path or nil
      end
   end
   return named, all
end

--- An unfinished file that the program does not need cannot fail it: more is linked only while something is missing.
---@param job zaidimas.BuildJob
---@param compiler string
---@param kind string
---@return zaidimas.Program?, string?, string?
local function build_c(job, compiler, kind)
   local main, message, code = job:lay("solution." .. kind)
   local linked = -1
   for _, parts in ipairs(main and { {}, c_parts(job, "c " .. kind) } or {}) do
      if #parts > linked and (not message or message:find "[Uu]ndefined") then
         local command = { compiler, "-O2", "-I" .. job.units, "-o", PROGRAM, main, table.unpack(parts) }
         add_folders(command, "-idirafter", job:parts "h")
         local stack = math.floor(math.min(job.place.memory_mb, LARGEST_STACK_MB) * 2 ^ 20)
         table.insert(command, process.IS_WINDOWS and "-Wl,--stack," .. stack or "-lm")
         linked, message, code = #parts, select(2, job:compile(command))
         if not message then
            return compiled_program(job)
         end
      end
   end
   return nil, message, code
end

---@type zaidimas.Toolchain
function native.c(job)
   return build_c(job, CC, "c")
end

---@type zaidimas.Toolchain
function native.cpp(job)
   return build_c(job, CXX, "cpp")
end

--- Pascal's names have no case, but fpc looks for few spellings of a unit's file. Another program among the files is
--- left out, or a math.pas would be taken for the unit.
---@param job zaidimas.BuildJob
---@return table<string, string|false>
local function pascal_changes(job)
   local changes = {}
   for _, path in ipairs(text.sorted_keys(job.files)) do
      if sources.kind_of(path) == "pas" then
         local is_unit = not sources.is_program(job.files, path) and not path:lower():find "%f[^/\0]zaidimas%.%a+$"
         changes[path] = false
         changes[path:gsub("[^/]*$", string.lower)] = is_unit and job.files[path]
      end
   end
   return changes
end

--- fpc finds no folder whose parent it cannot list, so our unit is put into its own. Where it is installed in a home
--- folder, its settings are there too.
---@type zaidimas.Toolchain
function native.pascal(job)
   local changes = pascal_changes(job)
   changes["zaidimas.pas"] = kit.units()["zaidimas.pas"]
   changes[".fpc.cfg"] = files.read_bytes((os.getenv "HOME" or "") .. "/.fpc.cfg")
   local main, message, code = job:lay("solution.pas", changes)
   if not main then
      return nil, message, code
   end
   local stack = math.floor(math.min(job.place.memory_mb, LARGEST_PASCAL_STACK_MB) + 1) << 20
   local command = { "fpc", "-O2", "-l-", "-v0e", "-FU.", "-FE.", "-o" .. PROGRAM, "-Cs" .. stack - 2048 }
   add_folders(command, "-Fu", job:parts "pas")
   add_folders(command, "-Fi", job:parts "h")
   table.insert(command, main)
   message, code = select(2, job:compile(command))
   if message then
      return nil, message, code
   end
   return compiled_program(job)
end

return native
