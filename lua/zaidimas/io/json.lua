--- JSON, by dkjson: read from anywhere without raising, and written the same way each time.
local budget = require "zaidimas.base.budget"
local dkjson = require "dkjson"
local text = require "zaidimas.base.text"

local json = {}

--- Never raises, except for Ctrl-C and a lack of memory.
---@param contents string
---@param null? any what a null is read as; nothing, by default
---@return any data
---@return string? fault why it is not JSON
function json.decode(contents, null)
   local parsed, data, position, problem = pcall(dkjson.decode, contents, 1, null, nil, nil)
   if not parsed and (budget.is_interrupt(data) or data == "not enough memory") then
      error(data, 0)
   elseif not parsed or problem then
      return nil, problem or "it nests too deeply"
   elseif contents:find("%S", position) then
      return nil, "there is more after its end"
   end
   return data
end

--- dkjson takes a number under the key "n" for the length of an array, so such a number is handed to it in disguise.
local DISGUISED = {
   __tojson = function(disguised)
      return dkjson.encode(disguised[1])
   end,
}

--- A copy of some data for dkjson to write.
---@param data any
---@param keys table<string, true> receives every string key, at any depth
---@return any
local function prepare(data, keys)
   if type(data) ~= "table" then
      return data
   end
   local copy = {}
   for key, item in pairs(data) do
      keys[key] = type(key) == "string" or nil
      copy[key] = key == "n" and type(item) == "number" and setmetatable({ item }, DISGUISED) or prepare(item, keys)
   end
   local meta = getmetatable(data)
   return type(meta) == "table" and meta.__jsontype == "object" and json.object(copy) or copy
end

--- Plain data as one line of valid UTF-8, whatever bytes its strings hold.
---@param data any
---@param key_order? string[] for objects at any depth; alphabetical by default
---@return string
function json.encode(data, key_order)
   local keys = {}
   local written = dkjson.encode(prepare(data, keys), { keyorder = key_order or text.sorted_keys(keys) })
   return text.mend(written --[[@as string]], function()
      return "\u{FFFD}"
   end)
end

--- Marks a table as an object, which an empty one would not be taken for.
---@generic T: table
---@param map T
---@return T
function json.object(map)
   return setmetatable(map, { __jsontype = "object" })
end

return json
