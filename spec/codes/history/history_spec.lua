local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local rules = zaidimas.rules "zaidimas"

describe("rules:parse_answer", function()
   it("reads every notation, in any case and spacing", function()
      for line in
         ([[1A2B| 1 a 2 b |2B1A|1B2C|1b 2c|2C1B|1B2W|1 bull 2 cows|2 Cows and 1 Bull|bulls: 1, cows: 2|+1 -2|+1-2|-2 +1|
         +1 −2|1 black 2 white|1 black peg, 2 white pegs|1,2|1 2|1;2|1/2|(1, 2)|
         3 found, 1 in place|atsp=3 vietoj=1|1-2|1 - 2|1–2|1S2B|1 strike 2 balls|1 bull, 2 cows.|
         1 red peg, 2 white pegs|1R2W|one hit, two blows|１Ａ２Ｂ|1 exact 2 misplaced|1 JAUTIS, 2 KARVĖS|
         atspėta 3, vietoje 1|1 in the right place, 2 in the wrong place]]):gmatch "[^|]+"
      do
         assert.same({ 1, 2 }, { rules:parse_answer(line) }, line)
      end
      assert.same({ 1, 2 }, { rules:parse_answer "\u{FEFF}1\t2\r" })
   end)

   it("takes a missing count for 0", function()
      assert.same({ 0, 2 }, { rules:parse_answer "2 cows" })
      assert.same({ 2, 0 }, { rules:parse_answer "2A" })
      assert.same({ 0, 2 }, { rules:parse_answer "no bulls and 2 cows" })
      assert.same({ 0, 0 }, { rules:parse_answer "Nothing" })
   end)

   it("lets the notation decide only what bare numbers mean", function()
      assert.same({ 1, 2 }, { rules:parse_answer("3 1", { notation = "found" }) })
      assert.same({ 1, 2 }, { rules:parse_answer("3-1", { notation = "found" }) })
      assert.same({ 1, 2 }, { rules:parse_answer("1A2B", { notation = "found" }) })
   end)

   it("says what is wrong", function()
      for line, reason in pairs {
         ["2B"] = "ambiguous",
         ["3A2B"] = "more than the 4 symbols",
         ["1 2"] = "2 cannot be in place, with only 1",
         ["5 0"] = "5 cannot be found",
         ["1 -2"] = "not an answer",
         ["XO--"] = "which mark is a bull",
         ["BBW"] = "which mark is a bull",
         ["12"] = "not an answer",
         ["1 2 3"] = "not an answer",
         ["1A2A"] = "not an answer",
         ["1B2B"] = "not an answer",
         ["1 bull 2 goats"] = "not an answer",
         ["2 found"] = "not an answer",
         [""] = "not an answer",
      } do
         local bulls, message, code = rules:parse_answer(line, { notation = "found" })
         assert.same({ nil, "invalid" }, { bulls, code }, line)
         assert.matches(reason, message)
      end
   end)
end)

