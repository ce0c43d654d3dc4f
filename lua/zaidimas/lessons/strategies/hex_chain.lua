local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

---@param board string[]
---@return string
local function picture(board)
   local lines = {}
   for row, stones in ipairs(board) do
      lines[row] = (" "):rep(row + 2) .. stones:gsub(".", " %0")
   end
   return "\n" .. table.concat(lines, "\n")
end

--- What is wrong with a chain, if anything.
---@param board string[]
---@param chain table[]
---@return string?
local function find_flaw(board, chain)
   local colour, last
   for i, cell in ipairs(chain) do
      local row, column = math.tointeger(cell[1]), math.tointeger(cell[2])
      local stone = row and column and column > 0 and board[row] and board[row]:sub(column, column) or ""
      local down, across = last and row and row - last[1] or 0, last and column and column - last[2] or 1
      if stone == "" then
         return ("item %d is not the { row, column } of a cell"):format(i)
      elseif stone ~= (colour or stone) then
         return ("{ %d, %d } is of the other colour"):format(row, column)
      elseif math.max(math.abs(down), math.abs(across), math.abs(down + across)) ~= 1 then
         return ("{ %d, %d } does not touch the cell before it"):format(row, column)
      end
      colour, last = stone, { row, column }
   end
   local axis = colour == "X" and 1 or 2
   local is_across = last
      and math.min(chain[1][axis], last[axis]) == 1
      and math.max(chain[1][axis], last[axis]) == #board
   return not is_across and "the chain's ends must lie on the two edges of its colour" or nil
end

--- Plays Hex at random until it is won, and gives the free cells to the loser, so that the chain is a narrow one.
---@param size integer
---@param draw fun(most: integer): integer
---@return string[]
local function played_board(size, draw)
   local position, board = zaidimas.games.hex { size = size }, {}
   while not position:winner() do
      local moves = assert(position:moves())
      position = position:after(moves[draw(#moves)])
   end
   for row = 1, size do
      board[row] = ("."):rep(size):gsub("().", function(column)
         local owner = position:at(row, column) or position:turn()
         return owner == "white" and "X" or "O"
      end)
   end
   return board
end

---@param size integer
---@param bits integer one for each cell
---@return string[]
local function numbered_board(size, bits)
   local board = {}
   for row = 1, size do
      board[row] = ("."):rep(size):gsub("().", function(column)
         return bits >> (row - 1) * size + column - 1 & 1 == 1 and "X" or "O"
      end)
   end
   return board
end

---@param pupil zaidimas.Pupil
---@param board string[]
local function try(pupil, board)
   local reply = pupil:call("chain", board)
   local flaw = find_flaw(board, reply:list "table")
   reply:demand(not flaw, "%s. The board:%s", flaw, flaw and picture(board))
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Hex cannot be drawn",
   label = "ours, in the place of Gravner 4",
   text = [[
In Hex, White (X) tries to join the top to the bottom, and Black (O) the left to
the right. The rows are shifted, so the cell { row, column } touches six others:
two in its row, column and column + 1 above, and column - 1 and column below.

   X O X       The board { "XOX", "OXO", "XOO" }.
    O X O      White has the chain { { 1, 3 }, { 2, 2 }, { 3, 1 } }.
     X O O

However a board is filled, one side has a chain. Show it by finding one: write
chain(board), which gets a full board as a list of strings, and returns the cells
of a winning chain, in order from one edge to the other.
]],
   given = [[
local NEIGHBOURS = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { -1, 1 }, { 1, -1 }, { 1, 0 } }

-- "X" or "O"; nil off the board.
local function stone(board, row, column)
   if board[row] and column >= 1 and column <= #board then
      return board[row]:sub(column, column)
   end
end
]],
   starter = [[
function chain(board)
   return {}
end
]],
   hints = {
      "Write a recursive function that walks from a cell to its neighbours of the same colour.\n"
         .. "Note the cells that it has seen, or it will walk in circles.",
      "Let it return the rest of the chain if it reaches the far edge, and put its own cell in front.",
      "Try White from each cell of the top row, and Black from each cell of the left column.",
   },
   solution = [[
local function walk(board, colour, row, column, seen)
   local key = row .. " " .. column
   if seen[key] or stone(board, row, column) ~= colour then
      return nil
   end
   seen[key] = true
   if (colour == "X" and row or column) == #board then
      return { { row, column } }
   end
   for _, step in ipairs(NEIGHBOURS) do
      local rest = walk(board, colour, row + step[1], column + step[2], seen)
      if rest then
         table.insert(rest, 1, { row, column })
         return rest
      end
   end
end

function chain(board)
   for i = 1, #board do
      local found = walk(board, "X", 1, i, {}) or walk(board, "O", i, 1, {})
      if found then
         return found
      end
   end
end
]],
   argument = [[
Why does the search never fail? Paint the top and bottom edges white and the sides
black. Start at the top left corner and walk along the borders of the hexagons, with
white always on one hand and black on the other. Three cells meet at each junction,
so there is exactly one way on, and exactly one way back. Hence the walk cannot run
into itself, and must leave at another corner. It cannot be the opposite one, where
the colours are on the wrong hands. So it is the bottom left, and the white cells
beside the walk join top and bottom; or the top right, and the black ones join the sides.
]],
   check = function(pupil)
      for size = 1, 3 do
         for bits = 0, (1 << size * size) - 1 do
            try(pupil, numbered_board(size, bits))
         end
      end
      local draw = random.new(4)
      for round = 0, 29 do
         try(pupil, played_board(4 + round // 6, draw))
      end
      return "You found a chain on every full board up to 3 by 3, and on 30 larger ones."
   end,
}
