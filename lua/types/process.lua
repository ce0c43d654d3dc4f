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
---@field filled_file boolean it was ended for writing too large a file
---@field cpu_seconds number
---@field memory_mb number the most that was seen resident

--- The program is run with no shell. It is killed if it holds more than `memory_mb`.
---@param arguments string[]
---@param settings string[] NAME=VALUE, on top of our own environment
---@param memory_mb number
---@param folder? string
---@return zaidimas.core.Child? child
---@return string? reason
function process.child(arguments, settings, memory_mb, folder) end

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

--- Kills the program. The ending follows soon.
function Child:stop() end

---@return zaidimas.core.Ending? ending nil while it runs
function Child:ending() end
