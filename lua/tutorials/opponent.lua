-- Put a perfect opponent, or a hint, into a Lua game of your own
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter

narrator.title "An opponent for your game"
say "Your program keeps the screen and the keyboard. The library keeps the rules, and does the thinking."

chapter "Three lines"
show {
   "local position = zaidimas.games.mnk { size = 3, k = 3 }",
   "local move = position:best_move { seconds = 1 }",
   "position = position:after(move)",
}
say [[Typed text goes through position:parse_move, which gives a move or says why it is none. Below, a list of typed
   lines stands in for the keyboard.]]
local position = zaidimas.games.mnk { size = 3, k = 3 }
for _, typed in ipairs { " A2", "a2", "z9", "c2", "b1", "b3", "a3", "c1", "c3", "a1" } do
   local move, why = position:parse_move(typed)
   if not move then
      say("You type %q, but %s.", typed, why)
   else
      position = position:after(move)
      local reply = position:best_move { seconds = 1 }
      position = reply and position:after(reply) or position
      say("You type %q%s.", typed, reply and ", and the machine replies " .. reply or "")
   end
   if position:winner() then
      break
   end
end
show(position)
say("The winner: %s. A position never changes, so to undo a move, just keep the old one.", position:winner())

chapter "Hints"
say "position:winning_moves() lists the moves that win, and position:show marks them. Here is a bar of Chomp:"
local bar = zaidimas.games.chomp { rows = 4, columns = 6 }
show(bar, bar:winning_moves())
local move, proved = zaidimas.games.hex({ size = 11 }):best_move { seconds = 0.1 }
say(
   "Where the time is too short to be sure, best_move still answers, and says so. On 11 by 11 Hex it gives %s, %s.",
   move,
   proved and "proved to be best" or "not proved to be best"
)

chapter "A code-breaker"
show {
   'local strategy = zaidimas.rules("mastermind"):solve()',
   "print(strategy.guess)",
   "strategy = strategy:next(bulls, cows)",
}
local rules, secret = zaidimas.rules "mastermind", "3632"
local strategy, lines = assert(rules:solve()), {}
say("This one never needs more than %d guesses. Say that your player has thought of %s:", strategy.worst, secret)
while not strategy.won do
   local bulls, cows = rules:score(secret, strategy.guess)
   lines[#lines + 1] = ("%s  bulls %d, cows %d"):format(strategy.guess, bulls, cows)
   strategy = assert(strategy:next(bulls, cows))
end
show(lines)
say "If the player's answers fit no secret, next returns nil and a message that you can show."
