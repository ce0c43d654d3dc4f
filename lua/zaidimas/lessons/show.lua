--- Values as a pupil would write them, cut short where they are long.
local text = require "zaidimas.base.text"

local show = {}

local MOST_ITEMS, DEEPEST, EXCERPT_LINES = 10, 3, 20

show.EXCERPT_BYTES = 2000

--- Only the library's own values are trusted to describe themselves.
---@param value any
---@return boolean
local function is_ours(value)
   local meta = getmetatable(value)
   return type(meta) == "table" and tostring(rawget(meta, "__name")):find "^zaidimas%." ~= nil
end

--- Whether the keys are 1, 2, 3 and so on, and no others.
---@param value table
---@return boolean
function show.is_list(value)
   local count = 0
   for _ in next, value do
      count = count + 1
      if rawget(value, count) == nil then
         return false
      end
   end
   return true
end

---@param value table
---@return any[]
local function ordered_keys(value)
   local keys = {}
   for key in next, value do
      keys[#keys + 1] = key
   end
   table.sort(keys, function(a, b)
      if type(a) ~= type(b) then
         return type(a) < type(b)
      end
      return (type(a) == "number" or type(a) == "string") and a < b
   end)
   return keys
end

--- A table in braces: a list by its items alone, and any other with its keys too.
---@param value table
---@param depth integer
---@return string
local function contents(value, depth)
   local items, keys, is_list = {}, ordered_keys(value), show.is_list(value)
   for i = 1, math.min(#keys, MOST_ITEMS) do
      local key = is_list and "" or ("[%s] = "):format(show.value(keys[i], DEEPEST))
      items[i] = key .. show.value(rawget(value, keys[i]), depth + 1)
   end
   if #keys > MOST_ITEMS then
      items[#items + 1] = ("... %d in all"):format(#keys)
   end
   return "{ " .. table.concat(items, ", ") .. " }"
end

---@param value any
---@param depth? integer
---@return string
function show.value(value, depth)
   if is_ours(value) then
      return "<" .. getmetatable(value).__name:match "%w+$" .. ">"
   elseif type(value) ~= "table" then
      return type(value) == "function" and "<function>" or text.show(value)
   elseif next(value) == nil then
      return "{}"
   end
   return depth == DEEPEST and "{...}" or contents(value, depth or 0)
end

--- Each value in short. The library's own are numbered if there are several: <position 1>, <position 2>.
---@param values table from `table.pack`
---@return string[]
local function labels(values)
   local shown, ours = {}, {}
   for i = 1, math.min(values.n, MOST_ITEMS) do
      shown[i] = show.value(values[i])
      if is_ours(values[i]) then
         ours[#ours + 1] = i
      end
   end
   for number, i in ipairs(#ours > 1 and ours or {}) do
      shown[i] = shown[i]:gsub(">$", (" %d>"):format(number))
   end
   return shown
end

--- Arguments or results, from `table.pack`.
---@param values table
---@return string
function show.values(values)
   return table.concat(labels(values), ", ")
end

--- Lines set off from the text around them.
---@param lines any
---@return string
function show.block(lines)
   return "\n" .. tostring(lines):gsub("[^\n]+", "   %0")
end

--- The first lines of a text, and "..." if there is more.
---@param whole string
---@return string
function show.excerpt(whole)
   local start = whole:sub(1, show.EXCERPT_BYTES)
   start = start:match("^" .. ("[^\n]*\n"):rep(EXCERPT_LINES)) or start
   return start == whole and whole or start:gsub("\n$", "") .. "\n...\n"
end

--- In full, the values that `show.values` only names: a board, or a set of secrets.
---@param values table
---@return string
function show.details(values)
   local details = ""
   for i, label in ipairs(labels(values)) do
      if is_ours(values[i]) then
         details = ("%s\n%s is:%s"):format(details, label, show.block(values[i]))
      end
   end
   return details
end

return show
