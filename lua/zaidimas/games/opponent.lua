--- Chooses a move within a time limit: a proved one if it can, and else the best that it can guess.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local deepening = require "zaidimas.games.deepening"
local lookahead = require "zaidimas.games.lookahead"
local meter = require "zaidimas.base.meter"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local playouts = require "zaidimas.games.playouts"
local random = require "zaidimas.base.random"
local solver = require "zaidimas.games.solver"

local opponent = {}

---@class zaidimas.BestMoveOptions: zaidimas.BudgetOptions
---@field level? integer the strength: from 1 to 5, the default
---@field seed? integer

local DEFAULT_SECONDS = 1

--- How each level plays. With stones, the core's `method` thinks for `effort` nodes. With `evaluate`, the search
--- is `plies` deep. In the other games a level plays its best, but for `slips`: the random moves in a hundred.
--- A careful level never slips into a loss in one, and with `evaluate` does not slip at all.
local LEVELS = {
   { method = "playouts", effort = 1, plies = 2, slips = 90 },
   { method = "playouts", effort = 10000, plies = 2, slips = 50 },
   { method = "search", effort = 500, plies = 2, slips = 25, is_careful = true },
   { method = "search", effort = 15000, plies = 4, slips = 10, is_careful = true },
   { method = "search", effort = math.maxinteger, plies = math.maxinteger, slips = 0, is_careful = true },
}

--- The level that picks the move where every move is proved to lose, and long thought would gain little.
local LOST_LEVEL = 3

--- The share of the time that goes to the proof. With many cells left, a proof is either quick or hopeless.
--- With `evaluate`, the estimate finds short wins itself, and gains from every moment.
local PROOF_SHARE, PROOF_SHARE_OF_MANY_CELLS, PROOF_SHARE_WITH_EVALUATE = 0.7, 0.2, 0.1
local MANY_CELLS = 64

--- In k in a row threats may prove a win however many cells are left, and the estimate gains little from the time.
local PROOF_SHARE_WITH_THREATS = 0.5

--- The share of the rest that goes to random games, before their favourite is checked for a loss in one.
local PLAYOUT_SHARE = 0.95

--- The processor time that a look for wins and losses in one may take, however little time is left.
local LEAST_LOOK_SECONDS = 0.05

