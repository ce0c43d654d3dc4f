--- A rectangle of cells: their names, and how they are drawn. Cells are numbered from 1, row by row,
--- and a board is a string with a character for each. A grid is passed as `on`: the one that the game is played on.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local grid = {}

---@class zaidimas.games.Grid
---@field rows integer
---@field columns integer
---@field names string[]
---@field cell_named table<string, integer>
local Grid = {}
Grid.__index = Grid

---@class zaidimas.GridOptions: zaidimas.StartOptions
---@field size? integer both the rows and the columns
---@field rows? integer
---@field columns? integer

---@type table<string, zaidimas.Test>
grid.options = { size = arguments.side, rows = arguments.side, columns = arguments.side }

---@param column integer
---@return string
function grid.letter(column)
   return string.char(("a"):byte() + column - 1)
end

---@param row integer
---@param column integer
---@return string
function grid.name(row, column)
   return grid.letter(column) .. row
end

--- The row and column of a well-formed name.
---@param name string
---@return integer, integer
function grid.place(name)
   return tonumber(name:sub(2), 10), name:byte() - ("a"):byte() + 1
end

--- The name of the mirror image in the diagonal.
---@param name string
---@return string
function grid.transposed(name)
   local row, column = grid.place(name)
   return grid.name(column, row)
end

--- The grid that checked options ask for. One side alone makes a square.
---@param options zaidimas.GridOptions
---@param default_rows integer
---@param default_columns integer
---@return zaidimas.games.Grid
function grid.from(options, default_rows, default_columns)
   if options.size and (options.rows or options.columns) then
      check.misuse "give either size, or rows and columns"
   end
   local side = options.size or options.rows or options.columns
   local rows, columns = (options.rows or side or default_rows) | 0, (options.columns or side or default_columns) | 0
   local names, cell_named = {}, {}
   for row = 1, rows do
      for column = 1, columns do
         names[#names + 1] = grid.name(row, column)
         cell_named[names[#names]] = #names
      end
   end
   return setmetatable({ rows = rows, columns = columns, names = names, cell_named = cell_named }, Grid)
end

--- The cell in a row and column; nil off the board.
---@param row integer
---@param column integer
---@return integer?
function Grid:cell(row, column)
   local is_inside = row >= 1 and row <= self.rows and column >= 1 and column <= self.columns
   return is_inside and (row - 1) * self.columns + column or nil
end

--- The cell that some text names. If there is none, says why, unless it is no name at all.
---@param typed any
---@return integer? cell
---@return string? why
function Grid:read(typed)
   if self.cell_named[typed] or type(typed) ~= "string" then
      return self.cell_named[typed]
   end
   local column, row = text.fold(text.trim(typed)):match "^([a-z])%s*(%d%d?%d?)$"
   local name = column and column .. tonumber(row)
   if name and not self.cell_named[name] then
      return nil, ("%s is off the board, which runs from a1 to %s"):format(name, self.names[#self.names])
   end
   return self.cell_named[name]
end

--- The cell that a user gave by its name, or by its row and column. Raises if there is none.
---@param place any
---@param column? any
---@return integer
function Grid:check_cell(place, column)
   local cell, why
   if type(place) == "string" then
      cell, why = self:read(place)
   else
      check.argument("row", place, check.integer(1, self.rows))
      cell = self:cell(place, check.argument("column", column, check.integer(1, self.columns)))
   end
   if not cell then
      check.misuse("%s", why or ('cell must be a name such as "a1", not %s'):format(text.show(place)))
   end
   return cell --[[@as integer]] | 0
end

--- The character on such a cell.
---@param cells string
---@param place any
---@param column any
---@return string
function Grid:look(cells, place, column)
   local cell = self:check_cell(place, column)
   return cells:sub(cell, cell)
end

--- The names of the cells whose character matches a pattern.
---@param cells string
---@param pattern string
---@return string[]
function Grid:names_of(cells, pattern)
   local names = {}
   for cell in cells:gmatch("()" .. pattern) do
      names[#names + 1] = self.names[cell]
   end
   return names
end

--- What a move looks like.
---@param legal string[]
---@return string
function grid.example(legal)
   return ("a move is a column letter and a row number, such as %s"):format(legal[#legal // 2 + 1])
end

--- How a board is drawn as text.
---@class zaidimas.games.TextStyle
---@field slant? integer how much further to the right each row starts
---@field border? fun(row: integer, column: integer): string? the symbol of a place just off the board

--- Draws a board under its column letters, with a star on each marked cell.
---@param marked string[]
---@param symbol fun(cell: integer, row: integer, column: integer): string
---@param style? zaidimas.games.TextStyle
---@return string
function Grid:draw(marked, symbol, style)
   local slant, border = style and style.slant or 0, style and style.border
   local stars, letters, rim = {}, {}, border and 1 or 0
   for _, name in ipairs(marked) do
      stars[self.cell_named[name]] = "*"
   end
   for column = 1, self.columns do
      letters[column] = grid.letter(column)
   end
   local lines = { (" "):rep(3 + 2 * rim) .. table.concat(letters, " ") }
   for row = 1 - rim, self.rows + rim do
      local symbols = {}
      for column = 1 - rim, self.columns + rim do
         local cell = self:cell(row, column)
         local shown = cell and (stars[cell] or symbol(cell, row, column)) or border and border(row, column)
         symbols[#symbols + 1] = shown or " "
      end
      local number = self:cell(row, 1) and tostring(row) or ""
      local line = ("%s%2s %s"):format((" "):rep(slant * #lines), number, table.concat(symbols, " "))
      lines[#lines + 1] = line:match "^.*%S"
   end
   return table.concat(lines, "\n")
end

--- The board as the core takes it.
---@param game "mnk"|"hex"|"chomp"
---@param cells string
---@param k? integer
---@return zaidimas.core.Board
function Grid:board(game, cells, k)
   return { game = game, rows = self.rows, columns = self.columns, k = k or 1, cells = cells, black_to_move = false }
end

return grid
