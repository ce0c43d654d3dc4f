--- Mastermind's scoring: each symbol of the secret is matched by at most one of the guess.
local bulls_and_cows = require "zaidimas.codes.scoring.bulls_and_cows"

local mastermind = bulls_and_cows(function(secret, guess)
   local unmatched, found = {}, 0
   for _, symbol in ipairs(secret) do
      unmatched[symbol] = (unmatched[symbol] or 0) + 1
   end
   for _, symbol in ipairs(guess) do
      if (unmatched[symbol] or 0) > 0 then
         found, unmatched[symbol] = found + 1, unmatched[symbol] - 1
      end
   end
   return found
end)
mastermind.counts_once = true

return mastermind