---@type table<string, zaidimas.Test>
opponent.options = { level = check.integer(1, #LEVELS), seed = check.integer() }

--- The clock for a look at the next two plies.
---@param seconds number
---@return zaidimas.games.HasTime
local function look_clock(seconds)
   local seconds_left, began = budget.countdown { seconds = seconds }, os.clock()
   return function()
      return seconds_left() > 0 or os.clock() - began < LEAST_LOOK_SECONDS
   end
end

--- The budget options alone, with another time limit.
---@param options zaidimas.BestMoveOptions
---@param seconds number
---@return zaidimas.BudgetOptions
local function budget_of(options, seconds)
   local limits = {}
   for name in pairs(budget.options) do
      limits[name] = options[name]
   end
   limits.seconds = seconds
   return limits
end

--- The core's guess in a game with stones.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param level { method: "forced"|"playouts"|"search", effort: integer }
---@param seconds number
---@return string?, zaidimas.Stop?
local function estimate(at, options, level, seconds)
   local task = { method = level.method, effort = level.effort, seed = options.seed }
   return native.estimate(at, task, budget.from(budget_of(options, seconds)))
end

--- In a game that has an estimate worth playing against, only the last level tries for a proof.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return zaidimas.Solution?, string?, string?
local function try_to_prove(at, options)
   local rules = at.rules
   if options.level < #LEVELS and (rules.has_stones or rules.evaluate) then
      return nil
   end
   local has_many_cells = (rules.has_stones or rules.definition) and #rules.moves(at.state) > MANY_CELLS
   local share = rules.evaluate and PROOF_SHARE_WITH_EVALUATE
      or has_many_cells and (rules.game == "mnk" and PROOF_SHARE_WITH_THREATS or PROOF_SHARE_OF_MANY_CELLS)
      or PROOF_SHARE
   return solver.solve(at, budget_of(options, share * options.seconds) --[[@as zaidimas.AnalysisOptions]])
end

--- A win in one if there is any; and in a game with stones, else the block of the other side's.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return any
local function urgent_move(at, options)
   if at.rules.has_stones then
      return (estimate(at, { seed = 0 }, { method = "forced", effort = 1 }, math.huge))
   end
   return lookahead.win_in_one(at, look_clock(options.seconds / 10))
end

--- The random numbers for this move. One seed serves a whole game, so they depend on the ply too.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return zaidimas.games.Choose
local function random_for(at, options)
   return random.new(options.seed ~ #node.history(at) << 32)
end

--- A random move, if the level makes one here.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@return any
local function slip(at, options)
   local level, draw = LEVELS[options.level], random_for(at, options)
   if at.rules.has_stones or level.is_careful and at.rules.evaluate or draw(100) > level.slips then
      return nil
   end
   local move = node.pick_move(at, draw)
   if not level.is_careful or lookahead.is_safe(at, move, look_clock(options.seconds / 10)) then
      return move
   end
end

--- The best guess in a game with `evaluate`, from the moves that do not lose at once.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param seconds_left fun(): number
---@return any move, boolean|string|nil proved, string? code
local function guess_by_evaluate(at, options, seconds_left)
   local moves, choice = lookahead.safe_moves(at, look_clock(seconds_left())), { place = 1, is_proved = false }
   local _, message, code = meter.run(budget_of(options, seconds_left()), function(spend)
      if #moves > 1 then
         deepening.search(at, moves, LEVELS[options.level].plies, spend, choice)
      end
   end)
   if code == "interrupted" then
      return nil, message, code
   end
   return moves[choice.place], choice.is_proved
end

--- The best guess in any other defined game: the move that random games favour, unless it loses at once.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param seconds_left fun(): number
---@return any move, boolean|string|nil proved, string? code
local function guess_by_playouts(at, options, seconds_left)
   local search, ranking = playouts.begin(at, random_for(at, options))
   local _, message, code = meter.run(budget_of(options, PLAYOUT_SHARE * seconds_left()), search)
   if code == "interrupted" then
      return nil, message, code
   end
   return lookahead.first_safe_move(at, ranking(), look_clock(seconds_left())), false
end

--- The best guess, where there is no proof or every move is proved to lose.
---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param is_lost boolean
---@param seconds_left fun(): number
---@return any move, boolean|string|nil proved, string? code
local function guess(at, options, is_lost, seconds_left)
   local by_rules = at.rules.guess and at.rules.guess(at.state, at.turn)
   if by_rules then
      return by_rules, false
   elseif at.rules.evaluate or at.rules.definition and not is_lost then
      return (at.rules.evaluate and guess_by_evaluate or guess_by_playouts)(at, options, seconds_left)
   elseif not at.rules.has_stones then
      return lookahead.last_safe_move(at, look_clock(seconds_left())), false
   end
   local move, stop = estimate(at, options, LEVELS[is_lost and LOST_LEVEL or options.level], seconds_left())
   if stop == "interrupt" then
      return budget.spent(stop, options)
   end
   return move or node.first_move(at), false
end

---@param at zaidimas.games.Node
---@param options zaidimas.BestMoveOptions
---@param urgent any a move that must be made unless a better one is proved
---@param seconds_left fun(): number
---@return any move, boolean|string|nil proved, string? code
local function think(at, options, urgent, seconds_left)
   local solution, message, code = try_to_prove(at, options)
   if code == "interrupted" then
      return nil, message, code
   elseif solution and (solution.value ~= "loss" or solution.score) then
      return solution.move, true
   elseif urgent ~= nil then
      return urgent, solution ~= nil
   end
   local move, proved, why = guess(at, options, solution ~= nil, seconds_left)
   if move == nil then
      return nil, proved, why
   end
   return move, proved or solution ~= nil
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
   if at.rules.definition then -- the proof's garbage may still fill Lua's heap when the estimate begins
      options.memory_mb = (options.memory_mb or budget.DEFAULT_MEMORY_MB) / 2
   end
   budget.share_clock(options)
   local seconds_left, urgent = budget.countdown(options), urgent_move(at, options)
   if urgent == nil then
      local slipped = slip(at, options)
      if slipped ~= nil then
         return slipped, false
      end
   elseif node.winner(node.after(at, urgent)) == at.turn and not at.rules.score then
      return urgent, true
   end
   return think(at, options, urgent, seconds_left)
end

return opponent
