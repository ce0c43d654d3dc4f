local answers = require "zaidimas.codes.scoring.answers"
local guessing = require "zaidimas.lessons.guessing"
local random = require "zaidimas.base.random"
local zaidimas = require "zaidimas"

local ROUNDS, GUESSES = 12, 30

---@param pupil zaidimas.Pupil
---@param set zaidimas.Set
---@param guess string
local function try_measure(pupil, set, guess)
   local reply, part = pupil:call("largest_part", guessing.list(set), guess), guessing.largest_part(set, guess)
   local answer = answers.words(part.bulls, part.cows)
   reply:demand(reply:is(part.count), "the largest part has %d: those that answer %s.", part.count, answer)
end

--- Hides the best guess of all among some others.
---@param pupil zaidimas.Pupil
---@param set zaidimas.Set
---@param draw fun(most: integer): integer
local function try_choice(pupil, set, draw)
   local best, guesses, offered = assert(set:rank { heuristic = "knuth", limit = 1 })[1], {}, {}
   local hiding_place = draw(GUESSES)
   for i = 1, GUESSES do
      guesses[i] = i == hiding_place and best.guess or tostring(999 + draw(9000))
      offered[guesses[i]] = true
   end
   local reply = pupil:call("best_guess", guessing.list(set), guesses)
   reply:demand(offered[reply[1]], "it should return one of the guesses.")
   local left = guessing.largest_part(set, reply[1]).count
   reply:demand(left == best.largest, "that may leave %d, and %s leaves at most %d.", left, best.guess, best.largest)
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Split by the largest part",
   text = [[
A guess splits the candidates into parts, one for each answer. You will be left
with one of those parts, and with bad luck it is the largest.

1. Write largest_part(candidates, guess): the size of that part.

      Take { "1234", "1235", "1236", "1237" }. The guess 1234 splits off itself
      and leaves 3 together. The guess 4567 gets a cow from three of them: 3 again.
      But 1245 gets the answers 2,1 and 3,0 and 2,0 and 2,0: its largest part is 2.

2. Write best_guess(candidates, guesses): of the list of guesses, one whose
   largest part is smallest. It need not be a possible secret.
]],
   given = guessing.GIVEN,
   starter = [[
function largest_part(candidates, guess)
   return #candidates
end

function best_guess(candidates, guesses)
   return guesses[1]
end
]],
   hints = {
      "Count the candidates of each answer in a table. An answer is two numbers, so make one key of them:\n"
         .. "10 * bulls + cows. Plain bulls + cows would mix different answers.",
      "For best_guess, go through the guesses, and remember the best so far together with its largest part.",
   },
   solution = [[
function largest_part(candidates, guess)
   local sizes, largest = {}, 0
   for _, secret in ipairs(candidates) do
      local bulls, cows = rules:score(secret, guess)
      local answer = 10 * bulls + cows
      sizes[answer] = (sizes[answer] or 0) + 1
      largest = math.max(largest, sizes[answer])
   end
   return largest
end

function best_guess(candidates, guesses)
   local best, smallest = nil, math.huge
   for _, guess in ipairs(guesses) do
      local size = largest_part(candidates, guess)
      if size < smallest then
         best, smallest = guess, size
      end
   end
   return best
end
]],
   argument = [[
This is Donald Knuth's rule for Mastermind. It looks only one guess ahead, and a
small part is not always an easy one, so it is good but need not be the best.
]],
   forbidden = { "set:partition", "set:best_guess", "set:rank" },
   check = function(pupil)
      local all, draw = assert(zaidimas.rules("zaidimas"):candidates()), random.new(4)
      for round = 1, 5 * ROUNDS do
         try_measure(pupil, guessing.mid_game(all, round <= 3 * ROUNDS and 3 or 2, draw), tostring(999 + draw(9000)))
      end
      for round = 1, ROUNDS do
         try_choice(pupil, guessing.mid_game(all, round < ROUNDS and 3 or 2, draw), draw)
      end
      local best = assert(all:rank { heuristic = "knuth", limit = 1 })[1]
      return ("You chose the best each time. By this rule the game opens with %s, which leaves at most %d."):format(
         best.guess,
         best.largest
      )
   end,
}
