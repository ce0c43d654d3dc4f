---@meta

---@class zaidimas.core
local core = {}

--- The part of the core that runs other programs. Only zaidimas.io.process opens it.
---@class zaidimas.core.Process
local process = {}

---@return zaidimas.core.Process
function core.open_process() end

--- A program that can be run again and again. Closing or collecting it ends the program and all that it started.
--- The program reads its streams 0 and 3, and writes 1, 2 and 4 (see csrc/os/child.h). No method waits for it.
---@class zaidimas.core.Child
local Child = {}

---@class zaidimas.core.Ending
---@field error? string why the program could not be started
---@field signal? string the one that ended it, in words
---@field status integer
---@field filled_file boolean it was ended for writing too much into files
---@field cpu_seconds number
---@field memory_mb number the most that was seen resident

--- What to run, with no shell. The limits are for all its processes together, and it is killed if it passes one.
---@class zaidimas.core.Launch
---@field command string[]
---@field settings string[] NAME=VALUE, on top of our own environment
---@field is_bare? boolean a confined program gets only the settings
---@field folder? string where it runs
---@field writable? string confines it: it can write only in this folder
---@field readable? string[] and read only these besides
---@field memory_mb number
---@field seconds number of CPU time

---@param launch zaidimas.core.Launch
---@return zaidimas.core.Child? child
---@return string? reason
function process.child(launch) end

---@return string? reason why no program can be confined here
function process.confinement_obstacle() end

--- Whether a file holds just these bytes.
---@param path string
---@param contents string
---@return boolean
function process.file_holds(path, contents) end

--- Waits until one of the children writes or ends, or a signal comes; but no longer than `seconds`, or 1.
---@param children zaidimas.core.Child[]
---@param seconds number
function process.await(children, seconds) end

--- Runs the program afresh. Its last run must have ended.
---@return true? started
---@return string? reason
function Child:start() end

--- Some of what the program has written; empty if there is nothing now.
---@param stream 1|2|4
---@return string
function Child:read(stream) end

--- What a full pipe has no room for is dropped.
---@param stream 0|3
---@param bytes string
function Child:write(stream, bytes) end

---@param stream 0|3
function Child:end_input(stream) end

--- Whether it computes, or waits only for a processor or a disk. False where that cannot be known.
---@return boolean
function Child:is_busy() end

--- Kills the program. The ending follows soon.
function Child:stop() end

---@return zaidimas.core.Ending? ending nil while it runs
function Child:ending() end
