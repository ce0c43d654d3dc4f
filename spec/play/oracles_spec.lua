local zaidimas = require "zaidimas"

local oracles = zaidimas.oracles
local olympiad, small = zaidimas.rules "zaidimas", zaidimas.rules("mastermind", { length = 3, symbols = 4 })

local AMPLE = { seconds = 60, memory_mb = 16 }

local higher_lower = zaidimas.rules {
   secrets = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 },
   score = function(secret, guess)
      return secret > guess
   end,
}

local function false_answers(rules, secret, history)
   local turns = {}
   for turn, step in ipairs(history) do
      local bulls, cows = rules:score(secret, step.guess)
      turns[#turns + 1] = (bulls ~= step.bulls or cows ~= step.cows) and turn or nil
   end
   return turns
end

describe("the greedy oracle", function()
   it("keeps the most secrets, and can always name one", function()
      local oracle = oracles.greedy(olympiad)
      assert.same({ 0, 1 }, { oracle:ask(1234) })
      assert.equal(1260, #oracle.candidates)
      assert.same({ 0, 1 }, { olympiad:score(oracle.secret, 1234) })
   end)

   it("concedes only when one secret is left", function()
      local oracle = oracles.greedy(small)
      local game = zaidimas.play(small:solve { heuristic = "first" }, oracle)
      assert.is_true(game.won)
      assert.same({}, false_answers(small, oracle.secret, game.history))
   end)

   it("refuses rules too large to list", function()
      local oracle, _, code = oracles.greedy(zaidimas.rules("mastermind", { length = 10, symbols = 36 }))
      assert.same({ nil, "limit" }, { oracle, code })
   end)
end)

describe("the perfect oracle", function()
   it("gives an answer that is as hard as any", function()
      for _, guess in ipairs { 111, 112, 123 } do
         local oracle, hardest = oracles.perfect(small, AMPLE), 0
         oracle:ask(guess)
         for _, part in ipairs(small:candidates():partition(guess)) do
            hardest = math.max(hardest, small:candidates():filter(guess, part.answer):solve(AMPLE).worst)
         end
         assert.equal(hardest, oracle.candidates:solve(AMPLE).worst)
         assert.is_true(oracle.exact)
      end
   end)

   it("holds the best player of the olympiad task to 6 #slow", function()
      local oracle = oracles.perfect(olympiad, { seconds = 60 })
      local game = zaidimas.play(olympiad:solve { first_guess = 1223 }, oracle)
      assert.same({ true, 6, true }, { game.won, game.count, oracle.exact })
      assert.same({}, false_answers(olympiad, oracle.secret, game.history))
   end)

   it("still answers truthfully when its budget runs out, and says so", function()
      local oracle = oracles.perfect(olympiad, { seconds = 1e-6 })
      local bulls, cows = oracle:ask(1234)
      assert.same({ bulls, cows }, { olympiad:score(oracle.secret, 1234) })
      assert.is_false(oracle.exact)
   end)

   it("plays a custom game", function()
      assert.equal(4, zaidimas.play(higher_lower:solve(AMPLE), oracles.perfect(higher_lower, AMPLE)).count)
   end)
end)

describe("the liar and the sceptic", function()
   for lies = 0, 3 do
      it(("finish every game with up to %d lies"):format(lies), function()
         local player, most = zaidimas.sceptic(small, { lies = lies }), 0
         for seed = 1, 20 do
            local liar = oracles.liar(small, { lies = lies, seed = seed })
            local game = zaidimas.play(player, liar)
            assert.equal(liar.secret, game.history[game.count].guess)
            assert.is_true(game.won)
            assert.same(liar.lied, false_answers(small, liar.secret, game.history))
            most = math.max(most, #liar.lied)
         end
         assert.equal(lies, most)
      end)
   end

   it("repeat a game for the same seed", function()
      local function game()
         return zaidimas.play(zaidimas.sceptic(olympiad), oracles.liar(olympiad, { secret = 7280, seed = 5 }))
      end
      assert.same(game(), game())
   end)

   it("play a custom game", function()
      for secret = 1, 15 do
         local liar = oracles.liar(higher_lower, { secret = secret, lies = 2, seed = secret })
         assert.is_true(zaidimas.play(zaidimas.sceptic(higher_lower, { lies = 2 }), liar).won)
      end
   end)
end)

describe("the replay oracle", function()
   it("repeats a played game, lies included", function()
      local player = zaidimas.sceptic(small, { lies = 2 })
      local game = zaidimas.play(player, oracles.liar(small, { lies = 2, seed = 3 }))
      assert.same(game, zaidimas.play(player, oracles.replay(small, game)))
   end)

   it("opens a saved game, and answers new guesses for its secret", function()
      local oracle = oracles.replay(olympiad, "spec/fixtures/game-v1.txt")
      assert.same({ 1, 1 }, { oracle:ask(8630) })
      assert.same({ 3, 1 }, { oracle:ask(7287) })
   end)

   it("refuses a game of other rules", function()
      local _, message, code = oracles.replay(small, "spec/fixtures/game-v1.txt")
      assert.matches("line 2: it was played by other rules", message)
      assert.equal("invalid", code)
   end)
end)

describe("the human oracle", function()
   it("takes numbers or typed text, and asks again with the reason", function()
      local replies, complaints = { "2B", "3 1" }, {}
      local oracle = oracles.human(olympiad, function(guess, complaint)
         if guess == "1234" then
            return 0, 1
         end
         complaints[#complaints + 1] = complaint
         return table.remove(replies, 1)
      end, { notation = "found" })
      assert.same({ 0, 1 }, { oracle:ask(1234) })
      assert.same({ 1, 2 }, { oracle:ask(5678) })
      assert.matches("ambiguous", complaints[1])
   end)

   it("gives up on a function that never makes sense", function()
      assert.error_matches(function()
         oracles.human(olympiad, tostring):ask(1234)
      end, "bad answer")
   end)
end)
