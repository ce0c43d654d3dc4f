-- A search in steps of 1/60 s, beside the same `solve` in one piece. The steps should take at most 1.2 times the
-- whole, and none over 25 ms. The times are medians, and the longest step is of all the runs.
-- STEPS=WORD runs only the searches with that word in their names.
local timing = require "spec.bench.timing"
local zaidimas = require "zaidimas"

local games = zaidimas.games

local FRAME_SECONDS, RUNS = 1 / 60, 3
local ROW = "%-30s %7.3f s %7.3f s %6.2f %6d %6.1f ms"

local function mastermind(length, symbols)
   return zaidimas.rules("mastermind", { length = length, symbols = symbols })
end

-- Three counters, of which a move lowers one.
local function counters(size, repetition)
   return games.define {
      repetition = repetition,
      moves = function(state)
         local moves = {}
         for _, unit in ipairs { 1, 100, 10000 } do
            for taken = 1, math.min(state // unit % 100, 3) do
               moves[#moves + 1] = taken * unit
            end
         end
         return moves
      end,
      after = function(state, move)
         return state - move
      end,
   }(size * 10101)
end

-- Each makes a problem anew, since a position keeps its proof, and gives it with its options.
-- stylua: ignore
local SEARCHES = {
   { "Mastermind 4x7, average", function() return mastermind(4, 7), { minimize = "average" } end },
   { "Bulls and Cows, average", function() return zaidimas.rules "bulls", { minimize = "average" } end },
   { "Mastermind 5x6, worst", function() return mastermind(5, 6), {} end },
   { "Mastermind 5x8, Knuth", function() return mastermind(5, 8), { heuristic = "knuth" } end },
   { "Mastermind 4x5, one lie", function() return mastermind(4, 5), { lies = 1 } end },
   { "Mastermind 4x6, checkpoint", function()
      return mastermind(4, 6), { minimize = "average", checkpoint = os.tmpname() }
   end },
   { "Hex 8x8", function() return games.hex { size = 8 }, {} end },
   { "5 in a row on 8x7", function() return games.mnk { rows = 7, columns = 8, k = 5 }, {} end },
   { "5 in a row, by threats", function() return games.mnk { size = 15, moves = { "h8", "h9", "h7", "a1" } }, {} end },
   { "Chomp 14x15", function() return games.chomp { rows = 14, columns = 15 }, {} end },
   { "Heaps, subtraction", function()
      return games.subtraction { coins = 2000000, takes = { 3, 1009, 50021 } }, {}
   end },
   { "A defined game", function() return counters(60), {} end },
   { "A defined game, retrograde", function() return counters(35, "draw"), {} end },
}

local function forget(options)
   if options.checkpoint then
      os.remove(options.checkpoint)
   end
end

local function time_whole(problem, options)
   local seconds = timing.ours(function()
      return problem:solve(options)
   end)
   forget(options)
   return seconds
end

-- Returns the seconds of all the steps, their number, and the seconds of the longest.
local function time_steps(problem, options)
   local steps, longest = 0, 0
   local seconds = timing.ours(function()
      local search <close> = problem:search(options)
      repeat
         local began = os.clock()
         local has_ended = search:step(FRAME_SECONDS)
         search:status()
         steps, longest = steps + 1, math.max(longest, os.clock() - began)
      until has_ended
      return search:result()
   end)
   forget(options)
   return seconds, steps, longest
end

print(("%-30s %9s %9s %6s %6s %9s"):format("", "whole", "in steps", "ratio", "steps", "longest"))
for _, entry in ipairs(SEARCHES) do
   local name, make = table.unpack(entry)
   if name:find(os.getenv "STEPS" or "", 1, true) then
      local whole = timing.median(RUNS, function()
         return time_whole(make())
      end)
      local steps, longest = 0, 0
      local seconds = timing.median(RUNS, function()
         local all, count, most = time_steps(make())
         steps, longest = count, math.max(longest, most)
         return all
      end)
      print(ROW:format(name, whole, seconds, seconds / whole, steps, 1000 * longest))
   end
end
