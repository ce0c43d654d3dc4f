--- The exact answers about a position: from theory where there is one, and else from a search.
local meter = require "zaidimas.base.meter"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"

local solver = {}

---@class zaidimas.AnalysisOptions: zaidimas.BudgetOptions
---@field plain? boolean use nothing but alpha-beta and its table
---@field without? string[] the pruning rules to switch off
---@field quickest? boolean find the quickest win and the longest defence

---@class zaidimas.Solution
---@field value zaidimas.Value for the side to move
---@field move? any a best move; nil when the game is over
---@field plies? integer with `quickest`, the moves of both sides until the game is won
---@field nodes integer the positions searched
---@field proved true

---@class zaidimas.MoveValue
---@field move any
---@field value zaidimas.Value for whoever makes it
---@field plies? integer with `quickest`, counting this move

local REVERSED = { win = "loss", draw = "draw", loss = "win" }
local ITSELF = { opening = 0, known = "unknown" }

--- The winning moves by theory; false if there is no theory; or nil and why the budget ended.
---@param inquiry zaidimas.games.Inquiry
---@return any[]|false|nil, string?, string?
local function consult_theory(inquiry)
   local at = inquiry.at
   local theory = inquiry.prunings.theory and at.rules.theory
   if not theory then
      return false
   end
   return meter.run(inquiry.options, function(spend)
      return theory.winning_moves(at.state, at.turn, spend) or false
   end)
end

---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@return zaidimas.core.Answers?, string?, string?
local function search(inquiry, questions)
   return native.ask(inquiry, inquiry.options.plain and "alpha_beta" or "specialist", questions)
end

---@param inquiry zaidimas.games.Inquiry
---@return { value: zaidimas.Value, move: any }?, string?, string?
local function find_value(inquiry)
   local winning, message, code = consult_theory(inquiry)
   if winning then
      return { value = winning[1] and "win" or "loss", move = winning[1] or node.first_move(inquiry.at) }
   elseif winning == nil then
      return nil, message, code
   end
   local answers, why, kind = search(inquiry, { ITSELF })
   return answers and { value = answers[1].value, move = native.move(inquiry.at, answers[1].move) }, why, kind
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return zaidimas.Solution?, string?, string?
function solver.solve(at, options)
   local winner = node.winner(at)
   if winner then
      local value = winner == "draw" and "draw" or winner == at.turn and "win" or "loss"
      return { value = value, plies = options.quickest and winner ~= "draw" and 0 or nil, nodes = 0, proved = true }
   end
   local inquiry = native.inquiry(at, options)
   local found, message, code = find_value(inquiry)
   if not found then
      return nil, message, code
   end
   local move, plies = found.move, nil
   if options.quickest and found.value ~= "draw" then
      local answers, why, kind = native.ask(inquiry, "quickest", { { opening = 0, known = found.value } })
      if not answers then
         return nil, why, kind
      end
      move, plies = native.move(at, answers[1].move), answers[1].number
   end
   return { value = found.value, move = move, plies = plies, nodes = inquiry.nodes, proved = true }
end

---@param moves any[]
---@param winning any[]
---@return zaidimas.MoveValue[]
local function rows_by_theory(moves, winning)
   local rows, wins = {}, {}
   for _, move in ipairs(winning) do
      wins[move] = true
   end
   for i, move in ipairs(moves) do
      rows[i] = { move = move, value = wins[move] and "win" or "loss" }
   end
   return rows
end

---@param inquiry zaidimas.games.Inquiry
---@param moves any[]
---@return zaidimas.MoveValue[]?, string?, string?
local function rows_by_search(inquiry, moves)
   local questions, rows = {}, {}
   for i = 1, #moves do
      questions[i] = { opening = native.number(inquiry.at, moves, i), known = "unknown" }
   end
   local answers, message, code = search(inquiry, questions)
   for i, answer in ipairs(answers or {}) do
      rows[i] = { move = moves[i], value = REVERSED[answer.value] }
   end
   return answers and rows, message, code
end

---@param inquiry zaidimas.games.Inquiry
---@param moves any[]
---@param rows zaidimas.MoveValue[]
---@return zaidimas.MoveValue[]?, string?, string?
local function add_plies(inquiry, moves, rows)
   local questions, decisive = {}, {}
   for i, row in ipairs(rows) do
      if row.value ~= "draw" then
         decisive[#decisive + 1] = row
         questions[#decisive] = { opening = native.number(inquiry.at, moves, i), known = REVERSED[row.value] }
      end
   end
   local answers, message, code = native.ask(inquiry, "quickest", questions)
   for i, answer in ipairs(answers or {}) do
      decisive[i].plies = answer.number + 1
   end
   return answers and rows, message, code
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return zaidimas.MoveValue[]?, string?, string?
function solver.analyse(at, options)
   local moves, message, code = node.moves(at)
   if not moves or #moves == 0 then
      return moves, message, code
   end
   local inquiry = native.inquiry(at, options)
   local winning, rows
   winning, message, code = consult_theory(inquiry)
   if winning then
      rows = rows_by_theory(moves, winning)
   elseif winning == false then
      rows, message, code = rows_by_search(inquiry, moves)
   end
   if rows and options.quickest then
      return add_plies(inquiry, moves, rows)
   end
   return rows, message, code
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return any[]?, string?, string?
function solver.winning_moves(at, options)
   if node.winner(at) then
      return {}
   end
   local winning, message, code = consult_theory(native.inquiry(at, options))
   if winning ~= false then
      return winning, message, code
   end
   local rows, why, kind = solver.analyse(at, options)
   local moves = {}
   for _, row in ipairs(rows or {}) do
      if row.value == "win" then
         moves[#moves + 1] = row.move
      end
   end
   return rows and moves, why, kind
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return integer?, string?, string?
function solver.grundy(at, options)
   local inquiry = native.inquiry(at, options)
   local theory = inquiry.prunings.theory and at.rules.theory
   if theory and theory.grundy then
      return meter.run(options, function(spend)
         return theory.grundy(at.state, spend)
      end)
   end
   local answers, message, code = native.ask(inquiry, "grundy", { ITSELF })
   return answers and answers[1].number, message, code
end

return solver
