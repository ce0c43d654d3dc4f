--- Settings are the plain data that make some rules: a preset with options applied, or what a file holds.
local check = require "zaidimas.base.check"
local pattern = require "zaidimas.codes.rules.pattern"
local prices = require "zaidimas.codes.rules.prices"
local scoring = require "zaidimas.codes.scoring"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local words = require "zaidimas.codes.rules.words"

local settings = {}

---@class zaidimas.RuleOptions: zaidimas.PriceOptions
---@field length? integer from 1 to 10
---@field symbols? integer from 1 to 36
---@field alphabet? string the symbols themselves, in UTF-8
---@field secret_repeats? boolean
---@field guess_repeats? boolean
---@field leading_zero? boolean whether a code may start with "0"
---@field scoring? zaidimas.ScoringName
---@field secrets? string[] the words of "wordle"
---@field guesses? string[] more words that may be guessed
---@field ignore_accents? boolean a letter of the words is the same with its accents and without
---@field same_letters? string[] groups of letters that count as one

--- A pattern has no lists, word lists have no switches, and a custom game has only lists and a fingerprint.
---@class zaidimas.Settings
---@field name string
---@field scoring zaidimas.ScoringName|"custom"
---@field length integer
---@field symbols integer
---@field alphabet string
---@field secret_repeats? boolean
---@field guess_repeats? boolean
---@field leading_zero? boolean
---@field ignore_accents? boolean
---@field same_letters? string[] with the final forms and the ignored accents; the first of a group stands for it
---@field secrets? any[]
---@field guesses? any[]
---@field fingerprint? string changes with any answer of a `score` function
---@field ending? "known"
---@field weights? zaidimas.PriceList
---@field costs? zaidimas.PriceList
---@field labels? zaidimas.PriceList

local MAX_LENGTH = 10
local MAX_SYMBOLS = 36
local WORDLE_GUESSES = 6
local DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
local PEGS = DIGITS:sub(2) .. "0"

local PRESETS = {
   zaidimas = { symbols = 10, secret_repeats = false, guess_repeats = true, leading_zero = false },
   bulls = { symbols = 10, secret_repeats = false, guess_repeats = false, leading_zero = true },
   mastermind = { symbols = 6, secret_repeats = true, guess_repeats = true, leading_zero = true },
}

--- The presets that are patterns, and all of them.
settings.PRESET_NAMES = { "zaidimas", "bulls", "mastermind" }
settings.GAME_NAMES = { "zaidimas", "bulls", "mastermind", "wordle" }

--- The one list of the fields that set rules apart, lists aside. Saved games name them in this order.
settings.FIELDS = { "length", "alphabet", "secret_repeats", "guess_repeats", "leading_zero", "scoring" }

--- The options of a pattern.
---@type table<string, zaidimas.Test>
settings.options = {
   length = check.integer(1, MAX_LENGTH),
   symbols = check.integer(1, MAX_SYMBOLS),
   alphabet = check.string,
   secret_repeats = check.boolean,
   guess_repeats = check.boolean,
   leading_zero = check.boolean,
   scoring = check.one_of(scoring.NAMES),
}

local WORD_OPTIONS = {
   length = settings.options.length,
   scoring = check.one_of { "wordle" },
   secrets = check.list(check.string),
   guesses = check.list(check.string),
   ignore_accents = words.options.ignore_accents,
   same_letters = words.options.same_letters,
}

local CODES = check.list(check.code, 1)
local CUSTOM_SHAPE = { name = check.string, scoring = check.string, secrets = CODES, guesses = CODES }
CUSTOM_SHAPE.fingerprint = check.string

---@param alphabet string
---@return string? fault
local function alphabet_fault(alphabet)
   local count = utf8.len(alphabet)
   if not count then
      return "alphabet is not valid UTF-8"
   elseif count < 1 or count > MAX_SYMBOLS then
      return ("alphabet must have 1 to %d symbols, not %d"):format(MAX_SYMBOLS, count)
   elseif alphabet:find " " or text.printable(alphabet) ~= alphabet then
      return "alphabet must have no spaces or control characters"
   end
   local seen = {}
   for symbol in alphabet:gmatch(utf8.charpattern) do
      if seen[symbol] then
         return ("alphabet has %s twice"):format(text.show(symbol))
      end
      seen[symbol] = true
   end
