local games = require("zaidimas").games
local random = require "zaidimas.base.random"
local support = require "spec.games.support"

local check, players = games.check, games.players

local function first_move(position)
   return position:moves()[1]
end

-- A strategy must win with whichever side can.
local function assert_wins(start, player)
   local side = start:solve().value == "win" and "white" or "black"
   assert.same({ true }, { check(start, player, { side = side }) }, tostring(start))
end

describe("the good strategies", function()
   it("win the subtraction game", function()
      for coins = 1, 30 do
         assert_wins(games.subtraction { coins = coins, max_take = coins % 5 + 1 }, players.multiples)
         assert_wins(games.subtraction { coins = coins, misere = true }, players.multiples)
      end
   end)

   it("win Nim", function()
      for _, heaps in ipairs { { 3, 5, 7, 11 }, { 1, 2, 3 }, { 1, 1, 1 }, { 1, 1, 4 }, { 2, 2 } } do
         assert_wins(games.nim { heaps = heaps }, players.nim_sum)
         assert_wins(games.nim { heaps = heaps, misere = true }, players.misere_nim)
      end
   end)

   it("win Chomp on two rows and on squares", function()
      for n = 2, 7 do
         assert_wins(games.chomp { rows = 2, columns = n }, players.chomp_two_rows)
         assert_wins(games.chomp { rows = n, columns = 2 }, players.chomp_two_rows)
         assert_wins(games.chomp { size = n }, players.chomp_square)
      end
   end)

   it("win tree nim", function()
      local draw = random.new(3)
      for vertices = 1, 12 do
         assert_wins(games.tree_nim { parents = support.list(vertices, draw) }, players.tree_nim)
      end
   end)

   it("win Bridg-it", function()
      for size = 1, 3 do
         assert_wins(games.bridgit { size = size }, players.bridgit_pairing)
      end
   end)

   it("never lose noughts and crosses, and cannot force a win", function()
      assert.is_true(check(games.mnk(), players.perfect, { side = "white", goal = "draw" }))
      assert.is_true(check(games.mnk(), players.perfect, { side = "black", goal = "draw" }))
      assert.equal("the game is drawn", select(3, check(games.mnk(), players.perfect)))
   end)

   it("explain themselves", function()
      local move, reason = players.nim_sum(games.nim { heaps = { 3, 5, 7, 11 } })
      assert.equal("4:10", move)
      assert.matches(" 3    11\n 5   101\n 7   111\n11  1011\n--------\n10  1010\nThe nim-sum is 10.", reason, 1, true)
   end)
end)

describe("check", function()
   local function shortest_loss(position, player, side)
      if position:winner() then
         return position:winner() == side and math.huge or 0
      end
      local shortest = math.huge
      for _, move in ipairs(position:turn() == side and { (player(position)) } or position:moves()) do
         shortest = math.min(shortest, 1 + shortest_loss(position:after(move), player, side))
      end
      return shortest
   end

   it("refutes the poor strategies with a shortest line", function()
      for _, case in ipairs {
         { games.subtraction { coins = 10 }, players.take_one, "white" },
         { games.nim { heaps = { 1, 3, 5 } }, players.smallest_heap, "white" },
         { games.chomp { moves = { "d3" } }, players.corner_touching, "black" },
      } do
         local start, player, side = table.unpack(case)
         local sound, line, fault = check(start, player, { side = side })
         assert.is_false(sound)
         assert.equal(support.after(start, line):winner() .. " wins", fault)
         assert.equal(shortest_loss(start, player, side), #line)
      end
   end)

   it("merges equal boards only if told that the player has no memory", function()
      local function asked(options)
         local count = 0
         check(games.hex { size = 3 }, function(position)
            count = count + 1
            return players.perfect(position)
         end, options)
         return count
      end
      assert.is_true(asked { memoryless = true } < asked {})
   end)

   it("reports an illegal move or an error as the player's fault", function()
      local _, line, fault = check(games.mnk(), function()
         return "b2"
      end)
      assert.same({ "b2", "a1" }, line)
      assert.matches("the player made an illegal move: b2 is taken", fault)
      assert.matches("the player raised an error", select(3, check(games.mnk(), error)))
   end)

   it("keeps to its budget", function()
      local start = games.bridgit { size = 6 }
      assert.equal("budget", select(3, check(start, players.bridgit_pairing, { seconds = 0.01 })))
      collectgarbage()
      assert.matches("memory limit", select(2, check(start, players.bridgit_pairing, { memory_mb = 0.5 })))
   end)
end)

describe("stealing", function()
   local STARTS = {
      games.mnk(),
      games.mnk { rows = 3, columns = 4, k = 3 },
      games.hex { size = 1 },
      games.hex { size = 4 },
      games.bridgit { size = 3 },
      games.chomp { rows = 1, columns = 2 },
      games.chomp { rows = 3, columns = 5 },
      games.tree_nim(),
      games.tree_nim { parents = { 1 } },
      games.tree_nim { parents = { 4, 4, 1, 2, 2, 3, 7, 7, 4 } },
   }

   local function seeded_claim(seed)
      return function(position)
         local moves = position:moves()
         return moves[random.new(seed * 1000 + #moves)(#moves)]
      end
   end

   it("shows a game in which the claim, as Black, does not win", function()
      local imagined = 0
      for _, start in ipairs(STARTS) do
         for _, claim in ipairs { first_move, players.perfect, table.unpack(support.list(12, seeded_claim)) } do
            local theft, position = games.steal(start, claim), start
            for ply, move in ipairs(theft.line) do
               assert(ply % 2 == 1 or move == claim(position), "the line is not the claim's")
               position = position:after(move)
            end
            assert.matches(position:winner() == "draw" and "drawn" or "^" .. position:winner(), theft.fault)
            assert.not_equal("black", position:winner())
            imagined = imagined + (theft.imagined and 1 or 0)
         end
      end
      assert.is_true(imagined > 0)
   end)

   it("makes a drawing strategy for White out of one for Black", function()
      local thief = games.steal(games.mnk(), players.perfect).thief
      assert.is_true(check(games.mnk(), thief, { goal = "draw" }))
   end)

   it("refutes a claim that cheats", function()
      assert.matches("illegal move", games.steal(games.hex { size = 3 }, tostring).fault)
   end)

   it("refuses where the argument does not hold", function()
      for _, start in ipairs {
         games.nim(),
         games.hex { rows = 2, columns = 3 },
         games.chomp { size = 1 },
         games.tree_nim { parents = { 1, 1 } },
      } do
         assert.error_matches(function()
            games.steal(start, first_move)
         end, "can be stolen only in")
      end
   end)
end)
