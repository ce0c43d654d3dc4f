--- Seeded random numbers that leave `math.random` alone and are the same on every machine.
local core = require "zaidimas.core"

local random = {}

--- A seed for callers who gave none.
---@return integer
function random.fresh_seed()
   return (os.time() ~ math.floor(core.clock() * 1e9)) & 0x7FFFFFFF
end

--- Returns a function that draws an integer from 1 to its argument. The generator is SplitMix64.
---@param seed integer
---@return fun(most: integer): integer
function random.new(seed)
   local state = seed | 0
   return function(most)
      state = state + 0x9E3779B97F4A7C15
      local mixed = (state ~ state >> 30) * 0xBF58476D1CE4E5B9
      mixed = (mixed ~ mixed >> 27) * 0x94D049BB133111EB
      return ((mixed ~ mixed >> 31) >> 1) % most + 1
   end
end

return random
