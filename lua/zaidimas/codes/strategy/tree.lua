--- A strategy's tree. It stays packed as the core made it, 15 bytes a node, and a node is named by its place from 0.
--- Only exports and `verify` unpack it into tables.
local prices = require "zaidimas.codes.rules.prices"

local tree = {}

---@class zaidimas.Tree
---@field packed string the nodes, parents first
---@field prices? zaidimas.core.Prices
---@field links? integer[] made on demand; for each place, that of its first child in the high 32 bits and that of its
--- next sibling in the low ones, or 0 for none

--- A node once unpacked. In a game that ends on knowing, no guess wins, and each game ends at a leaf without a guess.
---@class zaidimas.Node
---@field guess zaidimas.Code nil at a leaf
---@field known? zaidimas.Code[] the secrets that reach a leaf
---@field label? zaidimas.Label the one that they share, if they do
---@field wins boolean the guess may be the secret
---@field answer? zaidimas.Answer the answer that leads here; nil at the root
---@field next? zaidimas.Node[] a node for each answer that does not win; nil if there is none

---@class zaidimas.Figures
---@field worst number the cost of the dearest game
---@field total number the sum of each secret's weight times the cost of its game
---@field average number
---@field secrets integer
---@field weight number of all the secrets
---@field distribution integer[] how many secrets take 1, 2, ... guesses

--- A node as the core packs it: its guess, its parent's place, the answer that leads to it, and its mark.
tree.PACKED_NODE = "=I8I4I2B"

--- The marks, beside 0 for a guess that cannot win. A known node has a secret in place of a guess. It is a leaf, and
--- its children are the other secrets that reach that leaf.
tree.WINS, tree.KNOWN = 1, 2

local WINS, KNOWN = tree.WINS, tree.KNOWN

local NODE_BYTES = tree.PACKED_NODE:packsize()

---@param self zaidimas.Tree
---@param place integer
---@return integer guess, integer parent, integer answer, integer mark
function tree.node(self, place)
   return string.unpack(tree.PACKED_NODE, self.packed, place * NODE_BYTES + 1)
end

---@param self zaidimas.Tree
---@return integer[]
local function link_children(self)
   local last, links = #self.packed // NODE_BYTES - 1, {}
   -- Filled in rising order, so that Lua keeps it as an array.
   for place = 0, last do
      links[place] = 0
   end
   for place = last, 1, -1 do
      local _, parent = tree.node(self, place)
      links[place], links[parent] = links[place] | links[parent] >> 32, place << 32
   end
   return links
end

--- The child after `previous`. At the start of a loop that is the complement of the parent's place, so below 0.
---@param links integer[]
---@param previous integer
---@return integer?
local function next_child(links, previous)
   local child = previous < 0 and links[~previous] >> 32 or links[previous] & 0xFFFFFFFF
   return child > 0 and child or nil
end

--- Iterates over the places of a node's children, in order, and makes no garbage.
---@param self zaidimas.Tree
---@param place integer
---@return function, integer[], integer
function tree.children(self, place)
   self.links = self.links or link_children(self)
   return next_child, self.links, ~place
end

--- The place of the node that an answer leads to, if any does.
---@param self zaidimas.Tree
---@param place integer
---@param answer integer
---@return integer?
function tree.child(self, place, answer)
   for child in tree.children(self, place) do
      if select(3, tree.node(self, child)) == answer then
         return child
      end
   end
end

--- The secrets that reach a leaf; nil for any other node.
---@param self zaidimas.Tree
---@param place integer
---@param book zaidimas.Rulebook
---@return zaidimas.Code[]?
function tree.known(self, place, book)
   local first, _, _, mark = tree.node(self, place)
   if mark ~= KNOWN then
      return nil
   end
   local secrets = { book.decode_secret(first) }
   for child in tree.children(self, place) do
      secrets[#secrets + 1] = book.decode_secret((tree.node(self, child)))
   end
   return secrets
end

--- The branch at a place, as tables of the rules' own codes and answers.
---@param self zaidimas.Tree
---@param place integer
---@param book zaidimas.Rulebook
---@return zaidimas.Node
function tree.unpack(self, place, book)
   local guess, _, _, mark = tree.node(self, place)
   if mark == KNOWN then
      local secrets = assert(tree.known(self, place, book))
      return { known = secrets, label = prices.shared_label(book, secrets), wins = false }
   end
   local node = { guess = book.decode(guess), wins = mark == WINS }
   for child in tree.children(self, place) do
      local branch = tree.unpack(self, child, book)
      branch.answer, node.next = book.step_of(node.guess, (select(3, tree.node(self, child)))).answer, node.next or {}
      table.insert(node.next, branch)
   end
   return node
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
   figures.weight, figures.average = figures.secrets, figures.total / math.max(figures.secrets, 1)
   return figures
end

--- The figures of a branch under prices, in their whole units.
---@param self zaidimas.Tree
---@param place integer
---@return zaidimas.Figures
local function priced_figures(self, place)
   local units, counts, worst, total, weight = assert(self.prices), {}, 0, 0, 0
   local weights, costs = units.weights or {}, units.costs or {}
   local function visit(at, guesses, spent)
      local code, _, _, mark = tree.node(self, at)
      if mark ~= KNOWN then
         guesses, spent = guesses + 1, spent + (costs[code] or units.usual_cost)
      end
      if mark ~= 0 then
         local own = weights[code] or units.usual_weight
         counts[guesses] = (counts[guesses] or 0) + 1
         worst, total, weight = math.max(worst, spent), total + own * spent, weight + own
      end
      for child in tree.children(self, at) do
         visit(child, guesses, spent)
      end
   end
   visit(place, 0, 0)
   local figures = tree.figures_of(counts)
   figures.worst, figures.total, figures.weight, figures.average = worst, total, weight, total / math.max(weight, 1)
   return figures
end

--- The figures of the branch at a place.
---@param self zaidimas.Tree
---@param place integer
---@param with_lies? boolean a secret then wins at many nodes, and counts at the deepest of them
---@return zaidimas.Figures
function tree.figures(self, place, with_lies)
   if self.prices then
      return priced_figures(self, place)
   end
   local counts, deepest = {}, {}
   local function visit(at, depth)
      local guess, _, _, mark = tree.node(self, at)
      if mark == WINS and with_lies then
         deepest[guess] = math.max(deepest[guess] or 0, depth)
      elseif mark == WINS then
         counts[depth] = (counts[depth] or 0) + 1
      end
      for child in tree.children(self, at) do
         visit(child, depth + 1)
      end
   end
   visit(place, 1)
   for _, depth in pairs(deepest) do
      counts[depth] = (counts[depth] or 0) + 1
   end
   return tree.figures_of(counts)
end

return tree
