--- The site's own words in English. Those that the library has too come from zaidimas/languages/, whose init.lua
--- explains the braces. Every language has a file here with the same names.
local en = { language = "English", decimal_point = "." }

en.menu = { home = "Play", assist = "Assist", solve = "Prove", key = "Tables", course = "Learn", sheets = "Worksheets" }

en.settings = "Settings"
en.erase = "Erase"
en.sorry = "Sorry"
en.cannot = "That cannot be done."
en.bad_address = "There is no such page."
en.out_of_range = "{field}: give whole numbers from {least} to {most}."
en.too_many = "{field}: give no more than {most}."

--- For the JavaScript, which fills nothing in.
en.browser = {
   working = "Thinking…",
   stop = "Stop",
   stopped = "Stopped. Nothing is lost.",
   failed = "Something went wrong, but your work is kept.",
   unsaved = "The browser would not store this, so it lasts only until you close or reload the page.",
   bad_file = "That file cannot be read.",
}

en.actions = {
   hint = "Hint",
   why = "Why?",
   undo = "Undo",
   review = "Review",
   give_up = "Give up",
   again = "New game",
   save = "Save",
   page = "Download as a page that plays it",
   strategy = "Download as text",
   graph = "Download for Graphviz",
   check = "Check",
   reset = "Begin again",
   next = "Next",
   go_on = "Go on",
   course = "All exercises",
}

en.fields = {
   game = "Game",
   rows = "Rows",
   columns = "Columns",
   k = "In a row to win",
   size = "Size",
   coins = "Coins",
   max_take = "Most coins in a move",
   heaps = "Heaps",
   parents = "Parents of vertices 2, 3, …",
   misere = "The last move loses",
   side = "You play",
   level = "The machine",
   move = "Or type a move",
   guess = "Your guess",
   length = "Length",
   symbols = "Colours",
   hard = "Hard mode: use every green and yellow so far",
   lies = "False answers allowed",
   oracle = "Who answers",
   secret = "The secret",
   record = "The saved game",
   minimize = "Fewest guesses",
   seconds = "Time limit",
   seed = "Seed",
   table = "Type or paste the table",
   file = "Or choose a CSV file",
   goal = "Fewest questions",
   name = "Names the rows (else the first does)",
   weight = "Says how common each row is",
   label = "Is all that needs to be known",
   skip = "May not be asked: id, note",
   costs = "Cost more or less to ask: legs=2, wings=0.5",
   pupils = "Pupils",
   pupil = "Your name",
   work = "A downloaded .zip",
}

en.choices = {
   side = { white = "first", black = "second", both = "both sides, with a friend" },
   level = {
      ["1"] = "1: a beginner",
      ["2"] = "2: careless",
      ["3"] = "3: fair",
      ["4"] = "4: strong",
      ["5"] = "5: perfect where it can be",
   },
   oracle = {
      random = "a secret drawn at random",
      greedy = "a greedy adversary",
      perfect = "the perfect adversary",
      liar = "a liar",
      fixed = "a secret that you set",
      human = "a friend at this screen",
      replay = "a saved game",
   },
   minimize = { worst = "in the worst case", average = "on average" },
   seconds = { none = "none", ["10"] = "10 seconds", ["60"] = "a minute" },
}

en.home = {
   title = "Small games, played perfectly",
   lead = "Play against a machine that can prove its moves, and ask it why. Then learn to write one yourself.",
   guessing = "Find the secret",
   boards = "Two players",
   word = "think",
   privacy = "Everything is computed on this device, and nothing is sent anywhere.",
   licences = "Licences",
}

en.games = {
   zaidimas = { title = "The olympiad task", blurb = "Four digits. Six guesses are always enough." },
   mastermind = { title = "Mastermind", blurb = "Four pegs in six colours." },
   bulls = { title = "Bulls and Cows", blurb = "The classic for pencil and paper." },
   wordle = { title = "Wordle", blurb = "With your own list of words." },
   five = { title = "Five in a row", blurb = "The same on a large sheet." },
}
en.games.mnk = {
   title = "In a row",
   blurb = "Noughts and crosses, on any grid.",
   rules = "Mark empty cells in turn. The first with {k} in a row, across, down or diagonally, wins.",
}
en.games.subtraction = {
   title = "One heap",
   blurb = "Take a few coins, and be the last to.",
   rules = "Take from 1 to {most} {most|coin|coins} in turn. {last_move}",
}
en.games.nim = {
   title = "Nim",
   blurb = "Several heaps, and a secret in binary.",
   rules = "Take any number of coins from one heap. {last_move} Press a coin to take it and all to its right.",
}
en.games.tree_nim = {
   title = "Nim on a tree",
   blurb = "Blacken the last branch.",
   rules = "Choose a white vertex: the whole path from the black part of the tree to it turns black. {last_move}",
}
en.games.chomp = {
   title = "Chomp",
   blurb = "Eat the chocolate, but not the poison.",
   rules = "Bite off a square, with all that is below it and to its right. Whoever is left with the poison, ✕, loses.",
}
en.games.bridgit = {
   title = "Bridg-it",
   blurb = "Build bridges across the board.",
   rules = "Bridge two neighbouring dots of yours. White, ○, joins the top to the bottom, and Black, ●, the left to "
      .. "the right. Bridges may not cross.",
}
en.games.hex = {
   title = "Hex",
   blurb = "Join your two edges. There are no draws.",
   rules = "Put a stone on an empty cell. White, ○, joins the top to the bottom, and Black, ●, the left to the right.",
}

