--- English. To add a language, translate a copy of this file. init.lua explains the braces.
local en = { code = "en", name = "english" }

function en.plural(number)
   return number == 1 and 1 or 2
end

--- The words that `secret` and `rule` use for what a code is made of. A language lists the forms that it needs.
en.digits = { symbol = "digit", symbols = "digits" }
en.symbols = { symbol = "symbol", symbols = "symbols" }

--- Each is the `{what}` of a rule's first sentence.
en.secret = {
   number = "a number from {least} to {most}",
   number_distinct = "a number from {least} to {most} whose digits all differ",
   row = "a row of {length} {symbols} out of {alphabet}, which may repeat",
   row_distinct = "a row of {length} different {symbols} out of {alphabet}",
   word = "a word of {length} letters",
   anything = "a secret",
   listed = "one of the things in the list",
}

en.rule = {
   computer_hides = "I am thinking of {what}.",
   reader_hides = "Think of {what}.",
   no_leading_zero = "It does not begin with 0.",
   guess_repeats = "A guess may repeat a {symbol}.",
   guess_distinct = "A guess may not repeat a {symbol}.",
   found = "The answer tells how many {symbols} of a guess are found in the secret, and how many are in place.",
   bulls = "Each {symbol} of a guess in the right place is a bull, and each that belongs in another place is a cow.",
   bulls_only = "The answer tells only how many {symbols} of a guess are in the right place.",
   example = "If the secret is {secret}, the guess {guess} gets: {answer}.",
   counts_twice = "The {repeated} counts both times.",
   counts_once = "A {symbol} of the secret counts only once, though the guess has {repeated} twice.",
   known = "The game ends as soon as the answers tell enough.",
   tiles = "A letter of a guess turns green in the right place, yellow if it belongs in another, and else black.",
   tiles_repeated = "If a guess has a letter twice and the word has it once, one of the two is black.",
}

en.answer = {
   found = "{found} found, {bulls} in place",
   bulls = "{bulls} {bulls|bull|bulls}, {cows} {cows|cow|cows}",
   bulls_only = "{bulls} in place",
}

--- The exported page.
en.page = {
   title = "I will guess your secret",
   no_script = "This page needs JavaScript.",
   how = "How to play",
   lies = "You may give {count} false {count|answer|answers}, but say so when I guess right.",
   begun = "The game has begun: its first guesses are listed below.",
   promise = "I need at most {count} {count|guess|guesses}.",
   turn = "Guess {count}",
   found = "Found in {count} {count|guess|guesses}!",
   possible = "{count} {count|secret is|secrets are} possible.",
   probe = "This guess is none of them, but your answer will help me.",
   ask = "What is your answer?",
   ask_tiles = "Press the letters to give them their colours.",
   last = "No other secret fits.",
   after = "{count} left, at most {worst} {worst|guess|guesses} more",
   yes = "That is my secret",
   ends = "the game ends",
   these_colours = "These are the colours",
   no_such_colours = "No word that I know gets these colours: either yours is not in my list, or a colour is wrong.",
   unlisted = "No secret in my list gets these colours, so I go on among the rarer words.",
   likeliest = "If a colour is wrong, it is most likely in answer {count}.",
   tile_B = "black: not in the word",
   tile_Y = "yellow: in another place",
   tile_G = "green: in its place",
   other = "My answer is not here",
   no = "That is not it",
   find_slip = "find out what went wrong",
   tell = "Tell me your secret, and I will check the answers.",
   check = "Check",
   slip = "For {secret}, answer {count} ({guess}) should be:",
   mend = "Correct it",
   same = "Your answers lead to {secret}, just as I said.",
   unknown = "{secret} is not among my secrets, so I cannot find it even if every answer is right.",
   inseparable = "No answer can tell these apart.",
   still_possible = "Still possible: {secrets}",
   back = "Back",
   restart = "Start again",
   resume = "Return to the last game",
}

--- What the page says instead, where it asks the questions of a table.
en.key = {
   title = "Which one is it?",
   promise = "I need at most {count} {count|question|questions}.",
   begun = "The first answers are listed below.",
   turn = "Question {count}",
   found = "Known after {count} {count|question|questions}:",
   possible = "{count} {count|is|are} still possible.",
   after = "{count} left, at most {worst} {worst|question|questions} more",
   ends = "then I know",
   tell = "Tell me which one it is, and I will check the answers.",
}

