--- Chooses a move within a time limit: a proved one if it can, and else the best that it can guess.
local budget = require "zaidimas.budget"
local node = require "zaidimas.games.node"
local solver = require "zaidimas.games.solver"

local opponent = {}

---@class zaidimas.BestMoveOptions: zaidimas.BudgetOptions

local DEFAULT_SECONDS = 1
local SHARE_FOR_PROOF = 0.8

--- A move that wins at once; or else one that does not let the other side do so; or else any.
---@param at zaidimas.games.Node
---@param seconds_left fun(): number
---@return any move
---@return boolean wins
local function look_ahead(at, seconds_left)
   local function finisher(from)
      for _, move in ipairs(node.moves(from) or {}) do
         if seconds_left() == 0 then
            return nil
         elseif node.winner(node.after(from, move)) == from.turn then
            return move
         end
      end
   end
   local winning = finisher(at)
   if winning ~= nil then
      return winning, true
   end
   local moves = node.moves(at) or {}
   for i = #moves, 1, -1 do
      local after = node.after(at, moves[i])
      if node.winner(after) ~= after.turn and finisher(after) == nil then
         return moves[i], false
      end
   end
   return node.first_move(at), false
end

---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return any move
---@return boolean|string|nil proved or, with no move, why
---@return string? code
function opponent.best_move(at, options)
   if node.winner(at) then
      return node.read(at)
   end
   options.seconds = options.seconds or DEFAULT_SECONDS
   local seconds_left = budget.countdown(options)
   options.seconds = options.seconds * SHARE_FOR_PROOF
   local solution, message, code = solver.solve(at, options --[[@as zaidimas.SolveOptions]])
   if code == "interrupted" then
      return nil, message, code
   elseif solution and solution.value ~= "loss" then
      return solution.move, true
   end
   local move, wins = look_ahead(at, seconds_left)
   return move, wins or solution ~= nil
end

return opponent
