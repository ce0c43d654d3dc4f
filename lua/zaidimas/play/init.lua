--- The game loop: a player against an oracle.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local goals = require "zaidimas.codes.solve.goals"
local strategy = require "zaidimas.codes.strategy"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local play = {}

---@class zaidimas.Oracle
---@field rules zaidimas.Rules
---@field ask fun(self: zaidimas.Oracle, guess: zaidimas.Code): any, any

---@alias zaidimas.Ask fun(guess: zaidimas.Code): any, any
---@alias zaidimas.Guesser zaidimas.Strategy|fun(ask: zaidimas.Ask)

---@class zaidimas.PlayedGame
---@field won boolean
---@field count integer the guesses that were answered
---@field history zaidimas.Step[]
---@field known? zaidimas.Code[] the secrets that are left, where a game was won by knowing
---@field label? zaidimas.Label the one that they share
---@field cost? number of all its guesses, where the rules have costs
---@field hard? boolean
---@field lies? integer those that the oracle might tell
---@field error? string why it was lost
---@field reason? "illegal"|"limit"|"gave_up" the same, for programs

play.DEFAULT_MAX_GUESSES = 99

--- What `ask` yields or raises to end the player's function when the game is over.
local GAME_OVER = setmetatable({}, {
   __tostring = function()
      return "the game is over"
   end,
})

---@class zaidimas.PlayOptions
---@field max_guesses? integer
---@field hard? boolean a guess that Wordle's hard mode forbids is illegal

local OPTIONS = value.pick(goals.options, { "max_guesses", "hard" })

---@type zaidimas.Test
local function is_oracle(oracle)
   local fits = type(oracle) == "table" and codes.is_rules(oracle.rules) and type(oracle.ask) == "function"
   return fits, "a table with rules and an ask method"
end

--- Ends a game as won, if enough is known.
---@param played zaidimas.PlayedGame
---@param left zaidimas.Set|zaidimas.Strategy
local function note_knowledge(played, left)
   played.known = left.known
   played.won, played.label = played.known ~= nil, played.known and left.label
end

--- The player as a function, which returns a reason if it has to give up.
---@param player zaidimas.Guesser
---@param book zaidimas.Rulebook
---@param played zaidimas.PlayedGame
---@return fun(ask: zaidimas.Ask): string?
local function as_function(player, book, played)
   if type(player) == "function" then
      return function(ask)
         player(ask)
      end
   elseif not strategy.kind.test(player) then
      check.misuse("player must be a strategy or a function, not %s", text.show(player))
   elseif player.rules ~= book.rules then
      check.misuse("the strategy is for other rules (%s) than the game (%s)", player.rules, book.rules)
   end
   return function(ask)
      local branch, why = player, nil ---@type zaidimas.Strategy?, string?
      while branch and branch.guess do
         branch, why = branch:next(ask(branch.guess))
      end
      -- A strategy for some of the secrets knows sooner than the game does.
      if branch and branch.known then
         note_knowledge(played, branch)
      end
      return why
   end
end

--- Puts one guess to the oracle, and returns its step if it was allowed.
---@param played zaidimas.PlayedGame
---@param oracle zaidimas.Oracle
---@param guess any
---@param goal zaidimas.Goal
---@return zaidimas.Step?
local function take_turn(played, oracle, guess, goal)
   local book = codes.rulebook(oracle.rules)
   local number, why = book.encode(guess)
   local max_guesses = goal.max_guesses or play.DEFAULT_MAX_GUESSES
   if number and goal.hard then
      why = book.hard_fault(played.history, book.decode(number))
   end
   if played.count == max_guesses then
      played.reason, played.error =
         "limit", ("no win within the limit of %s"):format(text.count(max_guesses, "guess", "guesses"))
   elseif not number or why then
      played.reason, played.error = "illegal", "illegal guess: " .. why
   else
      local code = book.decode(number)
      local step = book.check_step(code, oracle:ask(code))
      step.won = step.won ~= false
      played.count, played.won = played.count + 1, step.won
      played.history[played.count], played.cost = step, played.cost and played.cost + book.prices.cost(code)
      return step
   end
end

--- Runs a coroutine until it ends or yields GAME_OVER. Its other yields pass through to the caller's.
---@param thread thread
---@param resumed boolean
---@param ... any
---@return any
local function drive(thread, resumed, ...)
   if resumed and ... ~= GAME_OVER and coroutine.status(thread) == "suspended" then
      return drive(thread, coroutine.resume(thread, coroutine.yield(...)))
   end
   coroutine.close(thread)
   if not resumed and ... ~= GAME_OVER then
      error(..., 0)
   end
   return ...
end

--- Plays one game, whose secret is known to be in a set, or else may be any.
---@param player zaidimas.Guesser
---@param oracle zaidimas.Oracle
---@param options? zaidimas.PlayOptions
---@param secrets? zaidimas.Set
---@return zaidimas.PlayedGame
function play.among(player, oracle, options, secrets)
   local book = codes.rulebook(check.argument("oracle", oracle, is_oracle).rules)
   local goal = goals.check(book, check.options(options, OPTIONS))
   local played = { won = false, count = 0, history = {}, cost = book.settings.costs and 0 }
   played.hard, played.lies = goal.hard or nil, math.tointeger(rawget(oracle, "lies"))
   local thread = coroutine.create(as_function(player, book, played))
   local left = book.settings.ending == "known" and (secrets or assert(book.rules:candidates()))
   if left then
      note_knowledge(played, left)
   end
   local function ask(guess)
      local step = not (played.won or played.reason) and take_turn(played, oracle, guess, goal)
      if step and left then
         left = left:filter(step.guess, step.answer, step.won)
         note_knowledge(played, left)
      end
      if step and not played.won then
         return book.scoring.results(step)
      elseif coroutine.running() == thread and coroutine.isyieldable() then
         -- Unlike an error, a yield gets past the player's own pcall.
         coroutine.yield(GAME_OVER)
      end
      error(GAME_OVER)
   end
   local excuse = drive(thread, coroutine.resume(thread, ask))
   if not played.won and not played.reason then
      played.reason, played.error = "gave_up", excuse or "the player stopped before it found the secret"
   end
   return played
end

--- Plays one game. An error in the player or the oracle is passed on.
---@param player zaidimas.Guesser
---@param oracle zaidimas.Oracle
---@param options? zaidimas.PlayOptions
---@return zaidimas.PlayedGame
function play.game(player, oracle, options)
   return play.among(player, oracle, options)
end

return play
