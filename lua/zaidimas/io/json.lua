--- JSON, by dkjson: read from anywhere without raising, and written the same way each time.
local budget = require "zaidimas.base.budget"
local dkjson = require "dkjson"
local text = require "zaidimas.base.text"

local json = {}

--- Never raises, except for Ctrl-C and a lack of memory. A null is read as nothing.
---@param contents string
---@return any data
---@return string? fault why it is not JSON
function json.decode(contents)
   local parsed, data, position, problem = pcall(dkjson.decode, contents, 1, nil, nil, nil)
   if not parsed and (budget.is_interrupt(data) or data == "not enough memory") then
      error(data, 0)
   elseif not parsed or problem then
      return nil, problem or "it nests too deeply"
   elseif contents:find("%S", position) then
      return nil, "there is more after its end"
   end
   return data
end

---@param data any
---@param keys table<string, true> receives every string key, at any depth
---@return table<string, true> keys
local function collect_keys(data, keys)
   for key, item in pairs(type(data) == "table" and data or {}) do
      keys[key] = type(key) == "string" or nil
      collect_keys(item, keys)
   end
   return keys
end

--- Puts U+FFFD in place of each byte that is no part of a UTF-8 character.
---@param bytes string
---@return string
local function as_utf8(bytes)
   local parts, position = {}, 1
   while true do
      local _, bad = utf8.len(bytes, position)
      table.insert(parts, bytes:sub(position, bad and bad - 1))
      if not bad then
         return table.concat(parts, "\u{FFFD}")
      end
      position = bad + 1
   end
end

--- Plain data as one line of valid UTF-8, whatever bytes its strings hold.
---@param data any
---@param key_order? string[] for objects at any depth; alphabetical by default
---@return string
function json.encode(data, key_order)
   local options = { keyorder = key_order or text.sorted_keys(collect_keys(data, {})) }
   return as_utf8(dkjson.encode(data, options) --[[@as string]])
end

--- Marks a table as an object, which an empty one would not be taken for.
---@generic T: table
---@param map T
---@return T
function json.object(map)
   return setmetatable(map, { __jsontype = "object" })
end

return json
