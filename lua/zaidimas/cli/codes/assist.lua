--- `zaidimas assist`: it guesses, and a person types the answers.
local codes = require "zaidimas.codes"
local dialogue = require "zaidimas.cli.codes.dialogue"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local questions = require "zaidimas.cli.codes.questions"
local report = require "zaidimas.cli.codes.report"
local suspects = require "zaidimas.codes.history.suspects"
local table_flags = require "zaidimas.cli.codes.table_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local user_file = require "zaidimas.cli.user_file"

local say = terminal.say

local EXAMPLES = {
   "zaidimas assist",
   "zaidimas assist mastermind --alphabet RGBYOP",
   "zaidimas assist wordle --secrets secrets.txt --guesses guesses.txt --hard",
   "zaidimas assist mastermind --lies 1",
   "zaidimas assist zoo.csv --label class",
   "zaidimas assist bulls --history game.txt --save game.txt",
   "echo '1234 1A2B' | zaidimas assist bulls --json",
}

local HELP = [[
%s
Other words: list, history, undo, fix N ANSWER (to change answer N), help, quit.]]

local HOW_TO_ANSWER = "Type the answer to my guess%s. For a guess of your own, type it before its answer."
local HOW_TO_ANSWER_TESTS = "Type the answer, or ? if you don't know. To tell me something else, type its column first."

---@class zaidimas.cli.Assistance: zaidimas.cli.Dialogue
---@field guess? zaidimas.Code the one that awaits its answer
---@field passes { test: zaidimas.Code, turn: integer }[] each "don't know", and the answers before it
---@field read_step fun(line: string): zaidimas.Step|false?, string?

local COMMANDS = dialogue.commands()

