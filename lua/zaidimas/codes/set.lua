--- Sets of candidates: the secrets that fit the answers so far.
local rulebook = require "zaidimas.codes.rules.rulebook"
local heuristics = require "zaidimas.codes.solve.heuristics"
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
---@field [integer] zaidimas.Code?
local Set = {}

--- A moment in a game.
---@class zaidimas.SetState
---@field game zaidimas.Game
---@field history zaidimas.Step[]
---@field native? zaidimas.core.Set nil stands for all secrets, not yet listed

---@param state table
---@param index integer
---@return zaidimas.Code?
local function code_at(state, index)
   return index >= 1 and index <= state.native:count() and state.game.decode(state.native:at(index)) or nil
end

set.kind = value.kind("zaidimas.set", {
   methods = Set,
   fields = rulebook.MOMENT_FIELDS,
   essence = function(state)
      return { state.game.rules, state.history }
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
      shown[#shown + 1] = count > SHOWN_CODES and "..." or nil
      return ("%s {%s}"):format(text.count(count, "secret"), table.concat(shown, " "))
   end,
})

---@param game zaidimas.Game
---@param native zaidimas.core.Set
---@param history zaidimas.Step[]
---@return zaidimas.Set
function set.new(game, native, history)
   return set.kind.new { game = game, native = native, history = history }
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

--- Whether this is one of the secrets. What is no code at all is none.
---@param code any
---@return boolean
function Set:contains(code)
   local state = set.kind.state(self)
   local number = state.game.encode(code)
   return number ~= nil and state.native:contains(number)
end

--- The secrets that give this answer to this guess.
---@param guess zaidimas.Code
---@param answer integer|zaidimas.Answer the bulls, or a partition row's `answer`
---@param cows? integer|boolean in a custom game, whether the guess won
---@return zaidimas.Set
function Set:filter(guess, answer, cows)
   local state = set.kind.state(self)
   local game = state.game
   local number = rulebook.check_code(game, guess, "guess")
   local step = rulebook.check_step(game, game.decode(number), answer, cows)
   return set.new(game, state.native:filter(number, game.selector(step)), rulebook.extended(state.history, step))
end

--- How a guess splits the set: a row for each answer that some secret gives.
---@param guess zaidimas.Code
---@return zaidimas.Part[]
function Set:partition(guess)
   local state = set.kind.state(self)
   return heuristics.partition(state, rulebook.check_code(state.game, guess, "guess"))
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
   return solve.solve(set.kind.state(self), options)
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

return set
