--- A map from numbers that is spread over many small tables, the shards.
---
--- A Lua table grows by doubling. One large table would leap far past a search's memory limit in a single step, and
--- take long over it. Shards double one at a time, and the budget is checked in between.
local shards = {}

local SHARD_BITS = 6
local GOLDEN_RATIO = 0x9E3779B97F4A7C15

--- Returns a function that gives the table in which to keep what belongs to a number.
---@return fun(number: integer): table
function shards.new()
   local tables = {}
   for i = 1, 1 << SHARD_BITS do
      tables[i] = {}
   end
   return function(number)
      return tables[(number * GOLDEN_RATIO >> 64 - SHARD_BITS) + 1]
   end
end

return shards
