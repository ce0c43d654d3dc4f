--- The code space of word lists.
--- A word's number is that of a pattern's code, over the alphabet of all the letters in the lists.
local check = require "zaidimas.base.check"
local letters = require "zaidimas.codes.rules.letters"
local pattern = require "zaidimas.codes.rules.pattern"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local wordle = require "zaidimas.codes.scoring.wordle"

local words = {}

--- A word's number is never negative.
local WORD_BITS = 63

local IS_GROUPS = check.list(function(group)
   return type(group) == "string" and (utf8.len(group) or 0) > 1, 'a string of two letters or more, such as "её"'
end)

--- The options about letters. Stored rules may lack them.
---@type table<string, zaidimas.Test>
words.options = {
   ignore_accents = function(flag)
      return check.boolean(flag or false)
   end,
   same_letters = function(groups)
      return IS_GROUPS(groups == nil and {} or groups)
   end,
}

--- Why something, as it is spelled, is not a word of a list, if it is not.
---@param word string
---@param length integer
---@return string?
function words.fault(word, length)
   if #word == length and length > 0 and not word:find(letters.NOT_PLAIN) then
      return nil
   elseif not utf8.len(word) then
      return "is not in UTF-8"
   elseif word:find "\xCC" or word:find "\xCD[\x80-\xAF]" then
      return "has an accent that makes no letter with the one before it"
   elseif word:find "[%s,;]" or text.printable(word) ~= word then
      return "is not one word"
   elseif utf8.len(word) ~= length or length == 0 then
      return ("has %s, not %d"):format(text.count(utf8.len(word) --[[@as integer]], "letter"), math.max(length, 1))
   end
end

