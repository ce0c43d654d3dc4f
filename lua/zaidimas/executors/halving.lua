--- The shortest programs of the Increaser and the Decreaser, with no search.
---
--- Going down, an odd number leaves no choice. An even one is best halved at once, if the half is not too small:
--- "-1 -1 /2" does what "/2 -1" does, in one command more.
local budget = require "zaidimas.base.budget"

local halving = {}

local LONGEST_PROGRAM = 1000000

--- An item of a list takes 16 bytes, and a list may have room for twice its items.
local BYTES_PER_COMMAND = 32

--- Whether the commands are those of the Increaser or of the Decreaser.
---@param machine zaidimas.executors.Machine
---@return boolean
function halving.suits(machine)
   local named = machine.named
   local is_pair = #machine.list == 2 and machine.trend ~= nil
   return is_pair and (named["+1"] and named["*2"] or named["-1"] and named["/2"]) ~= nil
end

--- The Increaser's shortest program if `from` is the smaller number, and else the Decreaser's.
---@param from integer
---@param to integer
---@param options zaidimas.BudgetOptions
---@return string[]? program
---@return string? message
---@return string? code
function halving.shortest(from, to, options)
   local high, low, is_halved = math.max(from, to), math.min(from, to), {}
   while high > low and high // 2 >= low do
      table.insert(is_halved, high % 2 == 0)
      high = high % 2 == 0 and high // 2 or high - 1
   end
   local length, program = #is_halved + high - low, {}
   if length > LONGEST_PROGRAM then
      local message = "the shortest program has %d commands, and at most %d can be listed"
      return nil, message:format(length, LONGEST_PROGRAM), "limit"
   elseif length * BYTES_PER_COMMAND > budget.from(options).memory_mb * 2 ^ 20 then
      return budget.spent("memory_mb", options)
   end
   for i = 1, length do
      if from < to then
         program[i] = is_halved[length + 1 - i] and "*2" or "+1"
      else
         program[i] = is_halved[i] and "/2" or "-1"
      end
   end
   return program
end

return halving
