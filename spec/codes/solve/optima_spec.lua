-- Known optima. The totals for Mastermind and for Bulls and Cows are in the literature.
local zaidimas = require "zaidimas"

local function sized(preset, length, symbols)
   return zaidimas.rules(preset, { length = length, symbols = symbols })
end

describe("the olympiad task, where guesses may repeat digits and each position counts,", function()
   local rules = zaidimas.rules "zaidimas"

   it("takes six guesses, with a good average, against every secret", function()
      local strategy = rules:solve()
      assert.same({ 6, true, "worst" }, { strategy.worst, strategy.proved, strategy.minimized })
      assert.is_true(strategy.total <= 22800)
      local played = zaidimas.evaluate(strategy, rules)
      assert.same(
         { 4536, strategy.total, strategy.distribution },
         { played.secrets, played.total, played.distribution }
      )
   end)

   it("has its best six-guess strategy on file", function()
      local strategy = assert(zaidimas.load("lua/zaidimas/data/olympiad.json", { rules = rules }))
      assert.same({ 22489, 6, 4536, true }, { strategy.total, strategy.worst, strategy.secrets, strategy:verify() })
      assert.matches("^zaidimas solve .*%-%-minimize average %-%-max%-guesses 6", strategy.note)
   end)

   it("cannot be done in five", function()
      assert.same(
         { nil, "impossible: no strategy finds every secret within 5 guesses", "impossible" },
         { rules:solve { max_guesses = 5 } }
      )
   end)
end)

describe("the least worst case", function()
   for _, case in ipairs { { "mastermind", 4, 6, 5 }, { "bulls", 3, 10, 6 }, { "bulls", 4, 10, 7, " #slow" } } do
      it(("of %s %dx%d is %d%s"):format(case[1], case[2], case[3], case[4], case[5] or ""), function()
         local strategy = sized(table.unpack(case)):solve()
         assert.same({ case[4], true }, { strategy.worst, strategy.proved })
      end)
   end

   it("of Mastermind 4x6 is 9 under bulls-only scoring", function()
      local strategy = zaidimas.rules("mastermind", { scoring = "bulls_only" }):solve()
      assert.same({ 9, true, true }, { strategy.worst, strategy.proved, strategy:verify() })
   end)

   it("of Mastermind 4x6 is 7 against one lie #slow", function()
      local strategy = zaidimas.rules("mastermind"):solve { lies = 1 }
      assert.same({ 7, true, true }, { strategy.worst, strategy.proved, strategy:verify() })
   end)
end)

describe("the least total", function()
   for _, case in ipairs {
      { "mastermind", 3, 4, 206 },
      { "mastermind", 3, 5, 451 },
      { "mastermind", 3, 5, 455, consistent = true },
      { "mastermind", 3, 7, 1474 },
      { "mastermind", 4, 4, 905 },
      { "mastermind", 4, 5, 2463 },
      { "mastermind", 4, 6, 5625 },
      { "mastermind", 4, 6, 5626, max_guesses = 5 },
      { "mastermind", 4, 6, 5660, consistent = true },
      { "mastermind", 4, 7, 11228 },
      { "mastermind", 4, 8, 20471, tag = " #slow" },
      { "mastermind", 4, 8, 20473, tag = " #slow", max_guesses = 6 },
      { "mastermind", 5, 4, 3954 },
      { "mastermind", 5, 5, 13496 },
      { "bulls", 3, 10, 3575 },
      { "bulls", 4, 6, 1446 },
      { "bulls", 4, 8, 7817 },
      { "bulls", 4, 9, 14914 },
      { "bulls", 4, 10, 26274, tag = " #slow" },
   } do
      it(("of %s %dx%d is %d%s"):format(case[1], case[2], case[3], case[4], case.tag or ""), function()
         local options = { minimize = "average", consistent = case.consistent, max_guesses = case.max_guesses }
         options.threads = case.tag and 2
         local strategy = sized(table.unpack(case)):solve(options)
         assert.same({ case[4], true, true }, { strategy.total, strategy.proved, strategy:verify() })
      end)
   end
end)

-- Any change to what the search visits shows here. If it was meant, write the new counts down.
describe("the node-count signature #kernels", function()
   it("is the same on every instruction set", function()
      local counts = {
         sized("mastermind", 4, 6):solve({ minimize = "average" }).nodes,
         sized("mastermind", 5, 4):solve({ minimize = "average", max_guesses = 5 }).nodes,
         sized("zaidimas", 4, 7):solve({ minimize = "worst" }).nodes,
      }
      assert.same({ 7799, 7033, 6294 }, counts)
   end)
end)
