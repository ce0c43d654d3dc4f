--- A position on the screen.
local terminal = require "zaidimas.cli.terminal"

local screen = {}

screen.NAME_OF = { white = "White", black = "Black" }

local STYLE_OF = { X = "red", O = "blue", x = "red", o = "blue", ["*"] = "green", ["#"] = "yellow" }

--- In Bridg-it the upright bridges of the odd rows and the level ones of the even rows are White's.
---@param symbol string
---@param row integer
---@return string
local function paint_cell(symbol, row)
   local is_whites = (symbol == "|") == (row % 2 == 1)
   return terminal.paint(STYLE_OF[symbol] or STYLE_OF[is_whites and "X" or "O"], symbol)
end

--- Prints the board, in colour on a terminal.
---@param position zaidimas.Position
---@param marks? any[]
function screen.show(position, marks)
   local row = 0
   for line in position:show({ marks = marks }):gmatch "[^\n]+" do
      local symbols = position.rows and row > 0 and "[XOxo*#|-]" or "%*"
      terminal.say(
         "%s",
         line:gsub(symbols, function(symbol)
            return paint_cell(symbol, row)
         end)
      )
      row = row + 1
   end
end

--- How a finished game has ended.
---@param winner zaidimas.Side|"draw"
---@return string
function screen.ending(winner)
   return winner == "draw" and "The game is drawn." or screen.NAME_OF[winner] .. " has won."
end

return screen