--- Spells the lists of some options, and completes `same_letters` with the final forms and the ignored accents. Stored
--- rules do not come through here, so they keep the letters that they were saved with.
---@param chosen zaidimas.Settings
function words.spell(chosen)
   local secrets, guesses = chosen.secrets or {}, chosen.guesses or {}
   local all = table.move(guesses, 1, #guesses, #secrets + 1, table.move(secrets, 1, #secrets, 1, {}))
   local spelling = letters.spelling_for(all, chosen)
   chosen.secrets, chosen.guesses = letters.spell_all(secrets, spelling), letters.spell_all(guesses, spelling)
   local sample = table.concat(chosen.secrets) .. table.concat(chosen.guesses)
   sample = sample:find "[\128-\255]" and utf8.len(sample) and sample or ""
   chosen.same_letters = letters.groups(sample, chosen.same_letters or {}, spelling)
   chosen.ignore_accents = chosen.ignore_accents or nil
end

--- Returns a function from a word to its number; or to nil, if it has a letter that is not in the alphabet.
---@param chosen zaidimas.Settings
---@return fun(word: string): integer?
local function numberer(chosen)
   local symbols, bits, merged = {}, pattern.SYMBOL_BITS, letters.merger(chosen.same_letters)
   for place, letter in ipairs { utf8.codepoint(chosen.alphabet, 1, -1) } do
      symbols[letter], bits = place - 1, place > 1 << bits and bits + 1 or bits
   end
   return function(word)
      local number = 0
      for _, letter in utf8.codes(merged(word)) do
         if not symbols[letter] then
            return nil
         end
         number = number << bits | symbols[letter]
      end
      return number
   end
end

--- Whether one spelling comes before another by its code points. Lua's own order follows the locale.
---@param one string
---@param other string
---@return boolean
local function is_before(one, other)
   local place = 1
   while place < #one and one:byte(place) == other:byte(place) do
      place = place + 1
   end
   return one:byte(place) < other:byte(place)
end

--- Puts the lists in order, with the secrets among the guesses, and with one spelling for each word: a secret's, and of
--- several the first by code points.
---@param chosen zaidimas.Settings
local function put_in_order(chosen)
   local number_of, spelled = numberer(chosen), {}
   for _, name in ipairs { "secrets", "guesses" } do
      local own, ordered = {}, {}
      for _, word in ipairs(chosen[name]) do
         local number = number_of(word) --[[@as integer]]
         own[number] = own[number] and is_before(own[number], word) and own[number] or word
      end
      for number, word in pairs(own) do
         spelled[number] = spelled[number] or word
      end
      for place, number in ipairs(text.sorted_keys(spelled)) do
         ordered[place] = spelled[number]
      end
      chosen[name] = ordered
   end
end

--- Checks and orders the spelled lists of some settings, and fills in `length`, `symbols` and `alphabet`. Returns why
--- the lists make no game, if they do not.
---@param chosen zaidimas.Settings
---@param longest integer the most letters that a word may have
---@return string? fault
function words.normalize(chosen, longest)
   chosen.length = chosen.length or letters.usual_length(chosen.secrets)
   for _, name in ipairs { "secrets", "guesses" } do
      for place, word in ipairs(chosen[name]) do
         local fault = words.fault(word, chosen.length)
         if fault then
            return ("%s[%d]: %s %s"):format(name, place, text.show(word), fault)
         end
      end
   end
   local used = letters.of(table.concat(chosen.secrets) .. table.concat(chosen.guesses))
   used = letters.of(letters.merger(chosen.same_letters)(table.concat(used)))
   local most = math.min(letters.MOST, 1 << math.min(WORD_BITS // chosen.length, 8))
   if chosen.length > longest then
      return ("the words have %d letters, and the limit is %d"):format(chosen.length, longest)
   elseif #used > most then
      return ("the words use %d different letters, and the limit is %d"):format(#used, most)
   end
   chosen.symbols, chosen.alphabet = #used, table.concat(used)
   put_in_order(chosen)
end

--- Some data with one letter for each group in all its words. Files before format version 3 hold Greek so.
---@generic T
---@param data T settings, or anything else with words of theirs under the usual keys
---@param groups string[]
---@return T
function words.merged(data, groups)
   local merged, copy = letters.merger(groups), value.copy(data)
   local function merge_in(part, is_list)
      for key, item in pairs(part) do
         if type(item) == "table" then
            merge_in(item, key == "secrets" or key == "guesses")
         elseif is_list or key == "guess" or key == "first_guess" then
            part[key] = merged(item)
         end
      end
      part.same_letters = nil
   end
   merge_in(copy)
   return copy
end

--- Returns a function that finds the number of a word however it is typed, or else says why it is no word at all.
---@param chosen zaidimas.Settings
---@param spelled table<integer, string> the guesses
---@return fun(typed: string): integer?, string?
local function finder(chosen, spelled)
   local number_of, spelling = numberer(chosen), letters.spelling_of(chosen)
   return function(typed)
      local word = letters.spell(typed, spelling)
      local fault = words.fault(word, chosen.length)
      if fault then
         return nil, fault
      end
      -- A keyboard of another language has no İ, so there I is the capital of both.
      local dotted = spelling.is_turkic and letters.spell(typed:gsub("I", "i"), spelling) or word
      for _, form in ipairs { word, letters.plain(word, spelling), dotted } do
         local number = number_of(form)
         if spelled[number] then
            return number
         end
      end
   end
end

--- Wordle's scoring, for words in which several letters count as one.
---@param merged fun(word: string): string
---@return zaidimas.Scoring
local function scoring_by_groups(merged)
   local function plain(secret, guess)
      return wordle.plain(merged(secret), merged(guess))
   end
   local function hard_fault(step, guess)
      local fault = wordle.hard_fault({ guess = merged(step.guess), answer = step.answer }, merged(guess))
      return fault and text.replace(fault, text.show(merged(guess)), text.show(guess))
   end
   return setmetatable({ plain = plain, hard_fault = hard_fault }, { __index = wordle })
end

---@param chosen zaidimas.Settings with normalized lists
---@return zaidimas.CodeSpace
function words.space(chosen)
   local number_of, numbers, spelled = numberer(chosen), { secrets = {}, guesses = {} }, {}
   local space = { secrets = chosen.secrets, for_core = { secrets = {}, guesses = {} } }
   for name, listed in pairs(space.for_core) do
      for place, word in ipairs(chosen[name]) do
         listed[place] = number_of(word)
         numbers[name][word], spelled[listed[place]] = listed[place], word
      end
   end
   local find, is_turkic = finder(chosen, spelled), letters.spelling_of(chosen).is_turkic
   function space.encode(code, is_secret)
      local name = is_secret and "secrets" or "guesses"
      if numbers[name][code] then
         return numbers[name][code]
      elseif not check.code(code) then
         return nil, ("%s is not a word"):format(text.show(code))
      end
      local number, fault = find(tostring(code))
      if not numbers[name][spelled[number]] then
         return nil, ("%s %s"):format(text.show(code), fault or ("is not in the list of " .. name))
      end
      return number
   end
   function space.decode(number)
      return spelled[number]
   end
   function space.upper(word)
      return text.upper(is_turkic and word:gsub("i", "İ") or word)
   end
   space.letters = letters.merger(chosen.same_letters)
   space.scoring = chosen.same_letters and scoring_by_groups(space.letters)
   return space
end

return words
