--- Pairings of empty cells. Whoever answers each move in a pair with its other cell gets one cell of every pair, so a
--- pairing is a whole strategy that can be checked by eye. The searches give up after a fixed number of steps.
local grid = require "zaidimas.games.grid"

local pairings = {}

---@alias zaidimas.games.Pairing string[][] the names of the two cells of each pair

local MOST_STEPS, MOST_LINKS = 3000, 14

local STONE_OF = { white = "X", black = "O" }
local HEX_STEPS = { { -1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 } }
local LINE_STEPS = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } }
local NEAR_EDGE, FAR_EDGE = 1, 2

--- Returns a function that gives the character at a row and a column; nil off the board.
---@param at zaidimas.games.Node
---@return fun(row: integer, column: integer): string?
local function reader(at)
   local on, cells = assert(at.rules.grid), at.rules.board(at.state).cells
   return function(row, column)
      local cell = on:cell(row, column)
      return cell and cells:sub(cell, cell)
   end
end

--- The empty cells beside each of a side's chains on a Hex board. The first two chains are its edges, with the stones
--- that are joined to them.
---@param at zaidimas.games.Node
---@param side zaidimas.Side
---@return string[][]
local function list_liberties(at, side)
   local on, look, seen, chains = assert(at.rules.grid), reader(at), {}, { {}, {} }
   local function reach(row, column, liberties)
      local symbol, name = look(row, column), grid.name(row, math.max(column, 1))
      if symbol == "." and not liberties[name] then
         liberties[#liberties + 1], liberties[name] = name, true
      elseif symbol == STONE_OF[side] and not seen[name] then
         seen[name] = true
         for _, step in ipairs(HEX_STEPS) do
            reach(row + step[1], column + step[2], liberties)
         end
      end
      return liberties
   end
   for _, name in ipairs(on.names) do
      local row, column = grid.place(name)
      local depth, last = side == "white" and row or column, side == "white" and on.rows or on.columns
      for edge, place in ipairs { [NEAR_EDGE] = 1, [FAR_EDGE] = last } do
         if depth == place then
            reach(row, column, chains[edge])
         end
      end
   end
   for _, name in ipairs(on.names) do
      local row, column = grid.place(name)
      if look(row, column) == STONE_OF[side] and not seen[name] then
         chains[#chains + 1] = reach(row, column, {})
      end
   end
   return chains
end

--- Calls `try` with each two of some cells, until it succeeds.
---@param cells string[]
---@param try fun(one: string, other: string): boolean?
---@return boolean
local function any_two(cells, try)
   for i = 1, #cells do
      for j = i + 1, #cells do
         if try(cells[i], cells[j]) then
            return true
         end
      end
   end
   return false
end

--- The fewest pairs that join a side's edges in Hex or Bridg-it. Either cell of each pair joins one more chain to
--- those that the earlier pairs have joined to the first edge.
---@param at zaidimas.games.Node
---@param side zaidimas.Side
---@return zaidimas.games.Pairing?
function pairings.that_joins(at, side)
   local chains, found, is_used, steps = list_liberties(at, side), {}, {}, 0
   local joined, is_joined = { chains[NEAR_EDGE] }, { [NEAR_EDGE] = true }
   local function links_to(chain)
      local links = {}
      for _, cell in ipairs(chain) do
         for _, other in ipairs(is_used[cell] and {} or joined) do
            links[#links + 1] = other[cell] and links[#links] ~= cell and cell or nil
         end
      end
      return links
   end
   local function extend(links_left)
      for number = FAR_EDGE, links_left == 1 and FAR_EDGE or #chains do
         steps = steps + 1
         local function try(one, other)
            found[#found + 1], joined[#joined + 1] = { one, other }, chains[number]
            is_used[one], is_used[other], is_joined[number] = true, true, true
            if number == FAR_EDGE or extend(links_left - 1) then
               return true
            end
            found[#found], joined[#joined], is_used[one], is_used[other], is_joined[number] = nil, nil, nil, nil, nil
         end
         if steps < MOST_STEPS and not is_joined[number] and any_two(links_to(chains[number]), try) then
            return true
         end
      end
   end
   for most = 1, math.min(MOST_LINKS, #chains - 1) do
      if extend(most) then
         return found
      end
   end
end

--- Oliver Gross's pair for the inner black dot of Bridg-it at (x, y), where y runs upwards and White holds the corner
--- (1, 1): x and y of one crossing, and then of the other. Black cannot get across without both of some pair.
---@param x integer
---@param y integer
---@return integer, integer, integer, integer
function pairings.gross_pair(x, y)
   if y == x + 1 then
      return x - 1, y, x + 1, y
   elseif y < x then
      return x + 1, y, x, y + 1
   end
   return x - 1, y, x, y - 1
end

--- The pairs of Gross's pairing that a side has no bridge in yet; nil if the opponent has been let into one.
---@param size integer the rows of the board
---@param place fun(x: integer, y: integer): string, string? the name of a crossing, and "own" or "." if it is usable
---@return zaidimas.games.Pairing?
local function open_pairs(size, place)
   local found = {}
   for x = 2, size, 2 do
      for y = 1, size, 2 do
         local x1, y1, x2, y2 = pairings.gross_pair(x, y)
         local one, first = place(x1, y1)
         local other, second = place(x2, y2)
         if first == "." and second == "." then
            found[#found + 1] = { one, other }
         elseif first ~= "own" and second ~= "own" then
            return nil
         end
      end
   end
   return select(2, place(1, 1)) == "own" and found or nil
end

--- Gross's pairing for a side in Bridg-it, from any corner, if the game still follows it.
---@param at zaidimas.games.Node
---@param side zaidimas.Side
---@return zaidimas.games.Pairing?
function pairings.of_gross(at, side)
   local look, size = reader(at), at.rules.grid.rows
   for corner = 0, 3 do
      local found = open_pairs(size, function(x, y)
         local row, column = corner & 1 == 0 and size + 1 - y or y, corner & 2 == 0 and x or size + 1 - x
         if side == "black" then
            row, column = column, row
         end
         return grid.name(row, column), look(row, column) == STONE_OF[side] and "own" or look(row, column)
      end)
      if found then
         return found
      end
   end
end

--- The empty cells of each line of k that a side could still fill, the lines with the fewest first.
---@param at zaidimas.games.Node
---@param side zaidimas.Side
---@return string[][]
local function list_open_lines(at, side)
   local look, k, by_count, lines = reader(at), at.rules.fields.k, {}, {}
   for _, name in ipairs(at.rules.grid.names) do
      local first_row, first_column = grid.place(name)
      for _, step in ipairs(LINE_STEPS) do
         local empty, own = {}, 0
         for i = 0, k - 1 do
            local row, column = first_row + i * step[1], first_column + i * step[2]
            own = own + (look(row, column) == STONE_OF[side] and 1 or 0)
            empty[#empty + 1] = look(row, column) == "." and grid.name(row, column) or nil
         end
         if own + #empty == k then
            by_count[#empty] = by_count[#empty] or {}
            table.insert(by_count[#empty], empty)
         end
      end
   end
   for count = 0, k do
      table.move(by_count[count] or {}, 1, #(by_count[count] or {}), #lines + 1, lines)
   end
   return lines
end

--- Pairs of which every line that a side could still fill holds one. There are none if it has no such line.
---@param at zaidimas.games.Node
---@param side zaidimas.Side
---@return zaidimas.games.Pairing?
function pairings.that_blocks(at, side)
   local lines, found, partner, steps = list_open_lines(at, side), {}, {}, 0
   local function cover(number)
      local function is_pair(one, other)
         return partner[one] == other
      end
      while lines[number] and any_two(lines[number], is_pair) do
         number = number + 1
      end
      steps = steps + 1
      return not lines[number]
         or steps < MOST_STEPS
            and any_two(lines[number], function(one, other)
               if not partner[one] and not partner[other] then
                  found[#found + 1], partner[one], partner[other] = { one, other }, other, one
                  if cover(number + 1) then
                     return true
                  end
                  found[#found], partner[one], partner[other] = nil, nil, nil
               end
            end)
   end
   return cover(1) and found or nil
end

return pairings
