local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

---@param heaps integer[]
---@return zaidimas.Position
local function start(heaps)
   return zaidimas.games.nim { heaps = heaps, misere = true }
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Nim in which the last coin loses",
   label = "Gravner 10",
   text = [[
Now whoever must take the last coin loses. When does White win, and how?

   { 1, 1 }   White wins: take one, and Black must take the other. In Nim it is lost.
   { 2, 2 }   White loses, just as in Nim. Try both moves and see why.

1. Write white_wins(heaps), which returns true or false.
2. Write move(heaps), for a position that you can win. "2:3" takes 3 from heap 2.
   An empty heap stays in the list as 0.
]],
   starter = [[
function white_wins(heaps)
   return true
end

function move(heaps)
   return "1:1"
end
]],
   hints = {
      "Begin with positions in which no heap has more than one coin. Only their number matters.",
      "If just one heap is larger, you can leave 0 or 1 of it, whichever suits you.",
      "With two larger heaps or more, play as in Nim. Once white_wins is right, move can use it:\n"
         .. "look for a move after which the side to move does not win.",
   },
   solution = [[
function white_wins(heaps)
   local sum, largest = 0, 0
   for _, heap in ipairs(heaps) do
      sum, largest = sum ~ heap, math.max(largest, heap)
   end
   if largest <= 1 then
      return sum == 0
   end
   return sum ~= 0
end

function move(heaps)
   for i, heap in ipairs(heaps) do
      for left = 0, heap - 1 do
         heaps[i] = left
         if not white_wins(heaps) then
            return i .. ":" .. heap - left
         end
      end
      heaps[i] = heap
   end
end
]],
   argument = [[
With single coins only, the mover wins if their number is even. With one larger heap,
the mover wins by leaving 0 or 1 of it, so that an odd number of single coins remain;
and such a position never has a nim-sum of 0. So a player who keeps leaving a nim-sum
of 0 always leaves two larger heaps or more, and it is the opponent who goes down to one.
Play Nim until then, and change over at that moment.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local won, move = {}, pupil:player "move"
      for length, most in ipairs { 4, 4, 4, 2 } do
         for _, heaps in ipairs(duel.all_heaps(length, most)) do
            local reply = pupil:call("white_wins", heaps)
            duel.must_judge(reply, start(heaps))
            if reply[1] then
               won[#won + 1] = heaps
            end
         end
      end
      for _, heaps in ipairs(won) do
         duel.must_win(pupil, start(heaps), function(position)
            return move(position.heaps)
         end, { memoryless = true })
      end
      return ("Your verdicts are right, and you beat every reply in all %d won positions that were tried."):format(#won)
   end,
}
