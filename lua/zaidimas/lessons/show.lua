--- Values as a pupil would write them, cut short where they are long.
local text = require "zaidimas.text"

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

---@param value any
---@param depth? integer
---@return string
function show.value(value, depth)
   if is_ours(value) then
      return "<" .. getmetatable(value).__name:match "%w+$" .. ">"
   elseif type(value) ~= "table" then
      return type(value) == "function" and "<function>" or text.show(value)
   elseif depth == DEEPEST or rawlen(value) == 0 then
      return next(value) == nil and "{}" or "{...}"
   end
   local items, length = {}, rawlen(value)
   for i = 1, math.min(length, MOST_ITEMS) do
      items[i] = show.value(rawget(value, i), (depth or 0) + 1)
   end
   items[#items + 1] = length > MOST_ITEMS and ("... %d in all"):format(length) or nil
   return "{ " .. table.concat(items, ", ") .. " }"
end

--- Each value in short. The library's own are numbered if there are several: <position 1>, <position 2>.
---@param values table from `table.pack`
---@return string[]
local function labels(values)
   local shown, ours = {}, {}
   for i = 1, math.min(values.n, MOST_ITEMS) do
      shown[i] = show.value(values[i])
      ours[#ours + 1] = is_ours(values[i]) and i or nil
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

--- What `show.values` leaves as a mere name: a board, or a set of secrets.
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
