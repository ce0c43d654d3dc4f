--- The small pieces of English that messages are made of.
local text = {}

local LONGEST_SHOWN = 60

--- Removes a byte order mark, and the white space at both ends.
---@param line string
---@return string
function text.trim(line)
   line = line:gsub("^\u{FEFF}", "")
   return line:match("^.*%S", line:find "%S" or 1) or ""
end

--- Runs of capitals: the first, the last, the step to the next capital, and how far on its small letter is.
local CAPITALS = {
   { 0xC0, 0xD6, 1, 32 }, -- Latin
   { 0xD8, 0xDE, 1, 32 },
   { 0x100, 0x12E, 2, 1 },
   { 0x132, 0x136, 2, 1 },
   { 0x139, 0x147, 2, 1 },
   { 0x14A, 0x176, 2, 1 },
   { 0x179, 0x17D, 2, 1 },
   { 0x1CD, 0x1DB, 2, 1 },
   { 0x1F8, 0x21E, 2, 1 },
   { 0x1E00, 0x1E94, 2, 1 },
   { 0x1EA0, 0x1EFE, 2, 1 },
   { 0x388, 0x38A, 1, 37 }, -- Greek
   { 0x391, 0x3AB, 1, 32 },
   { 0x400, 0x40F, 1, 80 }, -- Cyrillic
   { 0x410, 0x42F, 1, 32 },
   { 0x48A, 0x4BE, 2, 1 },
   { 0x4D0, 0x52E, 2, 1 },
   { 0x531, 0x556, 1, 48 }, -- Armenian
   { 0x1C90, 0x1CBA, 1, -3008 }, -- Georgian
}

--- The capitals outside the runs come first. Greek's final sigma is the same letter as the other one.
local SMALL_LETTER = {}
for capital, small in
   ("İi Ÿÿ Əə Ơơ Ưư ẞß Άά Όό Ύύ Ώώ ςσ"):gmatch(("(%s)"):format(utf8.charpattern):rep(2) .. " ?")
do
   SMALL_LETTER[capital] = small
end
for _, run in ipairs(CAPITALS) do
   for capital = run[1], run[2], run[3] do
      SMALL_LETTER[utf8.char(capital)] = utf8.char(capital + run[4])
   end
end

--- A text in lower case, in the Latin, Greek, Cyrillic, Armenian and Georgian scripts.
---@param words string
---@return string
function text.lower(words)
   return (words:lower():gsub(utf8.charpattern, SMALL_LETTER))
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
      exact[tostring(values[i])], folded[tostring(values[i]):lower()] = values[i], values[i]
   end
   return function(line)
      local found = exact[text.trim(line)]
      if found == nil then
         return folded[text.trim(line):lower()]
      end
      return found
   end
end

--- Escapes control characters and broken UTF-8, so that a terminal shows them and does not obey them.
---@param raw string
---@return string
function text.printable(raw)
   local unsafe = utf8.len(raw) and not raw:find "\xC2[\x80-\x9F]" and "%c" or "[%c\128-\255]"
   return (raw:gsub(unsafe, function(byte)
      return ("\\%d"):format(byte:byte())
   end))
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

--- Spaces are added on the right, up to so many characters.
---@param words string in UTF-8
---@param width integer
---@return string
function text.pad(words, width)
   return words .. (" "):rep(width - utf8.len(words))
end

--- A paragraph with its lines broken anew.
---@param paragraph string
---@param width integer
---@return string
function text.wrap(paragraph, width)
   local lines = {}
   for word in paragraph:gmatch "%S+" do
      if #lines > 0 and #lines[#lines] + #word < width then
         lines[#lines] = lines[#lines] .. " " .. word
      else
         lines[#lines + 1] = word
      end
   end
   return table.concat(lines, "\n")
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
         local distance = #word > 2 and candidate:find(word, 1, true) and 2 or edit_distance(word:lower(), candidate)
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
