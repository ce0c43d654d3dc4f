-- best_move on full-size boards against plain random playouts, with the same time for each move.
local budget = require "zaidimas.base.budget"
local games = require("zaidimas").games
local native = require "zaidimas.games.native"
local unwrap = require("zaidimas.games.position").unwrap

local GAMES_A_SIDE, SECONDS = 100, 0.01

local function by_playouts(position, seed)
   local task = { method = "playouts", effort = math.maxinteger, seed = seed }
   return (native.estimate(unwrap(position), task, budget.from { seconds = SECONDS }))
end

local function by_best_move(position, seed)
   return (position:best_move { seconds = SECONDS, seed = seed })
end

local CASES = { { "Hex 11x11", games.hex { size = 11 } }, { "five in a row 15x15", games.mnk { size = 15 } } }

for _, case in ipairs(CASES) do
   for _, side in ipairs { "white", "black" } do
      local won, spent, moves = 0, { [true] = 0, [false] = 0 }, { [true] = 0, [false] = 0 }
      for game = 1, GAMES_A_SIDE do
         local position = case[2]
         while not position:winner() do
            local is_ours, began = position:turn() == side, os.clock()
            local move = (is_ours and by_best_move or by_playouts)(position, 1000 * game + #position:history())
            spent[is_ours], moves[is_ours] = spent[is_ours] + os.clock() - began, moves[is_ours] + 1
            position = position:after(move)
         end
         won = won + (position:winner() == side and 1 or 0)
      end
      local line = "%-20s as %s: won %3d of %d; %.1f ms a move against %.1f"
      local ours, theirs = 1000 * spent[true] / moves[true], 1000 * spent[false] / moves[false]
      print(line:format(case[1], side, won, GAMES_A_SIDE, ours, theirs))
   end
end
