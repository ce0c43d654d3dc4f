local check = require "zaidimas.base.check"
local rulebook = require "zaidimas.codes.rules.rulebook"

--- A function that keeps giving unreadable text is a bug, not a person.
local MOST_TRIES = 100

--- An oracle that gets each answer from a function of the guess. That returns bulls and cows, or text as a person
--- typed it. If the text is no answer, it is called again with the reason.
---@param rules zaidimas.Rules
---@param answer fun(guess: zaidimas.Code, complaint?: string): any, any
---@param options? { notation?: "bulls"|"found" }
---@return zaidimas.Oracle
return function(rules, answer, options)
   local game = rulebook.of(rules, "rules")
   check.argument("answer", answer, check.callback)
   local notation = check.options(options, rulebook.NOTATION_OPTIONS).notation

   ---@param guess zaidimas.Code
   local function read(guess)
      local complaint
      for _ = 1, MOST_TRIES do
         local given, more = answer(guess, complaint)
         if type(given) ~= "string" or more ~= nil then
            return given, more
         end
         given, more = game.parse_answer(given, notation)
         if given ~= nil then
            return given, more
         end
         complaint = more
      end
      check.misuse("bad answer: %s", complaint)
   end

   return {
      rules = rules,
      ask = function(_, guess)
         guess = game.decode(rulebook.check_code(game, guess, "guess"))
         return game.results(rulebook.check_step(game, guess, read(guess)))
      end,
   }
end
