--- The commands of an executor: what each does to a number, and which one undoes it.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local command = {}

---@class zaidimas.executors.Command
---@field name string
---@field apply fun(number: integer): integer?, string? the result; or nil and why there is none
---@field operate? function the user's own, if it is not arithmetic
---@field inverse? string the name of the command that undoes it
---@field trend? 1|-1 from 0 upwards, it never makes a number smaller (1) or never larger (-1)

--- The reason that is a limit of ours, and no rule of the executor.
command.OVERFLOW = "the result does not fit in a 64-bit integer"

local OVERFLOW = command.OVERFLOW

--- The arithmetic commands, for messages.
command.FORMS = "+k, -k, *k, *k+m, *k-m, /k, //k, ceil/k, ^2 or sqrt"

--- A sum or a product, unless it has wrapped round. Floats do not wrap, so the same sum in floats is then far from it.
---@param number integer
---@param factor integer
---@param addend integer
---@return integer?, string?
local function multiply_and_add(number, factor, addend)
   local result = number * factor + addend
   if math.abs((number + 0.0) * factor + addend - result) > 2 ^ 62 then
      return nil, OVERFLOW
   end
   return result
end

local function add(number, k) ---@type fun(number: integer, k: integer): integer?, string?
   return multiply_and_add(number, 1, k)
end

local function subtract(number, k) ---@type fun(number: integer, k: integer): integer?, string?
   return multiply_and_add(number, 1, -k)
end

local function divide(number, k) ---@type fun(number: integer, k: integer): integer?, string?
   if number % k ~= 0 then
      return nil, k == 2 and "the number is odd" or "the number is not a multiple of " .. k
   end
   return number // k
end

local function divide_down(number, k) ---@type fun(number: integer, k: integer): integer?, string?
   return number // k
end

local function divide_up(number, k) ---@type fun(number: integer, k: integer): integer?, string?
   return number // k + (number % k == 0 and 0 or 1)
end

local function square(number) ---@type fun(number: integer): integer?, string?
   return multiply_and_add(number, number, 0)
end

local function square_root(number) ---@type fun(number: integer): integer?, string?
   local root = number >= 0 and math.floor(math.sqrt(number) + 0.5)
   if not root or root * root ~= number then
      return nil, "the number is not a square"
   end
   return root
end

local OPERATORS = {
   ["+"] = { operate = add, inverse = "-", trend = 1, least = 1 },
   ["-"] = { operate = subtract, inverse = "+", trend = -1, least = 1 },
   ["*"] = { operate = multiply_and_add, inverse = "/", trend = 1, least = 2 },
   ["/"] = { operate = divide, inverse = "*", trend = -1, least = 2 },
   ["//"] = { operate = divide_down, trend = -1, least = 2 },
   ["ceil/"] = { operate = divide_up, trend = -1, least = 2 },
}

--- Other ways to write the operators, as books print them and as they are pasted.
local SPELLINGS = { ["×"] = "*", ["·"] = "*", ["÷"] = "/", [":"] = "/", ["floor/"] = "//" }
SPELLINGS["²"], SPELLINGS["**2"], SPELLINGS["√"] = "^2", "^2", "sqrt"

---@type table<string, zaidimas.executors.Command>
local POWERS = {
   ["^2"] = { name = "^2", apply = square, inverse = "sqrt", trend = 1 },
   sqrt = { name = "sqrt", apply = square_root, inverse = "^2", trend = -1 },
}

--- A command's name without the white space, which does not count.
---@param written string
---@return string
function command.tidy(written)
   return (text.trim(written):gsub("%s", ""))
end

--- The arithmetic command that is written so.
---@param written any
---@return zaidimas.executors.Command
function command.parse(written)
   local name = command.tidy(text.fold(check.argument("a command", written, check.string)))
   name = SPELLINGS[name] or name:gsub("^%D+", SPELLINGS)
   if POWERS[name] then
      return POWERS[name]
   end
   local sign, digits, tail = name:match "^(%D+)(%d+)(.*)$"
   local operator, role = OPERATORS[sign], "the number in " .. text.show(written)
   if not operator or tail ~= "" and not (sign == "*" and tail:find "^[-+]%d+$") then
      check.misuse("%s is not a command: write %s", text.show(written), command.FORMS)
   end
   local k = check.argument(role, tonumber(digits), check.integer(operator.least, math.maxinteger)) | 0
   local m = check.argument(role, tonumber(tail) or 0, check.integer(-math.maxinteger, math.maxinteger)) | 0
   return {
      name = sign .. k .. (m == 0 and "" or ("%+d"):format(m)),
      inverse = m == 0 and operator.inverse and operator.inverse .. k or nil,
      trend = m > -k and operator.trend or nil, -- "*2-3" takes 2 down, and 4 up
      apply = function(number)
         return operator.operate(number, k, m)
      end,
   }
end

--- Lua's integers wrap round in silence and its floats do not, so a second run on a float gives the wrap away.
---@param operate function
---@param number integer
---@return boolean
local function wraps(operate, number)
   local finished, result = pcall(operate, number + 0.0)
   return finished and math.type(result) == "float" and math.abs(result) >= 2 ^ 63
end

--- A command that a Lua function carries out.
---@param name string
---@param operate fun(number: integer): number?, string?
---@return zaidimas.executors.Command
function command.named(name, operate)
   check.argument("command " .. text.show(name), operate, check.callback)
   local function apply(number)
      local result, why = operate(number)
      if not result then
         return nil, why and tostring(why) or "the command does not apply to it"
      elseif wraps(operate, number) then
         return nil, OVERFLOW
      end
      return check.argument("the result of " .. text.show(name), result, check.integer()) | 0
   end
   return { name = name, apply = apply, operate = operate }
end

return command
