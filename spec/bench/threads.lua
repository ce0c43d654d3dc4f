-- One thread against two, by the clock. It needs two idle cores.
local core = require "zaidimas.core"
local timing = require "spec.bench.timing"
local zaidimas = require "zaidimas"

local function seconds_for(rules, options, threads)
   options.threads = threads
   local began = core.clock()
   assert(rules:solve(options).proved)
   return core.clock() - began
end

for _, work in ipairs {
   { "least total, 5x6", zaidimas.rules("mastermind", { length = 5 }), { minimize = "average" } },
   { "least total, 4x10", zaidimas.rules("mastermind", { symbols = 10 }), { minimize = "average" } },
} do
   local speedup = timing.median(tonumber(os.getenv "ZAIDIMAS_RUNS") or 3, function()
      local one, two = seconds_for(work[2], work[3], 1), seconds_for(work[2], work[3], 2)
      print(("%-34s %7.3f s on one, %7.3f s on two, %.2fx"):format(work[1], one, two, one / two))
      return one / two
   end)
   print(("%-34s median %.2fx"):format(work[1], speedup))
end
