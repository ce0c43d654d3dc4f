--- Pictures of the games on a grid. Each takes the grid, its cells as a string, and the marked moves.
local grid = require "zaidimas.games.grid"
local svg = require "zaidimas.games.pictures.svg"

local boards = {}

--- The centre of a cell. It may lie off the board, or between cells.
---@alias zaidimas.games.Centre fun(row: number, column: number): integer, integer

local SQUARE, BRIDGIT_STEP, MARGIN = 44, 34, 16
local HEX_WIDTH, HEX_ROW, HEX_RADIUS = 44, 39, 26
local EDGE_DEPTH = 0.85 -- in cells, from the centres of the outermost ones
local WOOD, CHOCOLATE, DARK_CHOCOLATE = "#f4e9cf", "#8a5632", "#5c3519"

--- Centres so far apart, with room for `border` cells above and to the left of the board.
---@param across integer
---@param down integer
---@param border number
---@param slant? integer how much further to the right each row starts
---@return zaidimas.games.Centre
local function layout(across, down, border, slant)
   return function(row, column)
      row, column = row - 1 + border, column - 1 + border
      return MARGIN + math.floor(column * across + row * (slant or 0) + 0.5), MARGIN + math.floor(row * down + 0.5)
   end
end

--- Calls `draw` for each cell with its centre and its character.
---@param on zaidimas.games.Grid
---@param cells string
---@param centre zaidimas.games.Centre
---@param draw fun(x: integer, y: integer, symbol: string, row: integer, column: integer)
local function each_cell(on, cells, centre, draw)
   for cell, name in ipairs(on.names) do
      local row, column = grid.place(name)
      local x, y = centre(row, column)
      draw(x, y, cells:sub(cell, cell), row, column)
   end
end

