--- How `play` and `assist` speak where the guesses are a table's questions: in the table's own words.
local key = require "zaidimas.export.key"
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local questions = {}

local SAME_AS = { y = "yes", ["true"] = "yes", n = "no", ["false"] = "no" }
local IS_DONT_KNOW = {}
for phrase in ("dontknow|idontknow|donotknow|dunno|dk|idk|skip|unknown|notsure|nežinau|"):gmatch "([^|]*)|" do
   IS_DONT_KNOW[phrase] = true
end

--- The answers that some secrets give to a test, in order.
---@param set zaidimas.Set
---@param test zaidimas.Code
---@return zaidimas.Answer[]
local function answers_of(set, test)
   local answers = {}
   for i, part in ipairs(set:partition(test)) do
      answers[i] = part.answer
   end
   table.sort(answers, key.precedes)
   return answers
end

---@param answers zaidimas.Answer[]
---@return string
local function either(answers)
   local words = {}
   for i, answer in ipairs(answers) do
      words[i] = tostring(answer)
   end
   return text.list(words, "or")
end

--- "wheels? (0, 2 or 4)", with the answers that are still possible.
---@param self zaidimas.cli.Dialogue
---@param test zaidimas.Code
---@return string
function questions.prompt(self, test)
   local group = self:suspects()[1]
   return ("%s (%s)"):format(
      key.question(self.book, test),
      either(answers_of(group and group.set or self.secrets, test))
   )
end

--- Reads an answer to a test: as the table has it, or the start of just one such word.
---@param self zaidimas.cli.Dialogue
---@param test zaidimas.Code
---@param line string
---@return zaidimas.Step? step
---@return string? why
function questions.read_answer(self, test, line)
   local answers, typed, same, begun = answers_of(self.secrets, test), text.fold(line), {}, {}
   for _, answer in ipairs(answers) do
      local folded = text.fold(tostring(answer))
      if tostring(answer) == line then
         return self.book.step(test, answer)
      elseif (SAME_AS[folded] or tonumber(folded) or folded) == (SAME_AS[typed] or tonumber(typed) or typed) then
         table.insert(same, answer)
      elseif typed:find "^[^%d%p]" and folded:sub(1, #typed) == typed and not SAME_AS[typed] then
         table.insert(begun, answer)
      end
   end
   local fitting = same[1] ~= nil and same or begun
   if #fitting == 1 then
      return self.book.step(test, fitting[1])
   end
   return nil, ("%s is not %s"):format(text.show(line), either(answers))
end

--- Whether a line says "don't know".
---@param line string
---@return boolean
function questions.is_dont_know(line)
   return line == "?"
      or line:find "[%a\128-\255]" and IS_DONT_KNOW[text.fold(line):gsub("’", ""):gsub("[%s%p]", "")]
      or false
end

--- Reads a test as a person asks it, with or without its question mark.
---@param self zaidimas.cli.Dialogue
---@param line string
---@return zaidimas.Code? test
---@return string? why
function questions.read_test(self, line)
   local test = self.rules:parse_guess(line) or self.rules:parse_guess((line:gsub("%s*%?$", "")))
   test = test or self.rules:parse_guess(line .. "?")
   return test,
      not test and ("%s is no question here: ask about %s"):format(text.show(line), questions.list(self)) or nil
end

---@param self zaidimas.cli.Dialogue
---@return string
function questions.list(self)
   return either(self.book.settings.guesses)
end

--- Tells what is known at the end of a game, and what it took.
---@param self zaidimas.cli.Dialogue
---@param known zaidimas.Code[]
function questions.tell_result(self, known)
   local outcomes, spent = key.outcomes(self.book, known), 0
   for _, step in ipairs(self.steps) do
      spent = spent + self.book.prices.cost(step.guess)
   end
   local result = terminal.paint("green", key.result(outcomes))
   terminal.say("It is %s. That took %s.", result, report.effort(self.rules, spent))
   if outcomes[2] then
      terminal.say("No %s tells them apart.", next(self.unanswered) and "question that you can answer" or "question")
   end
end

return questions
