--- `zaidimas assist`: it guesses, and a person types the answers.
local advice = require "zaidimas.cli.codes.advice"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local rulebook = require "zaidimas.codes.rules.rulebook"
local history = require "zaidimas.codes.history"
local mending = require "zaidimas.cli.codes.mending"
local prompt = require "zaidimas.cli.prompt"
local sitting = require "zaidimas.cli.codes.sitting"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local transcript = require "zaidimas.codes.history.transcript"
local value = require "zaidimas.base.value"

local say = terminal.say

local EXAMPLES = {
   "zaidimas assist",
   "zaidimas assist mastermind --alphabet RGBYOP",
   "zaidimas assist bulls --history game.txt --save game.txt",
   "echo '1234 1A2B' | zaidimas assist bulls --json",
}

local HELP = [[
Type the answer to my guess, as two numbers or like 1A2B. For a guess of your own, type it before its answer.
Other words: list, history, undo, fix N ANSWER (to change answer N), help, quit.]]

---@class zaidimas.cli.Assistance: zaidimas.cli.Sitting
---@field guess? zaidimas.Code the one that awaits its answer
---@field read_step fun(line: string): zaidimas.Step|false?, string?
---@field lines integer how many have been read
---@field has_refused? boolean a line that came from a pipe

--- The words that a person may type. Each returns true if it has changed the game, or else nil and any complaint.
local COMMANDS = { fix = mending.fix }

---@param self zaidimas.cli.Assistance
function COMMANDS.undo(self)
   return table.remove(self.steps) and true, "there is no answer to take back"
end

---@param self zaidimas.cli.Assistance
function COMMANDS.list(self)
   sitting.list { history.filter(self.secrets, self.steps) }
end

---@param self zaidimas.cli.Assistance
function COMMANDS.history(self)
   sitting.show_steps(self)
end

function COMMANDS.help()
   terminal.paragraph("%s", HELP)
end

--- Reads a line that holds an answer, a guess, or both. A pipe may start with a title, as a file may.
---@param self zaidimas.cli.Assistance
---@param line string
---@return zaidimas.Step? step
---@return string? why the line is none of these
local function read_move(self, line)
   local game = rulebook.of(self.rules)
   local bulls, cows = game.parse_answer(line, self.notation)
   if bulls and self.guess then
      return game.step(self.guess, bulls, cows)
   elseif bulls then
      return nil, "there is no guess to answer: type fix or undo"
   elseif game.encode(line) then
      self.guess = self.rules:parse_guess(line)
      return nil
   end
   local step, why = self.read_step(line)
   local may_skip = not line:find "^[^#]*%w" or not self.steps[1] and not terminal.is_live(io.stdin)
   if step or step == false and may_skip then
      return step or nil --[[@as zaidimas.Step?]]
   end
   local starts_with_count = line:find "^[-+]?%d%d?%f[%D]"
   return nil, not starts_with_count and why or tostring(cows)
end

--- Acts on a line. Returns true if the game has changed; or else what is wrong with the line, if anything.
---@param self zaidimas.cli.Assistance
---@param line string
---@return true? changed
---@return string? why
local function obey(self, line)
   local word, details = (line == "?" and "help" or line):match "^(%a*)(.*)$"
   local command = COMMANDS[word:lower()]
   if command and (details == "" or command == mending.fix and details:find "^%s") then
      return command(self, details)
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
      local line = prompt.line(self.guess and sitting.question(self, self.guess) or "Type fix, fix N ANSWER or undo:")
      if not line or prompt.is_quit(line) then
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

--- The rest of the last strategy, if its guess was played.
---@param strategy? zaidimas.Strategy
---@param steps zaidimas.Step[]
---@return zaidimas.Strategy?
local function continuation(strategy, steps)
   local last = steps[#steps]
   local following = strategy and last and strategy.guess == last.guess and strategy:next(last.answer) or nil
   return following and value.same(following.history, steps) and following or nil
end

---@param self zaidimas.cli.Assistance
---@return integer status
local function converse(self)
   local found = nil ---@type zaidimas.cli.Advice?
   repeat
      local set, last = history.filter(self.secrets, self.steps), self.steps[#self.steps]
      say()
      if last then
         sitting.save(self)
      end
      if last and last.won and self.secrets:contains(last.guess) then
         say("Found %s in %s.", last.guess, text.count(#self.steps, "guess", "guesses"))
         mending.show_false_answers(self, last.guess, "was wrong")
         return exit.SUCCESS
      elseif #set == 0 then
         mending.show(self)
      end
      found = #set > 0 and advice.find(self, set, continuation(found and found.strategy, self.steps)) or nil
      self.guess = found and found.guess
      if found then
         say("Guess %d: %s.", #self.steps + 1, sitting.left(#set))
         advice.show(set, found)
      end
   until not read_change(self)
   return self.has_refused and exit.BAD_INPUT or found and exit.SUCCESS or exit.NEGATIVE
end

--- Says once what `converse` would.
---@param self zaidimas.cli.Sitting
---@return integer status
local function answer_in_json(self)
   local set, last = history.filter(self.secrets, self.steps), self.steps[#self.steps]
   local data = assert(self.rules:diagnose(self.steps)) --[[@as table]]
   data.history, data.count, data.won = self.steps, #set, last ~= nil and last.won
   for _, correction in ipairs(data.corrections) do
      correction.count, correction.set = #correction.set, nil
   end
   if data.fits and not data.won then
      local found = advice.find(self, set)
      data.guess, data.possible = found.guess, found.possible
      data.worst, data.proved = found.strategy and found.strategy.worst, found.strategy ~= nil and found.strategy.proved
   end
   terminal.say_json(data)
   return data.fits and exit.SUCCESS or exit.NEGATIVE
end

---@param preset "zaidimas"|"bulls"|"mastermind"
---@param arguments string[]
---@return integer status
return function(preset, arguments)
   local description = "Finds your secret, or your opponent's, in GAME: zaidimas (the default), bulls or mastermind.\n"
   local parser = flags.parser("assist [GAME]", description .. HELP, EXAMPLES)
   parser:option("--history", "Start from the game in this file; - is the standard input."):argname "FILE"
   parser:flag("--consistent", "Suggest only possible secrets.")
   parser:flag("--json", "Read a history, and print the advice as JSON.")
   local self = sitting.new(parser, preset, arguments) --[[@as zaidimas.cli.Assistance]]
   local game, path = rulebook.of(self.rules), self.parsed.history or self.parsed.json and "-"
   if path == "-" then
      self.steps = exit.unless(transcript.parse(game, io.stdin:read(transcript.MOST_BYTES + 1) or "", self.notation))
   elseif path then
      self.steps = exit.unless(transcript.load(game, path, self.notation))
   end
   if self.parsed.json then
      return answer_in_json(self)
   end
   self.read_step, self.lines = transcript.reader(game, self.notation), 0
   sitting.show_rules(self)
   COMMANDS.help()
   COMMANDS.history(self)
   return converse(self)
end
