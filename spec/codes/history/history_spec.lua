local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local rules = zaidimas.rules "zaidimas"

describe("rules:parse_answer", function()
   it("reads every notation, in any case and spacing", function()
      for line in
         ([[1A2B| 1 a 2 b |2B1A|1B2C|1b 2c|2C1B|1B2W|1 bull 2 cows|2 Cows and 1 Bull|bulls: 1, cows: 2|+1 -2|+1-2|-2 +1|
         +1 −2|1 black 2 white|1 black peg, 2 white pegs|1,2|1 2|1;2|1/2|(1, 2)|
         3 found, 1 in place|atsp=3 vietoj=1]]):gmatch "[^|]+"
      do
         assert.same({ 1, 2 }, { rules:parse_answer(line) }, line)
      end
      assert.same({ 1, 2 }, { rules:parse_answer "\u{FEFF}1\t2\r" })
   end)

   it("takes a missing count for 0", function()
      assert.same({ 0, 2 }, { rules:parse_answer "2 cows" })
      assert.same({ 2, 0 }, { rules:parse_answer "2A" })
   end)

   it("lets the notation decide only what bare numbers mean", function()
      assert.same({ 1, 2 }, { rules:parse_answer("3 1", { notation = "found" }) })
      assert.same({ 1, 2 }, { rules:parse_answer("1A2B", { notation = "found" }) })
   end)

   it("says what is wrong", function()
      for line, reason in pairs {
         ["2B"] = "ambiguous",
         ["3A2B"] = "more than the 4 symbols",
         ["1 2"] = "2 cannot be in place, with only 1",
         ["5 0"] = "5 cannot be found",
         ["1-2"] = "not an answer",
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
      } do
         assert.same({ clean }, { rules:parse_history(contents) }, contents)
      end
   end)

   it("names the line and the cause", function()
      for contents, reason in pairs {
         ["Title\n863 1A1B"] = 'line 2: "863" has 3 symbols',
         ["863O 1 bull 1 cow"] = 'line 1: "863O" has "O"',
         ["8630 1A1B\n\n1234"] = 'line 3: the guess "1234" has no answer',
         ["guess,cows,bulls\n8630,1,0"] = "line 1: the last two columns must change places",
         ["8630,1,1\n#N/A,0,1"] = 'line 2: "#N/A" has',
         ["1. 8630 5A0B"] = "line 1: 5 bulls",
         ["8630 2B"] = "line 1: .* ambiguous",
         ["8630 1A1B\nand then"] = "line 2: ",
         ["8630 4A0B\n1234 0A1B"] = "line 2: the game was already won",
         ["# zaidimas-game 2"] = "format version 2",
         ["8\0006\0003\0000\0"] = "UTF%-16",
         [("8630 1 1\n"):rep(1001)] = "line 1001: a history has at most 1000",
      } do
         local history, message, code = rules:parse_history(contents)
         assert.same({ nil, "invalid" }, { history, code })
         assert.matches(reason, message)
      end
   end)

   it("reads and writes version 1 of the saved game", function()
      local saved = shell.read "spec/fixtures/game-v1.txt"
      assert.equal(saved, rules:format_history(assert(rules:parse_history(saved))))
   end)

   it("reads back a game whose symbols look like punctuation", function()
      local odd = zaidimas.rules("mastermind", { alphabet = '#",=', length = 2 })
      for secret in odd:candidates():codes() do
         local game = zaidimas.play(odd:solve { heuristic = "first" }, zaidimas.oracles.fixed(odd, secret))
         assert.same(game.history, odd:parse_history(odd:format_history(game)))
      end
   end)

   it("survives noise", function()
      local draw, pieces =
         require("zaidimas.base.random").new(1), { "1234", " ", ",", "\n", "1", "A", "B", "-", "#", "\xFF" }
      for _ = 1, 1000 do
         local noise = {}
         for i = 1, draw(12) do
            noise[i] = pieces[draw(#pieces)]
         end
         local history, message = rules:parse_history(table.concat(noise))
         assert.is_truthy(history or message:find "^line %d+: .")
      end
   end)
end)

describe("rules:diagnose", function()
   local function diagnose(contents)
      return rules:diagnose(assert(rules:parse_history(contents)))
   end

   it("finds nothing wrong with a true game", function()
      assert.same({ fits = true, conflict = {}, corrections = {} }, diagnose "8630 1A1B")
   end)

   it("names only the answers that conflict", function()
      assert.same({ 1, 3 }, diagnose("1234 0A0B\n5678 0A3B\n1122 1A1B").conflict)
      assert.same({ 2 }, diagnose("5678 0A1B\n1111 2A0B").conflict)
   end)

   it("takes no lone step for a history", function()
      assert.error_matches(function()
         rules:diagnose { guess = "1234", answer = "1A0B" }
      end, "history must be a list")
   end)

   it("lists exactly the single changes that fit, the smallest first", function()
      local history = assert(rules:parse_history "1234 1A0B\n5678 0A2B\n7281 3A0B\n9876 1A3B")
      local expected, listed = {}, {}
      for secret in rules:candidates():codes() do
         local wrong = {}
         for turn, step in ipairs(history) do
            local answer = ("%dA%dB"):format(rules:score(secret, step.guess))
            wrong[#wrong + 1] = answer ~= step.answer and turn .. ":" .. answer or nil
         end
         if #wrong == 1 and not wrong[1]:find "4A" then
            expected[wrong[1]] = (expected[wrong[1]] or 0) + 1
         end
      end
      for _, correction in ipairs(rules:diagnose(history).corrections) do
         listed[correction.changes[1].turn .. ":" .. correction.changes[1].answer] = #correction.set
      end
      assert.is_not_nil(next(expected))
      assert.same(expected, listed)
      assert.equal("1A3B", diagnose("7777 3A1B").corrections[1].changes[1].answer)
   end)

   it("changes two answers when one is not enough", function()
      assert.equal(2, #diagnose("1111 2A0B\n2222 2A0B").corrections[1].changes)
   end)
end)
