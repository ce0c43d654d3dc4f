--- Chooses a move within a time limit: a proved one if it can, and else the best that it can guess.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local lookahead = require "zaidimas.games.lookahead"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local random = require "zaidimas.base.random"
local solver = require "zaidimas.games.solver"

local opponent = {}

---@class zaidimas.BestMoveOptions: zaidimas.BudgetOptions
---@field level? integer the strength: from 1 to 5, the default
---@field seed? integer

local DEFAULT_SECONDS = 1

--- With stones, only the last level tries to prove anything, and the others think for a fixed number of nodes.
--- In the other games a level plays its best, but for so many random moves in a hundred.
local LEVELS = {
   { method = "playouts", effort = 1, slips = 90 },
   { method = "playouts", effort = 10000, slips = 50 },
   { method = "search", effort = 500, slips = 25 },
   { method = "search", effort = 15000, slips = 10 },
   { method = "search", effort = math.maxinteger, slips = 0 },
}

--- Where every move is proved to lose, there is no need to think long about the most stubborn one.
local LOST_LEVEL = 3

--- The share of the time that goes to the proof. With many cells left, it is either quick or hopeless.
local PROOF_SHARE, PROOF_SHARE_OF_MANY_CELLS, MANY_CELLS = 0.7, 0.2, 64

---@type table<string, zaidimas.Test>
opponent.options = { level = check.integer(1, #LEVELS), seed = check.integer() }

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
   return lookahead.finisher(at, budget.countdown { seconds = options.seconds / 10 })
end

--- A random move, if the level makes one here. One seed serves a whole game, so the draw depends on the ply too.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return any
local function slip(at, options)
   local slips = LEVELS[options.level].slips
   if at.rules.has_stones or slips == 0 then
      return nil
   end
   local draw = random.new(options.seed ~ #node.history(at) << 32)
   if draw(100) <= slips then
      return node.pick_move(at, draw)
   end
end

--- The best guess, where there is no proof or every move is proved to lose.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param is_lost boolean
---@param seconds_left fun(): number
---@return any move, string? message, string? code
local function guess(at, options, is_lost, seconds_left)
   if at.rules.script and not is_lost then
      return lookahead.by_playouts(at, options, seconds_left)
   elseif not at.rules.has_stones then
      return lookahead.last_safe_move(at, seconds_left)
   end
   local move, stop = estimate(at, options, LEVELS[is_lost and LOST_LEVEL or options.level], seconds_left())
   if stop == "interrupt" then
      return budget.spent(stop, options)
   end
   return move or node.first_move(at)
end

---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param urgent any a move that must be made unless a better one is proved
---@param seconds_left fun(): number
---@return any move, boolean|string|nil proved, string? code
local function think(at, options, urgent, seconds_left)
   local solution, move, message, code
   if options.level == #LEVELS or not at.rules.has_stones then
      solution, message, code = try_to_prove(at, options)
   end
   if code == "interrupted" then
      return nil, message, code
   elseif solution and solution.value ~= "loss" then
      return solution.move, true
   elseif urgent ~= nil then
      return urgent, solution ~= nil
   end
   move, message, code = guess(at, options, solution ~= nil, seconds_left)
   if move == nil then
      return nil, message, code
   end
   return move, solution ~= nil
end

---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions a checked copy
---@return any move
---@return boolean|string|nil proved or, with no move, why
---@return string? code
function opponent.best_move(at, options)
   if node.winner(at) then
      return node.read(at)
   end
   options.seconds, options.level = options.seconds or DEFAULT_SECONDS, options.level or #LEVELS
   options.seed = (options.seed or random.fresh_seed()) | 0
   budget.share_clock(options)
   local seconds_left, urgent = budget.countdown(options), urgent_move(at, options)
   if urgent ~= nil and node.winner(node.after(at, urgent)) == at.turn then
      return urgent, true
   end
   local slipped = slip(at, options)
   if slipped ~= nil then
      return slipped, false
   end
   return think(at, options, urgent, seconds_left)
end

return opponent
