local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

local HUGE_HEAP = 1000000000000

---@param pupil zaidimas.Pupil
---@param k integer
---@param misere boolean
local function try(pupil, k, misere)
   local take = pupil:player "take"
   local function start(coins)
      return zaidimas.games.subtraction { coins = coins, max_take = k, misere = misere }
   end
   local function player(position)
      return take(position.coins, k, misere)
   end
   for coins = 1, 3 * k + 4 do
      local reply = pupil:call("white_wins", coins, k, misere)
      duel.must_judge(reply, start(coins))
      if reply[1] then
         duel.must_win(pupil, start(coins), player)
      end
   end
   for coins = HUGE_HEAP, HUGE_HEAP + k do
      duel.must_judge(pupil:call("white_wins", coins, k, misere), start(coins))
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "One heap of coins",
   label = "Gravner 2",
   text = [[
There are some coins on the table, and a move takes from 1 to k of them. Whoever
takes the last coin wins; or, in the misère game, loses.

With k = 3 and 4 coins, White loses: Black takes whatever White leaves. So with
5 coins White wins, by taking one.

Write white_wins(coins, k, misere), which returns true or false, and
take(coins, k, misere): how many to take, in a position that you can win.
The checker goes in three steps, so you can too:

1. k is 3, and the last coin wins.
2. k is 3, and the last coin loses.
3. Any k, both ways.
]],
   starter = [[
function white_wins(coins, k, misere)
   return true
end

function take(coins, k, misere)
   return 1
end
]],
   hints = {
      "Work backwards. Write down 1, 2, 3, ... 12, and mark a number as lost if every move leads to a won one.",
      "Whatever Black takes, you can make the two moves add up to k + 1.",
      "In the misère game, you win by leaving exactly one coin. It is the same game, with one coin set aside.",
   },
   solution = [[
function take(coins, k, misere)
   local set_aside = misere and 1 or 0
   return (coins - set_aside) % (k + 1)
end

function white_wins(coins, k, misere)
   return take(coins, k, misere) ~= 0
end
]],
   argument = [[
From a multiple of k + 1, every move leads to a number that is none. From any other
number, taking the remainder leads to a multiple. So whoever once leaves a multiple
can do so every time, down to 0. To win the misère game is to leave just one coin,
so there the numbers to leave are one greater.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      for _, k in ipairs { 3, 1, 2, 4, 5 } do
         try(pupil, k, false)
         try(pupil, k, true)
      end
      return "Your verdicts are right, and on the small heaps your moves beat every reply, for each k up to 5."
   end,
}
