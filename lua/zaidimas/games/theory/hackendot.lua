--- Tree nim is von Neumann's Hackendot. The white vertices form a forest, whose Grundy value is the xor of its
--- trees'. A path from a tree's top leaves the trees that hang off it. With X the xor of g(c) over the children c
--- of v, the values that one move can leave of the tree under v are
---
---      S(v) = {X} and {s xor X xor g(c) : s in S(c)},      and g(v) is the least number not in S(v).

--- A set that can be xored with a number in one step: its members are those of `stored`, each xor `mask`.
--- `under` counts the stored numbers below each node of a binary trie, whose root is 1.
---@class zaidimas.games.XorSet
---@field stored integer[]
---@field mask integer
---@field under table<integer, integer>

--- No Grundy value exceeds the number of vertices.
local BITS = 17

---@param set zaidimas.games.XorSet
---@param member integer
local function insert(set, member)
   local under, place = set.under, 1 << BITS | member ~ set.mask
   if not under[place] then
      set.stored[#set.stored + 1] = member ~ set.mask
      for shift = 0, BITS - 1 do
         under[place >> shift] = (under[place >> shift] or 0) + 1
      end
   end
end

---@param set zaidimas.games.XorSet
---@return integer
local function least_missing(set)
   local place = 1
   for bit = BITS - 1, 0, -1 do
      place = place << 1 | set.mask >> bit & 1
      if set.under[place] == 1 << bit then
         place = place ~ 1
      end
   end
   return place ~ 1 << BITS ~ set.mask
end

--- Adds the smaller set to the larger, so that no member is moved often, and returns that.
---@param a zaidimas.games.XorSet
---@param b zaidimas.games.XorSet
---@param spend zaidimas.Spend
---@return zaidimas.games.XorSet
local function union(a, b, spend)
   if #a.stored < #b.stored then
      a, b = b, a
   end
   for _, stored in ipairs(b.stored) do
      insert(a, stored ~ b.mask)
      spend(1)
   end
   return a
end

--- g and X for every vertex. All that is under a white vertex is white, so they hold for the whole game.
---@param tree zaidimas.games.Tree
---@param spend zaidimas.Spend
---@return integer[] g, integer[] x
local function values_of(tree, spend)
   local g, x, sets = {}, {}, {}
   for i = #tree.order, 1, -1 do
      local vertex, set = tree.order[i], { stored = {}, mask = 0, under = {} }
      x[vertex] = 0
      for _, child in ipairs(tree.children[vertex]) do
         x[vertex], sets[child].mask = x[vertex] ~ g[child], sets[child].mask ~ g[child]
         set, sets[child] = union(set, sets[child], spend), nil
      end
      insert(set, 0)
      set.mask = set.mask ~ x[vertex]
      g[vertex], sets[vertex] = least_missing(set), set
      spend(1)
   end
   return g, x
end

---@param tree zaidimas.games.Tree
---@return zaidimas.games.Theory
return function(tree)
   local g, x
   local theory = {}

   function theory.grundy(colours, spend)
      if not g then
         g, x = values_of(tree, spend)
      end
      local sum = 0
      for vertex in colours:gmatch "()w" do
         local parent = tree.parent[vertex]
         sum = sum ~ (colours:sub(parent, parent) == "b" and g[vertex] or 0)
      end
      return sum
   end

   --- Taking the path one vertex further swaps that vertex's tree for its children's.
   function theory.winning_moves(colours, _, spend)
      local sum, left, moves = theory.grundy(colours, spend), {}, {}
      for _, vertex in ipairs(tree.order) do
         local is_black = colours:sub(vertex, vertex) == "b"
         left[vertex] = is_black and sum or left[tree.parent[vertex]] ~ g[vertex] ~ x[vertex]
      end
      for vertex in colours:gmatch "()w" do
         if left[vertex] == 0 then
            moves[#moves + 1] = tostring(vertex)
         end
      end
      return moves
   end

   return theory
end