--- The statement of a contest package.
en.contest = {
   title = "Find the number",
   task = "Write a program that finds my number in at most {guesses} {guesses|guess|guesses}.",
   interaction = "Interaction",
   scoring = "Scoring",
   points = "Your longest game decides your points:",
   bound = "At most {guesses} {guesses|guess|guesses}: {points}.",
   notes = "Sample",
   sample = "In the sample the secret is {secret}.",
   writes = "Your program writes",
   reads = "and reads",
   provided = "The judge has the module for {languages}. In another language, copy what you need into your program.",
   not_provided = "The judge does not have them, so copy what you need into your program.",
}

en.contest.protocol = [[
Print a guess from 1000 to 9999 on a line of its own, and flush the output. Then read a line with two numbers: `atsp`,
the digits found, and `vietoj`, the digits in place. End the program when `vietoj` is 4, or when the input ends. The
right guess counts as a guess too. Print nothing else.

I may put off choosing my number, but some number will always fit all my answers.

The attached modules do this for you: `ejimas(sk, atsp, vietoj)` makes the guess `sk`. You need not use them.
]]

--- What a unit says when it is run alone. `{number}` is known only then, so no word can depend on it.
en.unit = {
   greeting = "This is the demonstration module. Think of a number with four different digits:",
   bad_secret = "The secret must be a four-digit number.",
   repeated_digit = "The secret's digits must all differ.",
   too_many = "The limit of {number} guesses is exceeded.",
   bad_guess = "The guess {number} is not a four-digit number.",
   found_at_once = "Found in {number} guess.",
   found = "Found in {number} guesses.",
}

--- The kit of the olympiad task. The first three go into programs as they are, so they hold no quotes.
en.kit = {
   starter = "A start: it tries 1234, 2345, ... and learns nothing from the answers.",
   found = "found",
   in_place = "in place",
   counts_once = "A digit that the guess repeats is counted once.",
   counts_each = "A digit that the guess repeats is counted at each of its positions, unlike in Bulls and Cows.",
}

en.kit.statement = [[
# Find the number

The computer hides a number from 1000 to 9999 in which no digit occurs twice. Your program has to find it, and the
fewer guesses it needs in its worst game, the better. A game may take at most {guesses} {guesses|guess|guesses},
{seconds} s of processor time and {memory} MB.

A guess is any number from 1000 to 9999; its digits may repeat. Each guess is answered with two counts:

- `atsp`: the digits of the guess that occur anywhere in the secret.
  {repeats}
- `vietoj`: the digits of the guess that stand in the same place in the secret.

If the secret is {secret}:

| Guess | atsp | vietoj |
|---|---|---|
{examples}

## How to guess

Your program reads and writes nothing. It calls `ejimas`, which ends the program as soon as a guess is right or breaks
the rules. Whatever else you print is ignored, so print what helps you.

| Language | Begin with | Guess with | Try it |
|---|---|---|---|
| Pascal | `uses zaidimas;` | `ejimas(sk, atsp, vietoj);` | `fpc starter.pas && ./starter` |
| C | `#include "zaidimas.h"` | `ejimas(sk, &atsp, &vietoj);` | `cc -o starter starter.c && ./starter` |
| C++ | `#include "zaidimas.h"` | `ejimas(sk, atsp, vietoj);` | `c++ -o starter starter.cpp && ./starter` |
| Python | `from zaidimas import ejimas` | `atsp, vietoj = ejimas(sk)` | `python3 starter.py` |
| Java | | `Zaidimas.Answer a = Zaidimas.ejimas(sk);` | `javac Starter.java && java Starter` |
| Lua | `local unit = require "zaidimas.unit"` | `local atsp, vietoj = unit.ejimas(sk)` | `lua5.4 starter.lua` |

In Java the counts are `a.atsp` and `a.vietoj`. Do not name your own program or file `zaidimas`: that is the module.

When you run the program yourself, the module asks you for a secret. When it is graded, the judge chooses, and may put
off its choice for as long as some secret fits all its answers. To meet the judge now:

    zaidimas judge starter.pas {flags}

## In another language

Print a guess on a line of its own, flush the output, and read a line with `atsp` and `vietoj`. Stop when `vietoj` is 4.
Here every line of the output is taken for a guess, so print anything else to the standard error.

    zaidimas judge {flags} -- node solution.js
]]

--- The mistakes that the olympiad task invites.
en.slips = {
   accents = "Write zaidimas and ejimas in plain letters, without ž and ė.",
   own_name = "Give the program another name than zaidimas, which is the module's.",
   no_unit = "The program calls ejimas without the module zaidimas; see how the starter begins.",
}

