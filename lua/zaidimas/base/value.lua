--- Immutable values with a name: rules, sets, strategies, positions and executors.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local value = {}

--- The key under which a value keeps its state. Only this file knows it.
local STATE = {}

---@class zaidimas.KindDescription
---@field methods table<string, function>
---@field fields table<string, fun(state: any): any> each public field, as a function of the state
---@field show fun(state: any): string
---@field essence fun(state: any): table plain data that is the same for equal values
---@field length? fun(state: any): integer
---@field item? fun(state: any, index: integer): any

---@class zaidimas.Kind
---@field new fun(state: table): any wraps a state
---@field test zaidimas.Test
---@field state fun(object: any, name?: string): any unwraps a value; raises for anything else

--- A deep copy of plain data. A field that is a table hands out one, so the value stays as it is.
---@generic T
---@param data T
---@param copies? table<table, table> made so far, since a table may contain itself
---@return T
function value.copy(data, copies)
   if type(data) ~= "table" or getmetatable(data) then
      return data
   end
   copies = copies or {}
   if not copies[data] then
      local copy = {}
      copies[data] = copy
      for key, item in pairs(data) do
         copy[key] = value.copy(item, copies)
      end
   end
   return copies[data]
end

--- Whether two pieces of plain data have the same contents.
---@param a any
---@param b any
---@param met? table<table, table<table, true>> the pairs begun so far, since a table may contain itself
---@return boolean
function value.same(a, b, met)
   if type(a) ~= "table" or type(b) ~= "table" or getmetatable(a) or rawequal(a, b) then
      return a == b
   end
   met = met or {}
   met[a] = met[a] or {}
   if met[a][b] then
      return true
   end
   met[a][b] = true
   for key, item in pairs(a) do
      if not value.same(item, b[key], met) then
         return false
      end
   end
   for key in pairs(b) do
      if a[key] == nil then
         return false
      end
   end
   return true
end

--- A new table with the named fields of another.
---@param source table
---@param names string[]
---@return table
function value.pick(source, names)
   local picked = {}
   for _, name in ipairs(names) do
      picked[name] = source[name]
   end
   return picked
end

--- The results of a public function that can fail: its result alone, or else `nil, message, code`.
---@generic T
---@param result T?
---@param message? string
---@param code? string
---@return T?, string?, string?
function value.outcome(result, message, code)
   if result == nil then
      return nil, message, code
   end
   return result
end

---@param name string
---@param description zaidimas.KindDescription
---@return metatable
local function metatable_for(name, description)
   local methods, fields, item = description.methods, description.fields, description.item
   local meta = { __name = name }
   function meta.__index(object, key)
      if fields[key] then
         return value.copy((fields[key](object[STATE])))
      elseif item and type(key) == "number" then
         local index = math.tointeger(key)
         return index and item(object[STATE], index)
      end
      return methods[key]
   end
   function meta.__newindex(_, key)
      check.misuse("cannot set %s: a %s is immutable", text.show(key), name)
   end
   function meta.__tostring(object)
      return description.show(object[STATE])
   end
   function meta.__eq(a, b)
      return getmetatable(a) == getmetatable(b)
         and value.same(description.essence(a[STATE]), description.essence(b[STATE]))
   end
   function meta.__pairs(object)
      local public = {}
      for key in pairs(fields) do
         public[key] = object[key]
      end
      return next, public, nil
   end
   meta.__len = description.length and function(object)
      return description.length(object[STATE])
   end
   return meta
end

--- Defines a kind of value.
---@param name string such as "zaidimas.set"
---@param description zaidimas.KindDescription
---@return zaidimas.Kind
function value.kind(name, description)
   local meta, expected = metatable_for(name, description), "a " .. name
   local kind = {}
   function kind.new(state)
      return setmetatable({ [STATE] = state }, meta)
   end
   function kind.test(object)
      return getmetatable(object) == meta, expected
   end
   function kind.state(object, argument)
      return check.argument(argument or "self (call methods with a colon)", object, kind.test)[STATE]
   end
   return kind
end

--- Fields that the state simply holds under the same names.
---@param names string[]
---@return table<string, fun(state: any): any>
function value.stored(names)
   local fields = {}
   for _, name in ipairs(names) do
      fields[name] = function(state)
         return state[name]
      end
   end
   return fields
end

return value
