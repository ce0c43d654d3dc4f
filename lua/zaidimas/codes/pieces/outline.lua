--- A strategy tree as a short text that is the same on every machine. Each node is
--- "guess,parent,answer,wins;" in hex, in the core's numbers and order.
local tree = require "zaidimas.codes.strategy.tree"
local value = require "zaidimas.base.value"

local outline = {}

local NODE_PATTERN, NODE_FORMAT = "%f[%x](%x+),(%x+),(%x+),(%x);", "%x,%x,%x,%x;"

--- A strategy and its figures.
---@class zaidimas.Outline
---@field nodes string
---@field worst integer
---@field total integer

---@param packed string the core's nodes
---@return zaidimas.Outline
function outline.of(packed)
   local nodes, position = {}, 1
   while position <= #packed do
      local guess, parent, answer, wins
      guess, parent, answer, wins, position = string.unpack(tree.PACKED_NODE, packed, position)
      nodes[#nodes + 1] = NODE_FORMAT:format(guess, parent, answer, wins)
   end
   local figures = tree.figures({ packed = packed }, 0)
   return { nodes = table.concat(nodes), worst = figures.worst, total = figures.total }
end

--- Whether a stored outline is a tree of the game's codes and answers, with the figures that it gives.
---@param stored zaidimas.Outline
---@param answers integer how many the game has
---@param is_guess fun(guess: integer): boolean
---@return boolean
function outline.is_tree(stored, answers, is_guess)
   local packed = {}
   for g, p, a, w in stored.nodes:gmatch(NODE_PATTERN) do
      local guess, parent, answer, wins = tonumber(g, 16), tonumber(p, 16), tonumber(a, 16), tonumber(w, 16)
      local is_linked = parent >= 0 and parent < #packed and answer > 0 and answer < answers
      if not is_guess(guess) or wins > 1 or not (is_linked or #packed == 0 and parent == 0 and answer == 0) then
         return false
      end
      packed[#packed + 1] = tree.PACKED_NODE:pack(guess, parent, answer, wins)
   end
   return #packed > 0 and value.same(outline.of(table.concat(packed)), stored)
end

--- Appends a tree's nodes in the core's form, below the first node if there is one.
---@param packed string[]
---@param nodes string
---@param answer integer the answer that leads to it
local function graft(packed, nodes, answer)
   local offset = #packed
   for guess, parent, own_answer, wins in nodes:gmatch(NODE_PATTERN) do
      local is_top = #packed == offset
      packed[#packed + 1] = tree.PACKED_NODE:pack(
         tonumber(guess, 16),
         is_top and 0 or tonumber(parent, 16) + offset,
         is_top and answer or tonumber(own_answer, 16),
         tonumber(wins, 16)
      )
   end
end

--- The core's nodes for an opening, all of whose pieces have strategies.
---@param opening zaidimas.Opening
---@return string
function outline.pack(opening)
   local packed = { opening.guess and tree.PACKED_NODE:pack(opening.guess, 0, 0, opening.wins and 1 or 0) }
   for _, piece in ipairs(opening.pieces) do
      graft(packed, piece.best.nodes, piece.answer or 0)
   end
   return table.concat(packed)
end

return outline
