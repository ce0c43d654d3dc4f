-- Published values of the games that are searched.
local games = require("zaidimas").games
local support = require "spec.games.support"

local words = support.words

describe("mnk", function()
   it("has the known values", function()
      for _, case in ipairs {
         { 3, 3, 3, "draw" },
         { 1, 9, 3, "draw" },
         { 2, 7, 3, "draw" },
         { 3, 4, 3, "win" },
         { 2, 20, 3, "draw" },
         { 4, 4, 4, "draw" },
         { 5, 5, 4, "draw" },
         { 4, 7, 4, "draw" },
         { 5, 6, 4, "win" },
         { 6, 6, 5, "draw" },
      } do
         assert.equal(case[4], games.mnk({ rows = case[1], columns = case[2], k = case[3] }):solve().value)
      end
   end)

   it("is won on 3x4 by every opening but a2 and d2", function()
      assert.same(words "a1 b1 c1 d1 b2 c2 a3 b3 c3 d3", games.mnk({ rows = 3, columns = 4, k = 3 }):winning_moves())
   end)

   it("is won on 5x6 in six moves from c3 #slow", function()
      local solution = games.mnk({ rows = 5, columns = 6, k = 4, moves = { "c3" } }):solve { quickest = true }
      assert.same({ "loss", 10 }, { solution.value, solution.plies })
   end)
end)

describe("Hex", function()
   it("has the known winning openings", function()
      for size, openings in ipairs {
         "a1",
         "b1 a2",
         "c1 a2 b2 c2 a3",
         "d1 c2 b3 a4",
         "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5",
         "f1 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 a6",
      } do
         assert.same(words(openings), games.hex({ size = size }):winning_moves())
      end
   end)
end)

describe("Chomp", function()
   it("has the known winning bites", function()
      for _, case in ipairs {
         { 2, 26, "z2" },
         { 9, 9, "b2" },
         { 3, 4, "c2" },
         { 3, 5, "d3" },
         { 3, 7, "e3" },
         { 8, 10, "i4 f5" },
         { 9, 10, "h7 e9" },
         { 10, 12, "e2" },
      } do
         local position = games.chomp { rows = case[1], columns = case[2] }
         assert.same(words(case[3]), position:winning_moves { without = { "theory" } })
      end
   end)

   it("solves a large square, and what follows", function()
      local position = games.chomp { size = 26 }
      assert.same({ "b2" }, position:winning_moves())
      assert.same({ "a20" }, support.after(position, "b2 t1"):winning_moves())
   end)
end)

describe("a finished game", function()
   it("has a value and no move", function()
      local position = games.hex { size = 1, moves = { "a1" } }
      assert.same({ value = "loss", nodes = 0, proved = true }, position:solve())
      assert.same({ {}, {} }, { position:analyse(), (position:winning_moves()) })
      assert.equal("over", select(3, position:best_move()))
   end)
end)

describe("a position that is too big", function()
   it("ends at its budget", function()
      for _, position in ipairs { games.hex { size = 9 }, games.hex { size = 26 }, games.mnk { size = 15 } } do
         local solution, message, code = position:solve { seconds = 0.02 }
         assert.same({ nil, "the time limit of 0.02 s ran out", "budget" }, { solution, message:match ": (.*)", code })
         assert.matches("the memory limit of 0.1 MB", select(2, position:analyse { memory_mb = 0.1 }))
      end
      assert.equal("budget", select(3, games.chomp({ rows = 25, columns = 26 }):solve()))
   end)

   it("reports its progress, and stops when told to", function()
      local reports = {}
      local _, message = games.hex({ size = 11 }):solve {
         progress = function(progress)
            reports[#reports + 1] = progress
            return #reports < 2
         end,
      }
      assert.equal("no answer: the progress function stopped the search", message)
      assert.is_true(reports[2].nodes > reports[1].nodes)
   end)
end)
