-- A wrong "proved" is the worst fault that the product can have, so the exact solvers
-- are held against one that prunes nothing.
local cases = require "spec.support.cases"
local reference = require "spec.support.reference"
local zaidimas = require "zaidimas"

local function random_options(case, draw, threads)
   local options = { threads = threads, consistent = draw(4) == 1 }
   if draw(4) == 1 then
      local allowed = options.consistent and case.secrets or case.guesses
      options.first_guess = allowed[draw(#allowed)]
   end
   return options
end

-- Solves in the least memory that will do, which leaves the cache next to nothing.
local function solve_starved(set, options)
   for step = 1, 60 do
      options.memory_mb = 0.05 * 1.1 ^ step
      local strategy, message, code = set:solve(options)
      if strategy and not strategy.stopped or code == "impossible" then
         options.memory_mb = nil
         return strategy, message, code
      end
   end
   error "no amount of memory would do"
end

local function expect(case, options, figure, least)
   local name = ("%s, %s within %s"):format(case.name, options.minimize, options.max_guesses)
   local strategy, message, code = (case.solve or case.set.solve)(case.set, options)
   if least == math.huge then
      return assert.equal("impossible", code, name)
   end
   assert(strategy, message)
   assert.same({ least, least, true }, { strategy[figure], strategy.lower_bounds[figure], strategy.proved }, name)
   assert.equal(options.first_guess or strategy.guess, strategy.guess, name)
   assert.is_true(strategy.worst <= (options.max_guesses or math.huge), name)
   assert.equal(#case.secrets, strategy.secrets, name)
   assert.is_true(strategy:verify(), name)
   return strategy
end

local function compare(case, draw, threads)
   local options = random_options(case, draw, threads)
   local least_total, worst = reference.solver(case.secrets, case.guesses, case.answer_of, options), 1
   while least_total(worst) == math.huge do
      worst = worst + 1
   end
   options.minimize = "worst"
   assert.is_true(expect(case, options, "worst", worst).lower_bounds.total <= least_total(math.huge), case.name)
   options.minimize = "average"
   assert.is_true(expect(case, options, "total", least_total(math.huge)).lower_bounds.worst <= worst, case.name)
   for limit = math.max(worst - 1, 1), worst do
      options.max_guesses, options.minimize = limit, "average"
      expect(case, options, "total", least_total(limit))
      options.minimize = "worst"
      expect(case, options, "worst", limit < worst and math.huge or worst)
   end
end

describe("the exact solvers agree with a plain one", function()
   it("on small games under every rule option #kernels", function()
      for seed = 1, cases.count(200) do
         local case, draw = cases.pattern(seed, 1, 100, 16)
         compare(case, draw, 1)
      end
   end)

   it("in the middle of larger games", function()
      for seed = 1, cases.count(10) do
         local case, draw = cases.pattern(-seed, 100, 300, 14)
         compare(case, draw, 1)
      end
   end)

   it("on games with random answers", function()
      for seed = 1, cases.count(60) do
         local case, draw = cases.custom(seed, 1, 16)
         compare(case, draw, 1)
      end
   end)

   it("on sets large enough for two threads to share #threads", function()
      for seed = 1, cases.count(4) do
         local case, draw = cases.pattern(1e6 + seed, 36, 64, 64)
         compare(case, draw, 2)
         case, draw = cases.custom(1e6 + seed, 33, 36, 12)
         compare(case, draw, 2)
      end
   end)

   it("in the least memory", function()
      for seed = 1, cases.count(12) do
         local case, draw = cases.custom(2e6 + seed, 12, 18)
         case.solve = solve_starved
         compare(case, draw, 1 + seed % 2)
      end
   end)
end)

describe("a proved value does not depend", function()
   local sets = {
      zaidimas.rules("mastermind", { symbols = 5 }):candidates(),
      zaidimas.rules("bulls", { symbols = 8 }):candidates():filter("0123", 0, 2),
      zaidimas.rules("zaidimas", { symbols = 7 }):candidates():filter("1123", 1, 1),
   }

   local function each_goal(visit)
      for _, set in ipairs(sets) do
         local worst = set:solve().worst
         visit(set, { minimize = "average" }, "total")
         visit(set, { minimize = "average", max_guesses = worst }, "total")
         visit(set, { minimize = "worst" }, "worst")
      end
   end

   it("on the number of threads, with or without room #threads", function()
      each_goal(function(set, options, figure)
         local alone = set:solve(options)
         options.threads = 2
         local starved = solve_starved(set, options)
         options.threads = 3
         for _, together in ipairs { starved, (set:solve(options)) } do
            assert.same({ alone[figure], true, true }, { together[figure], together.proved, together:verify() })
         end
      end)
   end)

   it("on how threads join each other's sets #threads", function()
      local rules = zaidimas.rules("mastermind", { symbols = 7 })
      local total, worst = rules:solve { minimize = "average", threads = 3 }, rules:solve { threads = 3 }
      assert.same({ 11228, true, true }, { total.total, total.proved, total:verify() })
      assert.same({ 6, true, true }, { worst.worst, worst.proved, worst:verify() })
   end)

   it("on whether there is room for tables and a cache", function()
      local squeezed = 0
      each_goal(function(set, options, figure)
         local roomy, starved = set:solve(options), solve_starved(set, options)
         squeezed = squeezed + (starved.nodes ~= roomy.nodes and 1 or 0)
         assert.same({ roomy[figure], true, true }, { starved[figure], starved.proved, starved:verify() })
      end)
      assert.is_true(squeezed >= 6, "too few searches were short of memory")
   end)
end)
