local guessing = require "zaidimas.lessons.guessing"
local zaidimas = require "zaidimas"

local GAMES, MAX_GUESSES = 30, 12

---@type zaidimas.ExerciseDefinition
return {
   title = "Catch a liar",
   text = [[
This opponent may give one false answer in a game, though it never denies a win.
A filter would now throw the secret away. To keep things quick, secrets and
guesses have three digits.

Say that you are told 123: 2 bulls, 0 cows, and then 145: 0 bulls, 0 cows.

   the secret 623 fits both answers
   the secret 128 fits only the first, so it is possible if the second was the lie
   the secret 461 fits neither, so it is out

Write play(ask) so that it finds the secret within 12 guesses. Asking everything
twice or three times takes too long.
]],
   given = [[
local zaidimas = require "zaidimas"
local rules = zaidimas.rules("zaidimas", { length = 3 })
]],
   starter = [[
function play(ask)
   local set = rules:candidates()
   while #set > 0 do
      local guess = set[1]
      set = set:filter(guess, ask(guess))
   end
end
]],
   hints = {
      "Keep a plain list of suspects, and for each the number of answers that it does not fit.\n"
         .. "`for secret in rules:candidates():codes() do` goes through all the secrets.",
      "After each answer, add 1 for every suspect that would have answered otherwise. Drop those that reach 2.",
      "Guess a suspect with the lowest count. Drop the guess itself too: had it been right, you would have won.",
   },
   solution = [[
function play(ask)
   local suspects, misfits = {}, {}
   for secret in rules:candidates():codes() do
      table.insert(suspects, secret)
      misfits[secret] = 0
   end
   local guess = suspects[1]
   while true do
      local bulls, cows = ask(guess)
      local kept, likeliest = {}, nil
      for _, secret in ipairs(suspects) do
         local b, c = rules:score(secret, guess)
         if b ~= bulls or c ~= cows then
            misfits[secret] = misfits[secret] + 1
         end
         if misfits[secret] <= 1 and secret ~= guess then
            table.insert(kept, secret)
            if not likeliest or misfits[secret] < misfits[likeliest] then
               likeliest = secret
            end
         end
      end
      suspects, guess = kept, likeliest
   end
end
]],
   argument = [[
The secret misfits only the false answer, so its count never passes 1 and it is
never dropped. You need not know which answer was the lie: each suspect carries
its own story of that, and the suspects whose stories need two lies fall away.
]],
   forbidden = { "rules:solve", "set:solve" },
   check = function(pupil)
      local rules, longest, lies = zaidimas.rules("zaidimas", { length = 3 }), 0, 0
      for seed = 1, GAMES do
         local liar = zaidimas.oracles.liar(rules, { lies = seed % 3 == 0 and 0 or 1, seed = seed })
         longest = math.max(longest, guessing.must_find(pupil, liar, MAX_GUESSES).count)
         lies = lies + #liar.lied
      end
      return ("You won all %d games, %d of them with a lie, in %d guesses at most."):format(GAMES, lies, longest)
   end,
}
