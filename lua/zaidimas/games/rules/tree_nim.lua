--- Tree nim: a move blackens the path from the black part of a tree down to a white vertex. The last move wins.
--- A state is a string with "w" or "b" for each vertex.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local draw_tree = require "zaidimas.games.pictures.draw_tree"
local hackendot = require "zaidimas.games.theory.hackendot"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"

---@class zaidimas.TreeNimOptions: zaidimas.StartOptions
---@field parents? integer[] the parents of vertices 2, 3, ...; vertex 1 is the root

---@class zaidimas.games.Tree
---@field parent table<integer, integer>
---@field children integer[][]
---@field order integer[] every vertex, each after its parent

local MOST_VERTICES, MOST_DRAWN = 100000, 200
local DEFAULT_PARENTS = { 1, 2, 2, 3, 3, 4, 7 }
local OPTIONS = { parents = check.list(check.integer(1), 0, MOST_VERTICES - 1) }

---@param parents integer[]
---@return zaidimas.games.Tree
local function tree_of(parents)
   local parent, children, order = {}, {}, { 1 }
   for vertex = 1, #parents + 1 do
      parent[vertex], children[vertex] = parents[vertex - 1], {}
   end
   for vertex = 2, #children do
      if not children[parent[vertex]] then
         check.misuse("parents names vertex %d, but the last is %d", parent[vertex], #children)
      end
      table.insert(children[parent[vertex]], vertex)
   end
   for _, vertex in ipairs(order) do
      table.move(children[vertex], 1, #children[vertex], #order + 1, order)
   end
   if #order < #children then
      check.misuse "parents must describe a tree, but they go round in a circle that never reaches vertex 1"
   end
   return { parent = parent, children = children, order = order }
end

--- Draws the tree sideways, with the black vertices in brackets.
---@param tree zaidimas.games.Tree
---@param colours string
---@param marked string[]
---@return string
local function draw(tree, colours, marked)
   if #colours > MOST_DRAWN then
      return ("a tree of %d vertices, %d of them white"):format(#colours, select(2, colours:gsub("w", "")))
   end
   local stars, lines = {}, {}
   for _, move in ipairs(marked) do
      stars[tonumber(move)] = "*"
   end
   local function branch(vertex, line, margin)
      local label = colours:sub(vertex, vertex) == "b" and ("[%d]"):format(vertex) or vertex .. (stars[vertex] or "")
      local children, gap = tree.children[vertex], (" "):rep(#label + 1)
      if #children == 0 then
         lines[#lines + 1] = line .. label
      end
      for i, child in ipairs(children) do
         local first = line .. label .. (#children == 1 and " --- " or " -+- ")
         local later = margin .. gap .. (i == #children and " `- " or " +- ")
         branch(child, i == 1 and first or later, margin .. gap .. (i == #children and "    " or " |  "))
      end
   end
   branch(1, "", "")
   return table.concat(lines, "\n")
end

---@param tree zaidimas.games.Tree
---@param colours string
---@param vertex integer
---@return string
local function blacken(tree, colours, vertex)
   local path, parts, copied = {}, {}, 0
   while colours:sub(vertex, vertex) == "w" do
      path[#path + 1], vertex = vertex, tree.parent[vertex]
   end
   table.sort(path)
   for i, blackened in ipairs(path) do
      parts[i], copied = colours:sub(copied + 1, blackened - 1), blackened
   end
   return table.concat(parts, "b") .. "b" .. colours:sub(copied + 1)
end

---@param parents integer[]
---@return zaidimas.games.Rules
local function rules_for(parents)
   local tree = tree_of(parents)
   local rules = { game = "tree_nim", fields = { parents = parents }, impartial = true, theory = hackendot(tree) }

   local names = {}
   for vertex = 1, #tree.children do
      names[vertex] = tostring(vertex)
   end

   function rules.moves(colours, spend)
      local moves = {}
      for vertex in colours:gmatch "()w" do
         moves[#moves + 1] = names[vertex]
         node.pace(spend, #moves)
      end
      return moves
   end

   function rules.read(colours, move)
      local vertex = arguments.count(move)
      if vertex and not tree.children[vertex] then
         return nil, ("the tree has only %s"):format(text.count(#colours, "vertex", "vertices"))
      elseif vertex and colours:sub(vertex, vertex) == "b" then
         return nil, ("vertex %d is black already"):format(vertex)
      end
      return vertex and tostring(vertex)
   end

   function rules.example(colours)
      return ("a move is the white vertex at the far end of the path, such as %d"):format(colours:find "w")
   end

   function rules.after(colours, move)
      return blacken(tree, colours, tonumber(move) --[[@as integer]])
   end

   function rules.winner(colours, turn)
      return not colours:find("w", 1, true) and node.OPPONENT[turn] or nil
   end

   function rules.at(colours, place)
      local vertex = check.argument("vertex", arguments.count(place) or place, check.integer(1, #colours))
      return colours:sub(vertex, vertex) == "b" and "black" or "white"
   end

   function rules.draw(colours, marked)
      return draw(tree, colours, marked)
   end

   function rules.picture(colours, marked)
      return #colours <= MOST_DRAWN and draw_tree(tree, colours, marked) or nil
   end

   -- With one edge at the root, every path holds that edge, so blackening it alone is a spare move.
   if #tree.children[1] == 1 then
      rules.mirror, rules.spare_move = tostring, tostring(tree.children[1][1])
   end
   return rules
end

---@param options? zaidimas.TreeNimOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, position.options, OPTIONS)
   local parents = arguments.integers(options.parents or DEFAULT_PARENTS)
   return position.start(rules_for(parents), "b" .. ("w"):rep(#parents), options)
end
