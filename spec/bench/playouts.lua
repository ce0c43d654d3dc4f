-- best_move in defined games without `evaluate`, against flat random games: the move that wins the most of them,
-- among those that do not lose at once. Both have the same time, and each side is played equally often.
local games = require("zaidimas").games
local random = require "zaidimas.base.random"

local SECONDS, GAMES = 0.05, tonumber(os.getenv "ZAIDIMAS_RUNS") or 40

-- k in a row. With gravity a stone falls to the lowest free cell of its column.
local function in_a_row(rows, columns, k, has_gravity)
   local function run_length(cells, row, column, down, across)
      local stone, length = cells:byte(row * columns + column + 1), 0
      while row >= 0 and row < rows and column >= 0 and column < columns do
         if cells:byte(row * columns + column + 1) ~= stone then
            break
         end
         row, column, length = row + down, column + across, length + 1
      end
      return length
   end
   local function is_line(cells, cell)
      for _, step in ipairs { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } } do
         local row, column = (cell - 1) // columns, (cell - 1) % columns
         if
            run_length(cells, row, column, step[1], step[2]) + run_length(cells, row, column, -step[1], -step[2]) > k
         then
            return true
         end
      end
   end
   return games.define {
      moves = function(state)
         local free = {}
         for cell in state.cells:gmatch "()%." do
            free[#free + 1] = not (has_gravity and state.cells:byte(cell + columns) == 46) and cell or nil
         end
         return free
      end,
      after = function(state, cell)
         local cells = state.cells:sub(1, cell - 1) .. state.stone .. state.cells:sub(cell + 1)
         local side = state.stone == "X" and "white" or "black"
         local winner = is_line(cells, cell) and side or not cells:find "%." and "draw" or nil
         return { cells = cells, stone = state.stone == "X" and "O" or "X", winner = winner }
      end,
      winner = function(state)
         return state.winner
      end,
      key = function(state)
         return state.cells
      end,
   } { cells = ("."):rep(rows * columns), stone = "X" }
end

local function loses_at_once(position)
   for _, reply in ipairs(position:moves()) do
      if position:after(reply):winner() == position:turn() then
         return true
      end
   end
end

local function by_flat_games(position, draw)
   local safe, scores, best = {}, {}, 1
   for _, move in ipairs(position:moves()) do
      if position:after(move):winner() == position:turn() then
         return move
      end
      safe[#safe + 1] = not loses_at_once(position:after(move)) and move or nil
   end
   local deadline = os.clock() + SECONDS
   while safe[2] and os.clock() < deadline do
      local i = draw(#safe)
      local at = position:after(safe[i])
      while not at:winner() do
         local moves = at:moves()
         at = at:after(moves[draw(#moves)])
      end
      scores[i] = (scores[i] or 0) + (at:winner() == "draw" and 0 or at:winner() == position:turn() and 1 or -1)
      best = scores[i] > (scores[best] or 0) and i or best
   end
   return safe[best] or position:moves()[1]
end

for _, game in ipairs { { "Connect Four", in_a_row(6, 7, 4, true) }, { "Five in a row, 9x9", in_a_row(9, 9, 5) } } do
   local results, draw = { won = 0, drawn = 0, lost = 0 }, random.new(1)
   for seed = 1, GAMES do
      local position, side = game[2], seed % 2 == 0 and "white" or "black"
      while not position:winner() do
         local is_ours = position:turn() == side
         position = position:after(
            is_ours and position:best_move { seconds = SECONDS, seed = seed } or by_flat_games(position, draw)
         )
      end
      local result = position:winner() == "draw" and "drawn" or position:winner() == side and "won" or "lost"
      results[result] = results[result] + 1
   end
   print(("%-34s won %d, drawn %d, lost %d"):format(game[1], results.won, results.drawn, results.lost))
end
