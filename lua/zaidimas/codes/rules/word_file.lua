--- The words of a game, from a file: which of its entries to take, what is wrong with them, and what each weighs.
local check = require "zaidimas.base.check"
local csv = require "zaidimas.io.csv"
local letters = require "zaidimas.codes.rules.letters"
local lines = require "zaidimas.io.lines"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"
local unicode = require "zaidimas.base.unicode"
local word_list = require "zaidimas.io.word_list"
local words = require "zaidimas.codes.rules.words"

local word_file = {}

word_file.USUAL_LENGTH = word_list.USUAL_LENGTH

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
   local usual, counts = letters.usual_length(list)
   return #list >= LEAST_DICTIONARY and 2 * counts[usual] < #list
end

--- A dictionary's words of one length, without those that have signs. Names are left out too, unless most words start
--- with a capital, as in German.
---@param entries zaidimas.WordList
---@param list string[] their words, spelled
---@param length integer
---@return zaidimas.WordList entries
---@return string[] list
local function playable(entries, list, length)
   local all, small = {}, {}
   for place, word in ipairs(list) do
      if utf8.len(word) == length and not select(2, makeup_of(word)) then
         all[#all + 1], small[#small + 1] =
            place, text.lower(entries[place].word) == entries[place].word and place or nil
      end
   end
   local kept, spelled = {}, {}
   for i, place in ipairs(2 * #small >= #all and small or all) do
      kept[i], spelled[i] = entries[place], list[place]
   end
   return kept, spelled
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
---@param list string[] spelled
---@param length integer
---@return integer? place
---@return string? fault
local function first_fault(list, length)
   local has_letter, lettered = {}, 0
   for place, word in ipairs(list) do
      has_letter[place] = word:find "[a-z]" or makeup_of(word)
      lettered = lettered + (has_letter[place] and 1 or 0)
   end
   for place, word in ipairs(list) do
      local fault = not has_letter[place] and 2 * lettered >= #list and "has no letter" or words.fault(word, length)
      if fault then
         return place, fault
      end
   end
end

--- The counts of a file's words, added up over the spellings of each. Or nil, and the place and fault of a bad one.
---@param entries zaidimas.WordList
---@param list string[] their words, spelled
---@param options zaidimas.WordFileOptions
---@return table<string, number>? weights
---@return integer? place
---@return string? fault
local function weights_of(entries, list, options)
   local cells, weights, first_spelled = {}, {}, {}
   for place, entry in ipairs(entries) do
      cells[place] = entry.count or ""
   end
   local counts, bad, fault = csv.numbers(cells)
   if not counts then
      return nil, bad, cells[bad] == "" and "has no count beside it" or "has a bad count: " .. fault
   end
   local merged = letters.merger(letters.groups(table.concat(list), options.same_letters or {}, options))
   for place, word in ipairs(list) do
      if counts[place] < 0 then
         return nil, place, "has a count below 0"
      end
      local key = merged(word)
      first_spelled[key] = first_spelled[key] or word
      weights[first_spelled[key]] = (weights[first_spelled[key]] or 0) + counts[place]
   end
   return weights
end

---@class zaidimas.WordFileOptions: zaidimas.Spelling
---@field length? integer that every word must have; that of most of them, by default
---@field weighted? boolean every word must have a count
---@field same_letters? string[]

---@class zaidimas.WordFile
---@field words string[] as the file has them
---@field length integer
---@field weights? table<string, number>
---@field remark? string what a person should be told of what was left out

---@param contents string
---@param path string
---@param options zaidimas.WordFileOptions
---@return zaidimas.WordFile?
---@return string? fault
local function parse(contents, path, options)
   local entries, fault = word_list.parse(contents, path)
   if not (entries and entries[1]) then
      return nil, fault or "it has no words"
   end
   local title, count, found = entries.title, #entries, { words = spellings(entries), length = options.length }
   found.remark = title and ("line %d, %s, is taken for a title"):format(title.line, text.show(title.word))
   local list = letters.spell_all(found.words, letters.spelling_for(found.words, options))
   if entries.is_hunspell or is_dictionary(list) then
      found.length = found.length or word_file.USUAL_LENGTH
      entries, list = playable(entries, list, found.length)
      found.words = spellings(entries)
      found.remark = ("of its %d words, the %d of %s are taken"):format(
         count,
         #list,
         text.count(found.length, "letter")
      )
   end
   found.length = found.length or letters.usual_length(list)
   local place, why = first_fault(list, found.length)
   if options.weighted and not place then
      found.weights, place, why = weights_of(entries, list, options)
   end
   if place then
      local position = contents:find('"' .. found.words[place] .. '"', 1, true)
      local line = entries[place].line or position and lines.number_at(contents, position)
      return nil, ("%s %d: %s %s"):format(line and "line" or "item", line or place, text.show(found.words[place]), why)
   elseif not list[1] then
      return nil, "it has no words of " .. text.count(found.length, "letter")
   end
   return found
end

--- Reads a word list, with all that the command wants to know of it.
---@param path string
---@param options zaidimas.WordFileOptions
---@return zaidimas.WordFile? found
---@return string? message
---@return "file"|"invalid"|nil code
function word_file.read(path, options)
   return stored.read(path, "a word list", function(contents)
      return parse(contents, path, options)
   end)
end

local OPTIONS = { length = check.integer(1), weighted = check.boolean }

--- Reads a word list: plain text, a table, JSON, an array in a program, or a dictionary.
---@param path string
---@param options? integer|zaidimas.WordFileOptions a number is the length
---@return string[]? list
---@return table<string, number>|string? weights if they were asked for; or the message
---@return "file"|"invalid"|nil code
function word_file.load(path, options)
   local given = check.options(type(options) == "table" and options or { length = options }, OPTIONS, words.options)
   local found, message, code = word_file.read(path, given)
   if not found then
      return nil, message, code
   elseif given.weighted then
      return found.words, found.weights
   end
   return found.words
end

return word_file
