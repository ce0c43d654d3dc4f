--- Chooses a move in a defined game that has `evaluate`, by alpha-beta search in rounds, each one ply deeper.
--- It goes deep because it tries first the moves that were best before, and searches no position twice in a round.
--- All values are for the side to move, on the scale of `node.worth`. For speed it works on states, not on nodes.
local node = require "zaidimas.games.node"

local deepening = {}

--- What one side has learnt. All but `cutoffs` are by the key of a position.
---@class zaidimas.games.Notes
---@field cutoffs table<any, integer> how much work each move has saved, wherever it was made
---@field best table<any, integer> the place of the best move in the list, from any round
---@field plies table<any, integer> how deep the position was searched in this round
---@field lower table<any, number> bounds on its value at that depth
---@field upper table<any, number>

---@class zaidimas.games.Deepening
---@field rules zaidimas.games.Rules
---@field spend zaidimas.Spend
---@field white zaidimas.games.Notes
---@field black zaidimas.games.Notes
---@field has_estimated boolean whether this round has had to call `evaluate`
---@field is_selective boolean

local OPPONENT, SIGN, INFINITY = node.OPPONENT, node.SIGN, math.huge

--- A game that is won is worth more than any estimate.
local LARGEST_ESTIMATE = node.WORTH_OF_A_WIN / 2

--- Estimates that differ by less than this are equal.
local TIE = 1e-9

--- Beyond so many plies a round is *selective*: after the early moves of a position, a move is searched less deeply
--- unless that shows it to be the best (late move reductions). A win that is found so is a true one, but need not be
--- the quickest, which a game that repeats needs in order to make progress.
local FULL_PLIES, EARLY_MOVES, REDUCTION = 4, 2, 2

--- Deeper than this, the rounds of a small game that goes round in a circle would add nothing.
local MOST_PLIES = 200

--- The place of the untried move that has caused the most cutoffs; the earliest if they tie.
---@param moves any[]
---@param is_tried table<integer, true>
---@param cutoffs table<any, integer>
---@return integer
local function next_to_try(moves, is_tried, cutoffs)
   local chosen, most = 0, -1
   for i = 1, #moves do
      if not is_tried[i] and (cutoffs[moves[i]] or 0) > most then
         chosen, most = i, cutoffs[moves[i]] or 0
      end
   end
   return chosen
end

local search_state

--- The value of a move for whoever makes it, with the contract of `search_state`.
---@param search zaidimas.games.Deepening
---@param state any
---@param turn zaidimas.Side
---@param move any
---@param plies integer counting this move
---@param alpha number
---@param beta number
---@return number
local function search_move(search, state, turn, move, plies, alpha, beta)
   local rules = search.rules
   local after = rules.after(state, move, turn)
   if rules.turn and rules.turn(after) == turn then
      return search_state(search, after, turn, plies - 1, alpha, beta)
   end
   return -search_state(search, after, OPPONENT[turn], plies - 1, -beta, -alpha)
end

--- Tries the moves until one reaches `beta`. Returns the value as `search_state` does, and the place of the best move.
---@param search zaidimas.games.Deepening
---@param state any
---@param turn zaidimas.Side
---@param moves any[]
---@param first integer? the place of the move to try first
---@param plies integer
---@param alpha number
---@param beta number
---@return number, integer
local function search_moves(search, state, turn, moves, first, plies, alpha, beta)
   local highest, best, is_tried, cutoffs = -INFINITY, 1, {}, search[turn].cutoffs
   for count = 1, #moves do
      local i = count == 1 and first or next_to_try(moves, is_tried, cutoffs)
      local to_beat = highest > alpha and highest or alpha
      local is_late = search.is_selective and count > EARLY_MOVES and plies > REDUCTION
      local value = search_move(search, state, turn, moves[i], is_late and plies - REDUCTION or plies, to_beat, beta)
      if is_late and value > to_beat then
         value = search_move(search, state, turn, moves[i], plies, to_beat, beta)
      end
      if value >= beta then
         if type(moves[i]) ~= "table" then -- a table is new in each list, so it would never be met again
            cutoffs[moves[i]] = (cutoffs[moves[i]] or 0) + plies * plies
         end
         return value, i
      elseif value > highest then
         highest, best = value, i
      end
      is_tried[i] = true
      search.spend(node.STEPS_PER_MOVE)
   end
   return highest, best
