local zaidimas = require "zaidimas"

--- The kindest game that has so many answers besides the win. Its secrets form a tree, numbered row by row, and the
--- answer names the branch under the guess that holds the secret.
---@param secrets integer
---@param answers integer
---@return integer guesses the fewest that always do
local function solve_kindest_game(secrets, answers)
   local codes = {}
   for i = 1, secrets do
      codes[i] = i
   end
   local function branch(secret, guess)
      while secret > guess and (secret - 2) // answers + 1 ~= guess do
         secret = (secret - 2) // answers + 1
      end
      return secret == guess and "won" or secret > guess and (secret - 2) % answers or 0
   end
   return assert(zaidimas.rules({ secrets = codes, guesses = codes, score = branch }):solve()).worst
end

--- Demands the count for so many guesses, and returns it.
---@param pupil zaidimas.Pupil
---@param answers integer
---@param guesses integer
---@return integer
local function try_count(pupil, answers, guesses)
   local terms, total = {}, 0
   for turn = 1, guesses do
      terms[turn] = math.tointeger(answers ^ (turn - 1))
      total = total + terms[turn]
   end
   local reply = pupil:call("most_secrets", answers, guesses)
   reply:demand(reply:is(total), "guess by guess, the secrets found are at most %s.", table.concat(terms, " + "))
   return total
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Why four guesses cannot do",
   text = [[
No cleverness finds every secret in four guesses, and counting shows it.

Suppose that a guess has 2 possible answers besides the win. The first guess
wins for at most 1 secret. It is followed by one of 2 second guesses, which win
for 2 more. So two guesses, the winning one included, find at most 3 secrets.

1. Write most_secrets(answers, guesses): that bound, where `answers` is the
   number of answers besides the win. most_secrets(2, 2) is 3.

2. Write least_guesses(secrets, answers): the fewest guesses that the bound allows.

In our game bulls + cows is at most 4. That makes 15 answers, and one is the win.
]],
   starter = [[
function most_secrets(answers, guesses)
   return answers * guesses
end

function least_guesses(secrets, answers)
   return 1
end
]],
   hints = {
      "How many different third guesses can a strategy have? One for each pair of answers to the first two.",
      "The bound is 1 + answers + answers^2 + ..., with one term for each guess.",
      "For least_guesses, count the guesses up from 1 until most_secrets is large enough.",
   },
   solution = [[
function most_secrets(answers, guesses)
   local total, branches = 0, 1
   for _ = 1, guesses do
      total = total + branches
      branches = branches * answers
   end
   return total
end

function least_guesses(secrets, answers)
   local guesses = 1
   while most_secrets(answers, guesses) < secrets do
      guesses = guesses + 1
   end
   return guesses
end
]],
   argument = [[
A strategy's next guess depends only on the answers so far. So it has one first
guess, at most 14 second guesses, 14^2 third and 14^3 fourth ones, and each of
them wins for one secret at most. That is 2955, and there are 4536 secrets.
]],
   check = function(pupil)
      for answers = 2, 4 do
         for guesses = 1, 4 do
            try_count(pupil, answers, guesses)
         end
      end
      for answers = 2, 3 do
         for secrets = 1, 16 do
            local reply, least = pupil:call("least_guesses", secrets, answers), solve_kindest_game(secrets, answers)
            reply:demand(reply:is(least), "in the kindest game of that size, the solver needs exactly %d.", least)
         end
      end
      local secrets, most = zaidimas.rules("zaidimas").secret_count, try_count(pupil, 14, 4)
      local reply = pupil:call("least_guesses", secrets, 14)
      reply:demand(reply:is(5), "four guesses find at most %d, and five %d.", most, try_count(pupil, 14, 5))
      return ("Four guesses find at most %d secrets, and there are %d. Counting leaves five open."):format(
         most,
         secrets
      )
   end,
}
