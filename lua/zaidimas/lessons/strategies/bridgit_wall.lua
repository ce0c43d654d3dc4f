local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local RANDOM_GAMES, SNAKE_SIZES = 39, { 5, 9 }

--- Pours water in at the top, and lets it over the crossings that are open.
---@param side integer
---@param is_open fun(row: integer, column: integer): boolean
---@return table<string, true> shore the crossings with one wet end and one dry, as "row column"
---@return boolean reaches_bottom
local function flood(side, is_open)
   local wet, shore, reaches_bottom = {}, {}, false
   local function pour(row, column)
      wet[row .. " " .. column], reaches_bottom = true, reaches_bottom or row > side
      for _, step in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
         local r, c = row + step[1], column + step[2]
         if r >= 1 and r <= side and c >= 1 and c <= side then
            shore[r .. " " .. c] = not shore[r .. " " .. c] or nil
            if is_open(r, c) and not wet[r + step[1] .. " " .. c + step[2]] then
               pour(r + step[1], c + step[2])
            end
         end
      end
   end
   for column = 1, side, 2 do
      if not wet["0 " .. column] then
         pour(0, column)
      end
   end
   return shore, reaches_bottom
end

---@param pupil zaidimas.Pupil
---@param position zaidimas.Position
local function try(pupil, position)
   local reply, wall = pupil:call("wall", position), {}
   local shore = flood(position.rows, function(row, column)
      return position:at(row, column) == "white"
   end)
   for _, cell in ipairs(reply:list "table") do
      local key = ("%s %s"):format(math.tointeger(cell[1]), math.tointeger(cell[2]))
      reply:demand(shore[key], "{ %s, %s } is not a crossing with one wet end and one dry.", cell[1], cell[2])
      wall[key] = true
   end
   for row = 1, position.rows do
      for column = 1, position.columns do
         local key = row .. " " .. column
         reply:demand(wall[key] == shore[key], "{ %d, %d } has one wet end and one dry too.", row, column)
      end
   end
   -- Mirrored in the diagonal, Black's way from left to right is one from top to bottom.
   local _, is_across = flood(position.rows, function(row, column)
      return wall[column .. " " .. row]
   end)
   assert(is_across, "the wall does not join Black's edges")
end

--- The bridges of one path from the top through every white dot, to and fro along the rows or else the columns.
---@param size integer
---@param is_upright boolean
---@return string[]
local function snake(size, is_upright)
   local bridges, last_row, last_column = {}, 0, 1
   local length = is_upright and size - 1 or size
   for dot = 0, size * (size - 1) - 1 do
      local lane = dot // length
      local along = lane % 2 == 0 and dot % length or length - 1 - dot % length
      local row, column = 2 + 2 * (is_upright and along or lane), 1 + 2 * (is_upright and lane or along)
      bridges[dot + 1] = ("%c%d"):format(96 + (column + last_column) // 2, (row + last_row) // 2)
      last_row, last_column = row, column
   end
   return bridges
end

--- White builds the bridges. Black fills the other crossings from the top, which leaves a gap at the bottom.
---@param size integer
---@param bridges string[]
---@return zaidimas.Position
local function built(size, bridges)
   local position, is_whites, built_so_far = zaidimas.games.bridgit({ size = size }):after(bridges[1]), {}, 1
   for _, bridge in ipairs(bridges) do
      is_whites[bridge] = true
   end
   for _, crossing in ipairs(assert(position:moves())) do
      if not is_whites[crossing] and built_so_far < #bridges then
         built_so_far = built_so_far + 1
         position = position:after(crossing):after(bridges[built_so_far])
      end
   end
   return position
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Bridg-it cannot be drawn",
   label = "ours, in the place of Gravner 5",
   text = [[
In Bridg-it, White bridges white dots (x) from the top to the bottom, and Black
bridges black dots (o) from the left to the right. Each crossing can take one
bridge of either colour. Crossings are the cells whose row + column is even.

      a b c       White has built a1. Pour water in along the top edge, and let it
    1 | o .       flow over White's bridges: the dot a2 gets wet, and c2 stays dry.
    2 x . x       The crossings with one wet end and one dry are c1, b2 and a3.
    3 . o .       As black bridges, these would join the left to the right!

Write wall(position), for a position that White has not won. It returns all the
crossings with one wet end and one dry, in any order: here { {1,3}, {2,2}, {3,1} }.
position:at(row, column) is "white" on White's bridges, and position.rows is the side.
]],
   given = [[
-- The two white dots that a crossing lies between, each as a string "row column".
-- All of the top edge is the dot "top".
local function ends(row, column)
   if row % 2 == 0 then
      return row .. " " .. column - 1, row .. " " .. column + 1
   end
   return row == 1 and "top" or row - 1 .. " " .. column, row + 1 .. " " .. column
end
]],
   starter = [[
function wall(position)
   local wet = { top = true }
   return {}
end
]],
   hints = {
      "First find the wet dots. A white bridge with one wet end makes the other end wet.",
      "Water may have to flow up or to the left, so go over all crossings again until nothing changes.",
      "When nothing changes any more, the crossings whose ends differ are the wall.",
   },
   solution = [[
function wall(position)
   local wet, shore, has_flowed = { top = true }, {}, true
   while has_flowed do
      shore, has_flowed = {}, false
      for row = 1, position.rows do
         for column = 2 - row % 2, position.rows, 2 do
            local one, other = ends(row, column)
            if wet[one] ~= wet[other] and position:at(row, column) == "white" then
               wet[one], wet[other], has_flowed = true, true, true
            elseif wet[one] ~= wet[other] then
               table.insert(shore, { row, column })
            end
         end
      end
   end
   return shore
end
]],
   argument = [[
No crossing of the wall is White's, or both its ends would be wet. So on a full board
they are all Black's. Go round any inner black dot: you pass from wet to dry as often
as back, so an even number of the wall's bridges meet there. Go down the left edge:
the top is wet and the bottom dry, so an odd number of them start there. Now walk
from the left edge along the wall, using no bridge twice. You can always leave an
inner dot, and the left edge too if you come back to it. So you end at the right edge:
if White has not won a full board, Black has.
]],
   check = function(pupil)
      try(pupil, zaidimas.games.bridgit { size = 2, moves = { "a1" } })
      local draw = random.new(5)
      for round = 0, RANDOM_GAMES - 1 do
         local position = zaidimas.games.bridgit { size = 3 + round // 10 }
         local after = position
         while not after:winner() do
            local moves = assert(after:moves())
            position, after = after, after:after(moves[draw(#moves)])
         end
         try(pupil, position)
      end
      for _, size in ipairs(SNAKE_SIZES) do
         try(pupil, built(size, snake(size, false)))
         try(pupil, built(size, snake(size, true)))
      end
      local positions = 1 + RANDOM_GAMES + 2 * #SNAKE_SIZES
      return ("In all %d positions your wall is right, and would join Black's two edges."):format(positions)
   end,
}
