-- The library inside another program: beside another Lua state, short of memory, and with callbacks that misbehave.
local cases = require "spec.support.cases"
local searches = require "spec.hardening.searches"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local BUDGET = { memory_mb = 8 }

local ALL_SEARCHES = [[
   local found = {}
   for i, search in ipairs(require "spec.hardening.searches") do
      found[i] = assert(search { threads = 2, memory_mb = 8, progress = function() end })
   end
   return table.concat(found, " ")]]

-- host.c gives `starve(after, count)`, which lets `after` allocations succeed and then refuses `count`.
-- Lua tries again after a collection, so it takes two refusals to fail one allocation.
local STARVED_SEARCHES = [[
   local draw, count, failures = require("zaidimas.base.random").new(1), %d, 0
   local budget = { memory_mb = 8, progress = function() end }
   for i, search in ipairs(require "spec.hardening.searches") do
      local expected = search(budget)
      starve(0, 0)
      search(budget)
      local allocations = -starve(0, 0)
      for _ = 1, count do
         starve(draw(allocations) - 1, draw(2) == 1 and 2 or math.maxinteger)
         local finished, found = pcall(search, budget)
         starve(0, 0)
         local is_starved = not finished and found:find "not enough memory"
         assert(found == expected or is_starved, ("search %%d: %%s"):format(i, found))
         failures = failures + (finished and 0 or 1)
      end
      assert(search(budget) == expected)
   end
   return failures > count and "survived" or "too few allocations failed"]]

describe("in a host of its own, the library", function()
   local host

   lazy_setup(function()
      local folder <close> = shell.folder()
      local path = folder / "host.so"
      local built = shell.run(("unset LD_PRELOAD; make -s -f spec/hardening/host.mk HOST=%s %s"):format(path, path))
      assert(built.status == 0, built.err)
      host = assert(package.loadlib(path, "luaopen_host"))()
   end)

   it("runs in two states on two threads at once #threads", function()
      local alone = load(ALL_SEARCHES)()
      assert.same({ alone, alone }, { host(ALL_SEARCHES, ALL_SEARCHES) })
   end)

   it("raises when Lua's allocator fails, and works again afterwards", function()
      assert.equal("survived", (host(STARVED_SEARCHES:format(cases.count(20)), "")))
   end)
end)

describe("a search", function()
   it("gives the right answer or none, however little memory it has", function()
      local refusals = 0
      for _, search in ipairs(searches) do
         local expected = search(BUDGET)
         for step = 0, cases.count(30) do
            local found = search { memory_mb = 2 ^ (3 - 16 * step / cases.count(30)), threads = step % 2 + 1 }
            assert.equal(expected, found or expected)
            refusals = refusals + (found and 0 or 1)
         end
      end
      assert.is_true(refusals > #searches)
   end)
end)

describe("a callback", function()
   local rules, board =
      zaidimas.rules("bulls", { length = 2, symbols = 3 }), zaidimas.games.mnk { rows = 2, columns = 2, k = 2 }

   -- Each makes the library call `act` from one kind of callback.
   local USES = {
      score = function(act)
         return zaidimas.rules {
            secrets = { 1, 2 },
            score = function()
               return act() and 1
            end,
         }
      end,
      guesser = function(act)
         return zaidimas.evaluate(function(ask)
            return act() and ask "01"
         end, rules)
      end,
      oracle = function(act)
         return zaidimas.play(
            rules:solve(),
            zaidimas.oracles.human(rules, function()
               return act() and "2A0B"
            end)
         )
      end,
      moves = function(act)
         return zaidimas.games
            .define {
               moves = function()
                  return act() and {}
               end,
               after = error,
            }(1)
            :solve()
      end,
      command = function(act)
         return zaidimas.executors
            .define({
               up = function(number)
                  return act() and number + 1
               end,
            })
            :shortest(1, 3)
      end,
      progress = function(act)
         return zaidimas.games.check(board, zaidimas.games.players.perfect, { progress = act })
      end,
      judge = function(act)
         return zaidimas.judge({ "sh", "-c", "echo 01" }, { rules = rules, oracle = "greedy", progress = act })
      end,
   }

   for name, use in pairs(USES) do
      it(("(%s) may raise any value, and that reaches the caller"):format(name), function()
         local raised = {}
         assert.equal(
            raised,
            select(
               2,
               pcall(use, function()
                  error(raised)
               end)
            )
         )
      end)

      it(("(%s) may call the library again"):format(name), function()
         local calls = 0
         use(function()
            calls = calls + 1
            return calls > 2 or use(os.clock) or true
         end)
         assert.is_true(calls > 0)
      end)

      it(("(%s) may yield, or else is told that it cannot"):format(name), function()
         local thread = coroutine.create(use)
         local resumed, problem = coroutine.resume(thread, coroutine.yield)
         assert.is_true(resumed and coroutine.status(thread) == "suspended" or problem:find "attempt to yield" ~= nil)
         coroutine.close(thread)
      end)
   end
end)
