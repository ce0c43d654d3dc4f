-- The winning bites of rectangles. Each is solved afresh, and the squares are searched like the rest.
local games = require("zaidimas").games
local grid = require "zaidimas.games.grid"
local timing = require "spec.bench.timing"

local SIDE = 14

local function bites(rows, columns)
   return assert(games.chomp({ rows = rows, columns = columns }):winning_moves { without = { "theory" } })
end

local seconds, ours = timing.ours(function()
   local found = {}
   for rows = 1, SIDE do
      for columns = 1, SIDE do
         found[rows .. "x" .. columns] = bites(rows, columns)
      end
   end
   return found
end)

-- The peer turns a tall bar on its side before it names the bites, so only the wide ones are compared.
local function compare(output)
   local compared = 0
   for rows, columns, list in output:gmatch "n=(%d+), m=(%d+):([^\n]*)" do
      local theirs, mine = {}, ours[rows .. "x" .. columns]
      for row, column in list:gmatch "(%d+), (%d+)" do
         theirs[#theirs + 1] = grid.name(row + 1, column + 1)
      end
      assert(tonumber(rows) > tonumber(columns) or table.concat(theirs) == table.concat(assert(mine)))
      compared = compared + 1
   end
   assert(compared == SIDE * SIDE, "the peer was not built for this size")
end

local peer = timing.peer("CHOMP", "Kitatai's chomp_enum with its four sizes at 14")
local peer_seconds
if peer then
   local output
   output, peer_seconds = timing.run(peer, "\n")
   compare(output)
end
timing.report("every rectangle up to 14x14", seconds, peer and "the same bites" or "", peer_seconds)

local large_seconds, large = timing.ours(function()
   return table.concat(bites(13, 16), " ")
end)
assert(large == "f5 e11")
timing.report("13x16", large_seconds, large)
