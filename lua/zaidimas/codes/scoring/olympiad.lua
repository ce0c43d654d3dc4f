--- The olympiad task's scoring, "zaidimas": each position of the guess counts if its symbol is anywhere in the secret.
local bulls_and_cows = require "zaidimas.codes.scoring.bulls_and_cows"

local olympiad = bulls_and_cows(function(secret, guess)
   local is_present, found = {}, 0
   for _, symbol in ipairs(secret) do
      is_present[symbol] = true
   end
   for _, symbol in ipairs(guess) do
      found = found + (is_present[symbol] and 1 or 0)
   end
   return found
end)
olympiad.counts_once = false

return olympiad
