local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local history = require "zaidimas.codes.history"
local scoring = require "zaidimas.codes.scoring"
local text = require "zaidimas.base.text"

--- After so many unreadable answers in a row, the function is taken to be faulty, and `ask` raises.
local MOST_TRIES = 100

local OPEN = '%s may or may not be the win: add "(won)" or "(not won)"'

--- An oracle that gets each answer from a function of the guess. That returns bulls and cows, or text as a person
--- typed it. If the text is no answer, or leaves it open whether the guess won, it is called again with the reason.
---@param rules zaidimas.Rules
---@param answer fun(guess: zaidimas.Code, complaint?: string): any, any
---@param options? { notation?: "bulls"|"found" }
---@return zaidimas.Oracle
return function(rules, answer, options)
   local book = codes.rulebook(rules, "rules")
   check.argument("answer", answer, check.callback)
   local notation = check.options(options, scoring.NOTATION_OPTIONS).notation

   ---@param guess zaidimas.Code
   local function read(guess)
      local complaint
      for _ = 1, MOST_TRIES do
         local given, more = answer(guess, complaint)
         if type(given) ~= "string" or more ~= nil then
            return given, more
         end
         given, more = book.parse_answer(given, notation)
         local step = given ~= nil and book.check_step(guess, given, more)
         if step and (step.won ~= nil or history.has_won(assert(rules:candidates()), step)) then
            return given, more
         end
         complaint = step and OPEN:format(text.show(given)) or more
      end
      check.misuse("bad answer: %s", complaint)
   end

   return {
      rules = rules,
      ask = function(_, guess)
         guess = book.check_code(guess, "guess")
         return book.scoring.results(book.check_step(guess, read(guess)))
      end,
   }
end
