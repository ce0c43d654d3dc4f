local games = require("zaidimas").games
local random = require "zaidimas.base.random"
local support = require "spec.games.support"

local words = support.words

local function winner_between(position, levels, seed)
   while not position:winner() do
      position = position:after((position:best_move { level = levels[position:turn()], seed = seed, seconds = 60 }))
   end
   return position:winner()
end

describe("best_move", function()
   it("plays a proved move where it can, and says so", function()
      local unhurried = { seconds = 600 }
      assert.same({ "c2", true }, { games.chomp():best_move(unhurried) })
      assert.same({ "4:10", true }, { games.nim({ heaps = { 3, 5, 7, 11 } }):best_move(unhurried) })
      assert.same({ "b2", true }, { games.mnk({ moves = { "a1" } }):best_move(unhurried) })
      assert.is_true(select(2, games.bridgit({ size = 13 }):best_move(unhurried)))
   end)

   it("passes no estimate off as a proof", function()
      for _, position in ipairs {
         games.hex(),
         games.hex { size = 26 },
         games.mnk { size = 26 },
         games.chomp { rows = 25, columns = 26 },
      } do
         for _, options in ipairs { { seconds = 0.02 }, { seconds = 1e-9 }, { seconds = 0.02, memory_mb = 1e-3 } } do
            local move, proved = position:best_move(options)
            assert.same({ move, false }, { position:parse_move(move), proved })
         end
      end
   end)

   it("never misses a win in one or a forced block, at any level and in no time", function()
      local draw = random.new(21)
      for _, start in ipairs { games.hex { size = 9 }, games.mnk { size = 9 }, games.bridgit { size = 4 } } do
         for level = 1, 5 do
            local earlier, position, move = nil, start, nil
            while not position:winner() do
               local moves = position:moves()
               move = moves[draw(#moves)]
               earlier, position = position, position:after(move)
            end
            local options = { level = level, seconds = 1e-9 }
            assert.equal(earlier:turn(), earlier:after((earlier:best_move(options))):winner(), move)
         end
      end
      for level = 1, 5 do
         local options = { level = level, seconds = 1e-9 }
         assert.equal("j8", games.mnk({ size = 15, moves = words "h8 g8 i8 a1 k8 a2 l8" }):best_move(options))
         assert.equal("c5", games.hex({ size = 5, moves = words "c1 b5 c2 a1 c3 a2 c4" }):best_move(options))
      end
   end)

   it("still blocks in a lost game", function()
      assert.same({ "c3", true }, { games.mnk({ moves = words "b2 b1 a1" }):best_move() })
   end)

   it("repeats itself below the top level, given a seed", function()
      for _, position in ipairs { games.hex(), games.mnk { size = 15 } } do
         local options = { level = 3, seed = 7, seconds = 60 }
         assert.equal(position:best_move(options), (position:best_move(options)))
      end
   end)

   it("slips more often at a lower level, in a game without stones", function()
      local heaps, slips = games.nim { heaps = { 3, 5, 7, 11 } }, {}
      for level = 1, 5 do
         slips[level] = 0
         for seed = 1, 200 do
            local move, proved = heaps:best_move { level = level, seed = seed }
            assert(move == "4:10" or not proved)
            slips[level] = slips[level] + (proved and 0 or 1)
         end
         assert.is_true(slips[level] < (slips[level - 1] or 200))
      end
      assert.equal(0, slips[5])
   end)

   it("takes the last coins at any level, and slips anywhere in a huge heap", function()
      local slips = {}
      for seed = 1, 20 do
         local options = { level = 1, seed = seed, seconds = 60 }
         assert.equal("2:1099511627776", games.nim({ heaps = { 0, 1 << 40 } }):best_move(options))
         assert.equal("3", games.subtraction({ coins = 3 }):best_move(options))
         assert.equal("5", games.subtraction({ coins = 6, takes = { 2, 5, 7 } }):best_move(options))
         slips[games.nim({ heaps = { 1 << 40, 1 << 41 } }):best_move(options)] = true
      end
      assert.is_true(#require("zaidimas.base.text").sorted_keys(slips) > 10)
   end)

   it("plays random games where a defined game is too large to prove", function()
      -- After the first move nothing matters, but there is too much of it to search. Only move 2 wins.
      local long = games.define {
         moves = function(state)
            return #state < 40 and { 1, 2, 3 } or {}
         end,
         after = function(state, move)
            return state .. move
         end,
         winner = function(state)
            return #state == 40 and (state:find "^2" and "white" or "black") or nil
         end,
      }
      local reports, last = 0, 0
      local function stop_soon(progress)
         assert(progress.seconds >= last)
         reports, last = reports + 1, progress.seconds
         return reports == 2
      end
      assert.same({ 2, false }, { long(""):best_move { seconds = 60, progress = stop_soon } })
   end)

   it("is stronger at a higher level, with either colour", function()
      for _, start in ipairs { games.hex { size = 7 }, games.mnk { size = 9 } } do
         for seed = 1, 2 do
            assert.equal("white", winner_between(start, { white = 3, black = 1 }, seed))
            assert.equal("black", winner_between(start, { white = 1, black = 3 }, seed))
         end
      end
   end)
end)
