--- The code space of a pattern: every row of so many symbols that the settings allow.
--- A code's number has six bits for each symbol, the first one highest.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"
local unicode = require "zaidimas.base.unicode"

local pattern = {}

pattern.SYMBOL_BITS = 6

local SYMBOL_BITS = pattern.SYMBOL_BITS

--- What people put between and around symbols. An alphabet may claim the punctuation for itself.
local IGNORED = " \t\r\n,;"

--- An alphabet with one code point for each symbol that a reader sees: accents are composed, and the marks that choose
--- an emoji's look are dropped. Raises if that is not enough.
---@param typed string
---@return string
function pattern.alphabet(typed)
   local symbols = utf8.len(typed) and unicode.graphemes(unicode.compose(typed)) or {}
   for i, symbol in ipairs(symbols) do
      symbols[i] = symbol:gsub("\xEF\xB8[\x80-\x8F]", "")
      if utf8.len(symbols[i]) > 1 then
         check.misuse(
            "alphabet has %s, which is made of several characters; choose a plainer symbol",
            text.show(symbol)
         )
      end
   end
   return symbols[1] and table.concat(symbols) or typed
end

--- The number of each character: a symbol's from 0, or false for one to skip.
---@param alphabet string
---@return table<integer, integer|false>
local function number_characters(alphabet)
   local numbers = {}
   for _, character in utf8.codes(IGNORED) do
      numbers[character] = false
   end
   -- The other case comes first, so that an alphabet with both keeps them apart.
   for _, symbols in ipairs { text.lower(alphabet), text.upper(alphabet), alphabet } do
      for i, character in ipairs { utf8.codepoint(symbols, 1, -1) } do
         numbers[character] = i - 1
      end
   end
   return numbers
end

--- The text of a code that was passed as a string or an integer.
---@param settings zaidimas.Settings
---@param numbers table<integer, integer|false> of the characters
---@param code any
---@return string?
local function as_text(settings, numbers, code)
   local integer = type(code) == "number" and math.tointeger(code)
   if integer then
      local is_padded = settings.leading_zero and settings.alphabet:find "0" and integer >= 0
      return (is_padded and "%0" .. settings.length .. "d" or "%d"):format(integer)
   elseif type(code) ~= "string" or not utf8.len(code) then
      return nil
   elseif not code:find "[\128-\255]" then
      return code
   end
   local function plain_stranger(character) -- such as a full-width digit
      return not numbers[utf8.codepoint(character)] and text.plain(character) or nil
   end
   local has_accents = settings.alphabet:find "[\xCC\xCD]" -- as symbols of their own, in a stored game
   return ((has_accents and code or unicode.compose(code)):gsub(utf8.charpattern, plain_stranger))
end

---@param settings zaidimas.Settings
---@param numbers table<integer, integer|false> of the characters
---@param never_first? integer the symbol that cannot lead
---@return fun(code: any, is_secret?: boolean): integer?, string?
local function encoder(settings, numbers, never_first)
   return function(code, is_secret)
      local written = as_text(settings, numbers, code)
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

---@param settings zaidimas.Settings
---@return fun(number: integer): string
local function decoder(settings)
   local symbols, mask, written = text.characters(settings.alphabet), (1 << SYMBOL_BITS) - 1, {}
   return function(number)
      for position = settings.length, 1, -1 do
         written[position] = symbols[(number & mask) + 1]
         number = number >> SYMBOL_BITS
      end
      return table.concat(written)
   end
end

--- Every secret is equally likely, and none need be listed.
---@param settings zaidimas.Settings
---@param draw fun(most: integer): integer
---@return string
local function random_secret(settings, draw)
   local pool, secret = text.characters(settings.alphabet), {}
   for position = 1, settings.length do
      local place = draw(#pool)
      secret[position] = settings.secret_repeats and pool[place] or table.remove(pool, place)
   end
   return (settings.leading_zero or secret[1] ~= "0") and table.concat(secret) or random_secret(settings, draw)
end

--- Visits every secret that starts with the prefix.
---@param settings zaidimas.Settings
---@param prefix string
---@param visit fun(secret: string)
local function each_secret(settings, prefix, visit)
   if utf8.len(prefix) == settings.length then
      return visit(prefix)
   end
   for symbol in settings.alphabet:gmatch(utf8.charpattern) do
      local repeats = prefix:find(symbol, 1, true)
      local is_leading_zero = prefix == "" and symbol == "0"
      if (settings.secret_repeats or not repeats) and (settings.leading_zero or not is_leading_zero) then
         each_secret(settings, prefix .. symbol, visit)
      end
   end
end

--- Where a code repeats a symbol and where it has 0, which is all that renaming the other symbols leaves of it.
---@param code string
---@return string
local function form_of(code)
   return (
      code:gsub(utf8.charpattern, function(symbol)
         return symbol ~= "0" and utf8.len(code, 1, (code:find(symbol, 1, true))) .. " " or "0 "
      end)
   )
end

---@param settings zaidimas.Settings
---@return zaidimas.CodeSpace
function pattern.space(settings)
   local numbers = number_characters(settings.alphabet)
   local never_first = not settings.leading_zero and numbers[utf8.codepoint "0"] or nil
   local space = { encode = encoder(settings, numbers, never_first), decode = decoder(settings), form_of = form_of }
   space.for_core =
      { secret_repeats = settings.secret_repeats, guess_repeats = settings.guess_repeats, never_first = never_first }
   function space.random_secret(draw)
      return random_secret(settings, draw)
   end
   function space.each_secret(visit)
      each_secret(settings, "", visit)
   end
   return space
end

return pattern
