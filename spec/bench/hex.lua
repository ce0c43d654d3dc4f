-- Hex beside Benzene's proof-number search, less the time of a run in which Benzene solves nothing.
-- Like us, it is asked about only one of two openings that a half turn exchanges, and keeps its table.
-- Then the largest searches, beside our first release.
local boards = require "spec.bench.boards"
local games = require("zaidimas").games
local timing = require "spec.bench.timing"

local benzene = timing.peer("BENZENE", "Benzene's mohex")

-- Returns the winners that Benzene names, and the median of its seconds in some runs.
local function run_benzene(size, commands, runs)
   local output, times, winners = "", {}, {}
   for i = 1, runs do
      output, times[i] = timing.run(benzene, ("boardsize %d %d\n%squit\n"):format(size, size, commands))
   end
   for winner in output:gmatch "= (%a+)" do
      winners[#winners + 1] = winner
   end
   table.sort(times)
   return winners, times[(runs + 1) // 2]
end

local start_up = benzene and select(2, run_benzene(7, "", 5))

local function ask_benzene(size, commands, runs)
   local winners, seconds = run_benzene(size, commands, runs or 1)
   return winners, seconds - start_up
end

local function one_move(size)
   local seconds, solution = timing.ours(function()
      return games.hex({ size = size }):solve()
   end)
   local peer_seconds
   if benzene then
      peer_seconds = select(2, ask_benzene(size, "dfpn-solve-state b\n", 5))
      assert(ask_benzene(size, ("play b %s\ndfpn-solve-state w\n"):format(solution.move))[1] == "black")
   end
   timing.report(("a winning move on %dx%d"):format(size, size), seconds, solution.move, peer_seconds)
end

-- Benzene's first player is called Black, and joins the top to the bottom as our White does.
local function all_openings(size, expected)
   local seconds, rows = timing.ours(function()
      return games.hex({ size = size }):analyse()
   end)
   local commands, wins, half = {}, 0, (#rows + 1) // 2
   for i, row in ipairs(rows) do
      commands[i] = i <= half and ("play b %s\ndfpn-solve-state w\nundo\n"):format(row.move) or nil
      wins = wins + (row.value == "win" and 1 or 0)
   end
   assert(wins == expected)
   local winners, peer_seconds
   if benzene then
      winners, peer_seconds = ask_benzene(size, table.concat(commands))
      for i, row in ipairs(rows) do
         assert(winners[math.min(i, #rows + 1 - i)] == (row.value == "win" and "black" or "white"), row.move)
      end
   end
   local result = ("%d win%s"):format(wins, benzene and ", the same cells" or "")
   timing.report(("all %d openings of %dx%d"):format(#rows, size, size), seconds, result, peer_seconds)
end

one_move(7)
all_openings(6, 24)
if benzene then
   all_openings(7, 27)
   print(("Benzene's start-up, not counted: %.2f s"):format(start_up))
end

boards.compare(
   "all 49 openings of 7x7",
   [[return #assert(games.hex({ size = 7 }):winning_moves(options)) .. " win"]],
   "27 win"
)
boards.compare("a winning move on 8x8", [[return assert(games.hex({ size = 8 }):solve(options)).value]], "win")
