--- Looking one guess ahead: how a guess splits a set, and which guesses a heuristic likes.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local run = require "zaidimas.codes.solve.run"

local heuristics = {}

---@alias zaidimas.Heuristic "knuth"|"expected_size"|"entropy"|"most_parts"|"first"

---@class zaidimas.HeuristicOptions: zaidimas.BudgetOptions
---@field heuristic? zaidimas.Heuristic
---@field consistent? boolean guess only possible secrets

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

heuristics.NAMES = { "knuth", "expected_size", "entropy", "most_parts", "first" }

local DEFAULT_LIMIT = 10

heuristics.options = { heuristic = check.one_of(heuristics.NAMES), consistent = check.boolean }

---@param a zaidimas.Part
---@param b zaidimas.Part
---@return boolean
local function has_fewer_bulls(a, b)
   return a.bulls < b.bulls or a.bulls == b.bulls and a.cows < b.cows
end

---@param state zaidimas.SetState
---@param guess integer
---@return zaidimas.Part[]
function heuristics.partition(state, guess)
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
function heuristics.best_guess(state, options)
   local guess, message, code =
      run(core.best_guess, state, {}, check.options(options, heuristics.options, budget.options))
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
function heuristics.rank(state, options)
   local given = check.options(options, heuristics.options, budget.options, { limit = check.integer(1) })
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

return heuristics
