-- `search`: a `solve` that pauses. A step of no time ends at the first poll, so nothing here depends on the clock.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local games = zaidimas.games

local function mastermind(length, symbols)
   return zaidimas.rules("mastermind", { length = length, symbols = symbols })
end

-- Take one, two or three coins. `watch` sees each state whose moves are asked for.
local function coins(count, watch, repetition)
   return games.define {
      repetition = repetition,
      moves = function(state)
         if watch then
            watch(state)
         end
         return table.move({ 1, 2, 3 }, 1, math.min(state, 3), 1, {})
      end,
      after = function(state, move)
         return state - move
      end,
   }(count)
end

-- Returns the number of steps that the rest of a search takes.
local function finish(search, seconds)
   local steps = 1
   while not search:step(seconds or 0) do
      steps = steps + 1
   end
   return steps
end

local function step_until(search, is_reached)
   repeat
      assert.is_false(search:step(0))
   until is_reached(search:status())
   return search
end

local function has_nodes(count)
   return function(status)
      return status.nodes > count
   end
end

local function has_strategy(status)
   return status.upper
end

-- A search that would take hours, under way on all its threads.
local function long_search(options)
   options.minimize = "average"
   return step_until(mastermind(10, 2):search(options), has_nodes(3000))
end

describe("a search in steps", function()
   -- stylua: ignore
   local PROBLEMS = {
      rules = function() return mastermind(4, 4), { minimize = "average" } end,
      ["a set"] = function() return mastermind(4, 6):candidates():filter("1122", 1, 0), {} end,
      ["a heuristic"] = function() return mastermind(4, 4), { heuristic = "knuth" } end,
      ["a liar"] = function() return mastermind(2, 4), { lies = 1 } end,
      weights = function() return zaidimas.rules("bulls", { length = 2, weights = { ["12"] = 9 } }), {} end,
      Hex = function() return games.hex { size = 5 }, {} end,
      ["k in a row"] = function() return games.mnk { size = 4, k = 4 }, {} end,
      threats = function() return games.mnk { size = 15, moves = { "h8", "a1", "i9", "o1" } }, {} end,
      Chomp = function() return games.chomp { rows = 9, columns = 10 }, {} end,
      heaps = function() return games.subtraction { coins = 5000, takes = { 3, 101, 503 } }, {} end,
      ["a defined game"] = function() return coins(401), { quickest = true } end,
      ["retrograde analysis"] = function() return coins(401, nil, "draw"), {} end,
   }

   for name, make in pairs(PROBLEMS) do
      it("does just the work of solve, for " .. name, function()
         local problem, options = make()
         local search <close> = problem:search(options)
         assert.is_true(finish(search) > 1)

         local stepped, whole = assert(search:result()), assert(make():solve(options))
         assert.is_true(getmetatable(whole) == nil or whole == stepped)
         for _, field in ipairs { "nodes", "proved", "value", "move", "plies", "total", "worst" } do
            assert.equal(whole[field], stepped[field], field)
         end
         assert.is_true(search:status().nodes >= whole.nodes)
         assert.is_true(search:step(0))
      end)
   end

   it("fails as solve does", function()
      local search = mastermind(3, 3):search { max_guesses = 2 }
      finish(search)
      assert.same({ mastermind(3, 3):solve { max_guesses = 2 } }, { search:result() })
   end)

   it("has a status before, during and after", function()
      local search = mastermind(4, 4):search { minimize = "average" }
      assert.same({ seconds = 0, nodes = 0 }, search:status())
      local status = step_until(search, has_strategy):status()
      assert.is_true(status.seconds > 0 and status.lower < status.upper)

      finish(search)
      status = search:status()
      assert.same({ 905, 905, 1 }, { status.lower, status.upper, status.fraction })
   end)

   it("gives the best strategy so far, and goes on", function()
      for _, options in ipairs { { minimize = "average" }, { lies = 1 } } do
         local search = mastermind(3, 4):search(options)
         assert.same({ nil, "no answer yet: the search has not ended", "budget" }, { search:result() })
         local rough = assert(step_until(search, has_strategy):result())
         assert.same({ false, "progress", true }, { rough.proved, rough.stopped, (rough:verify()) })

         repeat
            assert.is_truthy(search:result(), "also while it frees its memory")
         until search:step(0)
         assert.is_true(search:result().proved)
      end
   end)

   it("keeps the best strategy when it is closed, and has no value of a position", function()
      local search = step_until(mastermind(4, 5):search(), has_strategy)
      search:close()
      search:close()
      assert.is_true(search:step() and search:result():verify())

      for _, closed in ipairs { games.hex({ size = 9 }):search(), step_until(coins(999):search(), has_nodes(9)) } do
         closed:close()
         assert.same({ nil, "no answer: the search was closed", "budget" }, { closed:result() })
      end
   end)

   it("saves its checkpoint when it is closed", function()
      local folder <close> = shell.folder()
      local options = { minimize = "average", checkpoint = folder.path .. "/four.plan", pieces = 40 }
      local search = mastermind(4, 4):search(options)
      repeat
         assert.is_false(search:step(0))
      until search:result()
      assert.is_true(search:result():verify())
      local planned = search:result().nodes
      repeat
         assert.is_false(search:step(0))
      until search:result().nodes > planned
      search:close()

      assert.is_truthy(shell.read(options.checkpoint):find("zaidimas-result", 1, true))
      search = mastermind(4, 4):search(options)
      finish(search)
      assert.same({ 905, true }, { search:result().total, search:result().proved })
   end)

   it("counts only the time of its steps", function()
      local searches = {
         mastermind(3, 3):search { seconds = 0.5, threads = 2 },
         coins(99):search { seconds = 0.5 },
         coins(99, nil, "draw"):search { seconds = 0.5 },
      }
      for _, search in ipairs(searches) do
         assert.is_false(search:step(0) or search:step(0) or search:step(0))
      end
      shell.run "sleep 0.5"
      for _, search in ipairs(searches) do
         finish(search, math.huge)
         assert.is_true(assert(search:result()).proved)
      end

      local hopeless = games.hex({ size = 11 }):search { seconds = 0.02 }
      finish(hopeless, 0.001)
      assert.matches("time limit", (select(2, hopeless:result())))
   end)

   it("counts only its own memory", function()
      for _, repetition in ipairs { false, "draw" } do
         local search = step_until(coins(999, nil, repetition or nil):search { memory_mb = 4 }, has_nodes(9))
         local ballast = ("x"):rep(8 << 20)
         finish(search, math.huge)
         assert.equal("win", assert(search:result(), #ballast).value)
      end
   end)

   it("runs beside others, and moves between coroutines", function()
      local searches = { mastermind(3, 4):search(), games.hex({ size = 4 }):search(), coins(40):search() }
      repeat
         local open = 0
         for _, search in ipairs(searches) do
            open = open + (coroutine.wrap(search.step)(search, 0) and 0 or 1)
            search:step(0)
         end
         collectgarbage "step"
      until open == 0
      local strategy, hex, heap = searches[1]:result(), searches[2]:result(), searches[3]:result()
      assert.same({ 4, "win", "loss" }, { strategy.worst, hex.value, heap.value })
   end)

   it("lets a callback run a search of its own", function()
      local inner = coins(200):search()
      local outer = coins(30, function()
         inner:step(0)
         assert.equal("win", coins(5):solve().value)
      end):search()
      finish(outer)
      assert.same({ "win", true }, { outer:result().value, inner:status().nodes > 0 })
   end)

   it("proves the same on several threads", function()
      local codes = mastermind(4, 5):search { minimize = "average", threads = 3 }
      local hex = games.hex({ size = 6 }):search { threads = 3 }
      finish(codes)
      finish(hex)
      assert.same({ 2463, "win" }, { codes:result().total, hex:result().value })
   end)
end)

describe("a search in steps raises", function()
   it("what progress or a game raises, and again at each later call", function()
      local problem = {}
      local function raise_at(last)
         return function(now)
            if now == last or type(now) == "table" then
               error(problem)
            end
         end
      end
      local searches = {
         mastermind(4, 4):search { progress = raise_at(), threads = 2 },
         coins(99, raise_at(50)):search(),
         coins(99, raise_at(50), "draw"):search(),
      }
      for _, search in ipairs(searches) do
         assert.equal(problem, select(2, pcall(finish, search)))
         assert.equal(problem, select(2, pcall(search.step, search)))
         assert.equal(problem, select(2, pcall(search.result, search)))
         search:close()
      end
   end)

   it("at the caller's line for bad options and bad steps", function()
      for expected, call in pairs {
         ["unknown option"] = { mastermind(2, 2), "search", { stepper = 1 } },
         ["pieces needs a checkpoint"] = { mastermind(2, 2), "search", { pieces = 2 } },
         ["only k in a row takes"] = { coins(3), "search", { checkpoint = "unwritten" } },
         ["seconds must be a number of at least 0"] = { coins(3):search(), "step", 0 / 0 },
      } do
         local object, method, argument = table.unpack(call)
         assert.matches("stepwise_spec.lua:%d+: .*" .. expected, (select(2, pcall(object[method], object, argument))))
      end
   end)

   it("if a callback steps it, closes it, or yields", function()
      for expected, misuse in pairs { ["cannot step"] = "step", ["cannot close"] = "close", yield = false } do
         local search
         search = coins(9):search {
            progress = function()
               return misuse and search[misuse](search) or coroutine.yield()
            end,
         }
         assert.error_matches(function()
            coroutine.wrap(finish)(search)
         end, expected)
      end
   end)
end)

describe("a paused search", function()
   local function threads()
      local status <close> = io.open "/proc/self/status"
      return status and tonumber(status:read("a"):match "Threads:%s*(%d+)")
   end

   it("joins its threads when it is closed or collected", function()
      long_search({ threads = 2 }):close() -- a sanitizer may start a thread of its own
      collectgarbage()
      local before = threads()
      local searches = { long_search { threads = 3 }, long_search { threads = 3 } }
      if before then
         assert.is_true(threads() >= before + 4) -- with musl each fiber is one more
      end

      searches[1]:close()
      local watched = setmetatable({ table.remove(searches) }, { __mode = "v" })
      collectgarbage()
      assert.is_nil(watched[1])
      shell.run "true" -- the system takes a moment to forget a thread that has been joined
      assert.equal(before, threads())
   end)

   it("holds its threads still", function()
      local search <close> = long_search { threads = 3 }
      shell.run "sleep 0.1"
      local began = os.clock()
      shell.run "sleep 0.2"
      assert.is_true(os.clock() - began < 0.03)
      assert.is_false(search:step(0))
   end)

   it("may be left open when the program ends", function()
      local result = shell.run(
         shell.LUA .. " -",
         [[
            search = require("zaidimas").games.hex({ size = 11 }):search { threads = 2 }
            repeat search:step(0.01) until search:status().nodes > 10
         ]]
      )
      assert.same({ 0, "" }, { result.status, result.err })
   end)
end)

describe("Ctrl-C in a step", function()
   -- `progress` interrupts its own process, once the search is under way.
   local SCRIPT = [[
      local zaidimas = require "zaidimas"
      local function open(problem, on_interrupt)
         local sent
         return problem:search { threads = 2, on_interrupt = on_interrupt, progress = function(now)
            if now.nodes > 0 and not sent then sent = io.popen("kill -INT $PPID"):close() end
            return now.seconds < 60
         end }
      end
      local hex = zaidimas.games.hex { size = 11 }
      local heap = zaidimas.games.subtraction { coins = 1 << 60, takes = { 3, 1009, 50021, 99991 } }
   ]]

   local function run(ending)
      return shell.run(shell.LUA .. " -", SCRIPT .. ending).out
   end

   it("raises Lua's usual error, and leaves the search paused", function()
      local ending = "local s = open(%s) print(%s, s, math.huge)) print(s:step(0.01))"
      assert.matches("^false\t.*interrupted!\nfalse\n", run(ending:format("hex", "pcall(s.step")))
      assert.matches(
         "^false\t.*interrupted!\nfalse\n",
         run(ending:format("heap", "coroutine.resume(coroutine.create(s.step)"))
      )
   end)

   it("can end the search instead", function()
      for _, problem in ipairs { "hex", "heap" } do
         local ending = ("local s = open(%s, 'stop') print(s:step(math.huge), s:result())"):format(problem)
         assert.matches("^true\tnil\t.*\tinterrupted\n", run(ending))
      end
   end)
end)
