--- What the games with heaps of coins share.
local draw_heaps = require "zaidimas.games.pictures.draw_heaps"
local text = require "zaidimas.base.text"

local coins = {}

coins.MOST_HEAPS = 10000

local MOST_DRAWN = 40

--- "ooooo oo", in fives; nothing for a heap too large to draw.
---@param count integer
---@return string
function coins.draw(count)
   return count <= MOST_DRAWN and ("o"):rep(count):gsub("ooooo", "%0 "):match "^.*o" or ""
end

--- A line about a heap, with the takes that are marked after it.
---@param label string
---@param count integer
---@param marked string[]
---@return string
function coins.line(label, count, marked)
   local parts = { label }
   if count > 0 and count <= MOST_DRAWN then
      parts[#parts + 1] = coins.draw(count)
   end
   if marked[1] then
      parts[#parts + 1] = "* " .. table.concat(marked, " ")
   end
   return table.concat(parts, "  ")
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

--- The start of the rules of a game with several heaps, whose moves begin with a heap's number.
---@param game string
---@param fields table<string, any>
---@return zaidimas.games.Rules
function coins.rules(game, fields)
   local rules = { game = game, fields = fields, state_field = "heaps", key = key, draw = draw }
   function rules.picture(heaps, marked)
      return draw_heaps(labelled(heaps, marked))
   end
   return rules
end

---@param heaps integer[]
---@return string
function coins.no_such_heap(heaps)
   return ("there %s only %s"):format(#heaps == 1 and "is" or "are", text.count(#heaps, "heap"))
end

--- The theory of a game in which the winning moves are those that leave a Grundy value of 0.
---@param grundy fun(state: any, spend: zaidimas.Spend): integer
---@param moves_to fun(state: any, grundy: integer, spend: zaidimas.Spend): any[]
---@return zaidimas.games.Theory
function coins.theory(grundy, moves_to)
   local function winning_moves(state, _, spend)
      return moves_to(state, 0, spend)
   end
   return { grundy = grundy, moves_to = moves_to, winning_moves = winning_moves }
end

return coins
