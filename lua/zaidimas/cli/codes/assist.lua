--- `zaidimas assist`: it guesses, and a person types the answers.
local advice = require "zaidimas.cli.codes.advice"
local corrections = require "zaidimas.cli.codes.corrections"
local dialogue = require "zaidimas.cli.codes.dialogue"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local goals = require "zaidimas.codes.solve.goals"
local prompt = require "zaidimas.cli.prompt"
local report = require "zaidimas.cli.codes.report"
local suspects = require "zaidimas.codes.history.suspects"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local user_file = require "zaidimas.cli.user_file"
local value = require "zaidimas.base.value"

local say = terminal.say

local EXAMPLES = {
   "zaidimas assist",
   "zaidimas assist mastermind --alphabet RGBYOP",
   "zaidimas assist wordle --secrets secrets.txt --guesses guesses.txt --hard",
   "zaidimas assist mastermind --lies 1",
   "zaidimas assist bulls --history game.txt --save game.txt",
   "echo '1234 1A2B' | zaidimas assist bulls --json",
}

local HELP = [[
Type the answer to my guess%s. For a guess of your own, type it before its answer.
Other words: list, history, undo, fix N ANSWER (to change answer N), help, quit.]]

---@class zaidimas.cli.Assistance: zaidimas.cli.Dialogue
---@field guess? zaidimas.Code the one that awaits its answer
---@field read_step fun(line: string): zaidimas.Step|false?, string?
---@field lines integer how many have been read
---@field has_refused? boolean a line that came from a pipe

--- The words that a person may type. Each returns true if it has changed the game, or else nil and any complaint.
local COMMANDS = { list = dialogue.list, history = dialogue.show_steps }

---@param self zaidimas.cli.Assistance
function COMMANDS.undo(self)
   return table.remove(self.steps) and true, "there is no answer to take back"
end

---@param self zaidimas.cli.Assistance
function COMMANDS.help(self)
   local example = self.book.scoring.example
   terminal.paragraph(HELP, example and ", " .. example or "")
end

--- Reads a line that holds an answer, a guess, or both. A pipe may start with a title, as a file may.
---@param self zaidimas.cli.Assistance
---@param line string
---@return zaidimas.Step? step
---@return string? why the line is none of these
local function read_move(self, line)
   local first, second = self.book.parse_answer(line, self.notation)
   if first ~= nil and self.guess then
      return self.book.step(self.guess, first, second)
   elseif first ~= nil then
      return nil, "there is no guess to answer: type fix or undo"
   end
   local guess, guess_fault = self.rules:parse_guess(line)
   if guess then
      local fault = dialogue.guess_fault(self, guess)
      self.guess = fault and self.guess or guess
      return nil, fault
   end
   local step, why = self.read_step(line)
   local may_skip = not line:find "^[^#]*%w" or not self.steps[1] and not terminal.is_live(io.stdin)
   if step or step == false and may_skip then
      return step or nil --[[@as zaidimas.Step?]]
   end
   -- Blame the line as what it most resembles: an answer, a guess, or both together.
   local has_two_parts = line:find "^%S*%a%a%S*[%s,;:]+%S"
   if line:find "^[-+]?%d%d?%f[%D]" or self.book.scoring.tiles and not has_two_parts then
      local is_word = self.book.secrets and line:find "^[%a\128-\255]*[ac-fh-wAC-FH-W]"
      return nil, is_word and guess_fault or tostring(second)
   end
   return nil, why or tostring(second)
end

