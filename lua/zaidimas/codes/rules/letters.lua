--- How the words of a list are spelled, and which of their letters are the same. One code point is one letter.
--- All that depends on a language is settled here, once, so that rules and their files hold only plain data.
local text = require "zaidimas.base.text"
local unicode = require "zaidimas.base.unicode"

local letters = {}

--- The core keeps one value of a byte for itself.
letters.MOST = 255

--- A word without such a byte is spelled as it stands, and most lists have only such words.
letters.NOT_PLAIN = "[^a-z]"

--- Letters that only those languages have in which the small I is ı, and the capital i is İ.
local TURKIC_LETTERS = { "ı", "İ", "ğ", "Ğ" }

--- The bytes of Hangul's separate letters, and of the syllables that they make.
local JAMO, SYLLABLE = "\xE1[\x84-\x87]", "[\xEA-\xED]"

--- The ways in which a list's words may be spelled.
---@class zaidimas.Spelling
---@field is_turkic? boolean
---@field splits_syllables? boolean Korean is played by the letters of its syllables
---@field ignore_accents? boolean a mark that makes no letter with the one before it is then dropped

---@param sample string
---@return boolean
local function is_turkic(sample)
   for _, letter in ipairs(TURKIC_LETTERS) do
      if sample:find(letter, 1, true) then
         return true
      end
   end
   return false
end

--- A word as it is shown: in small letters, each one code point.
---@param word string
---@param spelling zaidimas.Spelling
---@return string
function letters.spell(word, spelling)
   if not word:find(letters.NOT_PLAIN) then
      return word
   end
   word = text.trim(text.plain(word)):gsub("i\u{307}", "i") -- which is what some programs make of İ
   word = text.lower((word:gsub("I", spelling.is_turkic and "ı" or "i"):gsub("(.)Σ$", "%1ς")))
   if not spelling.splits_syllables and not spelling.ignore_accents then
      return word
   end
   return (
      word:gsub(utf8.charpattern, function(letter)
         return spelling.splits_syllables and letter:find("^" .. SYLLABLE) and unicode.decompose(letter)
            or spelling.ignore_accents and unicode.is_accent(letter) and ""
      end)
   )
end

--- The length that most words have, so that the odd one is blamed wherever it stands.
---@param list string[]
---@return integer length
---@return table<integer, integer> counts of the words of each length
function letters.usual_length(list)
   local counts, usual = { [0] = 0 }, 0
   for _, word in ipairs(list) do
      local length = utf8.len(word) or 0
      counts[length] = (counts[length] or 0) + 1
      usual = counts[length] > counts[usual] and length or usual
   end
   return usual, counts
end

--- The different letters of a text, in the order of their code points.
---@param sample string
---@return string[]
function letters.of(sample)
   local is_used, found = {}, {}
   for _, point in utf8.codes(sample) do
      is_used[point] = true
   end
   for place, point in ipairs(text.sorted_keys(is_used)) do
      found[place] = utf8.char(point)
   end
   return found
end

---@param list string[]
---@param spelling zaidimas.Spelling
---@return string[]
function letters.spell_all(list, spelling)
   local spelled = {}
   for place, word in ipairs(list) do
      spelled[place] = letters.spell(word, spelling)
   end
   return spelled
end

--- How to spell some words. Korean is taken as it is written, in syllables or in their letters, unless only the other
--- way makes a game.
---@param list string[]
---@param options { length?: integer, ignore_accents?: boolean }
---@return zaidimas.Spelling
function letters.spelling_for(list, options)
   local sample = table.concat(list)
   local spelling = { is_turkic = is_turkic(unicode.compose(sample)), ignore_accents = options.ignore_accents }
   local function count_playable(splits_syllables)
      spelling.splits_syllables = splits_syllables
      local spelled = letters.spell_all(list, spelling)
      local usual, counts = letters.usual_length(spelled)
      return #letters.of(table.concat(spelled)) <= letters.MOST and counts[options.length or usual] or 0
   end
   local is_split = sample:find(JAMO) ~= nil
   if (is_split or sample:find(SYLLABLE)) and utf8.len(sample) then
      spelling.splits_syllables = is_split ~= (count_playable(not is_split) > count_playable(is_split))
   end
   return spelling
end

--- The spelling that some rules' alphabet shows, for the words that people type.
---@param chosen zaidimas.Settings
---@return zaidimas.Spelling
function letters.spelling_of(chosen)
   local used = chosen.alphabet .. table.concat(chosen.same_letters or {})
   local splits_syllables = used:find(JAMO) ~= nil
   return { is_turkic = is_turkic(used), splits_syllables = splits_syllables, ignore_accents = chosen.ignore_accents }
end

--- A text with the plain form of each letter: not the final one, and without its accents if they are ignored.
---@param word string
---@param spelling zaidimas.Spelling
---@return string
function letters.plain(word, spelling)
   word = unicode.map(word, "final")
   return spelling.ignore_accents and word:gsub(utf8.charpattern, unicode.without_accents) or word
end

--- The groups of letters that count as one: those that a user gave, joined with the forms that the words use. The first
--- of each group is a plain one, and stands for it. Nil if there is none.
---@param sample string every word, as it is spelled
---@param given string[]
---@param spelling zaidimas.Spelling
---@return string[]?
function letters.groups(sample, given, spelling)
   local group_of = {}
   local function join(members)
      for _, letter in ipairs(letters.of(members)) do
         members = members .. (group_of[letter] or "")
      end
      local each = letters.of(members)
      for _, letter in ipairs(each[2] and each or {}) do
         group_of[letter] = table.concat(each)
      end
   end
   given = letters.spell_all(given, spelling)
   for _, letter in ipairs(letters.of(sample .. table.concat(given))) do
      join(letter .. letters.plain(letter, spelling))
   end
   for _, members in ipairs(given) do
      join((members:gsub("[%s,=]", "")))
   end
   local groups = {}
   for _, letter in ipairs(letters.of(table.concat(text.sorted_keys(group_of)))) do
      local group = group_of[letter]
      if group and letters.plain(letter, spelling) == letter then
         groups[#groups + 1] = letter .. group:gsub(utf8.charpattern, { [letter] = "" })
         for member in group:gmatch(utf8.charpattern) do
            group_of[member] = nil
         end
      end
   end
   return groups[1] and groups or nil
end

--- Returns a function that puts, for each letter of a word, the one that stands for its group.
---@param groups? string[]
---@return fun(word: string): string
function letters.merger(groups)
   local first_of = {}
   for _, group in ipairs(groups or {}) do
      for letter in group:gmatch(utf8.charpattern) do
         first_of[letter] = group:match(utf8.charpattern)
      end
   end
   return function(word)
      return groups and word:gsub(utf8.charpattern, first_of) or word
   end
end

return letters
