--- What an executor holds: its commands, and the numbers that it can show.
local check = require "zaidimas.base.check"
local command = require "zaidimas.executors.command"
local text = require "zaidimas.base.text"

local machine = {}

---@class zaidimas.executors.Machine
---@field list zaidimas.executors.Command[]
---@field named table<string, zaidimas.executors.Command>
---@field commands string[] the names, in order
---@field least integer
---@field most integer
---@field trend? 1|-1 no command makes a number smaller (1), or none larger (-1)
local Machine = {}
local METATABLE = { __index = Machine }

---@param list zaidimas.executors.Command[]
---@param least integer
---@param most integer
---@return zaidimas.executors.Machine
function machine.new(list, least, most)
   local named, names, trend = {}, {}, least >= 0 and list[1].trend or nil
   for i, each in ipairs(list) do
      if named[each.name] then
         check.misuse("the command %s is given twice", text.show(each.name))
      end
      named[each.name], names[i] = each, each.name
      trend = each.trend == trend and trend or nil
   end
   local fields = { list = list, named = named, commands = names, least = least, most = most, trend = trend }
   return setmetatable(fields, METATABLE)
end

--- The machine whose commands undo this one's, each in the same place of the list; or nil and why there is none.
---@return zaidimas.executors.Machine?, string?
function Machine:reversed()
   local list = {}
   for i, each in ipairs(self.list) do
      if not each.inverse or self.least < 0 and (each.name == "^2" or each.inverse == "^2") then
         return nil, ("no command undoes %s"):format(text.show(each.name))
      end
      list[i] = command.parse(each.inverse)
   end
   return (machine.new(list, self.least, self.most))
end

--- The number after one command; or nil and why it cannot be carried out.
---@param given zaidimas.executors.Command
---@param number integer
---@return integer?, string?
function Machine:step(given, number)
   local result, why = given.apply(number)
   if result and result < self.least then
      return nil, "the result would be less than " .. self.least
   elseif result and result > self.most then
      return nil, "the result would be more than " .. self.most
   end
   return result, why
end

--- Whether a number is known to have gone past a goal, with no way back.
---@param number integer
---@param goal integer
---@return boolean
function Machine:has_passed(number, goal)
   return self.trend == 1 and number > goal or self.trend == -1 and number < goal
end

return machine
