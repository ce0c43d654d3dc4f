-- What the values of all three families have in common.
local zaidimas = require "zaidimas"

local games, executors = zaidimas.games, zaidimas.executors

local function words(score)
   return zaidimas.rules { secrets = { "a", "b", "c" }, score = score }
end

local countdown = games.define {
   moves = function(state)
      return state > 0 and { 1 } or {}
   end,
   after = function(state)
      return state - 1
   end,
}

-- Each of these makes a value unlike those of the others.
local MAKERS = {}
for line in
   ([[
   zaidimas.rules "bulls"
   zaidimas.rules("bulls", { leading_zero = false })
   words(rawequal)
   words(function(secret, guess) return secret < guess end)
   words(function(secret, guess) return tostring(secret < guess) end)
   words(function(secret, guess) return secret >= guess end)
   words(function(secret, guess) return secret <= guess end)
   zaidimas.rules("bulls"):candidates()
   zaidimas.rules("bulls"):candidates():filter(1234, 1, 0)
   zaidimas.rules("bulls"):candidates():filter(1234, 0, 1)
   zaidimas.rules("bulls", { length = 2 }):solve { heuristic = "first" }
   zaidimas.rules("bulls", { length = 2 }):solve { heuristic = "first", first_guess = 98 }
   games.mnk()
   games.mnk { k = 2 }
   games.mnk { first = "black" }
   games.hex { size = 3 }
   games.hex { size = 3, moves = { "a1", "b1", "c1" } }
   games.hex { size = 3, moves = { "c1", "b1", "a1" } }
   games.nim { heaps = { 1, 2 } }
   games.nim { heaps = { 2, 1 } }
   countdown(3)
   countdown(4)
   countdown { 1, 2 }
   countdown { 2, 1 }
   countdown((function(state) state[1] = state return state end) {})
   executors.define { "+1", "*2" }
   executors.define({ "+1", "*2" }, { most = 9 })
   executors.define { f = math.abs }
   executors.define { f = math.floor }]]):gmatch "[^\n]+"
do
   local scope = { zaidimas = zaidimas, games = games, executors = executors, words = words, countdown = countdown }
   MAKERS[line] = assert(load("return " .. line, line, "t", setmetatable(scope, { __index = _G })))
end

describe("values", function()
   it("are equal exactly if they were made alike", function()
      for line, make in pairs(MAKERS) do
         for other_line, make_other in pairs(MAKERS) do
            assert.equal(line == other_line, make() == make_other(), line .. other_line)
         end
      end
   end)

   it("are equal to what they were saved from", function()
      local strategy = zaidimas.load "spec/fixtures/strategy-v1.json"
      assert.is_true(strategy == zaidimas.load "spec/fixtures/strategy-v1.json" and strategy ~= strategy.rules)
   end)
end)

describe("a position", function()
   it("is made again by its options", function()
      for _, name in ipairs { "mnk", "subtraction", "nim", "tree_nim", "chomp", "bridgit", "hex" } do
         local position = games[name] { first = "black" }
         position = position:after(position:moves()[2])
         local again = games[position.game](position.options)
         assert.same({ true, "white", tostring(position) }, { again == position, again:turn(), tostring(again) })
      end
      assert.is_true(countdown(3, countdown(3):after(1).options) == countdown(3):after(1))
   end)

   it("has the same value with the colours exchanged", function()
      for _, start in ipairs { games.mnk { rows = 3, columns = 4, k = 3 }, games.chomp(), games.nim() } do
         local options = start.options
         options.first = "black"
         assert.same(start:analyse(), games[start.game](options):analyse())
      end
      -- Black's edges are the nearer ones on a tall board.
      assert.equal("win", games.hex({ rows = 3, columns = 2, first = "black" }):solve().value)
      assert.equal("loss", games.hex({ rows = 2, columns = 3, first = "black" }):solve().value)
      local bridgit = games.bridgit { size = 3, first = "black", moves = { "c3" } }
      assert.same(bridgit:analyse { plain = true }, bridgit:analyse())
   end)

   it("takes its moves only as a list", function()
      assert.error_matches(function()
         games.nim { moves = { first = "1:1" } }
      end, "moves must be a list")
   end)

   it("names its cells", function()
      local board = games.chomp { rows = 12, columns = 3 }
      assert.same({ "c11", 11, 3 }, { board:cell(11, 3), board:coordinates " C11" })
      assert.error_matches(function()
         games.nim():cell(1, 1)
      end, "a nim position has no cells")
   end)
end)
