--- The kinds of scoring. Each has one descriptor, which holds all that the library knows of its answers.
--- The core's half, a kernel and its symmetries, goes by the same name in csrc/codes/scoring.c.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local scoring = {}

---@alias zaidimas.ScoringName "zaidimas"|"mastermind"|"bulls_only"|"wordle"
---@alias zaidimas.Answer string|integer|boolean a label such as "1A2B" or "BYBGG", or what a `score` function returned

--- A guess and its answer.
---@class zaidimas.Step
---@field guess zaidimas.Code
---@field answer zaidimas.Answer
---@field won? boolean nil where the answer may or may not be the winning one
---@field bulls? integer
---@field cows? integer

--- A scoring descriptor.
---@class zaidimas.Scoring
---@field plain fun(secret: any, guess: any): zaidimas.Answer a scorer for `verify`, which shares no code with the core
---@field results fun(step: zaidimas.Step): any, any the answer as `score` and `ask` return it
---@field words fun(step: zaidimas.Step, notation?: zaidimas.Notation): string the answer as a person is told it
---@field question fun(notation?: zaidimas.Notation): string what a person is to type, in a few words
---@field distance fun(a: zaidimas.Step, b: zaidimas.Step): integer how many slips turn one answer into the other
---@field precedes? fun(a: zaidimas.Part, b: zaidimas.Part): boolean the order of a partition, if not the core's
---@field hard_fault? fun(step: zaidimas.Step, guess: string): string? why hard mode forbids a guess after a step
---@field tiles? fun(step: zaidimas.Step): string[] the colour in which to show each symbol of the guess
---@field has_counts? boolean its steps have `bulls` and `cows`
---@field counts_once? boolean where cows are told: whether a symbol of the secret is matched at most once
---@field form? "bulls_only" how its counts are said, where that is not a choice of notation
---@field sentences? string[] its rule, as names in a language's `rule` section, where it has no counts
---@field marks? table<string, string> what a character or a `:name:` in an answer stands for in a label
---@field winning? fun(length: integer): string the label of a win, where every win has the same
---@field example? string how to type an answer, as the end of a sentence
---@field legend? string a sentence on how to read a label

--- The descriptor of a scoring that the core has too.
---@class zaidimas.BuiltInScoring: zaidimas.Scoring
---@field answers fun(length: integer): table<integer, table> a step's fields by the core's number; 0 is the win
---@field label fun(length: integer, first: any, second: any): string?, string? the inverse of `results`; or nil and why
---@field parse fun(length: integer, line: string, notation?: zaidimas.Notation): any, any as `results`; or nil and why

--- The answers of one game, and their numbers in the core.
---@class zaidimas.Numbering
---@field step fun(guess: zaidimas.Code, first: any, second: any): zaidimas.Step?, string? from a label or from results
---@field step_of fun(guess: zaidimas.Code, number: integer): zaidimas.Step
---@field number_of fun(step: zaidimas.Step): integer, boolean the number, and whether the step may be a win instead
---@field parse_answer fun(line: string, notation?: zaidimas.Notation): any, any

---@type table<string, zaidimas.BuiltInScoring>
scoring.named = {
   zaidimas = require "zaidimas.codes.scoring.olympiad",
   mastermind = require "zaidimas.codes.scoring.mastermind",
   bulls_only = require "zaidimas.codes.scoring.bulls_only",
   wordle = require "zaidimas.codes.scoring.wordle",
}

scoring.NAMES = text.sorted_keys(scoring.named)

--- The option of whatever reads typed answers.
scoring.NOTATION_OPTIONS = { notation = check.one_of { "bulls", "found" } }

---@param descriptor zaidimas.BuiltInScoring
---@param length integer
---@return zaidimas.Numbering
function scoring.numbering(descriptor, length)
   local listed, numbers, numbering = descriptor.answers(length), {}, {}
   for number, fields in pairs(listed) do
      numbers[fields.answer] = number
   end

   function numbering.step_of(guess, number)
      local fields = listed[number]
      return { guess = guess, answer = fields.answer, bulls = fields.bulls, cows = fields.cows, won = number == 0 }
   end

   function numbering.step(guess, first, second)
      local label, why
      if type(first) == "string" and type(second) ~= "number" and numbers[first:upper()] then
         label = first:upper()
      else
         label, why = descriptor.label(length, first, second)
      end
      if not numbers[label] then
         local message = '%s is not an answer such as "%s" to a code of %d'
         return nil, why or message:format(text.show(first), listed[1].answer, length)
      end
      return numbering.step_of(guess, numbers[label])
   end

   function numbering.number_of(step)
      return numbers[step.answer], false
   end

   function numbering.parse_answer(line, notation)
      return descriptor.parse(length, line, notation)
   end

   return numbering
end

return scoring
