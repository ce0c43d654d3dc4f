--- Bridg-it: White builds bridges between white dots from the top to the bottom, Black between black dots from
--- the left to the right, and no two bridges cross. It is Hex on a board where the dots are stones from the start:
---
---      . O . O .      A "." is a crossing. The Hex neighbours that the picture does not show
---      X . X . X      are two dots of opposite colours, which join nothing,
---      . O . O .      or two crossings that already share a dot of each colour.
---      X . X . X
---      . O . O .
local boards = require "zaidimas.games.pictures.boards"
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local lehman = require "zaidimas.games.theory.lehman"
local position = require "zaidimas.games.position"
local stones = require "zaidimas.games.rules.stones"

---@class zaidimas.BridgitOptions: zaidimas.StartOptions, zaidimas.StonesOptions
---@field size? integer the dots along a side: 3 by default

local DEFAULT_SIZE, LARGEST_SIZE = 3, 13

--- The width of a row's number and the space after it.
local MARGIN = 3

--- The colour of the dot on a cell, or on the edge just outside the grid; nil on a crossing.
---@param row integer
---@param column integer
---@return zaidimas.Side?
local function dot_at(row, column)
   return (row + column) % 2 == 1 and (row % 2 == 0 and "white" or "black") or nil
end

local DOT_LETTERS = { white = "x", black = "o" }

---@type zaidimas.games.TextStyle
local WITH_EDGE_DOTS = {
   border = function(row, column)
      return DOT_LETTERS[dot_at(row, column)]
   end,
}

--- A dot is a small letter, so that the bridges stand out. White's bridges are upright in the odd rows.
---@param on zaidimas.games.Grid
---@param cells string
---@param marked string[]
---@return string
local function draw(on, cells, marked)
   local board = on:draw(marked, function(cell, row, column)
      local symbol = cells:sub(cell, cell)
      if dot_at(row, column) or symbol == "." then
         return symbol:lower()
      end
      return (symbol == "X") == (row % 2 == 1) and "|" or "-"
   end, WITH_EDGE_DOTS)
   local lines = {}
   for line in board:gmatch "[^\n]+" do
      lines[#lines + 1] = line:sub(1, MARGIN) .. line:sub(MARGIN + 1):gsub(" %-", "--"):gsub("%- ", "--")
   end
   return table.concat(lines, "\n")
end

---@param options? zaidimas.BridgitOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, position.options, stones.options, { size = check.integer(1, LARGEST_SIZE) })
   local size = (options.size or DEFAULT_SIZE) | 0
   local on = grid.from({}, 2 * size - 1, 2 * size - 1)
   local start = {}
   for cell, name in ipairs(on.names) do
      start[cell] = ({ white = "X", black = "O" })[dot_at(grid.place(name))] or "."
   end
   local dots = table.concat(start)

   local rules = stones.rules("bridgit", on, stones.joins_edges)
   local read_stone, stone_at = rules.read, rules.at --[[@as function]]
   rules.fields = { size = size, rows = on.rows, columns = on.columns }
   rules.options = { size = size }
   rules.mirror = grid.transposed
   function rules.read(state, move)
      local cell = on:read(move)
      if cell and start[cell] ~= "." then
         return nil, ("%s is a dot, and bridges go between the dots"):format(on.names[cell])
      end
      return read_stone(state, move)
   end
   function rules.at(state, place, column)
      return on:look(dots, place, column) == "." and stone_at(state, place, column) or nil
   end
   function rules.draw(state, marked)
      return draw(on, state.cells, marked)
   end
   function rules.picture(state, marked)
      return boards.bridgit(on, state.cells, marked, dot_at)
   end
   function rules.board(state)
      return on:board("hex", state.cells)
   end
   rules.theory = {
      winning_moves = function(state, turn, spend)
         return lehman.winning_moves(on, state.cells, turn, spend)
      end,
   }
   return stones.start(rules, dots, options)
end
