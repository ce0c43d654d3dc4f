--- A strategy as a plain tree: the form that files hold and exporters take.
local tree = {}

---@class zaidimas.Node
---@field guess zaidimas.Code
---@field wins boolean the guess may be the secret
---@field answer? zaidimas.Answer the answer that leads here; nil at the root
---@field next? zaidimas.Node[] a node for each answer that does not win; nil if there is none

---@class zaidimas.Figures
---@field worst integer
---@field total integer
---@field average number
---@field secrets integer
---@field distribution integer[] how many secrets take 1, 2, ... guesses

--- A node as the core packs it: its guess, its parent's place from 0, the answer that leads to it, and 1 if it wins.
tree.PACKED_NODE = "=I8I4BB"

local NO_NODES = {}

--- Builds the tree from the core's packed nodes.
---@param game zaidimas.Game
---@param packed string
---@return zaidimas.Node root
function tree.unpack(game, packed)
   local nodes, answers, position = {}, {}, 1
   while position <= #packed do
      local guess, parent_index, number, wins
      guess, parent_index, number, wins, position = string.unpack(tree.PACKED_NODE, packed, position)
      local parent = nodes[parent_index + 1]
      if parent and answers[number] == nil then
         answers[number] = game.step_of(parent.guess, number).answer
      end
      nodes[#nodes + 1] = { guess = game.decode(guess), wins = wins == 1, answer = answers[number] }
      if parent then
         parent.next = parent.next or {}
         parent.next[#parent.next + 1] = nodes[#nodes]
      end
   end
   return nodes[1]
end

--- The node that an answer leads to, if any does.
---@param node zaidimas.Node
---@param answer zaidimas.Answer
---@return zaidimas.Node?
function tree.child(node, answer)
   for _, child in ipairs(node.next or NO_NODES) do
      if child.answer == answer then
         return child
      end
   end
end

--- Calls `visit` on every node, parents first, with the number of its guess.
---@param node zaidimas.Node
---@param visit fun(node: zaidimas.Node, depth: integer)
---@param depth? integer
function tree.walk(node, visit, depth)
   depth = depth or 1
   visit(node, depth)
   for _, child in ipairs(node.next or NO_NODES) do
      tree.walk(child, visit, depth + 1)
   end
end

--- The figures that follow from a distribution. Gaps in it count as 0.
---@param counts table<integer, integer>
---@return zaidimas.Figures
function tree.figures_of(counts)
   local figures = { worst = 0, total = 0, secrets = 0, distribution = {} }
   for guesses, count in pairs(counts) do
      figures.worst = math.max(figures.worst, guesses)
      figures.total, figures.secrets = figures.total + guesses * count, figures.secrets + count
   end
   for guesses = 1, figures.worst do
      figures.distribution[guesses] = counts[guesses] or 0
   end
   figures.average = figures.total / math.max(figures.secrets, 1)
   return figures
end

---@param root? zaidimas.Node nil once the game is won
---@return zaidimas.Figures
function tree.figures(root)
   local counts = {}
   if root then
      tree.walk(root, function(node, depth)
         counts[depth] = (counts[depth] or 0) + (node.wins and 1 or 0)
      end)
   end
   return tree.figures_of(counts)
end

return tree
