---@meta zaidimas.core

--- The native half of the library, built from csrc/bind/. It is internal: any
--- release may change it. The other files of this folder add to this class.
---@class zaidimas.core
local core = {}

--- Why a search stopped early.
---@alias zaidimas.Stop "seconds"|"memory_mb"|"limit"|"progress"|"interrupt"

--- The budget options with their defaults filled in; zaidimas.budget makes one.
---@class zaidimas.core.Budget
---@field threads integer
---@field seconds number
---@field memory_mb number
---@field progress? fun(progress: zaidimas.Progress): boolean?
---@field keep_on_interrupt boolean
---@field stepper? zaidimas.core.Stepper by which the search pauses

--- Seconds on a clock that never goes back.
---@return number
function core.clock() end

--- The number of cores on which this process may run.
---@return integer
function core.cores() end

--- The size of the machine's memory.
---@return number
function core.memory_mb() end

--- The vector instructions that new rules will use.
---@return "portable"|"avx2"|"avx512"
function core.simd() end

--- Whether replace_file is likely to succeed.
---@param path string
---@return true? writable
---@return string? reason
function core.check_writable(path) end

--- Writes a file whole or not at all.
---@param path string
---@param next_chunk fun(): string? nil or "" at the end
---@return true? done
---@return string? reason
function core.replace_file(path, next_chunk) end

--- Makes an empty folder with a new name among the user's temporary files.
---@return string? path
---@return string? reason
function core.make_scratch_folder() end

--- Makes SIGTERM and SIGHUP act as Ctrl-C, and a Windows console show UTF-8 and colours. Only for the command.
function core.prepare_console() end

--- Makes Ctrl-C, SIGTERM and SIGHUP wait, or lets them go. Only for the command.
---@param is_held boolean
function core.hold_interrupts(is_held) end

--- Makes a write to a closed pipe fail instead of ending the process. Only for the command.
function core.ignore_sigpipe() end

--- `debug.getinfo(level, "S").source`, also in a host without the debug library.
---@param level integer 1 is the caller
---@return string? source "=[C]" for a C function; nil past the end of the stack
function core.source_at(level) end

return core
