--- `zaidimas play` for the guessing games: a person guesses, and an oracle answers.
local advice = require "zaidimas.cli.codes.advice"
local check = require "zaidimas.base.check"
local corrections = require "zaidimas.cli.codes.corrections"
local dialogue = require "zaidimas.cli.codes.dialogue"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local goals = require "zaidimas.codes.solve.goals"
local opponents = require "zaidimas.cli.codes.opponents"
local prompt = require "zaidimas.cli.prompt"
local report = require "zaidimas.cli.codes.report"
local review = require "zaidimas.cli.codes.review"
local rule = require "zaidimas.languages.rule"
local suspects = require "zaidimas.codes.history.suspects"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local user_file = require "zaidimas.cli.user_file"
local value = require "zaidimas.base.value"

local say = terminal.say

local HELP = "Type a guess, or hint, list, history, undo, help or quit."

local EXAMPLES = {
   "zaidimas play",
   "zaidimas play --oracle perfect",
   "zaidimas play mastermind --alphabet RGBYOP --max-guesses 10 --save game.txt",
   "zaidimas play wordle --hard",
   "zaidimas play bulls --oracle liar --lies 2",
}

---@class zaidimas.cli.Round: zaidimas.cli.Dialogue
---@field oracle table
---@field snapshots table[] the oracle's fields before each guess, for `undo`

--- The words that a person may type. Each returns true if it has changed the game, or else nil and any complaint.
local COMMANDS = { list = dialogue.list, history = dialogue.show_steps }

---@param self zaidimas.cli.Round
function COMMANDS.hint(self)
   local groups = dialogue.suspects(self)
   if groups[1] then
      advice.give(self, groups)
   else
      corrections.show(self)
   end
end

---@param self zaidimas.cli.Round
function COMMANDS.undo(self)
   if not self.steps[1] then
      return nil, "there is no guess to take back"
   end
   for name, field in pairs(table.remove(self.snapshots)) do
      self.oracle[name] = field
   end
   local guess = table.remove(self.steps).guess
   say("%s is taken back; %s.", guess, dialogue.left(suspects.count(dialogue.suspects(self))))
   return true
end

---@param self zaidimas.cli.Round
local function tell_rule(self)
   terminal.paragraph("%s", table.concat(rule.sentences(self.book, { notation = self.notation }), " "))
   if self.parsed.hard then
      say "Hard mode: every guess must use the greens and yellows so far."
   end
end

---@param self zaidimas.cli.Round
function COMMANDS.help(self)
   tell_rule(self)
   say("%s", HELP)
end

---@param self zaidimas.cli.Round
---@param guess zaidimas.Code
local function make_guess(self, guess)
   local had_suspects = dialogue.suspects(self)[1] ~= nil
   table.insert(self.snapshots, value.copy(self.oracle))
   local step = self.book.check_step(guess, self.oracle:ask(guess))
   step.won = step.won ~= false
   table.insert(self.steps, step)
   local count = suspects.count(dialogue.suspects(self))
   if not step.won then
      local answer = terminal.paint("bold", dialogue.words(self, step))
      say("%s: %s; %s.", report.guess(self.book, step), answer, dialogue.left(count))
   elseif self.book.scoring.tiles then
      say("%s", report.guess(self.book, step))
   end
   if count == 0 and had_suspects then
      corrections.show(self)
   end
end

--- Acts on a line. Returns true if the game has changed, or else nil and any complaint.
---@param self zaidimas.cli.Round
---@param line string
---@return true?, string?
local function obey(self, line)
   local word, details = dialogue.command_in(self, line)
   if COMMANDS[word] and details == "" then
      return COMMANDS[word](self)
   end
   local guess, why = self.rules:parse_guess(line)
   why = why or dialogue.guess_fault(self, guess --[[@as zaidimas.Code]])
   if why then
      return nil, why
   end
   make_guess(self, guess --[[@as zaidimas.Code]])
   return true
end

--- Reads lines until the game changes. Returns false if the person leaves or the input ends.
---@param self zaidimas.cli.Round
---@return boolean
local function take_turn(self)
   while true do
      local line = dialogue.read(self, ("Guess %d:"):format(#self.steps + 1))
      if not line then
         return false
      end
      local changed, why = obey(self, line)
      if changed then
         return true
      elseif why and line ~= "" then
         prompt.refuse(line, why)
      end
   end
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
      corrections.show_false_answers(self, oracle.secret, oracle.lied and "was a lie" or "was wrong")
   end
   if oracle.lied and not oracle.lied[1] then
      say "I told no lie."
   elseif not oracle.lied and self.steps[1] and not self.parsed.no_review then
      review(self)
   end
end

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
return function(game, arguments, every_game, defined)
   local description = "Play GAME: %s. These are the options of the guessing games, in which you guess. %s %s"
   local parser =
      flags.parser("play [GAME]", description:format(text.list(every_game, "or"), HELP, user_file.HELP), EXAMPLES)
   opponents.add_flags(parser)
   parser:option("--max-guesses", "Lose after this many."):argname("N"):convert(flags.integer)
   parser:flag("--no-review", "Skip the review at the end.")
   local self = dialogue.new(parser, defined or game, arguments) --[[@as zaidimas.cli.Round]]
   local most = check.argument("--max-guesses", self.parsed.max_guesses or transcript.MOST_STEPS, check.integer(1))
   local oracle, introduction = opponents.choose(self)
   self.oracle, self.snapshots, self.lies = oracle, {}, oracle.lies or 0
   goals.check(self.book, { hard = self.parsed.hard, lies = self.lies })
   self.installed = self.lies == 0 and self.installed or nil
   tell_rule(self)
   say("%s%s\n%s\n", introduction, oracle.lies and (" (Lies: at most %d.)"):format(oracle.lies) or "", HELP)
   local won = false
   while not won and #self.steps < most and take_turn(self) do
      won = self.steps[1] ~= nil and self.steps[#self.steps].won == true
      dialogue.save(self)
   end
   if not won and #self.steps == most then
      say "You are out of guesses."
   end
   conclude(self, won)
   return exit.SUCCESS
end
