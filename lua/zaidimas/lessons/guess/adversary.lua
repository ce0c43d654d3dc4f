local guessing = require "zaidimas.lessons.guessing"
local zaidimas = require "zaidimas"

local MAX_GUESSES = 7

---@type zaidimas.ExerciseDefinition
return {
   title = "Survive the adversary",
   text = [[
An adversary never picks a secret. It gives whichever answer is worst for you,
so long as some secret fits all that it has said. You cannot catch it cheating,
and you cannot be lucky: if you guess 1234 when 1234 and 1235 are left, it was 1235.

Write play(ask) so that it wins within 7 guesses against two adversaries. The
greedy one keeps the largest part; the perfect one keeps the hardest.

The library has your last exercise built in, and tries all 9000 guesses at once:

   set:best_guess { heuristic = "knuth" }    -- the smallest largest part
   set:partition "1234"                      -- { { bulls = 0, cows = 0, count = 300 }, ... }
]],
   given = guessing.GIVEN,
   starter = [[
function play(ask)
   local set = rules:candidates()
   while true do
      local guess = set[1]
      set = set:filter(guess, ask(guess))
   end
end
]],
   hints = {
      "Look at the game that you lose. Towards its end, how many candidates does each guess rule out?",
      "Against an adversary only the largest part matters. Choose each guess so as to make it small.",
   },
   solution = [[
function play(ask)
   local set = rules:candidates()
   while true do
      local guess = set:best_guess { heuristic = "knuth" }
      set = set:filter(guess, ask(guess))
   end
end
]],
   argument = [[
Every game against an adversary is also an honest game, against the secret that
it is left with at the end. So an adversary shows a bad case of your player in
one game. It need not find the very worst: this player needs 7 for some secrets.
]],
   check = function(pupil)
      local rules = zaidimas.rules "zaidimas"
      local greedy = guessing.must_find(pupil, assert(zaidimas.oracles.greedy(rules)), MAX_GUESSES)
      -- The oracle thinks while the pupil's call is timed, so its time limit is well within theirs.
      local perfect = guessing.must_find(pupil, assert(zaidimas.oracles.perfect(rules, { seconds = 1 })), MAX_GUESSES)
      local summary = "You beat the greedy adversary in %d guesses, and the perfect one in %d:%s"
      return summary:format(greedy.count, perfect.count, guessing.transcript(perfect.history))
   end,
}
