--- Strategies that ask the solver. A player returns its move, and then its reason.
local players = {}

--- For tree nim: leave white trees whose Grundy values have a nim-sum of 0.
---@type zaidimas.GamePlayer
function players.tree_nim(position)
   local sum = position:grundy()
   if sum == 0 then
      return position:moves()[1], "The values of the white trees have a nim-sum of 0, so I hope for a mistake."
   end
   local move = position:winning_moves()[1]
   return move, ("The values of the white trees have a nim-sum of %d. The path to %s makes it 0."):format(sum, move)
end

--- For any game that is small enough: never let the value slip.
---@type zaidimas.GamePlayer
function players.perfect(position)
   local solution = assert(position:solve())
   local reasons = {
      win = "After this move I win, whatever you do.",
      draw = "Nothing wins against the best defence, but after this move I cannot lose.",
      loss = "Every move loses against the best play, so I hope for a mistake.",
   }
   return solution.move, reasons[solution.value]
end

return players
