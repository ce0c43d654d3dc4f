-- Two threads against one on boards, by the clock, so it needs two idle cores. Two should be 1.5 times as fast.
-- One thread always searches the same nodes, and two never do, so they run several times (ZAIDIMAS_RUNS).
local core = require "zaidimas.core"
local games = require("zaidimas").games
local timing = require "spec.bench.timing"

local RUNS = tonumber(os.getenv "ZAIDIMAS_RUNS") or 3

local function value_of(position, options)
   return assert(position:solve(options)).value
end

local function wins_of(position, options)
   return #assert(position:winning_moves(options)) .. " win"
end

local WORK = {
   { "Hex 7x7, all openings", wins_of, games.hex, { size = 7 }, "27 win" },
   { "Hex 8x8 after d4", value_of, games.hex, { size = 8, moves = { "d4" } }, "loss" },
   { "4,9,4 after a1", value_of, games.mnk, { rows = 4, columns = 9, k = 4, moves = { "a1" } }, "draw" },
   { "7,8,5, all openings", wins_of, games.mnk, { rows = 7, columns = 8, k = 5 }, "0 win" },
}

-- Returns the seconds by the clock, those of the CPU, and the nodes at the last report of progress.
local function run(work, threads)
   local _, ask, game, board, expected = table.unpack(work)
   local nodes, began = 0, core.clock()
   local function note_nodes(progress)
      nodes = progress.nodes
   end
   local cpu_seconds, result = timing.ours(function()
      return ask(game(board), { threads = threads, progress = note_nodes })
   end)
   assert(result == expected, result)
   return core.clock() - began, cpu_seconds, nodes
end

for _, work in ipairs(WORK) do
   local one, cpu_of_one, nodes_of_one = run(work, 1)
   print(("%-24s %6.2f s on one thread, %d nodes"):format(work[1], one, nodes_of_one))
   local speedup = timing.median(RUNS, function()
      local two, cpu, nodes = run(work, 2)
      local row = "%24s %6.2f s on two: %.2fx, with %.2f times the nodes and %.2f times the CPU"
      print(row:format("", two, one / two, nodes / nodes_of_one, cpu / cpu_of_one))
      return one / two
   end)
   print(("%24s median %.2fx"):format("", speedup))
end
