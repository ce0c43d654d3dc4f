--- Chooses a move within a time limit: a proved one if it can, and else the best that it can guess.
local budget = require "zaidimas.budget"
local check = require "zaidimas.check"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local random = require "zaidimas.random"
local solver = require "zaidimas.games.solver"

local opponent = {}

---@class zaidimas.BestMoveOptions: zaidimas.BudgetOptions
---@field level? integer the strength in mnk, hex and bridgit: from 1 to 5, the default
---@field seed? integer

local DEFAULT_SECONDS = 1

--- Only the last level tries to prove anything. The others think for a fixed number of nodes.
local LEVELS = {
   { method = "playouts", effort = 1 },
   { method = "playouts", effort = 10000 },
   { method = "search", effort = 500 },
   { method = "search", effort = 15000 },
   { method = "search", effort = math.maxinteger },
}

--- Where every move is proved to lose, there is no need to think long about the most stubborn one.
local LOST_LEVEL = 3

--- The share of the time that goes to the proof. With many cells left, it is either quick or hopeless.
local PROOF_SHARE, PROOF_SHARE_OF_MANY_CELLS, MANY_CELLS = 0.7, 0.2, 64

---@type table<string, zaidimas.Test>
opponent.options = { level = check.integer(1, #LEVELS), seed = check.integer() }

--- A move that wins at once, if one is found in time.
---@param at zaidimas.games.Node
---@param seconds_left fun(): number
---@return any
local function finisher(at, seconds_left)
   for _, move in ipairs(node.moves(at) or {}) do
      if seconds_left() == 0 then
         return nil
      elseif node.winner(node.after(at, move)) == at.turn then
         return move
      end
   end
end

--- For any game: the last move that does not let the other side win at once.
--- In Chomp the last moves change little, which leaves the other side the most room to err.
---@param at zaidimas.games.Node
---@param seconds_left fun(): number
---@return any
local function look_ahead(at, seconds_left)
   local moves = node.moves(at) or {}
   for i = #moves, 1, -1 do
      local after = node.after(at, moves[i])
      if node.winner(after) ~= after.turn and finisher(after, seconds_left) == nil then
         return moves[i]
      end
   end
   return node.first_move(at)
end

---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param level { method: "forced"|"playouts"|"search", effort: integer }
---@param seconds number
---@return string?, zaidimas.Stop?
local function estimate(at, options, level, seconds)
   local limits = budget.from(options)
   limits.seconds = seconds
   return native.estimate(at, { method = level.method, effort = level.effort, seed = options.seed }, limits)
end

---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return zaidimas.Solution?, string?, string?
local function try_to_prove(at, options)
   local has_many_cells = at.rules.has_stones and #at.rules.moves(at.state) > MANY_CELLS
   local limits = { memory_mb = options.memory_mb, progress = options.progress, on_interrupt = options.on_interrupt }
   limits.seconds = options.seconds * (has_many_cells and PROOF_SHARE_OF_MANY_CELLS or PROOF_SHARE)
   return solver.solve(at, limits)
end

--- A win in one if there is any; and in a game with stones, else the block of the other side's.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return any
local function urgent_move(at, options)
   if at.rules.has_stones then
      return (estimate(at, { seed = 0 }, { method = "forced", effort = 1 }, math.huge))
   end
   return not at.rules.first_move and finisher(at, budget.countdown { seconds = options.seconds / 10 }) or nil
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
   options.seconds, options.seed = options.seconds or DEFAULT_SECONDS, (options.seed or random.fresh_seed()) | 0
   local seconds_left, level = budget.countdown(options), at.rules.has_stones and options.level or #LEVELS
   local move = urgent_move(at, options)
   if move ~= nil and node.winner(node.after(at, move)) == at.turn then
      return move, true
   end

   local solution, message, code
   if level == #LEVELS then
      solution, message, code = try_to_prove(at, options)
   end
   if code == "interrupted" then
      return nil, message, code
   elseif solution and solution.value ~= "loss" then
      return solution.move, true
   elseif move ~= nil then
      return move, solution ~= nil
   elseif not at.rules.has_stones then
      return at.rules.first_move and node.first_move(at) or look_ahead(at, seconds_left), solution ~= nil
   end

   local guess, stop = estimate(at, options, LEVELS[solution and LOST_LEVEL or level], seconds_left())
   if stop == "interrupt" then
      return budget.spent(stop, options)
   end
   return guess or node.first_move(at), solution ~= nil
end

return opponent
