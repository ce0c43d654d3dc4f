-- Write an oracle: the side that answers the guesses
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter

local rules = zaidimas.rules "mastermind"
local strategy = assert(rules:solve { heuristic = "knuth" })

--- Shows how the strategy fares against an oracle.
---@param oracle zaidimas.Oracle
local function try(oracle)
   local game, lines = zaidimas.play(strategy, oracle), {}
   for turn, step in ipairs(game.history) do
      lines[turn] = ("%d. %s  bulls %d, cows %d"):format(turn, step.guess, step.bulls, step.cows)
   end
   lines[#lines + 1] = game.won and "won" or "lost: " .. game.error
   show(lines)
end

narrator.title "Writing an oracle"
say "An oracle is any table with the rules and a method ask(guess). zaidimas.play(player, oracle) does the rest."

chapter "An honest one"
show {
   "local honest = { rules = rules }",
   "function honest:ask(guess)",
   '   return self.rules:score("3632", guess)',
   "end",
}
local honest = { rules = rules }
function honest:ask(guess)
   return self.rules:score("3632", guess)
end
try(honest)

chapter "One that has no secret"
say [[An oracle need not choose a secret, so long as one fits all its answers. This one keeps the set of those that do,
   and answers with the fewest bulls that it can.]]
show {
   "local stingy = { rules = rules, left = rules:candidates() }",
   "function stingy:ask(guess)",
   "   local part = self.left:partition(guess)[1]",
   "   self.left = self.left:filter(guess, part.answer)",
   "   return part.bulls, part.cows",
   "end",
}
local stingy = { rules = rules, left = assert(rules:candidates()) }
function stingy:ask(guess)
   local part = self.left:partition(guess)[1]
   self.left = self.left:filter(guess, part.answer)
   return part.bulls, part.cows
end
try(stingy)
say "The library's greedy oracle is the same, but keeps the largest part:"
try(assert(zaidimas.oracles.greedy(rules)))

chapter "A careless one"
say "This one never counts the cows. Sooner or later its answers fit no secret, and the game says so:"
local careless = { rules = rules }
function careless:ask(guess)
   return self.rules:score("3632", guess), 0
end
try(careless)
say "To lie on purpose, there is zaidimas.oracles.liar. The last exercise of the first track is to catch it."
