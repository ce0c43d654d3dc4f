-- Heaps and sums by Sprague and Grundy's theorem, against plain searches that know only the rules.
local cases = require "spec.support.cases"
local games = require("zaidimas").games
local support = require "spec.games.support"

local function heaps_of(draw, count, largest)
   return support.list(draw(count), function()
      return draw(largest + 1) - 1
   end)
end

local function seeded_octal(draw)
   local digits = support.list(draw(3), function()
      return draw(8) - 1
   end)
   return games.octal { code = (draw(5) == 1 and "4." or "0.") .. table.concat(digits), heaps = heaps_of(draw, 2, 6) }
end

local halving = games.define {
   moves = function(number)
      return number > 0 and { "halve", "less" } or {}
   end,
   after = function(number, move)
      return move == "halve" and number // 2 or number - 1
   end,
}

local PARTS = {
   seeded_octal,
   function(draw)
      return games.nim { heaps = heaps_of(draw, 2, 4), takes = draw(2) == 1 and { 1 + draw(2), draw(4) } or nil }
   end,
   function(draw)
      return games.subtraction { coins = draw(9), max_take = draw(3) }
   end,
   function(draw)
      return games.chomp { rows = draw(2), columns = draw(3) }
   end,
   function(draw)
      return games.tree_nim { parents = { 1, draw(2), draw(3) } }
   end,
   function(draw)
      return halving(draw(9))
   end,
}

local function agrees_with_plain_search(position, name)
   local winning = {}
   for _, move in ipairs(position:moves()) do
      winning[#winning + 1] = support.grundy(position:after(move)) == 0 and move or nil
   end
   assert.same({ support.grundy(position), winning }, { position:grundy(), position:winning_moves() }, name)
   assert.equal(position:solve().value, position:solve({ plain = true }).value, name)
end

describe("an octal game", function()
   it("has the values and winning moves of a plain search", function()
      support.for_positions(1, cases.count(40), seeded_octal, agrees_with_plain_search)
   end)

   it("keeps the period that it finds", function()
      for code, splits_after in pairs { ["0.77"] = { 1, 2 }, ["0.07"] = { 2 }, ["0.007"] = { 3 } } do
         local values = { [0] = 0 }
         for heap = 1, 600 do
            local reached = {}
            for _, take in ipairs(splits_after) do
               for before = 0, heap - take do
                  reached[values[before] ~ values[heap - take - before]] = true
               end
            end
            values[heap] = 0
            while reached[values[heap]] do
               values[heap] = values[heap] + 1
            end
         end
         for heap = 590, 600 do
            assert.equal(values[heap], games.octal({ code = code, heaps = { heap } }):grundy(), code)
         end
      end
   end)

   it("splits a heap where the move says, and refuses what the code does not allow", function()
      local kayles = games.octal { heaps = { 4, 9 } }
      assert.same({ 4, 3, 4 }, kayles:after(" 2 3 2").heaps)
      assert.matches("0.77 does not allow that in a heap of 4", select(2, kayles:parse_move "1:3"))
      assert.error_matches(function()
         games.octal { code = "0.78" }
      end, "digits from 0 to 7")
   end)
end)

describe("nim with takes", function()
   it("is won by leaving a nim-sum of 0 in the heaps' values", function()
      local position = games.nim { heaps = { 6, 9, 12 }, takes = { 1, 3, 4 } }
      agrees_with_plain_search(games.nim { heaps = { 6, 5, 3 }, takes = { 1, 3, 4 } })
      assert.same({ "1:1", "2:1", "3:1" }, position:winning_moves())
      assert.matches("you may take only 1, 3 or 4", select(2, position:parse_move "1:2"))
   end)

   it("is searched in misère play", function()
      local position = games.nim { heaps = { 3, 5, 6 }, takes = { 2, 3 }, misere = true }
      assert.same(support.minimax(position), position:analyse { quickest = true })
   end)
end)

describe("a sum", function()
   it("of any two impartial games has the values and winning moves of a plain search", function()
      support.for_positions(2, cases.count(25), function(draw)
         return games.sum { PARTS[draw(#PARTS)](draw), PARTS[draw(#PARTS)](draw) }
      end, agrees_with_plain_search)
   end)

   it("may hold sums and huge heaps, and is made again from its options", function()
      local inner = games.sum { games.chomp { size = 2 }, games.subtraction { coins = 1 << 40, max_take = 5 } }
      local position = games.sum { inner, games.nim { heaps = { 1 << 50 } }, moves = { "1:1:B2" } }
      local move = position:solve().move
      assert.same({ "2:1:" .. (1 << 50) - 4, 0 }, { move, position:after(move):grundy() })
      assert.equal(position, games.sum(position.options))
   end)

   it("refuses a part that is not impartial, and gives no answer where a part has none", function()
      assert.error_matches(function()
         games.sum { games.nim(), games.hex() }
      end, "can be added, and hex is not one")
      assert.equal("budget", select(3, games.sum({ games.chomp { size = 20 } }):solve { seconds = 0.01 }))
   end)
end)
