--- Puts questions about a position to the core's solvers.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local node = require "zaidimas.games.node"

local native = {}

--- The rules that prune. The core knows all but the first.
native.PRUNINGS = {
   "theory",
   "symmetry",
   "forced_moves",
   "distance",
   "connections",
   "must_play",
   "dead_cells",
   "captured_cells",
   "inferior_moves",
   "threats",
   "potential",
   "pairing",
   "maker_breaker",
   "partial_pairing",
   "relevancy_zones",
   "dominated_moves",
   "decompositions",
   "patterns",
}

--- Why the core can give no answer, whatever the budget: a message and a code for each of its words.
local FLAWS = {
   too_deep = { "no answer: the game can go on for more than four million moves", "limit" },
   not_normal = { "no Grundy value: the game can end otherwise than with a loss for the side to move", "impossible" },
}

--- About what a move and a question about it take of Lua's heap, before the core's search begins.
local MB_PER_QUESTION = 200 / 2 ^ 20

--- The core counts a margin in half points.
local UNITS_PER_POINT = 2

--- The number of the one move on a board that is no cell. It never reaches the core.
native.SWAP = -1

--- Which of the rules that prune are switched on.
---@param options zaidimas.AnalysisOptions
---@return table<string, boolean>
function native.prunings(options)
   local prunings = {}
   for _, name in ipairs(native.PRUNINGS) do
      prunings[name] = not options.plain
   end
   for _, name in ipairs(options.without or {}) do
      prunings[name] = false
   end
   return prunings
end

--- The position of a game that the core knows.
---@param at zaidimas.games.Node
---@return zaidimas.core.Board
function native.board_of(at)
   local board = at.rules.board(at.state)
   board.black_to_move = at.turn == "black"
   return board
end

--- The position of any other game, with the functions that the core is to call.
---@param inquiry zaidimas.games.Inquiry
---@return zaidimas.core.Script
local function script_of(inquiry)
   local at, defined = inquiry.at, inquiry.at.rules.definition
   local callbacks = defined or at.rules
   return {
      state = at.state,
      black_to_move = at.turn == "black",
      moves = defined and defined.moves or function(state)
         return at.rules.moves(state, inquiry.spend)
      end,
      after = callbacks.after,
      winner = callbacks.winner,
      key = callbacks.key,
      turn = callbacks.turn,
      score = callbacks.score,
      wants_margin = inquiry.wants_margin,
      complain = node.complain,
   }
end

--- The core's number for one of a position's moves.
---@param at zaidimas.games.Node
---@param move any
---@param index integer its place in the list of moves
---@return integer
function native.number(at, move, index)
   return at.rules.grid and (at.rules.grid.cell_named[move] or native.SWAP) or index
end

--- The move that the core's number stands for. Where it names none, any will do.
---@param inquiry zaidimas.games.Inquiry
---@param number integer
---@return any
function native.move(inquiry, number)
   local at = inquiry.at
   if number == 0 then
      return node.first_move(at)
   elseif number == native.SWAP then
      return "swap"
   end
   return (at.rules.grid and at.rules.grid.names or at.rules.moves(at.state, inquiry.spend))[number]
end

--- Gives the `number` of each answer the name of what it is.
---@param inquiry zaidimas.games.Inquiry
---@param method string
---@param answers table[] from the core
---@return zaidimas.games.Answer[]
local function name_numbers(inquiry, method, answers)
   for i, answer in ipairs(answers) do
      if method == "quickest" then
         answer.plies = answer.number
      elseif method == "grundy" then
         answer.grundy = answer.number
      elseif inquiry.wants_margin then
         answer.margin = node.tidy(answer.number / UNITS_PER_POINT)
      end
      node.pace(inquiry.spend, i)
   end
   return answers
end

---@param inquiry zaidimas.games.Inquiry
---@param method "specialist"|"alpha_beta"|"quickest"|"grundy"
---@param questions zaidimas.core.Question[]
---@return zaidimas.games.Answer[]? answers
---@return string? message
---@return string? code
function native.ask(inquiry, method, questions)
   local at = inquiry.at
   if at.rules.pick_move and not at.rules.moves(at.state, inquiry.spend) then
      return nil, ("no answer: more than %d moves are too many to search"):format(node.MOST_MOVES), "limit"
   end
   local task = table.move(questions, 1, #questions, 1, { method = method, prunings = inquiry.prunings })
   local limits = budget.from(inquiry.options)
   limits.seconds = inquiry.seconds_left()
   limits.memory_mb = math.max(limits.memory_mb - #questions * MB_PER_QUESTION, 0)
   local answers, why = core.solve_game(at.rules.board and native.board_of(at) or script_of(inquiry), task, limits)
   if answers then
      inquiry.nodes = inquiry.nodes + answers.nodes
      return name_numbers(inquiry, method, answers)
   elseif why == "loops" then
      return node.endless()
   elseif FLAWS[why] then
      return nil, FLAWS[why][1], FLAWS[why][2]
   end
   return budget.spent(why --[[@as zaidimas.Stop]], inquiry.options)
end

--- The core's answer about another position, within the same budget. Where there is none, the inquiry ends.
---@param inquiry zaidimas.games.Inquiry
---@param at zaidimas.games.Node
---@param method "specialist"|"alpha_beta"|"quickest"|"grundy"
---@param known? zaidimas.Value
---@return zaidimas.games.Answer
function native.insist(inquiry, at, method, known)
   local aside = setmetatable({ at = at }, { __index = inquiry, __newindex = inquiry })
   local answers, message, code = native.ask(aside, method, { { opening = 0, known = known or "unknown" } })
   return (answers or error { unanswered = message, code = code })[1]
end

--- A guess at a good move in a game with stones, if the method has one; and why it stopped early, if it did.
---@param at zaidimas.games.Node
---@param task { method: "forced"|"playouts"|"search", effort: integer, seed: integer }
---@param limits zaidimas.core.Budget
---@return string?, zaidimas.Stop?
function native.estimate(at, task, limits)
   local number, stop = core.estimate_move(native.board_of(at), task, limits)
   return at.rules.grid.names[number], stop
end

return native
