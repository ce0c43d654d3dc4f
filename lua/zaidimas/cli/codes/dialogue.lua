--- What `play` and `assist` share: their flags, the loop that reads a turn, the saved game, and how they speak of
--- answers, secrets, advice and slips.
local adviser = require "zaidimas.play.adviser"
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local goals = require "zaidimas.codes.solve.goals"
local history = require "zaidimas.codes.history"
local layout = require "zaidimas.base.layout"
local lfs = require "zaidimas.io.lfs"
local output = require "zaidimas.cli.output"
local prompt = require "zaidimas.cli.prompt"
local questions = require "zaidimas.cli.codes.questions"
local report = require "zaidimas.cli.codes.report"
local rule = require "zaidimas.languages.rule"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local suspects = require "zaidimas.codes.history.suspects"
local term = require "term"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local value = require "zaidimas.base.value"

local dialogue = {}

local say = terminal.say

--- A person at the terminal, with one game.
---@class zaidimas.cli.Dialogue: zaidimas.Adviser
---@field notation "bulls"|"found"
---@field parsed table the flags
---@field lines integer how many have been read
---@field file? zaidimas.cli.Output that of --save
---@field saves_at_end? boolean

--- Acts on what was typed. Returns true if it has changed the game, or else nil and any complaint.
---@alias zaidimas.cli.Action fun(self: any, typed: string): true?, string?

local MOST_LISTED, MOST_CORRECTIONS = 60, 4
local LIST_WIDTH = 76

--- Adds the common flags to a command's own, and parses them all.
---@param parser any
---@param game string|zaidimas.Rules
---@param arguments string[]
---@return zaidimas.cli.Dialogue
function dialogue.new(parser, game, arguments)
   local help = "An answer's two numbers: found (and in place; the default for zaidimas) or bulls (and cows)."
   parser:option("--notation", help):argname("NAME"):convert(flags.one_of { "found", "bulls" })
   parser:option("--save", "Keep the game in this file as it goes."):argname "FILE"
   output.add_force(parser)
   goal_flags.add_hard(parser)
   rule_flags.add(parser, game)
   help = ("Time to think about a guess (default: %d; less for a hint in wordle)."):format(adviser.DEFAULT_SECONDS)
   flags.add_budget(parser, help)
   local parsed = rule_flags.parse(parser, arguments)
   local rules = rule_flags.rules(game, parsed)
   -- Bad flags are to raise now, and not at the first hint.
   flags.budget(parsed)
   check.argument("--lies", parsed.lies or 0, check.integer(0))
   local options = value.pick(parsed, { "hard", "lies", "consistent", "max_guesses", "memory_mb" })
   local self = exit.unless(adviser.new(rules, options)) --[[@as zaidimas.cli.Dialogue]]
   self.parsed, self.notation, self.lines = parsed, parsed.notation or rule.notation(rules), 0
   return self
end

--- Whether a person types the input, and so sees a complaint before giving the next line.
---@return boolean
function dialogue.is_typed()
   return term.isatty(io.stdin)
end

--- The moves of a saved game, if it is just as we write one, and has no mode that this game would drop.
---@param self zaidimas.cli.Dialogue
---@param contents string
---@return string[]?
local function moves_of(self, contents)
   local steps = transcript.parse(self.book, contents)
   if not steps or steps.hard and not self.hard or (steps.lies or 0) > self.lies then
      return nil
   end
   local moves, written = {}, transcript.format(self.book, steps)
   for i, step in ipairs(steps) do
      moves[i] = ("%s\t%s"):format(step.guess, step.answer)
   end
   return contents:match "^# zaidimas%-game %d+(\n.*)" == written:match "\n.*" and moves or nil
end

--- Writes the game to the file of --save.
---@param self zaidimas.cli.Dialogue
---@param is_over? boolean
function dialogue.save(self, is_over)
   if self.file and (is_over or false) == self.saves_at_end then
      self.file:write(self.rules:format_history { history = self.steps, hard = self.hard, lies = self.lies })
   end
end

--- Checks the mode and claims the file of --save, once all inputs are read. A game from a pipe replaces a file only
--- when it is over: only then is it known whether it continues the stored one.
---@param self zaidimas.cli.Dialogue
function dialogue.begin(self)
   goals.check(self.book, { hard = self.hard, consistent = self.consistent, lies = self.lies })
   if self.parsed.save then
      local kind = output.saved_game(function(contents)
         return moves_of(self, contents)
      end, "assist --history")
      self.file = output.claim(self.parsed.save, self.parsed.force, kind)
      self.saves_at_end = not dialogue.is_typed() and lfs.attributes(self.parsed.save) ~= nil
      dialogue.save(self)
   end
