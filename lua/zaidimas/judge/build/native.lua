--- The toolchains that compile to machine code. A solution's own folder is searched for the files that it includes,
--- but not for units or system headers: in a class's folder, another pupil's math.pas would be taken for one.
local compile = require "zaidimas.judge.build.compile"
local process = require "zaidimas.io.process"

local native = {}

local CC, CXX = process.IS_WINDOWS and "gcc" or "cc", process.IS_WINDOWS and "g++" or "c++"
local PROGRAM = "solution" .. process.EXE

---@param job zaidimas.BuildJob
---@param name string of the source's copy
---@param command string[]
---@return zaidimas.Program?, string?, string?
local function build(job, name, command)
   local compiled, message, code = compile(job, name, command)
   if not compiled then
      return nil, message, code
   end
   return { command = { job.scratch .. "/" .. PROGRAM }, settings = { process.NO_PRELOAD } }
end

---@type zaidimas.Toolchain
function native.c(job)
   return build(job, "solution.c", { CC, "-O2", "-I.", "-iquote", job.home, "-o", PROGRAM, "solution.c", "-lm" })
end

---@type zaidimas.Toolchain
function native.cpp(job)
   return build(job, "solution.cpp", { CXX, "-O2", "-I.", "-iquote", job.home, "-o", PROGRAM, "solution.cpp" })
end

---@type zaidimas.Toolchain
function native.pascal(job)
   return build(job, "solution.pas", { "fpc", "-O2", "-l-", "-v0e", "-FU.", "-Fi" .. job.home, "solution.pas" })
end

return native
