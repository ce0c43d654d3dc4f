-- Winning strategies: what they are, why they exist, and how Nim is won
local narrator = require "zaidimas.cli.learn.narrator"
local zaidimas = require "zaidimas"

local say, show, chapter = narrator.say, narrator.show, narrator.chapter
local games, players = zaidimas.games, zaidimas.games.players

narrator.title "Winning strategies"
say [[This tour follows Janko Gravner's article "Strategije" (Presek 13, 1985/86). Its games have two players, no
   luck and nothing hidden, and they always end. White moves first.]]

chapter "A strategy is a program"
say [[Ten coins lie on the table. A move takes one, two or three, and the last coin wins. A strategy says what to do in
   every position, and it is a winning one if it beats every reply. Is "always take one" winning?]]
local coins = games.subtraction { coins = 10, max_take = 3 }
local _, line, fault = games.check(coins, players.take_one)
say("No: after the moves %s, %s.", table.concat(line --[[@as table]], ", "), fault)
say('Another strategy begins by taking %s, and says: "%s"', players.multiples(coins))
say("Against every reply, it %s.", games.check(coins, players.multiples) and "wins" or "fails")

chapter "Every game has a value"
say [[Zermelo showed that in any such game one side can force a win, or both can force a draw. Work backwards from the
   finished games: a position is won if some move leads to a lost one. The stars mark White's winning moves.]]
for _, example in ipairs {
   { name = "Noughts and crosses", start = games.mnk { rows = 3, columns = 3, k = 3 } },
   { name = "With one more column, it", start = games.mnk { rows = 3, columns = 4, k = 3 } },
   { name = "Hex, where White joins the top to the bottom,", start = games.hex { size = 4 } },
} do
   say("%s is a %s for White.", example.name, example.start:solve().value)
   show(example.start, example.start:winning_moves())
end

chapter "Stealing"
say [[Black cannot have a winning strategy in Hex. If there were one, White could make any first move, forget it, and
   then use that same strategy. Both would win, which cannot be. So bring any strategy for Black, say "take the first
   free cell", and the theft yields a game that it does not win:]]
local theft = games.steal(games.hex { size = 3 }, function(position)
   return position:moves()[1]
end)
show(games.hex { size = 3, moves = theft.line })
say [[Hex cannot be drawn, so White wins, on a square board of any size. Yet the argument names not one good move. It
   works for Bridg-it too, and with small changes for Chomp and tree nim.]]

chapter "Nim"
say [[For Nim we know the strategy itself. A move takes any number of coins from one heap. Write the heaps in binary,
   and add the columns without carrying:]]
local heaps = games.nim { heaps = { 3, 5, 7, 11 } }
local move, reason = players.nim_sum(heaps)
show(reason)
say(
   [[After the move %s, whatever Black does spoils the sum of 0, and White restores it, down to the empty table. The
   solver agrees that Black faces a %s.]],
   move,
   heaps:after(move):solve().value
)

chapter "Bridg-it"
say [[In Bridg-it White builds bridges from the top to the bottom, and Black from the left to the right. White opens
   in a corner, pairs off the other crossings, and answers each of Black's with its partner:]]
local board = games.bridgit { size = 3 }
local position = board
while not position:winner() do
   position = position:after(position:turn() == "white" and players.bridgit_pairing(position) or position:moves()[1])
end
show(position)
say(
   [[Here %s has won, and against every reply the pairing %s. The third track of `zaidimas learn` lets you build
   all this.]],
   position:winner(),
   games.check(board, players.bridgit_pairing) and "wins" or "fails"
)
