--- `position:explain`: why a move wins or loses, in words that a pupil can check.
--- The solver gives the verdict. The reason is the first that applies: a rule of the game's own (reasons.lua), a threat
--- that forces the reply, an answer to every move, or the shortest refutation.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local languages = require "zaidimas.languages"
local node = require "zaidimas.games.node"
local reasons = require "zaidimas.games.explain.reasons"
local solver = require "zaidimas.games.solver"
local value = require "zaidimas.base.value"

local explain = {}

---@class zaidimas.ExplainOptions: zaidimas.BudgetOptions
---@field language? string "en" by default

explain.options = { language = check.one_of(languages.CODES) }

local DEFAULT_SECONDS, LEAST_SECONDS = 2, 1e-3

--- The quickest win can be far harder to find than a win, so it gets only this share of the time that is left.
local QUICKEST_SHARE = 0.25

local LONGEST_LINE = 24

--- A position with more moves than this gets no list of their answers.
explain.MOST_ANSWERED = 16

--- An explanation that is being written. All its searches share one budget.
---@class zaidimas.games.Account
---@field [integer] string its paragraphs
---@field options zaidimas.ExplainOptions
---@field language zaidimas.Language
---@field seconds_left fun(): number
---@field is_hurried? boolean the search for a quickest win has run out of time
---@field fault? { message: string, code: string } why the last search that failed did so
local Account = {}
Account.__index = Account

---@param options zaidimas.ExplainOptions a checked copy
---@return zaidimas.games.Account
function explain.account(options)
   options.seconds = options.seconds or DEFAULT_SECONDS
   budget.share_clock(options)
   local language, seconds_left = languages.get(options.language), budget.countdown(options)
   return setmetatable({ options = options, language = language, seconds_left = seconds_left }, Account)
end

--- A text of the language's `why` section. In it `{side}` is that side's name, and `{other}` the opponent's.
---@param name string
---@param side zaidimas.Side
---@param values? table<string, any>
---@return string
function Account:words(name, side, values)
   local sides = self.language.two_player.sides
   values = values or {}
   values.side, values.other = sides[side], sides[node.OPPONENT[side]]
   return languages.fill(self.language, self.language.why[name], values)
end

--- Adds such a text.
---@param name string
---@param side zaidimas.Side
---@param values? table<string, any>
function Account:say(name, side, values)
   table.insert(self, self:words(name, side, values))
end

--- Runs one of the solver's searches in a share of the time that is left.
---@param search function
---@param at zaidimas.games.Node
---@param quickest? boolean
---@return any
function Account:ask(search, at, quickest)
   if self:failure() or quickest and self.is_hurried then
      return nil
   end
   local options = value.pick(self.options, { "threads", "memory_mb", "progress", "on_interrupt" })
   options.seconds = math.max(self.seconds_left() * (quickest and QUICKEST_SHARE or 1), LEAST_SECONDS)
   options.quickest = quickest
   local found, message, code = search(at, options)
   if not found then
      self.is_hurried, self.fault = true, { message = message, code = code }
   end
   return found
end

---@param at zaidimas.games.Node
---@param quickest? boolean
---@return zaidimas.Solution?
function Account:solve(at, quickest)
   return self:ask(solver.solve, at, quickest)
end

---@param at zaidimas.games.Node
---@return integer?
function Account:grundy(at)
   return self:ask(solver.grundy, at)
end

--- Who wins with best play; nil if that is not found.
---@param at zaidimas.games.Node
---@return zaidimas.Side|"draw"|nil
---@return any move a best one
function Account:outcome(at)
   local solution = self:solve(at)
   if solution then
      return ({ win = at.turn, draw = "draw", loss = node.OPPONENT[at.turn] })[solution.value], solution.move
   end
end

--- Why a search has failed, unless a larger budget is all that it lacked.
---@return string? message
---@return string? code
function Account:failure()
   local fault = self.fault
   if fault and (fault.code == "interrupted" or fault.code == "infinite") then
      return fault.message, fault.code
   end
end

--- A best move that makes for a short reason: one that a rule of the game explains, or else the quickest.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@return any move
local function telling_move(account, at)
   local winner, move = account:outcome(at)
   local at_once = reasons.threats(at, at.turn)[1]
   if at_once or winner ~= at.turn or reasons.of_loss(account, node.after(at, move)) then
      return at_once or move
   end
   return (account:solve(at, true) or { move = move }).move
end

