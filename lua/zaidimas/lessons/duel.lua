--- What the checkers of the exercises on two-player games share.
local show = require "zaidimas.lessons.show"
local zaidimas = require "zaidimas"

local duel = {}

--- The library's ways to solve or to play a game, which an exercise on strategy forbids.
duel.SOLVERS = {
   "position:solve",
   "position:analyse",
   "position:winning_moves",
   "position:grundy",
   "position:best_move",
   "games.steal",
   "players",
}

--- Gives a move, and the pupil's reply that it comes from. Only a move that cannot be wrong may come without one.
---@alias zaidimas.lessons.Player fun(position: zaidimas.Position): any, zaidimas.Reply?

--- The move that a reply means, which must be legal.
---@param reply zaidimas.Reply
---@param position zaidimas.Position
---@param meant any
---@param postscript? string for the message
---@return string
function duel.legal_move(reply, position, meant, postscript)
   local is_text = type(meant) == "string" or type(meant) == "number"
   local move, why = position:parse_move(is_text and meant or "")
   reply:demand(move, "that is an illegal move: %s.%s", why and why:gsub("^.* is not a move; ", ""), postscript or "")
   return move
end

---@param position zaidimas.Position
---@return string
local function way_to(position)
   return table.concat(position:history(), " ")
end

--- How a game ends for the pupil, who has not won it.
---@param position zaidimas.Position
---@return string
local function ending(position)
   local winner = position:winner()
   return winner == "draw" and "the game is drawn" or winner and winner .. " wins" or "no move can put it right"
end

--- Fails the exercise with an objection to a reply, and the game that it was given in.
---@param pupil zaidimas.Pupil
---@param objection string
---@param start zaidimas.Position
---@param line any[] the moves from there
local function fail(pupil, objection, start, line)
   local position, moves = start, {}
   for i, move in ipairs(line) do
      moves[i], position = ("%s %s"):format(position:turn() == "white" and "W" or "B", move), position:after(move)
   end
   local variant = start.misere and ", misère" or ""
   local opening = ("You play %s from here%s:%s"):format(start:turn(), variant, show.block(start))
   local game = "The game goes:" .. show.block(table.concat(moves, ", "))
   pupil:lose(
      { start = start, moves = line },
      "%s\n%s\n%s\nIt comes to this, and %s:%s",
      objection,
      opening,
      game,
      ending(position),
      show.block(position)
   )
end

--- The pupil's last turn in a game at which the goal could still be reached, and a move that would have kept it so.
---@param start zaidimas.Position
---@param line any[]
---@param goal "win"|"draw"
---@return zaidimas.Position
---@return any move
local function last_chance(start, line, goal)
   local position, chance, move = start, start, nil
   for played = 0, #line do
      position = played > 0 and position:after(line[played]) or position
      local best = position:turn() == start:turn() and not position:winner() and assert(position:solve())
      if best and (best.value == "win" or best.value == goal) then
         chance, move = position, best.move
      end
   end
   return chance, move
end

--- Plays the side to move against every reply.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param player zaidimas.lessons.Player
---@param options? zaidimas.CheckOptions
function duel.must_win(pupil, start, player, options)
   local answers, goal = {}, options and options.goal or "win"
   local sound, line, fault = zaidimas.games.check(start, function(position)
      local answer = { player(position) }
      answers[way_to(position)] = answer
      return answer[1]
   end, options)
   assert(sound ~= nil, line)
   if not sound then
      ---@cast line any[]
      local position, better = last_chance(start, line, goal)
      local meant, reply = table.unpack(assert(answers[way_to(position)], fault), 1, 2)
      duel.legal_move(reply, position, meant)
      fail(pupil, reply:objection("that throws away the %s. The move %s keeps it.", goal, better), start, line)
   end
end

--- Plays the side to move against one opponent, where every reply would be too many, and a blunder too slow to find.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param player zaidimas.lessons.Player
---@param opponent fun(position: zaidimas.Position): any
function duel.must_beat(pupil, start, player, opponent)
   local position, line, last_reply = start, {}, nil
   while not position:winner() do
      local move, reply = (position:turn() == start:turn() and player or opponent)(position)
      if reply then
         move, last_reply = duel.legal_move(reply, position, move), reply
      end
      line[#line + 1], position = move, position:after(move)
   end
   if position:winner() ~= start:turn() then
      fail(pupil, assert(last_reply):objection "that is your last move in a game that you do not win.", start, line)
   end
end

--- Demands that a reply says, as true or false, whether White wins from a position.
---@param reply zaidimas.Reply
---@param start zaidimas.Position
function duel.must_judge(reply, start)
   local solution = assert(start:solve())
   reply:demand(type(reply[1]) == "boolean", "it should return true or false.")
   if solution.value == "win" then
      reply:demand(reply[1], "White wins, beginning with the move %s.", solution.move)
   elseif solution.value == "draw" then
      reply:demand(not reply[1], "Black can hold a draw against every opening.")
   elseif reply[1] then
      local refutation = assert(start:after(solution.move):solve()).move
      local sequel = refutation and "is answered with " .. refutation or "loses at once"
      reply:demand(false, "White loses whatever the move. For example, the move %s %s.", solution.move, sequel)
   end
end

--- Every list of heaps of that length, each heap from 1 to `most` coins.
---@param length integer
---@param most integer
---@return integer[][]
function duel.all_heaps(length, most)
   if length == 0 then
      return { {} }
   end
   local lists = {}
   for _, shorter in ipairs(duel.all_heaps(length - 1, most)) do
      for coins = 1, most do
         lists[#lists + 1] = { coins, table.unpack(shorter) }
      end
   end
   return lists
end

return duel
