-- Define a game of your own, and have it solved
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter

narrator.title "Defining a game"
say "Give the library the rules as Lua functions, and its solvers work on your game as on their own."

chapter "For two players"
say "A move takes a square number of coins: 1, 4, 9 and so on. Whoever cannot move loses. Two functions say it all:"
show {
   "local squares = zaidimas.games.define {",
   "   moves = function(coins) ... end,     -- the list of squares up to coins",
   "   after = function(coins, move) return coins - move end,",
   "}",
}
local squares = zaidimas.games.define {
   moves = function(coins)
      local moves = {}
      for root = 1, math.floor(math.sqrt(coins)) do
         moves[root] = root * root
      end
      return moves
   end,
   after = function(coins, move)
      return coins - move
   end,
}
local lost = {}
for coins = 1, 70 do
   if squares(coins):solve().value == "loss" then
      lost[#lost + 1] = coins
   end
end
say("squares(n):solve() now gives the value. Up to 70, the side to move loses with %s coins.", table.concat(lost, ", "))
say("With 69 coins, the winning moves are %s.", table.concat(assert(squares(69):winning_moves()), ", "))

chapter "A guessing game"
say 'List the secrets and the guesses, and write the score. Here the answer is "higher" or "lower", from 1 to 100.'
show "zaidimas.rules { secrets = numbers, guesses = numbers, score = function(secret, guess) ... end }"
local numbers = {}
for number = 1, 100 do
   numbers[number] = number
end
local higher_lower = zaidimas.rules {
   secrets = numbers,
   guesses = numbers,
   score = function(secret, guess)
      return secret > guess and "higher" or secret < guess and "lower" or "right"
   end,
}
local strategy = assert(higher_lower:solve { minimize = "worst" })
say(
   "The solver opens with %d and needs %d guesses at most; that no fewer do is %s.",
   strategy.guess,
   strategy.worst,
   strategy.proved and "proved" or "not proved"
)

chapter "An executor"
show 'local executor = zaidimas.executors.define { "+3", "*2" }'
local executor = zaidimas.executors.define { "+3", "*2" }
local program = assert(executor:shortest(1, 25))
say("%d programs lead from 1 to 25, and a shortest is %s.", executor:count(1, 25), table.concat(program, " "))
say "When there is no program, shortest returns nil and says so:"
show((select(2, executor:shortest(1, 30))))
