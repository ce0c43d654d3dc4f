--- A game of Hex or of k in a row in the Smart Game Format. The file's Black is our White: it moves first, and in
--- Hex it joins the top to the bottom.
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local node = require "zaidimas.games.node"

local GAME_NUMBERS = { mnk = 4, hex = 11 }
local COLOUR_OF = { white = "B", black = "W" }
local GOMOKU_K, MOVES_PER_LINE = 5, 10

--- Hex names a cell as we do. Gomoku takes a letter for the row too.
---@param game string
---@param cell string
---@return string
local function point(game, cell)
   if cell == "swap" then
      return "[swap-pieces]"
   end
   local row, column = grid.place(cell)
   return ("[%s]"):format(game == "hex" and cell or grid.letter(column) .. grid.letter(row))
end

--- The first node: the game, its board, and the stones that it starts with.
---@param root zaidimas.games.Node
---@return string
local function header(root)
   local game, fields = root.rules.game, root.rules.fields
   local size = fields.rows == fields.columns and fields.rows or fields.columns .. ":" .. fields.rows
   local parts = { ("(;FF[4]GM[%d]AP[zaidimas]SZ[%s]"):format(GAME_NUMBERS[game], size) }
   if game == "mnk" then
      local in_a_row = ("%s%d in a row"):format(fields.exact and "exactly " or "", fields.k)
      parts[2] = ("RU[%s]"):format(fields.k ~= GOMOKU_K and in_a_row or fields.exact and "Standard" or "Freestyle")
   elseif fields.swap then
      parts[2] = "RU[swap]"
   end
   for _, side in ipairs { "white", "black" } do
      for i, cell in ipairs(root.rules.stones and root.rules.stones[side] or {}) do
         parts[#parts + 1] = (i == 1 and "A" .. COLOUR_OF[side] or "") .. point(game, cell)
      end
   end
   if root.rules.stones or root.turn ~= "white" then
      parts[#parts + 1] = ("PL[%s]"):format(COLOUR_OF[root.turn])
   end
   return table.concat(parts)
end

---@param at zaidimas.games.Node
---@return string
return function(at)
   if not GAME_NUMBERS[at.rules.game] then
      check.misuse("SGF is for hex and mnk, not for %s", at.rules.game)
   end
   local root, winner = node.root(at), node.winner(at)
   local parts, side = { header(root) }, root.turn
   if winner then
      parts[2] = ("RE[%s]"):format(winner == "draw" and "0" or COLOUR_OF[winner] .. "+")
   end
   for i, move in ipairs(node.history(at)) do
      local line_break = i % MOVES_PER_LINE == 1 and "\n" or ""
      parts[#parts + 1] = ("%s;%s%s"):format(line_break, COLOUR_OF[side], point(at.rules.game, move))
      side = node.OPPONENT[side]
   end
   return table.concat(parts) .. ")\n"
end