--- Acts on a line. Returns true if the game has changed; or else what is wrong with the line, if anything.
---@param self zaidimas.cli.Assistance
---@param line string
---@return true? changed
---@return string? why
local function obey(self, line)
   local word, details = dialogue.command_in(self, line)
   if COMMANDS[word] and details == "" then
      return COMMANDS[word](self)
   elseif word == "fix" and not details:find "^%S" then
      return corrections.fix(self, details)
   end
   local step, why = read_move(self, line)
   if step and self.steps[1] and self.steps[#self.steps].won then
      return nil, "the last answer claims a win: type fix or undo"
   end
   self.steps[#self.steps + 1] = step
   return step and true, why
end

--- Reads lines until the game changes. Returns false if the person leaves or the input ends.
---@param self zaidimas.cli.Assistance
---@return boolean
local function read_change(self)
   while true do
      local line =
         dialogue.read(self, self.guess and dialogue.question(self, self.guess) or "Type fix, fix N ANSWER or undo:")
      if not line then
         return false
      end
      self.lines = self.lines + 1
      local changed, why = obey(self, line)
      if changed then
         return true
      elseif why and terminal.is_live(io.stdin) then
         prompt.refuse(line, why)
      elseif why then
         self.has_refused = true
         terminal.complain(("line %d: %s"):format(self.lines, why))
      end
   end
end

---@param self zaidimas.cli.Assistance
---@return integer status
local function converse(self)
   repeat
      local groups, last = dialogue.suspects(self), self.steps[#self.steps]
      if last and self.book.scoring.tiles then
         dialogue.show_steps(self, { #self.steps })
      end
      say()
      if last then
         dialogue.save(self)
      end
      if last and last.won and self.secrets:contains(last.guess) then
         say("Found %s in %s.", last.guess, text.count(#self.steps, "guess", "guesses"))
         corrections.show_false_answers(self, last.guess, self.lies > 0 and "was a lie" or "was wrong")
         return exit.SUCCESS
      elseif groups[1] then
         say("Guess %d: %s.", #self.steps + 1, dialogue.left(suspects.count(groups)))
      else
         corrections.show(self)
      end
      self.guess = groups[1] and advice.give(self, groups)
   until not read_change(self)
   return self.has_refused and exit.BAD_INPUT or self.guess and exit.SUCCESS or exit.NEGATIVE
end

--- Says once what `converse` would.
---@param self zaidimas.cli.Dialogue
---@return integer status
local function answer_in_json(self)
   local groups, last = dialogue.suspects(self), self.steps[#self.steps]
   local data = assert(self.rules:diagnose(groups[1] and {} or self.steps)) --[[@as table]]
   data.history, data.count, data.won = self.steps, suspects.count(groups), last ~= nil and last.won
   for _, correction in ipairs(data.corrections) do
      correction.count, correction.set = #correction.set, nil
   end
   if data.fits and not data.won then
      local found = advice.find(self, groups)
      data.guess, data.possible = found.guess, found.possible
      data.worst, data.proved = found.strategy and found.strategy.worst, found.proved
   end
   terminal.say_json(data)
   return data.fits and exit.SUCCESS or exit.NEGATIVE
end

--- Shows the rules, and what the answers mean where the question for one does not say.
---@param self zaidimas.cli.Dialogue
local function show_rules(self)
   report.rules(self.rules)
   if self.book.scoring.question(self.notation) ~= self.book.scoring.question "bulls" then
      terminal.field("Answers", "in place: bulls; found: bulls and cows together (see --notation)")
   end
end

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
return function(game, arguments, every_game, defined)
   local description = "Finds your secret, or your opponent's, in GAME: %s. The default is zaidimas. %s\n%s"
   description = description:format(text.list(every_game, "or"), user_file.HELP, HELP:format "")
   local parser = flags.parser("assist [GAME]", description, EXAMPLES)
   goal_flags.add_lies(parser)
   parser:option("--history", "Start from the game in this file; - is the standard input."):argname "FILE"
   parser:flag("--consistent", "Suggest only possible secrets.")
   parser:flag("--json", "Read a history, and print the advice as JSON.")
   local self = dialogue.new(parser, defined or game, arguments) --[[@as zaidimas.cli.Assistance]]
   goals.check(self.book, value.pick(self.parsed, { "consistent", "hard", "lies" }))
   local book, path = self.book, self.parsed.history or self.parsed.json and "-"
   if path == "-" then
      self.steps = exit.unless(transcript.parse(book, io.stdin:read(transcript.MOST_BYTES + 1) or "", self.notation))
   elseif path then
      self.steps = exit.unless(transcript.load(book, path, self.notation))
   end
   if self.parsed.json then
      return answer_in_json(self)
   end
   self.read_step, self.lines = transcript.reader(book, self.notation), 0
   show_rules(self)
   COMMANDS.help(self)
   dialogue.show_steps(self)
   return converse(self)
end
