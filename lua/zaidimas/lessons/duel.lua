--- What the checkers of the third track share.
local show = require "zaidimas.lessons.show"
local zaidimas = require "zaidimas"

local duel = {}

--- Fails the exercise with a game that the pupil did not win.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param line any[] the moves from there
---@param fault string
function duel.fail(pupil, start, line, fault)
   local position, moves = start, {}
   for i, move in ipairs(line) do
      moves[i], position = ("%s %s"):format(position:turn() == "white" and "W" or "B", move), position:after(move)
   end
   local opening = ("You play %s from here%s:%s"):format(
      start:turn(),
      start.misere and ", misère" or "",
      show.block(start)
   )
   if #line == 0 then
      pupil:fail("%s\nAt once %s.", opening, fault)
   end
   local game = show.block(table.concat(moves, ", "))
   pupil:fail("%s\nThe game goes:%s\nIt comes to this, and %s:%s", opening, game, fault, show.block(position))
end

--- Plays the side to move against every reply.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param player function
---@param options? zaidimas.CheckOptions
function duel.must_win(pupil, start, player, options)
   local sound, line, fault = zaidimas.games.check(start, player, options)
   assert(sound ~= nil, line)
   if not sound then
      duel.fail(pupil, start, line --[[@as any[] ]], fault --[[@as string]])
   end
end

--- Plays the side to move against one opponent, where every reply would be too many.
---@param pupil zaidimas.Pupil
---@param start zaidimas.Position
---@param player function
---@param opponent fun(position: zaidimas.Position): any
function duel.must_beat(pupil, start, player, opponent)
   local position, line = start, {}
   while not position:winner() do
      local meant = (position:turn() == start:turn() and player or opponent)(position)
      local move, why = position:parse_move(tostring(meant))
      if not move then
         duel.fail(pupil, start, line, "your move is illegal: " .. why)
      end
      line[#line + 1], position = move, position:after(move)
   end
   if position:winner() ~= start:turn() then
      duel.fail(pupil, start, line, position:winner() == "draw" and "the game is drawn" or position:winner() .. " wins")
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
