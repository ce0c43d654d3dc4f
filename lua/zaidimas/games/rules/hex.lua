--- Hex: White joins the top to the bottom, and Black the left to the right.
local boards = require "zaidimas.games.pictures.boards"
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local position = require "zaidimas.games.position"
local stones = require "zaidimas.games.rules.stones"
local swap = require "zaidimas.games.swap"

local USUAL_SIZE = 11

---@class zaidimas.HexOptions: zaidimas.GridOptions, zaidimas.StonesOptions
---@field swap? boolean the second player may take over the first move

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
   options = check.options(options, grid.options, position.options, stones.options, { swap = check.boolean })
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
   if options.swap and (options.stones or not is_square) then
      check.misuse "swap needs a square board with no stones set up"
   elseif options.swap then
      swap.add_to(rules)
   end
   return stones.start(rules, ("."):rep(#on.names), options)
end