--- The first sentence of a pupil's feedback.
en.verdicts = {
   accepted = "Accepted: your program found every secret that it was given.",
   compile_error = "Not accepted: your program does not compile.",
   illegal_guess = "Not accepted: your program guessed {guess}, which the rules do not allow.",
   guess_limit = "Not accepted: your program went past the limit of {guesses} {guesses|guess|guesses}.",
   crash = "Not accepted: your program crashed.",
   early_exit = "Not accepted: your program ended before the game was over.",
   time_limit = "Not accepted: a game took more than {seconds} s. Look for an endless loop, for a wait for input that "
      .. "never comes, or for output that is not flushed.",
   memory_limit = "Not accepted: your program needed more than {memory} MB of memory.",
   output_limit = "Not accepted: your program wrote too much.",
   not_judged = "Your work could not be judged. Hand in one main program.",
   impossible = "Not accepted: your program did better than is possible without knowing the secret.",
}

en.feedback = {
   optimal = "No program can do better in its worst game.",
   points = "Points: {points}",
   played = "Games played: {games}. Games won: {won}.",
   sample = "They are only a sample of all possible games.",
   figures = "Your program needed at most {worst} {worst|guess|guesses}, and {average} on average. The best strategy "
      .. "that we have needs at most {best_worst}, and {best_average} on average.",
   longest_game = "Its longest game was against {secret}.",
   lost_game = "It lost against {secret}.",
   better = "{guess} was better",
   legend = "Left: the secrets that were still possible. With it: the guesses needed at worst from there on, this one "
      .. "included, if the rest is played best. At best: the same with the best guess. A ~ marks an estimate.",
   unconfined = "It ran unconfined: nothing kept it from other files or programs.",
   output = "The last that your program printed:",
}

--- Of the tables in the feedback.
en.headings = {
   guesses = "Guesses",
   own = "This solution",
   best = "Best strategy",
   lost = "lost",
   turn = "Turn",
   left = "Left",
   guess = "Guess",
   with_it = "With it",
   at_best = "At best",
   move = "Move",
   opponent = "Opponent",
}

--- The rules of each two-player game, and how the judge writes its moves and positions.
en.games = {
   nim = "A move takes any number of coins from one heap. {last_move} The move `2:3` takes 3 coins from heap 2. "
      .. "The position is the number of coins in each heap.",
   subtraction = "A move takes coins from one heap; the allowed numbers are {takes}. {last_move} A move is written as "
      .. "the number of coins taken, and the position as the number left.",
   tree_nim = "A move blackens the path from the [black] part of the tree to a white vertex, and is written as that "
      .. "vertex's number. {last_move} The position is one word, with `#` for a black vertex and `.` for a white one.",
   mnk = "White (`X`) and Black (`O`) mark empty cells (`.`). The first with {k} in a row, across, down or "
      .. "diagonally, wins. {board}",
   hex = "White (`X`) and Black (`O`) mark empty cells (`.`). White wins by joining the top to the bottom, and Black "
      .. "by joining the left to the right; `b1` touches `a2`. {board}",
   bridgit = "White bridges neighbouring x dots to join the top to the bottom, and Black bridges o dots to join the "
      .. "left to the right. A bridge goes on a free cell whose column and row add up to an even number. In the "
      .. "position White's bridges are `X`, Black's are `O`, and all other cells are `.`. {board}",
   chomp = "A move bites off a square of chocolate (`#`) with all that is below it and to its right. Whoever is left "
      .. "with the poison (`!`) loses. An eaten square is `.`. {board}",
   octal = "This is the octal game {code}. Digit k after the point says how k coins may be taken from one heap: it "
      .. "adds up 1 if that may empty the heap, 2 if it may leave one heap, and 4 if two. {last_move} The move `3:2` "
      .. "takes 2 coins from the end of heap 3, and `3:7:2` leaves 7 before them. The position is the heaps' sizes.",
   sum = "A move is made in any one part: `2:c3` plays `c3` in part 2. {last_move} The position is that of each "
      .. "part, with `|` between them. (The rules of each part go here.)",
   custom = "(The rules of the game go here, with how a move and a position are written.)",
}

