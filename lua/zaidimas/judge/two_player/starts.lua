--- The other positions that a game of heaps is started from, so that a solution must know the method and not one line.
--- A board has none: a sound strategy for the empty board, such as a pairing, need not win from every won position.
local games = require "zaidimas.games"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"

local starts = {}

--- With the given one.
starts.DEFAULT_COUNT = 50

--- A heap may be twice the largest given one, or this much more. But a large heap is not made larger, since a
--- solution's numbers may be just wide enough for it.
local SPARE_COINS, LARGE_HEAP = 5, 1000

local TRIES_FOR_EACH = 10

--- Whether a game has other starts.
---@param start zaidimas.Position
---@return boolean
function starts.exist(start)
   return start.game ~= "custom" and (start.heaps or start.coins or start.parents) ~= nil
end

--- The most coins in a heap of any start; nil for a game without heaps.
---@param start zaidimas.Position
---@return integer?
function starts.most_coins(start)
   local largest = start.coins
   for _, heap in ipairs(start.heaps or {}) do
      largest = math.max(largest or 0, heap)
   end
   return largest and (largest > LARGE_HEAP and largest or largest + math.max(largest, SPARE_COINS))
end

--- The same game with the same side to move, and other heaps.
---@param start zaidimas.Position
---@param heaps integer[]
---@return zaidimas.Position
local function with_heaps(start, heaps)
   local options = start.options
   options.first, options.moves = start:turn(), nil
   options[start.heaps and "heaps" or "coins"] = start.heaps and heaps or heaps[1]
   return games[start.game](options) --[[@as zaidimas.Position]]
end

--- Few heaps that are drawn at random lose for the side to move. Where that is wanted, it takes a winning move first.
---@param task zaidimas.GameTask
---@param draw fun(most: integer): integer
---@return zaidimas.Position
local function draw_heaps(task, draw)
   local heaps = task.start.heaps or { task.start.coins }
   for i = 1, #heaps do
      heaps[i] = draw(task.most_coins)
   end
   local drawn = with_heaps(task.start, heaps)
   if drawn:turn() == task.side or drawn:winner() or task:value(drawn) ~= "loss" then
      return drawn
   end
   local lost = drawn:after(assert(drawn:solve()).move)
   return with_heaps(task.start, lost.heaps or { lost.coins })
end

--- The judge's line does not tell a tree's shape, so that stays, and some pairs of moves are made on it.
---@param task zaidimas.GameTask
---@param draw fun(most: integer): integer
---@return zaidimas.Position
local function draw_moves(task, draw)
   local at = task.start
   for _ = 1, 2 * draw(3) do
      at = at:winner() and at or at:after(node.pick_move(position.unwrap(at), draw))
   end
   return at
end

--- Different positions from which the solution can win; fewer than were asked for, if the game has few.
---@param task zaidimas.GameTask
---@param count integer
---@param draw fun(most: integer): integer
---@return zaidimas.Position[]
function starts.draw(task, count, draw)
   local drawn, is_seen = {}, { [node.key(position.unwrap(task.start))] = true }
   for _ = 1, task.has_other_starts and TRIES_FOR_EACH * count or 0 do
      local at = (task.most_coins and draw_heaps or draw_moves)(task, draw)
      local key = node.key(position.unwrap(at))
      if not is_seen[key] and not at:winner() and task:value(at) == "win" then
         drawn[#drawn + 1], is_seen[key] = at, true
      end
      if #drawn == count then
         break
      end
   end
   return drawn
end

--- Where a judged game began.
---@param given zaidimas.Position
---@param game zaidimas.JudgedGame
---@return zaidimas.Position
function starts.of(given, game)
   return game.start and games[given.game](game.start) --[[@as zaidimas.Position]] or given
end

return starts
