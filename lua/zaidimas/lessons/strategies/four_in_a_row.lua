local duel = require "zaidimas.lessons.duel"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local SIDE = 7

--- What a line that only one side has marked is worth to Black, by the number of marks.
local URGENCY = { black = { 2, 40, 1e6 }, white = { 3, 60, 1e4 } }

--- The pupil and the checker's Black look at the board in the same way.
local LINES = [[
-- Every line of four cells, as { white = marks, black = marks, free = { "a1", ... } }.
local function lines(position)
   local found, marks = {}, {}
   for cell = 0, 48 do
      marks[cell] = position:at(cell // 7 + 1, cell % 7 + 1) or string.char(97 + cell % 7, 49 + cell // 7)
   end
   for _, step in ipairs { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } } do
      for row = 0, 6 - 3 * step[1] do
         for column = math.max(0, -3 * step[2]), math.min(6, 6 - 3 * step[2]) do
            local line = { white = 0, black = 0, free = {} }
            for i = 0, 3 do
               local mark = marks[7 * (row + i * step[1]) + column + i * step[2] ]
               if line[mark] then
                  line[mark] = line[mark] + 1
               else
                  table.insert(line.free, mark)
               end
            end
            table.insert(found, line)
         end
      end
   end
   return found
end
]]

--- A Black that begins with the given one of its moves, and then takes the most urgent cell, with a little chance.
---@param first integer
---@return fun(position: zaidimas.Position): string
local function defender(first)
   local lines, draw = assert(load(LINES .. "return lines"))(), random.new(first)
   return function(position)
      local moves, urgency = assert(position:moves()), {}
      if #position:history() == 1 then
         return moves[first]
      end
      for _, line in ipairs(lines(position)) do
         local worth = line.white == 0 and URGENCY.black[line.black] or line.black == 0 and URGENCY.white[line.white]
         for _, cell in ipairs(worth and line.free or {}) do
            urgency[cell] = (urgency[cell] or draw(10)) + worth
         end
      end
      local best = moves[1]
      for _, move in ipairs(moves) do
         best = (urgency[move] or 0) > (urgency[best] or 0) and move or best
      end
      return best
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Four in a row",
   label = "Gravner 1, second part",
   text = [[
On a grid that is large enough, White also wins four in a row. Describe the way,
as a program for 7 by 7.

Write move(position), which returns White's next cell. "a1" is at the top left,
"d4" in the middle. position:moves() lists the free cells, and the function
lines(position) below lists all lines of four with the marks in them.

   . . X X . .    If Black lets this be, White adds a third mark with both
   . X X X . .    ends free, and Black can block only one of them.

Black will try each first reply, and then block and attack with some sense.
]],
   given = LINES,
   starter = [[
function move(position)
   return position:moves()[1]
end
]],
   hints = {
      "Only a line with no black mark can still become yours. A cell is good if it lies in many of those,\n"
         .. "and far better if they hold marks of yours already.",
      "Give each free cell points for every line through it. Try 1, 8 and 100 for a line with 0, 1 and 2\n"
         .. "white marks and no black ones. Play the cell with the most.",
      "Black can build an open three too. So give the same points for lines that hold only black marks.\n"
         .. "Above all, complete a line of three of yours (1000000), or else block one of Black's (10000).",
   },
   solution = [[
local ATTACK = { [0] = 1, 8, 100, 1000000 }
local DEFENCE = { [0] = 1, 8, 100, 10000 }

function move(position)
   local points = {}
   for _, line in ipairs(lines(position)) do
      local worth = (line.black == 0 and ATTACK[line.white] or 0) + (line.white == 0 and DEFENCE[line.black] or 0)
      for _, cell in ipairs(line.free) do
         points[cell] = (points[cell] or 0) + worth
      end
   end
   local best
   for _, cell in ipairs(position:moves()) do
      if not best or points[cell] > points[best] then
         best = cell
      end
   end
   return best
end
]],
   argument = [[
Three in a row with both ends free wins, so two in a row with room on both sides
is already a threat. White opens in the middle and makes such a pair with the
second mark. Black must block it. The third mark then goes where it makes a pair
with each of the first two: Black blocks one, and the other grows into three.
The points lead to just such cells, since those lie in the most lines of White's.

That is a plan, not yet a proof. For a proof on a grid as small as 5 by 6, run
   zaidimas solve mnk --rows 5 --columns 6 --k 4
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local start, replies = zaidimas.games.mnk { size = SIDE, k = 4 }, SIDE * SIDE - 1
      for first = 1, replies do
         duel.must_beat(pupil, start, pupil:player "move", defender(first))
      end
      return ("You won a game after each of Black's %d first replies. That is a sample, not a proof."):format(replies)
   end,
}