--- A task that is a two-player game. `starter` goes into programs as it is.
en.two_player = {
   starter = "A start: it reads each position, and makes the same move in all of them.",
   other_starts = "The judge also starts it from other positions of this game, so it must read the position that it "
      .. "is given.",
   most_coins = "They have as many heaps, each of at most {coins} {coins|coin|coins}.",
   part = "Your program plays {side}, and must {goal}. That can be done, whatever the opponent does.",
   tournament = "Your program plays every other one, as White and as Black; it is always the side to move in the "
      .. "position that it reads. A win earns 1 point and a draw a half. An illegal move or a broken limit loses.",
   takes = "But the number taken must be one of {takes}.",
   exact = "A longer line does not win.",
   swap = "The second move may be `swap`: the first stone is then mirrored in the diagonal through `a1` and becomes "
      .. "the second player's, and the first player moves again.",
   last_wins = "Whoever makes the last move wins.",
   last_loses = "Whoever makes the last move loses.",
   board = "A move is a column's letter and a row's number, with `a1` at the top left. The position is the rows from "
      .. "the top, each as one word.",
   sides = { white = "White", black = "Black" },
   goals = { win = "win every game", draw = "never lose" },
   throws = { win = "this throws the win away", draw = "this throws the draw away" },
   verdicts = {
      accepted = "Accepted: your program reached its goal in every game that it played.",
      illegal_guess = "Not accepted: your program played {guess}, which is not a legal move there.",
      guess_limit = "Not accepted: your program went past the limit of {guesses} {guesses|move|moves}.",
      lost = "Not accepted: your program can be beaten, or miss its win.",
   },
   longest_game = "Its longest game began in this position:",
   lost_game = "A game that it lost began in this position:",
   better = "At move {ply} it played {move}, where {better} was right. The position was:",
}

en.two_player.statement = [[
# Play the game

Two players move in turn.
{rules}

The game starts like this, with {first} to move:

    {start}

{part}
A game may take at most {seconds} s of processor time and {memory} MB.{other_starts}

## How to play

Whenever it is your turn, read one line. Its first word is the opponent's last move, or `-` if there is none, and the
rest is the position. Print your move on a line of its own, and flush the output. For example, you might read

    {prompt}

and print

    {move}

Your program is started anew for each game, and stopped when the game is over. Every line of its output is taken for a
move, so print anything else to the standard error. The starters show all this. To meet the judge now:

    zaidimas judge starter.py {flags}
]]

--- Why a move of a two-player game wins or loses. `{side}` is the side that a sentence is about.
en.why = {
   wins = "The move {move} wins for {side}.",
   draws = "The move {move} leads to a draw.",
   loses = "The move {move} loses for {side}.",
   is_won = "{side} is to move, and wins.",
   is_drawn = "{side} is to move, and with the best play it is a draw.",
   is_lost = "{side} is to move, and every move loses.",
   could_win = "{side} would have won with {move}.",
   could_draw = "{side} would have held the draw with {move}.",
   none_better = "But every other move loses too.",
   not_proved = "This is not proved: the search did not find out in time who wins.",
   plays = "{side} plays {move}.",
   forced = "{side} threatens to win at {move}, so {other} must play there.",
   won = "{side} has won.",
   drawn = "The game is drawn.",
   two_threats = "{side} threatens to win at both {first} and {second}, and {other} can stop only one.",
   in_binary = "Write the heaps in binary. The nim-sum has a 1 under each column with an odd number of ones:",
   values_in_binary = "Each part plays like a heap of Nim, whose size is its Grundy value. Write those in binary:",
   nim_sum = "nim-sum",
   odd = "The nim-sum is not 0, and a move can make it 0.",
   even = "The nim-sum is 0. Any move by {other} changes that, and {side} can make it 0 again, down to the last move.",
   even_misere = "The nim-sum is 0. Any move by {other} changes that, and {side} makes it 0 again, until only one heap "
      .. "has more than one coin. Then {side} leaves an odd number of single coins.",
   odd_singles = "Only single coins are left, and their number, {count}, is odd. So {other} takes the last.",
   multiple = "The number of coins, {coins}, is a multiple of {round}. Whatever {other} takes, {side} takes the "
      .. "rest of {round}, and so gets the last coin.",
   one_over = "The number of coins, {coins}, is one more than a multiple of {round}. Whatever {other} takes, {side} "
      .. "takes the rest of {round}, and so leaves the last coin.",
   equal_arms = "Two arms of one length are left. {side} copies each bite on the other arm, until only the poison "
      .. "is left.",
   two_rows = "Two rows are left, and the top one is longer by one. After any bite {side} can make that so again, "
      .. "until only the poison is left.",
   two_columns = "Two columns are left, and the left one is longer by one. After any bite {side} can make that so "
      .. "again, until only the poison is left.",
   joining_pairs = "{side} has these pairs: {pairs}. When {other} takes one of a pair, {side} takes the other, and one "
      .. "of each pair joins the two edges.",
   blocking_pairs = "Every line that {side} could fill holds one of these pairs: {pairs}. When {side} takes one of a "
      .. "pair, {other} takes the other.",
   no_line = "{side} has no line left to fill.",
   answers = "{side} has a winning answer to every move: {answers}.",
   loses_at_once = "loses at once",
   longest_line = "The search has tried every defence. This one lasts the longest, with {side} to move: {moves}.",
   some_line = "That is proved against every defence. Here is one game, with {side} to move: {moves}.",
   drawn_line = "The search has found no win for either side. Here is one game, with {side} to move: {moves}.",
   threw_win = "At move {ply}, {side} threw the win away with {move}. The move {better} would have kept it.",
   threw_draw = "At move {ply}, {side} threw the draw away with {move}. The move {better} would have kept it.",
   faultless = "No move threw a win or a draw away.",
   side_faultless = "{side} threw no win or draw away: no other move would have done better.",
   unreviewed = "Nothing is proved up to move {count}: the search ran out of time there.",
   rest_faultless = "No later move threw a win or a draw away.",
   rest_side_faultless = "After it, {side} threw no win or draw away.",
}

