-- Games that end on knowing, held to what is known of them from elsewhere.
local coins = require "spec.support.coins"
local priced = require "spec.support.priced"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local function numbers(count)
   local list = {}
   for i = 1, count do
      list[i] = i
   end
   return list
end

local function random_weights(seed, count)
   local draw, weights = random.new(seed), {}
   for i = 1, count do
      weights[i] = draw(draw(1000))
   end
   return weights
end

local function least_total(weights, tests, score)
   local definition = { secrets = numbers(#weights), guesses = numbers(tests), score = score }
   definition.ending, definition.weights = "known", weights
   local best = zaidimas.rules(definition):solve { minimize = "average" }
   assert.same({ true, true }, { best.proved, best:verify() })
   return best.total
end

describe("a game that ends on knowing", function()
   it("has Huffman's total if every subset is a test", function()
      for seed = 1, 5 do
         local weights, total = random_weights(seed, 8), 0
         local heap = { table.unpack(weights) }
         while #heap > 1 do
            table.sort(heap)
            heap[1] = table.remove(heap, 1) + heap[1]
            total = total + heap[1]
         end
         local function is_in(secret, subset)
            return subset >> secret - 1 & 1 == 1
         end
         assert.equal(total, least_total(weights, 255, is_in))
      end
   end)

   it("has the total of the best alphabetic tree if the tests only compare", function()
      for seed = 1, 5 do
         local weights, totals = random_weights(seed, 25), {}
         for first = #weights, 1, -1 do
            local sum = weights[first]
            totals[first] = { [first] = 0 }
            for last = first + 1, #weights do
               local least = math.huge
               for cut = first + 1, last do
                  least = math.min(least, totals[first][cut - 1] + totals[cut][last])
               end
               sum = sum + weights[last]
               totals[first][last] = sum + least
            end
         end
         local function is_less(secret, bound)
            return secret < bound
         end
         assert.equal(totals[1][#weights], least_total(weights, #weights, is_less))
      end
   end)

   it("finds the false one of twelve coins in three weighings #slow", function()
      local best = coins(12):solve()
      assert.same({ 3, true, true }, { best.worst, best.proved, best:verify() })
   end)

   it("needs three weighings for four coins, although two have answers enough", function()
      assert.same({ 2, 3 }, { coins(3):solve().worst, coins(4):solve().worst })
   end)

   it("rules out one secret at a time, without trying their orders, if each has a test of its own", function()
      local definition = { secrets = numbers(60), ending = "known", score = rawequal }
      local rules = zaidimas.rules(definition)
      local by_worst, by_total = rules:solve(), rules:solve { minimize = "average" }
      assert.same({ 59, 59 * 60 // 2 + 59 }, { by_worst.worst, by_total.total })
      assert.is_true(by_worst.proved and by_total.proved and by_worst.nodes + by_total.nodes < 2000)
   end)

   it("has the same least worst case by cores of conflicts as by closing in on costs", function()
      for seed = 1, 6 do
         local definition = priced.yes_or_no(seed, 40 + 10 * seed, 9)
         definition.labels = {}
         for row = 1, #definition.secrets do
            definition.labels[row] = (row * row + seed) % 7 // (2 + seed % 3)
         end
         local counted = zaidimas.rules(definition):solve()
         definition.costs = {}
         for test = 1, #definition.guesses do
            definition.costs[test] = 2
         end
         local charged = zaidimas.rules(definition):solve()
         assert.same({ 2 * counted.worst, true, true }, { charged.worst, charged.proved, counted:verify() })
      end
   end)

   it("keeps true bounds and no worse a tree than the greedy one when its budget ends", function()
      local definition = priced.yes_or_no(1, 40, 10)
      definition.weights, definition.costs = random_weights(1, 40), { 3, 1, 4, 1, 5, 9, 2, 6 }
      local rules = zaidimas.rules(definition)
      local least, greedy = rules:solve({ minimize = "average" }).total, rules:solve { heuristic = "entropy" }
      local stopped = 0
      for _, memory_mb in ipairs { 0.05, 0.1, 0.2, 0.5, 1 } do
         local rough = rules:solve { minimize = "average", memory_mb = memory_mb }
         assert.is_true(rough.lower_bounds.total <= least and least <= rough.total and rough.total <= greedy.total)
         assert.same({ rough.lower_bounds.total == rough.total, true }, { rough.proved, rough:verify() })
         stopped = stopped + (rough.stopped and 1 or 0)
      end
      assert.is_true(stopped > 0 and greedy.lower_bounds.total <= least)
   end)
end)
