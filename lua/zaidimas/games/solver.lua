--- The exact answers about a position: from theory where there is one, and else from a search.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local impartial = require "zaidimas.games.impartial"
local meter = require "zaidimas.base.meter"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local retrograde = require "zaidimas.games.retrograde"
local threats = require "zaidimas.games.threats"

local solver = {}

---@class zaidimas.AnalysisOptions: zaidimas.BudgetOptions
---@field plain? boolean use nothing but alpha-beta and its table
---@field without? string[] the pruning rules to switch off
---@field quickest? boolean find the quickest win and the longest defence
---@field checkpoint? string in `solve` of k in a row: a file that keeps what the search for threats has proved
---@field certificate? string|fun(contents: string) likewise: a file for the proof of a win or a loss

---@class zaidimas.Solution
---@field value zaidimas.Value for the side to move
---@field move? any a best move; nil when the game is over
---@field plies? integer with `quickest`, the moves of both sides until the game is won
---@field score? number without `quickest`, in a game that has a `score`: the margin of the side to move
---@field nodes integer the positions searched
---@field proved true

---@class zaidimas.MoveValue
---@field move any
---@field value zaidimas.Value for whoever makes it
---@field plies? integer with `quickest`, counting this move
---@field score? number as in a solution, for whoever makes the move

--- An inquiry is one call of `solve` or its like. All its searches share one budget.
---@class zaidimas.games.Inquiry
---@field at zaidimas.games.Node
---@field options zaidimas.AnalysisOptions
---@field prunings table<string, boolean>
---@field wants_margin boolean
---@field can_repeat boolean whether the game is known to return to earlier positions
---@field seconds_left fun(): number
---@field spend zaidimas.Spend
---@field nodes integer

--- What a search says of a position, for the side to move there.
---@class zaidimas.games.Answer
---@field value zaidimas.Value|"endless"
---@field move integer as in zaidimas.core.Question
---@field plies? integer from the method "quickest"
---@field margin? number if the inquiry wants it
---@field grundy? integer from the method "grundy"

--- The options of `solve` that only k in a row takes.
---@type table<string, zaidimas.Test>
solver.proof_options = {
   checkpoint = check.path,
   certificate = function(target)
      local is_path, expected = check.path(target)
      return is_path or type(target) == "function", expected
   end,
}

local REVERSED = { win = "loss", draw = "draw", loss = "win", endless = "endless" }

--- The results where neither side can force a win, and the rules do not say what endless play is worth.
---@return nil, string, "infinite"
local function endless()
   local _, message, code = node.endless()
   return nil, message .. '; repetition = "draw" in its definition makes that a draw', code
end

--- Runs `work` within the budget of the options, and returns what it returns.
---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions a copy
---@param work fun(inquiry: zaidimas.games.Inquiry): any, string?, string?
---@return any, string?, string?
local function inquire(at, options, work)
   budget.share_clock(options)
   local seconds_left = budget.countdown(options)
   local is_done, result, message, code = pcall(meter.run, options, function(spend)
      return work {
         at = at,
         options = options,
         prunings = native.prunings(options),
         wants_margin = at.rules.score ~= nil and not options.quickest,
         can_repeat = at.rules.repetition ~= nil,
         seconds_left = seconds_left,
         spend = spend,
         nodes = 0,
      }
   end)
   if is_done then
      return result, message, code
   elseif type(result) ~= "table" or not result.unanswered then
      error(result, 0)
   end
   return nil, result.unanswered, result.code
end

--- The winning moves, if a theory that is switched on knows them.
---@param inquiry zaidimas.games.Inquiry
---@return any[]?
local function consult_theory(inquiry)
   local at = inquiry.at
   local theory = inquiry.prunings.theory and at.rules.theory
   return theory and theory.winning_moves(at.state, at.turn, inquiry.spend, inquiry) or nil
end

--- Asks the core; or the retrograde analysis, once the game is known to go round in a circle.
---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@param method? "quickest" by default the one that finds values
---@return zaidimas.games.Answer[]?, string?, string?
local function search(inquiry, questions, method)
   if not inquiry.can_repeat then
      local usual_method = inquiry.options.plain and "alpha_beta" or "specialist"
      local answers, message, code = (inquiry.at.rules.ask or native.ask)(inquiry, method or usual_method, questions)
      if code ~= "infinite" then
         return answers, message, code
      end
      inquiry.can_repeat = true
   end
   return retrograde.ask(inquiry, questions)
end

--- Searches the inquiry's own position. Its answer comes with the move itself, in place of that move's number.
---@param inquiry zaidimas.games.Inquiry
---@param known? zaidimas.Value asks for the quickest win, or the longest defence
---@return zaidimas.Solution?, string?, string?
local function search_root(inquiry, known)
   local answers, message, code = search(inquiry, { { opening = 0, known = known or "unknown" } }, known and "quickest")
   if not answers then
      return nil, message, code
   elseif answers[1].value == "endless" then
      return endless()
   end
   return {
      value = answers[1].value,
      move = native.move(inquiry, answers[1].move),
      plies = known and answers[1].plies,
      score = inquiry.wants_margin and answers[1].margin or nil,
      nodes = inquiry.nodes,
      proved = true,
   }
end

---@param inquiry zaidimas.games.Inquiry
---@return zaidimas.Solution
local function finished_game(inquiry)
   local at = inquiry.at
   local winner = node.winner(at) --[[@as string]]
   local margin = inquiry.wants_margin and at.rules.score(at.state) or 0
   local value, score = node.split_worth(node.SIGN[at.turn] * node.worth(winner, margin))
   local plies = inquiry.options.quickest and value ~= "draw" and 0 or nil
   return { value = value, plies = plies, score = inquiry.wants_margin and score or nil, nodes = 0, proved = true }
