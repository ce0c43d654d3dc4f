--- The code space of a game that a user defines: any strings and integers, numbered by their places in a list.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local list = {}

--- A copy of a list of distinct codes, and the place of each.
---@param name string
---@param given table
---@return zaidimas.Code[], table<zaidimas.Code, integer>
local function check_codes(name, given)
   local codes, places = {}, {}
   for i = 1, math.max(#given, 1) do
      local code = given[i]
      if type(code) ~= "string" and math.type(code) ~= "integer" then
         check.misuse("%s[%d] must be a string or an integer, not %s", name, i, text.show(code))
      elseif places[code] then
         check.misuse("%s has %s twice, at %d and %d", name, text.show(code), places[code], i)
      end
      codes[i], places[code] = code, i
   end
   return codes, places
end

--- A user's two lists, checked. The guesses come back in the core's order: the secrets, then the others.
---@param secret_list table
---@param guess_list table
---@return zaidimas.Code[] secrets
---@return zaidimas.Code[] guesses
function list.check_lists(secret_list, guess_list)
   local secrets, is_secret = check_codes("secrets", secret_list)
   local guesses, is_guess = check_codes("guesses", guess_list)
   local ordered = table.move(secrets, 1, #secrets, 1, {})
   for _, secret in ipairs(secrets) do
      if not is_guess[secret] then
         check.misuse("the secret %s is not among the guesses, so it could never be found", text.show(secret))
      end
   end
   for _, guess in ipairs(guesses) do
      if not is_secret[guess] then
         ordered[#ordered + 1] = guess
      end
   end
   return secrets, ordered
end

---@param secrets zaidimas.Code[]
---@param guesses zaidimas.Code[] in the core's order
---@return zaidimas.CodeSpace
function list.space(secrets, guesses)
   local find, places, space = text.finder(guesses), {}, { secrets = secrets }
   for place, code in ipairs(guesses) do
      places[code] = place
   end
   function space.encode(code, is_secret)
      local place = places[code] or type(code) == "string" and places[find(code)]
      if not place or is_secret and place > #secrets then
         return nil, ("%s is not one of the %s"):format(text.show(code), is_secret and "secrets" or "guesses")
      end
      return place - 1
   end
   function space.decode(number)
      return guesses[number + 1]
   end
   return space
end

return list
