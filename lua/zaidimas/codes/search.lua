--- From a set and a user's options to the core's searches, and from their results back.
local budget = require "zaidimas.budget"
local check = require "zaidimas.check"
local core = require "zaidimas.core"
local games = require "zaidimas.codes.game"
local space = require "zaidimas.codes.space"
local strategy = require "zaidimas.codes.strategy"
local text = require "zaidimas.text"
local tree = require "zaidimas.codes.tree"

local search = {}

---@alias zaidimas.Heuristic "knuth"|"expected_size"|"entropy"|"most_parts"|"first"

---@class zaidimas.HeuristicOptions: zaidimas.BudgetOptions
---@field heuristic? zaidimas.Heuristic
---@field consistent? boolean guess only possible secrets

---@class zaidimas.RankOptions: zaidimas.HeuristicOptions
---@field limit? integer how many guesses to list; 10 by default

---@class zaidimas.SolveOptions: zaidimas.HeuristicOptions
---@field minimize? "worst"|"average"
---@field max_guesses? integer
---@field first_guess? zaidimas.Code

---@class zaidimas.Part
---@field answer zaidimas.Answer
---@field count integer
---@field won boolean
---@field bulls? integer
---@field cows? integer

---@class zaidimas.Ranked
---@field guess zaidimas.Code
---@field possible boolean it may be the secret
---@field largest integer the size of its largest part
---@field parts integer
---@field expected_size number
---@field entropy number in bits

search.HEURISTICS = { "knuth", "expected_size", "entropy", "most_parts", "first" }

local DEFAULT_LIMIT = 10

local HEURISTIC_OPTIONS = { heuristic = check.one_of(search.HEURISTICS), consistent = check.boolean }
local SOLVE_OPTIONS = {
   minimize = check.one_of { "worst", "average" },
   max_guesses = check.integer(1),
   first_guess = check.code,
}

--- Runs one of the core's searches, once the lists that it needs are known to fit.
---@param native_search function
---@param state zaidimas.SetState
---@param request zaidimas.core.Request
---@param options zaidimas.HeuristicOptions
---@return any result
---@return string? message
---@return string? code
local function run(native_search, state, request, options)
   local game, allowed, seconds_left = state.game, budget.from(options), budget.countdown(options)
   local listed_mb, message, code = space.admit(game, not options.consistent, options.memory_mb)
   if not listed_mb then
      return nil, message, code
   end
   local secrets = state.native or space.secrets(game)
   if secrets:count() == 0 then
      return nil, "no secret fits all the answers", "impossible"
   elseif options.consistent and request.first_guess and not secrets:contains(request.first_guess) then
      local guess = text.show(game.decode(request.first_guess))
      return nil, ("the first guess %s is not a possible secret, as consistent demands"):format(guess), "impossible"
   end
   local guesses = options.consistent and secrets or space.guesses(game)
   request.consistent, request.heuristic = options.consistent, options.heuristic or "knuth"
   allowed.memory_mb, allowed.seconds = allowed.memory_mb - listed_mb, seconds_left()
   local result, stop = native_search(secrets, guesses, request, allowed)
   if not result then
      return budget.spent(stop, options)
   end
   return result
end

---@param a zaidimas.Part
---@param b zaidimas.Part
---@return boolean
local function has_fewer_bulls(a, b)
   return a.bulls < b.bulls or a.bulls == b.bulls and a.cows < b.cows
end

