local adversary = require "zaidimas.play.oracles.adversary"
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local goals = require "zaidimas.codes.solve.goals"
local value = require "zaidimas.base.value"

---@class zaidimas.PerfectOracle: zaidimas.Adversary
---@field exact boolean every answer so far was proved to be a hardest one

local DEFAULT_SECONDS = 2

--- Returns a function that says whether a set can be solved within so many guesses; nil once the budget is spent.
---@param options zaidimas.BudgetOptions
---@return fun(set: zaidimas.Set, guesses: integer): boolean?
local function solvability_test(options)
   local seconds_left = budget.countdown(options)
   local function solve(set, guesses, heuristic)
      local given = value.copy(options) --[[@as zaidimas.SolveOptions]]
      given.seconds, given.max_guesses, given.heuristic = seconds_left(), guesses, heuristic
      if given.seconds > 0 then
         local strategy, _, code = set:solve(given)
         if strategy or code == "impossible" or code == "lost" then
            return strategy ~= nil
         end
      end
   end
   return function(set, guesses)
      if #set <= guesses or guesses == 1 then
         return #set <= guesses
      end
      local by_heuristic = solve(set, guesses, "knuth")
      if by_heuristic == false then
         return solve(set, guesses)
      end
      return by_heuristic
   end
end

--- The part that needs the most guesses. Each part is only asked whether it needs more than the hardest so far,
--- which is far quicker than solving it.
---@param candidates zaidimas.Set
---@param guess zaidimas.Code
---@param parts zaidimas.Part[]
---@param options zaidimas.BudgetOptions
---@return zaidimas.Part hardest
---@return boolean is_exact
local function hardest_part(candidates, guess, parts, options)
   local is_solvable, hardest, needed = solvability_test(options), parts[1], 1
   for _, part in ipairs(parts[2] and parts or {}) do
      local set = candidates:filter(guess, part.answer, part.won)
      local solvable = is_solvable(set, needed)
      while solvable == false do
         hardest, needed = part, needed + 1
         solvable = is_solvable(set, needed)
      end
      if solvable == nil then
         return hardest, false
      end
   end
   return hardest, true
end

--- The same where guesses have costs, or play ends on knowing: each part is solved.
---@param candidates zaidimas.Set
---@param guess zaidimas.Code
---@param parts zaidimas.Part[]
---@param options zaidimas.BudgetOptions
---@return zaidimas.Part dearest
---@return boolean is_exact
local function dearest_part(candidates, guess, parts, options)
   local seconds_left, dearest, most = budget.countdown(options), parts[1], 0
   for _, part in ipairs(parts[2] and parts or {}) do
      local given = value.copy(options) --[[@as zaidimas.SolveOptions]]
      given.seconds = seconds_left()
      local strategy = given.seconds > 0 and candidates:filter(guess, part.answer, part.won):solve(given)
      if not (strategy and strategy.proved) then
         return dearest, false
      elseif strategy.worst > most then
         dearest, most = part, strategy.worst
      end
   end
   return dearest, true
end

--- An adversary that gives the answer after which the best player needs the most guesses.
--- When an answer's budget runs out, it gives the hardest that it has found, and `exact` turns false.
---@param rules zaidimas.Rules
---@param options? zaidimas.HeuristicOptions `hard`, and the budget for each answer; `seconds` is 2 by default
---@return zaidimas.PerfectOracle? oracle
---@return string? message
---@return "limit"? code
return function(rules, options)
   local given = check.options(options, budget.options, { hard = check.boolean })
   goals.check(codes.rulebook(rules, "rules"), given)
   given.seconds = given.seconds or DEFAULT_SECONDS
   local choose = (rules.costs or rules.ending == "known") and dearest_part or hardest_part
   local oracle, message, code = adversary(rules, function(self, guess, parts)
      local part, is_exact = choose(self.candidates, guess, parts, given)
      self.exact = self.exact and is_exact
      return part
   end)
   if oracle then
      oracle.exact = true
   end
   return value.outcome(oracle, message, code)
end
