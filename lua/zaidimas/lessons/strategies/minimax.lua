local zaidimas = require "zaidimas"

local duel = require "zaidimas.lessons.duel"
local games = zaidimas.games

--- A position with its rules and nothing else, so that the solving is left to the pupil.
---@param position zaidimas.Position
---@return table
local function bare(position)
   local methods = {}
   for _, name in ipairs { "moves", "turn", "winner" } do
      methods[name] = function()
         return position[name](position)
      end
   end
   function methods.after(_, move)
      return bare(position:after(move))
   end
   return setmetatable(methods, {
      __name = "zaidimas.position",
      __tostring = function()
         return ("%s\n%s"):format(position, position:winner() and "the game is over" or position:turn() .. " to move")
      end,
   })
end

--- Checks the ends of a line of play before its start, so that a fault shows in the smallest position.
---@param pupil zaidimas.Pupil
---@param position zaidimas.Position
local function try(pupil, position)
   local solution, mover = assert(position:solve()), position:turn()
   if solution.move then
      try(pupil, position:after(solution.move))
   end
   local other = mover == "white" and "black" or "white"
   local expected = ({ win = mover, draw = "draw", loss = other })[solution.value]
   local reply = pupil:call("minimax", bare(position))
   local how = solution.move and solution.value ~= "loss" and (", by the move %s"):format(solution.move) or ""
   reply:demand(reply:is(expected), 'with the best play it is "%s"%s.', expected, how)
end

---@type zaidimas.ExerciseDefinition
return {
   title = "The program that would solve chess",
   label = "Gravner 7",
   text = [[
Given a computer with endless memory and time, how would you find out whether chess
is won, drawn or lost? Write that program. It needs only the rules:

   position:winner()      "white", "black" or "draw"; nil while the game goes on
   position:turn()        "white" or "black"
   position:moves()       the list of legal moves
   position:after(move)   the next position; the old one stays as it is

Write minimax(position), which returns "white", "black" or "draw": how the game ends
if both sides play their best. If White is to move, and the three moves lead to
positions worth "black", "draw" and "black", then this one is worth "draw".

The checker gives you smaller games than chess.
]],
   starter = [[
function minimax(position)
   return position:winner() or "draw"
end
]],
   hints = {
      "If the game is over, you know. If not, call minimax on the position after each move.",
      "The side to move takes the best: its own win if any move gives that, or else a draw, or else the loss.",
   },
   solution = [[
function minimax(position)
   if position:winner() then
      return position:winner()
   end
   local mover = position:turn()
   local best = mover == "white" and "black" or "white"
   for _, move in ipairs(position:moves()) do
      local result = minimax(position:after(move))
      if result == mover then
         return mover
      elseif result == "draw" then
         best = "draw"
      end
   end
   return best
end
]],
   argument = [[
Every game ends, so the recursion does. The values of finished games are right, and
a position's value is right if those after each move are: that is induction, and a
second proof of Zermelo's theorem. Chess is finite too, given its rules on repetition.
Only the number of its positions keeps this program from an answer.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local starts = {
         games.mnk { size = 3, k = 3, moves = { "b2", "b1", "a1" } },
         games.mnk { size = 3, k = 3, moves = { "a1", "b2", "c3" } },
         games.mnk { size = 3, k = 3, moves = { "a2", "b2", "c2" } },
         games.nim { heaps = { 1, 2, 3 } },
         games.subtraction { coins = 9, max_take = 3, misere = true },
         games.chomp { rows = 2, columns = 4 },
         games.hex { size = 3, moves = { "a1", "b2", "c3" } },
      }
      for _, start in ipairs(starts) do
         try(pupil, start)
      end
      return "One function of yours has solved positions of five different games, and the solver agrees on all."
   end,
}