---@param state zaidimas.SetState
---@param guess integer
---@return zaidimas.Part[]
function search.partition(state, guess)
   local parts, code = {}, state.game.decode(guess)
   for place, count in ipairs(state.native:partition(guess)) do
      if count > 0 then
         local part = state.game.step_of(code, place - 1) --[[@as table]]
         part.guess, part.count = nil, count
         parts[#parts + 1] = part
      end
   end
   if parts[1] and parts[1].bulls then
      table.sort(parts, has_fewer_bulls)
   end
   return parts
end

---@param state zaidimas.SetState
---@param options? zaidimas.HeuristicOptions
---@return zaidimas.Code?, string?, string?
function search.best_guess(state, options)
   local guess, message, code =
      run(core.best_guess, state, {}, check.options(options, HEURISTIC_OPTIONS, budget.options))
   if not guess then
      return nil, message, code
   end
   return state.game.decode(guess)
end

---@param state zaidimas.SetState
---@param guess integer
---@return zaidimas.Ranked
local function describe_guess(state, guess)
   local size, counts = state.native:count(), state.native:partition(guess)
   local largest, parts, squares, entropy = 0, 0, 0, 0.0
   for _, count in ipairs(counts) do
      if count > 0 then
         largest, parts, squares = math.max(largest, count), parts + 1, squares + count * count
         entropy = entropy + count / size * math.log(size / count, 2)
      end
   end
   return {
      guess = state.game.decode(guess),
      possible = counts[1] > 0,
      largest = largest,
      parts = parts,
      expected_size = squares / size,
      entropy = entropy,
   }
end

---@param state zaidimas.SetState
---@param options? zaidimas.RankOptions
---@return zaidimas.Ranked[]?, string?, string?
function search.rank(state, options)
   local given = check.options(options, HEURISTIC_OPTIONS, budget.options, { limit = check.integer(1) })
   local request = { limit = math.min(given.limit or DEFAULT_LIMIT, core.MAX_CODES) }
   local ranking, message, code = run(core.rank, state, request, given)
   if not ranking then
      return nil, message, code
   end
   for i, guess in ipairs(ranking) do
      ranking[i] = describe_guess(state, guess)
   end
   return ranking
end

--- Why a search ended with no strategy that the options allow.
---@param solution zaidimas.core.Solution
---@param options zaidimas.SolveOptions
---@param worst? integer of the heuristic's strategy
---@return nil, string, string
local function failure(solution, options, worst)
   if worst then
      local needed = text.count(worst, "guess", "guesses")
      local message = "the %s heuristic needs %s, more than max_guesses (%d); the exact solver may do better"
      return nil, message:format(options.heuristic, needed, options.max_guesses), "impossible"
   elseif solution.least_worst <= (options.max_guesses or math.huge) then
      return budget.spent(solution.stop, options)
   end
   local kind = (options.consistent and "consistent " or "") .. "strategy"
   local opening = options.first_guess and (" that opens with %s"):format(text.show(options.first_guess)) or ""
   local limit = text.count(options.max_guesses, "guess", "guesses")
   return nil, ("impossible: no %s%s finds every secret within %s"):format(kind, opening, limit), "impossible"
end

---@param state zaidimas.SetState
---@param options? zaidimas.SolveOptions
---@return zaidimas.Strategy?, string?, string?
function search.solve(state, options)
   local game, given = state.game, check.options(options, SOLVE_OPTIONS, HEURISTIC_OPTIONS, budget.options)
   if given.minimize and given.heuristic then
      check.misuse "choose minimize or heuristic, not both"
   end
   local request = {
      minimize = not given.heuristic and (given.minimize or "worst") or nil,
      max_guesses = math.min(given.max_guesses or 0, core.MAX_CODES),
      first_guess = given.first_guess and games.check_code(game, given.first_guess, "first_guess"),
   }
   local solution, message, code =
      run(given.heuristic and core.solve_greedily or core.solve_exactly, state, request, given)
   if not solution then
      return nil, message, code
   elseif not solution.nodes then
      return failure(solution, given)
   end
   local found = strategy.new(game, state.history, tree.unpack(game, solution.nodes), {
      minimized = request.minimize,
      heuristic = given.heuristic,
      max_guesses = given.max_guesses and math.tointeger(given.max_guesses),
      first_guess = request.first_guess and game.decode(request.first_guess),
      consistent = given.consistent or false,
      lower_bounds = { worst = solution.least_worst, total = solution.least_total },
      stopped = solution.stop,
      nodes = solution.searched,
   })
   if given.max_guesses and found.worst > given.max_guesses then
      return failure(solution, given, found.worst)
   end
   return found
end

return search
