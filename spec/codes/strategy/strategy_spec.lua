local zaidimas = require "zaidimas"

describe("a strategy", function()
   local rules = zaidimas.rules "mastermind"
   local strategy = rules:solve { minimize = "average" }

   it("has figures that agree with each other", function()
      local total = 0
      for guesses, count in ipairs(strategy.distribution) do
         total = total + guesses * count
      end
      assert.same({ strategy.total, strategy.worst }, { total, #strategy.distribution })
      assert.equal(5625 / 1296, strategy.average)
      assert.equal("strategy for 1296 secrets: guess 1123, worst 6, average 4.340", tostring(strategy))
   end)

   it("follows answers down to a win", function()
      local after = strategy:next(0, 2)
      assert.equal(#rules:candidates():filter(strategy.guess, 0, 2), after.secrets)
      assert.equal(after.guess, strategy:next("0A2B").guess)
      assert.is_true(after:verify())
      local won = after:next(rules:score("6611", after.guess))
      while not won.won do
         won = won:next(rules:score("6611", won.guess))
      end
      assert.same({ 0, 0, "6611" }, { won.worst, won.total, won.history[#won.history].guess })
      assert.same({ nil, "the game is already won", "over" }, { won:next(0, 0) })
   end)

   it("refuses an answer that no secret gives", function()
      assert.same({ nil, 'no secret that is left answers "1123" with "3A1B"', "impossible" }, { strategy:next(3, 1) })
   end)

   it("calls a branch proved only where that follows", function()
      local branch = strategy:next(1, 1)
      local again = rules:candidates():filter(strategy.guess, 1, 1):solve { minimize = "average" }
      assert.same({ true, again.total }, { branch.proved, branch.total })
      assert.is_false(rules:solve():next(1, 1).proved)
   end)

   it("is refused a first guess that consistent rules out", function()
      local _, message, code = zaidimas.rules("zaidimas"):solve { consistent = true, first_guess = 1123 }
      assert.equal("impossible", code)
      assert.matches('"1123" is not a possible secret', message)
   end)

   it("comes from a search or a heuristic, not both", function()
      assert.error_matches(function()
         rules:solve { minimize = "worst", heuristic = "knuth" }
      end, "not both")
   end)
end)

describe("a review", function()
   local set = zaidimas.rules("mastermind"):candidates():filter(1122, 1, 0)

   it("sets a guess beside the best", function()
      local review = set:review "1111"
      assert.same({
         worst = set:solve({ first_guess = 1111 }).worst,
         average = set:solve({ first_guess = 1111, minimize = "average" }).average,
         best_worst = set:solve().worst,
         best_average = set:solve({ minimize = "average" }).average,
         best_guess = review.best_guess,
         proved = true,
      }, review)
      assert.is_true(review.average > review.best_average)
      local best = set:review(review.best_guess)
      assert.same({ review.best_worst, review.best_guess }, { best.worst, best.best_guess })
   end)

   it("is not proved when its budget ends", function()
      local review = zaidimas.rules("mastermind"):candidates():review(1111, { memory_mb = 0.7 })
      assert.is_false(review.proved)
      assert.is_true(review.best_average <= review.average and review.best_worst <= review.worst)
   end)
end)
