--- Bulls and cows in plain Lua, straight from the rules' wording. `verify` relies on
--- it as a second opinion, so it must share no code with the core or the search.
local plain = {}

---@class zaidimas.PlainRules
---@field each_secret fun(visit: fun(secret: zaidimas.Code))
---@field score fun(secret: zaidimas.Code, guess: zaidimas.Code): zaidimas.Answer

---@param settings zaidimas.Settings
---@param secret string
---@param guess string
---@return string
local function score(settings, secret, guess)
   local hidden, tried = { utf8.codepoint(secret, 1, -1) }, { utf8.codepoint(guess, 1, -1) }
   local available, bulls, found = {}, 0, 0
   for _, symbol in ipairs(hidden) do
      available[symbol] = (available[symbol] or 0) + 1
   end
   for position, symbol in ipairs(tried) do
      bulls = bulls + (hidden[position] == symbol and 1 or 0)
      if (available[symbol] or 0) > 0 then
         found = found + 1
         available[symbol] = available[symbol] - (settings.scoring == "mastermind" and 1 or 0)
      end
   end
   return bulls .. "A" .. found - bulls .. "B"
end

---@param settings zaidimas.Settings
---@param prefix string
---@param visit fun(secret: string)
local function each_completion(settings, prefix, visit)
   if utf8.len(prefix) == settings.length then
      return visit(prefix)
   end
   for symbol in settings.alphabet:gmatch(utf8.charpattern) do
      local repeats = prefix:find(symbol, 1, true)
      local is_leading_zero = prefix == "" and symbol == "0"
      if (settings.secret_repeats or not repeats) and (settings.leading_zero or not is_leading_zero) then
         each_completion(settings, prefix .. symbol, visit)
      end
   end
end

---@param settings zaidimas.Settings
---@return zaidimas.PlainRules
function plain.rules(settings)
   return {
      each_secret = function(visit)
         each_completion(settings, "", visit)
      end,
      score = function(secret, guess)
         return score(settings, secret --[[@as string]], guess --[[@as string]])
      end,
   }
end

return plain
