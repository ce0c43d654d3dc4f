-- The values of k in a row on empty boards.
local boards = require "spec.bench.boards"
local games = require("zaidimas").games
local timing = require "spec.bench.timing"

for _, case in ipairs {
   { 5, 5, 4, "draw" },
   { 5, 6, 4, "win" },
   { 4, 8, 4, "draw" },
   { 4, 9, 4, "win" },
   { 6, 6, 5, "draw" },
   { 2, 20, 3, "draw" },
} do
   local rows, columns, k, expected = table.unpack(case)
   local seconds, solution = timing.ours(function()
      return games.mnk({ rows = rows, columns = columns, k = k }):solve()
   end)
   assert(solution.value == expected)
   timing.report(
      ("%d,%d,%d"):format(rows, columns, k),
      seconds,
      ("%s, %d nodes"):format(solution.value, solution.nodes)
   )
end

boards.compare("7,8,5", [[return assert(games.mnk({ rows = 7, columns = 8, k = 5 }):solve(options)).value]], "draw")
