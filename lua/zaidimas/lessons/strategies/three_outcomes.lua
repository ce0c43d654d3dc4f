local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

--- Games of noughts and crosses: each outcome, with either side to move.
local OPENINGS = { "b2 a1", "b2 b1", "a2 b2 c2", "a1 b2 c3", "b2 b1 a1", "a2 b2 c2 a1" }

---@param position zaidimas.Position
---@return zaidimas.Side|"draw"
local function outcome(position)
   local value, mover = assert(position:solve()).value, position:turn()
   return value == "draw" and "draw" or (value == "win") == (mover == "white") and "white" or "black"
end

---@param position zaidimas.Position
---@param draws_go_to zaidimas.Side
---@return zaidimas.Side
local function zermelo(position, draws_go_to)
   assert(draws_go_to == "white" or draws_go_to == "black", 'zermelo needs "white" or "black" as its second argument')
   local result = outcome(position)
   return result == "draw" and draws_go_to or result --[[@as zaidimas.Side]]
end

---@param opening string
---@return zaidimas.Position
local function after(opening)
   local position = zaidimas.games.mnk { size = 3, k = 3 }
   for move in opening:gmatch "%S+" do
      position = position:after(move)
   end
   return position
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Games with draws",
   label = "Gravner 6",
   text = [[
Zermelo's theorem says that if a finite game cannot be drawn, one side has a winning
strategy. Show what follows for a game with draws: White can force a win, or White
can force at least a draw, or else Black can force a win.

You get the theorem as a function. It knows only games without draws, so you must
tell it who is to win a drawn game. For the empty board of noughts and crosses,

   zermelo(position, "white") is "white"     if draws go to White, White wins
   zermelo(position, "black") is "black"

1. Write outcome(position, zermelo): "white" or "black" if that side can force a
   real win, and otherwise "draw".

2. Write hold(position, zermelo): a move for White that keeps at least a draw.
   position:moves() lists the moves, and position:after(move) is the next position.
]],
   starter = [[
function outcome(position, zermelo)
   return zermelo(position, "white")
end

function hold(position, zermelo)
   return position:moves()[1]
end
]],
   hints = {
      "If White wins even when draws go to Black, then what has White got? Ask the other way round too.",
      "To get at least a draw is to win the game in which draws go to you. Find a move after which you still do.",
   },
   solution = [[
function outcome(position, zermelo)
   if zermelo(position, "black") == "white" then
      return "white"
   elseif zermelo(position, "white") == "black" then
      return "black"
   end
   return "draw"
end

function hold(position, zermelo)
   for _, move in ipairs(position:moves()) do
      if zermelo(position:after(move), "white") == "white" then
         return move
      end
   end
end
]],
   argument = [[
Give the draws to White. The game now has two outcomes, so one side has a winning
strategy. If it is Black, that strategy wins the real game. If it is White, that
strategy wins or draws the real game. Giving the draws to Black tells these last two
apart in the same way; and if neither can force a win, each can force a draw.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      for _, opening in ipairs(OPENINGS) do
         pupil:call("outcome", after(opening), zermelo):expect(outcome(after(opening)))
      end
      local hold = pupil:player "hold"
      for _, opening in ipairs { "b1 b2", "b1 a1", "a1 b2" } do
         duel.must_win(pupil, after(opening), function(position)
            return hold(position, zermelo)
         end, { goal = "draw" })
      end
      return "You tell the three outcomes apart, and in three drawn positions you hold against every reply."
   end,
}
