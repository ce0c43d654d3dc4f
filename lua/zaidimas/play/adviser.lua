--- Hints and reviews for a person in the middle of a guessing game, whatever the front end.
local codes = require "zaidimas.codes"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local history = require "zaidimas.codes.history"
local load_strategy = require "zaidimas.codes.strategy.load"
local solve = require "zaidimas.codes.solve"
local suspects = require "zaidimas.codes.history.suspects"
local value = require "zaidimas.base.value"

local adviser = {}

adviser.DEFAULT_SECONDS = 3

--- A Wordle player is waiting. Unless `seconds` is given, a search gets so long, and only for so many secrets.
local WORDLE_SECONDS, WORDLE_SECRETS = 0.5, 1000

---@class zaidimas.AdviserOptions
---@field hard? boolean
---@field lies? integer how many answers may be false
---@field consistent? boolean it suggests only possible secrets
---@field max_guesses? integer|"none" in place of the game's own limit
---@field memory_mb? number

--- Its user adds to `steps` and takes from them, and may change the options.
---@class zaidimas.Adviser: zaidimas.AdviserOptions
---@field rules zaidimas.Rules
---@field book zaidimas.Rulebook
---@field secrets zaidimas.Set all of them
---@field steps zaidimas.Step[]
---@field lies integer
---@field installed? zaidimas.Strategy the best one from the start, if the library comes with one for these rules
---@field advised? zaidimas.Strategy the one behind the latest advice
---@field unanswered table<zaidimas.Code, true> tests to which the person does not know the answer
---@field every_word? zaidimas.Set the guesses of a word game as secrets, once they are needed
local Adviser = {}
Adviser.__index = Adviser

---@class zaidimas.Advice
---@field guess zaidimas.Code
---@field possible boolean it may be the secret
---@field strategy? zaidimas.Strategy nil if there was no time for one
---@field proved boolean no strategy does better

---@param rules zaidimas.Rules
---@param options? zaidimas.AdviserOptions
---@return zaidimas.Adviser? adviser
---@return string? message
---@return "limit"? code
function adviser.new(rules, options)
   local self = setmetatable(value.copy(options or {}), Adviser) --[[@as zaidimas.Adviser]]
   local secrets, message, code = rules:candidates { memory_mb = self.memory_mb }
   if not secrets then
      return nil, message, code
   end
   self.rules, self.book, self.secrets = rules, codes.rulebook(rules), secrets
   self.steps, self.unanswered, self.lies = {}, {}, self.lies or 0
   self.installed = rules == codes.rules "zaidimas" and load_strategy(files.OLYMPIAD_STRATEGY, { rules = rules }) or nil
   return self
end

--- The branch of a strategy that the steps lead to, if the game has followed it.
---@param strategy? zaidimas.Strategy
---@param steps zaidimas.Step[]
---@return zaidimas.Strategy?
local function follow(strategy, steps)
   for turn = strategy and #strategy.history + 1 or 1, #steps do
      local step = steps[turn]
      strategy = strategy and strategy.guess == step.guess and strategy:next(step.answer, step.won) or nil
   end
   return strategy and value.same(strategy.history, steps) and strategy or nil
end

---@param secrets zaidimas.Set
---@return zaidimas.Suspects[]
function Adviser:narrow(secrets)
   if self.lies == 0 then
      local left = history.filter(secrets, self.steps)
      return #left > 0 and suspects.start(left) or {}
   end
   local groups = suspects.start(secrets)
   for _, step in ipairs(self.steps) do
      groups = suspects.after(groups, step, self.lies)
   end
   return groups
end

--- The secrets that are left: in one group, or in none, unless answers may be false.
--- A list of secret words is only somebody's belief, so when none of them fits, any allowed guess may be the secret.
---@return zaidimas.Suspects[] groups
---@return true? are_unlisted
function Adviser:suspects()
   local groups, settings = self:narrow(self.secrets), self.book.settings
   if groups[1] or not (settings.secrets and settings.length) then
      return groups
   elseif not self.every_word then
      local wider = value.copy(settings) --[[@as table]]
      wider.secrets, wider.weights, wider.labels = wider.guesses, nil, nil
      self.every_word = assert(codes.described(wider)):candidates()
   end
   groups = self:narrow(self.every_word)
   return groups, groups[1] and true
end