describe("rules:parse_history", function()
   local clean = assert(rules:parse_history "8630 1A1B\n1234 0A1B")

   it("gives steps", function()
      assert.same({ guess = "1234", answer = "0A1B", bulls = 0, cows = 1, won = false }, clean[2])
   end)

   it("reads a game however it was written down", function()
      for _, contents in ipairs {
         "\u{FEFF}8630 1 1\r\n\r\n1234 0 1\r\n",
         "8630 1 1\r1234 0 1\r",
         "Friday's game, 2026-03-06\n# a remark\n8630\t1\t1\n1234\t0\t1\n",
         '"guess";"bulls";"cows"\n"8630";"1";"1";;\n;;;\n"1234";"0";"1";;\n',
         "guess,atsp,vietoj\n8630,2,1\n1234,1,0",
         "```\n| guess | found | in place |\n|---|---|---|\n| 8630 | 2 | 1 |\n| 1234 | 1 | 0 |\n```",
         "1. 8630: 1 bull, 1 cow\n2. 1234 - 1 cow",
         "turn,guess,bulls,cows\n1,8630,1,1\n2,1234,0,1",
         "8 6 3 0 -> +1 -1\n1 2 3 4 => +0 -1",
         "Guess: 8630 Bulls: 1 Cows: 1\nGuess: 1234, Answer: 0A1B",
         "Try 1: 8630 1 bull 1 cow\nTry 2: 1 2 3 4 → 1 cow",
         "- Turn 1, guess: 8630 – 1A1B\n#2 1234 0A1B",
         "Anna: 8630 1 strike 1 ball\nAnna: 1234 1 ball",
         "Guess the number: cows and bulls\n2\n8630 1-1\n1234 0-1",
         "８６３０\u{3000}１Ａ１Ｂ\n١٢٣٤ ٠ ١",
         "Guess the number\n8630 1 1\n1234 0 1",
         '"8630" "1A1B"\n"1234 0A1B"',
         "8.630E+03,1,1\n1.23400E+03,0,1",
         '8630.0,1.0,1.0\n"1,234",0,1',
      } do
         assert.same({ clean }, { rules:parse_history(contents) }, contents)
      end
   end)

   it("reads a table by the names of its columns", function()
      for _, contents in ipairs {
         "cows,bulls,guess\n1,1,8630\n1,0,1234",
         "Cows Bulls Guess\n1 1 8630\n1    0 1234",
         "GUESS;B;A\n8630;1;1\n1234;1;0",
         "Guess,Cows (white),Bulls (black)\n8630,1,1\n1234,1,0",
         "Guess,Misplaced,Exact\n8630,1,1\n1234,1,0",
         "SPĖJIMAS;Karvės;Jaučiai\n8630;1;1\n1234;1;0",
         "Code|Wrong position|Right position\n8630|1|1\n1234|1|0",
         'guess,A,B,note\n8630,1,1,"two\nlines, 5678"\n1234,0,1,',
         "guess,B,W\n8630,1,1\n1234,0,1",
         "My guess\tBalls (B)\tStrikes (S)\n8630\t1\t1\n1234\t1\t0",
         'year,guess,white,note,black\n2026,8630,1,"a ""guess"", 5678",1\n2026,1234,1,,0\n2026-03-06,,,,',
         "#,guess,found,cows,bulls,note\n0,8630,2,1,1\n# a remark\n1,1234,1,1,0",
         "# guess cows bulls\n8630 1 1\n1234 1 0",
         "bandymas;vietoj;atsp\n8630;1;2\n1234;0;1",
         "Guess #,Code,Result,Time\n1,8630,1A1B,12\n2,1234,1 cow,7",
         "guess;bulls;cows\n8630,00;1,0;1,0\n1 234;0.0;1.0",
         "guess,bulls,cows\n8630,1,1\ncows,bulls,guess\n1,0,1234",
         "turn guess bulls cows\n8630 1 bull 1\u{A0}cow\n2. 1 2 3 4 0 1",
      } do
         assert.same({ clean }, { rules:parse_history(contents, { notation = "bulls" }) }, contents)
      end
      assert.equal("2A1B", rules:parse_history("guess,A,B\n1234,2,1", { notation = "found" })[1].answer)
   end)

   it("restores the zeros that a spreadsheet drops, and never glues cells", function()
      local bulls = zaidimas.rules "bulls"
      for _, cell in ipairs { "567", "567.0", "'0567", '="0567"', '"567,0"' } do
         assert.equal("0567", bulls:parse_history("turn,guess,bulls,cows\n1," .. cell .. ",0,1")[1].guess)
      end
      assert.matches("line 1: .*several cells", select(2, bulls:parse_history "1,567,0,1"))
      assert.matches("line 2: .*3 symbols", select(2, bulls:parse_history "guess bulls cows\n567 0 1"))
   end)

   it("never skips a line that holds a guess", function()
      local draw = random.new(2)
      local pieces = { "Try", "guess", "bulls", "cows", "A", "B", "note", "1", "2", "0", "-", "answer", "(", "found" }
      for _ = 1, cases.count(1000) do
         local words, gap = {}, ({ " ", ",", ": ", ";", "\t" })[draw(5)]
         for i = 1, draw(5) do
            words[i] = pieces[draw(#pieces)]
         end
         table.insert(words, draw(#words + 1), "8630")
         local line = table.concat(words, gap)
         local history, message = rules:parse_history(line)
         assert(history and #history == 1 and history[1].guess == "8630" or message and message:find "^line 1: .", line)
      end
   end)

   it("names the line and the cause", function()
      for contents, reason in pairs {
         ["Title\n863 1A1B"] = 'line 2: "863" has 3 symbols',
         ["863O 1 bull 1 cow"] = 'line 1: "863O" has "O"',
         ["8630 1A1B\n\n1234"] = 'line 3: the guess "1234" has no answer',
         ["Class of 2026\n8630 1A1B"] = 'line 1: "2026" is a legal guess.*put # before it',
         ["Anna said 8 6 3 0 and got two"] = 'line 1: "8 6 3 0" is a legal guess',
         ["Try 1: 863 2 cows"] = 'line 1: "863" has 3 symbols',
         ["Guess: 863, Bulls: 0, Cows: 2"] = 'line 1: "863" has 3 symbols',
         ["#3 8630 1A1B"] = 'line 1: "8630" is a legal guess',
         ["3\n8630 1A1B"] = "line 1: 3 is neither .* which is 1",
         ["Bob\nXO--"] = "line 2: .* which mark is a bull",
         ["8630 XO--"] = "line 1: .* which mark is a bull",
         ["guess,cows,good\n8630,1,0"] = "line 1: a header needs one column for each count",
         ["guess,guess,A,B"] = "line 1: two columns are named guess",
         ["cows,bulls,mine\n1,0,8630"] = "line 1: no column is named guess",
         ["guess,bulls,cows,time\n8630,1,,2"] = "line 2: a cell of the answer .* is empty",
         ["guess,note,bulls,cows\n8630,a,1,0,2"] = "line 2: the row has 5 cells",
         ["who,guess,bulls,cows,note\nAnna,86301,0,2,first try"] = 'line 2: "86301" has 5 symbols',
         ["year,guess,bulls,cows\n2026,,0,2"] = "line 2: the cell of the guess is empty",
         ['guess,A,B,note\n8630,1,1,"open'] = "line 2: a quote is not closed",
         ["Guess,Near,Hot\n8630,1,0"] = 'line 2: the header "Guess,Near,Hot" names neither count',
         ["Title;;\nVersuch;Kühe;Bullen\n8630;1;0;"] = "line 3: the header .* names neither count",
         ["Versuch Kühe Bullen\n8630 1 0"] = "names neither count",
         ["8630,1,1\n#N/A,0,1"] = 'line 2: "#N/A" has',
         ["1. 8630 5A0B"] = "line 1: 5 bulls",
         ["8.63E+03,1,1"] = "save numbers in full",
         ["8630 2B"] = "line 1: .* ambiguous",
         ["8630 1A1B\nand then"] = "line 2: ",
         ["8630 4A0B\n1234 0A1B"] = "line 2: the game was already won",
         ["# zaidimas-game 4"] = "format version 4",
         ["8\0006\0003\0000\0"] = "UTF%-16",
         [("8630 1 1\n"):rep(1001)] = "line 1001: a history has at most 1000",
      } do
         local history, message, code = rules:parse_history(contents)
         assert.same({ nil, "invalid" }, { history, code })
         assert.matches(reason, message)
      end
   end)

   it("opens version 1 of the saved game, and saves it as version 3", function()
      local saved = shell.read "spec/fixtures/game-v1.txt"
      assert.equal(saved:gsub("game 1", "game 3"), rules:format_history(assert(rules:parse_history(saved))))
   end)

   it("keeps the mode in version 3", function()
      local wordle = zaidimas.rules("wordle", { secrets = { "crane", "salet" } })
      local saved = shell.read "spec/fixtures/game-v3.txt"
      local history = assert(wordle:parse_history(saved))
      assert.same({ true, 2 }, { history.hard, #history })
      assert.equal(saved, wordle:format_history(history))
      local lied = zaidimas.play(zaidimas.sceptic(wordle), zaidimas.oracles.liar(wordle, { seed = 1 }))
      assert.equal(1, wordle:parse_history(wordle:format_history(lied)).lies)
   end)

   it("reads back any answer of a score function, and whether it won", function()
      local answers = { '5"', "5", '"5"', ">", "=", "", " a", "b,", "-", "1.0", "x\ty", "#", "(won)" }
      local own = zaidimas.rules {
         secrets = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 },
         score = function(secret)
            return answers[secret]
         end,
      }
      for secret in ipairs(answers) do
         local game = zaidimas.play(own:solve { first_guess = 1 }, zaidimas.oracles.fixed(own, secret))
         assert.same(game.history, own:parse_history(own:format_history(game)))
      end
      assert.equal('5"', own:parse_history('2,"5"""')[1].answer)
   end)

   it("reads Wordle's colours in every form, where a column's name may be a legal guess", function()
      local wordle = zaidimas.rules("wordle", { secrets = { "crane", "salet", "guess", "round", "score" } })
      local steps = assert(wordle:parse_history "salet BYBYB\nguess BBYBB")
      for _, contents in ipairs {
         "salet,01010\nguess,00100",
         "My game\n1. SALET ⬛🟨⬛🟨⬛\nGuess 2: guess ⬜⬜🟦⬜⬜",
         "salet "
            .. (":black_large_square::large_yellow_square:"):rep(2)
            .. ":white_large_square:\nguess ｂｂｙｂｂ",
         "salet - Y - Y -\nguess -> ..Y..",
         "round,guess,answer,colours\n1,salet,crane,1010\n2,guess,crane,100.0",
         "guess score\nsalet -y-y-\nguess --y--",
      } do
         assert.same({ steps }, { wordle:parse_history(contents) }, contents)
      end
      for contents, reason in pairs {
         ["Wordle 1,234 4/6\n\n⬛🟨⬛🟨⬛"] = "line 3: the answer .* has no guess",
         ["Guess: salet Result: BYBYQ"] = "line 1: .* is not an answer",
         ["slate BYBYB\nguess BBYBB"] = 'line 1: "slate" is not',
         ["salet 1010"] = "line 1: .* 4 colours",
      } do
         assert.matches(reason, select(2, wordle:parse_history(contents)))
      end
   end)

   it("reads one count where only bulls are told", function()
      local only = zaidimas.rules("mastermind", { scoring = "bulls_only" })
      local steps = assert(only:parse_history "1234 2A0B\n5566 0A0B")
      for _, contents in ipairs {
         "2\n1234 2\n5566 - 0",
         "1 1234 2 bulls\n2 5566 nothing",
         "bulls,guess\n2,1234\n0,5566",
         "guess,cows,bulls\n1234,0,2\n5566,0,0",
      } do
         assert.same({ steps }, { only:parse_history(contents) }, contents)
      end
   end)

   it("opens version 2 with any word list", function()
      local saved = shell.read "spec/fixtures/game-v2.txt"
      for _, secrets in ipairs { { "crane", "salet" }, { "crane", "salet", "fuzzy" } } do
         local wordle = zaidimas.rules("wordle", { secrets = secrets })
         assert.equal(saved:gsub("game 2", "game 3"), wordle:format_history(assert(wordle:parse_history(saved))))
      end
      local only = zaidimas.rules("zaidimas", { scoring = "bulls_only" }):format_history {}
      assert.matches("other rules", select(2, rules:parse_history(only)))
   end)

   it("reads back a game whose symbols look like punctuation", function()
      local odd = zaidimas.rules("mastermind", { alphabet = '#",=', length = 2 })
      for secret in odd:candidates():codes() do
         local game = zaidimas.play(odd:solve { heuristic = "first" }, zaidimas.oracles.fixed(odd, secret))
         assert.same(game.history, odd:parse_history(odd:format_history(game)))
      end
   end)

   it("survives noise", function()
      local draw, pieces = random.new(1), { "1234", " ", ",", "\n", "1", "A", "B", "-", "#", "\xFF" }
      for _ = 1, 1000 do
         local noise = {}
         for i = 1, draw(12) do
            noise[i] = pieces[draw(#pieces)]
         end
         local history, message = rules:parse_history(table.concat(noise))
         assert.is_truthy(history or message:find "^line %d+:? .")
      end
   end)
end)
