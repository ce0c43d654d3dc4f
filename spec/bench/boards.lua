-- Times a search on a board: beside the last release, and in little memory.
-- A search is Lua source that sees `games` and `options` and returns its result as text.
local games = require("zaidimas").games
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"

local boards = {}

local release = timing.peer("RELEASE", "a built checkout of the last release")

local IN_RELEASE = [[
local folder = %q
package.path = folder .. "/lua/?.lua;" .. folder .. "/lua/?/init.lua;" .. package.path
package.cpath = folder .. "/.build/release/?.so;" .. package.cpath
assert(package.searchpath("zaidimas.core", package.cpath):find(folder, 1, true), "the release is not built")
local games, options = require("zaidimas").games, {}
local result = (function() %s end)()
print(os.clock(), result)]]

-- Returns the CPU seconds, and the result.
local function run_here(search, options)
   return timing.ours(function()
      return assert(load("local games, options = ... " .. search))(games, options)
   end)
end

local function run_in_release(search)
   local run = shell.run(shell.quote(shell.LUA) .. " -", IN_RELEASE:format(release, search))
   assert(run.status == 0, run.err)
   local seconds, result = run.out:match "^(%S+)\t([^\n]*)"
   return tonumber(seconds), result
end

-- Reports one search in each way. Every run must give `expected`.
function boards.compare(work, search, expected)
   local seconds, result = run_here(search, {})
   assert(result == expected, result)
   local peer_seconds
   if release then
      peer_seconds, result = run_in_release(search)
      assert(result == expected, result)
   end
   timing.report(work, seconds, expected, peer_seconds)

   seconds, result = run_here(search, { memory_mb = 32 })
   assert(result == expected, result)
   timing.report("   in 32 MB", seconds, "the same")
end

return boards
