--- Bridg-it is Shannon's switching game on the mover's dots, with each free crossing as an edge and each of the
--- mover's bridges as two. By Lehman's theorem a move wins exactly if, after it, the mover's two *shores*, the sides of
--- the board that it must join, lie in a subgraph that has two spanning trees with no edge in common: when an edge
--- is cut from one tree, an edge of the other repairs it.
---
--- The pebble game finds such subgraphs. Each vertex starts with two pebbles, and gives one up for each edge that
--- leaves it. An edge is of use to the trees only if three pebbles can be brought to its ends, and two vertices
--- are in such a subgraph exactly if they cannot.
local grid = require "zaidimas.games.grid"

local lehman = {}

local NEAR_SHORE, FAR_SHORE = -1, -2

--- The edges that leave a vertex v are kept at 2v and 2v + 1. A free place is a pebble.
---@alias zaidimas.games.Pebbling table<integer, integer>

--- Frees a place at `vertex` by turning round a path to some other pebble.
---@param edges zaidimas.games.Pebbling
---@param vertex integer
---@param seen table<integer, true>
---@return boolean
local function fetch_pebble(edges, vertex, seen)
   for place = 2 * vertex, 2 * vertex + 1 do
      local to = edges[place]
      if to and not seen[to] then
         seen[to] = true
         if not (edges[2 * to] and edges[2 * to + 1]) or fetch_pebble(edges, to, seen) then
            edges[place], edges[edges[2 * to] and 2 * to + 1 or 2 * to] = nil, vertex
            return true
         end
      end
   end
   return false
end

--- Whether three pebbles can be brought to two vertices.
---@param edges zaidimas.games.Pebbling
---@param a integer
---@param b integer
---@return boolean
local function is_loose(edges, a, b)
   local function spent(vertex)
      return (edges[2 * vertex] and 1 or 0) + (edges[2 * vertex + 1] and 1 or 0)
   end
   while spent(a) + spent(b) > 1 do
      local seen = { [a] = true, [b] = true }
      if not (fetch_pebble(edges, a, seen) or fetch_pebble(edges, b, seen)) then
         return false
      end
   end
   return true
end

---@param edges zaidimas.games.Pebbling
---@param a integer
---@param b integer
local function add_edge(edges, a, b)
   if a ~= b and is_loose(edges, a, b) then
      edges[edges[2 * a] and 2 * a + 1 or 2 * a] = b
   end
end

--- The dots or shores that a side's bridge on a crossing would join.
---@param on zaidimas.games.Grid
---@param crossing string
---@param side zaidimas.Side
---@return integer, integer
local function ends_of(on, crossing, side)
   local row, column = grid.place(side == "white" and crossing or grid.transposed(crossing))
   if row % 2 == 0 then
      local cell = on:cell(row, column)
      return cell - 1, cell + 1
   end
   return on:cell(row - 1, column) or NEAR_SHORE, on:cell(row + 1, column) or FAR_SHORE
end

---@param on zaidimas.games.Grid
---@param cells string
---@param turn zaidimas.Side
---@param spend zaidimas.Spend
---@return string[]
function lehman.winning_moves(on, cells, turn, spend)
   local copies_of = { ["."] = 1, [turn == "white" and "X" or "O"] = 2 }
   local edges, moves = {}, {}
   for cell = 1, #cells, 2 do
      for _ = 1, copies_of[cells:sub(cell, cell)] or 0 do
         add_edge(edges, ends_of(on, on.names[cell], turn))
         spend(on.rows)
      end
   end
   for _, move in ipairs(on:names_of(cells, "%.")) do
      local built = table.move(edges, 2 * FAR_SHORE, 2 * #cells + 1, 2 * FAR_SHORE, {})
      add_edge(built, ends_of(on, move, turn))
      if not is_loose(built, NEAR_SHORE, FAR_SHORE) then
         moves[#moves + 1] = move
      end
      spend(#cells)
   end
   return moves
end

return lehman
