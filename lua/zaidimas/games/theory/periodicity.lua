--- The Grundy values of a subtraction game. Each depends only on as many before it as the largest take,
--- so once a stretch of that length has come twice, all that follows repeats for ever.
local periodicity = {}

--- No value exceeds the number of takes, so each fits in a byte.
periodicity.MOST_TAKES = 255
periodicity.LARGEST_TAKE = 100000

--- How many values are turned into bytes at a time.
local CHUNK = 1024

--- Returns the function from a heap to its value, which is 0 exactly where the mover loses.
---@param takes integer[] in rising order
---@param misere boolean
---@return fun(heap: integer, spend: zaidimas.Spend): integer
function periodicity.grundy_values(takes, misere)
   local values, known, window = {}, 0, takes[#takes]
   local start, period = 0, nil

   local function extend(count, spend)
      local taken_at = {}
      for heap = known, count - 1 do
         for _, take in ipairs(takes) do
            taken_at[values[heap - take] or -1] = heap
         end
         local value = misere and heap < takes[1] and 1 or 0
         while taken_at[value] == heap do
            value = value + 1
         end
         values[heap], known = value, heap + 1
         spend(1)
      end
   end

   --- Looks for the last window of values among the earlier ones, as one string in another.
   local function look_for_period(spend)
      local chunks = {}
      for first = 0, known - 1, CHUNK do
         chunks[#chunks + 1] = string.char(table.unpack(values, first, math.min(first + CHUNK, known) - 1))
         spend(CHUNK // 16)
      end
      local sequence, last = table.concat(chunks), known - window
      start = sequence:find(sequence:sub(last + 1), 1, true) - 1
      period = start < last and last - start or nil
   end

   return function(heap, spend)
      while heap >= known and not period do
         extend(2 * math.max(known, window), spend)
         look_for_period(spend)
      end
      return values[heap] or values[start + (heap - start) % period]
   end
end

return periodicity
