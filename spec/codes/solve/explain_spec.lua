local zaidimas = require "zaidimas"

describe("set:explain", function()
   it("names a part that is too large for just those guesses that are worse than the best", function()
      local set = zaidimas.rules("zaidimas", { length = 3 }):candidates():filter("123", 1, 1):filter("145", 0, 1)
      local best, kinds = set:solve().worst, {}
      for number = 111, 999, 12 do
         local guess = tostring(number)
         local reason, proved = set:explain(guess, { seconds = 60 })
         local is_worse = set:solve({ first_guess = guess }).worst > best
         assert.same({ true, is_worse }, { proved, reason:find "may need" ~= nil }, guess)
         local found, bulls, count = reason:match "(%d) found, (%d) in place.-(%d+) secret"
         local left = set:filter(guess, tonumber(bulls), found - bulls)
         assert.same({ tonumber(count), is_worse }, { #left, left:solve().worst >= best })
         kinds[is_worse] = true
      end
      assert.same({ [true] = true, [false] = true }, kinds)
   end)

   it("takes the last secret, a word game and a game of one's own", function()
      local last = zaidimas.rules():candidates():filter("1234", 4, 0)
      assert.same({ "The secret can only be 1234.", true }, { last:explain "1234" })
      assert.matches("lieka 1 variantas: 1234\n.*antro", (last:explain("1235", { language = "lt" })))
      local words =
         zaidimas.rules("wordle", { secrets = { "bat", "cat", "hat" }, guesses = { "bat", "cat", "hat", "bch" } })
      assert.matches("“BGG” leaves 2 secrets: cat, hat\n.*With bch, 2", (words:candidates():explain "bat"))
      local function score(secret, guess)
         return secret < guess and "less" or secret > guess and "more" or "yes"
      end
      local own = zaidimas.rules { secrets = { 1, 2, 3 }, guesses = { 1, 2, 3 }, score = score }
      assert.matches("“more” leaves 2 secrets: 2, 3", (own:candidates():explain(1)))
      local key = zaidimas.rules { secrets = { 1, 2, 3 }, guesses = { 1, 2 }, score = score, ending = "known" }
      assert.matches("“more” leaves the most, 2 secrets: 2, 3\nIt is not proved", (key:candidates():explain(1)))
   end)

   it("says when it has no proof", function()
      local reason, proved =
         zaidimas.rules("mastermind", { length = 5, symbols = 8 }):candidates():explain("11111", { seconds = 0.001 })
      assert.same({ false, true }, { proved, reason:find "not proved" ~= nil })
   end)
end)
