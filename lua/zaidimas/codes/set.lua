--- Sets of candidates: the secrets that fit the answers so far.
local core = require "zaidimas.core"
local explain = require "zaidimas.codes.solve.explain"
local heuristics = require "zaidimas.codes.solve.heuristics"
local history = require "zaidimas.codes.history"
local openings = require "zaidimas.codes.solve.openings"
local prices = require "zaidimas.codes.rules.prices"
local review = require "zaidimas.codes.solve.review"
local solve = require "zaidimas.codes.solve"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local set = {}

local SHOWN_CODES = 6

--- `#set` counts the secrets, and `set[i]` gives them in order.
---@class zaidimas.Set
---@field rules zaidimas.Rules
---@field history zaidimas.Step[] what it was filtered by
---@field known? zaidimas.Code[] its secrets, if the game ends on knowing and there is nothing left to ask
---@field label? zaidimas.Label the one that they then share, if they do
---@field [integer] zaidimas.Code?
local Set = {}

---@param state table
---@param index integer
---@return zaidimas.Code?
local function code_at(state, index)
   return index >= 1 and index <= state.native:count() and state.book.decode_secret(state.native:at(index)) or nil
end

---@param state table
---@return zaidimas.Code[]?
local function known(state)
   if not prices.is_known(state.book, state.native) then
      return nil
   end
   local secrets = {}
   for index = 1, state.native:count() do
      secrets[index] = code_at(state, index)
   end
   return secrets
end

set.kind = value.kind("zaidimas.set", {
   methods = Set,
   fields = {
      rules = function(state)
         return state.book.rules
      end,
      history = function(state)
         return state.history
      end,
      known = known,
      label = function(state)
         local secrets = known(state)
         return secrets and prices.shared_label(state.book, secrets)
      end,
   },
   essence = function(state)
      return { state.book.rules, state.history, state.among }
   end,
   item = code_at,
   length = function(state)
      return state.native:count()
   end,
   show = function(state)
      local count, shown = state.native:count(), {}
      for i = 1, math.min(count, SHOWN_CODES) do
         shown[i] = text.printable(tostring(code_at(state, i)))
      end
      local rest = count > SHOWN_CODES and " ..." or ""
      return ("%s {%s%s}"):format(text.count(count, "secret"), table.concat(shown, " "), rest)
   end,
})

---@param book zaidimas.Rulebook
---@param native zaidimas.core.Set
---@param steps zaidimas.Step[]
---@param among? zaidimas.Code[] the secrets that it began with, if not all
---@return zaidimas.Set
function set.new(book, native, steps, among)
   return set.kind.new { book = book, native = native, history = steps, among = among }
end

--- The set of just some secrets, which may come in any order and more than once. Raises for one that is none.
---@param book zaidimas.Rulebook
---@param secrets zaidimas.Code[]
---@return zaidimas.Set
function set.among(book, secrets)
   local spelling_of, among = {}, {}
   for _, secret in ipairs(secrets) do
      local spelled, number = book.check_code(secret, "secret")
      spelling_of[number] = spelled
   end
   local numbers = text.sorted_keys(spelling_of)
   for i, number in ipairs(numbers) do
      among[i] = spelling_of[number]
   end
   return set.new(book, core.some_secrets(book.native, numbers), {}, among)
end

--- Iterates over the secrets, in order.
---@return fun(): zaidimas.Code?
function Set:codes()
   local state, index = set.kind.state(self), 0
   return function()
      index = index + 1
      return code_at(state, index)
   end
end

--- Whether a value is one of the secrets. It may be any value.
---@param code any
---@return boolean
function Set:contains(code)
   local state = set.kind.state(self)
   local number = state.book.encode(code, true)
   return number ~= nil and state.native:contains(number)
end

--- The secrets that give this answer to this guess.
---@param guess zaidimas.Code
---@param answer integer|zaidimas.Answer the bulls, or a partition row's `answer`
---@param cows? integer|boolean in a custom game, whether the guess won
---@return zaidimas.Set
function Set:filter(guess, answer, cows)
   local state = set.kind.state(self)
   local book = state.book
   local spelled, number = book.check_code(guess, "guess")
   local step = book.check_step(spelled, answer, cows)
   local kept = state.native:filter(number, book.number_of(step))
   return set.new(book, kept, history.extended(state.history, step), state.among)
end

--- How a guess splits the set: a row for each answer that some secret gives.
---@param guess zaidimas.Code
---@return zaidimas.Part[]
function Set:partition(guess)
   local state = set.kind.state(self)
   return heuristics.partition(state, state.book.check_code(guess, "guess"))
end

--- The guess that a heuristic makes.
---@param options? zaidimas.HeuristicOptions
---@return zaidimas.Code? guess
---@return string? message
---@return string? code
function Set:best_guess(options)
   return heuristics.best_guess(set.kind.state(self), options)
end

--- The best guesses under a heuristic, in order, with their figures.
---@param options? zaidimas.RankOptions
---@return zaidimas.Ranked[]? ranking
---@return string? message
---@return string? code
function Set:rank(options)
   return heuristics.rank(set.kind.state(self), options)
end

--- A strategy that finds each of the secrets.
---@param options? zaidimas.SolveOptions
---@return zaidimas.Strategy? strategy
---@return string? message
---@return string? code
function Set:solve(options)
   return solve.strategy(set.kind.state(self), options)
end

--- `solve`, a step at a time.
---@param options? zaidimas.SolveOptions
---@return zaidimas.StepwiseSearch
function Set:search(options)
   return solve.stepwise(set.kind.state(self), options)
end

--- The next guesses with the least totals, in order.
---@param options? zaidimas.OpeningsOptions
---@return zaidimas.Openings? best
---@return string? message
---@return string? code
function Set:openings(options)
   return openings.best(set.kind.state(self), options)
end

--- What a guess leads to under the best play after it, beside the best guess.
---@param guess zaidimas.Code
---@param options? zaidimas.ReviewOptions
---@return zaidimas.Review? review
---@return string? message
---@return string? code
function Set:review(guess, options)
   return review(set.kind.state(self), guess, options)
end

--- Why a guess is as good as the best one in its worst case, or worse, in words.
---@param guess zaidimas.Code
---@param options? zaidimas.GuessExplainOptions
---@return string? text
---@return boolean|string? proved or the message
---@return string? code
function Set:explain(guess, options)
   return explain(self, set.kind.state(self).book, guess, options)
end

return set
