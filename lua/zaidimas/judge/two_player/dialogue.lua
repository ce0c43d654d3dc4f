--- One two-player game against a solution. The judge sends a line, and the solution answers with its move.
local notation = require "zaidimas.judge.two_player.notation"
local text = require "zaidimas.base.text"
local tasks = require "zaidimas.judge.two_player.tasks"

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
---@field task zaidimas.GameTask
---@field at zaidimas.Position
---@field history zaidimas.JudgedMove[]
---@field replies string[] the opponent's moves that the solution has not been told
---@field count integer the solution's moves
---@field blunder? zaidimas.Blunder

---@param match zaidimas.JudgedMatch
---@param move any
local function make(match, move)
   local before, spelled = match.at, notation.move(move)
   table.insert(match.history, { side = before:turn(), move = spelled })
   match.at = before:after(move)
   if before:turn() ~= match.task.side then
      table.insert(match.replies, spelled)
      return
   end
   match.replies, match.count = {}, match.count + 1
   if not match.blunder and match.task:falls_short(match.task:value(match.at)) then
      local better = tasks.best_move(before)
      match.blunder = { ply = #match.history, move = spelled, better = better ~= nil and notation.move(better) or nil }
   end
end

--- Asks the solution for a move, and makes it. If there is none to make, returns a verdict and why.
---@param match zaidimas.JudgedMatch
---@param max_moves? integer
---@param next_line fun(): string?
---@param send fun(line: string)
---@return zaidimas.Verdict?, string?
local function take_turn(match, max_moves, next_line, send)
   if match.count == max_moves then
      return "guess_limit", ("the game was not over within the limit of %s"):format(text.count(match.count, "move"))
   end
   send(notation.prompt(match.replies, match.at) .. "\n")
   local line = next_line()
   if not line then
      return "early_exit", "the solution ended before the game did"
   end
   local move, why = match.at:parse_move(text.trim(line))
   if move == nil then
      return "illegal_guess", "illegal move: " .. why
   end
   make(match, move)
end

--- The verdict on a game that was played to its end.
---@param match zaidimas.JudgedMatch
---@param outcome zaidimas.Value
---@return zaidimas.Verdict, string?
local function verdict_on(match, outcome)
   local blunder = match.blunder
   if blunder then
      local instead = blunder.better and ("; %s keeps it"):format(text.printable(blunder.better)) or ""
      local threw = "move %d, %s, threw the %s away%s"
      return "lost", threw:format(blunder.ply, text.printable(blunder.move), match.task.goal, instead)
   elseif match.task:falls_short(outcome) then
      return "lost", outcome == "draw" and "the game was drawn" or "the opponent won"
   end
   return "accepted"
end

--- A game that comes back to a position is a draw.
---@param task zaidimas.GameTask
---@param choose_reply zaidimas.ChooseReply
---@param max_moves? integer
---@return zaidimas.Dialogue
return function(task, choose_reply, max_moves)
   return function(next_line, send)
      local match = { task = task, at = task.start, history = {}, replies = {}, count = 0 }
      local is_seen, verdict, message = { white = {}, black = {} }, nil, nil
      while not verdict do
         local at = match.at
         local seen, key = is_seen[at:turn()], tasks.key(at)
         if at:winner() or seen[key] then
            verdict, message = verdict_on(match, at:winner() and task:value(at) or "draw")
         elseif at:turn() == task.side then
            verdict, message = take_turn(match, max_moves, next_line, send)
         else
            local best = match.blunder and tasks.best_move(at)
            make(match, best == nil and choose_reply(at, match.history) or best)
         end
         seen[key] = true
      end
      return {
         verdict = verdict,
         message = message,
         count = match.count,
         history = match.history,
         blunder = match.blunder,
      }
   end
end
