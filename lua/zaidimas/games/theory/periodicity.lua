--- The Grundy values of a subtraction game. Each depends only on as many before it as the largest take,
--- so once a stretch of that length has come twice, all that follows repeats for ever.
local periodicity = {}

--- No value exceeds the number of takes, so each fits in a byte.
periodicity.MOST_TAKES = 255
periodicity.LARGEST_TAKE = 100000

--- The values are kept in strings of this many. One long list would hold up a search in steps whenever it grew.
local CHUNK = 256

--- Of the rolling hash, which only picks the stretches that are worth comparing.
local MULTIPLIER = 0x9E3779B97F4A7C15

--- How far the values are known. It is replaced whole, so Ctrl-C cannot leave it half changed.
---@class zaidimas.games.Scan
---@field known integer the number of values
---@field hash integer of the last stretch
---@field mark integer the end of the stretch that later ones are compared with; it doubles, as in Brent's method
---@field marked_hash? integer
---@field period? integer from that stretch on

--- Returns the function from a heap to its value, which is 0 exactly where the mover loses.
---@param takes integer[] in rising order
---@param misere boolean
---@return fun(heap: integer, spend: zaidimas.Spend): integer
function periodicity.grundy_values(takes, misere)
   local window = takes[#takes]
   local chunks, recent, ring = {}, {}, window + CHUNK -- `recent` has the latest values, at their heaps modulo `ring`
   local scan = { known = 0, hash = 0, mark = window } ---@type zaidimas.games.Scan
   local oldest_factor = 1
   for _ = 1, window do
      oldest_factor = oldest_factor * MULTIPLIER
   end

   local function add_chunk(first)
      local values, taken_at = {}, {}
      for heap = first, first + CHUNK - 1 do
         for i = 1, #takes do
            taken_at[recent[(heap - takes[i]) % ring] or -1] = heap
         end
         local value = misere and heap < takes[1] and 1 or 0
         while taken_at[value] == heap do
            value = value + 1
         end
         recent[heap % ring], values[heap - first + 1] = value, value
      end
      chunks[first // CHUNK + 1] = string.char(table.unpack(values))
   end

   local function stretch_before(heap)
      local first = heap - window
      local bytes = table.concat(chunks, "", first // CHUNK + 1, (heap - 1) // CHUNK + 1)
      return bytes:sub(first % CHUNK + 1, first % CHUNK + window)
   end

   ---@return zaidimas.games.Scan
   local function scan_on()
      add_chunk(scan.known)
      local hash, mark, marked_hash = scan.hash, scan.mark, scan.marked_hash
      for known = scan.known + 1, scan.known + CHUNK do
         hash = hash * MULTIPLIER
            + recent[(known - 1) % ring]
            - oldest_factor * (recent[(known - 1 - window) % ring] or 0)
         if hash == marked_hash and stretch_before(known) == stretch_before(mark) then
            return { known = known, hash = hash, mark = mark, period = known - mark }
         elseif known == window or known == 2 * mark then
            mark, marked_hash = known, hash
         end
      end
      return { known = scan.known + CHUNK, hash = hash, mark = mark, marked_hash = marked_hash }
   end

   return function(heap, spend)
      while heap >= scan.known and not scan.period do
         scan = scan_on()
         spend(CHUNK)
      end
      local place = heap < scan.known and heap or scan.mark + (heap - scan.mark) % scan.period
      return chunks[place // CHUNK + 1]:byte(place % CHUNK + 1)
   end
end

return periodicity
