--- The code space of word lists, and reading such a list from a file.
--- A word's number is that of a pattern's code, over the alphabet of all the letters in the lists.
local check = require "zaidimas.base.check"
local lines = require "zaidimas.io.lines"
local pattern = require "zaidimas.codes.rules.pattern"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"
local unicode = require "zaidimas.base.unicode"
local value = require "zaidimas.base.value"
local word_list = require "zaidimas.io.word_list"

local words = {}

--- The core keeps one value of a byte for itself, and a word's number is never negative.
local MAX_LETTERS, WORD_BITS = 255, 63

--- A word without such a byte needs no tidying and no check but of its length, and most lists have only such words.
local NOT_PLAIN = "[^a-z]"

--- A word in lower case, with its accents composed and with one sigma.
---@param word string
---@return string
local function tidied(word)
   word = text.lower(text.trim(word)):gsub("ς", "σ")
   return word:find "[\xCC\xCD]" and unicode.compose(word) or word
end

--- The length that most words have, so that the odd one is blamed wherever it stands.
---@param list string[]
---@return integer length
---@return integer count of the words that have it
local function usual_length(list)
   local counts, usual = { [0] = 0 }, 0
   for _, word in ipairs(list) do
      local length = utf8.len(word) or 0
      counts[length] = (counts[length] or 0) + 1
      usual = counts[length] > counts[usual] and length or usual
   end
   return usual, counts[usual]
end

--- Why something in a list is not one of its words, if it is not.
---@param word string
---@param length integer
---@return string?
local function word_fault(word, length)
   if not utf8.len(word) then
      return "is not in UTF-8"
   elseif word:find "\xCC" or word:find "\xCD[\x80-\xAF]" then
      return "has an accent that makes no letter with the one before it"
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
      tidy[place] = word:find(NOT_PLAIN) and tidied(word) or word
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
      symbols[letter], bits = place - 1, place > 1 << bits and bits + 1 or bits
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
   local most_letters = math.min(MAX_LETTERS, 1 << math.min(WORD_BITS // chosen.length, 8))
   if chosen.length > longest then
      return ("the words have %d letters, and the limit is %d"):format(chosen.length, longest)
   elseif chosen.symbols > most_letters then
      return ("the words use %d different letters, and the limit is %d"):format(chosen.symbols, most_letters)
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
      local word, name = tidied(tostring(code)), is_secret and "secrets" or "guesses"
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

words.USUAL_LENGTH = 5

--- A shorter list whose words differ in length is taken for a faulty one.
local LEAST_DICTIONARY = 20

--- Whether a word has a letter, and whether it has anything else, such as a digit.
---@param word string
---@return boolean has_letter
---@return boolean has_sign
local function makeup_of(word)
   local has = { [false] = word:find "[A-Za-z]" ~= nil, [true] = word:find "[^A-Za-z\128-\255]" ~= nil }
   for character in word:gmatch "[\xC2-\xF4][\x80-\xBF]*" do
      has[unicode.is_sign(character)] = true
   end
   return has[false], has[true]
end

--- Whether a list is of a whole language, and not of words that were meant to have one length.
---@param list string[]
---@return boolean
local function is_dictionary(list)
   return #list >= LEAST_DICTIONARY and 2 * select(2, usual_length(list)) < #list
end

--- A dictionary's words of one length, without those that have signs. Names are left out too, unless most words start
--- with a capital, as in German.
---@param entries zaidimas.WordList
---@param length integer
---@return zaidimas.WordList
local function playable(entries, length)
   local all, small = {}, {}
   for _, entry in ipairs(entries) do
      if utf8.len(unicode.compose(entry.word)) == length and not select(2, makeup_of(entry.word)) then
         all[#all + 1], small[#small + 1] = entry, text.lower(entry.word) == entry.word and entry or nil
      end
   end
   return 2 * #small >= #all and small or all
end

---@param entries zaidimas.WordList
---@return string[]
local function spellings(entries)
   local list = {}
   for place, entry in ipairs(entries) do
      list[place] = entry.word
   end
   return list
end

--- The place and fault of the first of a file's words that is none. Sums and numbers make a game too, but among real
--- words they are counts, or some other column.
---@param list string[]
---@param length? integer
---@return integer? place
---@return string? fault
local function first_fault(list, length)
   local lettered, stranger = 0, nil
   for place, word in ipairs(list) do
      local has_letter = makeup_of(word)
      lettered, stranger = lettered + (has_letter and 1 or 0), stranger or not has_letter and place
   end
   local _, place, fault = collect({}, list, length)
   if 2 * lettered >= #list and stranger and stranger <= (place or stranger) then
      return stranger, text.show(list[stranger]) .. " has no letter"
   end
   return place, fault
end

--- A file's words, and what a person should be told of those that were left out.
---@alias zaidimas.ListedWords { words: string[], entries: zaidimas.WordList, remark?: string }

---@param contents string
---@param path string
---@param length? integer
---@return zaidimas.ListedWords?
---@return string? fault
local function parse(contents, path, length)
   local entries, fault = word_list.parse(contents, path)
   if not entries then
      return nil, fault
   end
   local title, count = entries.title, #entries
   local remark = title and ("line %d, %s, is taken for a title"):format(title.line, text.show(title.word))
   if entries.is_hunspell or is_dictionary(spellings(entries)) then
      length = length or words.USUAL_LENGTH
      entries = playable(entries, length)
      remark = ("of its %d words, the %d of %s are taken"):format(count, #entries, text.count(length, "letter"))
   end
   local list = spellings(entries)
   local place, why = first_fault(list, length)
   if place then
      local position = contents:find('"' .. list[place] .. '"', 1, true)
      local line = entries[place].line or position and lines.number_at(contents, position)
      return nil, ("%s %d: %s"):format(line and "line" or "item", line or place, why)
   elseif not list[1] then
      return nil,
         "it has no words"
            .. (
               count > 0 and " of " .. text.count(length --[[@as integer]], "letter") or ""
            )
   end
   return { words = list, entries = entries, remark = remark }
end

--- Reads a word list, with all that the command wants to know of it.
---@param path string
---@param length? integer
---@return zaidimas.ListedWords? listed
---@return string? message
---@return "file"|"invalid"|nil code
function words.read(path, length)
   return stored.read(path, "a word list", function(contents)
      return parse(contents, path, length)
   end)
end

--- Reads a word list: plain text, a table, JSON, an array in a program, or a dictionary.
---@param path string
---@param length? integer that every word must have; that of most of them, by default
---@return string[]? list
---@return string? message
---@return "file"|"invalid"|nil code
function words.load(path, length)
   if length ~= nil then
      check.argument("length", length, check.integer(1))
   end
   local listed, message, code = words.read(path, length)
   return value.outcome(listed and listed.words, message, code)
end

return words
