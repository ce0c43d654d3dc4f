local games = require("zaidimas").games
local support = require "spec.games.support"

local after, words = support.after, support.words

describe("a position", function()
   it("is immutable, and remembers how it came about", function()
      local start = games.hex { size = 5 }
      local position = start:after "c3"
      assert.same({ {}, { "c3" } }, { start:history(), position:history() })
      assert.same({ "white", "black" }, { start:turn(), position:turn() })
      assert.same({ "white", "white" }, { position:at "c3", position:at(3, 3) })
      assert.is_nil(start:at "c3")
      assert.same({ "hex", 5, 5 }, { position.game, position.rows, position.columns })
      assert.error_matches(function()
         position.rows = 6
      end, "immutable")
   end)

   it("keeps its own copy of lists", function()
      local heaps = { 1, 2 }
      local position = games.nim { heaps = heaps }
      heaps[1], position.heaps[2] = 9, 9
      assert.same({ 1, 2 }, position.heaps)
   end)

   it("can be given as a list of moves", function()
      assert.equal(tostring(after(games.mnk(), "b2 a1")), tostring(games.mnk { moves = { "B2", " a1" } }))
      assert.error_matches(function()
         games.mnk { moves = { "b2", "b2" } }
      end, "move 2 is illegal: b2 is taken")
   end)

   it("reads moves as people type them", function()
      assert.equal("c3", games.hex():parse_move "\u{FEFF} C 03\r\n")
      assert.equal("2:4", games.nim():parse_move " 2 : 04 ")
      assert.equal("2:4", games.nim():parse_move "2 4")
      assert.equal("3", games.subtraction():parse_move(3))
      assert.equal("7", games.tree_nim():parse_move "7\r")
   end)

   it("says why a move is illegal, and what one looks like", function()
      for _, case in ipairs {
         { games.mnk(), "d1", "d1 is off the board, which runs from a1 to c3; a move is a column letter" },
         { games.hex(), "3c", '"3c" is not a move; a move is a column letter and a row number, such as f6' },
         { games.chomp(), "a1", "a1 is the poison" },
         { games.chomp():after "b2", "c3", "c3 has been eaten" },
         { games.bridgit(), "b1", "b1 is a dot" },
         { games.nim(), "4:1", "there are only 3 heaps; a move is a heap's number" },
         { games.nim(), "1:0", "at least one coin" },
         { games.nim(), "1:99999999999999999999", "heap 1 has only 3 coins" },
         {
            games.subtraction { takes = { 5, 2 } },
            "3",
            "you cannot take 3; a move is the number of coins to take: 2 or 5",
         },
         { games.subtraction { coins = 2 }, "3", "the heap has only 2 coins" },
         { games.tree_nim(), "1", "vertex 1 is black already" },
         { games.tree_nim(), "9", "the tree has only 8 vertices" },
      } do
         local move, why, code = case[1]:parse_move(case[2])
         assert.same({ nil, "invalid" }, { move, code })
         assert.matches(case[3], why, 1, true)
      end
      assert.same({ nil, "the game is over: black has won", "over" }, { games.chomp({ size = 1 }):parse_move "a1" })
   end)

   it("raises for misuse, at the caller's line", function()
      for message, misuse in pairs {
         ["size must be an integer from 1 to 26"] = { games.hex, { size = 27 } },
         ["size must be an integer from 1 to 13"] = { games.bridgit, { size = 14 } },
         ['did you mean "columns"'] = { games.mnk, { colums = 3 } },
         ["either size, or rows and columns"] = { games.chomp, { size = 3, rows = 2 } },
         ["either max_take or takes"] = { games.subtraction, { max_take = 3, takes = { 1 } } },
         ["item 2 is %-1"] = { games.nim, { heaps = { 1, -1 } } },
         ["names vertex 5, but the last is 3"] = { games.tree_nim, { parents = { 1, 5 } } },
         ["go round in a circle"] = { games.tree_nim, { parents = { 3, 2 } } },
         ["illegal move: nil is not a move"] = { games.hex().after, games.hex() },
         ["row must be an integer from 1 to 3"] = { games.mnk().at, games.mnk(), 4, 1 },
         ["a nim position has no cells"] = { games.nim().at, games.nim(), "a1" },
         ["hex is not one"] = { games.hex().grundy, games.hex() },
         ["misère nim is not one"] = { games.nim().grundy, games.nim { misere = true } },
         ['item 1 is "luck"'] = { games.mnk().solve, games.mnk(), { without = { "luck" } } },
      } do
         local _, problem = pcall(function()
            misuse[1](table.unpack(misuse, 2))
         end)
         assert.matches("rules_spec.lua:%d+: .*" .. message, problem)
      end
   end)

   it("refuses to list too many moves", function()
      assert.equal("limit", select(3, games.nim({ heaps = { math.maxinteger, math.maxinteger } }):moves()))
      assert.equal("limit", select(3, games.subtraction({ coins = 1 << 40, max_take = 1 << 30 }):analyse()))
   end)
end)

