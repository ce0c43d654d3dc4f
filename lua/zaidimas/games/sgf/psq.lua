--- Gomocup's record of a game of gomoku, as its program Piskvork saves it: "Piskvorky 20x20, ...", then a line
--- "column,row,milliseconds" for each move, then the players. Its last line may name the league, and so the rules.
local grid = require "zaidimas.games.grid"
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local psq = {}

--- The leagues that do not play freestyle.
local OTHER_RULES = { "standard", "renju", "caro" }

---@param source string
---@return boolean
function psq.is_one(source)
   return text.fold(text.trim(source:match "^[^%d]*")) == "piskvorky"
end

--- The game as the nodes that SGF would have; or nil and what is wrong.
---@param source string
---@return zaidimas.games.SgfNode[]?, string?
function psq.nodes(source)
   local root, has_ended = { GM = { "4" }, SZ = { (source:match("%d+%s*[xX]?%s*%d*"):gsub("[xX]", ":")) } }, false
   local nodes = { root }
   for number, line in ipairs(lines.split(source)) do
      local column, row = line:match "^%s*(%d%d?)%s*,%s*(%d%d?)%s*,?%s*%-?%d*%s*$"
      if column and (has_ended or math.min(column + 0, row + 0) < 1 or column + 0 > 26) then
         local why = has_ended and "follows a line that is no move" or "is off the board, which is counted from 1"
         return nil, ("line %d: %s %s"):format(number, text.show(line), why)
      elseif column then
         table.insert(
            nodes,
            { [#nodes % 2 == 1 and "B" or "W"] = { grid.name(tonumber(row, 10), tonumber(column, 10)) } }
         )
      elseif line:find "%S" and not psq.is_one(line) then
         has_ended = true
         for _, name in ipairs(OTHER_RULES) do
            root.RU = text.fold(line):find("^%s*%d+%s*,.*" .. name) and { name } or root.RU
         end
      end
   end
   return nodes
end

return psq
