-- Checks csrc/os/windows from inside the cross-built folder, where there is no busted. `try` runs it under wine.
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"

local LUA = process.interpreter()

--- Runs Lua code for at most so many seconds, and returns its ending and its output.
local function run(code, seconds, memory_mb, settings)
   local launch = { command = { LUA, "-e", code }, settings = settings or {}, seconds = seconds }
   launch.memory_mb = memory_mb or 256
   local finished = assert(process.complete(launch))
   return finished.ending, finished.output
end

local scratch <close> = assert(process.scratch_folder())

-- Every argument arrives as it was given.
local words = { "", "a b", '"', '\\"', "a\\", "a b\\\\", '\\\\"x', "*", "%PATH%", "^&|<>", "žąsis 日本", "a\\b" }
assert(files.write(scratch.path .. "\\echo.lua", 'io.write(table.concat(arg, "\\1"))'))
assert(select(2, process.run({ LUA, "echo.lua", table.unpack(words) }, scratch.path)) == table.concat(words, "\1"))

-- A setting replaces a variable of another case.
assert(select(2, run("io.write(os.getenv 'TEMP')", 60, nil, { "temp=ž" })) == "ž")

assert(run("os.exit(7)", 60).status == 7)
assert(run("for _ = 1, 1e7 do end", 60).cpu_seconds > 0)
assert(#select(2, run("io.write(('x'):rep(1 << 20))", 60)) == 1 << 20)
assert(select(3, process.run { "no-such-program" }) == "program")
assert(run("local kept = ('x'):rep(200 << 20) while true do end", 60, 64).memory_mb > 64)

-- What a program started dies with it. The grandchild would write to its file for ever.
local heartbeat = scratch.path .. "\\heartbeat"
local beat = "local f = io.open([[%s]], 'w') print() io.stdout:flush() while true do f:write 'x' f:flush() end"
assert(files.write(heartbeat .. ".lua", beat:format(heartbeat)))
assert(run(('KEPT = io.popen [[""%s" "%s.lua""]] KEPT:read() os.exit(0)'):format(LUA, heartbeat), 60))
local size = assert(lfs.attributes(heartbeat, "size"))
process.await({}, 0.3)
assert(lfs.attributes(heartbeat, "size") == size)

-- A save replaces a file byte for byte and leaves no draft; one that fails leaves the old file.
local folder = scratch.path .. "\\ą\\č\\"
assert(files.write_with_folders(folder .. "ę", "old") and files.write(folder .. "ę", "new\n\r\n\26"))
do
   local _ <close> = assert(io.open(folder .. "ę"))
   assert(select(3, files.write(folder .. "ę", "lost")) == "file")
end
assert(files.read_bytes(folder .. "ę") == "new\n\r\n\26")
assert(os.remove(folder .. "ę") and lfs.rmdir(folder))
assert(files.write("NUL", "nothing") and not files.check_writable(scratch.path))

assert(core.cores() >= 1 and core.memory_mb() > 100)
-- Searches pause on fibers: with threads, through an error, and while one is left open at the end.
local zaidimas = require "zaidimas"
local pegs = zaidimas.rules("mastermind", { symbols = 4 })
local search = pegs:search { minimize = "average", threads = 2 }
assert(not search:step(0))
repeat
until search:step(0.001)
assert(search:result().total == 905)
local failing = pegs:search { progress = error }
assert(not pcall(failing.step, failing))
assert(not zaidimas.games.hex({ size = 11 }):search({ threads = 2 }):step(0.1))

print "the system's layer works"