--- Why a guess is as good as the best, or worse.
en.why_guess = {
   only = "The secret can only be {guess}.",
   leaves = "After {guess}, the answer “{answer}” leaves {count} {count|secret|secrets}: {secrets}",
   leaves_most = "After {guess}, the answer “{answer}” leaves the most, {count} {count|secret|secrets}: {secrets}",
   too_large = "No {most} {most|guess is|guesses are} sure to finish there, so {guess} may need {least}, "
      .. "counting itself.",
   misses = "So {guess} may need a second guess.",
   better = "With {guess}, {guesses} will always do. It leaves at most {count}.",
   best = "Whatever the answer, {guesses} {guesses|guess|guesses} from here will do. No guess does better in its worst "
      .. "case.",
   as_good = "Whatever the answer, {guesses} {guesses|guess|guesses} from here will do. It is not proved that no guess "
      .. "does better.",
   not_proved = "It is not proved whether another guess does better.",
}

--- The worksheets. Each kind has a title, its rules and its tasks.
en.worksheet = {
   sheet = "Sheet {number}",
   name = "Name",
   answer = "Answer",
   key = "Key to sheet {number}",
   proved = "Every answer is proved, by theory or by a complete search.",
   board = "A move is a column's letter and a row's number, such as b3.",
   only_move = "You are {side}, and it is your turn. Find the one move that wins.",
   secret = {
      title = "Find the secret number",
      rules = "The digits of the secret all differ, and the first is not 0. Each guess is answered with two counts: "
         .. "how many of its digits are found in the secret, and how many of those are in the right place.",
      task = "Only one number of {length} digits fits. Find it.",
      found = "found",
      in_place = "in place",
      left = "The clues down to {guess} leave {secrets}.",
      ruled_out = "The clue {guess} rules out {secrets}.",
   },
   nim = {
      title = "Nim",
      rules = "Two players take turns. A move takes any number of coins from one heap, and whoever takes the last coin "
         .. "wins. Write a move as heap:coins, so 2:3 takes 3 coins from heap 2.",
   },
   chomp = {
      title = "Chomp",
      rules = "Two players take turns to bite off a square of chocolate, with all that is below it and to its right. "
         .. "The square with the cross is poison, and whoever is left with it loses.",
   },
   hex = {
      title = "Hex",
      rules = "Two players take turns to put a stone on an empty cell. White (the rings) wins by joining the top to "
         .. "the bottom, and Black (the discs) by joining the left to the right.",
   },
   mnk = {
      title = "Four in a row",
      rules = "White (the crosses) and Black (the rings) take turns to mark an empty cell. The first with four in a "
         .. "row, across, down or diagonally, wins.",
   },
   executor = {
      title = "Executors",
      rules = "An executor shows one number, and knows a few commands that change it: +3 adds 3, and ×2 doubles. A "
         .. "program is a list of commands. It often helps to begin at the end.",
      shortest = "The commands are {commands}. Find the shortest program from {from} to {to}.",
      count = "The commands are {commands}. How many programs lead from {from} to {to}?",
      through = "The commands are {commands}. How many programs lead from {from} to {to} by way of {stop}?",
      backwards = "Work backwards, and divide whenever you can: {numbers}. One division does the work of several "
         .. "subtractions, so no way is shorter.",
      sums = "The programs to a number are the sum of those to the numbers one command before it. Number: programs.",
      product = "There are {first} up to {stop}, and {second} from there on: {first} × {second} = {count}.",
   },
}

return en