--- A set under rules that lack the unanswered tests; nil if they would have none.
---@param set zaidimas.Set
---@return zaidimas.Set?
function Adviser:without_unanswered(set)
   if not next(self.unanswered) then
      return set
   end
   local game = { secrets = {}, guesses = {}, weights = {}, costs = {}, labels = {}, ending = "known" }
   local prices, is_asked, heaviest = assert(self.book.prices), {}, 0
   for _, step in ipairs(self.steps) do
      is_asked[step.guess] = true
   end
   for _, test in ipairs(self.book.settings.guesses) do
      if is_asked[test] or not self.unanswered[test] then
         game.guesses[#game.guesses + 1], game.costs[test] = test, prices.cost(test)
      end
   end
   for secret in set:codes() do
      game.secrets[#game.secrets + 1], game.labels[secret] = secret, prices.label(secret)
      game.weights[secret], heaviest = prices.weight(secret), math.max(heaviest, prices.weight(secret))
   end
   game.score, game.weights = self.book.scoring.plain, heaviest > 0 and game.weights or nil
   return game.guesses[1] and codes.rules(game):candidates { history = self.steps }
end

--- Where play ends on knowing: the secrets that are left, if there is nothing more to ask.
---@return zaidimas.Code[]?
function Adviser:known()
   local group = self.rules.ending == "known" and self:suspects()[1]
   if not group then
      return nil
   end
   local set = self:without_unanswered(group.set)
   return (not set or set.known) and table.move(group.set, 1, #group.set, 1, {}) or nil
end

--- The options of a search for one hint or review.
---@param budget? zaidimas.BudgetOptions
---@return table
function Adviser:options(budget)
   local options = value.copy(budget or {}) --[[@as table]]
   options.seconds, options.hard = options.seconds or adviser.DEFAULT_SECONDS, self.hard
   return options
end

--- The best strategy from here that the budget allows. Players count their average where the game has a limit, weights
--- or tests.
---@param set zaidimas.Set
---@param budget zaidimas.BudgetOptions
---@return zaidimas.Strategy?
function Adviser:search(set, budget)
   local options = self:options(budget)
   options.consistent = self.consistent
   if self.lies > 0 then
      options.lies = self.lies
      local moment = { book = codes.rulebook(set.rules), history = value.copy(self.steps), trusted = 0 }
      return self.lies <= core.MAX_LIES and solve.strategy(moment, options) or nil
   elseif not self.book.guess_limit then
      options.minimize = (self.book.has_tests or self.rules.weights) and "average" or nil
      return (set:solve(options))
   elseif #set > WORDLE_SECRETS and not budget.seconds then
      return nil
   end
   local left = (tonumber(self.max_guesses or self.book.guess_limit) or 0) - #self.steps
   options.minimize, options.seconds = "average", budget.seconds or WORDLE_SECONDS
   options.max_guesses = left > 0 and left or "none"
   local strategy, _, code = set:solve(options)
   options.max_guesses = "none"
   return strategy or code == "impossible" and set:solve(options) or nil
end

--- Whether a hurried search has fallen behind the strategy that was being followed.
---@param found? zaidimas.Strategy
---@param followed zaidimas.Strategy
---@return boolean
local function is_behind(found, followed)
   local figure = followed.minimized == "average" and "total" or "worst"
   return not found or found[figure] > followed[figure]
end

--- The guess of the installed strategy while the game follows that, or else the solver's.
--- Where the rules are too large for the solver, it is a guess that looks one answer ahead, or just a possible secret.
---@param budget? zaidimas.BudgetOptions
---@return zaidimas.Advice? nil if no secret fits, or enough is known
function Adviser:advise(budget)
   local groups = self:suspects()
   if not groups[1] or self:known() then
      return nil
   end
   local set = assert(self:without_unanswered(groups[1].set))
   local found, followed = self:search(set, budget or {}), follow(self.advised, self.steps)
   followed = followed and followed.rules == set.rules and followed or nil
   local installed = self.lies == 0 and not self.consistent and follow(self.installed, self.steps)
   local strategy = installed or followed and is_behind(found, followed) and followed or found
   local guess = strategy and strategy.guess or self.lies > 0 and suspects.guess(groups) or nil
   if not guess then
      local options = self:options(budget)
      options.heuristic, options.consistent = "most_parts", self.consistent
      guess = self.book.secrets and set:best_guess(options) or set[1]
   end
   local possible = false
   for _, group in ipairs(groups) do
      possible = possible or not self.book.has_tests and group.set:contains(guess)
   end
   self.advised = strategy
   local proved = found ~= nil and found.proved and found.worst == assert(strategy).worst
   return { guess = guess, possible = possible, strategy = strategy, proved = proved }
end

--- A guess beside the best one. Where the set is too large to review, it has at most the best figures.
---@class zaidimas.TurnReview: zaidimas.Review
---@field secrets integer how many were left before the guess
---@field is_estimate boolean the guess's own figures are not proved
---@field is_best_estimate boolean nor are the best ones

--- The installed strategy is proved to have the least average of those within its worst case, so its figures are no
--- estimate unless the review finds better ones.
---@param turn integer
---@param budget? zaidimas.BudgetOptions
---@return zaidimas.TurnReview
function Adviser:review(turn, budget)
   local set = history.filter(self.secrets, table.move(self.steps, 1, turn - 1, 1, {}))
   local guess, options, known = self.steps[turn].guess, self:options(budget), follow(self.installed, set.history)
   options.known = known
   local review = set:review(guess, options) --[[@as zaidimas.TurnReview]]
      or { best_worst = known and known.worst, best_average = known and known.average }
   local is_best_known = known and review.best_worst == known.worst and review.best_average == known.average
   review.secrets, review.is_best_estimate = #set, not (review.proved or is_best_known)
   review.is_estimate = not (review.proved or known and is_best_known and guess == known.guess)
   return review
end

return adviser
