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

--- A user's two lists, checked. The guesses come back in the core's order: the secrets, then the others. Tests keep
--- their own.
---@param secret_list table
---@param guess_list table
---@param has_tests boolean the guesses are tests, which have nothing to do with the secrets
---@return zaidimas.Code[] secrets
---@return zaidimas.Code[] guesses
function list.check_lists(secret_list, guess_list, has_tests)
   local secrets, is_secret = check_codes("secrets", secret_list)
   local guesses, is_guess = check_codes("guesses", guess_list)
   if has_tests then
      return secrets, guesses
   end
   local ordered = table.move(secrets, 1, #secrets, 1, {})
   for _, secret in ipairs(secrets) do
      if not is_guess[secret] then
         local message = "the secret %s is not among the guesses, so it could never be found; "
         check.misuse(message .. 'if they are tests, set ending = "known"', text.show(secret))
      end
   end
   for _, guess in ipairs(guesses) do
      if not is_secret[guess] then
         ordered[#ordered + 1] = guess
      end
   end
   return secrets, ordered
end

--- Returns a function that gives the core's number for a code of a list, however it is typed.
---@param codes zaidimas.Code[]
---@return fun(code: any): integer?
local function numberer(codes)
   local numbers, find = {}, nil
   for place, code in ipairs(codes) do
      numbers[code] = place - 1
   end
   return function(code)
      if numbers[code] or type(code) ~= "string" then
         return numbers[code]
      end
      find = find or text.finder(codes)
      return numbers[find(code)]
   end
end

---@param secrets zaidimas.Code[]
---@param guesses zaidimas.Code[] in the core's order
---@param has_tests boolean
---@return zaidimas.CodeSpace
function list.space(secrets, guesses, has_tests)
   local space, number_of_guess = { secrets = secrets, has_tests = has_tests }, numberer(guesses)
   local number_of_secret = has_tests and numberer(secrets) or number_of_guess
   function space.encode(code, is_secret)
      local number = (is_secret and number_of_secret or number_of_guess)(code)
      if not number or is_secret and number >= #secrets then
         return nil, ("%s is not one of the %s"):format(text.show(code), is_secret and "secrets" or "guesses")
      end
      return number
   end
   function space.decode(number)
      return guesses[number + 1]
   end
   function space.decode_secret(number)
      return secrets[number + 1]
   end
   return space
end

return list
