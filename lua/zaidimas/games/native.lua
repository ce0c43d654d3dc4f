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
}

local FLAWS = {
   too_deep = { "no answer: the game can go on for more than four million moves", "limit" },
   not_normal = { "no Grundy value: the game can end otherwise than with a loss for the side to move", "impossible" },
}

--- One call of `solve` or its like. All its searches share the time.
---@class zaidimas.games.Inquiry
---@field at zaidimas.games.Node
---@field options zaidimas.AnalysisOptions
---@field prunings table<string, boolean>
---@field seconds_left fun(): number
---@field nodes integer

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return zaidimas.games.Inquiry
function native.inquiry(at, options)
   budget.share_clock(options)
   local prunings = {}
   for _, name in ipairs(native.PRUNINGS) do
      prunings[name] = not options.plain
   end
   for _, name in ipairs(options.without or {}) do
      prunings[name] = false
   end
   return { at = at, options = options, prunings = prunings, seconds_left = budget.countdown(options), nodes = 0 }
end

--- The position as the core takes it.
---@param at zaidimas.games.Node
---@return zaidimas.core.Board|zaidimas.core.Script
function native.position(at)
   local rules = at.rules
   local script = rules.script or rules
   local position = rules.board and rules.board(at.state)
      or {
         state = at.state,
         moves = script.moves,
         after = script.after,
         winner = script.winner,
         key = script.key,
         complain = node.complain,
      }
   position.black_to_move = at.turn == "black"
   return position
end

--- The core's number for one of a position's moves.
---@param at zaidimas.games.Node
---@param moves any[] all of them
---@param index integer
---@return integer
function native.number(at, moves, index)
   return at.rules.grid and at.rules.grid.cell_named[moves[index]] or index
end

--- The move that the core's number stands for. Where it names none, any will do.
---@param at zaidimas.games.Node
---@param number integer
---@return any
function native.move(at, number)
   if number == 0 then
      return node.first_move(at)
   end
   return (at.rules.grid and at.rules.grid.names or at.rules.moves(at.state))[number]
end

---@param inquiry zaidimas.games.Inquiry
---@param method "specialist"|"alpha_beta"|"quickest"|"grundy"
---@param questions zaidimas.core.Question[]
---@return zaidimas.core.Answers? answers
---@return string? message
---@return string? code
function native.ask(inquiry, method, questions)
   local at = inquiry.at
   if at.rules.pick_move and not at.rules.moves(at.state) then
      return nil, ("no answer: more than %d moves are too many to search"):format(node.MOST_MOVES), "limit"
   end
   local task = table.move(questions, 1, #questions, 1, { method = method, prunings = inquiry.prunings })
   local limits = budget.from(inquiry.options)
   limits.seconds = inquiry.seconds_left()
   local answers, why = core.solve_game(native.position(at), task, limits)
   if answers then
      inquiry.nodes = inquiry.nodes + answers.nodes
      return answers
   elseif why == "loops" then
      return node.endless()
   elseif FLAWS[why] then
      return nil, FLAWS[why][1], FLAWS[why][2]
   end
   return budget.spent(why --[[@as zaidimas.Stop]], inquiry.options)
end

--- A guess at a good move in a game with stones, if the method has one; and why it stopped early, if it did.
---@param at zaidimas.games.Node
---@param task { method: "forced"|"playouts"|"search", effort: integer, seed: integer }
---@param limits zaidimas.core.Budget
---@return string?, zaidimas.Stop?
function native.estimate(at, task, limits)
   local number, stop = core.estimate_move(native.position(at) --[[@as zaidimas.core.Board]], task, limits)
   return at.rules.grid.names[number], stop
end

return native
