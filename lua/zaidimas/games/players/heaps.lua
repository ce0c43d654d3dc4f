--- Strategies for the games with coins. A player returns its move, and then its reason.
local check = require "zaidimas.base.check"

local players = {}

--- For taking 1 to k coins: leave a multiple of k + 1, or in misère play one coin more.
---@type zaidimas.GamePlayer
function players.multiples(position)
   local k = position.max_take or check.misuse "multiples plays subtraction with max_take, not with takes"
   local spare = position.misere and 1 or 0
   local goal = ("%sa multiple of %d"):format(position.misere and "one more than " or "", k + 1)
   local take = (position.coins - spare) % (k + 1)
   if take == 0 then
      return "1", ("%d is already %s, so I take one coin and hope for a mistake."):format(position.coins, goal)
   end
   local reason = "I leave %d, which is %s. Whatever you take, I can make it up to %d."
   return tostring(take), reason:format(position.coins - take, goal, k + 1)
end

---@param number integer
---@return string
local function binary(number)
   return (number > 1 and binary(number >> 1) or "") .. (number & 1)
end

--- The heaps in binary, one under another, and their sum without carrying.
---@param heaps integer[]
---@param sum integer
---@return string
local function binary_table(heaps, sum)
   local largest = math.max(sum, table.unpack(heaps))
   local row = ("%%%dd  %%%ds"):format(#tostring(largest), #binary(largest))
   local lines = {}
   for i, heap in ipairs(heaps) do
      lines[i] = row:format(heap, binary(heap))
   end
   return ("%s\n%s\n%s"):format(table.concat(lines, "\n"), ("-"):rep(#lines[1]), row:format(sum, binary(sum)))
end

--- For Nim: leave heaps whose nim-sum is 0.
---@type zaidimas.GamePlayer
function players.nim_sum(position)
   local heaps, sum = position.heaps, 0
   for _, heap in ipairs(heaps) do
      sum = sum ~ heap
   end
   local working = binary_table(heaps, sum)
   for i, heap in ipairs(heaps) do
      local left = heap ~ sum
      if left < heap then
         local reason = "%s\nThe nim-sum is %d. Leaving %d in heap %d makes it 0."
         return i .. ":" .. heap - left, reason:format(working, sum, left, i)
      end
   end
   return (players.take_one(position)), working .. "\nThe nim-sum is 0, so I take one coin and hope for a mistake."
end

--- For misère Nim: play as in Nim until only one heap has more than one coin, and then leave an odd number of ones.
---@type zaidimas.GamePlayer
function players.misere_nim(position)
   local heaps, large, ones = position.heaps, {}, 0
   for i, heap in ipairs(heaps) do
      if heap > 1 then
         large[#large + 1] = i
      elseif heap == 1 then
         ones = ones + 1
      end
   end
   if #large > 1 then
      return players.nim_sum(position)
   elseif #large == 0 then
      return (players.take_one(position)), "Only single coins are left, so there is nothing to choose."
   end
   local left = 1 - ones % 2
   return large[1] .. ":" .. heaps[large[1]] - left, "I leave an odd number of single coins, so the last is yours."
end

--- A poor strategy for either game: always take one coin.
---@type zaidimas.GamePlayer
function players.take_one(position)
   for i, heap in ipairs(position.heaps or {}) do
      if heap > 0 then
         return i .. ":1", "I always take one coin."
      end
   end
   return tostring(position.takes and position.takes[1] or 1), "I always take as little as I may."
end

--- A poor strategy for Nim: empty the smallest heap.
---@type zaidimas.GamePlayer
function players.smallest_heap(position)
   local heaps, smallest = position.heaps, nil
   for i, heap in ipairs(heaps) do
      if heap > 0 and (not smallest or heap < heaps[smallest]) then
         smallest = i
      end
   end
   return smallest .. ":" .. heaps[smallest], "I always empty the smallest heap."
end

return players
