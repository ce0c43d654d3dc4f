--- What `play` and `assist` share: their flags, the game so far, and how they speak of answers and secrets.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local history = require "zaidimas.codes.history"
local prompt = require "zaidimas.cli.prompt"
local report = require "zaidimas.cli.codes.report"
local rule = require "zaidimas.languages.rule"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local suspects = require "zaidimas.codes.history.suspects"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local dialogue = {}

--- A person at the terminal, with one game.
---@class zaidimas.cli.Dialogue
---@field rules zaidimas.Rules
---@field book zaidimas.Rulebook
---@field secrets zaidimas.Set all of them
---@field notation "bulls"|"found"
---@field parsed table the flags
---@field steps zaidimas.Step[]
---@field lies integer how many answers may be false
---@field installed? zaidimas.Strategy the best one from the start, if the library comes with one for these rules
---@field advised? zaidimas.Strategy the one behind the latest advice

local DEFAULT_SECONDS = 3
local MOST_LISTED = 60
local CODES_IN_A_ROW = 12

--- Adds the common flags to a command's own, and parses them all.
---@param parser any
---@param game string|zaidimas.Rules
---@param arguments string[]
---@return zaidimas.cli.Dialogue
function dialogue.new(parser, game, arguments)
   local help = "An answer's two numbers: found (and in place; the default for zaidimas) or bulls (and cows)."
   parser:option("--notation", help):argname("NAME"):convert(flags.one_of { "found", "bulls" })
   parser:option("--save", "Keep the game in this file as it goes."):argname "FILE"
   goal_flags.add_hard(parser)
   rule_flags.add(parser, game)
   flags.add_budget(
      parser,
      ("Time to think about a guess (default: %d; less for a hint in wordle)."):format(DEFAULT_SECONDS)
   )
   local parsed = rule_flags.parse(parser, arguments)
   local rules = rule_flags.rules(game, parsed)
   local self = { rules = rules, book = codes.rulebook(rules), parsed = parsed, steps = {}, lies = parsed.lies or 0 }
   self.notation = parsed.notation or rule.notation(rules)
   -- Bad flags are to raise now, and not at the first hint.
   flags.budget(parsed)
   check.argument("--lies", self.lies, check.integer(0))
   if parsed.save then
      exit.unless(transcript.check_replaceable(parsed.save))
   end
   self.secrets = exit.unless(rules:candidates { memory_mb = parsed.memory_mb })
   if rules == codes.rules "zaidimas" and not parsed.consistent and self.lies == 0 then
      self.installed = zaidimas.load(files.OLYMPIAD_STRATEGY, { rules = rules })
   end
   return self
end

--- The branch of a strategy that the steps lead to, if the game has followed it.
---@param strategy? zaidimas.Strategy
---@param steps zaidimas.Step[]
---@return zaidimas.Strategy?
function dialogue.follow(strategy, steps)
   for turn = strategy and #strategy.history + 1 or 1, #steps do
      local step = steps[turn]
      strategy = strategy and strategy.guess == step.guess and strategy:next(step.answer, step.won) or nil
   end
   return strategy and value.same(strategy.history, steps) and strategy or nil
end

--- The secrets that are left: in one group, or in none, unless answers may be false.
---@param self zaidimas.cli.Dialogue
---@return zaidimas.Suspects[]
function dialogue.suspects(self)
   if self.lies == 0 then
      local left = history.filter(self.secrets, self.steps)
      return #left > 0 and suspects.start(left) or {}
   end
   local groups = suspects.start(self.secrets)
   for _, step in ipairs(self.steps) do
      groups = suspects.after(groups, step, self.lies)
   end
   return groups
end

--- The command that a line begins with, in lower case, and the rest of the line. In a game of words a command may
--- well be a guess too; then it is the guess, unless a slash comes first.
---@param self zaidimas.cli.Dialogue
---@param line string
---@return string word
---@return string details
function dialogue.command_in(self, line)
   local slash, word, details = (line == "?" and "/help" or line):match "^(/?)(%a*)(.*)$"
   return slash == "" and self.book.secrets and self.book.encode(word) and "" or word:lower(), details
end

--- Asks for a line. Returns nil if the person leaves or the input ends.
---@param self zaidimas.cli.Dialogue
---@param question string
---@return string?
function dialogue.read(self, question)
   local line = prompt.line(question)
   local word, details = dialogue.command_in(self, line or "")
   return not (prompt.is_quit(word) and details == "") and line or nil
end

--- Why a guess may not be made now, if it may not.
---@param self zaidimas.cli.Dialogue
---@param guess zaidimas.Code
---@return string?
function dialogue.guess_fault(self, guess)
   return self.parsed.hard and self.book.hard_fault(self.steps, guess) or nil
end

--- The budget for one search, and its progress bar. Ctrl-C ends the command.
---@param self zaidimas.cli.Dialogue
---@return zaidimas.cli.ProgressBar bar
---@return table options
function dialogue.budget(self)
   local options, bar = flags.budget(self.parsed)
   options.seconds, options.on_interrupt = options.seconds or DEFAULT_SECONDS, nil
   return bar, options
end

--- Writes the game to the file of --save. A failure is reported, and the game goes on.
---@param self zaidimas.cli.Dialogue
function dialogue.save(self)
   if self.parsed.save then
      local saved, message = files.write(self.parsed.save, self.rules:format_history(self.steps))
      if not saved then
         terminal.complain(message)
      end
   end
end

--- The question that asks for an answer, which says what two bare numbers mean.
---@param self zaidimas.cli.Dialogue
---@param guess zaidimas.Code
---@return string
function dialogue.question(self, guess)
   return ("Answer to %s (%s):"):format(guess, self.book.scoring.question(self.notation))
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
   for i = 1, turns and #turns or #self.steps do
      local turn = turns and turns[i] or i
      terminal.say(
         "%4d. %s  %s",
         turn,
         report.guess(self.book, self.steps[turn]),
         dialogue.words(self, self.steps[turn])
      )
   end
end

--- "12 secrets are left"
---@param count integer
---@return string
function dialogue.left(count)
   return text.count(count, "secret is", "secrets are") .. " left"
end

--- Shows the secrets that are left, or the first of them.
---@param self zaidimas.cli.Dialogue
function dialogue.list(self)
   local groups, shown = dialogue.suspects(self), {}
   for _, group in ipairs(groups) do
      table.move(group.set, 1, math.min(#group.set, MOST_LISTED - #shown), #shown + 1, shown)
   end
   for first = 1, #shown, CODES_IN_A_ROW do
      terminal.say(
         "   %s",
         text.printable(table.concat(shown, " ", first, math.min(first + CODES_IN_A_ROW - 1, #shown)))
      )
   end
   local count = suspects.count(groups)
   if count > #shown or count == 0 then
      terminal.say(count == 0 and "No secret fits all the answers." or "   and %d more", count - #shown)
   end
end

return dialogue
