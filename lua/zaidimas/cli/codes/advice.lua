--- The guess to make now, and why.
local sitting = require "zaidimas.cli.codes.sitting"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local advice = {}

---@class zaidimas.cli.Advice
---@field guess zaidimas.Code
---@field possible boolean it may be the secret
---@field strategy? zaidimas.Strategy nil if there was no time for one

--- The solver's guess; or, where the rules are too large for it, a possible secret.
---@param self zaidimas.cli.Sitting
---@param set zaidimas.Set not empty
---@param known? zaidimas.Strategy one for this set, which a hurried search must not fall behind
---@return zaidimas.cli.Advice
function advice.find(self, set, known)
   local bar <close>, options = sitting.budget(self)
   options.consistent = self.parsed.consistent
   local strategy = set:solve(options)
   bar.close()
   strategy = known and not (strategy and strategy.worst <= known.worst) and known or strategy
   local guess = strategy and strategy.guess or set[1] --[[@as zaidimas.Code]]
   return { guess = guess, possible = set:contains(guess), strategy = strategy }
end

--- People take a guess that cannot win for a bug, so it comes with its reason.
---@param set zaidimas.Set
---@param guess zaidimas.Code
local function defend(set, guess)
   local parts, largest = set:partition(guess), 0
   for _, part in ipairs(parts) do
      largest = math.max(largest, part.count)
   end
   local split = largest == 1 and ("tells all %d apart"):format(#set)
      or ("sorts the %d into %d groups of at most %d"):format(#set, #parts, largest)
   terminal.paragraph("%s cannot be the secret. It is chosen for what its answer tells: it %s.", guess, split)
end

---@param set zaidimas.Set
---@param found zaidimas.cli.Advice
function advice.show(set, found)
   local guess, strategy = terminal.paint("bold", tostring(found.guess)), found.strategy
   if #set == 1 then
      terminal.say("The secret must be %s.", guess)
   elseif not strategy then
      terminal.say("Try %s. It fits the answers; finding a better guess needs more --seconds or --memory-mb.", guess)
   else
      local guesses = text.count(strategy.worst, "guess", "guesses")
      terminal.say("Try %s. Counting it, %s will do%s.", guess, guesses, strategy.proved and "" or " (perhaps fewer)")
   end
   if not found.possible then
      defend(set, found.guess)
   end
end

return advice
