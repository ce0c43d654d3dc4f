-- The olympiad task: find a four-digit number in the fewest guesses
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter

local rules = zaidimas.rules "zaidimas"
local all = assert(rules:candidates())

--- Shows a game, with the number of secrets that each answer leaves.
---@param game zaidimas.PlayedGame
local function show_game(game)
   local lines, set = {}, all
   for turn, step in ipairs(game.history) do
      set = set:filter(step.guess, step.answer)
      local answer = ("bulls %d, cows %d: %d left"):format(step.bulls, step.cows, #set)
      lines[turn] = ("%d. %s  %s"):format(turn, step.guess, step.won and "won" or answer)
   end
   show(lines)
end

narrator.title "Guess the number"
say(
   [[This task comes from a Lithuanian school for informatics olympiads. The secret is one of the %d four-digit
   numbers whose digits all differ. You may guess any four-digit number. A digit in the right place is a bull, and one
   that belongs elsewhere is a cow. How few guesses are always enough?]],
   #all
)
say("Against the secret 7280, the guess 8630 gets %d bull and %d cow.", rules:score("7280", "8630"))
say [[The olympiad and `zaidimas play` give the same answer in other words: "found" is bulls + cows, and "in place" is
   bulls.]]
say(
   [[The guess 7777 gets %d bull and %d cows, since every place counts. In textbook Bulls and Cows such a guess is
   not allowed, and that will matter.]],
   rules:score("7280", "7777")
)

chapter "A first player"
say "Keep the secrets that fit every answer so far, and always try the lowest of them."
local function lowest_first(ask)
   local set = all
   while true do
      set = set:filter(set[1], ask(set[1]))
   end
end
show_game(zaidimas.play(lowest_first, zaidimas.oracles.fixed(rules, "7280")))
say "That looks good. But an adversary, which picks no secret and gives the least helpful answer, makes it slow:"
show_game(zaidimas.play(lowest_first, assert(zaidimas.oracles.greedy(rules))))

chapter "One guess ahead"
say "A guess splits the secrets into parts, one for each answer. It is wise to make the largest part small."
local splits = {}
for i, guess in ipairs { "1111", "1122", "1234", (all:best_guess { heuristic = "knuth" }) } do
   local parts, largest = all:partition(guess), 0
   for _, part in ipairs(parts) do
      largest = math.max(largest, part.count)
   end
   splits[i] = ("%s makes %2d parts, the largest of %d"):format(guess, #parts, largest)
end
show(splits)
local knuth = assert(rules:solve { heuristic = "knuth" })
say("Choosing so at every turn takes %.2f guesses on average, and %d at worst.", knuth.average, knuth.worst)

chapter "All the way ahead"
say "To do better, search every guess after every answer. This takes a moment."
local best = assert(rules:solve { minimize = "worst" })
assert(best.proved and best:verify())
say(
   [[The search has found a strategy that opens with %s and needs %d guesses at most, and has proved that no strategy
   needs fewer. Here it is against the adversary:]],
   best.guess,
   best.worst
)
show_game(zaidimas.play(best, assert(zaidimas.oracles.greedy(rules))))
say [[This rests on the rule for repeated digits: a digit that is played twice is worth two cows, so one answer can
   tell more. Textbook Bulls and Cows needs seven. The first track of `zaidimas learn` lets you build all this.]]
