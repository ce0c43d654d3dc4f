--- Hex: White joins the top to the bottom, and Black the left to the right. There is no swap rule.
local boards = require "zaidimas.games.pictures.boards"
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local position = require "zaidimas.games.position"
local stones = require "zaidimas.games.rules.stones"

local USUAL_SIZE = 11

---@class zaidimas.HexOptions: zaidimas.GridOptions, zaidimas.StonesOptions

--- In text, each edge of the board is a line of its owner's letter.
---@param on zaidimas.games.Grid
---@return zaidimas.games.TextStyle
local function style_for(on)
   return {
      slant = 1,
      border = function(row, column)
         return on:cell(1, column) and "x" or on:cell(row, 1) and "o" or nil
      end,
   }
end

---@param options? zaidimas.HexOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, grid.options, position.options, stones.options)
   local on = grid.from(options, USUAL_SIZE, USUAL_SIZE)
   local is_square = on.rows == on.columns
   local rules = stones.rules("hex", on, stones.joins_edges, style_for(on))
   rules.fields = { rows = on.rows, columns = on.columns, size = is_square and on.rows or nil }
   rules.options = { rows = on.rows, columns = on.columns }
   rules.mirror = is_square and grid.transposed or nil
   function rules.board(state)
      return on:board("hex", state.cells)
   end
   function rules.picture(state, marked)
      return boards.hex(on, state.cells, marked)
   end
   return stones.start(rules, ("."):rep(#on.names), options)
end
