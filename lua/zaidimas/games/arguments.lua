--- Checking and reading the arguments that several two-player games take.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local arguments = {}

---@type zaidimas.Test
function arguments.text(typed)
   return type(typed) == "string" or type(typed) == "number", "a string"
end

--- A side of a board.
arguments.side = check.integer(1, 26)

--- A copy of a list of whole numbers, with floats such as 4.0 made integers.
---@param list number[]
---@return integer[]
function arguments.integers(list)
   local integers = {}
   for i, number in ipairs(list) do
      integers[i] = math.tointeger(number)
   end
   return integers
end

--- The whole number that a move is or spells; `math.huge` if it spells too large a one.
---@param move any
---@return number?
function arguments.count(move)
   if type(move) == "string" then
      local digits = text.trim(move):match "^%d+$"
      return digits and (math.type(tonumber(digits)) == "integer" and tonumber(digits) or math.huge)
   end
   return type(move) == "number" and math.tointeger(move) or nil
end

--- Any value but nil may be a move of some game.
arguments.moves = check.list(function(move)
   return move ~= nil, "a move"
end)

return arguments
