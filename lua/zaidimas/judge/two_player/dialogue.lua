--- One two-player game with a solution. The judge sends a line, and the solution answers with its move.
local notation = require "zaidimas.judge.two_player.notation"
local tasks = require "zaidimas.judge.two_player.tasks"
local text = require "zaidimas.base.text"

local dialogue = {}

---@class zaidimas.JudgedMove
---@field side zaidimas.Side
---@field move string

--- The move that threw the goal away.
---@class zaidimas.Blunder
---@field ply integer its place in the history
---@field move string
---@field better? string a move that would have kept the goal

--- Chooses the opponent's move for as long as the solution has made no blunder. After one, it plays its best.
---@alias zaidimas.ChooseReply fun(at: zaidimas.Position, history: zaidimas.JudgedMove[]): any

--- A game in progress.
---@class zaidimas.JudgedMatch
---@field at zaidimas.Position
---@field history zaidimas.JudgedMove[]
---@field untold table<zaidimas.Side, string[]> the other side's moves since each side's last
---@field counts table<zaidimas.Side, integer> each side's moves
---@field is_seen table<zaidimas.Side, table<any, true>> the earlier positions, by the side to move
local Match = {}
Match.__index = Match

---@param start zaidimas.Position
---@return zaidimas.JudgedMatch
function dialogue.match(start)
   local match = { at = start, history = {}, counts = { white = 0, black = 0 } }
   match.untold, match.is_seen = { white = {}, black = {} }, { white = {}, black = {} }
   return setmetatable(match, Match)
end

--- A game that comes back to a position is a draw.
---@return boolean
function Match:is_over()
   return self.at:winner() ~= nil or self.is_seen[self.at:turn()][tasks.key(self.at)] == true
end

---@param move any
function Match:make(move)
   local side, spelled = self.at:turn(), notation.move(move)
   self.is_seen[side][tasks.key(self.at)] = true
   table.insert(self.history, { side = side, move = spelled })
   table.insert(self.untold[side == "white" and "black" or "white"], spelled)
   self.at, self.untold[side], self.counts[side] = self.at:after(move), {}, self.counts[side] + 1
end

--- Asks a solution for the move of the side to move, and makes it. If there is none to make, returns a verdict and why.
---@param max_moves? integer
---@param next_line fun(): string?
---@param send fun(line: string)
---@return zaidimas.Verdict?, string?
function Match:ask(max_moves, next_line, send)
   local side = self.at:turn()
   if self.counts[side] == max_moves then
      return "guess_limit",
         ("the game was not over within the limit of %s"):format(text.count(self.counts[side], "move"))
   end
   send(notation.prompt(self.untold[side], self.at) .. "\n")
   local line = next_line()
   if not line then
      return "early_exit", "the solution ended before the game did"
   end
   local move, why = self.at:parse_move(text.trim(line))
   if move == nil then
      return "illegal_guess", "illegal move: " .. why
   end
   self:make(move)
end

--- The solution's last move, if it threw the goal away.
---@param task zaidimas.GameTask
---@param match zaidimas.JudgedMatch
---@param before zaidimas.Position
---@return zaidimas.Blunder?
local function find_blunder(task, match, before)
   if task:falls_short(task:value(match.at)) then
      local ply, better = #match.history, task:best_move(before)
      return { ply = ply, move = match.history[ply].move, better = better ~= nil and notation.move(better) or nil }
   end
end

--- The verdict on a game that was played to its end.
---@param task zaidimas.GameTask
---@param at zaidimas.Position
---@param blunder? zaidimas.Blunder
---@return zaidimas.Verdict, string?
local function verdict_on(task, at, blunder)
   local outcome = at:winner() and task:value(at) or "draw"
   if blunder then
      local instead = blunder.better and ("; %s keeps it"):format(text.printable(blunder.better)) or ""
      local threw = "move %d, %s, threw the %s away%s"
      return "lost", threw:format(blunder.ply, text.printable(blunder.move), task.goal, instead)
   elseif task:falls_short(outcome) then
      return "lost", outcome == "draw" and "the game was drawn" or "the opponent won"
   end
   return "accepted"
end

--- A game of a task, in which the judge plays the other side.
---@param task zaidimas.GameTask
---@param start zaidimas.Position
---@param choose_reply zaidimas.ChooseReply
---@param max_moves? integer
---@return zaidimas.Dialogue
function dialogue.of_task(task, start, choose_reply, max_moves)
   return function(next_line, send)
      local match, game = dialogue.match(start), { start = start ~= task.start and start.options or nil }
      while not game.verdict do
         local at = match.at
         if match:is_over() then
            game.verdict, game.message = verdict_on(task, at, game.blunder)
         elseif at:turn() == task.side then
            game.verdict, game.message = match:ask(max_moves, next_line, send)
            game.blunder = game.blunder or not game.verdict and find_blunder(task, match, at) or nil
         else
            local best = game.blunder and task:best_move(at)
            match:make(best == nil and choose_reply(at, match.history) or best)
         end
      end
      game.count, game.history = match.counts[task.side], match.history
      return game
   end
end

return dialogue
