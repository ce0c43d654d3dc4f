--- What the Unicode standard says of characters. A table is unpacked when it is first needed, which is never for ASCII.
--- Bytes that are not UTF-8 pass through unchanged.
local unicode = {}

local NOT_ASCII = "[\128-\255]"
local BEYOND_ASCII = "[\xC2-\xF4][\x80-\xBF]+"
local FLAG = "^" .. ("\xF0\x9F\x87[\xA6-\xBF]"):rep(2) .. "$" -- two regional letters
local JOINER, AS_EMOJI = "\u{200D}", "\u{FE0F}"

--- Hangul's syllables are composed by arithmetic, of a leading consonant, a vowel and perhaps a trailing consonant.
local SYLLABLE, LEAD, VOWEL, TRAIL = 0xAC00, 0x1100, 0x1161, 0x11A7
local LEADS, VOWELS, TRAILS = 19, 21, 28

---@param digits string
---@return integer
local function hex(digits)
   return tonumber(digits, 16)
end

--- The runs of one table of unicode_data.lua, whose head gives the notation.
---@param name string
---@return { first: integer, last: integer, step: integer, sign: string, rest: string }[]
local function runs_of(name)
   local runs = {}
   for first, mark, last, sign, rest in
      require("zaidimas.base.unicode_data")[name]:gmatch "(%x+)([:~]?)(%x*)([-+=]?)(%S*)"
   do
      local run = { first = hex(first), last = hex(mark == "" and first or last), sign = sign, rest = rest }
      run.step = mark == "~" and 2 or 1
      runs[#runs + 1] = run
   end
   return runs
end

--- A table that makes each of its entries when it is first asked for.
---@param make fun(key: any): any
---@return table
local function lazy(make)
   return setmetatable({}, {
      __index = function(made, key)
         made[key] = make(key)
         return rawget(made, key)
      end,
   })
end

--- For each map, the text that a character becomes.
---@type table<string, table<string, string>>
local maps = lazy(function(name)
   local map = {}
   for _, run in ipairs(runs_of(name)) do
      local fixed = run.sign == "="
         and run.rest:gsub("(%x+),?", function(digits)
            return utf8.char(hex(digits))
         end)
      for point = run.first, run.last, run.step do
         map[utf8.char(point)] = fixed or utf8.char(point + hex(run.sign .. run.rest))
      end
   end
   return map
end)

--- For each set, whether it holds a character.
---@type table<string, table<string, boolean>>
local sets = lazy(function(name)
   local runs = runs_of(name)
   return lazy(function(character)
      local point = utf8.len(character) and utf8.codepoint(character) or -1
      for _, run in ipairs(runs) do
         if point <= run.last then
            return point >= run.first and (point - run.first) % run.step == 0
         end
      end
      return false
   end)
end)

--- Changes each character that is not ASCII by one of the standard's maps.
---@param words string
---@param name "lower"|"upper"|"fold"|"final"|"plain" "fold" and "final" are for text that is in lower case
---@return string
function unicode.map(words, name)
   return words:find(NOT_ASCII) and words:gsub(BEYOND_ASCII, maps[name]) or words
end

--- Whether a character is a digit, a symbol, punctuation or a space.
---@param character string
---@return boolean
function unicode.is_sign(character)
   return #character == 1 and not character:find "[A-Za-z]" or #character > 1 and sets.sign[character]
end

---@type table<string, string>
local decompositions = lazy(function(character)
   local index = (utf8.len(character) == 1 and utf8.codepoint(character) or 0) - SYLLABLE
   if index >= 0 and index < LEADS * VOWELS * TRAILS then
      local trail = index % TRAILS > 0 and utf8.char(TRAIL + index % TRAILS) or ""
      return utf8.char(LEAD + index // TRAILS // VOWELS, VOWEL + index // TRAILS % VOWELS) .. trail
   end
   return maps.parts[character] and unicode.decompose(maps.parts[character]) or character
end)

--- The order in which a mark stands among those on one letter; 0 for any other character.
---@type table<string, integer>
local classes = lazy(function(character)
   return maps.class[character] and utf8.codepoint(maps.class[character]) or 0
end)

--- Letters taken apart into their bases and marks: Unicode's NFD.
---@param words string
---@return string
function unicode.decompose(words)
   if not words:find(NOT_ASCII) or not utf8.len(words) then
      return words
   end
   local ordered = {}
   for character in words:gsub(BEYOND_ASCII, decompositions):gmatch(utf8.charpattern) do
      local place, class = #ordered + 1, classes[character]
      while class > 0 and place > 1 and classes[ordered[place - 1]] > class do
         place = place - 1
      end
      table.insert(ordered, place, character)
   end
   return table.concat(ordered)
end

local composite_of ---@type table<string, string>?

--- The one character that two make, or false.
---@type table<string, string|false>
local compositions = lazy(function(pair)
   if not composite_of then
      composite_of = {}
      for character, parts in pairs(maps.parts) do
         composite_of[parts] = not sets.uncomposed[character] and character or composite_of[parts]
      end
   end
   local first, second = utf8.codepoint(pair, 1, -1)
   local index = first - SYLLABLE
   if first >= LEAD and first < LEAD + LEADS and second >= VOWEL and second < VOWEL + VOWELS then
      return utf8.char(SYLLABLE + ((first - LEAD) * VOWELS + second - VOWEL) * TRAILS)
   elseif index >= 0 and index < LEADS * VOWELS * TRAILS and index % TRAILS == 0 then
      return second > TRAIL and second < TRAIL + TRAILS and utf8.char(first + second - TRAIL)
   end
   return composite_of[pair] or false
end)

--- Whether composing a text may change a character, or join it to the one before. Most texts have no such character.
---@type table<string, boolean>
local is_unsettled = lazy(function(character)
   return classes[character] > 0
      or sets.attached[character]
      or sets.uncomposed[character]
      or character:find "^\xE1[\x84-\x87]" ~= nil -- a letter of Hangul
end)

---@param words string
---@return boolean
local function is_composed(words)
   for character in words:gmatch "[\xCC-\xF4][\x80-\xBF]*" do -- all below U+0300 is settled
      if is_unsettled[character] then
         return false
      end
   end
   return true
end

--- Bases and marks joined wherever one character stands for them: Unicode's NFC.
---@param words string
---@return string
function unicode.compose(words)
   if is_composed(words) or not utf8.len(words) then
      return words
   end
   local composed, base = {}, 0
   for character in unicode.decompose(words):gmatch(utf8.charpattern) do
      local class = classes[character]
      local reaches_base = base > 0 and (base == #composed or classes[composed[#composed]] < class)
      local composite = reaches_base and compositions[composed[base] .. character]
      if composite then
         composed[base] = composite
      else
         composed[#composed + 1] = character
         base = class == 0 and #composed or base
      end
   end
   return table.concat(composed)
end

--- Whether a character is a mark above or below a letter. Those of the classes below 10 are not accents, for they make
--- other letters, as in kana and Devanagari.
---@param character string
---@return boolean
function unicode.is_accent(character)
   return #character > 1 and classes[character] >= 10
end

---@param words string
---@return string
function unicode.without_accents(words)
   return unicode.compose((unicode.decompose(words):gsub(BEYOND_ASCII, function(character)
      return unicode.is_accent(character) and "" or nil
   end)))
end

--- What a reader takes for single characters: a letter with its marks, a flag, or emoji that are joined into one.
---@param words string with its Hangul composed
---@return string[]
function unicode.graphemes(words)
   local found, previous = {}, ""
   for character in words:gmatch "[^\x80-\xBF][\x80-\xBF]*" do
      local is_joined = #character > 1
         and found[1]
         and (
            sets.attached[character]
            or previous == JOINER and sets.picture[character]
            or (found[#found] .. character):find(FLAG)
         )
      table.insert(found, is_joined and table.remove(found) .. character or character)
      previous = character
   end
   return found
end

--- The columns that a text takes in a terminal.
---@param words string
---@return integer
function unicode.width(words)
   if not words:find(NOT_ASCII) then
      return #words
   end
   local width = 0
   for _, grapheme in ipairs(unicode.graphemes(unicode.compose(words))) do
      local is_wide = sets.wide[grapheme] or grapheme:find(AS_EMOJI) or grapheme:find(FLAG)
      width = width + (is_wide and 2 or maps.plain[grapheme] == "" and 0 or 1)
   end
   return width
end

return unicode
