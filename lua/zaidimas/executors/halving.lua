--- The shortest programs of the Increaser and the Decreaser, with no search.
---
--- Going down, an odd number leaves no choice. An even one is best halved at once, if the half is not too small:
--- "-1 -1 /2" does what "/2 -1" does, in one command more.
local halving = {}

local LONGEST_PROGRAM = 1000000

--- Whether the commands are those of the Increaser or of the Decreaser.
---@param of zaidimas.executors.Machine
---@return boolean
function halving.suits(of)
   local named = of.named
   return of.trend ~= nil and #of.list == 2 and (named["+1"] and named["*2"] or named["-1"] and named["/2"]) ~= nil
end

--- The Decreaser's shortest program.
---@param high integer
---@param low integer from 0 to `high`
---@return string[]? program
---@return string? message
---@return "limit"? code
function halving.down(high, low)
   local program = {}
   while high > low and high // 2 >= low do
      local is_even = high % 2 == 0
      program[#program + 1], high = is_even and "/2" or "-1", is_even and high // 2 or high - 1
   end
   local length = #program + high - low
   if length > LONGEST_PROGRAM then
      local message = "the shortest program has %d commands, and at most %d can be listed"
      return nil, message:format(length, LONGEST_PROGRAM), "limit"
   end
   for i = #program + 1, length do
      program[i] = "-1"
   end
   return program
end

return halving
