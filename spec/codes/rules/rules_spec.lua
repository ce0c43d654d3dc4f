local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local zaidimas = require "zaidimas"

describe("rules", function()
   local task, bulls, mastermind = zaidimas.rules "zaidimas", zaidimas.rules "bulls", zaidimas.rules "mastermind"

   it("come in three presets", function()
      assert.same({ 4536, 9000 }, { task.secret_count, task.guess_count })
      assert.same({ 5040, 5040 }, { bulls.secret_count, bulls.guess_count })
      assert.same({ 1296, "123456" }, { mastermind.guess_count, mastermind.alphabet })
      assert.equal("zaidimas: 4 of 0123456789, no repeats in the secret, no leading 0", tostring(task))
   end)

   it("of the olympiad count every position of the guess", function()
      assert.same({ 1, 1 }, { task:score("7280", "8630") })
      assert.same({ 1, 3 }, { task:score(7280, 7777) })
      assert.same({ 3, 1 }, { task:score(7280, 7287) })
      assert.same({ 1, 0 }, { zaidimas.rules("zaidimas", { scoring = "mastermind" }):score(7280, 7777) })
   end)

   it("score a pair as the plain rules do, at any size", function()
      for seed = 1, cases.count(300) do
         local draw = random.new(seed)
         local rules = cases.rules(draw, 1, math.huge)
         local guesser = zaidimas.rules("bulls", {
            length = rules.length,
            alphabet = rules.alphabet,
            leading_zero = rules.leading_zero,
            secret_repeats = rules.guess_repeats,
            guess_repeats = rules.guess_repeats,
         })
         local secret = zaidimas.oracles.random(rules, { seed = seed }).secret
         local guess = zaidimas.oracles.random(guesser, { seed = -seed }).secret
         assert.same({ reference.score(rules, secret, guess) }, { rules:score(secret, guess) })
      end
   end)

   it("read a code however it is typed", function()
      for _, typed in ipairs { " 8 6 3 0\r", "\u{FEFF}8630\n", "8,6,3,0", "8\t6;3\u{A0}0", 8630, 8630.0 } do
         assert.equal("8630", task:parse_guess(typed))
      end
      assert.equal("0123", bulls:parse_secret(123))
      assert.equal("RGBB", zaidimas.rules("mastermind", { alphabet = "RGBYOP" }):parse_guess "rgbB")
      assert.equal("aAžą", zaidimas.rules("bulls", { alphabet = "aAąž" }):parse_guess "a A ž ą")
   end)

   it("say why a code is none", function()
      for typed, why in pairs {
         ["123"] = '"123" has 3 symbols, not 4',
         [""] = '"" has 0 symbols, not 4',
         ["0123"] = '"0123" starts with 0',
         ["12x4"] = '"12x4" has "x", which is not one of 0123456789',
         ["1123"] = '"1123" repeats 1, which a secret may not',
         ["12\xFF4"] = '"12\\2554" is not a code',
         [-1234] = '-1234 has "-", which is not one of 0123456789',
         [1234.5] = "1234.5 is not a code",
      } do
         assert.same({ nil, why, "invalid" }, { task:parse_secret(typed) })
      end
      local _, message = pcall(function()
         bulls:score(1234, 1123)
      end)
      assert.matches("rules_spec.lua:%d+: bad guess: 1123 repeats 1, which a guess may not", message)
   end)

   it("refuse options that make no game", function()
      for options, why in pairs {
         [{ length = 5, symbols = 4 }] = "a secret cannot have 5 distinct symbols out of 4",
         [{ length = 11 }] = "length must be an integer from 1 to 10, not 11",
         [{ symbols = 37 }] = "symbols must be an integer from 1 to 36, not 37",
         [{ lenght = 3 }] = 'unknown option "lenght" (did you mean "length"?)',
         [{ alphabet = "ABCA" }] = 'alphabet has "A" twice',
         [{ alphabet = "" }] = "alphabet must have 1 to 36 symbols, not 0",
         [{ alphabet = "AB CD" }] = "no spaces",
         [{ alphabet = "AB\xFFCD" }] = "not valid UTF-8",
         [{ alphabet = "ABCDE", symbols = 6 }] = "symbols is 6, but the alphabet has 5",
         [{ secret_repeats = true }] = "could never be guessed",
         [{ length = 1, symbols = 1, leading_zero = false }] = "there is no code",
         [{ scoring = "jotto" }] = 'scoring must be "bulls_only", "mastermind", "wordle" or "zaidimas"',
      } do
         assert.error_matches(function()
            zaidimas.rules("bulls", options)
         end, why, 1, true)
      end
      assert.error_matches(function()
         zaidimas.rules "bull"
      end, 'unknown rules "bull" (did you mean "bulls"?)', 1, true)
   end)

   it("refuse to list too many codes, before they take any memory", function()
      local before = collectgarbage "count"
      local huge = zaidimas.rules("mastermind", { length = 10, symbols = 36 })
      local large = zaidimas.rules("mastermind", { length = 8, symbols = 10 })
      assert.same(
         { nil, "these rules have 3656158440062976 secrets, and the limit is 100000000", "limit" },
         { huge:candidates() }
      )
      assert.same(
         { nil, "listing the 100000000 guesses needs 2480 MB, but memory_mb is 1024", "limit" },
         { large:solve() }
      )
      assert.equal("limit", select(3, task:solve { memory_mb = 0.1 }))
      assert.matches("needs at least", select(2, zaidimas.rules("mastermind", { length = 7, symbols = 11 }):solve()))
      assert.is_true(collectgarbage "count" < before + 1024)
   end)
end)