end

---@param inquiry zaidimas.games.Inquiry
---@return zaidimas.Solution?, string?, string?
local function find_value(inquiry)
   local winning = consult_theory(inquiry)
   if not winning then
      return search_root(inquiry)
   end
   local move = winning[1] or node.first_move(inquiry.at)
   return { value = winning[1] and "win" or "loss", move = move, nodes = 0, proved = true }
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return zaidimas.Solution?, string?, string?
function solver.solve(at, options)
   if options.checkpoint or options.certificate then
      local is_ready, message, code = threats.prepare(at, options)
      if not is_ready then
         return nil, message, code
      end
   end
   return inquire(at, options, function(inquiry)
      if node.winner(at) then
         return finished_game(inquiry)
      end
      local solution, message, code = find_value(inquiry)
      if solution and options.certificate then
         local is_written, fault, why = threats.certify(inquiry, solution.value)
         if not is_written then
            return nil, fault, why
         end
      end
      if solution and options.quickest and solution.value ~= "draw" then
         return search_root(inquiry, solution.value)
      end
      return solution, message, code
   end)
end

---@param inquiry zaidimas.games.Inquiry
---@param moves any[]
---@param winning any[]
---@return zaidimas.MoveValue[]
local function rows_by_theory(inquiry, moves, winning)
   local rows, wins = {}, {}
   for _, move in ipairs(winning) do
      wins[move] = true
   end
   for i, move in ipairs(moves) do
      rows[i] = { move = move, value = wins[move] and "win" or "loss" }
      node.pace(inquiry.spend, i)
   end
   return rows
end

--- Whether the side that makes a move is to move after it too.
---@param at zaidimas.games.Node
---@param move any
---@return boolean
local function moves_again(at, move)
   return at.rules.turn ~= nil and node.after(at, move).turn == at.turn
end

---@param inquiry zaidimas.games.Inquiry
---@param moves any[]
---@return zaidimas.MoveValue[]?, string?, string?
local function rows_by_search(inquiry, moves)
   local questions, rows = {}, {}
   for i, move in ipairs(moves) do
      questions[i] = { opening = native.number(inquiry.at, move, i), known = "unknown" }
      node.pace(inquiry.spend, i)
   end
   local answers, message, code = search(inquiry, questions)
   for i, answer in ipairs(answers or {}) do
      local is_same_side = moves_again(inquiry.at, moves[i])
      rows[i] = { move = moves[i], value = is_same_side and answer.value or REVERSED[answer.value] }
      if inquiry.wants_margin then
         rows[i].score = is_same_side and answer.margin or -answer.margin
      end
      node.pace(inquiry.spend, i)
   end
   return answers and rows, message, code
end

---@param inquiry zaidimas.games.Inquiry
---@param rows zaidimas.MoveValue[]
---@return zaidimas.MoveValue[]?, string?, string?
local function add_plies(inquiry, rows)
   local questions, decisive = {}, {}
   for i, row in ipairs(rows) do
      if row.value ~= "draw" then
         local known = moves_again(inquiry.at, row.move) and row.value or REVERSED[row.value]
         decisive[#decisive + 1] = row
         questions[#decisive] = { opening = native.number(inquiry.at, row.move, i), known = known }
      end
      node.pace(inquiry.spend, i)
   end
   local answers, message, code = search(inquiry, questions, "quickest")
   for i, answer in ipairs(answers or {}) do
      decisive[i].plies = answer.plies + 1
   end
   return answers and rows, message, code
end

--- A row for each move. Its value may be "endless".
---@param inquiry zaidimas.games.Inquiry
---@return zaidimas.MoveValue[]?, string?, string?
local function find_rows(inquiry)
   local moves, message, code = node.moves(inquiry.at, inquiry.spend)
   if not moves or #moves == 0 then
      return moves, message, code
   end
   local winning = consult_theory(inquiry)
   if winning then
      return rows_by_theory(inquiry, moves, winning)
   end
   return rows_by_search(inquiry, moves)
end

--- The moves of the rows that have a value.
---@param rows zaidimas.MoveValue[]
---@param value zaidimas.Value|"endless"
---@return any[]
function solver.moves_with_value(rows, value)
   local moves = {}
   for _, row in ipairs(rows) do
      if row.value == value then
         moves[#moves + 1] = row.move
      end
   end
   return moves
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return zaidimas.MoveValue[]?, string?, string?
function solver.analyse(at, options)
   return inquire(at, options, function(inquiry)
      local rows, message, code = find_rows(inquiry)
      if rows and inquiry.can_repeat and #solver.moves_with_value(rows, "endless") > 0 then
         return endless()
      elseif rows and #rows > 0 and options.quickest then
         return add_plies(inquiry, rows)
      end
      return rows, message, code
   end)
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return any[]?, string?, string?
function solver.winning_moves(at, options)
   return inquire(at, options, function(inquiry)
      local winning = node.winner(at) and {} or consult_theory(inquiry)
      if winning then
         return winning
      end
      inquiry.wants_margin = false
      local rows, message, code = find_rows(inquiry)
      winning = rows and solver.moves_with_value(rows, "win")
      if rows and #winning == 0 and #solver.moves_with_value(rows, "endless") > 0 then
         return endless()
      end
      return winning, message, code
   end)
end

---@param at zaidimas.games.Node
---@param options zaidimas.AnalysisOptions
---@return integer?, string?, string?
function solver.grundy(at, options)
   return inquire(at, options, function(inquiry)
      return impartial.grundy(inquiry, at)
   end)
end

return solver
