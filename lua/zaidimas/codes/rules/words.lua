--- The code space of word lists, and reading such a list from a file.
--- A word's number is that of a pattern's code, over the alphabet of all the letters in the lists.
local check = require "zaidimas.base.check"
local pattern = require "zaidimas.codes.rules.pattern"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local words = {}

--- The core keeps one of the 64 values of a symbol for itself.
local MAX_LETTERS = 63

--- A word without such a byte needs no tidying and no check but of its length, and most lists have only such words.
local NOT_PLAIN = "[^a-z]"

--- The length that most words have, so that the odd one is blamed wherever it stands.
---@param list string[]
---@return integer
local function usual_length(list)
   local counts, usual = { [0] = 0 }, 0
   for _, word in ipairs(list) do
      local length = utf8.len(word) or 0
      counts[length] = (counts[length] or 0) + 1
      usual = counts[length] > counts[usual] and length or usual
   end
   return usual
end

--- Why something in a list is not one of its words, if it is not.
---@param word string
---@param length integer
---@return string?
local function word_fault(word, length)
   if not utf8.len(word) then
      return "is not in UTF-8"
   elseif word:find "\xCC" or word:find "\xCD[\x80-\xAF]" then
      return "has an accent as a character of its own; the letters must be composed (Unicode's NFC)"
   elseif word:find "[%s,;]" or text.printable(word) ~= word then
      return "is not one word"
   elseif utf8.len(word) ~= length or length == 0 then
      return ("has %s, not %d"):format(text.count(utf8.len(word) --[[@as integer]], "letter"), math.max(length, 1))
   end
end

