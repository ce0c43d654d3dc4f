-- Every winning move in octal games with large heaps. The first two codes have a period, and the others none known.
local games = require("zaidimas").games
local timing = require "spec.bench.timing"

for _, code in ipairs { "0.77", "0.137", "0.007", "0.6" } do
   local seconds, moves = timing.ours(function()
      return games.octal({ code = code, heaps = { 10000, 9999, 5000 } }):winning_moves()
   end)
   timing.report(code .. ", heaps of up to 10,000", seconds, #moves .. " winning moves")
end
