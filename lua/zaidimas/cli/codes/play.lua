--- `zaidimas play` for the guessing games: a person guesses, an oracle answers, and a review follows.
local check = require "zaidimas.base.check"
local dialogue = require "zaidimas.cli.codes.dialogue"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local history = require "zaidimas.codes.history"
local languages = require "zaidimas.languages"
local layout = require "zaidimas.base.layout"
local oracles = require "zaidimas.play.oracles"
local questions = require "zaidimas.cli.codes.questions"
local report = require "zaidimas.cli.codes.report"
local rule = require "zaidimas.languages.rule"
local table_flags = require "zaidimas.cli.codes.table_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local user_file = require "zaidimas.cli.user_file"
local value = require "zaidimas.base.value"

local say = terminal.say

local HELP = "Type %s, or hint, why [GUESS], list, history, undo, help or quit."

local EXAMPLES = {
   "zaidimas play",
   "zaidimas play --oracle perfect",
   "zaidimas play mastermind --alphabet RGBYOP --max-guesses 10 --save game.txt",
   "zaidimas play wordle --hard",
   "zaidimas play zoo.csv",
   "zaidimas play bulls --oracle liar --lies 2",
}

---@class zaidimas.cli.Round: zaidimas.cli.Dialogue
---@field oracle table
---@field snapshots table[] the oracle's fields before each guess, for `undo`

--- An average this close to the best deserves no remark.
local CLOSE = 0.05

--- Asks the friend for the answer to a guess, and returns it as an oracle does.
---@param self zaidimas.cli.Dialogue
---@param guess zaidimas.Code
---@return any, any
local function ask_friend(self, guess)
   local step
   local function read(_, line)
      local why
      step, why = dialogue.read_answer(self, guess, line)
      return step and true, line ~= "" and why or nil
   end
   local function question()
      return dialogue.question(self, guess)
   end
   if not (dialogue.take_turn(self, question, {}, read, true) and dialogue.settle(self, step)) then
      dialogue.save(self, true)
      exit.now(exit.SUCCESS)
   end
   return self.book.scoring.results(step)
end

--- Each oracle: the flags that it takes, how it introduces itself, and how it is made.
---@type table<string, { takes: string, says: string, new: fun(self: zaidimas.cli.Dialogue): table?, string?, string? }>
local ORACLES = {}

ORACLES.random = {
   takes = "seed",
   says = "I have chosen a secret.",
   new = function(self)
      return oracles.random(self.rules, { seed = self.parsed.seed })
   end,
}
ORACLES.fixed = {
   takes = "secret",
   says = "I have my secret.",
   new = function(self)
      return oracles.fixed(self.rules, exit.unless(self.parsed.secret, "the fixed oracle needs --secret"))
   end,
}
ORACLES.greedy = {
   takes = "",
   says = "In truth I choose no secret, but answer so as to keep the most.",
   new = function(self)
      return oracles.greedy(self.rules)
   end,
}
ORACLES.perfect = {
   takes = "",
   says = "In truth I choose no secret, but always give the hardest answer.",
   new = function(self)
      local options = self:options(select(2, dialogue.budget(self)))
      options.progress = nil
      return oracles.perfect(self.rules, options)
   end,
}
ORACLES.liar = {
   takes = "secret seed lies",
   says = "I have a secret, and I may lie.",
   new = function(self)
      return oracles.liar(self.rules, { secret = self.parsed.secret, seed = self.parsed.seed, lies = self.parsed.lies })
   end,
}
ORACLES.replay = {
   takes = "replay",
   says = "I answer as in the saved game.",
   new = function(self)
      local path = exit.unless(self.parsed.replay, "the replay oracle needs --replay")
      local record = exit.unless(transcript.load(self.book, path, self.notation, true))
      self.hard = self.hard or record.hard
      return oracles.replay(self.rules, record)
   end,
}
ORACLES.human = {
   takes = "",
   says = "A friend of yours has the secret, and types the answers.",
   new = function(self)
      return oracles.human(self.rules, function(guess)
         return ask_friend(self, guess)
      end)
   end,
}

--- The oracle that the flags name or imply.
---@param self zaidimas.cli.Dialogue
---@return table oracle
---@return string introduction
local function choose_oracle(self)
   local parsed = self.parsed
   local name = parsed.oracle or parsed.replay and "replay" or parsed.lies and "liar" or parsed.secret and "fixed"
   local chosen = ORACLES[name or "random"]
   for _, flag in ipairs { "secret", "seed", "lies", "replay" } do
      if parsed[flag] and not chosen.takes:find(flag) then
         exit.fail(("the %s oracle takes no --%s"):format(name, flag))
      end
   end
   return exit.unless(chosen.new(self)), chosen.says
