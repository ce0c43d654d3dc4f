--- Chomp: a bite takes a square with all below it and to its right. Whoever is left with the poison loses.
--- A state is a board on which "#" is chocolate, "X" the poison and "." eaten.
local boards = require "zaidimas.games.pictures.boards"
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"

local SQUARES = { ["#"] = "chocolate", X = "poison" }

--- On a whole square bar, b2 leaves two equal arms and wins. Every other bite loses: inside the arms to b2,
--- and on an arm because it leaves a rectangle, which the stealing argument shows to be won.
---@param on zaidimas.games.Grid
---@param cells string
---@return string[]?
local function winning_bites_of_a_square(on, cells)
   local _, chocolate = cells:gsub("#", "")
   local side = math.tointeger(math.sqrt(chocolate + 1))
   local corner = side and on:cell(side, side)
   return corner and cells:sub(corner, corner) == "#" and { "b2" } or nil
end

---@param on zaidimas.games.Grid
---@return zaidimas.games.Rules
local function rules_on(on)
   local rules = { game = "chomp", fields = { rows = on.rows, columns = on.columns }, grid = on, impartial = true }

   function rules.moves(cells)
      return on:names_of(cells, "#")
   end

   function rules.read(cells, move)
      local cell, why = on:read(move)
      if cell and cells:sub(cell, cell) ~= "#" then
         return nil, cell == 1 and "a1 is the poison" or on.names[cell] .. " has been eaten"
      end
      return on.names[cell], why
   end

   function rules.example(cells)
      return grid.example(rules.moves(cells))
   end

   function rules.after(cells, move)
      local row, column = grid.place(move)
      local rows, eaten = { cells:sub(1, (row - 1) * on.columns) }, ("."):rep(on.columns - column + 1)
      for first = on:cell(row, 1), #cells, on.columns do
         rows[#rows + 1] = cells:sub(first, first + column - 2) .. eaten
      end
      return table.concat(rows)
   end

   function rules.winner(cells, turn)
      return not cells:find "#" and node.OPPONENT[turn] or nil
   end

   function rules.at(cells, place, column)
      return SQUARES[on:look(cells, place, column)]
   end

   function rules.draw(cells, marked)
      return on:draw(marked, function(cell)
         return (cells:sub(cell, cell):gsub("%.", " "))
      end)
   end

   function rules.picture(cells, marked)
      return boards.chomp(on, cells, marked)
   end

   function rules.board(cells)
      return on:board("chomp", cells)
   end

   rules.mirror = #on.names > 1 and tostring or nil
   rules.theory = {
      winning_moves = function(cells)
         return winning_bites_of_a_square(on, cells)
      end,
   }
   return rules
end

---@param options? zaidimas.GridOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, grid.options, position.options)
   local on = grid.from(options, 3, 4)
   return position.start(rules_on(on), "X" .. ("#"):rep(#on.names - 1), options)
end
