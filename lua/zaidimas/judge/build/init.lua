--- From what a pupil hands in to the command that runs it. Each programming language has a toolchain.
local command = require "zaidimas.judge.build.command"
local java = require "zaidimas.judge.build.java"
local native = require "zaidimas.judge.build.native"
local new_job = require "zaidimas.judge.build.new_job"
local scripts = require "zaidimas.judge.build.scripts"
local sources = require "zaidimas.judge.sources"

local build = {}

--- What each game runs.
---@class zaidimas.Program
---@field command string[]
---@field settings? string[] for its environment
---@field readable? string[] what it needs besides the system and its own folder
---@field uses_unit? boolean known before it starts
---@field files? zaidimas.Files what its folder holds; nil for a command that runs where we do
---@field links? table<string, string> and what other names there lead to
---@field start_in? string the folder among those where it starts, with "/" at its end
---@field keeps_environment? boolean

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

--- Compiles a solution, if it needs compiling. It always gets our own units, whatever version of them it came with.
---@param handed zaidimas.Submission
---@param place zaidimas.BuildPlace
---@return zaidimas.Program? program
---@return string? message
---@return "compile_error"|"file"|"program"? code
function build.program(handed, place)
   local job, message, code = new_job(handed, place)
   if not job then
      return nil, message, code
   end
   local program, complaint, cause = TOOLCHAINS[sources.kind_of(handed.main)](job)
   if program then
      program.files, program.start_in = handed.files, job.home
   end
   return program, complaint, cause
end

build.command = command

return build
