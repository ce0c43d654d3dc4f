--- Strategies for Chomp. A player returns its move, and then its reason.
local grid = require "zaidimas.games.grid"

local players = {}

--- The number of squares left in a row, or with `down` in a column.
---@param position zaidimas.Position
---@param line integer
---@param down? boolean
---@return integer
local function length(position, line, down)
   local squares = 0
   for row = 1, position.rows do
      for column = 1, position.columns do
         if (down and column or row) == line and position:at(row, column) then
            squares = squares + 1
         end
      end
   end
   return squares
end

--- The move where a strategy has none: the smallest bite.
---@type zaidimas.GamePlayer
local function nibble(position)
   local moves = position:moves() --[[@as string[] ]]
   return moves[#moves], "My strategy has no move here, so I take one square and hope for a mistake."
end

--- For a bar of two rows, or of two columns: keep the second one square shorter than the first.
---@type zaidimas.GamePlayer
function players.chomp_two_rows(position)
   local down = position.rows > 2
   local first, second = length(position, 1, down), length(position, 2, down)
   local bite
   if second == first then
      bite = grid.name(2, second)
   elseif first > second + 1 then
      bite = grid.name(1, second + 2)
   else
      return nibble(position)
   end
   local reason = "I leave the second %s one square shorter than the first. No bite of yours can keep it so."
   return down and grid.transposed(bite) or bite, reason:format(down and "column" or "row")
end

--- For a square bar: bite b2, and then keep the two arms equal.
---@type zaidimas.GamePlayer
function players.chomp_square(position)
   local across, down = length(position, 1), length(position, 1, true)
   if length(position, 2) > 1 then
      return "b2", "I leave only the first row and the first column: two arms."
   elseif across == down then
      return nibble(position)
   end
   local bite = across > down and grid.name(1, down + 1) or grid.name(across + 1, 1)
   return bite, "I make the two arms equal. Whatever you bite off one, I bite off the other."
end

--- A poor strategy: bite the square that touches the last bite at a corner only.
---@type zaidimas.GamePlayer
function players.corner_touching(position)
   local history = position:history()
   local row, column = grid.place(history[#history] or "a1")
   if row == 1 or column == 1 or position:at(row - 1, column - 1) == "poison" then
      return nibble(position)
   end
   return grid.name(row - 1, column - 1), "I always bite the square that touches your bite at its corner."
end

return players
