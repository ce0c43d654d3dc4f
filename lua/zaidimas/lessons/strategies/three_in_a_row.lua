local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

local LONGEST_SIDE = 6

---@type zaidimas.ExerciseDefinition
return {
   title = "Three in a row",
   label = "Gravner 1, first part",
   text = [[
This track follows Janko Gravner's article "Strategije" (Presek 13, 1985/86), and
the labels give the numbers of its exercises. Whoever moves first is White. To
"win" a game means to have a strategy that wins against every defence.

White and Black take turns to mark a cell of a grid. The first to have three in
a row, across, down or diagonally, wins. On 3 by 3 this is noughts and crosses,
which Black can hold to a draw. How large must the grid be for White to win?

Write white_wins(rows, columns), which returns true or false. white_wins(3, 3)
is false. Find the rule on paper, or by playing:

   zaidimas play mnk --rows 3 --columns 4 --k 3
]],
   starter = [[
function white_wins(rows, columns)
   return false
end
]],
   hints = {
      "White needs two marks side by side with both ends free: Black can block only one end.",
      "With one or two rows there are no diagonals, and a row can be defended by marking next to White.",
      "One more row or column than 3 by 3 is enough. The grid may stand either way up.",
   },
   solution = [[
function white_wins(rows, columns)
   return math.min(rows, columns) >= 3 and math.max(rows, columns) >= 4
end
]],
   argument = [[
With one or two rows, a line must lie within a row. Black cuts each row into pairs
of neighbours, and answers every mark with its partner. Three cells in a row hold
a whole pair, so White never gets them. 3 by 3 is a draw by trying all the cases.

On 3 by 4 White opens at b2. Unless Black takes a2, c2 or d2, White takes c2 and
has two threats in the middle row. If Black does, White forces a reply with a
second mark in a column or a diagonal, and makes two threats with the third.
Larger grids offer White the same two ways, and the solver confirms those up to 6 by 6.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      for rows = 1, LONGEST_SIDE do
         for columns = 1, LONGEST_SIDE do
            local start = zaidimas.games.mnk { rows = rows, columns = columns, k = 3 }
            duel.must_judge(pupil:call("white_wins", rows, columns), start)
         end
      end
      return ("Your rule agrees with the solver on every grid up to %d by %d."):format(LONGEST_SIDE, LONGEST_SIDE)
   end,
}
