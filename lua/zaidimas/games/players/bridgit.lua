--- White's pairing strategy for Bridg-it. White opens in the bottom left corner. The other crossings fall into
--- pairs, one for each inner black dot, such that Black cannot get across without both crossings of some pair.
local grid = require "zaidimas.games.grid"
local pairings = require "zaidimas.games.explain.pairings"

local players = {}

---@type zaidimas.GamePlayer
function players.bridgit_pairing(position)
   local side = position.rows
   local function name(x, y)
      return grid.name(side + 1 - y, x)
   end
   if not position:at(name(1, 1)) then
      return name(1, 1), "I open in the corner, the one crossing that has no partner."
   end
   for x = 2, side, 2 do
      for y = 1, side, 2 do
         local x1, y1, x2, y2 = pairings.gross_pair(x, y)
         local one, other = name(x1, y1), name(x2, y2)
         if position:at(other) == "black" then
            one, other = other, one
         end
         if position:at(one) == "black" and not position:at(other) then
            return other, ("You took %s, so I take its partner."):format(one)
         end
      end
   end
   return position:moves()[1], "Every pair is safe, so any crossing will do."
end

return players
