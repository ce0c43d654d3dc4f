local cases = require "spec.support.cases"
local reference = require "spec.support.reference"
local zaidimas = require "zaidimas"

-- Each heuristic's figure for some part sizes, in order; less is better.
local FIGURES = {
   knuth = function(figure, size)
      return math.max(figure, size)
   end,
   expected_size = function(figure, size)
      return figure + size * size
   end,
   entropy = function(figure, size)
      return figure + size * math.log(size)
   end,
   most_parts = function(figure)
      return figure - 1
   end,
   first = function()
      return 0
   end,
}

local function plain_ranking(case, parts_by_guess, heuristic)
   local ranking = {}
   for place, guess in ipairs(case.guesses) do
      local figure = 0
      for _, part in pairs(parts_by_guess[place]) do
         figure = FIGURES[heuristic](figure, #part)
      end
      ranking[place] = { guess = guess, place = place, figure = figure, miss = parts_by_guess[place].won and 0 or 1 }
   end
   table.sort(ranking, function(a, b)
      if math.abs(a.figure - b.figure) > 1e-9 then
         return a.figure < b.figure
      end
      return a.miss < b.miss or a.miss == b.miss and a.place < b.place
   end)
   return ranking
end

local function guesses_of(ranking, limit)
   local guesses = {}
   for i = 1, math.min(limit, #ranking) do
      guesses[i] = ranking[i].guess
   end
   return table.concat(guesses, " ")
end

local function compare(case, draw)
   local parts_by_guess, answers = {}, {}
   for place, guess in ipairs(case.guesses) do
      parts_by_guess[place] = reference.parts(case.secrets, guess, case.answer_of)
   end
   for heuristic in pairs(FIGURES) do
      answers[heuristic] = plain_ranking(case, parts_by_guess, heuristic)
   end
   local limit = draw(#case.guesses + 3)
   for heuristic, expected in pairs(answers) do
      local name, options = case.name .. ", " .. heuristic, { heuristic = heuristic }
      assert.equal(expected[1].guess, case.set:best_guess(options), name)
      assert.equal(expected[1].guess, case.set:solve(options).guess, name)
      options.limit, options.threads = limit, 2
      assert.equal(guesses_of(expected, limit), guesses_of(case.set:rank(options), math.huge), name)
   end
end

describe("the heuristics", function()
   local mastermind = zaidimas.rules "mastermind"

   it("rank guesses as a plain count does #kernels #threads", function()
      for seed = 1, cases.count(25) do
         compare(cases.pattern(seed, 1, 700, 30))
         compare(cases.custom(seed, 1, 60))
      end
      compare(cases.custom(0, 260, 300, 200))
   end)

   it("choose by symmetry what ranking every guess puts first #kernels", function()
      for seed = 1, cases.count(25) do
         local draw = require("zaidimas.base.random").new(seed)
         local rules = cases.rules(draw, 250, 4100)
         local set = rules:candidates()
         local guess = set[draw(#set)]
         for _, moment in ipairs { set, set:filter(guess, rules:score(set[draw(#set)], guess)) } do
            for _, heuristic in ipairs { "knuth", "expected_size", "entropy", "most_parts" } do
               local options = { heuristic = heuristic, consistent = seed % 3 == 0 }
               assert.equal(moment:rank(options)[1].guess, moment:best_guess(options), tostring(rules))
            end
         end
      end
   end)

   it("give each ranked guess its figures", function()
      local best = mastermind:candidates():rank({ limit = 1 })[1]
      assert.same({ "1122", 256, 13, true }, { best.guess, best.largest, best.parts, best.possible })
      assert.near(204.54, best.expected_size, 0.01)
      assert.near(2.885, best.entropy, 0.001)
   end)

   it("reach the known totals on Mastermind #kernels #threads", function()
      for heuristic, expected in pairs {
         first = { 7471, "1111" },
         knuth = { 5801, "1122" },
         expected_size = { 5696, "1123" },
         most_parts = { 5668, "1123" },
         entropy = { 5722, "1234" },
      } do
         local strategy = mastermind:solve { heuristic = heuristic, threads = 2 }
         assert.same(expected, { strategy.total, strategy.guess })
         assert.same({ false, heuristic }, { strategy.proved, strategy.heuristic })
      end
      assert.same({ 1, 6, 62, 533, 694 }, mastermind:solve({ heuristic = "knuth" }).distribution)
   end)

   -- The published 183775 opens with 11223, whose largest part is not the least.
   it("reach the known total on 5x8 from its opening #slow", function()
      local all = zaidimas.rules("mastermind", { length = 5, symbols = 8 }):candidates()
      local strategy = all:solve { heuristic = "knuth", first_guess = 11223, threads = 2 }
      assert.same({ 183775, 7 }, { strategy.total, strategy.worst })
      assert.equal("11234", all:best_guess())
   end)

   it("say when their tree is too deep", function()
      local strategy, message, code = mastermind:solve { heuristic = "first", max_guesses = 5 }
      assert.same({ nil, "lost" }, { strategy, code })
      assert.matches("the first heuristic needs 9 guesses", message)
   end)
end)
