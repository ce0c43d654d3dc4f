-- The game loop and the oracles, where play ends on knowing.
local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local FIGURES = { "worst", "total", "weight", "secrets", "distribution" }

local function seeded_table(seed)
   local draw, cells = random.new(seed), {}
   local game = { secrets = {}, guesses = { "a", "b", "c", "d" }, ending = "known", weights = {}, labels = {} }
   for row = 1, draw(9) do
      game.secrets[row], game.weights[row], game.labels[row] = row, draw(20) / 10, seed % 2 == 0 and draw(3) or nil
      cells[row] = { a = draw(2), b = draw(2), c = draw(3), d = draw(2) == 1 }
   end
   game.costs = seed % 3 > 0 and { a = draw(30) / 10, c = draw(4) } or nil
   function game.score(row, test)
      return cells[row][test]
   end
   return zaidimas.rules(game)
end

describe("a game that ends on knowing", function()
   it(
      "is evaluated as its strategy counts it, and the perfect oracle holds the best player to its worst case",
      function()
         for seed = 1, cases.count(60) do
            local rules = seeded_table(seed)
            local best = assert(rules:solve())
            local evaluation = assert(zaidimas.evaluate(best, rules))
            for _, figure in ipairs(FIGURES) do
               assert.same(best[figure], evaluation[figure], figure .. " of seed " .. seed)
            end
            local game = zaidimas.play(best, zaidimas.oracles.perfect(rules))
            assert.near(best.worst, game.cost or game.count, 1e-9, seed)
         end
      end
   )

   it("ends a player's function as soon as the label is known", function()
      local rules = zaidimas.rules {
         secrets = { 1, 2, 3, 4 },
         guesses = { 2, 3, 4 },
         score = function(secret, bound)
            return secret < bound
         end,
         ending = "known",
         labels = { "low", "low", "high", "high" },
      }
      local function player(ask)
         for bound = 4, 2, -1 do
            ask(bound)
         end
      end
      local game = zaidimas.play(player, zaidimas.oracles.fixed(rules, 1))
      assert.same({ true, 2, { 1, 2 }, "low" }, { game.won, game.count, game.known, game.label })
      assert.equal(2, zaidimas.play(player, zaidimas.oracles.greedy(rules)).count)
      assert.equal("limit", zaidimas.play(player, zaidimas.oracles.fixed(rules, 1), { max_guesses = 1 }).reason)
      local contrary = { rules = rules }
      function contrary.ask(_, bound)
         return bound ~= 3
      end
      assert.is_false(zaidimas.play(function(ask)
         ask(4)
      end, contrary).won)
   end)

   it("may be a preset, or cover only some of the secrets", function()
      local rules = zaidimas.rules("mastermind", { length = 2, symbols = 3, ending = "known" })
      local best = rules:solve { minimize = "average" }
      assert.equal(best.total, zaidimas.evaluate(best, rules).total)
      local few = rules:candidates { secrets = { "11", "33" } }
      assert.same({ "33" }, zaidimas.play(few:solve(), zaidimas.oracles.fixed(rules, "33")).known)
   end)
end)
