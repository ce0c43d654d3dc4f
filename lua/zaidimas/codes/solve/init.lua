--- `solve`: from a set and a user's options to the core's search, and from its result to a strategy.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local checkpoint = require "zaidimas.codes.pieces.checkpoint"
local core = require "zaidimas.core"
local rulebook = require "zaidimas.codes.rules.rulebook"
local heuristics = require "zaidimas.codes.solve.heuristics"
local run = require "zaidimas.codes.solve.run"
local space = require "zaidimas.codes.rules.space"
local strategy = require "zaidimas.codes.strategy"
local tasks = require "zaidimas.codes.pieces.task"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"

local search = {}

---@class zaidimas.SolveOptions: zaidimas.HeuristicOptions
---@field minimize? "worst"|"average"
---@field max_guesses? integer
---@field first_guess? zaidimas.Code
---@field checkpoint? string a file that keeps the finished pieces of an exact search
---@field pieces? integer about how many pieces to cut it into

local SOLVE_OPTIONS = {
   minimize = check.one_of { "worst", "average" },
   max_guesses = check.integer(1),
   first_guess = check.code,
   checkpoint = check.path,
   pieces = check.integer(1, tasks.MOST_PIECES),
}

--- Why a search ended with no strategy that the options allow.
---@param solution zaidimas.core.Solution
---@param goal zaidimas.Goal
---@param options zaidimas.BudgetOptions
---@return nil, string, string
local function failure(solution, goal, options)
   if solution.least_worst <= (goal.max_guesses or math.huge) then
      return budget.spent(solution.stop, options)
   end
   local kind = (goal.consistent and "consistent " or "") .. "strategy"
   local opening = goal.first_guess and (" that opens with %s"):format(text.show(goal.first_guess)) or ""
   local limit = text.count(goal.max_guesses, "guess", "guesses")
   return nil, ("impossible: no %s%s finds every secret within %s"):format(kind, opening, limit), "impossible"
end

--- What a search is to find, whatever its budget.
---@class zaidimas.Goal
---@field minimize? "worst"|"average"
---@field heuristic? zaidimas.Heuristic
---@field max_guesses? integer
---@field first_guess? zaidimas.Code
---@field consistent boolean

--- Checks the options of `solve`, and returns their goal and a copy of them.
---@param game zaidimas.Game
---@param options? zaidimas.SolveOptions
---@return zaidimas.Goal, zaidimas.SolveOptions
function search.goal(game, options)
   local given = check.options(options, SOLVE_OPTIONS, heuristics.options, budget.options)
   if given.heuristic and (given.minimize or given.checkpoint) then
      check.misuse("choose %s or heuristic, not both", given.minimize and "minimize" or "checkpoint")
   end
   local goal = {
      minimize = not given.heuristic and (given.minimize or "worst") or nil,
      heuristic = given.heuristic,
      max_guesses = given.max_guesses and math.tointeger(math.min(given.max_guesses, core.MAX_CODES)),
      first_guess = given.first_guess and game.decode(rulebook.check_code(game, given.first_guess, "first_guess")),
      consistent = given.consistent or false,
   }
   return goal, given
end

--- The strategy of a solution, or why there is none.
---@param state zaidimas.SetState
---@param goal zaidimas.Goal
---@param solution zaidimas.core.Solution
---@param options zaidimas.BudgetOptions
---@return zaidimas.Strategy?, string?, string?
function search.conclude(state, goal, solution, options)
   if not solution.nodes then
      return failure(solution, goal, options)
   end
   local found = strategy.new(state.game, state.history, tree.unpack(state.game, solution.nodes), {
      minimized = goal.minimize,
      heuristic = goal.heuristic,
      max_guesses = goal.max_guesses,
      first_guess = goal.first_guess,
      consistent = goal.consistent,
      lower_bounds = { worst = solution.least_worst, total = solution.least_total },
      stopped = solution.stop,
      nodes = solution.searched,
   })
   if goal.max_guesses and found.worst > goal.max_guesses then
      local message = "the %s heuristic needs %d guesses, more than max_guesses (%d); the exact solver may do better"
      return nil, message:format(goal.heuristic, found.worst, goal.max_guesses), "lost"
   end
   return found
end

---@param state zaidimas.SetState
---@param goal zaidimas.Goal
---@param options zaidimas.SolveOptions
---@return zaidimas.core.Solution?, string?, string?
local function find_solution(state, goal, options)
   local admitted, message, code = space.admit_strategy(state, options)
   if not admitted then
      return nil, message, code
   elseif options.checkpoint then
      return checkpoint.solve(state, goal, options)
   elseif options.pieces then
      check.misuse "pieces needs a checkpoint to keep them in"
   end
   local first_guess = goal.first_guess and state.game.encode(goal.first_guess)
   local request = { minimize = goal.minimize, max_guesses = goal.max_guesses, first_guess = first_guess }
   return run(goal.heuristic and core.solve_greedily or core.solve_exactly, state, request, options)
end

---@param state zaidimas.SetState
---@param options? zaidimas.SolveOptions
---@return zaidimas.Strategy?, string?, string?
function search.solve(state, options)
   local goal, given = search.goal(state.game, options)
   local solution, message, code = find_solution(state, goal, given)
   if not solution then
      return nil, message, code
   end
   return search.conclude(state, goal, solution, given)
end

return search