describe("the winner", function()
   it("of mnk has k or more in any direction", function()
      assert.equal("white", after(games.mnk(), "c1 a1 b2 a2 a3"):winner())
      assert.equal("black", after(games.mnk(), "a1 b1 a2 b2 c3 b3"):winner())
      assert.equal("draw", after(games.mnk(), "b2 a1 c1 a3 a2 c2 b1 b3 c3"):winner())
      assert.equal("white", after(games.mnk { rows = 2, columns = 7, k = 3 }, "a1 a2 b1 c2 d1 e2 e1 g2 c1"):winner())
      assert.is_nil(after(games.mnk(), "c1 b2 a2 c3 b1"):winner())
   end)

   it("of Hex joins their own two edges", function()
      assert.equal("white", after(games.hex { size = 2 }, "b1 a1 a2"):winner())
      assert.is_nil(after(games.hex { size = 2 }, "a1 b1 b2"):winner())
      assert.equal("black", after(games.hex { size = 2 }, "a1 b1 b2 a2"):winner())
      assert.equal(26 * 26, #games.hex({ size = 26 }):moves())
   end)

   it("of Bridg-it joins their shores", function()
      assert.equal(13 * 13 + 12 * 12, #games.bridgit({ size = 13 }):moves())
      assert.equal("white", after(games.bridgit { size = 2 }, "a1 a3 b2 c1 c3"):winner())
      assert.equal("black", after(games.bridgit { size = 2 }, "c3 a1 a3 c1"):winner())
   end)

   it("of a heap game makes the last move, or in misère play does not", function()
      assert.equal("white", games.nim({ heaps = { 0, 2 } }):after("2:2"):winner())
      assert.equal("black", games.nim({ heaps = { 2 }, misere = true }):after("1:2"):winner())
      assert.equal("white", games.subtraction({ coins = 3, takes = { 2 } }):after("2"):winner())
      assert.equal("black", games.subtraction({ coins = 3, misere = true }):after("3"):winner())
   end)

   it("of tree nim blackens the last vertex", function()
      local position = games.tree_nim({ parents = { 1, 2, 2 } }):after "4"
      assert.same({ { "3" }, "black", "white" }, { position:moves(), position:at(2), position:at "3" })
      assert.equal("black", position:after("3"):winner())
   end)

   it("of Chomp leaves only the poison", function()
      local position = after(games.chomp(), "b2 c1")
      assert.same(words "b1 a2 a3", position:moves())
      assert.same({ "poison", "chocolate" }, { position:at "a1", position:at "b1", position:at "c1" })
      assert.equal("black", after(position, "a2 b1"):winner())
   end)
end)

describe("a board", function()
   it("shows the stones and the marks", function()
      assert.equal(
         "     a b\n      x x\n   1 o X . o\n    2 o * O o\n         x x",
         after(games.hex { size = 2 }, "a1 b2"):show { marks = { "a2" } }
      )
      assert.equal(
         "     a b c\n     x   x\n 1 o | o---o\n 2   x---x\n 3 o . o . o\n     x   x",
         tostring(after(games.bridgit { size = 2 }, "a1 c1 b2"))
      )
      assert.equal(
         "[1] --- 2 -+- 3\n           `- 4*",
         games.tree_nim({ parents = { 1, 2, 2 } }):show { marks = { 4 } }
      )
      assert.equal(
         "heap 1:  6  ooooo o\nheap 2: 99  * 2:93",
         games.nim({ heaps = { 6, 99 } }):show { marks = { "2:93" } }
      )
   end)
end)
