--- The tests of arguments that the two-player games add to those of zaidimas.check.
local check = require "zaidimas.check"
local text = require "zaidimas.text"

local tests = {}

---@type zaidimas.Test
function tests.text(typed)
   return type(typed) == "string" or type(typed) == "number", "a string"
end

--- A side of a board.
tests.side = check.integer(1, 26)

--- A copy of a list of whole numbers, with floats such as 4.0 made integers.
---@param list number[]
---@return integer[]
function tests.integers(list)
   local integers = {}
   for i, number in ipairs(list) do
      integers[i] = math.tointeger(number)
   end
   return integers
end

--- The whole number that a move is or spells; `math.huge` if it spells too large a one.
---@param move any
---@return number?
function tests.count(move)
   if type(move) == "string" then
      local digits = text.trim(move):match "^%d+$"
      return digits and (math.type(tonumber(digits)) == "integer" and tonumber(digits) or math.huge)
   end
   return type(move) == "number" and math.tointeger(move) or nil
end

return tests
