local games = require("zaidimas").games
local support = require "spec.games.support"

local list = support.list

local function assert_search_agrees(position)
   assert.same(position:winning_moves { plain = true }, position:winning_moves(), tostring(position))
end

describe("the theory of Nim", function()
   it("gives the article's answers", function()
      local position = games.nim { heaps = { 3, 5, 7, 11 } }
      assert.same({ 10, { "4:10" } }, { position:grundy(), (position:winning_moves()) })
      assert.equal(3, #games.nim({ heaps = { 3, 5, 7 } }):winning_moves())
      assert.equal(28, games.nim({ heaps = { 11, 23 } }):grundy())
   end)

   it("works on heaps of 64 bits", function()
      local position = games.nim { heaps = { math.maxinteger, 1 << 62 } }
      assert.same({ "1:" .. (1 << 62) - 1 }, position:winning_moves())
      assert.equal("loss", position:after(position:solve().move):solve().value)
      assert.equal("limit", select(3, position:solve { plain = true }))
   end)

   it("agrees with the search on all three heaps of up to 4", function()
      for case = 0, 2 * 5 * 5 * 5 - 1 do
         assert_search_agrees(games.nim { heaps = { case % 5, case // 5 % 5, case // 25 % 5 }, misere = case >= 125 })
      end
   end)
end)

describe("the theory of subtraction", function()
   it("loses on the multiples of k + 1, or on one more", function()
      for coins = 1, 20 do
         assert.equal(coins % 4 == 0, games.subtraction({ coins = coins }):solve().value == "loss")
         assert.equal(coins % 4 == 1, games.subtraction({ coins = coins, misere = true }):solve().value == "loss")
      end
      local most = math.maxinteger
      assert.same({ tostring(most) }, games.subtraction({ coins = most, max_take = most }):winning_moves())
   end)

   it("agrees with the search, far past the period, for all takes up to 6", function()
      for set = 1, 63 do
         local takes = {}
         for take = 1, 6 do
            takes[#takes + 1] = set >> take - 1 & 1 == 1 and take or nil
         end
         for coins = 150 + set, 154 + set do
            assert_search_agrees(games.subtraction { coins = coins, takes = takes, misere = coins % 2 == 0 })
         end
      end
   end)

   it("finds a period that starts late, and uses it on any heap", function()
      for coins = 400, 402 do
         local small = games.subtraction { coins = coins, takes = { 2, 4, 7 } }
         local huge = games.subtraction { coins = coins + 3 * 10 ^ 15 // 1, takes = { 2, 4, 7 } }
         assert.equal(small:grundy { plain = true }, huge:grundy())
      end
   end)

   it("agrees with the definition where the takes and the period are long", function()
      for _, takes in ipairs { { 255 }, { 1, 256 }, { 2, 257, 300 }, { 3, 101, 503 }, { 7, 512, 513 } } do
         local values = {}
         for coins = 0, 30000 do
            local is_reached = {}
            for _, take in ipairs(takes) do
               is_reached[values[coins - take] or -1] = true
            end
            values[coins] = 0
            while is_reached[values[coins]] do
               values[coins] = values[coins] + 1
            end
         end
         for coins = 0, 30000, 1499 do
            assert.equal(values[coins], games.subtraction({ takes = takes, coins = coins }):grundy(), coins)
         end
      end
   end)

   it("keeps to the budget", function()
      local position = games.subtraction { coins = 1 << 60, takes = { 3, 99991 } }
      assert.equal("budget", select(3, position:solve { seconds = 1e-6 }))
   end)
end)

describe("the theory of tree nim", function()
   it("gives the known values", function()
      for _, case in ipairs {
         { { 1, 2, 3 }, 3, { "4" } },
         { { 1, 2, 2 }, 2, { "2" } },
         { { 1, 2, 2, 2 }, 2, { "3", "4", "5" } },
         { { 1, 1, 2, 3 }, 0, {} },
      } do
         local position = games.tree_nim { parents = case[1] }
         assert.same({ case[2], case[3] }, { position:grundy(), (position:winning_moves()) })
      end
   end)

   it("agrees with the search on all trees of 6 vertices", function()
      for case = 0, 119 do
         assert_search_agrees(
            games.tree_nim { parents = { 1, case % 2 + 1, case // 2 % 3 + 1, case // 6 % 4 + 1, case // 24 + 1 } }
         )
      end
   end)

   it("takes thousands of vertices, and with one trunk White wins", function()
      assert.equal(5000, games.tree_nim({ parents = list(5000, math.floor) }):grundy())
      local draw = require("zaidimas.base.random").new(1)
      local position = games.tree_nim {
         parents = list(5000, function(i)
            return math.max(math.min(i, 2), i + 1 - draw(9))
         end),
      }
      assert.equal(0, position:after(position:solve().move):grundy())
   end)
end)

describe("the theory of Bridg-it", function()
   it("lets every opening win", function()
      for _, size in ipairs { 1, 2, 3, 7, 13 } do
         assert.equal(size * size + (size - 1) * (size - 1), #games.bridgit({ size = size }):winning_moves())
      end
   end)

   it("agrees with the search in the middle of a game", function()
      support.for_positions(7, 60, function(draw)
         return support.wander(games.bridgit { size = 2 + draw(3) }, 6 + draw(5), draw)
      end, assert_search_agrees)
   end)

   it("beats itself as White on a large board", function()
      local position = games.bridgit { size = 6 }
      while not position:winner() do
         position = position:after(position:solve().move)
      end
      assert.equal("white", position:winner())
   end)
end)
