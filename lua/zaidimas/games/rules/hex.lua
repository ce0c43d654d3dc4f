--- Hex: White joins the top to the bottom, and Black the left to the right. There is no swap rule.
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local position = require "zaidimas.games.position"
local stones = require "zaidimas.games.rules.stones"

local USUAL_SIZE = 11

---@param options? zaidimas.GridOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, grid.options, position.options)
   local on = grid.from(options, USUAL_SIZE, USUAL_SIZE)
   local is_square = on.rows == on.columns
   local rules = stones.rules("hex", on, stones.joins_edges, 1)
   rules.fields = { rows = on.rows, columns = on.columns, size = is_square and on.rows or nil }
   rules.options = { rows = on.rows, columns = on.columns }
   rules.mirror = is_square and grid.transposed or nil
   function rules.board(state)
      return on:board("hex", state.cells)
   end
   return position.start(rules, { cells = ("."):rep(#on.names) }, options)
end
