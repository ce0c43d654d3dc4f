--- Stands between a pupil's code and all else in one Lua state, so that the pupil holds nothing that the checker
--- relies on, and the checker nothing that the pupil can still change.
---
--- Every value that crosses is exchanged. Data is copied, without metatables. A function is wrapped, and its arguments,
--- results and errors cross in turn. An object of ours reaches the pupil as a read-only proxy. What crosses back is
--- the original again.
local membrane = {}

---@class zaidimas.lessons.Membrane
---@field to_pupil fun(value: any): any
---@field from_pupil fun(value: any): any
---@field is_proxy fun(value: any): boolean

---@alias zaidimas.lessons.Crossing fun(value: any, copies?: table<table, table>): any

local IS_PLAIN = { ["nil"] = true, boolean = true, number = true, string = true }

--- Whether a table has behaviour, and so an identity that a copy would lose.
---@param value table
---@return boolean
local function is_object(value)
   for _, item in next, value do
      if type(item) == "function" then
         return true
      end
   end
   return getmetatable(value) ~= nil
end

---@param cross zaidimas.lessons.Crossing
---@param data table
---@param copies table<table, table> made so far, since a table may contain itself
---@return table
local function copy(cross, data, copies)
   if not copies[data] then
      local made = {}
      copies[data] = made
      for key, item in next, data do
         made[cross(key, copies)] = cross(item, copies)
      end
   end
   return copies[data]
end

--- A solution may call the library millions of times, so up to three values cross without a table.
---@param cross zaidimas.lessons.Crossing
---@param ... any
---@return any ...
function membrane.cross_all(cross, ...)
   local count = select("#", ...)
   if count > 3 then
      local values = { ... }
      for i = 1, count do
         values[i] = cross(values[i])
      end
      return table.unpack(values, 1, count)
   end
   local first, second, third = ...
   if count == 3 then
      return cross(first), cross(second), cross(third)
   elseif count == 2 then
      return cross(first), cross(second)
   elseif count == 1 then
      return cross(first)
   end
end

local cross_all = membrane.cross_all

--- A function for the other side to call.
---@param callback function
---@param here zaidimas.lessons.Crossing brings a value to the callback's side
---@param there zaidimas.lessons.Crossing takes one to the caller's
---@return function
local function wrap(callback, here, there)
   local function finish(finished, ...)
      if not finished then
         error(there((...)), 0)
      end
      return cross_all(there, ...)
   end
   return function(...)
      return finish(pcall(callback, cross_all(here, ...)))
   end
end

--- The one metatable of all proxies.
---@param to_pupil zaidimas.lessons.Crossing
---@param from_pupil zaidimas.lessons.Crossing
---@return metatable
local function proxy_behaviour(to_pupil, from_pupil)
   local meta = { __metatable = false, __tostring = wrap(tostring, from_pupil, to_pupil) }
   function meta.__index(proxy, key)
      local found = to_pupil(from_pupil(proxy)[from_pupil(key)])
      if type(found) == "function" then
         rawset(proxy, key, found) -- a method never changes
      end
      return found
   end
   function meta.__newindex()
      error("what comes from the library cannot be changed", 2)
   end
   function meta.__len(proxy)
      return #from_pupil(proxy)
   end
   function meta.__eq(a, b)
      return from_pupil(a) == from_pupil(b)
   end
   function meta.__pairs(proxy)
      local fields = {}
      for key, item in pairs(from_pupil(proxy)) do
         fields[to_pupil(key)] = to_pupil(item)
      end
      return next, fields, nil
   end
   return meta
end

---@param substitutes table<function, function> what the pupil gets in the place of some of our functions
---@return zaidimas.lessons.Membrane
function membrane.new(substitutes)
   -- For each function and object, its counterpart on the other side.
   local pupils, ours = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })
   local from_pupil, behaviour

   local function to_pupil(value, copies)
      if IS_PLAIN[type(value)] then
         return value
      elseif not pupils[value] then
         if type(value) == "table" and not is_object(value) then
            return copy(to_pupil, value, copies or {})
         end
         local given = substitutes[value] or value
         local twin = type(given) == "function" and wrap(given, from_pupil, to_pupil) or setmetatable({}, behaviour)
         pupils[value], ours[twin] = twin, given
      end
      return pupils[value]
   end

   function from_pupil(value, copies)
      if IS_PLAIN[type(value)] then
         return value
      elseif ours[value] then
         return ours[value]
      elseif type(value) == "function" then
         ours[value] = wrap(value, to_pupil, from_pupil)
         pupils[ours[value]] = value
         return ours[value]
      elseif type(value) ~= "table" then
         return value
      end
      local twin = copy(from_pupil, value, copies or {})
      pupils[twin] = is_object(value) and value or nil
      return twin
   end

   behaviour = proxy_behaviour(to_pupil, from_pupil)
   return {
      to_pupil = to_pupil,
      from_pupil = from_pupil,
      is_proxy = function(value)
         return type(value) == "table" and ours[value] ~= nil
      end,
   }
end

return membrane
