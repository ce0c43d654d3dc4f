--- The guess to make now, and why.
local core = require "zaidimas.core"
local dialogue = require "zaidimas.cli.codes.dialogue"
local solve = require "zaidimas.codes.solve"
local suspects = require "zaidimas.codes.history.suspects"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local advice = {}

---@class zaidimas.cli.Advice
---@field guess zaidimas.Code
---@field possible boolean it may be the secret
---@field strategy? zaidimas.Strategy nil if there was no time for one
---@field proved boolean no strategy does better

--- Wordle's players have six guesses, and count their average.
local WORDLE_GUESSES = 6

--- A Wordle player is waiting. Unless --seconds allows more, a search gets so long, and only for so many secrets.
local WORDLE_SECONDS, WORDLE_SECRETS = 0.5, 1000

--- The best strategy from here that the budget allows.
---@param self zaidimas.cli.Dialogue
---@param groups zaidimas.Suspects[]
---@return zaidimas.Strategy?
local function search(self, groups)
   local _ <close>, options = dialogue.budget(self)
   options.consistent, options.hard = self.parsed.consistent, self.parsed.hard
   if self.lies > core.MAX_LIES then
      return nil
   elseif self.lies > 0 then
      local moment = { book = self.book, history = value.copy(self.steps), trusted = 0 }
      options.lies = self.lies
      return (solve.strategy(moment, options))
   elseif self.rules.name ~= "wordle" then
      return (groups[1].set:solve(options))
   elseif #groups[1].set > WORDLE_SECRETS and not self.parsed.seconds then
      return nil
   end
   options.minimize, options.seconds = "average", self.parsed.seconds or WORDLE_SECONDS
   options.max_guesses = #self.steps < WORDLE_GUESSES and WORDLE_GUESSES - #self.steps or nil
   local strategy, _, code = groups[1].set:solve(options)
   options.max_guesses = nil
   return strategy or code == "impossible" and groups[1].set:solve(options) or nil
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
---@param self zaidimas.cli.Dialogue
---@param groups zaidimas.Suspects[] at least one
---@return zaidimas.cli.Advice
function advice.find(self, groups)
   local found, installed = search(self, groups), dialogue.follow(self.installed, self.steps)
   local followed = dialogue.follow(self.advised, self.steps)
   local strategy = installed or followed and is_behind(found, followed) and followed or found
   local guess = strategy and strategy.guess or self.lies > 0 and suspects.guess(groups) or nil
   if not guess then
      local _ <close>, options = dialogue.budget(self)
      options.heuristic, options.consistent, options.hard = "most_parts", self.parsed.consistent, self.parsed.hard
      guess = self.book.secrets and groups[1].set:best_guess(options) or groups[1].set[1]
   end
   local possible = false
   for _, group in ipairs(groups) do
      possible = possible or group.set:contains(guess)
   end
   self.advised = strategy
   local proved = found ~= nil and found.proved and found.worst == assert(strategy).worst
   return {
      guess = guess --[[@as zaidimas.Code]],
      possible = possible,
      strategy = strategy,
      proved = proved,
   }
end

--- People take a guess that cannot win for a bug, so it comes with its reason.
---@param secrets zaidimas.Set
---@param guess zaidimas.Code
local function justify(secrets, guess)
   local parts, largest = secrets:partition(guess), 0
   for _, part in ipairs(parts) do
      largest = math.max(largest, part.count)
   end
   local split = largest == 1 and ("tells all %d apart"):format(#secrets)
      or ("sorts the %d into %d groups of at most %d"):format(#secrets, #parts, largest)
   terminal.paragraph("%s cannot be the secret. It is chosen for what its answer tells: it %s.", guess, split)
end

--- Finds the guess, tells of it, and returns it.
---@param self zaidimas.cli.Dialogue
---@param groups zaidimas.Suspects[] at least one
---@return zaidimas.Code
function advice.give(self, groups)
   local found = advice.find(self, groups)
   local guess, strategy = terminal.paint("bold", text.printable(tostring(found.guess))), found.strategy
   if suspects.count(groups) == 1 then
      terminal.say("The secret must be %s.", guess)
   elseif not strategy then
      terminal.say("Try %s. With more --seconds or --memory-mb I might find a better guess.", guess)
   else
      local guesses = text.count(strategy.worst, "guess", "guesses")
      local average = self.rules.name == "wordle" and (", and %.2f on average"):format(strategy.average) or ""
      terminal.say(
         "Try %s. Counting it, %s will do%s%s.",
         guess,
         guesses,
         average,
         found.proved and "" or " (perhaps fewer)"
      )
   end
   if not found.possible and self.lies == 0 then
      justify(groups[1].set, found.guess)
   end
   return found.guess
end

return advice
