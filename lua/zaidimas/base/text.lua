--- Comparing what people type, and the small pieces of English that messages are made of.
local unicode = require "zaidimas.base.unicode"

local text = {}

local LONGEST_SHOWN = 60

--- The spaces and invisible marks that editors and web pages leave at the ends of a text.
local BLANKS = { ["\u{A0}"] = true, ["\u{200B}"] = true, ["\u{3000}"] = true, ["\u{FEFF}"] = true }

--- Removes the white space and byte order marks at both ends.
---@param line string
---@return string
function text.trim(line)
   local first, last ---@type any, any
   if not line:find "[\xC2\xE2\xE3\xEF]" then
      return line:match("^.*%S", line:find "%S" or 1) or ""
   end
   for start, character, after in line:gmatch "()(%S[\x80-\xBF]*)()" do
      if not BLANKS[character] then
         first, last = first or start, after - 1
      end
   end
   return first and line:sub(first, last) or ""
end

--- A text in small letters, for showing. To compare texts, `fold` them.
---@param words string
---@return string
function text.lower(words)
   return unicode.map(words:lower(), "lower")
end

---@param words string
---@return string
function text.upper(words)
   return unicode.map(words:upper(), "upper")
end

--- A text as a plain keyboard gives it: every space, dash, digit and full-width form in ASCII, accents composed with
--- their letters, and nothing invisible.
---@param words string
---@return string
function text.plain(words)
   return unicode.compose(unicode.map(words, "plain"))
end

--- What is the same for texts that differ only in case, or in what `plain` removes.
---@param words string
---@return string
function text.fold(words)
   return unicode.compose(unicode.map(text.lower(text.plain(words)), "fold"))
end

--- The characters of a text in UTF-8, one by one.
---@param words string
---@return string[]
function text.characters(words)
   local characters = {}
   for character in words:gmatch(utf8.charpattern) do
      characters[#characters + 1] = character
   end
   return characters
end

--- Returns a function that finds a value by how it is typed: exactly, or else in any case.
---@generic T
---@param values T[]
---@return fun(line: string): T?
function text.finder(values)
   local exact, folded = {}, {}
   for i = #values, 1, -1 do
      exact[tostring(values[i])], folded[text.fold(tostring(values[i]))] = values[i], values[i]
   end
   return function(line)
      local found = exact[text.trim(line)]
      if found == nil then
         return folded[text.fold(text.trim(line))]
      end
      return found
   end
end

---@param bytes string
---@return string
local function escape(bytes)
   return ("\\%d"):rep(#bytes):format(bytes:byte(1, -1))
end

--- Replaces each byte that is no part of a UTF-8 character.
---@param bytes string
---@param replace fun(byte: string): string
---@return string
function text.mend(bytes, replace)
   local parts, position = {}, 1
   while true do
      local _, bad = utf8.len(bytes, position)
      table.insert(parts, bytes:sub(position, bad and bad - 1))
      if not bad then
         return table.concat(parts)
      end
      table.insert(parts, replace(bytes:sub(bad, bad)))
      position = bad + 1
   end
end

--- Escapes broken UTF-8, control characters and the marks that reverse the text after them, so that a terminal shows
--- them and does not obey them.
---@param raw string
---@return string
function text.printable(raw)
   local safe = raw:gsub("[\0-\31\127]", escape)
   if not safe:find "[\128-\255]" then
      return safe
   end
   safe = text.mend(safe, escape):gsub("\xC2[\x80-\x9F]", escape)
   return (safe:gsub("\xE2\x80[\xAA-\xAE]", escape):gsub("\xE2\x81[\xA6-\xA9]", escape))
end

--- Any value, short and safe to print in a message.
---@param value any
---@return string
function text.show(value)
   if type(value) == "string" then
      local cut = utf8.len(value) and (utf8.offset(value, LONGEST_SHOWN + 1) or #value + 1) or LONGEST_SHOWN + 1
      local short = cut <= #value and value:sub(1, cut - 1) .. "..."
      return '"' .. text.printable(short or value) .. '"'
   elseif value == nil or type(value) == "number" or type(value) == "boolean" then
      return tostring(value)
   end
   local meta = getmetatable(value)
   return "a " .. tostring(type(meta) == "table" and rawget(meta, "__name") or type(value))
end

--- Replaces every occurrence of a plain string.
---@param words string
---@param old string
---@param new string
---@return string
function text.replace(words, old, new)
   return (words:gsub(old:gsub("%p", "%%%0"), { [old] = new }))
end

--- "a, b or c"
---@param words string[]
---@param conjunction string
---@return string
function text.list(words, conjunction)
   if #words < 2 then
      return words[1] or ""
   end
   return ("%s %s %s"):format(table.concat(words, ", ", 1, #words - 1), conjunction, words[#words])
end

--- "1 guess", "2 guesses"
---@param number integer
---@param singular string
---@param plural? string
---@return string
function text.count(number, singular, plural)
   return ("%d %s"):format(number, number == 1 and singular or plural or singular .. "s")
end

---@generic K
---@param map table<K, any>
---@return K[]
function text.sorted_keys(map)
   local keys = {}
   for key in pairs(map) do
      keys[#keys + 1] = key
   end
   table.sort(keys)
   return keys
end

--- The fewest insertions, deletions and replacements that turn one word into the other.
---@param from string
---@param to string
---@return integer
local function edit_distance(from, to)
   local row = {}
   for j = 0, #to do
      row[j] = j
   end
   for i = 1, #from do
      local diagonal = row[0]
      row[0] = i
      for j = 1, #to do
         local replaced = diagonal + (from:byte(i) == to:byte(j) and 0 or 1)
         diagonal, row[j] = row[j], math.min(replaced, row[j] + 1, row[j - 1] + 1)
      end
   end
   return row[#to]
end

--- The end of a message about an unknown word: the nearest known one, or else all of them.
---@param word any
---@param known string[]
---@return string
function text.suggest(word, known)
   local nearest, least = nil, 3
   if type(word) == "string" and #word <= LONGEST_SHOWN then
      for _, candidate in ipairs(known) do
         local distance = #word > 2 and candidate:find(word, 1, true) and 2 or edit_distance(text.fold(word), candidate)
         if distance < least then
            nearest, least = candidate, distance
         end
      end
   end
   if nearest then
      return (" (did you mean %s?)"):format(text.show(nearest))
   end
   return #known > 0 and (" (choose from %s)"):format(text.list(known, "and")) or ""
end

return text
