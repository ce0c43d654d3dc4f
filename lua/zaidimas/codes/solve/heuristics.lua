--- Looking one guess ahead: how a guess splits a set, and which guesses a heuristic likes.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local goals = require "zaidimas.codes.solve.goals"
local prepare = require "zaidimas.codes.solve.prepare"
local prices = require "zaidimas.codes.rules.prices"

local heuristics = {}

---@class zaidimas.HeuristicOptions: zaidimas.BudgetOptions
---@field heuristic? zaidimas.Heuristic
---@field consistent? boolean guess only possible secrets
---@field hard? boolean guess as Wordle's hard mode allows

---@class zaidimas.RankOptions: zaidimas.HeuristicOptions
---@field limit? integer how many guesses to list; 10 by default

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

local DEFAULT_LIMIT = 10

local OPTIONS = { heuristic = goals.options.heuristic }

---@param state zaidimas.Moment
---@param guess zaidimas.Code
---@param number integer the guess's
---@return zaidimas.Part[]
function heuristics.partition(state, guess, number)
   local parts, precedes = {}, state.book.scoring.precedes
   for place, count in ipairs(state.native:partition(number)) do
      if count > 0 then
         local part = state.book.step_of(guess, place - 1) --[[@as table]]
         part.guess, part.count = nil, count
         parts[#parts + 1] = part
      end
   end
   if precedes then
      table.sort(parts, precedes)
   end
   return parts
end

--- Runs one of the core's searches that look a guess ahead.
---@param native_search function
---@param state zaidimas.Moment
---@param options zaidimas.RankOptions checked
---@return any, string?, string?
local function look_ahead(native_search, state, options)
   options.heuristic = options.heuristic or "knuth"
   local search, message, code = prepare(state, goals.check(state.book, options --[[@as zaidimas.Goal]]), options)
   if not search then
      return nil, message, code
   elseif prices.is_known(state.book, search.secrets) then
      return nil, "there is nothing left to ask", "over"
   end
   search.request.limit = math.min(options.limit or DEFAULT_LIMIT, core.MAX_CODES)
   local result, stop = search.run(native_search)
   if not result then
      return budget.spent(stop, options)
   end
   return result
end

---@param state zaidimas.Moment
---@param options? zaidimas.HeuristicOptions
---@return zaidimas.Code?, string?, string?
function heuristics.best_guess(state, options)
   local guess, message, code =
      look_ahead(core.best_guess, state, check.options(options, OPTIONS, goals.restrictions, budget.options))
   if not guess then
      return nil, message, code
   end
   return state.book.decode(guess)
end

---@param state zaidimas.Moment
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
      guess = state.book.decode(guess),
      possible = counts[1] > 0,
      largest = largest,
      parts = parts,
      expected_size = squares / size,
      entropy = entropy,
   }
end

---@param state zaidimas.Moment
---@param options? zaidimas.RankOptions
---@return zaidimas.Ranked[]?, string?, string?
function heuristics.rank(state, options)
   local given = check.options(options, OPTIONS, goals.restrictions, budget.options, { limit = check.integer(1) })
   local ranking, message, code = look_ahead(core.rank, state, given)
   if not ranking then
      return nil, message, code
   end
   for i, guess in ipairs(ranking) do
      ranking[i] = describe_guess(state, guess)
   end
   return ranking
end

return heuristics