end

--- Why no game can be played with these settings, if none can. It normalizes word lists.
---@param chosen zaidimas.Settings
---@return string? fault
local function settings_fault(chosen)
   if chosen.name == "wordle" then
      if not (chosen.secrets or {})[1] then
         return "wordle needs secrets, a list of words: the library has none of its own"
      end
      return words.normalize(chosen, MAX_LENGTH)
   end
   local fault = alphabet_fault(chosen.alphabet)
   if fault then
      return fault
   elseif chosen.symbols ~= utf8.len(chosen.alphabet) then
      return ("symbols is %d, but the alphabet has %d"):format(chosen.symbols, utf8.len(chosen.alphabet))
   elseif chosen.length > chosen.symbols and not chosen.secret_repeats then
      return ("a secret cannot have %d distinct symbols out of %d"):format(chosen.length, chosen.symbols)
   elseif chosen.length > 1 and chosen.secret_repeats and not chosen.guess_repeats then
      return "a secret with a repeated symbol could never be guessed: secret_repeats needs guess_repeats"
   elseif chosen.alphabet == "0" and not chosen.leading_zero then
      return 'there is no code, since the only symbol is "0" and leading_zero is false'
   end
end

--- The settings that a file describes, or nil and why they are not whole or make no game.
---@param description table
---@return zaidimas.Settings? chosen
---@return string? fault
function settings.read(description)
   local is_custom = description.scoring == "custom"
   local shape =
      value.copy(is_custom and CUSTOM_SHAPE or description.name == "wordle" and WORD_OPTIONS or settings.options)
   shape.name = shape.name or check.one_of(settings.GAME_NAMES)
   for key, part in pairs(prices.SHAPE) do
      shape[key] = part --[[@as zaidimas.Test]]
   end
   local chosen, fault = stored.conform(description, shape)
   local game_fault = chosen and not is_custom and settings_fault(chosen)
   if game_fault then
      return nil, "its rules make no game: " .. game_fault
   end
   return chosen, fault
end

---@param chosen table options that have been checked
local function fill_in_pattern(chosen)
   local preset, is_mastermind = PRESETS[chosen.name], chosen.name == "mastermind"
   chosen.length, chosen.alphabet = chosen.length or 4, chosen.alphabet and pattern.alphabet(chosen.alphabet)
   chosen.symbols = math.tointeger(chosen.symbols or chosen.alphabet and utf8.len(chosen.alphabet) or preset.symbols)
   chosen.alphabet = chosen.alphabet or (is_mastermind and PEGS or DIGITS):sub(1, chosen.symbols)
   for key, default in pairs(preset) do
      if chosen[key] == nil then
         chosen[key] = default
      end
   end
end

--- A preset with options applied, but for its prices, which need the rules' codes. Raises if they make no game.
---@param name any
---@param options? zaidimas.RuleOptions
---@return zaidimas.Settings
function settings.choose(name, options)
   if not check.one_of(settings.GAME_NAMES)(name) then
      check.misuse("unknown rules %s%s", text.show(name), text.suggest(name, settings.GAME_NAMES))
   end
   local chosen = check.options(options, PRESETS[name] and settings.options or WORD_OPTIONS, prices.options)
   chosen.ending, chosen.weights, chosen.costs, chosen.labels = nil, nil, nil, nil
   chosen.name, chosen.length = name, chosen.length and math.tointeger(chosen.length)
   chosen.scoring = chosen.scoring or scoring.named[name] and name or "zaidimas"
   if PRESETS[name] then
      fill_in_pattern(chosen)
   else
      words.spell(chosen)
   end
   local fault = settings_fault(chosen)
   if fault then
      check.misuse("%s", fault)
   end
   return chosen
