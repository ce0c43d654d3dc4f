--- A position on the screen.
local lines = require "zaidimas.io.lines"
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
   local is_below_letters = false
   for _, line in ipairs(lines.split(position:show { marks = marks })) do
      local row = tonumber(line:match "^%s*(%d%d?)") or 0
      local painted = line:gsub(position.rows and is_below_letters and "[XOxo*#|-]" or "%*", function(symbol)
         return paint_cell(symbol, row)
      end)
      terminal.say("%s", painted)
      is_below_letters = true
   end
end

--- Says which of our sides is the Black of the file that a position was read from, if it was.
---@param position zaidimas.Position
function screen.show_colours(position)
   if position.sgf_black then
      terminal.say("The file's Black is our %s.", position.sgf_black == "white" and "White, X" or "Black, O")
   end
end

--- Prints a reason: its paragraphs with their lines broken anew, and its tables as they are.
---@param reason string
function screen.tell(reason)
   for _, line in ipairs(lines.split(reason)) do
      local say = line:find "^ " and terminal.say or terminal.paragraph
      say("%s", line)
   end
end

--- How a finished game has ended.
---@param winner zaidimas.Side|"draw"
---@return string
function screen.ending(winner)
   return winner == "draw" and "The game is drawn." or screen.NAME_OF[winner] .. " has won."
end

return screen
