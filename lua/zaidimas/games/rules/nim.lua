--- Nim: take any number of coins from one heap. The last coin wins, or in misère play loses.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local coins = require "zaidimas.games.rules.coins"
local draw_heaps = require "zaidimas.games.pictures.draw_heaps"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"

---@class zaidimas.NimOptions: zaidimas.StartOptions
---@field heaps? integer[] 3, 5 and 7 by default
---@field misere? boolean

local MOST_HEAPS = 10000
local OPTIONS = { heaps = check.list(check.integer(0), 1, MOST_HEAPS), misere = check.boolean }

---@param heaps integer[]
---@return integer
local function nim_sum(heaps)
   local sum = 0
   for _, heap in ipairs(heaps) do
      sum = sum ~ heap
   end
   return sum
end

--- A move wins if it leaves a nim-sum of 0; in misère play, of 1 if it leaves no heap above 1.
---@param heaps integer[]
---@param misere boolean
---@return string[]
local function winning_moves(heaps, misere)
   local sum, large, moves = nim_sum(heaps), 0, {}
   for _, heap in ipairs(heaps) do
      large = large + (heap > 1 and 1 or 0)
   end
   for i, heap in ipairs(heaps) do
      local others_are_small = large == (heap > 1 and 1 or 0)
      local left = sum ~ heap ~ (misere and others_are_small and 1 or 0)
      if left < heap then
         moves[#moves + 1] = ("%d:%d"):format(i, heap - left)
      end
   end
   return moves
end

---@param heaps integer[]
---@param spend? zaidimas.Spend
---@return string[]?
local function list_moves(heaps, spend)
   local room, moves = node.MOST_MOVES, {}
   for _, heap in ipairs(heaps) do
      if heap > room then
         return nil
      end
      room = room - heap
   end
   for i, heap in ipairs(heaps) do
      for take = 1, heap do
         moves[#moves + 1] = i .. ":" .. take
         node.pace(spend, #moves)
      end
   end
   return moves
end

---@param heaps integer[]
---@return string?
local function first_move(heaps)
   for i, heap in ipairs(heaps) do
      if heap > 0 then
         return i .. ":1"
      end
   end
end

---@param heaps integer[]
---@param choose zaidimas.games.Choose
---@return string
local function pick_move(heaps, choose)
   local filled = {}
   for i, heap in ipairs(heaps) do
      if heap > 0 then
         filled[#filled + 1] = i
      end
   end
   local i = filled[choose(#filled)]
   return ("%d:%d"):format(i, choose(heaps[i]))
end

---@param heaps integer[]
---@param move any
---@return string?, string?
local function read(heaps, move)
   local first, rest = (type(move) == "string" and text.trim(move) or ""):match "^(%d+)%s*[:,%s](.*)$"
   local i, take = arguments.count(first), arguments.count(rest)
   if not take then
      return nil
   elseif not heaps[i] then
      return nil, ("there %s only %s"):format(#heaps == 1 and "is" or "are", text.count(#heaps, "heap"))
   elseif take < 1 then
      return nil, "you must take at least one coin"
   elseif take > heaps[i] then
      return nil, ("heap %d %s"):format(i, heaps[i] == 0 and "is empty" or "has only " .. text.count(heaps[i], "coin"))
   end
   return ("%d:%d"):format(i, take)
end

---@param heaps integer[]
---@param move string
---@return integer[]
local function after(heaps, move)
   local i, take = move:match "(%d+):(%d+)"
   local left = table.move(heaps, 1, #heaps, 1, {})
   left[tonumber(i)] = left[tonumber(i)] - tonumber(take)
   return left
end

--- The order of the heaps does not matter to the value, but it does to a player, so it stays.
---@param heaps integer[]
---@return string
local function key(heaps)
   return table.concat(heaps, ",")
end

--- The heaps, each with its label and the marked moves that take from it.
---@param heaps integer[]
---@param marked string[]
---@return zaidimas.games.DrawnHeap[]
local function labelled(heaps, marked)
   local rows = {}
   local label = ("heap %%%dd: %%%dd"):format(#tostring(#heaps), #tostring(math.max(table.unpack(heaps))))
   for i, heap in ipairs(heaps) do
      rows[i] = { label = label:format(i, heap), coins = heap, marked = {} }
   end
   for _, move in ipairs(marked) do
      table.insert(rows[tonumber(move:match "%d+")].marked, move)
   end
   return rows
end

---@param heaps integer[]
---@param marked string[]
---@return string
local function draw(heaps, marked)
   local lines = {}
   for i, heap in ipairs(labelled(heaps, marked)) do
      lines[i] = coins.line(heap.label, heap.coins, heap.marked)
   end
   return table.concat(lines, "\n")
end

---@param options? zaidimas.NimOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, position.options, OPTIONS)
   local misere = options.misere or false
   ---@type zaidimas.games.Rules
   local rules = {
      game = "nim",
      fields = { misere = misere },
      state_field = "heaps",
      impartial = not misere,
      moves = list_moves,
      pick_move = pick_move,
      read = read,
      after = after,
      key = key,
      draw = draw,
      picture = function(heaps, marked)
         return draw_heaps(labelled(heaps, marked))
      end,
      example = function(heaps)
         return ("a move is a heap's number and the coins to take from it, such as %s"):format(first_move(heaps))
      end,
      winner = function(heaps, turn)
         return not first_move(heaps) and node.winner_when_stuck(turn, misere) or nil
      end,
      theory = {
         grundy = nim_sum,
         winning_moves = function(heaps)
            return winning_moves(heaps, misere)
         end,
      },
   }
   return position.start(rules, arguments.integers(options.heaps or { 3, 5, 7 }), options)
end