end

--- How many guesses the game itself allows, if it has a limit.
---@param chosen zaidimas.Settings
---@return integer?
function settings.guess_limit(chosen)
   return chosen.name == "wordle" and chosen.scoring == "wordle" and not chosen.ending and WORDLE_GUESSES or nil
end

--- All that sets rules apart. Their names do not.
settings.ESSENCE = { "scoring", "secrets", "guesses", "fingerprint", table.unpack(settings.FIELDS) }
table.move(prices.FIELDS, 1, #prices.FIELDS, #settings.ESSENCE + 1, settings.ESSENCE)
table.move({ "ignore_accents", "same_letters" }, 1, 2, #settings.ESSENCE + 1, settings.ESSENCE)

--- How the rules that a file describes differ from ours, if they do.
---@param own zaidimas.Settings
---@param description table
---@return string? difference
function settings.difference(own, description)
   if own.same_letters and not description.same_letters then
      local other = settings.difference(words.merged(own, own.same_letters), description)
      return other
         and ("%s; and only here are these letters the same: %s"):format(other, table.concat(own.same_letters, " "))
   end
   for _, key in ipairs(settings.ESSENCE) do
      if not value.same(own[key], description[key]) then
         if key == "fingerprint" then
            return "the score function gives other answers"
         elseif key == "secrets" or key == "guesses" then
            return ("the %s are others, or in another order"):format(key)
         elseif key == "weights" or key == "costs" or key == "labels" or key == "same_letters" then
            return ("the %s are others"):format(key)
         elseif key == "ending" then
            return ("the ending is %s, not %s"):format(
               description.ending and "known" or "guessed",
               own.ending or "guessed"
            )
         end
         return ("%s is %s, not %s"):format(key, text.show(description[key]), text.show(own[key]))
      end
   end
end

--- The codes and their scoring in words: "4 of 0123456789, no repeats in the secret, no leading 0".
---@param chosen zaidimas.Settings
---@return string
local function summary_of_codes(chosen)
   if chosen.scoring == "custom" then
      return text.printable(chosen.name) .. ": defined by a score function"
   elseif chosen.secrets then
      local counts = ("%s of %s"):format(text.count(#chosen.secrets, "secret"), text.count(chosen.length, "letter"))
      return ("%s: %s, %s"):format(chosen.name, counts, text.count(#chosen.guesses, "guess", "guesses"))
   end
   local parts = { ("%s: %d of %s"):format(chosen.name, chosen.length, chosen.alphabet) }
   if not chosen.secret_repeats then
      parts[#parts + 1] = chosen.guess_repeats and "no repeats in the secret" or "no repeats"
   end
   if not chosen.leading_zero and chosen.alphabet:find "0" then
      parts[#parts + 1] = "no leading 0"
   end
   -- The two ways of counting cows differ only where a guess repeats a symbol.
   local is_textbook = not chosen.guess_repeats and (chosen.scoring == "zaidimas" or chosen.scoring == "mastermind")
   if not is_textbook and chosen.scoring ~= chosen.name then
      parts[#parts + 1] = chosen.scoring .. " scoring"
   end
   return table.concat(parts, ", ")
end

--- The settings in words.
---@param chosen zaidimas.Settings
---@return string
function settings.summary(chosen)
   local priced = text.sorted_keys(value.pick(chosen, { "weights", "costs", "labels" }))
   return summary_of_codes(chosen)
      .. (chosen.ending and ", ends on knowing" or "")
      .. (priced[1] and ", with " .. text.list(priced, "and") or "")
end

--- A warning for rules that are easily taken for textbook Bulls and Cows.
---@param rules zaidimas.Rules
---@return string?
function settings.caveat(rules)
   local is_lookalike = rules.scoring == "zaidimas" and rules.guess_repeats and rules.length > 1
   return is_lookalike and "Not Bulls and Cows: guesses may repeat, and each position counts." or nil
end

return settings
