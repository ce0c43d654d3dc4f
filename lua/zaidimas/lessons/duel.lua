--- What the checkers of the third track share.
local show = require "zaidimas.lessons.show"
local zaidimas = require "zaidimas"

local duel = {}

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

--- The same player, held to legal moves, and its replies by the way to their positions.
---@param player zaidimas.lessons.Player
---@return fun(position: zaidimas.Position): string
---@return table<string, zaidimas.Reply>
local function watched(player)
   local replies = {}
   local function watched_player(position)
      local meant, reply = player(position)
      replies[way_to(position)] = reply
      return reply and duel.legal_move(reply, position, meant) or meant
   end
   return watched_player, replies
end

--- Tells a game that the pupil did not win.
---@param start zaidimas.Position
---@param line any[] the moves from there
---@param ending string
---@return string
local function story(start, line, ending)
   local position, moves = start, {}
   for i, move in ipairs(line) do
      moves[i], position = ("%s %s"):format(position:turn() == "white" and "W" or "B", move), position:after(move)
   end
   local opening = ("You play %s from here%s:%s"):format(
      start:turn(),
      start.misere and ", misère" or "",
      show.block(start)
   )
   local game = show.block(table.concat(moves, ", "))
   return ("%s\nThe game goes:%s\nIt comes to this, and %s:%s"):format(opening, game, ending, show.block(position))
end

--- The objection to the last reply of a lost game that was given while the goal could still be reached.
---@param start zaidimas.Position
---@param line any[]
---@param replies table<string, zaidimas.Reply>
---@param goal "win"|"draw"
---@return string
local function blunder(start, line, replies, goal)
   local position, objection = start, ""
   for _, move in ipairs(line) do
      local reply = replies[way_to(position)]
      local best = reply and assert(position:solve())
      if best and (best.value == "win" or best.value == goal) then
         objection = reply:objection("that throws away the %s. The move %s keeps it.", goal, best.move) .. "\n"
      end
      position = position:after(move)
   end
   return objection
end

--- Plays the side to move against every reply.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param player zaidimas.lessons.Player
---@param options? zaidimas.CheckOptions
function duel.must_win(pupil, start, player, options)
   local watched_player, replies = watched(player)
   local sound, line, ending = zaidimas.games.check(start, watched_player, options)
   assert(sound ~= nil, line)
   if not sound then
      ---@cast line any[]
      ---@cast ending string
      pupil:fail("%s%s", blunder(start, line, replies, options and options.goal or "win"), story(start, line, ending))
   end
end

--- Plays the side to move against one opponent, where every reply would be too many, and a blunder too slow to find.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param player zaidimas.lessons.Player
---@param opponent fun(position: zaidimas.Position): any
function duel.must_beat(pupil, start, player, opponent)
   local watched_player, replies = watched(player)
   local position, line, last_reply = start, {}, nil
   while not position:winner() do
      local move = (position:turn() == start:turn() and watched_player or opponent)(position)
      last_reply = replies[way_to(position)] or last_reply
      line[#line + 1], position = move, position:after(move)
   end
   if position:winner() ~= start:turn() then
      local ending = position:winner() == "draw" and "the game is drawn" or position:winner() .. " wins"
      local objection = assert(last_reply):objection "that is your last move in a game that you do not win."
      pupil:fail("%s\n%s", objection, story(start, line, ending))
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
