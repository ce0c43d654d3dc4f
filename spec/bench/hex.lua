-- Hex beside Benzene's proof-number search. Benzene times itself, so its start-up is not counted.
-- Like us, it is asked about only one of two openings that a half turn exchanges, and keeps its table.
local games = require("zaidimas").games
local timing = require "spec.bench.timing"

local benzene = timing.peer("BENZENE", "Benzene's mohex")
local start_up

-- Returns the winners that Benzene names, and its seconds.
local function ask_benzene(size, commands)
   local script = ("boardsize %d %d\ncputime\ncputime_reset\n%scputime\nquit\n"):format(size, size, commands)
   local output, winners, times = timing.run(benzene, script), {}, {}
   for answer in output:gmatch "= ([%w.]+)" do
      table.insert(tonumber(answer) and times or winners, tonumber(answer) or answer)
   end
   start_up = times[1]
   return winners, times[2]
end

local function one_move(size)
   local seconds, solution = timing.ours(function()
      return games.hex({ size = size }):solve()
   end)
   local peer_seconds
   if benzene then
      peer_seconds = select(2, ask_benzene(size, "dfpn-solve-state b\n"))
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
all_openings(7, 27)
if benzene then
   print(("Benzene's start-up, not counted: %.2f s"):format(start_up))
end