end

local COMMANDS = dialogue.commands()

---@param self zaidimas.cli.Round
function COMMANDS.hint(self)
   dialogue.advise(self)
end

--- Tells why a guess would be as good as the best, or worse; without one, why the last guess was.
---@param self zaidimas.cli.Round
---@param typed string
function COMMANDS.why(self, typed)
   local steps, guess, why = value.copy(self.steps), self.rules:parse_guess(typed)
   if typed == "" then
      guess, why = (table.remove(steps) or {}).guess, "there is no guess yet: type why and a guess"
   end
   local left = history.filter(self.secrets, steps)
   if not guess then
      return nil, why
   elseif self.lies > 0 or #left == 0 then
      return nil, "a reason needs answers that are all true of some listed secret"
   end
   local _ <close>, budget = dialogue.budget(self)
   local options = self:options(budget)
   options.notation, options.language = self.notation, self.parsed.language
   local reason, message = left:explain(guess, options)
   for paragraph in tostring(reason or message):gmatch "[^\n]+" do
      terminal.paragraph("%s", paragraph)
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
   say("%s is taken back; %s.", guess, dialogue.left(self:suspects()))
   return true
end

---@param self zaidimas.cli.Round
local function tell_rule(self)
   terminal.paragraph("%s", table.concat(rule.sentences(self.book, { notation = self.notation }), " "))
   if self.hard then
      say "Hard mode: every guess must use the greens and yellows so far."
   elseif self.book.has_tests then
      terminal.paragraph("You may ask about %s.", questions.list(self))
   end
end

---@param self zaidimas.cli.Round
---@return string
local function how_to_play(self)
   return HELP:format(self.book.has_tests and "a question" or "a guess")
end

---@param self zaidimas.cli.Round
function COMMANDS.help(self)
   tell_rule(self)
   say("%s", how_to_play(self))
end

---@param self zaidimas.cli.Round
---@param line string
local function make_guess(self, line)
   local guess, why = self.rules:parse_guess(line)
   if self.book.has_tests then
      guess, why = questions.read_test(self, line)
   end
   why = why or dialogue.guess_fault(self, guess --[[@as zaidimas.Code]])
   if why or not guess then
      return nil, why
   end
   local had_suspects = self:suspects()[1] ~= nil
   table.insert(self.snapshots, value.copy(self.oracle))
   local step = self.book.check_step(guess, self.oracle:ask(guess))
   table.insert(self.steps, step)
   if not step.won then
      local answer = terminal.paint("bold", dialogue.words(self, step))
      say("%s: %s; %s.", report.guess(self.book, step), answer, dialogue.left(self:suspects()))
   elseif self.book.scoring.tiles then
      say("%s", report.guess(self.book, step))
   end
   if had_suspects and not self:suspects()[1] then
      dialogue.show_corrections(self)
   end
   return true
end

---@param review zaidimas.TurnReview
---@param won? boolean
---@return string
local function remark(review, won)
   local luck = won and review.secrets > 1 and "; won by luck" or ""
   if not review.worst then
      return review.secrets > 0 and "too large to review" or ""
   elseif review.worst > review.best_worst then
      return terminal.paint("red", ("%s needs only %.15g"):format(review.best_guess, review.best_worst)) .. luck
   elseif review.average > review.best_average + CLOSE then
      return terminal.paint("yellow", "slower on average") .. luck
   end
   local is_best = not review.is_estimate and review.average <= review.best_average
   return terminal.paint("green", is_best and "best" or "good") .. luck
end

---@param is_estimate boolean
---@param worst? number
---@param average number
---@return string
local function figures(is_estimate, worst, average)
   return worst and ("%s%.15g / %.2f"):format(is_estimate and "~" or "", worst, average) or "?"
end