end

--- The command that a line begins with, and the rest of the line. A command may well be a guess or an answer too;
--- then it is that, unless a slash comes first.
---@param self zaidimas.cli.Dialogue
---@param line string
---@return string word
---@return string details
local function command_in(self, line)
   local command = line == "?" and not self.book.has_tests and "/help" or line
   local slash, word, details = command:match "^(/?)([%a\128-\255]*)(.*)$"
   local is_move = slash == "" and self.book.secrets and self.book.encode(word) or self.book.parse_answer(line) ~= nil
   return is_move and "" or text.fold(word), details
end

--- Reads lines until one changes the game. Returns false if the person leaves or the input ends.
---@param self zaidimas.cli.Dialogue
---@param question fun(): string
---@param commands table<string, zaidimas.cli.Action> only `fix` and `why` may be followed by more
---@param move zaidimas.cli.Action for any other line
---@param is_strict? boolean a bad line from a pipe ends the command, since later answers would go to the wrong guesses
---@return boolean
function dialogue.take_turn(self, question, commands, move, is_strict)
   while true do
      local line = prompt.line(question())
      local word, details = command_in(self, line or "")
      if not line or prompt.is_quit(word) and details == "" then
         return false
      end
      self.lines = self.lines + 1
      local command = (details == "" or (word == "fix" or word == "why") and details:find "^%s") and commands[word]
      local changed, why = (command or move)(self, command and text.trim(details) or line)
      if changed then
         return true
      elseif why and is_strict and not dialogue.is_typed() then
         exit.fail(("line %d: %s"):format(self.lines, why))
      elseif why and line ~= "" then
         prompt.refuse(line, why)
      end
   end
end

--- The question that asks for an answer, which says what two bare numbers mean.
---@param self zaidimas.cli.Dialogue
---@param guess zaidimas.Code
---@return string
function dialogue.question(self, guess)
   if self.book.has_tests then
      return questions.prompt(self, guess)
   end
   return ("Answer to %s (%s):"):format(guess, self.book.scoring.question(self.notation))
end

--- Reads a line as the answer to a guess.
---@param self zaidimas.cli.Dialogue
---@param guess zaidimas.Code
---@param line string
---@return zaidimas.Step? step
---@return string? why
function dialogue.read_answer(self, guess, line)
   if self.book.has_tests then
      return questions.read_answer(self, guess, line)
   end
   local first, second = self.book.parse_answer(line, self.notation)
   if first == nil then
      return nil, second
   end
   return self.book.step(guess, first, second)
end

--- Settles whether a step won, where its answer and the secrets that are left do not tell: it asks.
---@param self zaidimas.cli.Dialogue
---@param step zaidimas.Step
---@return boolean is_settled false if the person leaves
function dialogue.settle(self, step)
   if step.won == nil then
      step.won = history.has_won(self.lies == 0 and history.filter(self.secrets, self.steps) or self.secrets, step)
   end
   local function question()
      return ("Is %s the secret (yes or no)?"):format(step.guess)
   end
   return step.won ~= nil
      or dialogue.take_turn(self, question, {}, function(_, line)
         step.won = ({ y = true, yes = true, n = false, no = false })[text.fold(line)]
         return step.won ~= nil or nil, "type yes or no"
      end, true)
end

--- Why a guess may not be made now, if it may not.
---@param self zaidimas.cli.Dialogue
---@param guess zaidimas.Code
---@return string?
function dialogue.guess_fault(self, guess)
   return self.hard and self.book.hard_fault(self.steps, guess) or nil
end

--- The budget for one search, and its progress bar. Ctrl-C ends the command.
---@param self zaidimas.cli.Dialogue
---@return zaidimas.cli.ProgressBar bar
---@return table options
function dialogue.budget(self)
   local options, bar = flags.budget(self.parsed)
   options.on_interrupt = nil
   return bar, options
end

--- An answer as the person is told it: "2 found, 1 in place".
---@param self zaidimas.cli.Dialogue
---@param step zaidimas.Step
---@return string
function dialogue.words(self, step)
   return self.book.scoring.words(step, self.notation)
end

--- Shows the guesses so far with their answers.
---@param self zaidimas.cli.Dialogue
---@param turns? integer[] only these
function dialogue.show_steps(self, turns)
   for i = 1, #(turns or self.steps) do
      local turn = turns and turns[i] or i
      say("%4d. %s  %s", turn, report.guess(self.book, self.steps[turn]), dialogue.words(self, self.steps[turn]))
   end
end

