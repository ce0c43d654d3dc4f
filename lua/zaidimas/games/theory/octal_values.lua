--- The Grundy values of an octal game's heaps. A heap's value is the least that no move leaves, where two heaps count
--- as the nim-sum of theirs. By Guy and Smith's theorem, a period p that holds for the heaps from e up to
--- 2e + p + the largest take holds for ever, so most codes need only a few hundred values.

local LEAVES_NONE, LEAVES_ONE, LEAVES_TWO = 1, 2, 4

--- The period that the values are known to keep, and the heap from which they keep it.
---@param values integer[] from heap 0
---@param last integer the largest heap that has a value
---@param largest_take integer
---@return integer? period
---@return integer? start
local function find_period(values, last, largest_take)
   for period = 1, last // 2 do
      local start = last - period + 1
      while start > 1 and values[start - 1] == values[start - 1 + period] do
         start = start - 1
      end
      if last - period >= 2 * start + period + largest_take then
         return period, start
      end
   end
end

--- The set of the values of two heaps that have so many coins between them.
---@param values integer[]
---@param coins integer
---@return table<integer, true> by the value plus one
local function values_of_splits(values, coins)
   local reached, other = {}, coins
   for smaller = 1, coins // 2 do
      other = other - 1
      reached[(values[smaller] ~ values[other]) + 1] = true
   end
   return reached
end

--- Returns the function from a heap to its value.
---@param digits table<integer, integer> for each take from 0 on, what it may leave
---@return fun(heap: integer, spend: zaidimas.Spend): integer
return function(digits)
   local values, splits, last, period, start = { [0] = 0 }, {}, 0, nil, nil

   local function value_of(heap)
      local reached = {}
      for take = 0, math.min(#digits, heap) do
         local left = heap - take
         if digits[take] & (left == 0 and LEAVES_NONE or LEAVES_ONE) ~= 0 then
            reached[values[left] + 1] = true
         end
         if digits[take] & LEAVES_TWO ~= 0 then
            splits[left] = splits[left] or values_of_splits(values, left)
            for value in pairs(splits[left]) do
               reached[value] = true
            end
         end
      end
      splits[heap - #digits] = nil
      local least = 0
      while reached[least + 1] do
         least = least + 1
      end
      return least
   end

   return function(heap, spend)
      while heap > last and not period do
         values[last + 1] = value_of(last + 1)
         last = last + 1
         if last & (last - 1) == 0 then
            period, start = find_period(values, last, #digits)
         end
         spend(1 + last // 64)
      end
      return values[heap] or values[start + (heap - start) % period]
   end
end