en.board = {
   picture = "The board",
   your_move = "Your move ({side}).",
   side_to_move = "{side} to move",
   replied = "I played {move}.",
   thinking = "My move…",
   won = "You have won!",
   lost = "I have won.",
   drawn = "It is a draw.",
   side_won = "{side} has won!",
   play = "Play",
   take = "Take {count}",
   illegal = "{move} is not a move here.",
   moves = "Moves: {moves}",
   go_back = "Back to before {move}",
   winning = "Each move with a star wins, whatever the reply: {moves}.",
   hint_draw = "There is no sure win, but {move} keeps the draw.",
   hint_loss = "Against best play every move loses. Try {move}, and hope for a slip.",
   hint_win = "{move} wins, whatever the reply.",
   hint_unproved = "{move} looks best, but there was no time to prove it.",
}

en.oracles = {
   random = "I have chosen a secret at random.",
   greedy = "In truth I choose no secret, but answer so as to keep the most.",
   perfect = "In truth I choose no secret, but always give the hardest answer.",
   liar = "I have a secret, and may give {lies} false {lies|answer|answers}.",
   fixed = "The secret has been set.",
   human = "A friend of yours has the secret, and gives the answers.",
   replay = "I answer as in the saved game.",
}

en.guess = {
   submit = "Guess",
   answer = "Answer",
   illegal = "The rules do not allow the guess {guess}.",
   not_listed = "{guess} is not in the list of words.",
   not_hard = "Hard mode does not allow {guess}.",
   hard_lies = "Hard mode cannot be played with false answers.",
   bad_secret = "Type a secret that the rules allow.",
   bad_record = "Choose the file of a game with these rules.",
   left = "{count} left",
   found = "You found it in {count} {count|guess|guesses}!",
   was = "The secret was {secret}.",
   could_be = "A secret that fits all my answers is {secret}.",
   over = "The game is over.",
   hurried = "Some of my answers ran out of time, and may not have been the hardest.",
   lie = "A lie! The truth: {answer}",
   must_be = "This must be the secret.",
   enough = "Counting this one, {count} {count|guess|guesses} will do, and no way is sure to be quicker.",
   enough_unproved = "Counting this one, {count} {count|guess|guesses} will do.",
   no_promise = "This one splits the secrets well, but may not be the best.",
   probe = "It cannot be the secret, but its answer tells more.",
   split = "{guess} sorts {secrets} {secrets|secret|secrets} into {parts} {parts|part|parts}, one for each answer. "
      .. "At worst {largest} {largest|is|are} left.",
   looks_better = "{guess} looks better",
   not_reviewed = "too large to review",
   legend = "The figures are the guesses still needed, at worst / on average, if the rest is played best. "
      .. "A ~ marks the best that was found in the time, which is not proved.",
}

en.tiles = {
   G = "in place",
   Y = "elsewhere in the word",
   B = "not in the word",
   ask = "Choose each letter's colour.",
}

en.assist = {
   own = "Make another guess",
   use = "Use it",
   none_left = "none left",
   no_fit = "No secret fits",
   conflict = "These answers cannot all be true: {turns}.",
   impossible = "No secret gives answer {turns}.",
   corrections = "The smallest corrections:",
   change = "answer {turn}, to {guess}, is {answer}",
   unlisted = "None of the secret words fits, so I go on among the other words that may be guessed.",
   not_listed = "Or all the answers are true, and the word is not in the list.",
}

en.lists = {
   title = "Your words",
   lead = "Paste a list or choose its file, in any language. It stays in this browser.",
   secrets = "Words that may be the secret",
   guesses = "More words that may be guessed, if you like",
   paste = "Words of one length",
   file = "Or a file",
   submit = "Use these words",
   change = "Use your own list",
   sample = "This is a small sample of {secrets} {secrets|word|words}, and only they may be guessed.",
   own = "Your list has {secrets} {secrets|secret|secrets} and {guesses} {guesses|guess|guesses}.",
   missing = "This game uses a list of words that is not in this browser.",
   empty = "Give some words first.",
   unreadable = "That is not a list of words.",
}