--- The commands of both dialogues.
---@return table<string, zaidimas.cli.Action>
function dialogue.commands()
   return {
      list = dialogue.list,
      history = function(self)
         dialogue.show_steps(self)
      end,
   }
end

--- "12 secrets are left"
---@param groups zaidimas.Suspects[]
---@param are_unlisted? boolean
---@return string
function dialogue.left(groups, are_unlisted)
   local count = suspects.count(groups)
   return are_unlisted
         and ("no listed secret fits, but %s"):format(text.count(count, "allowed guess does", "allowed guesses do"))
      or text.count(count, "secret is", "secrets are") .. " left"
end

--- Shows the secrets that are left, or the first of them.
---@param self zaidimas.cli.Dialogue
function dialogue.list(self)
   local groups, shown = self:suspects(), {}
   for _, group in ipairs(groups) do
      table.move(group.set, 1, math.min(#group.set, MOST_LISTED - #shown), #shown + 1, shown)
   end
   local count = suspects.count(groups)
   shown[#shown + 1] = count > #shown and ("and %d more"):format(count - #shown) or nil
   local listed =
      layout.wrap(table.concat(shown, self.book.has_tests and ", " or " "), LIST_WIDTH):gsub("[^\n]+", "   %0")
   say("%s", count == 0 and "No secret fits all the answers." or listed)
end

--- Shows the answers that conflict and the smallest corrections.
---@param self zaidimas.cli.Dialogue
function dialogue.show_corrections(self)
   if self.lies > 0 then
      say("More than %s would be needed.", text.count(self.lies, "lie"))
   end
   local diagnosis = assert(self.rules:diagnose(self.steps))
   local blame = diagnosis.conflict[2] and "These answers cannot all be true:" or "No secret gives this answer:"
   say("%s %s", terminal.paint("red", "No secret fits."), blame)
   dialogue.show_steps(self, diagnosis.conflict)
   if not diagnosis.corrections[1] then
      return say "More than three answers would have to change. Are the rules and --notation the right ones?"
   end
   for i, correction in ipairs(table.move(diagnosis.corrections, 1, MOST_CORRECTIONS, 1, {})) do
      local changes = {}
      for j, change in ipairs(correction.changes) do
         changes[j] = ("answer %d (%s) to %s"):format(change.turn, change.guess, dialogue.words(self, change))
      end
      local lead = i == 1 and "The smallest correction changes" or "   or"
      say("%s %s; then %s.", lead, table.concat(changes, ", and "), dialogue.left(suspects.start(correction.set)))
   end
end

--- Shows the answers that the secret, once it is known, does not give.
---@param self zaidimas.cli.Dialogue
---@param secret zaidimas.Code
---@param book? zaidimas.Rulebook one that has this secret, if the game's has not
function dialogue.show_false_answers(self, secret, book)
   for turn, step in ipairs(self.steps) do
      local truth, charge = (book or self.book).score(secret, step.guess), self.lies > 0 and "a lie" or "wrong"
      if truth.answer ~= step.answer then
         say("Answer %d was %s: %s really has %s.", turn, charge, step.guess, dialogue.words(self, truth))
      end
   end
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

---@param self zaidimas.cli.Dialogue
---@return zaidimas.Advice?
function dialogue.find_advice(self)
   local _ <close>, budget = dialogue.budget(self)
   return self:advise(budget)
end

--- Tells of the guess to make now, and returns it; or shows why no secret fits.
---@param self zaidimas.cli.Dialogue
---@return zaidimas.Code?
function dialogue.advise(self)
   local groups, advice = self:suspects(), dialogue.find_advice(self)
   if not advice then
      return dialogue.show_corrections(self)
   end
   local guess, strategy = terminal.paint("bold", tostring(advice.guess)), advice.strategy
   if self.book.has_tests then
      local outlook = strategy and (" Counting it, %s will do."):format(report.effort(self.rules, strategy.worst))
      say("Ask about %s.%s", guess, outlook or "")
      return advice.guess
   elseif suspects.count(groups) == 1 then
      say("The secret must be %s.", guess)
   elseif not strategy then
      say("Try %s. With more --seconds or --memory-mb I might find a better guess.", guess)
   else
      local guesses, doubt = report.effort(self.rules, strategy.worst), advice.proved and "" or " (perhaps fewer)"
      local average = self.book.guess_limit and (", and %.2f on average"):format(strategy.average) or ""
      say("Try %s. Counting it, %s will do%s%s.", guess, guesses, average, doubt)
   end
   if not advice.possible and self.lies == 0 then
      justify(groups[1].set, advice.guess)
   end
   return advice.guess
end

return dialogue
