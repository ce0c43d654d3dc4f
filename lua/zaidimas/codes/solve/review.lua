--- `set:review`: a guess beside the best one.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local goals = require "zaidimas.codes.solve.goals"
local solve = require "zaidimas.codes.solve"
local strategy = require "zaidimas.codes.strategy"
local value = require "zaidimas.base.value"

---@class zaidimas.ReviewOptions: zaidimas.BudgetOptions
---@field consistent? boolean guess only possible secrets
---@field hard? boolean guess as Wordle's hard mode allows
---@field known? zaidimas.Strategy one for this set, which the best figures then cannot fall behind

--- All figures count the reviewed guess, and each is the least on its own.
---@class zaidimas.Review
---@field worst integer
---@field average number
---@field best_worst integer
---@field best_average number
---@field best_guess zaidimas.Code of the guesses with the least worst case, one with the least average
---@field proved boolean

local SEARCHES = 5
local LEAST_SECONDS = 1e-3

--- Returns a function that solves with the next share of the budget, and the strategies found so far.
---@param state zaidimas.Moment
---@param options zaidimas.ReviewOptions
---@return fun(goal: zaidimas.SolveOptions), table outcome
local function sharing_budget(state, options)
   local seconds_left, searches_left = budget.countdown(options), SEARCHES
   local outcome = { proved = true }
   budget.share_clock(options)
   local function solve_next(goal)
      if outcome.is_cancelled then
         return
      end
      local given = value.copy(options) --[[@as table]]
      given.known, given.max_guesses = nil, "none"
      for key, wanted in pairs(goal) do
         given[key] = wanted
      end
      given.seconds = math.max(seconds_left() / searches_left, LEAST_SECONDS)
      searches_left = searches_left - 1
      local found, message, code = solve.strategy(state, given)
      local stop = found and found.stopped
      outcome[#outcome + 1], outcome.proved = found, outcome.proved and found ~= nil and found.proved
      outcome.message, outcome.code = outcome.message or message, outcome.code or code
      outcome.is_cancelled = #outcome == 0 or code == "interrupted" or stop == "interrupt" or stop == "progress"
   end
   return solve_next, outcome
end

--- The strategy that is least in the first figure, then in the second; the earliest if they tie.
---@param strategies zaidimas.Strategy[]
---@param first string
---@param second string
---@param guess? zaidimas.Code only of those that open with it
---@return zaidimas.Strategy
local function least(strategies, first, second, guess)
   local best = strategies[1]
   for _, other in ipairs(strategies) do
      local is_less = other[first] < best[first] or other[first] == best[first] and other[second] < best[second]
      if is_less and other.guess == (guess or other.guess) then
         best = other
      end
   end
   return best
end

---@param state zaidimas.Moment
---@param guess zaidimas.Code
---@param options? zaidimas.ReviewOptions
---@return zaidimas.Review?, string?, string?
return function(state, guess, options)
   guess = state.book.check_code(guess, "guess")
   local given = check.options(options, budget.options, goals.restrictions, { known = strategy.kind.test })
   local known = given.known
   local is_ours = known and known.rules == state.book.rules and value.same(known.history, state.history)
   if known and not (is_ours and value.same(strategy.kind.state(known).among, state.among)) then
      check.misuse "known is a strategy for other rules, or for another moment in the game"
   end
   local solve_next, found = sharing_budget(state, given)
   solve_next { minimize = "worst", first_guess = guess }
   solve_next { minimize = "worst" }
   solve_next { minimize = "average", first_guess = guess }
   solve_next { minimize = "average" }
   if #found == 0 then
      return nil, found.message, found.code
   end
   found[#found + 1] = known
   local best_worst = least(found, "worst", "total").worst
   -- With costs the worst case is no number of guesses, so no search can be held to it.
   if least(found, "total", "worst").worst > best_worst and not state.book.settings.costs then
      solve_next { minimize = "average", max_guesses = best_worst }
   end
   return {
      worst = least(found, "worst", "total", guess).worst,
      average = least(found, "total", "worst", guess).average,
      best_worst = best_worst,
      best_average = least(found, "total", "worst").average,
      best_guess = least(found, "worst", "total").guess,
      proved = found.proved and not found.is_cancelled,
   }
end
