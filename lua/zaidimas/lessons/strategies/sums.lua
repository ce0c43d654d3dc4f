local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

local TAKES = { { 1, 2 }, { 1, 3, 4 }, { 2, 5, 6 } }
local LARGEST_HEAP = 40

---@param pupil zaidimas.Pupil
---@param takes integer[]
local function check_values(pupil, takes)
   for heap = 0, LARGEST_HEAP do
      local reply, value =
         pupil:call("grundy", heap, takes), zaidimas.games.nim({ heaps = { heap }, takes = takes }):grundy()
      reply:demand(reply[1] == value, "the least value that no move leads to is %d.", value)
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Several games at once",
   label = "Sprague and Grundy",
   text = [[
There are several heaps, as in Nim, but a move takes one of the numbers in the list
takes, such as { 1, 3, 4 }. Whoever cannot move loses. Each heap is a game by itself,
and you choose the game to move in.

Knowing who wins each heap is not enough. Give each heap a number, its Grundy value:
the least of 0, 1, 2, ... that is not the value of a heap that one move can leave.

   takes = { 1, 3, 4 }     heap   0  1  2  3  4
                           value  0  1  0  1  2

1. Write grundy(heap, takes), for heaps of up to 40 coins.
2. Write move(heaps, takes), for a position that you can win. "2:3" takes 3 from heap 2.
]],
   starter = [[
function grundy(heap, takes)
   return 0
end

function move(heaps, takes)
   return "1:1"
end
]],
   hints = {
      "Work upwards from a heap of 0, and keep the values in a table.",
      "A heap of value 3 can become one of value 0, 1 or 2, and never one of value 3. So can a Nim heap of 3.",
      "Play Nim on the values: leave heaps whose values have a nim-sum of 0.",
   },
   solution = [=[
function grundy(heap, takes)
   local values = {}
   for coins = 0, heap do
      local reached = {}
      for _, take in ipairs(takes) do
         if take <= coins then
            reached[values[coins - take]] = true
         end
      end
      values[coins] = 0
      while reached[values[coins]] do
         values[coins] = values[coins] + 1
      end
   end
   return values[heap]
end

function move(heaps, takes)
   local sum = 0
   for _, heap in ipairs(heaps) do
      sum = sum ~ grundy(heap, takes)
   end
   for i, heap in ipairs(heaps) do
      for _, take in ipairs(takes) do
         if take <= heap and sum ~ grundy(heap, takes) ~ grundy(heap - take, takes) == 0 then
            return i .. ":" .. take
         end
      end
   end
end
]=],
   argument = [[
Every move changes the value of one heap, so from a nim-sum of 0 every move leaves
another. From any other nim-sum, Nim says to which smaller value some heap should go,
and a heap can reach every value below its own. So the player who leaves 0 can always
leave 0 again, and makes the last move. Nothing here used the coins: the same holds for
any games in which both sides have the same moves. zaidimas.games.sum adds such games.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local move, won = pupil:player "move", 0
      for _, takes in ipairs(TAKES) do
         check_values(pupil, takes)
      end
      for _, takes in ipairs(TAKES) do
         for _, heaps in ipairs { { 4, 5 }, { 6, 9 }, { 3, 11 }, { 2, 5, 7 }, { 4, 6, 8 } } do
            local start = zaidimas.games.nim { heaps = heaps, takes = takes }
            if start:grundy() ~= 0 then
               won = won + 1
               duel.must_win(pupil, start, function(position)
                  return move(position.heaps, takes)
               end, { memoryless = true })
            end
         end
      end
      return ("Your values are right, and you beat every reply in all %d won positions that were tried."):format(won)
   end,
}