---@param self zaidimas.cli.Assistance
function COMMANDS.undo(self)
   if self.passes[1] and self.passes[#self.passes].turn >= #self.steps then
      self.unanswered[table.remove(self.passes).test] = nil
      return true
   end
   return table.remove(self.steps) and true, "there is no answer to take back"
end

---@param self zaidimas.cli.Assistance
function COMMANDS.help(self)
   local example = self.book.scoring.example
   terminal.paragraph(
      HELP,
      self.book.has_tests and HOW_TO_ANSWER_TESTS or HOW_TO_ANSWER:format(example and ", " .. example or "")
   )
end

--- What `fix` asks for: the smallest correction; `fix N`: the smallest of answer N; or `fix N ANSWER`.
---@param self zaidimas.cli.Dialogue
---@param details string what follows the word
---@return zaidimas.Change[]? changes
---@return string? why not
local function changes_asked_for(self, details)
   local number, answer = details:match "^(%d+)[%s,;:.]*(.*)$"
   local turn = math.tointeger(tonumber(number))
   if details ~= "" and not self.steps[turn] then
      local given = #self.steps == 0 and "is none yet" or "are only " .. #self.steps
      return nil, "fix takes the number of an answer, and there " .. given
   elseif answer and answer ~= "" then
      local change, why = dialogue.read_answer(self, self.steps[turn].guess, answer)
      if not change then
         return nil, why
      end
      ---@cast change zaidimas.Change
      change.turn = turn --[[@as integer]]
      return { change }
   end
   for _, correction in ipairs(assert(self.rules:diagnose(self.steps)).corrections) do
      for _, change in ipairs(correction.changes) do
         if change.turn == (turn or change.turn) then
            return correction.changes
         end
      end
   end
   return nil, ("there is no correction to offer: say what the answer was, with `fix %d ANSWER`"):format(turn or 1)
end

---@param self zaidimas.cli.Assistance
---@param details string
function COMMANDS.fix(self, details)
   local changes, why = changes_asked_for(self, details)
   for _, change in ipairs(changes or {}) do
      local turn = change.turn
      self.steps[turn] = self.book.check_step(change.guess, change.answer, change.won)
      say("Answer %d (%s) is now %s.", turn, change.guess, dialogue.words(self, change))
      if change.won then
         self.steps = table.move(self.steps, 1, turn, 1, {})
      end
   end
   return changes and true, why
end

--- Reads a line that holds an answer, a guess, or both. A pipe may start with a title, as a file may.
---@param self zaidimas.cli.Assistance
---@param line string
---@return zaidimas.Step? step
---@return string? why the line is none of these
local function read_move(self, line)
   local answered, answer_fault = dialogue.read_answer(self, self.guess or self.steps[#self.steps].guess, line)
   if answered and self.guess then
      return dialogue.settle(self, answered) and answered or nil
   elseif answered then
      return nil, "there is no guess to answer: type fix or undo"
   end
   local guess, guess_fault = self.rules:parse_guess(line)
   if guess then
      local fault = dialogue.guess_fault(self, guess)
      self.guess = fault and self.guess or guess
      return nil, fault
   end
   local step, why = self.read_step(line)
   local may_skip = not line:find "^[^#]*%w" or not (self.steps[1] or self.book.has_tests or dialogue.is_typed())
   if step or step == false and may_skip then
      return step or nil --[[@as zaidimas.Step?]]
   end
   -- Blame the line as what it most resembles: an answer, a guess, or both together.
   local has_two_parts = line:find "^%S*%a%a%S*[%s,;:]+%S"
   if self.book.has_tests then
      return nil, answer_fault .. "; ? says that you don't know"
   elseif line:find "^[-+]?%d%d?%f[%D]" or self.book.scoring.tiles and not has_two_parts then
      local is_word = self.book.secrets and line:find "^[%a\128-\255]*[ac-fh-wAC-FH-W]"
      return nil, is_word and guess_fault or answer_fault
   end
   return nil, why or answer_fault
end

---@param self zaidimas.cli.Assistance
---@param line string
local function add_step(self, line)
   local step, why = read_move(self, line)
   if not step and self.guess and self.book.has_tests and questions.is_dont_know(line) then
      self.unanswered[self.guess], self.passes[#self.passes + 1] = true, { test = self.guess, turn = #self.steps }
      return true
   elseif step and self.steps[1] and self.steps[#self.steps].won then
      return nil, "the last answer claims a win: type fix or undo"
   end
   self.steps[#self.steps + 1] = step
   return step and true, line ~= "" and why or nil
end

--- Tells of the win, if enough is known, or the last guess won and can be the secret.
---@param self zaidimas.cli.Assistance
---@return boolean?
local function announce_win(self)
   local last, known = self.steps[#self.steps], self:known()
   if known then
      questions.tell_result(self, known)
      return true
   end
   for _, secrets in ipairs(last and last.won and { self.secrets, self.every_word } or {}) do
      if secrets:contains(last.guess) then
         local remark = secrets == self.secrets and "" or ", though it is not among the listed secrets"
         say("Found %s in %s%s.", last.guess, text.count(#self.steps, "guess", "guesses"), remark)
         dialogue.show_false_answers(self, last.guess, codes.rulebook(secrets.rules))
         return true
      end
   end
end

--- Shows the rules, the mode, and what the answers mean where the question for one does not say.
---@param self zaidimas.cli.Assistance
local function introduce(self)
   report.rules(self.rules)
   if self.hard or self.lies > 0 then
      terminal.field("Mode", "%s", self.hard and "hard" or "at most " .. text.count(self.lies, "lie"))
   end
   if self.book.scoring.question(self.notation) ~= self.book.scoring.question "bulls" then
      terminal.field("Answers", "in place: bulls; found: bulls and cows together (see --notation)")
   end
   COMMANDS.help(self, "")
   dialogue.show_steps(self)
end

---@param self zaidimas.cli.Assistance
---@return integer status
local function converse(self)
   introduce(self)
   local function question()
      return self.guess and dialogue.question(self, self.guess) or "Type fix, fix N ANSWER or undo:"
   end
   repeat
      local groups, are_unlisted = self:suspects()
      if self.steps[1] and self.book.scoring.tiles then
         dialogue.show_steps(self, { #self.steps })
      end
      say()
      dialogue.save(self)
      if announce_win(self) then
         return exit.SUCCESS
      elseif groups[1] then
         say(
            "%s %d: %s.",
            self.book.has_tests and "Question" or "Guess",
            #self.steps + 1,
            dialogue.left(groups, are_unlisted)
         )
      end
      if are_unlisted then
         say "I go on among those. If an answer was mistyped instead, type fix or undo."
      end
      local advice = self.book.has_tests and dialogue.find_advice(self)
      self.guess = advice and advice.guess or dialogue.advise(self)
   until not dialogue.take_turn(self, question, COMMANDS, add_step, true)
   return self.guess and exit.SUCCESS or exit.NEGATIVE
end

--- Says once what `converse` would.
---@param self zaidimas.cli.Dialogue
---@return integer status
local function answer_in_json(self)
   local last, groups, are_unlisted = self.steps[#self.steps], self:suspects()
   local data = assert(self.rules:diagnose(groups[1] and {} or self.steps)) --[[@as table]]
   data.history, data.count, data.won = self.steps, suspects.count(groups), last ~= nil and last.won
   data.unlisted, data.known = are_unlisted, self:known()
   data.won, data.label = data.won or data.known ~= nil, data.known and groups[1].set.label
   for _, correction in ipairs(data.corrections) do
      correction.count, correction.set = #correction.set, nil
   end
   if data.fits and not data.won then
      local found = assert(dialogue.find_advice(self))
      data.guess, data.possible = found.guess, found.possible
      data.worst, data.proved = found.strategy and found.strategy.worst, found.proved
   end
   terminal.say_json(data)
   return data.fits and exit.SUCCESS or exit.NEGATIVE
end

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
return function(game, arguments, every_game, defined)
   local description = "Finds your secret, or your opponent's, in GAME: %s. The default is zaidimas. %s\n%s"
   description = description:format(
      text.list(every_game, "or"),
      table_flags.HELP .. " " .. user_file.HELP,
      HELP:format(HOW_TO_ANSWER:format "")
   )
   local parser = flags.parser("assist [GAME]", description, EXAMPLES)
   goal_flags.add_lies(parser)
   parser:option("--history", "Start from the game in this file; - is the standard input."):argname "FILE"
   parser:flag("--consistent", "Suggest only possible secrets.")
   parser:flag("--json", "Read a history, and print the advice as JSON.")
   local self = dialogue.new(parser, defined or game, arguments) --[[@as zaidimas.cli.Assistance]]
   local book, path = self.book, self.parsed.history or self.parsed.json and "-"
   local stored = {} ---@type zaidimas.History
   if path == "-" then
      stored = exit.unless(transcript.parse(book, io.stdin:read(transcript.MOST_BYTES + 1) or "", self.notation))
   elseif path then
      stored = exit.unless(transcript.load(book, path, self.notation))
   end
   table.move(stored, 1, #stored, 1, self.steps)
   self.hard, self.lies = self.hard or stored.hard, self.parsed.lies or stored.lies or 0
   self.read_step, self.passes = transcript.reader(book, self.notation, self), {}
   dialogue.begin(self)
   local status = (self.parsed.json and answer_in_json or converse)(self)
   dialogue.save(self, true)
   return status
end
