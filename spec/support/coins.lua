-- So many coins, one of which is too heavy or too light, with every balanced weighing as a test.
local zaidimas = require "zaidimas"

-- A weighing has a letter for each coin: on the (l)eft pan, on the (r)ight one, or (o)ff the scales.
local function add_weighings(weighings, count, begun, surplus)
   if #begun == count then
      weighings[#weighings + 1] = surplus == 0 and begun:find "^o*l" and begun or nil
      return weighings
   end
   for letter, change in ("l2r0o1"):gmatch "(.)(.)" do
      add_weighings(weighings, count, begun .. letter, surplus + change - 1)
   end
   return weighings
end

-- The secret 3 is a heavy third coin, and -3 a light one.
local function tilt(secret, weighing)
   local pan = weighing:sub(math.abs(secret), math.abs(secret))
   return pan == "o" and "level" or (pan == "l") == (secret > 0) and "left" or "right"
end

return function(count)
   local secrets = {}
   for coin = 1, count do
      secrets[2 * coin - 1], secrets[2 * coin] = coin, -coin
   end
   local weighings = add_weighings({}, count, "", 0)
   return zaidimas.rules { secrets = secrets, guesses = weighings, score = tilt, ending = "known" }
end
