local duel = require "zaidimas.lessons.duel"
local random = require "zaidimas.base.random"
local show = require "zaidimas.lessons.show"
local zaidimas = require "zaidimas"

local GAMES = 10

---@param cell string
---@return string
local function mirror(cell)
   return string.char(96 + tonumber(cell:sub(2))) .. cell:byte() - 96
end

--- A strategy for Black: arbitrary, but always the same in the same game.
---@param position zaidimas.Position
---@return string
local function claim(position)
   assert(position:turn() == "black", "the claim is a strategy for Black, and in this position White is to move")
   local moves, seed = assert(position:moves()), 0
   for _, move in ipairs(position:history()) do
      seed = 31 * seed + tonumber(move, 36)
   end
   return moves[random.new(seed)(#moves)]
end

--- Demands a move after which White holds the mirror image of the claim's last one.
---@param pupil zaidimas.Pupil
---@param real zaidimas.Position
---@param start zaidimas.Position
---@param imagined zaidimas.Position
---@return zaidimas.Position
local function whites_turn(pupil, real, start, imagined)
   local reply, story = pupil:call("steal", real, start, claim), imagined:history()
   local game = ("The real game so far: %s"):format(#story > 0 and table.concat(real:history(), " ") or "no moves")
   local move = duel.legal_move(reply, real, reply[1], "\n" .. game)
   local wanted = story[1] and mirror(story[#story])
   if wanted and real:after(move):at(wanted) ~= "white" then
      local message = "You play %s, but the claim asks for %s.\n%s%s\nThe imagined game: %s%s"
      pupil:fail(message, move, wanted, game, show.block(real), table.concat(story, " "), show.block(imagined))
   end
   return real:after(move)
end

---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param draw fun(most: integer): integer
local function try(pupil, start, draw)
   local real, imagined = whites_turn(pupil, start, start, start), start
   while not real:winner() do
      local moves = assert(real:moves())
      local move = moves[draw(#moves)]
      real, imagined = real:after(move), imagined:after(mirror(move))
      if not real:winner() then
         imagined = imagined:after(claim(imagined))
         real = whites_turn(pupil, real, start, imagined)
      end
   end
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Steal a strategy",
   label = "Gravner 8",
   text = [[
White wins Hex and Bridg-it on every square board. The proof: if Black had a winning
strategy, White could steal it. Build the thief.

claim(position) is a strategy for Black, said to win. White makes any first move and
forgets it. From then on White imagines a second game, with the colours swapped and
the board mirrored in its diagonal, where the real Black moves first and the claim replies.

   real game       White a1 (spare), Black c2
   imagined game   White b3, the mirror of c2. Say that the claim replies a2.
   real game       White plays b1, the mirror of a2

Write steal(position, start, claim), which returns White's real move. start is the
empty board. position:history() lists the real moves, position:after(move) gives a
new position, and position:at(cell) is nil on a free cell.
What if the claim asks for the cell that your spare stone is on?
]],
   given = [[
-- mirror("c2") is "b3".
local function mirror(cell)
   return string.char(96 + tonumber(cell:sub(2))) .. cell:byte() - 96
end
]],
   starter = [[
function steal(position, start, claim)
   return position:moves()[1]
end
]],
   hints = {
      "Build the imagined game anew at each call, from `start`. Black's real moves are history[2], history[4], ...",
      "For each of them, play its mirror image in the imagined game, and then the claim's reply.\n"
         .. "Your move is the mirror of the last reply.",
      "If you have that cell already, all the better: play any free cell, which becomes the new spare.",
   },
   solution = [[
function steal(position, start, claim)
   local history, imagined, wanted = position:history(), start, nil
   for i = 2, #history, 2 do
      imagined = imagined:after(mirror(history[i]))
      local reply = claim(imagined)
      imagined, wanted = imagined:after(reply), mirror(reply)
   end
   if wanted and not position:at(wanted) then
      return wanted
   end
   return position:moves()[1]
end
]],
   argument = [[
After each move the thief holds the mirror image of all the claim's stones, and one
more, which can do no harm. So if the claim won every game as Black, the thief would
win every game as White. Let the two play each other: both would win, which cannot be.
So Black has no winning strategy. These games cannot be drawn, so by Zermelo's theorem
White has one. The proof does not say what it is.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local draw = random.new(8)
      for _, start in ipairs {
         zaidimas.games.hex { size = 3 },
         zaidimas.games.hex { size = 5 },
         zaidimas.games.bridgit { size = 3 },
      } do
         for _ = 1, GAMES do
            try(pupil, start, draw)
         end
      end
      return ("In %d games of Hex and Bridg-it, your thief held every stone that the claim asked for."):format(
         3 * GAMES
      )
   end,
}
