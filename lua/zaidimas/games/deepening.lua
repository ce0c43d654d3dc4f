--- Chooses a move in a defined game that has `evaluate`, by alpha-beta search to one ply deeper at a time.
--- Each round tries first the moves that were best in the rounds before, which is what lets it go deep.
--- All values here are for the side to move, on the scale of `node.worth`.
local node = require "zaidimas.games.node"

local deepening = {}

---@class zaidimas.games.Deepening
---@field spend zaidimas.Spend
---@field known table<zaidimas.Side, table<any, zaidimas.games.Known>> by the side to move and the key
---@field cutoffs table<zaidimas.Side, table<any, number>> how much work each move has saved, wherever it was made
---@field round integer the plies that are searched from the root
---@field has_estimated boolean whether this round has had to call `evaluate`

--- What the last search of a position found.
---@class zaidimas.games.Known
---@field best integer the place of the best move in its list
---@field round integer
---@field plies integer the bounds hold for this depth, in that round
---@field lower number
---@field upper number

--- A game that is won is worth more than any estimate.
local LARGEST_ESTIMATE = node.WORTH_OF_A_WIN / 2

--- Deeper than this, the rounds of a small game that goes round in a circle would add nothing.
local MOST_PLIES = 200

local NO_CUTOFFS = {}

--- The places of a position's moves in the order in which to try them.
---@param moves any[]
---@param best integer?
---@param cutoffs table<any, number>
---@return integer[]
local function order_of(moves, best, cutoffs)
   local order, merits = {}, {}
   for i = 1, #moves do
      order[i], merits[i] = i, i == best and math.huge or cutoffs[moves[i]] or -i
   end
   table.sort(order, function(a, b)
      return merits[a] > merits[b] or merits[a] == merits[b] and a < b
   end)
   return order
end

local search_node

--- The value of a move for whoever makes it, with the contract of `search_node`.
---@param search zaidimas.games.Deepening
---@param at zaidimas.games.Node
---@param move any
---@param plies integer counting this move
---@param alpha number
---@param beta number
---@return number
local function search_move(search, at, move, plies, alpha, beta)
   search.spend(node.STEPS_PER_MOVE)
   local after = node.after(at, move)
   if after.turn == at.turn then
      return search_node(search, after, plies - 1, alpha, beta)
   end
   return -search_node(search, after, plies - 1, -beta, -alpha)
end

--- Tries the moves until one reaches `beta`. Returns the best value, and the place of its move.
---@param search zaidimas.games.Deepening
---@param at zaidimas.games.Node
---@param moves any[]
---@param order integer[]
---@param plies integer
---@param alpha number
---@param beta number
---@return number, integer
local function search_moves(search, at, moves, order, plies, alpha, beta)
   local highest, best = -math.huge, order[1]
   for _, i in ipairs(order) do
      local value = search_move(search, at, moves[i], plies, math.max(alpha, highest), beta)
      if value > highest then
         highest, best = value, i
      end
      if value >= beta then
         if type(moves[i]) ~= "table" then -- a table is new in each list, so it would never be met again
            local cutoffs = search.cutoffs[at.turn]
            cutoffs[moves[i]] = (cutoffs[moves[i]] or 0) + plies * plies
         end
         break
      end
   end
   return highest, best
end

--- The minimax value to a depth, if that is between `alpha` and `beta`. Else a bound on it that is not.
---@param search zaidimas.games.Deepening
---@param at zaidimas.games.Node
---@param plies integer
---@param alpha number
---@param beta number
---@return number
function search_node(search, at, plies, alpha, beta)
   local rules = at.rules
   local winner, moves = rules.survey(at.state, at.turn)
   if winner then
      return node.SIGN[at.turn] * node.worth(winner, rules.score and rules.score(at.state) or 0)
   elseif plies == 0 then
      search.has_estimated = true
      return node.SIGN[at.turn] * math.max(-LARGEST_ESTIMATE, math.min(rules.evaluate(at.state), LARGEST_ESTIMATE))
   end
   local key = node.key(at)
   local known = search.known[at.turn][key]
   if known and known.round == search.round and known.plies == plies then
      if known.lower >= beta or known.lower == known.upper then
         return known.lower
      elseif known.upper <= alpha then
         return known.upper
      end
   end
   local order = order_of(moves, known and known.best, search.cutoffs[at.turn])
   local value, best = search_moves(search, at, moves, order, plies, alpha, beta)
   local lower, upper = value > alpha and value or -math.huge, value < beta and value or math.huge
   search.known[at.turn][key] = { best = best, round = search.round, plies = plies, lower = lower, upper = upper }
   return value
end

--- Searches a position's moves until the game's result is known, `most_plies` are searched, or the budget
--- ends it. After each round it tells `report` the best move, and whether no move can be better.
---@param at zaidimas.games.Node
---@param moves any[] all that do not lose at once; of equally good ones, the earliest is chosen
---@param most_plies integer
---@param spend zaidimas.Spend
---@param report fun(move: any, is_proved: boolean)
function deepening.search(at, moves, most_plies, spend, report)
   local search = { spend = spend, known = { white = {}, black = {} }, cutoffs = { white = {}, black = {} } }
   local best = 1
   for round = 1, math.min(most_plies, MOST_PLIES) do
      search.round, search.has_estimated = round, false
      local order = order_of(moves, best, NO_CUTOFFS)
      local value, chosen = search_moves(search, at, moves, order, round, -math.huge, math.huge)
      local is_won, is_lost = value > LARGEST_ESTIMATE, value < -LARGEST_ESTIMATE
      local is_finished = not search.has_estimated or (is_won or is_lost) and not at.rules.score
      if not is_lost or at.rules.score then -- in a lost game, the last round's move is the longest defence
         best = chosen
      end
      -- A move that was left out loses at once, but it might lose by less.
      report(moves[best], is_finished and not (is_lost and at.rules.score))
      if is_finished then
         return
      end
   end
end

return deepening
