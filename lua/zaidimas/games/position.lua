--- A position of a two-player game, as users see it: an immutable value whose methods check their arguments.
local arguments = require "zaidimas.games.arguments"
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local explain = require "zaidimas.games.explain"
local grid = require "zaidimas.games.grid"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local opponent = require "zaidimas.games.opponent"
local review = require "zaidimas.games.explain.review"
local solver = require "zaidimas.games.solver"
local stepwise = require "zaidimas.base.stepwise"
local svg = require "zaidimas.games.pictures.svg"
local threats = require "zaidimas.games.threats"
local value = require "zaidimas.base.value"
local write_sgf = require "zaidimas.games.sgf.write_sgf"

local position = {}

--- Each game has only the fields that suit it.
---@class zaidimas.Position
---@field game string "mnk", "nim" and so on, or "custom"
---@field options table those with which its game's function makes this position again
---@field rows integer
---@field columns integer
---@field size integer
---@field k integer
---@field heaps integer[]
---@field coins integer
---@field max_take integer
---@field takes integer[]
---@field misere boolean
---@field code string of an octal game
---@field parents integer[]
---@field swap true? in Hex with the swap rule
---@field exact true? where a line longer than k does not win
---@field state any of a defined game
---@field sgf_black zaidimas.Side of a game from `games.parse`: the side that its file calls Black
local Position = {}

--- The options that every game's function takes.
---@class zaidimas.StartOptions
---@field first? zaidimas.Side who makes the first move; "white" by default
---@field moves? any[] played from the start

---@type table<string, zaidimas.Test>
position.options = { first = check.one_of { "white", "black" }, moves = arguments.moves }

local fields = {}

function fields.game(at)
   return at.rules.game
end

function fields.sgf_black(at)
   return at.rules.sgf_black
end

function fields.options(at)
   local rules, root = at.rules, node.root(at)
   local options = value.copy(rules.options or rules.fields)
   options.stones, options.first, options.moves = rules.stones, root.turn, node.history(at)
   if rules.state_field and not rules.definition then
      options[rules.state_field] = root.state
   end
   return options
end

for name in ("rows columns size k heaps coins max_take takes code misere parents swap exact state"):gmatch "%S+" do
   fields[name] = function(at)
      if at.rules.state_field == name then
         return at.state
      end
      return at.rules.fields[name]
   end
end

local kind = value.kind("zaidimas.position", {
   methods = Position,
   fields = fields,
   essence = function(at)
      local definition = at.rules.definition
      return { at.rules.game, fields.options(at), definition and { definition, node.root(at).state } }
   end,
   show = function(at)
      return at.rules.draw(at.state, {})
   end,
})

local SEARCH_OPTIONS = { plain = check.boolean, without = check.list(check.one_of(native.PRUNINGS)) }
local SHOW_OPTIONS = { marks = arguments.moves, format = check.one_of { "text", "svg", "sgf" } }
local QUICKEST = { quickest = check.boolean }

---@param at zaidimas.games.Node
---@param meant any
---@return any move
local function legal_move(at, meant)
   local move, why = node.read(at, meant)
   if move == nil then
      check.misuse("illegal move: %s", why)
   end
   return move
end

--- The position after a move. An illegal move raises; `parse_move` is for moves that may be.
---@param move any
---@return zaidimas.Position
function Position:after(move)
   local at = kind.state(self)
   return kind.new(node.after(at, legal_move(at, move)))
end

--- The legal move that some typed text means; or nil, why there is none, and "invalid" or "over".
---@param typed string
---@return any move, string? message, string? code
function Position:parse_move(typed)
   return node.read(kind.state(self), check.argument("text", typed, arguments.text))
end

--- The legal moves; or nil, a message and "limit".
---@return any[]? moves, string? message, string? code
function Position:moves()
   return node.moves(kind.state(self))
end

--- The moves that led here.
---@return any[]
function Position:history()
   return node.history(kind.state(self))
end

---@return zaidimas.Side
function Position:turn()
   return kind.state(self).turn
end

--- Nil while the game goes on.
---@return zaidimas.Side|"draw"|nil
function Position:winner()
   return node.winner(kind.state(self))
end

---@param at zaidimas.games.Node
---@return zaidimas.games.Grid
local function grid_of(at)
   if not at.rules.grid then
      check.misuse("a %s position has no cells", at.rules.game)
   end
   return at.rules.grid
end

--- The name of a cell, which is also the move that is made there.
---@param row integer
---@param column integer
---@return string
function Position:cell(row, column)
   local on = grid_of(kind.state(self))
   return on.names[on:check_cell(check.argument("row", row, check.integer()), column)]
end

