local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

local LONGEST = 7

---@type zaidimas.ExerciseDefinition
return {
   title = "Poisoned chocolate",
   label = "Gravner 3",
   text = [[
A move bites off a square of a chocolate bar, with all that is below it and to its
right. The top left square, a1, is poisoned: whoever is left with it loses.

      a b c d                         a b c d
    1 X # # #    after the bite c1: 1 X #
    2 # # # #                       2 # #

How does White win on a bar of two rows? And on one of two columns?

Write move(position), which returns the square to bite. position.rows and
position.columns give the size of the whole bar, and position:at(row, column) is
nil where it has been eaten. Beyond the edge of the whole bar, it raises an error.
]],
   given = [[
-- name(2, 3) is "c2".
local function name(row, column)
   return string.char(96 + column) .. row
end
]],
   starter = [[
function move(position)
   local moves = position:moves()
   return moves[#moves]
end
]],
   hints = {
      "A position is two numbers: the lengths of the rows. (1, 0) is lost for the side to move. What of (2, 1)?",
      "Leave the second row one square shorter than the first. Can Black ever do the same to you?",
      "For two columns, swap row and column wherever you look at the bar or name a square.",
   },
   solution = [[
function move(position)
   local is_upright = position.rows > 2
   local function place(line, square)
      if is_upright then
         return square, line
      end
      return line, square
   end
   local lengths = { 0, 0 }
   for line = 1, 2 do
      for square = 1, math.max(position.rows, position.columns) do
         if position:at(place(line, square)) then
            lengths[line] = square
         end
      end
   end
   if lengths[1] == lengths[2] then
      return name(place(2, lengths[2]))
   end
   return name(place(1, lengths[2] + 2))
end
]],
   argument = [[
Call it a step when the first row is one square longer than the second. White makes
a step by biting the last square. If Black then bites the first row, the rows become
equal, and one square makes a step again. If Black bites the second, White shortens
the first to match. So only White leaves steps, and the last step is the poison alone.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      for length = 2, LONGEST do
         duel.must_win(pupil, zaidimas.games.chomp { rows = 2, columns = length }, pupil:player "move")
      end
      for length = 3, LONGEST do
         duel.must_win(pupil, zaidimas.games.chomp { rows = length, columns = 2 }, pupil:player "move")
      end
      return ("You beat every reply on all bars of two rows or two columns, up to a length of %d."):format(LONGEST)
   end,
}
