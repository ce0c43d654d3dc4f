--- A picture of a tree of tree nim, with its root at the top.
local svg = require "zaidimas.games.pictures.svg"

local ACROSS, DOWN, RADIUS, MARGIN = 60, 60, 17, 38

--- Gives each leaf a column of its own, and puts every other vertex above the middle of its children.
---@param tree zaidimas.games.Tree
---@return integer[] xs, integer[] ys
local function place(tree)
   local xs, ys, leaves = {}, {}, 0
   local function visit(vertex, depth)
      local children = tree.children[vertex]
      for _, child in ipairs(children) do
         visit(child, depth + 1)
      end
      if #children == 0 then
         xs[vertex], leaves = MARGIN + leaves * ACROSS, leaves + 1
      else
         xs[vertex] = (xs[children[1]] + xs[children[#children]]) // 2
      end
      ys[vertex] = MARGIN + depth * DOWN
   end
   visit(1, 0)
   return xs, ys
end

---@param tree zaidimas.games.Tree
---@param colours string "w" or "b" for each vertex
---@param marked string[]
---@return string
return function(tree, colours, marked)
   local canvas, xs, ys = svg.canvas(), place(tree)
   for vertex = 2, #colours do
      local parent, is_black = tree.parent[vertex], colours:sub(vertex, vertex) == "b"
      local ends = { xs[parent], ys[parent], xs[vertex], ys[vertex] }
      canvas:line(ends, is_black and svg.COLOUR_OF.black or svg.FAINT, is_black and 6 or 2)
   end
   for vertex = 1, #colours do
      local is_black = colours:sub(vertex, vertex) == "b"
      canvas:circle(xs[vertex], ys[vertex], RADIUS, is_black and svg.COLOUR_OF.black or "#fff", svg.COLOUR_OF.black, 2)
      canvas:label(xs[vertex], ys[vertex], vertex, { colour = is_black and "#fff" or nil })
   end
   for _, move in ipairs(marked) do
      canvas:star(xs[tonumber(move)] + RADIUS + 3, ys[tonumber(move)] - RADIUS + 1)
   end
   for vertex = 1, #colours do
      canvas:place(xs[vertex], ys[vertex], RADIUS + 6, vertex)
   end
   return canvas:finish(math.max(table.unpack(xs)) + MARGIN, math.max(table.unpack(ys)) + MARGIN)
end
