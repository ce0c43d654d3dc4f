-- These use a search that would take days, so they depend on no machine's speed.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local endless = zaidimas.rules("mastermind", { length = 10, symbols = 2 })

local function solve_until(progress, threads)
   return endless:solve { minimize = "average", progress = progress, threads = threads }
end

describe("a search with a budget #threads", function()
   it("gives its best so far, with true bounds, when the progress function stops it", function()
      local seen = {}
      local strategy = solve_until(function(progress)
         seen[#seen + 1] = progress
         return not (progress.upper and #seen > 4)
      end, 2)
      assert.same({ false, "progress", true }, { strategy.proved, strategy.stopped, strategy:verify() })
      assert.is_true(strategy.lower_bounds.total < strategy.total)
      for i = 2, #seen do
         local before, now = seen[i - 1], seen[i]
         assert.is_true(now.seconds > before.seconds and now.nodes >= before.nodes and now.lower >= before.lower)
         assert.is_true((now.upper or math.huge) <= (before.upper or math.huge))
      end
   end)

   it("ends when its time does", function()
      local strategy, _, code = endless:solve { minimize = "average", seconds = 0.2, threads = 2 }
      assert.is_true(code == "budget" or strategy.stopped == "seconds" and not strategy.proved)
   end)

   it("has no answer if it is stopped at once", function()
      assert.same({ nil, "no answer: the progress function stopped the search", "budget" }, {
         solve_until(function()
            return false
         end),
      })
      assert.equal("budget", select(3, endless:candidates():rank { seconds = 1e-9 }))
      assert.equal("budget", select(3, endless:candidates():best_guess { seconds = 1e-9 }))
   end)

   it("goes on without a table of answers when that does not fit", function()
      local strategy = zaidimas.rules("mastermind"):solve { minimize = "average", memory_mb = 1 }
      assert.same({ true, 5625 }, { strategy.proved, strategy.total })
   end)

   it("falls back on a heuristic when the search itself does not fit", function()
      local strategy = zaidimas.rules("mastermind"):solve { minimize = "average", memory_mb = 0.7 }
      assert.same({ false, "memory_mb" }, { strategy.proved, strategy.stopped })
      assert.is_true(strategy:verify())
   end)

   it("takes fewer threads when memory is short", function()
      local strategy = zaidimas.rules("mastermind"):solve { minimize = "average", memory_mb = 16, threads = 256 }
      assert.same({ true, 5625 }, { strategy.proved, strategy.total })
   end)

   it("says when a game is too long for it", function()
      local codes = {}
      for i = 1, 300 do
         codes[i] = i
      end
      local strategy = zaidimas.rules({ secrets = codes, score = rawequal }):solve()
      assert.same({ 300, "limit" }, { strategy.worst, strategy.stopped })
   end)

   it("says when no memory would do", function()
      local strategy = zaidimas
         .rules("mastermind", { length = 8, symbols = 4 })
         :solve { first_guess = "11223344", consistent = true, memory_mb = 1e5 }
      assert.same({ 65536, "limit" }, { strategy.secrets, strategy.stopped })
   end)

   it("passes on what the progress function raises", function()
      local problem = {}
      local finished, raised = pcall(solve_until, function(progress)
         return progress.seconds < 0.1 or error(problem)
      end, 2)
      assert.is_false(finished)
      assert.equal(problem, raised)
   end)

   it("lets the progress function search too, but not yield", function()
      local inner
      solve_until(function()
         inner = zaidimas.rules("bulls", { length = 2 }):solve().worst
         return false
      end)
      assert.equal(6, inner)
      assert.error_matches(
         coroutine.wrap(function()
            solve_until(coroutine.yield)
         end),
         "yield"
      )
   end)
end)

describe("Ctrl-C", function()
   -- The search interrupts its own process. The pause lets it be running again by the time that the signal comes.
   local SCRIPT = [[
      local signal = io.popen("read go; sleep 0.1; kill -INT $PPID", "w")
      local function progress(now)
         if now.upper and not sent then sent = signal:write("go\n"):flush() end
         return now.seconds < 60
      end
      local function search(on_interrupt)
         local rules = require("zaidimas").rules("mastermind", { length = 10, symbols = 2 })
         return rules:solve { minimize = "average", threads = 2, progress = progress, on_interrupt = on_interrupt }
      end
   ]]

   local function run(ending)
      return shell.run(shell.LUA .. " -", SCRIPT .. ending).out
   end

   it("raises Lua's usual error", function()
      assert.matches("^false\t.*interrupted!\n", run "print(pcall(search))")
   end)

   it("is noticed inside a coroutine", function()
      assert.matches("^false\t.*interrupted!\n", run "print(coroutine.resume(coroutine.create(search)))")
   end)

   it("can leave the best strategy so far instead", function()
      assert.equal("interrupt\ttrue\n", run 'local s = search "stop" print(s.stopped, s:verify())')
   end)
end)
