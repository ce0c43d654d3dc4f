-- best_move with `evaluate` against a plain alpha-beta search that has the same evaluation and the same time.
-- The game is the manual's own example. Each of 84 openings is played once with either side.
local games = require("zaidimas").games

local SECONDS = 0.03
local VICTORY = 1000

local page = assert(io.open "docs/defining-games.md"):read "a"
local example = page:match("\n(%-%- Connect Four.-\n}\n)\n"):gsub("local connect_four = games.define", "return")
local game = assert(load(example))()
local connect_four = games.define(game)

-- Negamax with alpha-beta, which gives up at the deadline.
local function search(state, depth, alpha, beta, deadline)
   local winner = game.winner(state)
   if winner or depth == 0 then
      local estimate = game.evaluate(state) * (state.discs % 2 == 0 and 1 or -1)
      return winner == "draw" and 0 or winner and -VICTORY - depth or estimate
   end
   assert(depth < 3 or os.clock() < deadline)
   local best
   for _, move in ipairs(game.moves(state)) do
      local value = -search(game.after(state, move), depth - 1, -beta, -alpha, deadline)
      if value > alpha then
         alpha, best = value, move
      end
      if alpha >= beta then
         break
      end
   end
   return alpha, best
end

local function by_plain_search(position)
   local deadline, best = os.clock() + SECONDS, nil
   for depth = 1, 42 do
      local finished, _, move = pcall(search, position.state, depth, -math.huge, math.huge, deadline)
      if not finished then
         break
      end
      best = move
   end
   return best
end

local function by_best_move(position)
   return (position:best_move { seconds = SECONDS, seed = 1 })
end

local results, spent = { won = 0, drawn = 0, lost = 0 }, { [by_best_move] = 0, [by_plain_search] = 0 }

local function play(opening, side)
   local position = connect_four({ mine = 0, theirs = 0, discs = 0 }, { moves = opening })
   while not position:winner() do
      local player, began = position:turn() == side and by_best_move or by_plain_search, os.clock()
      position = position:after(player(position))
      spent[player] = spent[player] + os.clock() - began
   end
   local result = position:winner() == "draw" and "drawn" or position:winner() == side and "won" or "lost"
   results[result] = results[result] + 1
end

for first = 1, 4 do
   for second = 1, 7 do
      for _, third in ipairs { 2, 4, 5 } do
         play({ first, second, third }, "white")
         play({ first, second, third }, "black")
      end
   end
end
local line = "Connect Four: best_move won %d, drew %d and lost %d; it thought for %.1f s against %.1f"
print(line:format(results.won, results.drawn, results.lost, spent[by_best_move], spent[by_plain_search]))
