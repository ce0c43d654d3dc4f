local answers = require "zaidimas.codes.scoring.answers"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local PAIRS = 2000

---@type zaidimas.ExerciseDefinition
return {
   title = "Score a guess",
   text = [[
One player thinks of a secret: four different digits, the first not 0. The other
guesses any number from 1000 to 9999, and gets two counts as the answer:

   bulls   the places of the guess that hold the same digit as the secret
   cows    the other places of the guess whose digit is somewhere in the secret

A guess may repeat a digit, and then every place counts. In that, this game
differs from textbook Bulls and Cows. The olympiad and `zaidimas play` give the
same answer in other words: "found" is bulls + cows, and "in place" is bulls.

Write score(secret, guess), which takes two strings and returns bulls and cows.

   score("7280", "8630") is 1, 1   the 0 is a bull and the 8 a cow
   score("7280", "7777") is 1, 3   the first 7 is a bull, and the others are cows

You may use print while you work: the checker shows what the last call printed.
]],
   starter = [[
function score(secret, guess)
   local bulls, cows = 0, 0
   for place = 1, 4 do
      local digit = guess:sub(place, place)
      -- Is this digit a bull, a cow or neither?
   end
   return bulls, cows
end
]],
   hints = {
      "It is a bull if it equals secret:sub(place, place).",
      "secret:find(digit) is nil unless the digit is in the secret. A bull is not also a cow: use `elseif`.",
   },
   solution = [[
function score(secret, guess)
   local bulls, cows = 0, 0
   for place = 1, 4 do
      local digit = guess:sub(place, place)
      if digit == secret:sub(place, place) then
         bulls = bulls + 1
      elseif secret:find(digit) then
         cows = cows + 1
      end
   end
   return bulls, cows
end
]],
   forbidden = { "rules:score", "rules:candidates", "set:filter", "set:partition", "oracles" },
   check = function(pupil)
      local rules, draw = zaidimas.rules "zaidimas", random.new(1)
      local secrets, examples = assert(rules:candidates()), { "8630", "7777", "7287", "7280" }
      for i = 1, PAIRS do
         local secret, guess =
            examples[i] and "7280" or secrets[draw(#secrets)], examples[i] or tostring(999 + draw(9000))
         local reply, bulls, cows = pupil:call("score", secret, guess), rules:score(secret, guess)
         reply:demand(reply:is(bulls, cows), "the answer is %s.", answers.words(bulls, cows --[[@as integer]]))
      end
      return ("Your scores agree with the library's on %d pairs."):format(PAIRS)
   end,
}
