--- `openings`: the next guesses with the least totals, in order.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local goals = require "zaidimas.codes.solve.goals"
local prepare = require "zaidimas.codes.solve.prepare"
local prices = require "zaidimas.codes.rules.prices"
local solve = require "zaidimas.codes.solve"

local openings = {}

openings.DEFAULT_TOP = 10

---@class zaidimas.OpeningsOptions: zaidimas.BudgetOptions
---@field top? integer how many to list; 10 by default
---@field max_guesses? integer|"none" as for the least average
---@field consistent? boolean guess only possible secrets
---@field hard? boolean Wordle's hard mode

---@class zaidimas.RatedOpening
---@field guess zaidimas.Code
---@field total number of the best strategy found that opens with it
---@field average number
---@field lower_bound number no strategy that opens with it has a lower total
---@field proved boolean the total is its least, and its place in the order is sure

---@class zaidimas.Openings
---@field [integer] zaidimas.RatedOpening
---@field stopped? zaidimas.Stop why the search ended early

local OPTIONS = { top = check.integer(1), max_guesses = goals.is_limit }

--- What every strategy is held to, from checked options.
---@param moment zaidimas.Moment
---@param options zaidimas.OpeningsOptions
---@return zaidimas.Goal
function openings.goal(moment, options)
   return goals.of_options(moment.book, #moment.history, {
      minimize = "average",
      max_guesses = options.max_guesses,
      consistent = options.consistent,
      hard = options.hard,
   })
end

---@param book zaidimas.Rulebook
---@param secrets zaidimas.core.Set
---@return number
local function weight_of(book, secrets)
   local units = book.prices and book.prices.units
   if not (units and units.weights) then
      return secrets:count()
   end
   return prices.scale(prices.weight_of(units, secrets), prices.exponent(book.settings, "weight"))
end

---@param moment zaidimas.Moment
---@param options? zaidimas.OpeningsOptions
---@return zaidimas.Openings? best
---@return string? message
---@return string? code
function openings.best(moment, options)
   local given = check.options(options, OPTIONS, goals.restrictions, budget.options)
   local goal = openings.goal(moment, given)
   local search, message, code = prepare(moment, goal, given)
   if not search then
      return nil, message, code
   elseif prices.is_known(moment.book, search.secrets) then
      return nil, "there is nothing left to ask", "over"
   end
   search.request.limit = math.min(given.top or openings.DEFAULT_TOP, core.MAX_CODES)
   local best, stop = search.run(core.best_openings)
   if not best[1] and stop then
      return budget.spent(stop, given)
   elseif not best[1] then
      local none_fits = { least_worst = goal.max_guesses + 1, least_total = 0, searched = 0 }
      return nil, select(2, solve.conclude(search, none_fits))
   end
   local exponent, weight = prices.exponent(moment.book.settings, "total"), weight_of(moment.book, search.secrets)
   for _, opening in ipairs(best) do
      opening.guess = moment.book.decode(opening.guess --[[@as integer]])
      opening.total, opening.lower_bound =
         prices.scale(opening.total, exponent), prices.scale(opening.lower_bound, exponent)
      opening.average = weight > 0 and opening.total / weight or 0.0
   end
   best.stopped = stop
   return best
end

return openings
