--- A two-player game as a task: what the solution must achieve, and whether it still can.
local check = require "zaidimas.base.check"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local starts = require "zaidimas.judge.two_player.starts"

local tasks = {}

local MOST_SECONDS = 30

--- A class is graded at one game, which need be solved only once.
local SOLVED = setmetatable({}, { __mode = "k" })

--- On a large sheet only wins by threats are proved, and a solution that strays from one leaves positions that no
--- search decides. So each search there is short, and half as long after every one that fails.
local SHEET_CELLS, FIRST_SHEET_SECONDS = 64, 1

--- Outcomes for the solution, from the worst.
local RANK = { loss = 1, draw = 2, win = 3 }
local REVERSED = { loss = "win", draw = "draw", win = "loss" }

---@class zaidimas.GameTask
---@field start zaidimas.Position
---@field side zaidimas.Side the solution's
---@field goal "win"|"draw" what best play gives that side
---@field sheet_seconds number
---@field has_other_starts boolean
---@field most_coins? integer in a heap of any start
---@field values table<zaidimas.Side, table<any, zaidimas.Value>> by the side to move and the position's key
local Task = {}
Task.__index = Task

--- Solves the game. Raises if it is over, or if the given side loses against best play.
---@param start zaidimas.Position
---@param side? zaidimas.Side by default the side to move, unless that one loses
---@return zaidimas.GameTask? task
---@return string? message
---@return string? code
function tasks.new(start, side)
   if start:winner() then
      check.misuse "the game is over before it begins"
   end
   SOLVED[start] = SOLVED[start] or { start:solve { seconds = MOST_SECONDS } }
   local solution, message, code = table.unpack(SOLVED[start], 1, 3)
   if not solution then
      return nil, ("the judge cannot solve this game, so it cannot set it (%s)"):format(message), code
   end
   side = side or solution.value == "loss" and node.OPPONENT[start:turn()] or start:turn()
   local goal = side == start:turn() and solution.value or REVERSED[solution.value]
   if goal == "loss" then
      check.misuse("%s loses this game against best play, so the solution must play %s", side, node.OPPONENT[side])
   end
   local task = setmetatable({ start = start, side = side, goal = goal, values = { white = {}, black = {} } }, Task)
   task.sheet_seconds, task.has_other_starts = FIRST_SHEET_SECONDS, starts.exist(start)
   task.most_coins = task.has_other_starts and starts.most_coins(start) or nil
   return task
end

--- Equal for equal boards.
---@param at zaidimas.Position
---@return any
function tasks.key(at)
   return node.key(position.unwrap(at))
end

--- Solves a position within some CPU time, which a busy machine does not shorten. Nil if that fails.
---@param at zaidimas.Position
---@return zaidimas.Solution?
function Task:solve(at)
   local is_sheet = at.game == "mnk" and #at:moves() > SHEET_CELLS
   local deadline = os.clock() + (is_sheet and self.sheet_seconds or MOST_SECONDS)
   local solution = at:solve {
      progress = function()
         return os.clock() < deadline
      end,
   }
   self.sheet_seconds = self.sheet_seconds / (is_sheet and not solution and 2 or 1)
   return solution
end

--- A best move of the side to move; nil if the search fails.
---@param at zaidimas.Position
---@return any
function Task:best_move(at)
   return (self:solve(at) or {}).move
end

--- What best play from here gives the solution; nil if the search fails.
---@param at zaidimas.Position
---@return zaidimas.Value?
function Task:value(at)
   local winner, known, key = at:winner(), self.values[at:turn()], tasks.key(at)
   if winner then
      return winner == "draw" and "draw" or winner == self.side and "win" or "loss"
   end
   known[key] = known[key] or (self:solve(at) or {}).value
   return at:turn() == self.side and known[key] or REVERSED[known[key]]
end

--- Whether an outcome is worse than the goal. One that is not known is not.
---@param value zaidimas.Value?
---@return boolean
function Task:falls_short(value)
   return RANK[value or self.goal] < RANK[self.goal]
end

return tasks