--- Adds a game from here on: the quickest win against the longest defence, if there is time to find it.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@param winner zaidimas.Side|"draw"
local function add_line(account, at, winner)
   local moves, first = {}, at.turn
   while not node.winner(at) do
      local solution = #moves < LONGEST_LINE and (account:solve(at, true) or account:solve(at))
      if not solution then
         moves[#moves + 1] = "..."
         break
      end
      moves[#moves + 1], at = node.spell(solution.move), node.after(at, solution.move)
   end
   local name = winner == "draw" and "drawn_line" or account.is_hurried and "some_line" or "longest_line"
   account:say(name, first, { moves = table.concat(moves, ", ") })
end

--- Adds the winner's answer to each move, if the moves are few and the sides take turns.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node lost for the side to move
local function add_answers(account, at)
   local moves, answers = not at.rules.turn and node.moves(at) or {}, {}
   for i, move in ipairs(#moves <= explain.MOST_ANSWERED and moves or {}) do
      local after = node.after(at, move)
      local answer = node.winner(after) and account:words("loses_at_once", at.turn) or telling_move(account, after)
      if answer == nil then
         return
      end
      answers[i] = ("%s → %s"):format(node.spell(move), node.spell(answer))
   end
   if answers[2] then
      account:say("answers", node.OPPONENT[at.turn], { answers = table.concat(answers, ", ") })
   end
end

--- Adds why a position has its outcome, following forced moves until a reason ends the matter.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@param winner zaidimas.Side|"draw"
---@return boolean is_complete the words are a whole proof, and need no trust in the search
local function argue(account, at, winner)
   while not node.winner(at) do
      local find = winner == "draw" and reasons.of_draw or at.turn == winner and reasons.of_win or reasons.of_loss
      local reason, move = find(account, at), nil
      account[#account + 1] = reason
      if at.turn == winner and #account < LONGEST_LINE then
         move = telling_move(account, at)
      elseif reason and at.turn ~= winner then
         return true
      elseif winner == node.OPPONENT[at.turn] then
         move = reasons.threats(at, node.OPPONENT[at.turn])[1]
      end
      if move == nil then
         if winner == node.OPPONENT[at.turn] then
            add_answers(account, at)
         end
         add_line(account, at, winner)
         return false
      end
      local name = at.turn == winner and "plays" or "forced"
      account:say(name, winner --[[@as zaidimas.Side]], { move = node.spell(move) })
      at = node.after(at, move)
   end
   account:say(winner == "draw" and "drawn" or "won", winner == "black" and "black" or "white")
   return true
end

--- Adds the verdict on a move, the reason, and a better move if there is one. Returns nil if it finds no verdict.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@param move any
---@return boolean? is_complete as for `argue`
function explain.add_move(account, at, move)
   local after, side = node.after(at, move), at.turn
   local winner = account:outcome(after)
   if not winner then
      return nil
   end
   account:say(winner == side and "wins" or winner == "draw" and "draws" or "loses", side, { move = node.spell(move) })
   local is_complete = argue(account, after, winner)
   local best = winner ~= side and account:outcome(at)
   if best == node.OPPONENT[side] then
      account:say("none_better", side)
   elseif best and best ~= winner then
      local better = telling_move(account, at)
      if better ~= nil then
         account:say(best == side and "could_win" or "could_draw", side, { move = node.spell(better) })
      end
   end
   return is_complete
end

---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@return boolean? is_complete
local function add_position(account, at)
   local winner = account:outcome(at)
   if winner and not node.winner(at) then
      account:say(winner == at.turn and "is_won" or winner == "draw" and "is_drawn" or "is_lost", at.turn)
   end
   return winner and argue(account, at, winner)
end

--- With no verdict, it can still tell of the threats on the board.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
local function add_doubt(account, at)
   account:say("not_proved", at.turn)
   local threat = reasons.threats(at, node.OPPONENT[at.turn])[1]
   if threat then
      account:say("forced", node.OPPONENT[at.turn], { move = threat })
   end
end

---@param at zaidimas.games.Node
---@param move any a legal one; without it, the position is explained
---@param options zaidimas.ExplainOptions a checked copy
---@return string? text a paragraph to a line; the lines of a table begin with spaces
---@return boolean|string? proved or the message
---@return string? code
function explain.text(at, move, options)
   local account = explain.account(options)
   local is_proved = (move == nil and add_position or explain.add_move)(account, at, move) ~= nil
   if not is_proved then
      if account:failure() then
         return nil, account:failure()
      end
      add_doubt(account, move == nil and at or node.after(at, move))
   end
   return table.concat(account, "\n"), is_proved
end

return explain
