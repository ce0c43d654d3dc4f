--- `zaidimas play` for the guessing games: a person guesses, and an oracle answers.
local advice = require "zaidimas.cli.codes.advice"
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local rulebook = require "zaidimas.codes.rules.rulebook"
local mending = require "zaidimas.cli.codes.mending"
local opponents = require "zaidimas.cli.codes.opponents"
local prompt = require "zaidimas.cli.prompt"
local review = require "zaidimas.cli.codes.review"
local sitting = require "zaidimas.cli.codes.sitting"
local suspects = require "zaidimas.codes.history.suspects"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local value = require "zaidimas.base.value"

local say = terminal.say

local HELP = "Type a guess, or hint, list, history, undo, help or quit."

local EXAMPLES = {
   "zaidimas play",
   "zaidimas play --oracle perfect",
   "zaidimas play mastermind --alphabet RGBYOP --max-guesses 10 --save game.txt",
   "zaidimas play bulls --oracle liar --lies 2",
}

--- What `undo` goes back to.
---@class zaidimas.cli.Moment
---@field oracle table
---@field groups zaidimas.Suspects[]

---@class zaidimas.cli.Round: zaidimas.cli.Sitting, zaidimas.cli.Moment
---@field earlier zaidimas.cli.Moment[]

--- The words that a person may type. Each returns true if it has changed the game, or else nil and any complaint.
local COMMANDS = {}

---@param self zaidimas.cli.Round
function COMMANDS.hint(self)
   if not self.groups[1] then
      mending.show(self)
   elseif self.oracle.lies then
      say("Try %s.", terminal.paint("bold", tostring(suspects.guess(self.groups))))
   else
      advice.show(self.groups[1].set, advice.find(self, self.groups[1].set))
   end
end

---@param self zaidimas.cli.Round
function COMMANDS.list(self)
   local sets = {}
   for i, group in ipairs(self.groups) do
      sets[i] = group.set
   end
   sitting.list(sets)
end

---@param self zaidimas.cli.Round
function COMMANDS.undo(self)
   local moment = table.remove(self.earlier)
   if not moment then
      return nil, "there is no guess to take back"
   end
   self.oracle, self.groups = moment.oracle, moment.groups
   say("%s is taken back; %s.", table.remove(self.steps).guess, sitting.left(suspects.count(self.groups)))
   return true
end

---@param self zaidimas.cli.Round
function COMMANDS.history(self)
   sitting.show_steps(self)
end

---@param self zaidimas.cli.Round
function COMMANDS.help(self)
   sitting.show_rules(self)
   say("%s", HELP)
end

---@param self zaidimas.cli.Round
---@param guess zaidimas.Code
local function make_guess(self, guess)
   table.insert(self.earlier, { oracle = value.copy(self.oracle), groups = self.groups })
   local step = rulebook.check_step(rulebook.of(self.rules), guess, self.oracle:ask(guess))
   table.insert(self.steps, step)
   self.groups = suspects.after(self.groups, step, self.oracle.lies or 0)
   if not step.won then
      say(
         "%s: %s; %s.",
         guess,
         terminal.paint("bold", sitting.words(self, step)),
         sitting.left(suspects.count(self.groups))
      )
   end
   if not self.groups[1] and self.earlier[#self.earlier].groups[1] then
      mending.show(self)
   end
end

--- Reads lines until the game changes. Returns nil if the person leaves.
---@param self zaidimas.cli.Round
---@return true?
local function take_turn(self)
   return prompt.ask(("Guess %d:"):format(#self.steps + 1), function(line)
      local command = COMMANDS[line == "?" and "help" or line:lower()]
      if command then
         return command(self)
      end
      local guess, why = self.rules:parse_guess(line)
      if guess then
         make_guess(self, guess)
      end
      return guess and true, why
   end)
end

---@param self zaidimas.cli.Round
---@param won boolean
local function conclude(self, won)
   local oracle = self.oracle
   if won then
      say("%s", terminal.paint("green", ("You found it in %s."):format(text.count(#self.steps, "guess", "guesses"))))
   elseif oracle.secret then
      local is_open = oracle.candidates and #oracle.candidates > 1
      say(is_open and "A secret that fits all my answers is %s." or "The secret was %s.", oracle.secret)
   end
   if oracle.exact == false then
      say "Some of my answers ran out of time, and may not have been the hardest."
   end
   if oracle.secret then
      mending.show_false_answers(self, oracle.secret, oracle.lied and "was a lie" or "was wrong")
   end
   if oracle.lied and not oracle.lied[1] then
      say "I told no lie."
   elseif not oracle.lied and self.steps[1] and not self.parsed.no_review then
      review(self)
   end
end

---@param preset "zaidimas"|"bulls"|"mastermind"
---@param arguments string[]
---@param every_game string[]
---@return integer status
return function(preset, arguments, every_game)
   local description = "Play GAME: %s. These are the options of the guessing games, in which you guess. %s"
   local parser = flags.parser("play [GAME]", description:format(text.list(every_game, "or"), HELP), EXAMPLES)
   opponents.add_flags(parser)
   parser:option("--max-guesses", "Lose after this many."):argname("N"):convert(flags.integer)
   parser:flag("--no-review", "Skip the review at the end.")
   local self = sitting.new(parser, preset, arguments) --[[@as zaidimas.cli.Round]]
   local most = check.argument("--max-guesses", self.parsed.max_guesses or transcript.MOST_STEPS, check.integer(1))
   local oracle, introduction = opponents.choose(self)
   self.oracle, self.groups, self.earlier = oracle, suspects.start(self.secrets), {}
   sitting.show_rules(self)
   say("%s%s\n%s\n", introduction, oracle.lies and (" (Lies: at most %d.)"):format(oracle.lies) or "", HELP)
   local won = false
   while not won and #self.steps < most and take_turn(self) do
      won = self.steps[1] ~= nil and self.steps[#self.steps].won == true
      sitting.save(self)
   end
   if not won and #self.steps == most then
      say "You are out of guesses."
   end
   conclude(self, won)
   return exit.SUCCESS
end
