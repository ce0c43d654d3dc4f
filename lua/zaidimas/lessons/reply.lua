--- What one call of a pupil's function returned, and the ways in which a checker can find fault with it.
local nudges = require "zaidimas.lessons.nudges"
local show = require "zaidimas.lessons.show"

--- `reply[1]`, `reply[2]` and so on are the results.
---@class zaidimas.Reply
---@field [integer] any
---@field package n integer
---@field package expected? table what `is` last compared the results with
---@field package pupil zaidimas.Pupil
---@field package call zaidimas.lessons.Call
local Reply = {}
Reply.__index = Reply

---@param actual any
---@param expected any
---@return boolean
local function is_same(actual, expected)
   if type(actual) ~= "table" or type(expected) ~= "table" then
      return actual == expected
   end
   for key, item in pairs(expected) do
      if not is_same(rawget(actual, key), item) then
         return false
      end
   end
   return rawlen(actual) == #expected
end

--- Whether the results begin with these values. Lists are compared item by item.
---@param ... any
---@return boolean
function Reply:is(...)
   self.expected = table.pack(...)
   for i = 1, self.expected.n do
      if not is_same(self[i], self.expected[i]) then
         return false
      end
   end
   return true
end

--- "f(x) returned y, but ...", completed by the message.
---@param format string
---@param ... any
---@return string
function Reply:objection(format, ...)
   local arguments, results = self.call.arguments, self.n > 0 and show.values(self) or "nothing"
   local call = ("%s(%s)"):format(self.call.name, show.values(arguments))
   local nudge = self.expected and nudges.about_results(self, self.expected) or ""
   return ("%s returned %s,\nbut %s%s%s"):format(call, results, format:format(...), nudge, show.details(arguments))
end

--- Fails the exercise with that objection unless the condition holds.
---@param condition any
---@param format string
---@param ... any
function Reply:demand(condition, format, ...)
   if not condition then
      self.pupil:fail("%s", self:objection(format, ...))
   end
end

--- Fails the exercise unless the results begin with these values.
---@param ... any
function Reply:expect(...)
   if not self:is(...) then
      self:demand(false, "the right answer is %s.", show.values(table.pack(...)))
   end
end

--- The first result, which must be a list whose items are all of one type.
---@param item_type type
---@return any[]
function Reply:list(item_type)
   local list = self[1]
   self:demand(type(list) == "table", "it should return a list of %ss.", item_type)
   self:demand(show.is_list(list), "that is not a list. Lists begin at 1 and have no gaps.")
   for i, item in ipairs(list) do
      self:demand(type(item) == item_type, "item %d of the list should be a %s.", i, item_type)
   end
   return table.move(list, 1, #list, 1, {})
end

---@param pupil zaidimas.Pupil
---@param call zaidimas.lessons.Call
---@param ... any
---@return zaidimas.Reply
return function(pupil, call, ...)
   return setmetatable({ pupil = pupil, call = call, n = select("#", ...), ... }, Reply)
end
