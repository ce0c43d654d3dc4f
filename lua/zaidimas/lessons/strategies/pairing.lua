local duel = require "zaidimas.lessons.duel"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local LARGEST_PROVED, LARGEST, GAMES = 3, 5, 6

---@param row any
---@param column any
---@return string?
local function name(row, column)
   row, column = math.tointeger(row), math.tointeger(column)
   local is_cell = row and column and column >= 1 and column <= 26
   return is_cell and ("%c%d"):format(96 + column, row) or nil
end

--- Asks for every partner, and demands that they make pairs.
---@param pupil zaidimas.Pupil
---@param opened zaidimas.Position after White's a1
---@return table<string, string> partners
---@return table<string, zaidimas.Reply> replies
local function collect_pairs(pupil, opened)
   local partners, replies, moves = {}, {}, assert(opened:moves())
   for _, move in ipairs(moves) do
      local reply = pupil:call("partner", tonumber(move:sub(2)), move:byte() - 96, opened.size)
      local partner = opened:parse_move(name(reply[1], reply[2]) or "")
      reply:demand(
         partner and partner ~= move,
         "it should be two numbers: the row and column of another crossing, and not a1."
      )
      partners[move], replies[move] = partner, reply
   end
   for _, move in ipairs(moves) do
      local partner = partners[move]
      local message = "that pairs %s with %s, whose own partner is %s."
      replies[move]:demand(partners[partner] == move, message, move, partner, partners[partner])
   end
   return partners, replies
end

--- White opens in the corner, and then takes the partner of Black's last crossing.
---@param partners table<string, string>
---@param replies table<string, zaidimas.Reply>
---@return zaidimas.lessons.Player
local function player(partners, replies)
   return function(position)
      local history = position:history()
      local blacks = history[#history]
      return partners[blacks] or "a1", replies[blacks]
   end
end

--- A Black that plays at random until the solver sees a win.
---@param draw fun(most: integer): integer
---@return fun(position: zaidimas.Position): string
local function opportunist(draw)
   return function(position)
      local solution, moves = assert(position:solve()), assert(position:moves())
      return solution.value == "win" and solution.move or moves[draw(#moves)]
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Win Bridg-it by pairs",
   label = "Gravner's Bridg-it strategy",
   text = [[
Stealing shows that White wins Bridg-it, but not how. Here is how. White opens at
a1 and sorts all the other crossings into pairs. Whenever Black takes a crossing,
White takes its partner, so Black never gets both.

      a b c       On size 2, pair c1 with b2, and a3 with c3. Each pair
    1 | o .       lies at one black dot: the first at b1, the second at b3.
    2 x . x       Can Black still get from the left to the right?
    3 . o .

Write partner(row, column, size), which returns the row and the column of a
crossing's partner. The board has 2 * size - 1 rows and columns. Crossings have an
even row + column, and black dots an odd row and an even column.
Any pairing that wins will do. Draw size 3 on paper first.
]],
   starter = [[
function partner(row, column, size)
   return column, row
end
]],
   hints = {
      "Apart from a1, there are just two crossings for each black dot. Give each dot two that touch it.",
      "Draw the diagonal from a1. A dot above it can take the crossings to its right and below it.\n"
         .. "What does that leave for the others?",
      "The dot at (row, column) takes: if row < column, right and below; if row = column + 1, left and\n"
         .. "right; otherwise left and above. Go through the dots until you find the one with your crossing.",
   },
   solution = [[
local function pair_of(row, column)
   if row < column then
      return { row, column + 1 }, { row + 1, column }
   elseif row == column + 1 then
      return { row, column - 1 }, { row, column + 1 }
   end
   return { row, column - 1 }, { row - 1, column }
end

function partner(row, column, size)
   for dot_row = 1, 2 * size - 1, 2 do
      for dot_column = 2, 2 * size - 2, 2 do
         local one, other = pair_of(dot_row, dot_column)
         if one[1] == row and one[2] == column then
            return other[1], other[2]
         elseif other[1] == row and other[2] == column then
            return one[1], one[2]
         end
      end
   end
end
]],
   argument = [[
Every crossing but a1 belongs to a black dot that it touches, and Black gets at most one
crossing of each dot. A path from the left edge to the right that visits m dots has
m + 1 bridges, each belonging to one of those m dots. Two would belong to the same dot,
so Black has no path. The game cannot be drawn, so White wins, on a board of any size.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local draw = random.new(3)
      for size = 2, LARGEST do
         local start = zaidimas.games.bridgit { size = size }
         local white = player(collect_pairs(pupil, start:after "a1"))
         if size <= LARGEST_PROVED then
            -- Each pair is either untouched or shared, so games that reach the same board go on alike.
            duel.must_win(pupil, start, white, { memoryless = true })
         end
         for _ = 1, size > LARGEST_PROVED and GAMES or 0 do
            duel.must_beat(pupil, start, white, opportunist(draw))
         end
      end
      local summary = "Your pairs beat every reply up to size %d, and won %d games on each size up to %d."
      return summary:format(LARGEST_PROVED, GAMES, LARGEST)
   end,
}
