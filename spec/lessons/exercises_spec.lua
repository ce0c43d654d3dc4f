local definition = require "zaidimas.lessons.definition"
local examine = require "zaidimas.lessons.examine"
local lessons = require "zaidimas.lessons"
local shell = require "spec.support.shell"

-- A typical mistake in each exercise: a piece of the model solution, what stands there instead, and the counterexample.
local MISTAKES = {
   score = { "secret:find(digit)", "guess:find(digit) == place and secret:find(digit)", '"7777".*1 bull, 3 cows' },
   filter = { "b == bulls and c == cows", "b + c == bulls + cows", "the secret %d+ would have answered" },
   consistent = {
      "set = set:filter(guess, bulls, cows)",
      "set = set:filter(guess, bulls, cows); ask(guess)",
      "guess 2 cannot be the secret",
   },
   split = { "10 * bulls + cows", "bulls + cows", "the largest part has %d+: those that answer" },
   adversary = {
      'set:best_guess { heuristic = "knuth" }',
      "set[(#set + 1) // 2]",
      "guess 1 could be better.*at most 1050",
   },
   not_four = { "< secrets", "<= secrets", "least_guesses%(1, 2%).*exactly 1" },
   not_five = { "ipairs(guesses)", "ipairs(set)", "it can be done, beginning with the guess %d+" },
   six = { "max_guesses = 6", 'heuristic = "knuth"', "Six guesses of your plan do not find %d+.* 6%. " },
   liar = { "misfits[secret] <= 1", "misfits[secret] < 1", "You lose this game.*%(a lie%)" },

   run = { " and number > 0", "", "the answer is nil, %d.*less than 0" },
   greedy = { "<= target", "< target", "at 2 the plan is to double" },
   decreaser = { "number // 2", "number / 2", "to_zero%(9223372036854775807%)" },
   shortest = { "ones - 1", "ones", "length%(1%) returned 2" },
   count = { ") * count(", ") + count(", "count_through%(1, 3, 20%)" },

   three_in_a_row = { ">= 3", ">= 2", "white_wins%(2, 4%).*draw" },
   four_in_a_row = { "1, 8, 100, 10000 }", "0, 0, 0, 10000 }", "^move%(.*your last move.*The game goes:%s+W %l%d, B" },
   coins = { "misere and 1 or 0", "0", "white_wins%(1, 3, true%).*For example, the move 1 loses at once%.$" },
   chomp = { "lengths[2] + 2", "lengths[1]", "The game goes.*black wins" },
   hex_chain = { "{ -1, 1 }, { 1, -1 }", "{ -1, -1 }, { 1, 1 }", '^chain%({ "[XO]+"' },
   bridgit_wall = { "true, true, true", "true, true, false", "one wet end and one dry" },
   three_outcomes = {
      'after(move), "white"',
      'after(move), "black"',
      "^hold%(<position>, <function>%) returned nothing,.*illegal move",
   },
   minimax = { "mover = position:turn()", 'mover = "white"', 'best play it is "%l+".*black to move' },
   stealing = { " and not position:at(wanted)", "", "^steal%(.*illegal move: %l%d is taken.*The real game so far" },
   tree_nim = { "vertex + 1", "vertex", "Black wins with %d" },
   nim = { "heap - left)", "heap - left) break", "%d:%d wins, and is not in the list" },
   misere_nim = { "largest <= 1", "true", "white_wins%({ 2 }%).*the move 1:1" },
   sums = { "sum ~ grundy(heap, takes) ~ grundy", "grundy", "^move%(.*throws away the win.*1:2 keeps it" },
   pairing = {
      "function partner(row, column, size)",
      [[function partner(row, column, size)
         local side = 2 * size - 1
         local index = (((row - 1) * side + column - 1) // 2 - 1 ~ 1) + 1
         do return 2 * index // side + 1, 2 * index % side + 1 end]],
      "^partner%(.*The game goes:%s+W a1.*black wins",
   },
}

-- These run the exact solver on the whole olympiad task.
local SLOW = { adversary = true, not_five = true, six = true }

local by_name = {}
for _, exercise in ipairs(lessons.built_in()) do
   by_name[exercise.name] = exercise
end

local function verdict(exercise, source)
   return examine(exercise, source, { file = exercise.file, seconds = 60 })
end

-- The verdict on the model solution, once a piece of its code is replaced.
local function verdict_with(name, right, other)
   local source = definition.solution_file(by_name[name])
   local first, last = assert(source:find(right, source:find "\n\n[^-]", true))
   return verdict(by_name[name], source:sub(1, first - 1) .. other .. source:sub(last + 1))
end

local function assert_answered(name, right, wrong, counterexample)
   local result = verdict_with(name, right, wrong)
   assert.is_false(result.passed)
   assert.matches(counterexample, result.message)
end

for _, exercise in ipairs(lessons.built_in()) do
   describe("the exercise " .. exercise.name .. (SLOW[exercise.name] and " #slow" or ""), function()
      it("has a starter that runs, and fails", function()
         local result = verdict(exercise, definition.starter_file(exercise))
         assert.is_false(result.passed)
         assert.not_matches("%.lua:", result.message)
      end)

      it("has a solution that passes", function()
         local result = verdict(exercise, definition.solution_file(exercise))
         assert.is_true(result.passed, result.message)
      end)

      it("answers a typical mistake with a counterexample", function()
         assert_answered(exercise.name, table.unpack(MISTAKES[exercise.name]))
      end)
   end)
end

describe("the exercise adversary #slow", function()
   local GUESS = 'set:best_guess { heuristic = "knuth" }'

   it("looks at every guess", function()
      assert_answered("adversary", GUESS, "#set < 500 and set[1] or " .. GUESS, "guess %d could be better")
   end)

   it("takes any guess of a tie", function()
      local last_of_the_best = [[set[1]
         local ranking = #set > 1 and set:rank { heuristic = "knuth", limit = 9000 } or {}
         for _, row in ipairs(ranking) do
            guess = row.largest == ranking[1].largest and row.guess or guess
         end]]
      local result = verdict_with("adversary", GUESS, last_of_the_best)
      assert.is_true(result.passed, result.message)
   end)
end)

describe("the exercise bridgit_wall", function()
   it("is not passed by a fixed number of sweeps", function()
      for _, sweeps in ipairs { 3, 25 } do
         local loop = ("for _ = 0, %d do"):format(sweeps)
         assert_answered("bridgit_wall", "while has_flowed do", loop, "one wet end and one dry")
      end
   end)
end)

describe("a call of the library function that the exercise asks for", function()
   local function verdict_on(name, code)
      return verdict(by_name[name], 'local zaidimas = require "zaidimas"\n' .. code)
   end

   it("fails, whether it is a tail call, a saved method or the function itself", function()
      for _, case in ipairs {
         { "score", "function score(s, g) return zaidimas.rules():score(s, g) end", "rules:score" },
         {
            "score",
            "local r = zaidimas.rules(); local f = r.score; function score(...) return f(r, ...) end",
            "rules:score",
         },
         {
            "shortest",
            "function shortest(n) return zaidimas.executors.increaser:shortest(0, n) end",
            "executor:shortest",
         },
         { "chomp", "move = zaidimas.games.players.chomp_two_rows", "players.chomp_two_rows" },
         { "chomp", "function move(position) return position:solve().move end", "position:solve" },
         { "stealing", "function steal(...) return zaidimas.games.steal(...) end", "games.steal" },
      } do
         local name, code, message = table.unpack(case)
         assert.matches(message .. ", which does this exercise for you", verdict_on(name, code).message)
      end
   end)

   it("is allowed while the file loads", function()
      local result = verdict_on("score", 'print(zaidimas.rules():score("7280", "7777"))\n' .. by_name.score.solution)
      assert.same({ true, "1\t3\n" }, { result.passed, result.printed })
   end)
end)

describe("an operator of another language", function()
   it("gets a nudge, unless it is in a string or a comment", function()
      assert_answered("decreaser", "number // 2", "number / 2", "For whole numbers write //")
      assert_answered("nim", " ~ ", " ^ ", "For xor write ~")
      assert.not_matches("In Lua", verdict_with("decreaser", "number // 2", "0 --[[ 2 ^ 3 ]] -- a / b").message)
   end)
end)

describe("a table that should be a list", function()
   it("is shown with its keys", function()
      for wrong, shown in pairs {
         ["{ [0] = {}, {} }"] = "{ %[0%] = {}, %[1%] = {} }",
         ["{ {}, nil, {} }"] = "{ %[1%] = {}, %[3%] = {} }",
         ["{ {}, a1 = true }"] = '{ %[1%] = {}, %["a1"%] = true }',
      } do
         assert_answered("bridgit_wall", "return shore", "return " .. wrong, shown .. ".*begin at 1 and have no gaps")
      end
   end)
end)

describe("the exercise pairing", function()
   it("asks for two numbers when it gets a table", function()
      assert_answered("pairing", "return other[1], other[2]", "return other", "should be two numbers")
   end)
end)

describe("the exercise stealing", function()
   it("tells its two boards apart", function()
      local boards = "steal%(<position 1>, <position 2>, .*<position 1> is:.*<position 2> is:"
      assert_answered("stealing", "claim(imagined)", "claim(start)", boards)
   end)
end)

describe("a game that the pupil does not win", function()
   it("comes with the verdict, to be drawn", function()
      local game = verdict_with("chomp", table.unpack(MISTAKES.chomp, 1, 2)).game
      local position = game.start
      for _, move in ipairs(game.moves) do
         position = position:after(move)
      end
      assert.equal("black", position:winner())
      assert.equal("1234", verdict(by_name.consistent, "function play(ask) ask(1234) end").game.history[1].guess)
   end)

   it("is blamed on the call that throws it away", function()
      local slip = "function take(coins, k, misere) if coins == 6 then return 1 end"
      local blame = "^take%(6, 3, false%) returned 1,\nbut that throws away the win. The move 2 keeps it.*W 1, B 1"
      assert_answered("coins", "function take(coins, k, misere)", slip, blame)
      local careless = "function hold(position) do return position:moves()[1] end"
      assert_answered("three_outcomes", "function hold(position, zermelo)", careless, "^hold%(.*throws away the draw")
   end)

   it("has one wording for an illegal move", function()
      for name, right in pairs {
         chomp = "return name(place(2, lengths[2]))",
         four_in_a_row = "return best",
         misere_nim = 'return i .. ":" .. heap - left',
         stealing = "return wanted",
         tree_nim = "return vertex and vertex + 1 or 2",
      } do
         assert_answered(name, right, "return", "^%l+%b() returned nothing,\nbut that is an illegal move: a move is")
      end
   end)
end)

describe("the course", function()
   it("lists every file of its tracks", function()
      local _, files = shell.run("ls lua/zaidimas/lessons/*/*.lua").out:gsub("\n", "")
      assert.equal(files, #lessons.built_in())
   end)

   it("warns of the edge of the chocolate, and explains the olympiad's words", function()
      assert.matches("edge of the whole bar, it raises", by_name.chomp.text)
      for _, prose in ipairs { by_name.score.text, shell.read "lua/tutorials/guess.lua" } do
         assert.matches('"found" is bulls %+ cows, and "in place" is%s+bulls', prose)
      end
   end)

   it("labels each of the article's exercises with its number, and ours as ours", function()
      local labels = {}
      for _, exercise in ipairs(lessons.built_in()) do
         local number = tonumber((exercise.label or ""):match "Gravner (%d+)")
         labels[number or 0] = number and (exercise.label:find "^ours" and "ours" or "his")
      end
      assert.equal("his his his ours ours his his his his his", table.concat(labels, " "))
   end)
end)
