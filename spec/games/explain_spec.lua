local cases = require "spec.support.cases"
local languages = require "zaidimas.languages"
local pairings = require "zaidimas.games.explain.pairings"
local position = require "zaidimas.games.position"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local games = require("zaidimas").games

local OTHER = { white = "black", black = "white" }

local function play_on(start, plies, draw)
   for _ = 1, plies do
      local moves = start:moves()
      local after = start:after(moves[draw(#moves)])
      start = after:winner() and start or after
   end
   return start
end

describe("position:explain", function()
   local function says(start, move, ...)
      local reason, proved = start:explain(move, { seconds = 60 })
      assert.is_true(proved)
      for _, part in ipairs { ... } do
         assert.matches(part, reason, 1, true)
      end
   end

   it("gives the nim-sum in binary, of heaps and of Grundy values", function()
      local nim = games.nim { heaps = { 3, 5, 7 } }
      says(nim, "1:1", "1:1 wins", "2 =  0 1 0\n       5 =  1 0 1\n       7 =  1 1 1\n   nim-sum  0 0 0")
      says(nim, "1:2", "1:2 loses", "nim-sum  0 1 1", "Black plays 3:3", "White would have won with")
      says(games.nim { heaps = { 1, 1, 4 }, misere = true }, nil, "plays 3:3", "their number, 3, is odd")
      says(games.nim { heaps = { 6, 9, 12 }, takes = { 1, 3, 4 } }, "1:1", "5 → 3 =  1 1", "9 → 0 =  0 0")
      says(games.sum { games.nim { heaps = { 2 } }, games.subtraction { coins = 6 } }, nil, "#2 → 2 =  1 0")
      says(games.nim { heaps = { 1 << 62, 1 << 62 } }, nil, "every move loses", "The nim-sum is 0")
   end)

   it("gives the remainder, the mirror and the pairing", function()
      says(games.subtraction { coins = 21 }, 1, "20, is a multiple of 4")
      says(games.subtraction { coins = 21, misere = true }, nil, "one more than a multiple of 4")
      says(games.chomp { size = 5 }, "b2", "Two arms of one length")
      says(games.chomp { rows = 2, columns = 6 }, nil, "plays f2", "Two rows")
      says(games.hex { size = 3 }, "b2", "b1–c1, a3–b3")
      says(games.bridgit { size = 2 }, "a3", "pairs: c3–b2, a1–c1")
      says(games.mnk { size = 5, k = 5, moves = { "c3", "a1" } }, nil, "draw", "Every line that Black could fill")
   end)

   it("follows the threats, and else gives every answer and the shortest refutation", function()
      local reply = games.mnk { size = 3, moves = { "b2" } }
      says(reply, "b1", "b1 loses for Black", "so Black must play there", "at both", "would have held the draw")
      local shape = games.chomp { rows = 3, columns = 4, moves = { "c2" } }
      says(shape, nil, "b2 → d1", "lasts the longest")
      local _, commas = shape:explain():match("[^:]*$"):gsub(",", "")
      assert.equal(shape:solve({ quickest = true }).plies, commas + 1)
   end)

   it("says when it has no proof", function()
      local reason, proved = games.hex({ size = 11 }):explain("f6", { seconds = 0.01 })
      assert.same({ false, true }, { proved, reason:find "not proved" ~= nil and not reason:find "f6" })
   end)

   it("takes a game in which a side moves twice, and refuses an illegal move", function()
      local twice = games.define {
         moves = function(left)
            return { left > 0 and false }
         end,
         after = function(left)
            return left - 1
         end,
         turn = function(left)
            return left > 1 and "white" or "black"
         end,
         winner = function(left)
            return left == 0 and "white" or nil
         end,
      }
      says(twice(3), false, "false wins for White", "White plays false")
      assert.error_matches(function()
         games.hex({ size = 3 }):explain "z9"
      end, "illegal move")
   end)

   it("agrees with the solver on any move of any game, in every language", function()
      local draw = random.new(1)
      local starts = { games.nim { misere = true }, games.tree_nim(), games.chomp(), games.mnk(), games.bridgit() }
      table.insert(starts, games.hex { size = 3, swap = true })
      table.insert(starts, games.octal { code = "0.77", heaps = { 4, 7 } })
      for round = 1, cases.count(70) do
         local start = play_on(starts[round % #starts + 1], draw(5) - 1, draw)
         local rows = start:analyse()
         local row, code = rows[draw(#rows)], languages.CODES[draw(#languages.CODES)]
         local language, name = languages.get(code), ({ win = "wins", draw = "draws", loss = "loses" })[row.value]
         local values = { move = row.move, side = language.two_player.sides[start:turn()] }
         local reason = start:explain(row.move, { language = code, seconds = 60 })
         assert.equal(languages.fill(language, language.why[name], values), reason:match "[^\n]*")
      end
   end)
end)

describe("a pairing", function()
   -- The winner once a side has one cell of each pair, as the bits choose, and the opponent all the rest.
   local function winner_with(start, side, found, bits)
      local options, own = start.options, {}
      for i, pair in ipairs(found) do
         assert(own[pair[1]] == nil and own[pair[2]] == nil and not start:at(pair[1]) and not start:at(pair[2]))
         own[pair[1]], own[pair[2]] = bits >> i - 1 & 1 == 1, bits >> i - 1 & 1 == 0
      end
      options.moves, options.first, options.stones = nil, nil, { white = {}, black = {} }
      for _, cell in ipairs(games[start.game](options):moves()) do
         table.insert(options.stones[start:at(cell) or own[cell] and side or OTHER[side]], cell)
      end
      options.stones[start.game == "mnk" and side or OTHER[side]] = {}
      return games[start.game](options):winner()
   end

   for name, start in pairs {
      that_joins = games.hex { rows = 4, columns = 5 },
      of_gross = games.bridgit { size = 3 },
      that_blocks = games.mnk { size = 4, k = 4 },
   } do
      it("does its job whichever cells the opponent takes: " .. name, function()
         local draw, tried = random.new(2), 0
         for _ = 1, cases.count(150) do
            local at = play_on(start, draw(name == "of_gross" and 3 or 14), draw)
            local side, is_blocking = OTHER[at:turn()], name == "that_blocks"
            local found = pairings[name](position.unwrap(at), is_blocking and OTHER[side] or side)
            for _ = 1, found and 6 or 0 do
               local winner = winner_with(at, side, found, draw(1 << #found) - 1)
               assert.equal(not is_blocking and side or nil, winner ~= "draw" and winner or nil)
            end
            tried = tried + (found and 1 or 0)
         end
         assert.is_true(tried >= 10)
      end)
   end
end)

describe("position:review", function()
   local game = games.mnk { size = 3, moves = { "b2", "b1", "b3", "a1", "a3", "c1" } }

   it("names each move that threw something away, and one that keeps it", function()
      local review, told = game:review { seconds = 60 }, {}
      for i, mistake in ipairs(review.mistakes) do
         local before = games.mnk { size = 3, moves = { table.unpack(game:history(), 1, mistake.ply - 1) } }
         assert.equal(mistake.had == "win" and "loss" or "draw", before:after(mistake.better):solve().value)
         told[i] = ("%d %s %s"):format(mistake.ply, mistake.move, mistake.had)
      end
      assert.same({ true, { "2 b1 draw", "3 b3 win", "5 a3 draw" } }, { review.proved, told })
      assert.matches("^At move 3, White threw the win away with b3", game:review({ side = "white" }).text)
   end)

   it("says how far back its proofs reach", function()
      local moves = {}
      for row = 1, 11 do
         moves[2 * row - 1], moves[2 * row] = "f" .. row, row < 11 and "a" .. row or nil
      end
      local review = games.hex({ size = 11, moves = moves }):review { seconds = 0.05 }
      assert.is_false(review.proved)
      assert.matches("^Nothing is proved up to move %d+", review.text)
   end)
end)

describe("zaidimas play", function()
   it("answers `why`, and reviews the game at its end", function()
      local typed = "why\nwhy 9\nwhy 2\n2\n3\n"
      local out = shell.run("zaidimas play subtraction --coins 5", typed).out
      assert.matches("White plays 1.*has only 5.*The move 2 loses.*You lose.\nAt move 1, White threw the win", out)
      assert.matches("paleido", shell.run("zaidimas play subtraction --coins 5 --language lt", "2\n").out)
      assert.not_matches("threw", shell.run("zaidimas play subtraction --coins 5 --no-review", "2\n").out)
   end)
end)
