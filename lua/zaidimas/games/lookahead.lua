--- Guesses at a move from the rules alone, for the games that the core has no estimate for.
local meter = require "zaidimas.base.meter"
local node = require "zaidimas.games.node"
local random = require "zaidimas.base.random"

local lookahead = {}

--- A random game that lasts longer counts as a draw, since it may never end.
local LONGEST_PLAYOUT = 1000

--- What a move costs the meter: a game's own functions may be slow.
local STEPS_PER_MOVE = 16

--- A move that wins at once, if one is found in time. Of a heap's many moves, only the greediest need be tried.
---@param at zaidimas.games.Node
---@param seconds_left fun(): number
---@return any
function lookahead.finisher(at, seconds_left)
   for _, move in ipairs(at.rules.pick_move and { node.pick_move(at, math.max) } or node.moves(at) or {}) do
      if seconds_left() == 0 then
         return nil
      elseif node.winner(node.after(at, move)) == at.turn then
         return move
      end
   end
end

--- Whether the other side cannot win at once after a move, as far as can be told in time.
---@param at zaidimas.games.Node
---@param move any
---@param seconds_left fun(): number
---@return boolean
local function is_safe(at, move, seconds_left)
   local after = node.after(at, move)
   return node.winner(after) ~= after.turn and lookahead.finisher(after, seconds_left) == nil
end

--- The last safe move. In Chomp the last moves change little, which leaves the other side the most room to err.
---@param at zaidimas.games.Node
---@param seconds_left fun(): number
---@return any
function lookahead.last_safe_move(at, seconds_left)
   local moves = not at.rules.pick_move and node.moves(at) or {}
   for i = #moves, 1, -1 do
      if is_safe(at, moves[i], seconds_left) then
         return moves[i]
      end
   end
   return node.first_move(at)
end

---@param at zaidimas.games.Node
---@param draw fun(most: integer): integer
---@param spend zaidimas.Spend
---@return zaidimas.Side|"draw"
local function play_out(at, draw, spend)
   for _ = 1, LONGEST_PLAYOUT do
      spend(STEPS_PER_MOVE)
      local winner = node.winner(at)
      if winner then
         return winner
      end
      at = node.after(at, node.pick_move(at, draw))
   end
   return "draw"
end

--- The safe move that wins the most random games in the time; the earliest if they tie.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions with a seed
---@param seconds_left fun(): number
---@return any move
---@return string? message
---@return "interrupted"? code
function lookahead.by_playouts(at, options, seconds_left)
   local moves, safe, scores, draw = assert(node.moves(at)), {}, {}, random.new(options.seed)
   for _, move in ipairs(moves) do
      if is_safe(at, move, seconds_left) then
         safe[#safe + 1] = move
      end
   end
   if #safe < 2 then
      return (#safe == 1 and safe or moves)[1]
   end
   local best, limits =
      1, { seconds = seconds_left(), progress = options.progress, on_interrupt = options.on_interrupt }
   local _, message, code = meter.run(limits, function(spend)
      while true do
         local leader = 1
         for i, move in ipairs(safe) do
            local winner = play_out(node.after(at, move), draw, spend)
            scores[i] = (scores[i] or 0) + (winner == at.turn and 1 or winner == "draw" and 0 or -1)
            leader = scores[i] > scores[leader] and i or leader
         end
         best = leader
      end
   end)
   if code == "interrupted" then
      return nil, message, code
   end
   return safe[best]
end

return lookahead