--- The row and the column of a cell.
---@param cell string
---@return integer row, integer column
function Position:coordinates(cell)
   local on = grid_of(kind.state(self))
   return grid.place(on.names[on:check_cell(check.argument("cell", cell, check.string))])
end

--- What is on a cell, given by its name or by its row and column; or the colour of a tree's vertex.
---@param place string|integer
---@param column? integer
---@return string?
function Position:at(place, column)
   local at = kind.state(self)
   if not at.rules.at then
      check.misuse("a %s position has no cells", at.rules.game)
   end
   return at.rules.at(at.state, place, column)
end

--- The board as text or as SVG, with a star on each move of `marks`; or the game as SGF.
---@param options? { marks: any[]?, format: "text"|"svg"|"sgf"|nil }
---@return string
function Position:show(options)
   local at, marked = kind.state(self), {}
   options = check.options(options, SHOW_OPTIONS)
   for i, move in ipairs(options.marks or {}) do
      marked[i] = legal_move(at, move)
   end
   if options.format == "sgf" then
      return write_sgf(at)
   elseif options.format == "svg" then
      return at.rules.picture and at.rules.picture(at.state, marked) or svg.of_text(at.rules.draw(at.state, marked))
   end
   return at.rules.draw(at.state, marked)
end

---@param options? zaidimas.AnalysisOptions
---@return zaidimas.AnalysisOptions
local function solve_options(options)
   return check.options(options, budget.options, SEARCH_OPTIONS, QUICKEST, solver.proof_options)
end

--- The value for the side to move, and a best move.
---@param options? zaidimas.AnalysisOptions
---@return zaidimas.Solution? solution, string? message, string? code
function Position:solve(options)
   return value.outcome(solver.solve(kind.state(self), solve_options(options)))
end

--- `solve`, a step at a time.
---@param options? zaidimas.AnalysisOptions
---@return zaidimas.StepwiseSearch
function Position:search(options)
   local at, given = kind.state(self), solve_options(options)
   if given.checkpoint or given.certificate then
      threats.prepare(at, given) -- so that misuse raises here, and not in a step
   end
   return stepwise.open(given, {
      solve = function()
         return solver.solve(at, given)
      end,
      sum_up = function(solution)
         return { nodes = solution.nodes, fraction = 1 }
      end,
   })
end

--- The value of every move, for whoever makes it.
---@param options? zaidimas.AnalysisOptions
---@return zaidimas.MoveValue[]? values, string? message, string? code
function Position:analyse(options)
   return value.outcome(
      solver.analyse(kind.state(self), check.options(options, budget.options, SEARCH_OPTIONS, QUICKEST))
   )
end

--- Every move that wins. It works even where the moves are too many to list.
---@param options? zaidimas.AnalysisOptions
---@return any[]? moves, string? message, string? code
function Position:winning_moves(options)
   return value.outcome(solver.winning_moves(kind.state(self), check.options(options, budget.options, SEARCH_OPTIONS)))
end

--- The Grundy value, in an impartial game that the last move wins.
---@param options? zaidimas.AnalysisOptions
---@return integer? value, string? message, string? code
function Position:grundy(options)
   local at = kind.state(self)
   node.check_impartial(at, "only impartial games in normal play have Grundy values")
   return value.outcome(solver.grundy(at, check.options(options, budget.options, SEARCH_OPTIONS)))
end

--- A good move within a second, or within `seconds`, and whether it is proved to be a best one.
---@param options? zaidimas.BestMoveOptions
---@return any move, boolean|string|nil proved, string? code
function Position:best_move(options)
   return opponent.best_move(kind.state(self), check.options(options, budget.options, opponent.options))
end

--- Why a move wins or loses, in words; without a move, why the position is won or lost.
---@param move? any
---@param options? zaidimas.ExplainOptions
---@return string? text, boolean|string|nil proved, string? code
function Position:explain(move, options)
   local at, given = kind.state(self), check.options(options, budget.options, explain.options)
   if move == nil then
      return explain.text(at, nil, given)
   end
   return explain.text(at, legal_move(at, move), given)
end

--- The moves so far that threw a win or a draw away.
---@param options? zaidimas.GameReviewOptions
---@return zaidimas.GameReview? review, string? message, string? code
function Position:review(options)
   return review(
      kind.state(self),
      check.options(options, budget.options, explain.options, { side = position.options.first })
   )
end

position.wrap, position.unwrap, position.test = kind.new, kind.state, kind.test

--- The position after some moves from the start of a game.
---@param rules zaidimas.games.Rules
---@param state any
---@param options zaidimas.StartOptions checked
---@return zaidimas.Position
function position.start(rules, state, options)
   local at, why = node.play_on({ rules = rules, state = state, turn = options.first or "white" }, options.moves or {})
   if not at then
      check.misuse("%s", why)
   end
   return kind.new(at --[[@as table]])
end

return position
