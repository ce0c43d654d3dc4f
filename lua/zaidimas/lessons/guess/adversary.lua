local guessing = require "zaidimas.lessons.guessing"
local zaidimas = require "zaidimas"

--- Far more than the rule needs, so that neither its ties nor the adversary's time limit decide the verdict.
local MAX_GUESSES = 12

--- Demands a win in which every guess has the smallest largest part.
---@param pupil zaidimas.Pupil
---@param adversary zaidimas.Adversary
---@return zaidimas.PlayedGame
local function must_survive(pupil, adversary)
   local set = adversary.candidates
   local game = guessing.must_find(pupil, adversary, MAX_GUESSES)
   for turn, step in ipairs(game.history) do
      local best = assert(set:rank { heuristic = "knuth", limit = 1 })[1]
      local left = guessing.largest_part(set, step.guess).count
      if left > best.largest then
         local message = "In this game, guess %d could be better:%s\nOf %d secrets, %s may leave %d, and %s at most %d."
         pupil:fail(message, turn, guessing.transcript(game.history), #set, step.guess, left, best.guess, best.largest)
      end
      set = set:filter(step.guess, step.answer)
   end
   return game
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Survive the adversary",
   text = [[
An adversary never picks a secret. It gives whichever answer is worst for you,
so long as some secret fits all that it has said. You cannot catch it cheating,
and you cannot be lucky: if you guess 1234 when 1234 and 1235 are left, it was 1235.

Write play(ask) so that it beats two adversaries. The greedy one keeps the largest
part; the perfect one keeps the hardest. Leave them as little as you can: each guess
must have the smallest largest part of all. When one secret is left, guess it.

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
      "Look at the game that you are shown. Towards its end, how many candidates does each guess rule out?",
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
      local greedy = must_survive(pupil, assert(zaidimas.oracles.greedy(rules)))
      -- The oracle thinks while the pupil's call is timed, so its time limit is well within theirs.
      local perfect = must_survive(pupil, assert(zaidimas.oracles.perfect(rules, { seconds = 1 })))
      local summary = "You beat the greedy adversary in %d guesses, and the perfect one in %d:%s"
      return summary:format(greedy.count, perfect.count, guessing.transcript(perfect.history))
   end,
}
