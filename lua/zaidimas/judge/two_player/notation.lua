--- A two-player game as the judge's lines of text.
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"

local notation = {}

local MARKS = { white = "X", black = "O", chocolate = "#", poison = "!" }

--- A move as one word, which `parse_move` reads back.
---@param move any
---@return string
function notation.move(move)
   return (node.spell(move):gsub("%s", ""))
end

--- The rows of a board, each as a word with a mark for every cell.
---@param at zaidimas.Position
---@return string
local function board(at)
   local rows = {}
   for row = 1, at.rows do
      local marks = {}
      for column = 1, at.columns do
         marks[column] = MARKS[at:at(row, column)] or "."
      end
      rows[row] = table.concat(marks)
   end
   return table.concat(rows, " ")
end

--- One word with a mark for every vertex.
---@param at zaidimas.Position
---@return string
local function vertices(at)
   local marks = {}
   for vertex = 1, #at.parents + 1 do
      marks[vertex] = at:at(vertex) == "black" and "#" or "."
   end
   return table.concat(marks)
end

---@param at zaidimas.Position
---@return string
local function state(at)
   if at.game == "custom" then
      return (tostring(at):gsub("%s+", " "):gsub("^ ", ""):gsub(" $", ""))
   elseif at.game == "sum" then
      local parts = {}
      for i, part in ipairs(position.unwrap(at).state) do
         parts[i] = state(position.start(part.rules, part.state, { first = part.turn }))
      end
      return table.concat(parts, " | ")
   elseif at.rows then
      return board(at)
   end
   return at.parents and vertices(at) or table.concat(at.heaps or { at.coins }, " ")
end

--- A drawing without English words in it.
---@param at zaidimas.Position
---@return string
function notation.drawing(at)
   return (at.heaps or at.coins) and state(at) or tostring(at)
end

--- The line that asks for a move: what the opponent has just played, or "-", and then the position.
---@param replies string[] the opponent's moves since the solution's last; a defined game may have several
---@param at zaidimas.Position
---@return string
function notation.prompt(replies, at)
   return ("%s %s"):format(replies[1] and table.concat(replies, ";") or "-", state(at))
end

--- Some legal move, as the kit's example.
---@param at zaidimas.Position a game that is not over
---@return string
function notation.example(at)
   return notation.move(node.first_move(position.unwrap(at)))
end

--- The position after the first moves of a judged game.
---@param start zaidimas.Position
---@param history zaidimas.JudgedMove[]
---@param plies integer
---@return zaidimas.Position
function notation.replay(start, history, plies)
   for ply = 1, plies do
      start = start:after(history[ply].move)
   end
   return start
end

return notation
