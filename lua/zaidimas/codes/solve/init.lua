--- `solve`: from a moment and a user's options to the core's search, and from its result to a strategy.
local budget = require "zaidimas.base.budget"
local certify = require "zaidimas.codes.solve.certify"
local check = require "zaidimas.base.check"
local checkpoint = require "zaidimas.codes.pieces.checkpoint"
local core = require "zaidimas.core"
local goals = require "zaidimas.codes.solve.goals"
local prepare = require "zaidimas.codes.solve.prepare"
local stepwise = require "zaidimas.base.stepwise"
local strategy = require "zaidimas.codes.strategy"
local tasks = require "zaidimas.codes.pieces.tasks"
local text = require "zaidimas.base.text"

local solve = {}

---@class zaidimas.SolveOptions: zaidimas.Goal, zaidimas.BudgetOptions
---@field max_guesses? integer|"none" "none" lifts the limit that Wordle has for the average
---@field checkpoint? string a file that keeps the finished pieces of an exact search
---@field pieces? integer about how many pieces to cut it into
---@field certificate? string|zaidimas.CertificateSink a file for the proof that no strategy does better
---@field note? string a comment for the certificate

local OPTIONS = { max_guesses = goals.is_limit, checkpoint = check.path, pieces = check.integer(1, tasks.MOST_PIECES) }

--- The options of `solve`, checked, and their goal. It raises if they make no search.
---@param moment zaidimas.Moment
---@param options? zaidimas.SolveOptions
---@return zaidimas.Goal, zaidimas.SolveOptions
function solve.goal(moment, options)
   local given = check.options(options, goals.options, OPTIONS, certify.options, budget.options)
   local goal = goals.of_options(moment.book, #moment.history, given)
   if given.checkpoint and (goal.heuristic or goal.lies) then
      check.misuse("choose checkpoint or %s, not both", goal.heuristic and "heuristic" or "lies")
   end
   certify.check(moment, goal, given)
   return goal, given
end

--- Checks the options of `solve`, and prepares their search.
---@param moment zaidimas.Moment
---@param options? zaidimas.SolveOptions
---@return zaidimas.Search? search
---@return string? message
---@return string? code
function solve.prepare(moment, options)
   local goal, given = solve.goal(moment, options)
   return prepare(moment, goal, given, true)
end

--- Why a search ended with no strategy that its goal allows.
---@param search zaidimas.Search
---@param solution zaidimas.core.Solution
---@return nil, string, string
local function failure(search, solution)
   local goal = search.goal
   if goal.lies and solution.least_worst == 0 and not solution.stop then
      return nil, ("no secret fits all the answers but %d"):format(goal.lies), "impossible"
   elseif solution.least_worst <= (goal.max_guesses or math.huge) then
      return budget.spent(solution.stop, search.options)
   end
   local kind = (goal.consistent and "consistent " or goal.hard and "hard-mode " or "") .. "strategy"
   local opening = goal.first_guess and (" that opens with %s"):format(text.show(goal.first_guess)) or ""
   local limit = text.count(goal.max_guesses, "guess", "guesses")
      .. (goal.lies and " against " .. text.count(goal.lies, "lie") or "")
   if
      not search.options.max_guesses and goal.max_guesses + #search.moment.history == search.moment.book.guess_limit
   then
      limit = limit .. ", all that the game has left; set max_guesses to none to allow more"
   end
   local aim = search.moment.book.settings.labels and "learns every label" or "finds every secret"
   return nil, ("impossible: no %s%s %s within %s"):format(kind, opening, aim, limit), "impossible"
end

--- The strategy of a solution, or why there is none.
---@param search zaidimas.Search
---@param solution zaidimas.core.Solution
---@return zaidimas.Strategy?, string?, string?
function solve.conclude(search, solution)
   local moment, goal = search.moment, search.goal
   if not solution.nodes then
      return failure(search, solution)
   end
   local found = strategy.new(moment, solution.nodes, {
      goal = goal,
      trusted = goal.lies and (moment.trusted or #moment.history),
      lower_bounds = {
         worst = solution.least_dearest or solution.least_worst,
         total = goal.lies and solution.least_worst or solution.least_total,
      },
      stopped = solution.stop,
      nodes = solution.searched,
   })
   if goal.heuristic and goal.max_guesses and #found.distribution > goal.max_guesses then
      local message = "the %s heuristic needs %d guesses, more than max_guesses (%d); the exact solver may do better"
      return nil, message:format(goal.heuristic, #found.distribution, goal.max_guesses), "lost"
   end
   return found
end

---@param search zaidimas.Search
---@return zaidimas.core.Solution?, string?, string?
local function find_solution(search)
   local goal, options = search.goal, search.options --[[@as zaidimas.SolveOptions]]
   if options.certificate then
      return certify.solve(search)
   elseif options.checkpoint then
      return checkpoint.solve(search)
   elseif goal.lies then
      return search.run(core.solve_with_lies)
   end
   return search.run(goal.heuristic and core.solve_greedily or core.solve_exactly)
end

--- Runs what `prepare` returns.
---@param search? zaidimas.Search
---@param message? string
---@param code? string
---@return zaidimas.Strategy?, string?, string?
local function find_strategy(search, message, code)
   if not search then
      return nil, message, code
   end
   local solution, why, failure_code = find_solution(search)
   if not solution then
      return nil, why, failure_code
   end
   return solve.conclude(search, solution)
end

--- `solve.goal` for a search that is to be done here and now, and not handed out as jobs.
---@param moment zaidimas.Moment
---@param options? zaidimas.SolveOptions
---@return zaidimas.Goal, zaidimas.SolveOptions
local function own_goal(moment, options)
   local goal, given = solve.goal(moment, options)
   if given.pieces and not given.checkpoint then
      check.misuse "pieces needs a checkpoint to keep them in"
   end
   return goal, given
end

---@param moment zaidimas.Moment
---@param options? zaidimas.SolveOptions
---@return zaidimas.Strategy?, string?, string?
function solve.strategy(moment, options)
   local goal, given = own_goal(moment, options)
   return find_strategy(prepare(moment, goal, given, true))
end

--- The best strategy of a search that is paused.
---@param search zaidimas.Search
---@return zaidimas.Strategy?
local function strategy_so_far(search)
   local solution
   if search.so_far then
      solution = search.so_far()
   else
      solution = search.options.stepper:preview()
   end
   if not solution or not solution.nodes then
      return nil
   end
   solution.stop = "progress"
   return (solve.conclude(search, solution))
end

--- What the last report of progress would be.
---@param found zaidimas.Strategy
---@return table
local function sum_up(found)
   local figure = found.minimized == "average" and "total" or "worst"
   local lower = not found.heuristic and found.lower_bounds[figure] or nil
   -- A finished proof has met its bound. To count the figure in a large tree would take a frame.
   local upper = found.stopped and lower and found[figure] or lower
   return { nodes = found.nodes, lower = lower, upper = upper, fraction = not found.stopped and 1 or nil }
end

---@param moment zaidimas.Moment
---@param options? zaidimas.SolveOptions
---@return zaidimas.StepwiseSearch
function solve.stepwise(moment, options)
   local goal, given = own_goal(moment, options)
   local search, message, code
   return stepwise.open(given, {
      solve = function()
         search, message, code = prepare(moment, goal, given, true)
         return find_strategy(search, message, code)
      end,
      so_far = function()
         return search and strategy_so_far(search)
      end,
      sum_up = sum_up,
   })
end

return solve
