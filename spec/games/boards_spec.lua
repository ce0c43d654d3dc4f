-- Boards in and out: stones that are set up, SGF, and pictures.
local cases = require "spec.support.cases"
local games = require("zaidimas").games
local random = require "zaidimas.base.random"
local support = require "spec.games.support"

local words = support.words

local function stones(white, black)
   return { white = words(white), black = words(black or "") }
end

-- Any numbers of stones and either side to move; nil if that is impossible.
local function seeded_set_up(draw, empty_cells)
   local game = ({ "hex", "mnk", "bridgit" })[draw(3)]
   local options = game == "bridgit" and { size = 3 } or { rows = 2 + draw(2), columns = 2 + draw(3) }
   options.k = game == "mnk" and 2 + draw(2) or nil
   local cells, bias = games[game](options):moves(), draw(3)
   options.stones, options.first = stones "", draw(2) == 1 and "white" or "black"
   while #cells > empty_cells do
      table.insert(options.stones[draw(4) <= bias and "white" or "black"], table.remove(cells, draw(#cells)))
   end
   local is_possible, position = pcall(games[game], options)
   assert(is_possible or position:find "the stones are impossible", position)
   return is_possible and position or nil
end

describe("stones", function()
   it("set up a position that is no part of its history", function()
      local position = games.hex { size = 5, stones = stones("C3", "d1 b4"), first = "black", moves = { "a1" } }
      assert.same({ "white", "black", { "a1" } }, { position:at "c3", position:at "a1", position:history() })
      assert.same(stones("c3", "b4 d1"), position.options.stones)
      assert.equal(position, games.hex(position.options))
      assert.equal(games.hex(), games.hex { stones = {} })
   end)

   it("may finish the game", function()
      local won = games.mnk { stones = stones "a1 b1 c1 a2" }
      assert.same({ "white", "black", "loss" }, { won:winner(), won:turn(), won:solve().value })
      assert.equal("draw", games.mnk({ size = 2, k = 3, stones = stones("a1 b2", "a2 b1") }):winner())
   end)

   it("are refused with the reason", function()
      for reason, options in pairs {
         ["a black stone cannot be set up: b2 is taken"] = { stones = stones("b2", "b2") },
         ["d4 is off the board"] = { stones = stones "d4" },
         ['"middle" is not a cell'] = { stones = stones "middle" },
         ["both sides have won"] = { stones = stones("a1 b1 c1", "a2 b2 c2") },
         ["white has won, so it cannot be white's move"] = { stones = stones "a1 b1 c1", first = "white" },
         ["stones must be a table such as"] = { stones = { "a1" } },
         ['did you mean "white"'] = { stones = { White = { "a1" } } },
      } do
         assert.error_matches(function()
            games.mnk(options)
         end, reason, 1, true)
      end
      assert.error_matches(function()
         games.bridgit { stones = stones "b1" }
      end, "b1 is a dot")
   end)

   it("are solved as plain minimax solves them, however uneven", function()
      support.for_positions(1, cases.count(25), function(draw)
         return seeded_set_up(draw, 6)
      end, function(position, name)
         assert.same(support.minimax(position), position:analyse { quickest = true }, name)
      end)
   end)
end)

describe("SGF", function()
   it("is read as Hex programs write it", function()
      local position = games.parse [=[
         Saved on Monday (morning)
         ( ;AP[an editor:1.0] FF[4] GM[11] SZ[5] C[a comment with (;B[a1\]) and a backslash: \\]
           AB[c3]
             [E5] AddWhite[b4]PL[W]
           ;W[d1]C[ačiū]BL[12.5]
           (;B[a1](;W[a2];B[resign])(;W[e1]))
           (;B[b2]))
      ]=]
      local expected = { size = 5, stones = stones("c3 e5", "b4"), first = "black", moves = words "d1 a1 a2" }
      assert.equal(games.hex(expected), position)
      assert.equal("white", position.sgf_black)
      assert.equal(games.hex { rows = 3, columns = 4 }, games.parse "(;GM[11]SZ[4:3])")
   end)

   it("has a White that joins top and bottom at Little Golem", function()
      local position = games.parse "(;FF[4]EV[hex.ld.DEFAULT]SZ[13];W[ac];B[dj])"
      assert.equal(games.hex { size = 13, moves = words "a3 d10" }, position)
      assert.equal("black", position.sgf_black)
      local friendly = "(;FF[4]EV[null]SZ[13]SO[https://www.littlegolem.net];W[ac];B[dj])"
      assert.equal(position, games.parse(friendly, { game = "hex" }))
   end)

   it("has the swap rule as HexGui and Little Golem write it", function()
      local swapped = games.hex { size = 5, swap = true, moves = words "c1 swap c1" }
      assert.equal(swapped, games.parse "(;GM[11]SZ[5];B[c1];W[swap-pieces];B[c1])")
      assert.equal(swapped, games.parse "(;EV[hex.ch.1]SZ[5];W[ca];B[swap];W[ca])")
      assert.equal(swapped, games.parse(swapped:show { format = "sgf" }))
      assert.equal("swap", games.parse("(;EV[hex.ch.1]SZ[5];W[ca])"):parse_move "swap")
      assert.equal(games.hex { moves = words "c1 d4" }, games.parse "(;GM[11];B[c1];W[swap-sides];W[d4])")
   end)

   it("keeps the rule that a longer line does not win", function()
      assert.equal(games.mnk { size = 15, exact = true }, games.parse "(;GM[4]RU[Standard])")
      assert.is_true(games.parse("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n1,Standard_2").exact)
      local position = games.mnk { size = 6, k = 4, exact = true, moves = words "a1 b2" }
      assert.equal(position, games.parse(position:show { format = "sgf" }))
   end)

   it("has a neighbour in Gomocup's format", function()
      local saved =
         "\u{FEFF}Piskvorky 20x15, 11:11, 0\r\n20,1,0\r\n3,15,120\r\n\r\nA.zip\r\nB.zip\r\n-1\r\n0,Fastgame\r\n"
      assert.equal(games.mnk { columns = 20, rows = 15, moves = words "t1 c15" }, games.parse(saved))
   end)

   it("shows the node that IP marks, in whichever variation", function()
      for line, moves in pairs {
         [";B[a1];W[a2]IP[];B[a3]"] = "a1 a2",
         [";B[a1](;W[a2];B[a3])(;W[b2](;B[c1])(;IP[]B[c2];W[c3]))"] = "a1 b2 c2",
         ["IP[];B[a1]"] = "",
      } do
         assert.equal(games.hex { moves = words(moves) }, games.parse("(;GM[11]" .. line .. ")"), line)
      end
   end)

   it("finds the end of a comment in the encoding that CA names", function()
      for root in ("CA[Shift_JIS]C[\x83\\] CA[Big5]C[\xB3\\] CA[GBK]PB[\xB0]x] C[caf\xE9]"):gmatch "%S+" do
         assert.same({ "a1", "c2" }, games.parse("(;GM[11]" .. root .. ";B[a1];W[c2]C[end])"):history(), root)
      end
   end)

   it("takes tt for a pass where there is no such cell", function()
      assert.equal(games.mnk { size = 15, stones = stones "h8" }, games.parse "(;GM[4];B[hh];W[tt])")
      assert.equal("black", games.parse("(;GM[4]SZ[20];B[hh];W[tt])"):at "t20")
   end)

   it("is read as gomoku programs write it", function()
      local expected = { size = 15, k = 5, stones = stones "a1 a2 b1 b2", moves = words "h8 i7" }
      assert.equal(games.mnk(expected), games.parse "(;GM[4]RU[Freestyle]AB[aa:bb];B[hh];W[ig])")
      assert.equal(games.mnk(expected), games.parse("(;AB[aa:bb];B[hh];W[ig])", { game = "mnk" }))
   end)

   it("counts what does not alternate as set up", function()
      for line, expected in pairs {
         [";B[a1];B[a2];W[a3]"] = { stones = stones "a1", moves = words "a2 a3" },
         [";B[a1];W[];B[a2]"] = { stones = stones "a1", moves = words "a2" },
         [";B[a1];W[b1];AE[a1]AW[c1]"] = { stones = stones("", "b1 c1") },
         [";B[a1];PL[B]"] = { stones = stones "a1" },
         ["AB[]AW[];W[a1]"] = { first = "black", moves = words "a1" },
      } do
         assert.equal(games.hex(expected), games.parse("(;GM[11]" .. line .. ")"), line)
      end
   end)

   it("is refused with the cause", function()
      for source, cause in pairs {
         [""] = "it is not SGF",
         ["(;GM[11];B[a1]"] = "cut short",
         ["(;GM[11]\nC[oh)"] = 'line 2: the value of "C" has no closing ]',
         ["(;GM[11];B a1)"] = '"B" is not a property',
         ["(;GM[11];B[a1]W[a2])"] = "two moves",
         ["(;GM[11];B[a1]);W[a2])"] = "a ) too many",
         ["(;GM[11])(;GM[11])"] = "more than one game",
         ["(;GM[1]SZ[19])"] = "its game is Go",
         ["(;SZ[9])"] = "does not say its game",
         ["(;GM[11]SZ[27])"] = 'its size is "27"',
         ["(;GM[4]RU[Renju])"] = 'its rules are "Renju"',
         ["(;GM[4]RU[Soosõrv-8])"] = 'its rules are "Soosõrv-8"',
         ["(;GM[4]RU[Free Renju])"] = 'its rules are "Free Renju"',
         ["(;EV[havannah.in.4]SO[http://www.littlegolem.com])"] = "its game is havannah",
         ["(;GM[11]C[\x83\\];B[a1]C[])"] = "an encoding that no CA names",
         ["(;GM[11]CA[ISO-2022-JP]C[\27$B%]\27(B])"] = 'its encoding, "ISO-2022-JP"',
         ["(;GM[11];B[a2];W[b2];B[swap-pieces])"] = '"swap-pieces" is played only as the second move',
         ["Piskvorky 15x15, 0:0, 0\n0,7,0"] = 'line 2: "0,7,0" is off the board',
         ["Piskvorky 15x15, 0:0, 0\n8,8,0\n9;9\n7,7,0"] = 'line 4: "7,7,0" follows a line that is no move',
         ["Piskvorky 15x15, 0:0, 0\n8,8,0\nA\nB\n-1\n2,Renju_1"] = 'its rules are "renju"',
         ["(;GM[11];B[a2];W[a2])"] = "a2, which is taken",
         ["(;GM[11]SZ[3];B[d1])"] = "d1 is off the board",
         ["(;GM[11]AB[a1]AW[a1])"] = "a1 is in both AB and AW",
         ["(;GM[11]PL[red])"] = 'PL is "red"',
         ["(;GM[11]SZ[2];B[a1];W[b1];B[a2];W[b2])"] = "the game is over",
      } do
         local position, message, code = games.parse(source)
         assert.same({ nil, "invalid" }, { position, code })
         assert.matches(cause, message, 1, true)
      end
   end)

   it("reads what it writes, and answers whatever is done to that", function()
      local draw = random.new(2)
      support.for_positions(2, cases.count(60), function()
         local start = seeded_set_up(draw, 4 + draw(20))
         return start and start.game ~= "bridgit" and not start:winner() and support.wander(start, draw(9), draw)
      end, function(position)
         local written = position:show { format = "sgf" }
         assert.equal(position, games.parse(written))
         local at, junk = draw(#written), ("()[];:\\AB09az\0"):rep(2):sub(draw(14)):sub(1, draw(3) - 1)
         local read, _, code = games.parse(written:sub(1, at - 1) .. junk .. written:sub(at + draw(2) - 1))
         assert(read or code == "invalid")
      end)
   end)
end)

describe("a picture", function()
   local function count(picture, part)
      return select(2, picture:gsub(part, ""))
   end

   it("has a shape for everything in the game, and a star for each mark", function()
      for position, shapes in pairs {
         [games.hex { rows = 3, columns = 4, moves = words "a1 b2" }] = {
            ["<polygon points"] = 12 + 4,
            ["<circle cx"] = 2,
         },
         [games.mnk { moves = words "a1 a2" }] = { ["<rect x"] = 9, ["<path"] = 2, ["<circle cx"] = 1 },
         [games.bridgit { moves = words "c3 a1" }] = { ['r="8"'] = 24, ["<path"] = 2 },
         [games.chomp { moves = words "c3" }] = { ["#8a5632"] = 9 },
         [games.tree_nim()] = { ["<circle cx"] = 8, ["<path"] = 7 },
         [games.nim { heaps = { 3, 1 << 40 } }] = { ["<circle cx"] = 3 + 1 },
         [games.subtraction()] = { ["<circle cx"] = 21 },
      } do
         local marks = position:winning_moves()
         local picture = position:show { format = "svg", marks = marks }
         assert.is_true(#marks > 0, position.game)
         assert.equal(#marks, count(picture, 'class="mark"'), position.game)
         for shape, number in pairs(shapes) do
            assert.equal(number, count(picture, shape), position.game .. shape)
         end
         for _, move in ipairs(position:moves() or {}) do
            local place = position.coins and "1:" .. move or move
            assert.equal(1, count(picture, ('data%%-place="%s"'):format(place)), position.game .. move)
         end
      end
   end)

   it("of a defined game is its text, which stays text", function()
      local position = games.define { moves = error, after = error } "<script>&\n\27\xff"
      assert.matches(">&lt;script&gt;&amp;</text>\n[^\n]*>\\27\\255</text>", position:show { format = "svg" })
   end)

   it("in text shows whose edges are whose", function()
      assert.equal("     a b\n      x x\n   1 o . . o\n        x x", tostring(games.hex { rows = 1, columns = 2 }))
      assert.equal(
         "     a\n     x\n 1 o---o\n     x",
         tostring(games.bridgit({ size = 1, first = "black" }):after "a1")
      )
   end)
end)