en.solve = {
   title = "Find the best strategy, and prove it",
   lead = "The search tries every guess after every answer, here on this device.",
   submit = "Search",
   sets = "Sets of secrets looked at: {nodes}",
   bounds_worst = "From {lower} to {upper} guesses. Sets looked at: {nodes}",
   bounds_average = "From {lower} to {upper} guesses in total. Sets looked at: {nodes}",
   none = "The search found no strategy.",
   proved_worst = "Proved: {worst} {worst|guess is|guesses are} always enough, and fewer are not.",
   proved_average = "Proved: no strategy needs fewer than {average} guesses on average.",
   unproved = "The best that was found in the time and the memory. It is not proved.",
   figures = "This strategy needs {worst} at worst and {average} on average: {total} for all the secrets together.",
   opening = "It opens with",
   secrets = "Secrets",
}

en.key = {
   title = "From a table to a key",
   lead = "Give a table with a row for each thing and a column for each question. The key tells the rows apart in the "
      .. "fewest questions.",
   submit = "Make the key",
   columns = "Columns with a special job",
   unreadable = "That table cannot be used.",
   bad_costs = "Write the costs like this: legs=2, wings=0.5",
   figures = "Questions: {worst} at most, and {average} on average.",
   costs = "The cost: {worst} at most, and {average} on average.",
   proved_average = "Proved: no key does better on average.",
   proved_worst = "Proved: no key does better in the worst case.",
}

en.key.sample = [[
shape,sides,all sides equal,a right angle,parallel sides
square,4,yes,yes,2 pairs
rectangle,4,no,yes,2 pairs
rhombus,4,yes,no,2 pairs
parallelogram,4,no,no,2 pairs
trapezium,4,no,no,1 pair
right trapezium,4,no,yes,1 pair
kite,4,no,no,none
equilateral triangle,3,yes,no,none
right triangle,3,no,yes,none
]]

en.sheets = {
   title = "Worksheets to print",
   lead = "Each pupil gets different tasks of like difficulty, and you get a key with reasons. Here is one sheet.",
   preview = "Show",
   download = "Download all, with the key",
   seed = "The same seed gives the same sheets, so keep it from the class. Open the download, and print it.",
}

en.tutorials = {
   guess = "Guess the number",
   backwards = "Work backwards",
   strategies = "Winning strategies",
   opponent = "An opponent for your game",
   oracle = "Write an oracle",
   define = "Define a game",
   key = "From a table to a key",
}

en.course = {
   title = "Learn to write it yourself",
   lead = "Exercises in Lua. A wrong solution is answered with the very game that it loses.",
   in_english = "",
   script = "The script that computes this page",
   tutorials = "Tutorials",
   exercises = "Exercises",
   tracks = { guess = "Guess the number", backwards = "Work backwards", strategies = "Winning strategies" },
   statuses = { done = "done", changed = "changed since it passed", ["to do"] = "to do" },
   progress = "{done} of {count} done",
   your_work = "Your work",
   download_lead = "Your work is kept in this browser as you type. Download it to hand it in, or to take it home.",
   download = "Download",
   restore_lead = "Go on from a download. What it replaces is kept as an earlier version.",
   restore = "Open",
   restored = "It has work on {count} {count|exercise|exercises}.",
   not_ours = "That file holds no course folder.",
   task = "The task",
   keys = "Ctrl+Enter checks. Esc and then Tab leaves the editor.",
   passed = "✓ Passed",
   failed = "✗ Not yet",
   printed = "It printed:",
   lost_game = "The game that it lost",
   start = "start",
   hints = "Hints",
   solution = "A model solution",
   solution_warning = "Your download will say that you looked.",
   show_solution = "Show it",
   backups = "Your earlier versions",
}

--- What Wordle is played with until the user gives a list.
en.sample_words = [[
about after again angle apple beach begin black board brain bread break bring brown build carry catch chair chalk
check chess child class clean clear clock cloud count crane cross dance digit dream drink early earth eight empty
equal field first float floor found fresh front fruit glass graph grass great green group guess happy heart horse
house large laugh learn least lemon light logic lucky lunch match money month mouse music night north ocean order
other paper party piano place plane plant point power prime proof queen quick quiet right river robot round ruler
score seven shape share sheep short sleep small smile solve sound south space speak sport stand start stone story
study sugar sweet table teach think three tiger today train under value voice watch water whale where white whole
world write wrong young zebra
]]

return en
