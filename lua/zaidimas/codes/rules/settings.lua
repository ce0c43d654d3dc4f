--- The presets, and the rule options that vary them.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local settings = {}

---@class zaidimas.RuleOptions
---@field length? integer from 1 to 10
---@field symbols? integer from 1 to 36
---@field alphabet? string the symbols themselves, in UTF-8
---@field secret_repeats? boolean
---@field guess_repeats? boolean
---@field leading_zero? boolean whether a code may start with "0"
---@field scoring? "zaidimas"|"mastermind"

---@class zaidimas.Settings
---@field name string
---@field length integer
---@field symbols integer
---@field alphabet string
---@field secret_repeats boolean
---@field guess_repeats boolean
---@field leading_zero boolean
---@field scoring "zaidimas"|"mastermind"

local MAX_SYMBOLS = 36
local DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
local PEGS = DIGITS:sub(2) .. "0"

local PRESETS = {
   zaidimas = { symbols = 10, secret_repeats = false, guess_repeats = true, leading_zero = false },
   bulls = { symbols = 10, secret_repeats = false, guess_repeats = false, leading_zero = true },
   mastermind = { symbols = 6, secret_repeats = true, guess_repeats = true, leading_zero = true },
}

settings.PRESET_NAMES = { "zaidimas", "bulls", "mastermind" }

---@type table<string, zaidimas.Test>
settings.options = {
   length = check.integer(1, 10),
   symbols = check.integer(1, MAX_SYMBOLS),
   alphabet = check.string,
   secret_repeats = check.boolean,
   guess_repeats = check.boolean,
   leading_zero = check.boolean,
   scoring = check.one_of { "zaidimas", "mastermind" },
}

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

--- Why no game can be played with these settings, if none can.
---@param chosen zaidimas.Settings
---@return string? fault
local function settings_fault(chosen)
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

--- Why settings from a file are not whole or make no game, if so.
---@param stored table
---@return string? fault
function settings.stored_fault(stored)
   for _, key in ipairs { "name", table.unpack(text.sorted_keys(settings.options)) } do
      local passed, expected = (settings.options[key] or check.one_of(settings.PRESET_NAMES))(stored[key])
      if not passed then
         return ('"%s" must be %s, not %s'):format(key, expected, text.show(stored[key]))
      end
   end
   local fault = settings_fault(stored)
   return fault and "its rules make no game: " .. fault
end

--- A preset with options applied. Raises if they make no game.
---@param name any
---@param options? zaidimas.RuleOptions
---@return zaidimas.Settings
function settings.choose(name, options)
   local preset = PRESETS[name]
   if not preset then
      check.misuse("unknown rules %s%s", text.show(name), text.suggest(name, settings.PRESET_NAMES))
   end
   local chosen = check.options(options, settings.options)
   local is_mastermind = name == "mastermind"
   chosen.name, chosen.length = name, math.tointeger(chosen.length or 4)
   chosen.symbols = math.tointeger(chosen.symbols or chosen.alphabet and utf8.len(chosen.alphabet) or preset.symbols)
   chosen.alphabet = chosen.alphabet or (is_mastermind and PEGS or DIGITS):sub(1, chosen.symbols)
   chosen.scoring = chosen.scoring or is_mastermind and "mastermind" or "zaidimas"
   for key, default in pairs(preset) do
      if chosen[key] == nil then
         chosen[key] = default
      end
   end
   local fault = settings_fault(chosen)
   if fault then
      check.misuse("%s", fault)
   end
   return chosen
end

--- The settings in words: "4 of 0123456789, no repeats in the secret, no leading 0".
---@param chosen zaidimas.Settings
---@return string
function settings.summary(chosen)
   local parts = { ("%s: %d of %s"):format(chosen.name, chosen.length, chosen.alphabet) }
   if not chosen.secret_repeats then
      parts[#parts + 1] = chosen.guess_repeats and "no repeats in the secret" or "no repeats"
   end
   if not chosen.leading_zero and chosen.alphabet:find "0" then
      parts[#parts + 1] = "no leading 0"
   end
   if chosen.guess_repeats and chosen.scoring ~= chosen.name then
      parts[#parts + 1] = chosen.scoring .. " scoring"
   end
   return table.concat(parts, ", ")
end

--- A warning for rules that are easily taken for textbook Bulls and Cows.
---@param rules zaidimas.Rules
---@return string?
function settings.caveat(rules)
   local is_lookalike = rules.scoring == "zaidimas" and rules.guess_repeats and rules.length > 1
   return is_lookalike and "Not Bulls and Cows: guesses may repeat, and each position counts." or nil
end

return settings
