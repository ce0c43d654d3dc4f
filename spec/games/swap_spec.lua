local games = require("zaidimas").games
local support = require "spec.games.support"

describe("Hex with the swap rule", function()
   it("lets the second move take over the first, mirrored", function()
      local opened = games.hex({ size = 5, swap = true }):after "c2"
      local swapped = opened:after "Swap"
      assert.same({ "black", "white" }, { swapped:at "b3", swapped:turn(), swapped:at "c2" })
      assert.equal(swapped, games.hex(swapped.options))
      assert.matches("only the second move may be a swap", select(2, swapped:parse_move "swap"))
      assert.matches("unless swap is set", select(2, games.hex():after("c2"):parse_move "swap"))
   end)

   it("is solved as plain minimax solves it", function()
      for _, options in ipairs {
         { size = 1 },
         { size = 2 },
         { size = 2, first = "black" },
         { size = 3, moves = { "a1" } },
         { size = 3, moves = { "a2" } },
      } do
         options.swap = true
         local position = games.hex(options)
         local rows = support.minimax(position)
         assert.same(rows, position:analyse { quickest = true })
         assert.same(rows, position:analyse { quickest = true, plain = true })
         local solution = position:solve { quickest = true }
         local after = position:after(solution.move):solve { quickest = true }
         assert.same({ solution.plies - 1, true }, { after.plies, after.value ~= solution.value })
      end
   end)

   it("is won by the second player, who swaps just the winning openings", function()
      local start = games.hex { size = 3, swap = true }
      assert.is_true(games.check(start, games.players.perfect, { side = "black" }))
      assert.same({ "swap" }, games.hex({ size = 6, swap = true, moves = { "c3" } }):winning_moves())
      assert.equal("loss", games.hex({ size = 19, swap = true }):solve().value)
   end)

   it("is played with sense where it cannot be solved", function()
      local start, quickly = games.hex { size = 11, swap = true }, { seconds = 0.02 }
      assert.same({ "swap", false }, { start:after("f6"):best_move(quickly) })
      assert.not_equal("swap", (start:after(start:best_move(quickly)):best_move(quickly)))
   end)
end)
