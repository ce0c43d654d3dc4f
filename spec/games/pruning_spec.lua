-- Each rule that prunes agrees with the plain search, alone and with the others, in the middle of seeded games.
local games = require("zaidimas").games
local shell = require "spec.support.shell"
local support = require "spec.games.support"

local CASES = {
   hex = {
      rules = support.words [[symmetry connections must_play dead_cells captured_cells inferior_moves dominated_moves
         decompositions patterns]],
      make = function(draw)
         return support.wander(games.hex { rows = 2 + draw(5), columns = 2 + draw(5) }, 9 + draw(4), draw)
      end,
   },
   mnk = {
      rules = support.words [[symmetry forced_moves dead_cells inferior_moves threats potential pairing maker_breaker
         partial_pairing relevancy_zones]],
      make = function(draw)
         local start = games.mnk { rows = 1 + draw(4), columns = 2 + draw(4), k = 2 + draw(2) }
         return support.wander(start, 9 + draw(4), draw)
      end,
   },
   chomp = {
      rules = { "theory", "symmetry" },
      make = function(draw)
         return support.wander(games.chomp { rows = draw(9), columns = draw(9) }, 20 + draw(25), draw)
      end,
   },
}

local function value_of(rows, move)
   for _, row in ipairs(rows) do
      if row.move == move then
         return row.value
      end
   end
end

local function assert_agrees(position, expected, without, board)
   board = ("without %s; %s"):format(table.concat(without, ", "), board)
   assert.same(expected, position:analyse { without = without }, board)
   local solution = position:solve { without = without }
   assert.equal(value_of(expected, solution.move), solution.value, board)
   for _, row in ipairs(expected) do
      assert(row.value ~= "win" or solution.value == "win", board)
      assert(row.value == "loss" or solution.value ~= "loss", board)
   end
end

for game, case in pairs(CASES) do
   describe("the rules that prune " .. game, function()
      it("agree with the plain search", function()
         support.for_positions(11, 20, case.make, function(position, board)
            local expected = position:analyse { plain = true }
            assert_agrees(position, expected, {}, board)
            for i, rule in ipairs(case.rules) do
               local others = { table.unpack(case.rules) }
               table.remove(others, i)
               assert_agrees(position, expected, { rule }, board)
               assert_agrees(position, expected, others, board)
            end
         end)
      end)
   end)
end

describe("with more empty cells than the plain search can take", function()
   it("Hex agrees with itself without each rule", function()
      support.for_positions(12, 12, function(draw)
         return support.wander(games.hex { rows = 4 + draw(2), columns = 4 + draw(2) }, 21, draw)
      end, function(position, board)
         local expected = position:analyse()
         for _, without in ipairs {
            { "dead_cells", "captured_cells", "decompositions" },
            { "inferior_moves", "dominated_moves" },
            { "must_play", "patterns" },
         } do
            assert_agrees(position, expected, without, board)
         end
      end)
   end)

   it("mnk agrees with the general search", function()
      support.for_positions(13, 12, function(draw)
         return support.wander(games.mnk { rows = 3 + draw(3), columns = 3 + draw(3), k = 4 }, 15, draw)
      end, function(position, board)
         assert_agrees(position, position:analyse { without = { "dead_cells", "threats" } }, {}, board)
      end)
   end)
end)

describe("the proof-number searches", function()
   local function make(draw)
      if draw(2) == 1 then
         return support.wander(games.hex { size = 6 }, 30, draw)
      end
      return support.wander(games.mnk { rows = 4 + draw(2), columns = 6, k = 4 }, 24, draw)
   end

   it("agree with the plain search on several threads #threads", function()
      for _, game in ipairs { "hex", "mnk" } do
         support.for_positions(15, 10, CASES[game].make, function(position, board)
            assert.same(position:analyse { plain = true }, position:analyse { threads = 2 }, board)
         end)
      end
   end)

   it("give the same values on several threads #threads", function()
      support.for_positions(14, 6, make, function(position, board)
         assert.same(position:analyse(), position:analyse { threads = 3 }, board)
      end)
   end)

   it("go on when their caches are full #threads", function()
      local position = games.mnk { rows = 4, columns = 7, k = 4 }
      local roomy = position:solve()
      for threads = 1, 2 do
         local cramped = assert(position:solve { memory_mb = 1, threads = threads })
         assert.equal(roomy.value, cramped.value)
         assert.is_true(threads > 1 or cramped.nodes > roomy.nodes)
      end
   end)

   it("find the same Hex proof with every instruction set #kernels", function()
      local program = [[print(require("zaidimas").games.hex({ size = 6, moves = { "b2" } }):solve().nodes)]]
      local expected = games.hex({ size = 6, moves = { "b2" } }):solve().nodes .. "\n"
      for _, simd in ipairs { "portable", "avx2" } do
         assert.equal(expected, shell.run(("ZAIDIMAS_SIMD=%s %s -"):format(simd, shell.LUA), program).out)
      end
   end)
end)

describe("switching a rule off", function()
   it("makes the search longer", function()
      local function assert_each_helps(position, rules, already_off)
         local nodes = position:solve({ without = { already_off } }).nodes
         for rule in rules:gmatch "%S+" do
            assert.is_true(position:solve({ without = { rule, already_off } }).nodes > nodes, rule)
         end
      end
      assert_each_helps(games.hex { size = 5, moves = { "a4" } }, "connections must_play captured_cells")
      assert_each_helps(games.hex { size = 5, moves = { "a4" } }, "inferior_moves", "captured_cells")
      assert_each_helps(games.mnk { size = 4 }, "symmetry potential", "pairing")
      assert_each_helps(games.mnk { rows = 5, columns = 6, k = 4 }, "threats forced_moves")
      assert_each_helps(games.mnk { rows = 4, columns = 5, k = 4 }, "pairing")
   end)
end)

describe("on a full-size board", function()
   it("Hex proves a chain of bridges for either side", function()
      local position = games.hex { size = 11, moves = support.words "h2 a1 g4 a2 f6 a3 e8 a4 d10" }
      assert.equal("loss", position:solve().value)
      assert.equal("win", position:after("k11"):solve().value)
   end)

   it("five in a row proves a sequence of threats, for either side", function()
      local position = games.mnk { size = 15, moves = support.words "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1" }
      assert.same({ "win", "k8" }, { position:solve().value, position:solve().move })
      assert.equal("loss", position:after("k8"):solve().value)
      assert.equal(5, position:solve({ quickest = true }).plies)
   end)
end)
