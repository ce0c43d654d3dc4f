local zaidimas = require "zaidimas"

local rules = zaidimas.rules "zaidimas"

local function play(player, options)
   return zaidimas.play(player, zaidimas.oracles.fixed(rules, 7280), options)
end

describe("a game", function()
   it("ends at the winning guess, from which ask does not return", function()
      local answers = {}
      local game = play(function(ask)
         answers[1] = { ask(8630) }
         answers[2] = { pcall(ask, "7280") }
      end)
      assert.same({ { 1, 1 } }, answers)
      assert.same({ true, 2 }, { game.won, game.count })
      assert.same({ guess = "7280", answer = "4A0B", bulls = 4, cows = 0, won = true }, game.history[2])
   end)

   it("is lost by an illegal guess", function()
      local game = play(function(ask)
         ask(999)
      end)
      assert.same(
         { false, "illegal", "illegal guess: 999 has 3 symbols, not 4" },
         { game.won, game.reason, game.error }
      )
   end)

   it("is lost on the hundredth guess, even a right one", function()
      local game = play(function(ask)
         for turn = 1, 100 do
            ask(turn == 100 and 7280 or 1234)
         end
      end)
      assert.same({ false, 99, "limit" }, { game.won, game.count, game.reason })
   end)

   it("is lost by a player who stops", function()
      assert.equal("gave_up", play(function() end).reason)
   end)

   it("passes a player's error on, and closes what the player holds", function()
      assert.error_matches(function()
         play(function()
            error "a bug"
         end)
      end, "a bug")
      local closed = spy.new(function() end)
      play(function(ask)
         local _ <close> = setmetatable({}, { __close = closed })
         ask(7280)
      end)
      assert.spy(closed).was_called(1)
   end)

   it("works with a player's own coroutines, and inside the caller's", function()
      assert.is_true(play(function(ask)
         coroutine.wrap(ask)(7280)
      end).won)
      local frame = coroutine.wrap(play)
      assert.equal(
         "your guess?",
         frame(function(ask)
            ask(coroutine.yield "your guess?")
         end)
      )
      assert.is_true(frame(7280).won)
   end)

   it("takes any table with rules and ask as an oracle, and notices one that cheats", function()
      local small = zaidimas.rules("bulls", { length = 2 })
      local game = zaidimas.play(small:solve(), {
         rules = small,
         ask = function()
            return 0, 0
         end,
      })
      assert.matches("no secret that is left", game.error)
      assert.error_matches(function()
         play(small:solve())
      end, "the strategy is for other rules")
   end)
end)

describe("the random oracle", function()
   it("repeats with its seed, reaches every secret, and leaves math.random alone", function()
      local small, seen, count = zaidimas.rules("zaidimas", { length = 2, symbols = 4 }), {}, 0
      math.randomseed(1)
      local expected = math.random(0)
      math.randomseed(1)
      for seed = 1, 200 do
         local secret = zaidimas.oracles.random(small, { seed = seed }).secret
         assert.equal(secret, zaidimas.oracles.random(small, { seed = seed }).secret)
         count, seen[secret] = count + (seen[secret] and 0 or 1), true
      end
      assert.same({ 9, expected }, { count, math.random(0) })
   end)
end)

describe("an evaluation", function()
   local small = zaidimas.rules("bulls", { length = 1, symbols = 4 })
   local function counting(ask)
      for digit = 0, 3 do
         ask(digit)
      end
   end

   it("plays every secret", function()
      assert.same({
         worst = 4,
         total = 10,
         average = 2.5,
         secrets = 4,
         weight = 4,
         distribution = { 1, 1, 1, 1 },
         worst_secret = "3",
      }, zaidimas.evaluate(counting, small))
   end)

   it("gives the first game that is lost", function()
      local figures, message, code, game = zaidimas.evaluate(counting, small, { max_guesses = 2 })
      assert.same({ nil, "lost", "2" }, { figures, code, game.secret })
      assert.equal('lost against "2": no win within the limit of 2 guesses', message)
   end)
end)