end

--- The value to a depth, if that is between `alpha` and `beta`. Else a bound on it that is not.
---@param search zaidimas.games.Deepening
---@param state any
---@param turn zaidimas.Side
---@param plies integer
---@param alpha number
---@param beta number
---@return number
function search_state(search, state, turn, plies, alpha, beta)
   local rules = search.rules
   local winner, moves = rules.survey(state, turn, plies == 0)
   if winner then
      return SIGN[turn] * node.worth(winner, rules.score and rules.score(state) or 0)
   elseif plies == 0 then
      search.has_estimated = true
      local estimate = SIGN[turn] * rules.evaluate(state)
      return estimate > LARGEST_ESTIMATE and LARGEST_ESTIMATE
         or estimate < -LARGEST_ESTIMATE and -LARGEST_ESTIMATE
         or estimate
   end
   local notes, key = search[turn], node.state_key(rules, state)
   local lower, upper = -INFINITY, INFINITY
   if notes.plies[key] == plies or search.is_selective and (notes.plies[key] or 0) > plies then
      lower, upper = notes.lower[key], notes.upper[key]
      if lower >= beta or upper <= alpha or lower == upper then
         return upper <= alpha and upper or lower
      end
   end
   local value, best = search_moves(search, state, turn, moves, notes.best[key], plies, alpha, beta)
   notes.plies[key], notes.lower[key], notes.upper[key] =
      plies, value > alpha and value or lower, value < beta and value or upper
   if value > alpha then
      notes.best[key] = best
   end
   return value
end

--- One round, which begins with the best move of the last. Of equal moves the earliest in the list wins, since
--- a game often lists first what its `evaluate` is too coarse to prefer. A move that is found to lose is never
--- taken, which leaves the longest defence as the choice.
---@param search zaidimas.games.Deepening
---@param at zaidimas.games.Node
---@param moves any[]
---@param plies integer
---@param choice zaidimas.games.Choice
---@return number value
local function search_root(search, at, moves, plies, choice)
   for _, notes in ipairs { search.white, search.black } do
      notes.plies, notes.lower, notes.upper = {}, {}, {}
   end
   search.has_estimated, search.is_selective = false, plies > FULL_PLIES and not at.rules.repetition
   local first, highest = choice.place, -INFINITY
   for count = 1, #moves do
      search.spend(node.STEPS_PER_MOVE)
      local place = count == 1 and first or count <= first and count - 1 or count
      local to_beat = place < choice.place and highest - TIE or highest
      local value = search_move(search, at.state, at.turn, moves[place], plies, to_beat, INFINITY)
      if value > to_beat and (value >= -LARGEST_ESTIMATE or at.rules.score) then
         choice.place = place
      end
      highest = math.max(highest, value)
   end
   return highest
end

--- Searches a position's moves until the game's result is known, `most_plies` are searched, or the budget ends it.
---@param at zaidimas.games.Node
---@param moves any[] all that do not lose at once
---@param most_plies integer
---@param spend zaidimas.Spend
---@param choice zaidimas.games.Choice is kept up to date
function deepening.search(at, moves, most_plies, spend, choice)
   local search = { rules = at.rules, spend = spend }
   search.white, search.black = { cutoffs = {}, best = {} }, { cutoffs = {}, best = {} }
   for plies = 1, math.min(most_plies, MOST_PLIES) do
      local value = search_root(search, at, moves, plies, choice)
      if not search.has_estimated or math.abs(value) > LARGEST_ESTIMATE and not at.rules.score then
         -- A move that was left out of the list loses at once, but it might lose by a smaller margin.
         choice.is_proved = value >= -LARGEST_ESTIMATE or not at.rules.score
         return
      end
   end
end

return deepening
