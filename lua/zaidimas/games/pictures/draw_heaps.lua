--- A picture of heaps of coins, one to a row. It has numbers but no words, so it serves every language.
local svg = require "zaidimas.games.pictures.svg"

---@class zaidimas.games.DrawnHeap
---@field label? string for a drawing in text
---@field coins integer
---@field marked string[] moves that take from it, each ending in the number of coins

local MOST_DRAWN, MOST_NAMED = 40, 8
local ROW, COIN, GAP_AFTER_FIVE, MARGIN = 42, 30, 10, 16
local GOLD, DARK_GOLD, PALE_GREEN = "#f3cd5b", "#a67c17", "#c9edd5"

--- Draws the coins in fives, and then their number; of a heap too large for that, one coin. Those that the first marked
--- move takes are green. A coin's place is named as the move of Nim that takes it and those after it.
---@param canvas zaidimas.games.Canvas
---@param row integer
---@param heap zaidimas.games.DrawnHeap
---@param x integer
---@param y integer
---@return integer x where they end
local function draw_coins(canvas, row, heap, x, y)
   if heap.coins > MOST_DRAWN then
      canvas:circle(x + COIN // 2, y, COIN // 2 - 2, GOLD, DARK_GOLD, 2)
      canvas:label(x + COIN + 4, y, "× " .. heap.coins, { anchor = "start" })
      return x + COIN + (#tostring(heap.coins) + 3) * svg.CHARACTER_WIDTH
   end
   local kept = heap.coins - (heap.marked[1] and tonumber(heap.marked[1]:match "%d+$") or 0)
   for coin = 1, heap.coins do
      local is_kept = coin <= kept
      canvas:circle(
         x + COIN // 2,
         y,
         COIN // 2 - 2,
         is_kept and GOLD or PALE_GREEN,
         is_kept and DARK_GOLD or svg.GREEN,
         2
      )
      canvas:place(x + COIN // 2, y, COIN // 2, ("%d:%d"):format(row, heap.coins - coin + 1))
      x = x + COIN + (coin % 5 == 0 and GAP_AFTER_FIVE or 0)
   end
   canvas:label(x + COIN // 2, y, heap.coins)
   return x + COIN
end

---@param heaps zaidimas.games.DrawnHeap[]
---@return string
return function(heaps)
   local canvas, width = svg.canvas(), 0
   local left = MARGIN + (heaps[2] and (#tostring(#heaps) + 2) * svg.CHARACTER_WIDTH or 0)
   for i, heap in ipairs(heaps) do
      local y = MARGIN + i * ROW - ROW // 2
      if heaps[2] then
         canvas:label(MARGIN, y, i .. ")", { anchor = "start" })
      end
      local x = draw_coins(canvas, i, heap, left, y)
      if heap.marked[1] then
         local moves = table.concat(heap.marked, ", ", 1, math.min(#heap.marked, MOST_NAMED))
         moves = #heap.marked > MOST_NAMED and moves .. ", ..." or moves
         canvas:star(x + COIN // 2 + 4, y)
         canvas:label(x + COIN + 6, y, moves, { anchor = "start", colour = svg.GREEN })
         x = x + COIN + 6 + #moves * svg.CHARACTER_WIDTH
      end
      width = math.max(width, x)
   end
   return canvas:finish(width + MARGIN, #heaps * ROW + 2 * MARGIN)
end
