--- A strategy tree as a short text that is the same on every machine. Each node is
--- "guess,parent,answer,mark;" in hex, in the core's numbers and order.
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
---@param prices? zaidimas.core.Prices
---@return zaidimas.Outline
function outline.of(packed, prices)
   local nodes, position = {}, 1
   while position <= #packed do
      local guess, parent, answer, mark
      guess, parent, answer, mark, position = string.unpack(tree.PACKED_NODE, packed, position)
      nodes[#nodes + 1] = NODE_FORMAT:format(guess, parent, answer, mark)
   end
   local figures = tree.figures({ packed = packed, prices = prices }, 0)
   return { nodes = table.concat(nodes), worst = figures.worst, total = figures.total }
end

--- Whether a stored outline is a tree of the game's codes and answers, with the figures that it gives.
---@param stored zaidimas.Outline
---@param rules zaidimas.core.Rules
---@param prices? zaidimas.core.Prices
---@return boolean
function outline.is_tree(stored, rules, prices)
   local packed, ends_on_knowing = {}, prices and prices.ends_on_knowing
   for g, p, a, m in stored.nodes:gmatch(NODE_PATTERN) do
      local code, parent, answer, mark = tonumber(g, 16), tonumber(p, 16), tonumber(a, 16), tonumber(m, 16)
      local is_linked = parent >= 0
         and parent < #packed
         and answer >= (ends_on_knowing and 0 or 1)
         and answer < rules:answers()
      local is_node = (mark == 0 or mark == (ends_on_knowing and tree.KNOWN or tree.WINS))
         and rules:allows(code, mark == tree.KNOWN)
      if not is_node or not (is_linked or #packed == 0 and parent == 0 and answer == 0) then
         return false
      end
      packed[#packed + 1] = tree.PACKED_NODE:pack(code, parent, answer, mark)
   end
   return #packed > 0 and value.same(outline.of(table.concat(packed), prices), stored)
end

--- Appends a tree's nodes in the core's form, below the first node if there is one.
---@param packed string[]
---@param nodes string
---@param answer integer the answer that leads to it
local function graft(packed, nodes, answer)
   local offset = #packed
   for guess, parent, own_answer, mark in nodes:gmatch(NODE_PATTERN) do
      local is_top = #packed == offset
      packed[#packed + 1] = tree.PACKED_NODE:pack(
         tonumber(guess, 16),
         is_top and 0 or tonumber(parent, 16) + offset,
         is_top and answer or tonumber(own_answer, 16),
         tonumber(mark, 16)
      )
   end
end

--- The core's nodes for an opening, all of whose pieces have strategies.
---@param opening zaidimas.Opening
---@return string
function outline.pack(opening)
   local packed = { opening.guess and tree.PACKED_NODE:pack(opening.guess, 0, 0, opening.wins and tree.WINS or 0) }
   for _, piece in ipairs(opening.pieces) do
      graft(packed, piece.best.nodes, piece.answer or 0)
   end
   return table.concat(packed)
end

return outline
