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
   return { list = list, named = named, commands = names, least = least, most = most, trend = trend }
end

--- The machine whose commands undo this one's, each in the same place of the list; or nil and why there is none.
---@param of zaidimas.executors.Machine
---@return zaidimas.executors.Machine?, string?
function machine.reversed(of)
   local list = {}
   for i, each in ipairs(of.list) do
      if not each.inverse or of.least < 0 and (each.name == "^2" or each.inverse == "^2") then
         return nil, ("no command undoes %s"):format(text.show(each.name))
      end
      list[i] = command.parse(each.inverse)
   end
   return machine.new(list, of.least, of.most)
end

--- The number after one command; or nil and why it cannot be carried out.
---@param of zaidimas.executors.Machine
---@param given zaidimas.executors.Command
---@param number integer
---@return integer?, string?
function machine.step(of, given, number)
   local result, why = given.apply(number)
   if result and result < of.least then
      return nil, "the result would be less than " .. of.least
   elseif result and result > of.most then
      return nil, "the result would be more than " .. of.most
   end
   return result, why
end

--- Whether a number is known to have gone past a goal, with no way back.
---@param of zaidimas.executors.Machine
---@param number integer
---@param goal integer
---@return boolean
function machine.has_passed(of, number, goal)
   return of.trend == 1 and number > goal or of.trend == -1 and number < goal
end

return machine
