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
---@return any refutation the reply that wins, if there is one
function lookahead.is_safe(at, move, has_time)
   local after = node.after(at, move)
   local winner = node.winner(after)
   if winner then
      return winner ~= node.OPPONENT[at.turn]
   end
   if after.turn == at.turn then
      return true
   end
   local refutation = lookahead.win_in_one(after, has_time)
   return refutation == nil, refutation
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

--- The first of some moves that is safe, as far as can be told in time; or else the first of all. The reply that
--- refuted one move is tried first on the next, so a threat is met without trying every pair of moves.
---@param at zaidimas.games.Node
---@param moves any[]
---@param has_time zaidimas.games.HasTime
---@return any
function lookahead.first_safe_move(at, moves, has_time)
   local threat
   for _, move in ipairs(moves) do
      local after = node.after(at, move)
      local reply = threat ~= nil and after.turn ~= at.turn and node.read(after, threat)
      if not reply or node.winner(node.after(after, reply)) ~= after.turn then
         local is_safe, refutation = lookahead.is_safe(at, move, has_time)
         if is_safe then
            return move
         end
         threat = refutation
      end
   end
   return moves[1]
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

return lookahead
