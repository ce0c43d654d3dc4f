--- The rules that all games share in which the players take turns to add a stone to a grid.
local grid = require "zaidimas.games.grid"

local stones = {}

---@class zaidimas.games.Stones
---@field cells string "X" is White's, "O" is Black's and "." is empty
---@field winner? zaidimas.Side|"draw"

local STONE_OF = { white = "X", black = "O" }
local OWNER_OF = { X = "white", O = "black" }

--- Whether the stone on a cell is part of a chain between its owner's two edges of a Hex board.
---@param on zaidimas.games.Grid
---@param cells string
---@param row integer
---@param column integer
---@return boolean
function stones.joins_edges(on, cells, row, column)
   local stone = cells:byte(on:cell(row, column) --[[@as integer]])
   local is_white, seen, reached = stone == STONE_OF.white:byte(), {}, {}
   local function spread(r, c)
      local cell = on:cell(r, c)
      if cell and not seen[cell] and cells:byte(cell) == stone then
         seen[cell], reached[is_white and r or c] = true, true
         spread(r - 1, c)
         spread(r - 1, c + 1)
         spread(r, c + 1)
         spread(r + 1, c)
         spread(r + 1, c - 1)
         spread(r, c - 1)
      end
   end
   spread(row, column)
   return reached[1] and reached[is_white and on.rows or on.columns] or false
end

--- Makes the rules. The game itself adds its `fields` and `board`, and may replace the rest.
---@param game string
---@param on zaidimas.games.Grid
---@param wins fun(on: zaidimas.games.Grid, cells: string, row: integer, column: integer): boolean for a new stone
---@param slant? integer
---@return zaidimas.games.Rules
function stones.rules(game, on, wins, slant)
   local rules = { game = game, grid = on, has_stones = true }

   function rules.moves(state)
      return on:names_of(state.cells, "%.")
   end

   function rules.read(state, move)
      local cell, why = on:read(move)
      if cell and state.cells:sub(cell, cell) ~= "." then
         return nil, on.names[cell] .. " is taken"
      end
      return on.names[cell], why
   end

   function rules.example(state)
      return grid.example(rules.moves(state))
   end

   function rules.after(state, move, turn)
      local cell = on.cell_named[move]
      local cells = state.cells:sub(1, cell - 1) .. STONE_OF[turn] .. state.cells:sub(cell + 1)
      local winner = wins(on, cells, grid.place(move)) and turn or not cells:find(".", 1, true) and "draw" or nil
      return { cells = cells, winner = winner }
   end

   function rules.winner(state)
      return state.winner
   end

   function rules.key(state)
      return state.cells
   end

   function rules.at(state, place, column)
      return OWNER_OF[on:look(state.cells, place, column)]
   end

   function rules.draw(state, marked)
      return on:draw(marked, function(cell)
         return state.cells:sub(cell, cell)
      end, slant)
   end

   return rules
end

return stones
