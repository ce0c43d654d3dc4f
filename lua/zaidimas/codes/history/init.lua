--- Histories as programs pass them: the guesses of a game with their answers.
local check = require "zaidimas.base.check"
local value = require "zaidimas.base.value"

local history = {}

local MODE = { hard = check.boolean, lies = check.integer(0) }

--- The steps of a game, and the mode in which it was played.
---@class zaidimas.History
---@field [integer] zaidimas.Step
---@field hard? true
---@field lies? integer how many answers may be false

--- The steps of a history or a played game that a program passed. Raises if the rules do not allow one.
---@param book zaidimas.Rulebook
---@param record any
---@return zaidimas.History
function history.check(book, record)
   local given = value.copy(check.argument("history", record, check.table).history or record)
   local steps = check.options({ hard = rawget(record, "hard"), lies = rawget(record, "lies") }, MODE)
   if type(given) == "table" and not getmetatable(given) then
      given.hard, given.lies = nil, nil
   end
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

--- Whether a step's guess won, as far as the secrets that were left tell. An answer of a `score` function may leave
--- that open.
---@param set zaidimas.Set
---@param step zaidimas.Step
---@return boolean?
function history.has_won(set, step)
   if step.won ~= nil or not set:contains(step.guess) then
      return step.won == true
   end
   return #set:filter(step.guess, step.answer, false) == 0 or nil
end

return history
