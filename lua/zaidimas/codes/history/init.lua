--- Histories as programs pass them: the guesses of a game with their answers.
local check = require "zaidimas.base.check"

local history = {}

--- The steps of a history or a played game that a program passed. Raises if the rules do not allow one.
---@param book zaidimas.Rulebook
---@param record any
---@return zaidimas.Step[]
function history.check(book, record)
   local given, steps = check.argument("history", record, check.table).history or record, {}
   for i, step in ipairs(check.argument("history", given, check.list(check.table))) do
      local guess = book.check_code(step.guess, "guess")
      if step.bulls ~= nil then
         steps[i] = book.check_step(guess, step.bulls, step.cows)
      else
         steps[i] = book.check_step(guess, step.answer, step.won)
      end
   end
   return steps
end

--- A history with one more step.
---@param steps zaidimas.Step[]
---@param step zaidimas.Step
---@return zaidimas.Step[]
function history.extended(steps, step)
   local longer = table.move(steps, 1, #steps, 1, {})
   longer[#longer + 1] = step
   return longer
end

--- The secrets of a set that give every answer.
---@param set zaidimas.Set
---@param steps zaidimas.Step[]
---@return zaidimas.Set
function history.filter(set, steps)
   for _, step in ipairs(steps) do
      set = set:filter(step.guess, step.answer, step.won)
   end
   return set
end

return history