--- Adds a list's words to a set, in lower case. Returns their length; or nil, and the place and fault of a bad one.
---@param found table<string, true>
---@param list string[]
---@param length? integer that of most of the words, by default
---@return integer? length
---@return integer? place
---@return string? fault
local function collect(found, list, length)
   local tidy = {}
   for place, word in ipairs(list) do
      tidy[place] = word:find(NOT_PLAIN) and text.lower(text.trim(word)):gsub("ς", "σ") or word
   end
   length = length or usual_length(tidy)
   for place, word in ipairs(tidy) do
      local fault = (#word ~= length or word == "" or word:find(NOT_PLAIN)) and word_fault(word, length)
      if fault then
         return nil, place, ("%s %s"):format(text.show(list[place]), fault)
      end
      found[word] = true
   end
   return length
end

--- A set's words in the order of their code points. Lua's own order follows the locale.
---@param found table<string, true>
---@param number_of fun(key: string): integer
---@return string[]
local function in_order(found, number_of)
   local by_number, ordered = {}, {}
   for key in pairs(found) do
      by_number[number_of(key)] = key
   end
   for place, number in ipairs(text.sorted_keys(by_number)) do
      ordered[place] = by_number[number]
   end
   return ordered
end

--- Returns a function from a word to its number.
---@param alphabet string
---@return fun(word: string): integer
local function numberer(alphabet)
   local symbols, bits = {}, pattern.SYMBOL_BITS
   for place, letter in ipairs { utf8.codepoint(alphabet, 1, -1) } do
      symbols[letter] = place - 1
   end
   return function(word)
      local number = 0
      for _, letter in utf8.codes(word) do
         number = number << bits | symbols[letter]
      end
      return number
   end
end

--- Makes the lists of some settings plain: in lower case, in order, without duplicates, and with the secrets among the
--- guesses. It fills in `length`, `symbols` and `alphabet`. Returns why the lists make no game, if they do not.
---@param chosen zaidimas.Settings
---@param longest integer the most letters that a word may have
---@return string? fault
function words.normalize(chosen, longest)
   local found, is_secret, letters = {}, nil, {}
   for _, name in ipairs { "secrets", "guesses" } do
      local length, place, fault = collect(found, chosen[name] or {}, chosen.length)
      if not length then
         return ("%s[%d]: %s"):format(name, place, fault)
      end
      chosen.length, is_secret = length, is_secret or value.copy(found)
   end
   for word in pairs(found) do
      for _, letter in utf8.codes(word) do
         letters[letter] = true
      end
   end
   letters = text.sorted_keys(letters)
   chosen.symbols = #letters
   if chosen.length > longest then
      return ("the words have %d letters, and the limit is %d"):format(chosen.length, longest)
   elseif chosen.symbols > MAX_LETTERS then
      return ("the words use %d different letters, and the limit is %d"):format(chosen.symbols, MAX_LETTERS)
   end
   chosen.alphabet = utf8.char(table.unpack(letters))
   local number_of = numberer(chosen.alphabet)
   chosen.secrets, chosen.guesses = in_order(is_secret, number_of), in_order(found, number_of)
end

---@param chosen zaidimas.Settings with normalized lists
---@return zaidimas.CodeSpace
function words.space(chosen)
   local number_of, numbers, spelled = numberer(chosen.alphabet), { secrets = {}, guesses = {} }, {}
   local space = { secrets = chosen.secrets, for_core = { secrets = {}, guesses = {} } }
   for name, listed in pairs(space.for_core) do
      for place, word in ipairs(chosen[name]) do
         listed[place] = number_of(word)
         numbers[name][word], spelled[listed[place]] = listed[place], word
      end
   end
   function space.encode(code, is_secret)
      if not check.code(code) then
         return nil, ("%s is not a word"):format(text.show(code))
      end
      local word, name = text.lower(text.trim(tostring(code))):gsub("ς", "σ"), is_secret and "secrets" or "guesses"
      if not numbers[name][word] then
         local fault = word_fault(word, chosen.length) or ("is not in the list of " .. name)
         return nil, ("%s %s"):format(text.show(code), fault)
      end
      return numbers[name][word]
   end
   function space.decode(number)
      return spelled[number]
   end
   return space
end

---@param digits string
---@return string
local function unescape(digits)
   return utf8.char(tonumber(digits, 16))
end

--- The words of a file and the line of each. Brackets and quotes are skipped, so a JSON array is such a text too.
---@param contents string
---@return string[] list
---@return integer[] lines
local function split(contents)
   local list, lines, number = {}, {}, 0
   contents = contents:gsub("\r\n?", "\n"):gsub("\u{A0}", " "):gsub("\u{FEFF}", " "):gsub("\\u(%x%x%x%x)", unescape)
   for line in contents:gmatch "[^\n]*" do
      number = number + 1
      for word in (line:find "^%s*#" and "" or line):gmatch '[^%s,;|"%[%]]+' do
         list[#list + 1], lines[#list + 1] = word:match "^'(.+)'$" or word, number
      end
   end
   return list, lines
end

---@param contents string
---@param length? integer
---@return string[]? list
---@return string? fault
local function parse(contents, length)
   local list, lines = split(contents)
   if contents:find "\0" then
      return nil, "it is not plain text; if it is UTF-16, save it as UTF-8"
   elseif not list[1] then
      return nil, "it has no words"
   end
   -- Sums and numbers make a game too. Among real words they are counts, or some other column.
   local has_letters, stranger = false, nil
   for place, word in ipairs(list) do
      local is_letters = not word:find "[%d%p]"
      has_letters, stranger = has_letters or is_letters, stranger or not is_letters and place
   end
   local _, place, fault = collect({}, list, length)
   if has_letters and stranger and stranger <= (place or stranger) then
      place, fault = stranger, text.show(list[stranger]) .. " has a character that is not a letter"
   end
   if fault then
      return nil, ("line %d: %s"):format(lines[place], fault)
   end
   return list
end

--- Reads a word list: a word to a line, or words with commas or spaces between them, or a JSON array.
---@param path string
---@param length? integer that every word must have; that of most of them, by default
---@return string[]? list
---@return string? message
---@return "file"|"invalid"|nil code
function words.load(path, length)
   if length ~= nil then
      check.argument("length", length, check.integer(1))
   end
   return stored.read(path, "a word list", function(contents)
      return parse(contents, length)
   end)
end

return words