--- The game move by move, beside the best play. Each row is shown as soon as it is known.
---@param self zaidimas.cli.Round
local function show_review(self)
   local has_estimates, width = false, #"Guess"
   for _, step in ipairs(self.steps) do
      width = math.max(width, layout.width(tostring(step.guess)))
   end
   local function row(turn, guess, ...)
      say(
         "%s",
         (("%4s  %s  %7s  %11s  %11s  %s"):format(turn, layout.pad(tostring(guess), width), ...):gsub(" +$", ""))
      )
   end
   local function review_of(turn)
      local _ <close>, budget = dialogue.budget(self)
      return self:review(turn, budget)
   end
   say()
   terminal.paragraph(
      "Review. The figures are the %s still needed, at worst and on average, if the rest is played best.%s",
      self.rules.costs and "costs" or self.book.has_tests and "questions" or "guesses",
      dialogue.is_typed() and " Ctrl-C skips it." or ""
   )
   row("Turn", self.book.has_tests and "Asked" or "Guess", "Secrets", "With it", "At best", "")
   for turn, step in ipairs(self.steps) do
      local review = review_of(turn)
      local own = figures(review.is_estimate, review.worst, review.average)
      local best = figures(review.is_best_estimate, review.best_worst, review.best_average)
      row(turn, step.guess, review.secrets, own, best, remark(review, step.won))
      has_estimates = has_estimates or own:find "~" ~= nil
   end
   if has_estimates then
      say "~ marks the best that was found in the time; --seconds allows more."
   end
end

--- Plays until the game is won, the guesses are spent or the person leaves.
---@param self zaidimas.cli.Round
---@param most number
---@return boolean won
local function take_turns(self, most)
   local won, limit = self:known() ~= nil, most < transcript.MOST_STEPS and (" of %d"):format(most) or ""
   local function question()
      return ("%s %d%s:"):format(self.book.has_tests and "Question" or "Guess", #self.steps + 1, limit)
   end
   while not won and #self.steps < most and dialogue.take_turn(self, question, COMMANDS, make_guess) do
      won = self:known() ~= nil or self.steps[1] ~= nil and self.steps[#self.steps].won == true
      dialogue.save(self)
   end
   dialogue.save(self, true)
   if not won and #self.steps == most then
      say "You are out of guesses."
   end
   return won
end

---@param self zaidimas.cli.Round
---@param won boolean
local function conclude(self, won)
   local oracle, known = self.oracle, self:known()
   if known then
      questions.tell_result(self, known)
   elseif won then
      say("%s", terminal.paint("green", ("You found it in %s."):format(text.count(#self.steps, "guess", "guesses"))))
   elseif oracle.secret then
      local is_open = oracle.candidates and #oracle.candidates > 1
      say(is_open and "A secret that fits all my answers is %s." or "The secret was %s.", oracle.secret)
   end
   if oracle.exact == false then
      say "Some of my answers ran out of time, and may not have been the hardest."
   end
   if oracle.secret then
      dialogue.show_false_answers(self, oracle.secret)
   end
   if oracle.lied and not oracle.lied[1] then
      say "I told no lie."
   elseif self.lies == 0 and self.steps[1] and not self.parsed.no_review then
      show_review(self)
   end
end

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
return function(game, arguments, every_game, defined)
   local description = "Play GAME: %s. These are the options of the guessing games, in which you guess. %s %s"
   local parser = flags.parser(
      "play [GAME]",
      description:format(text.list(every_game, "or"), HELP:format "a guess", table_flags.HELP .. " " .. user_file.HELP),
      EXAMPLES
   )
   parser
      :option("--oracle", "Who answers: random (the default), fixed, greedy, perfect, liar, replay or human.")
      :argname("NAME")
      :convert(flags.one_of(text.sorted_keys(ORACLES)))
   parser:option("--secret", "The secret, for fixed or liar."):argname "CODE"
   parser:option("--seed", "Play the same game again, for random or liar."):argname("N"):convert(flags.integer)
   parser:option("--lies", "How many answers may be false, for liar (default: 1)."):argname("N"):convert(flags.integer)
   parser:option("--replay", "A saved game, for replay."):argname "FILE"
   parser
      :option("--max-guesses", "Lose after this many, or none (default: 6 in wordle).")
      :argname("N")
      :convert(flags.limit)
   parser:option("--language", "Of `why`: en or lt."):argname("CODE"):convert(flags.one_of(languages.CODES))
   parser:flag("--no-review", "Skip the review at the end.")
   local self = dialogue.new(parser, defined or game, arguments) --[[@as zaidimas.cli.Round]]
   local most = tonumber(self.max_guesses or self.book.guess_limit) or transcript.MOST_STEPS
   check.argument("--max-guesses", most, check.integer(1))
   local oracle, introduction = choose_oracle(self)
   self.oracle, self.snapshots, self.lies = oracle, {}, oracle.lies or 0
   dialogue.begin(self)
   tell_rule(self)
   say(
      "%s%s\n%s\n",
      introduction,
      oracle.lies and (" (Lies: at most %d.)"):format(oracle.lies) or "",
      how_to_play(self)
   )
   conclude(self, take_turns(self, most))
   return exit.SUCCESS
end
