--- Histories as programs pass them: the guesses of a game with their answers.
local check = require "zaidimas.base.check"
local rulebook = require "zaidimas.codes.rules.rulebook"

local history = {}

--- The steps of a history or a played game that a program passed. Raises if the rules do not allow one.
---@param game zaidimas.Game
---@param record any
---@return zaidimas.Step[]
function history.check(game, record)
   local given, steps = check.argument("history", record, check.table).history or record, {}
   for i, step in ipairs(check.argument("history", given, check.list(check.table))) do
      local guess = game.decode(rulebook.check_code(game, step.guess, "guess"))
      if step.bulls ~= nil then
         steps[i] = rulebook.check_step(game, guess, step.bulls, step.cows)
      else
         steps[i] = rulebook.check_step(game, guess, step.answer, step.won)
      end
   end
   return steps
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