--- Adds the marks, the places, and the letters and numbers at `border` cells from the first. Returns the file.
---@param canvas zaidimas.games.Canvas
---@param on zaidimas.games.Grid
---@param centre zaidimas.games.Centre
---@param border number
---@param marked string[]
---@return string
local function finish(canvas, on, centre, border, marked)
   for _, move in ipairs(marked) do
      canvas:star(centre(grid.place(move)))
   end
   for _, name in ipairs(on.names) do
      local x, y = centre(grid.place(name))
      canvas:place(x, y, SQUARE // 2, name)
   end
   for column = 1, on.columns do
      local x, y = centre(1 - border, column)
      canvas:label(x, y, grid.letter(column))
   end
   for row = 1, on.rows do
      local x, y = centre(row, 1 - border)
      canvas:label(x, y, row)
   end
   local right, bottom = centre(on.rows + border - 0.4, on.columns + border - 0.4)
   return canvas:finish(right + MARGIN, bottom + MARGIN)
end

--- Noughts and crosses on squared paper.
---@param on zaidimas.games.Grid
---@param cells string
---@param marked string[]
---@return string
function boards.mnk(on, cells, marked)
   local border, reach = 0.8, 12
   local canvas, centre = svg.canvas(), layout(SQUARE, SQUARE, border)
   each_cell(on, cells, centre, function(x, y, symbol)
      canvas:square(x, y, SQUARE, "none", svg.FAINT)
      if symbol == "X" then
         canvas:line({ x - reach, y - reach, x + reach, y + reach }, svg.COLOUR_OF.white, 4)
         canvas:line({ x - reach, y + reach, x + reach, y - reach }, svg.COLOUR_OF.white, 4)
      elseif symbol == "O" then
         canvas:circle(x, y, reach + 1, "none", svg.COLOUR_OF.black, 4)
      end
   end)
   return finish(canvas, on, centre, border, marked)
end

--- The bar of chocolate, with a cross on the poison and faint squares where it has been eaten.
---@param on zaidimas.games.Grid
---@param cells string
---@param marked string[]
---@return string
function boards.chomp(on, cells, marked)
   local border, reach = 0.8, 9
   local canvas, centre = svg.canvas(), layout(SQUARE, SQUARE, border)
   each_cell(on, cells, centre, function(x, y, symbol)
      if symbol == "." then
         return canvas:square(x, y, SQUARE - 10, "none", "#ddd")
      end
      canvas:square(x, y, SQUARE, DARK_CHOCOLATE, DARK_CHOCOLATE)
      canvas:square(x, y, SQUARE - 8, symbol == "X" and "#d9c93a" or CHOCOLATE, "#a8744d")
      if symbol == "X" then
         canvas:line({ x - reach, y - reach, x + reach, y + reach }, "#000", 4)
         canvas:line({ x - reach, y + reach, x + reach, y - reach }, "#000", 4)
      end
   end)
   return finish(canvas, on, centre, border, marked)
end

--- The four edges of a Hex board, as bands that the cells will partly cover.
---@param canvas zaidimas.games.Canvas
---@param on zaidimas.games.Grid
---@param centre zaidimas.games.Centre
local function hex_edges(canvas, on, centre)
   local corners = { { 1, 1, -1, -1 }, { 1, on.columns, -1, 1 }, { on.rows, on.columns, 1, 1 }, { on.rows, 1, 1, -1 } }
   local function add_point(points, corner, outwards)
      local row, column, down, across = table.unpack(corners[corner])
      points[#points + 1], points[#points + 2] = centre(row + outwards * down, column + outwards * across)
   end
   for from, side in ipairs { "white", "black", "white", "black" } do
      local band, to = {}, from % 4 + 1
      add_point(band, from, 0)
      add_point(band, from, EDGE_DEPTH)
      add_point(band, to, EDGE_DEPTH)
      add_point(band, to, 0)
      canvas:polygon(band, svg.COLOUR_OF[side], "#fff")
   end
end

--- Hexagons, with each edge of the board in its owner's colour.
---@param on zaidimas.games.Grid
---@param cells string
---@param marked string[]
---@return string
function boards.hex(on, cells, marked)
   local border, half, rise = 1.25, HEX_WIDTH // 2, HEX_RADIUS // 2
   local canvas, centre = svg.canvas(), layout(HEX_WIDTH, HEX_ROW, border, half)
   hex_edges(canvas, on, centre)
   each_cell(on, cells, centre, function(x, y, symbol)
      local left, right, top, bottom = x - half, x + half, y - HEX_RADIUS, y + HEX_RADIUS
      canvas:polygon(
         { x, top, right, y - rise, right, y + rise, x, bottom, left, y + rise, left, y - rise },
         WOOD,
         svg.INK
      )
      if symbol ~= "." then
         canvas:piece(x, y, 15, symbol == "X" and "white" or "black")
      end
   end)
   return finish(canvas, on, centre, border, marked)
end

--- Dots and bridges. The dots that a side must join lie just outside the grid.
---@param on zaidimas.games.Grid
---@param cells string
---@param marked string[]
---@param dot_at fun(row: integer, column: integer): zaidimas.Side? on the grid or next to it
---@return string
function boards.bridgit(on, cells, marked, dot_at)
   local border = 1.8
   local canvas, centre = svg.canvas(), layout(BRIDGIT_STEP, BRIDGIT_STEP, border)
   each_cell(on, cells, centre, function(x, y, symbol, row, column)
      if symbol == "." then
         canvas:circle(x, y, 2, svg.FAINT, "none", 0)
      elseif not dot_at(row, column) then
         local side = symbol == "X" and "white" or "black"
         local down = dot_at(row - 1, column) == side and BRIDGIT_STEP or 0
         local across = BRIDGIT_STEP - down
         canvas:line({ x - across, y - down, x + across, y + down }, svg.COLOUR_OF[side], 7)
      end
   end)
   for row = 0, on.rows + 1 do
      for column = 0, on.columns + 1 do
         local side, x, y = dot_at(row, column), centre(row, column)
         if side then
            canvas:piece(x, y, 8, side)
         end
      end
   end
   return finish(canvas, on, centre, border, marked)
end

return boards
