-- Every way of solving agrees with a plain minimax on seeded positions of every game.
local games = require("zaidimas").games
local support = require "spec.games.support"

local list, wander = support.list, support.wander

local POSITIONS = {
   mnk = function(draw)
      return wander(games.mnk { rows = draw(5), columns = draw(5), k = 1 + draw(3) }, 7, draw)
   end,
   hex = function(draw)
      return wander(games.hex { rows = draw(5), columns = draw(5) }, 6, draw)
   end,
   bridgit = function(draw)
      return wander(games.bridgit { size = draw(4) }, 6, draw)
   end,
   chomp = function(draw)
      return wander(games.chomp { rows = draw(6), columns = draw(6) }, 14, draw)
   end,
   nim = function(draw)
      local heaps = list(draw(4), function()
         return draw(4) - 1
      end)
      return games.nim { heaps = heaps, misere = draw(2) == 1 }
   end,
   subtraction = function(draw)
      local takes = draw(2) == 1 and { draw(9), draw(9), draw(9) } or nil
      return games.subtraction {
         coins = draw(250),
         takes = takes,
         max_take = not takes and draw(6) or nil,
         misere = draw(2) == 1,
      }
   end,
   tree_nim = function(draw)
      return wander(games.tree_nim { parents = list(draw(12), draw) }, 8, draw)
   end,
}

local function is_better(row, best)
   local rank = { win = 1, draw = 0, loss = -1 }
   local sooner = ((best.plies or 0) - (row.plies or 0)) * rank[row.value]
   return rank[row.value] > rank[best.value] or row.value == best.value and sooner > 0
end

local function compare(position, rows, options, board)
   local values, winning, row_of, best = {}, {}, {}, rows[1]
   for i, row in ipairs(rows) do
      values[i], row_of[row.move] = { move = row.move, value = row.value }, row
      winning[#winning + 1] = row.value == "win" and row.move or nil
      best = is_better(row, best) and row or best
   end
   assert.same(values, position:analyse(options), board)
   assert.same(winning, position:winning_moves(options), board)
   local solution = position:solve(options)
   assert.same({ best.value, best.value }, { solution.value, row_of[solution.move].value }, board)

   local quickest = { quickest = true, plain = options.plain }
   assert.same(rows, position:analyse(quickest), board)
   solution = position:solve(quickest)
   assert.same({ best.plies, best.plies }, { solution.plies, row_of[solution.move].plies }, board)
end

for game, make in pairs(POSITIONS) do
   describe(game, function()
      it("agrees with a plain minimax, by every method", function()
         support.for_positions(5, 25, make, function(position, board)
            local rows = support.minimax(position)
            compare(position, rows, {}, board)
            compare(position, rows, { plain = true }, board)
            compare(position, rows, { without = { "theory" } }, board)
         end)
      end)
   end)
end

for _, game in ipairs { "chomp", "nim", "subtraction", "tree_nim" } do
   describe(game, function()
      it("has the Grundy values of the definition", function()
         local function normal(draw)
            local position = POSITIONS[game](draw)
            return position and not position.misere and position or nil
         end
         support.for_positions(6, 25, normal, function(position, board)
            local expected = support.grundy(position)
            assert.same({ expected, expected }, { position:grundy(), (position:grundy { plain = true }) }, board)
         end)
      end)
   end)
end
