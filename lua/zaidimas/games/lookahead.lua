--- Looks a little way ahead by the rules alone, in the games that the core has no estimate for.
--- A move is *safe* if the other side cannot win at once after it.
local node = require "zaidimas.games.node"

local lookahead = {}

--- Says whether there is time to try one more move.
---@alias zaidimas.games.HasTime fun(): boolean

--- The best of a list of moves so far. A search keeps it up to date, because the budget may end it at any moment.
---@class zaidimas.games.Choice
---@field place integer in the list
---@field is_proved boolean whether no move can be better

--- A random game that lasts longer counts as a draw, since it may never end.
local LONGEST_PLAYOUT = 1000

--- A move that wins at once, if one is found in time. Of a heap's many moves, only the largest take need be tried.
---@param at zaidimas.games.Node
---@param has_time zaidimas.games.HasTime
---@return any
function lookahead.win_in_one(at, has_time)
   for _, move in ipairs(at.rules.pick_move and { node.pick_move(at, math.max) } or node.moves(at) or {}) do
      if not has_time() then
         return nil
      elseif node.winner(node.after(at, move)) == at.turn then
         return move
      end
   end
end

--- Whether a move is safe, as far as can be told in time.
---@param at zaidimas.games.Node
---@param move any
---@param has_time zaidimas.games.HasTime
---@return boolean
function lookahead.is_safe(at, move, has_time)
   local after = node.after(at, move)
   local winner = node.winner(after)
   if winner then
      return winner ~= node.OPPONENT[at.turn]
   end
   return after.turn == at.turn or lookahead.win_in_one(after, has_time) == nil
end

--- The safe moves that are found in time; or all the moves, if none is.
---@param at zaidimas.games.Node
---@param has_time zaidimas.games.HasTime
---@return any[]
function lookahead.safe_moves(at, has_time)
   local moves, safe = assert(node.moves(at)), {}
   for _, move in ipairs(moves) do
      if not has_time() then
         break
      elseif lookahead.is_safe(at, move, has_time) then
         safe[#safe + 1] = move
      end
   end
   return #safe > 0 and safe or moves
end

--- The last safe move. In Chomp the last moves change little, which leaves the other side the most room to err.
---@param at zaidimas.games.Node
---@param has_time zaidimas.games.HasTime
---@return any
function lookahead.last_safe_move(at, has_time)
   local moves = not at.rules.pick_move and node.moves(at) or {}
   for i = #moves, 1, -1 do
      if lookahead.is_safe(at, moves[i], has_time) then
         return moves[i]
      end
   end
   return node.first_move(at)
end

---@param at zaidimas.games.Node
---@param draw zaidimas.games.Choose
---@param spend zaidimas.Spend
---@return zaidimas.Side|"draw"
local function play_out(at, draw, spend)
   for _ = 1, LONGEST_PLAYOUT do
      spend(node.STEPS_PER_MOVE)
      local winner = node.winner(at)
      if winner then
         return winner
      end
      at = node.after(at, node.pick_move(at, draw))
   end
   return "draw"
end

--- Plays a random game after each of some moves, again and again until the budget ends it. After each round
--- the choice is the move that has won the most games; the earliest if they tie.
---@param at zaidimas.games.Node
---@param moves any[]
---@param draw zaidimas.games.Choose
---@param spend zaidimas.Spend
---@param choice zaidimas.games.Choice
function lookahead.play_outs(at, moves, draw, spend, choice)
   local scores = {}
   while true do
      local leader = 1
      for i, move in ipairs(moves) do
         local winner = play_out(node.after(at, move), draw, spend)
         scores[i] = (scores[i] or 0) + node.SIGN[winner] * node.SIGN[at.turn]
         leader = scores[i] > scores[leader] and i or leader
      end
      choice.place = leader
   end
end

return lookahead
