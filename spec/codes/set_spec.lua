local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local zaidimas = require "zaidimas"

local function listed(set)
   local codes = {}
   for code in set:codes() do
      codes[#codes + 1] = code
   end
   return codes
end

describe("a set", function()
   local all = zaidimas.rules("zaidimas"):candidates()

   it("counts, indexes and finds its secrets", function()
      assert.same({ 4536, "1023", "9876" }, { #all, all[1], all[#all] })
      assert.same({}, { all[0], all[4537], all[1.5] })
      assert.same({ true, false, false }, { all:contains(7280), all:contains "7777", all:contains "x" })
      assert.equal("4536 secrets {1023 1024 1025 1026 1027 1028 ...}", tostring(all))
   end)

   it("filters by bulls and cows or by a row's answer, and remembers how", function()
      local left = all:filter("8630", 1, 1)
      assert.is_true(left:contains "7280")
      assert.same(listed(left), listed(all:filter(8630, "1A1B")))
      assert.same({ { guess = "8630", answer = "1A1B", bulls = 1, cows = 1, won = false } }, left.history)
   end)

   it("lists parts from no bulls up to the win", function()
      local parts = all:partition "1234"
      assert.same({ answer = "0A0B", bulls = 0, cows = 0, count = 300, won = false }, parts[1])
      assert.same({ answer = "4A0B", bulls = 4, cows = 0, count = 1, won = true }, parts[#parts])
   end)

   it("may be empty, and then has nothing to search", function()
      local none = all:filter(1234, 0, 0):filter(1234, 1, 0)
      assert.same({ 0, {} }, { #none, none:partition(5678) })
      for _, method in ipairs { "solve", "best_guess", "rank" } do
         assert.same({ nil, "no secret fits all the answers", "impossible" }, { none[method](none) })
      end
   end)

   it("names what is wrong with an answer", function()
      for answer, why in pairs {
         [{ 3, 2 }] = "3 bulls and 2 cows are more than the 4 symbols",
         [{ -1, 0 }] = "must be integers from 0, not -1 and 0",
         [{ 1 }] = "not 1 and nil",
         [{ "9A9B" }] = '"9A9B" is not an answer',
         [{ math.maxinteger, 1 }] = "are more than the 4 symbols",
      } do
         assert.error_matches(function()
            all:filter(1234, table.unpack(answer))
         end, why, 1, true)
      end
   end)

   it("says so when a method is called with a dot", function()
      assert.error_matches(function()
         all.filter(1234, 0, 0)
      end, "call methods with a colon")
   end)

   it("lists, splits and filters as the plain rules do #kernels", function()
      for seed = 1, cases.count(60) do
         local draw = random.new(seed)
         local rules = cases.rules(draw, 1, seed % 20 == 0 and 20000 or 1100)
         local secrets, guesses = reference.codes(rules, "secret"), reference.codes(rules, "guess")
         local set, guess = rules:candidates(), guesses[draw(#guesses)]
         assert.same({ #secrets, #guesses }, { rules.secret_count, rules.guess_count })
         assert.equal(table.concat(secrets, " "), table.concat(listed(set), " "))
         local expected = reference.parts(secrets, guess, function(secret)
            return reference.answer(rules, secret, guess)
         end)
         for _, part in ipairs(set:partition(guess)) do
            local key = part.won and "won" or "=" .. part.answer
            assert.equal(#expected[key], part.count)
            assert.equal(table.concat(expected[key], " "), table.concat(listed(set:filter(guess, part.answer)), " "))
            expected[key] = nil
         end
         assert.same({}, expected)
      end
   end)
end)
