--- Codes as text and as the core's numbers: six bits a symbol, the first one highest.
local text = require "zaidimas.base.text"

local spelling = {}

local SYMBOL_BITS = 6

--- What people put between and around symbols. An alphabet may claim the punctuation for itself.
local IGNORED = " \t\r\n,;\u{A0}\u{FEFF}"

--- The number of each character: a symbol's from 0, or false for one to skip.
---@param alphabet string
---@return table<integer, integer|false>
local function number_characters(alphabet)
   local numbers = {}
   for _, character in utf8.codes(IGNORED) do
      numbers[character] = false
   end
   -- The other case comes first, so that an alphabet with both keeps them apart.
   for _, symbols in ipairs { alphabet:lower(), alphabet:upper(), alphabet } do
      for i, character in ipairs { utf8.codepoint(symbols, 1, -1) } do
         numbers[character] = i - 1
      end
   end
   return numbers
end

--- The text of a code that was passed as a string or an integer.
---@param settings zaidimas.Settings
---@param code any
---@return string?
local function as_text(settings, code)
   local integer = type(code) == "number" and math.tointeger(code)
   if integer then
      local is_padded = settings.leading_zero and settings.alphabet:find "0" and integer >= 0
      return (is_padded and "%0" .. settings.length .. "d" or "%d"):format(integer)
   end
   return type(code) == "string" and utf8.len(code) and code or nil
end

--- Returns a function from a code to its number, or to nil and why the rules do not allow it.
---@param settings zaidimas.Settings
---@return fun(code: any, is_secret?: boolean): integer?, string?
function spelling.encoder(settings)
   local numbers = number_characters(settings.alphabet)
   local never_first = not settings.leading_zero and numbers[utf8.codepoint "0"]
   return function(code, is_secret)
      local written = as_text(settings, code)
      if not written then
         return nil, ("%s is not a code"):format(text.show(code))
      end
      local number, length, seen, repeated = 0, 0, 0, nil
      for _, character in utf8.codes(written) do
         local symbol = numbers[character]
         if symbol then
            repeated = repeated or seen >> symbol & 1 == 1 and utf8.char(character)
            number, length, seen = number << SYMBOL_BITS | symbol, length + 1, seen | 1 << symbol
         elseif symbol == nil then
            local stranger = text.show(utf8.char(character))
            return nil, ("%s has %s, which is not one of %s"):format(text.show(code), stranger, settings.alphabet)
         end
      end
      if length ~= settings.length then
         return nil, ("%s has %s, not %d"):format(text.show(code), text.count(length, "symbol"), settings.length)
      elseif number >> SYMBOL_BITS * (length - 1) == never_first then
         return nil, ("%s starts with 0"):format(text.show(code))
      elseif repeated and not settings[is_secret and "secret_repeats" or "guess_repeats"] then
         local role = is_secret and "secret" or "guess"
         return nil, ("%s repeats %s, which a %s may not"):format(text.show(code), repeated, role)
      end
      return number
   end
end

--- The symbols of a code or an alphabet, one by one.
---@param code string
---@return string[]
function spelling.split(code)
   local symbols = {}
   for symbol in code:gmatch(utf8.charpattern) do
      symbols[#symbols + 1] = symbol
   end
   return symbols
end

--- Returns a function from a code's number to its text.
---@param settings zaidimas.Settings
---@return fun(number: integer): string
function spelling.decoder(settings)
   local symbols, length = spelling.split(settings.alphabet), settings.length
   local mask, written = (1 << SYMBOL_BITS) - 1, {}
   return function(number)
      for position = length, 1, -1 do
         written[position] = symbols[(number & mask) + 1]
         number = number >> SYMBOL_BITS
      end
      return table.concat(written)
   end
end

return spelling
