local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

-- Six secrets: 01 02 10 12 20 21.
local tiny = zaidimas.rules("bulls", { length = 2, symbols = 3 })

local TRY_ALL = "for guess in 01 02 10 12 20 21; do echo $guess; read answer; done"

-- The limit is far above what any of these scripts needs, unless a spec sets it.
local function judge(script, options)
   options = options or {}
   options.rules, options.seconds = options.rules or tiny, options.seconds or 60
   return assert(zaidimas.judge({ "env", "LD_PRELOAD=", "sh", "-c", script }, options))
end

local function is_alive(pid)
   return shell.run(("kill -0 %d"):format(pid)).status == 0
end

describe("zaidimas.judge", function()
   it("plays every secret, and gives the figures beside the optimum", function()
      local judgement = judge(TRY_ALL)
      assert.same(
         { "accepted", 6, 21, false },
         { judgement.verdict, judgement.worst, judgement.total, judgement.optimal }
      )
      assert.same({ 1, 1, 1, 1, 1, 1 }, judgement.distribution)
      assert.same({ "21", 6 }, { judgement.game.secret, #judgement.game.history })
      assert.same({ tiny:solve().worst, true }, { judgement.optimum.worst, judgement.optimum.proved })
   end)

   it("answers with atsp and vietoj", function()
      local judgement = judge "echo 10; read answer; echo $answer >&2"
      assert.same({ "01", "2 0\n" }, { judgement.game.secret, judgement.game.output })
   end)

   it("plays one given secret, and has no figures where it won no game", function()
      assert.equal(4, judge(TRY_ALL, { secret = 12 }).worst)
      local lost = judge("echo 01", { secret = 12 })
      assert.same({ "fixed", 1, 0 }, { lost.oracle, lost.games, lost.secrets, lost.worst })
   end)

   it("takes CRLF, blank lines, and numbers without their leading 0", function()
      assert.equal("accepted", judge([[printf '1\r\n\n 2 \n1 0\n12\n20\n21']]).verdict)
   end)

   it("reports the same first lost game on any number of threads", function()
      for _, threads in ipairs { 1, 5 } do
         local judgement = judge(TRY_ALL, { max_guesses = 3, threads = threads })
         assert.same({ "guess_limit", "12", 3 }, { judgement.verdict, judgement.game.secret, judgement.secrets })
      end
   end)

   it("draws the same sample from the same seed, and says that it is one", function()
      local first, second =
         judge(TRY_ALL, { games = 3, seed = 7 }), judge(TRY_ALL, { oracle = "random", games = 3, seed = 7 })
      assert.same({ true, 3, 7 }, { first.sample, first.secrets, first.seed })
      assert.same(first.distribution, second.distribution)
      assert.is_false(judge(TRY_ALL, { games = 100 }).sample)
   end)

   it("lets only all and perfect grant optimal", function()
      local coin, script = zaidimas.rules("bulls", { length = 1, symbols = 2 }), "echo 0; echo 1"
      for oracle, optimal in pairs { all = true, perfect = true, greedy = false, random = false } do
         local judgement = judge(script, { rules = coin, oracle = oracle })
         assert.same({ "accepted", 2, optimal }, { judgement.verdict, judgement.worst, judgement.optimal }, oracle)
      end
   end)

   for script, expected in pairs {
      ["echo 11"] = { "illegal_guess", "repeats 1" },
      ["yes 21"] = { "guess_limit", "limit of 99" },
      ["exit 0"] = { "early_exit", "ended before" },
      ["sleep 600 & exit 0"] = { "early_exit", "ended before" },
      ["exit 7"] = { "crash", "exit status 7" },
      ["kill -SEGV $$"] = { "crash", "Segmentation fault" },
      ["yes ''"] = { "output_limit", "more than 0.1 MB" },
      ["yes >&2"] = { "output_limit", "more than 0.1 MB" },
      ["cat /dev/zero"] = { "output_limit", "more than 0.1 MB" },
      ["cat /dev/zero | tail"] = { "memory_limit", "more than 64 MB" },
   } do
      it(("gives %s to `%s`"):format(expected[1], script), function()
         local judgement = judge(script, { output_mb = 0.1, memory_mb = 64, threads = 1 })
         assert.equal(expected[1], judgement.verdict)
         assert.matches(expected[2], judgement.message)
      end)
   end

   it("stops a solution that hangs", function()
      assert.equal("time_limit", judge("while :; do :; done", { seconds = 0.05, threads = 1 }).verdict)
   end)

   it("charges CPU time, and lets a solution wait for longer", function()
      local judgement = judge("sleep 0.6; echo 01", { seconds = 0.5, secret = "01" })
      assert.same({ "accepted", true }, { judgement.verdict, judgement.seconds < 0.5 })
      local shared = judge("(while :; do :; done) & wait", { seconds = 0.05, secret = "01" })
      assert.matches("more than 0.05 s of CPU time", shared.message)
   end)

   it("lets the stack be as large as the memory", function()
      local hard = tonumber(shell.run("ulimit -H -s").out) or math.huge
      local judgement = judge("ulimit -s >&2", { memory_mb = 48, secret = "01" })
      assert.is_true((tonumber(judgement.game.output) or math.huge) >= math.min(48 * 1024, hard))
   end)

   it("plays the secrets in an order that no seed tells, and still reports the first in its own", function()
      local folder <close> = shell.folder()
      local rules, orders = zaidimas.rules("bulls", { length = 1, symbols = 14 }), {}
      local script = "for g in 0 1 2 3 4 5 6 7 8 9 A B C D; do echo $g >>%s; echo $g; read a; done"
      for i = 1, 2 do
         judge(script:format(folder / i), { rules = rules, seed = 1, threads = 1, unconfined = true })
         orders[i] = shell.read(folder / i)
      end
      assert.are_not.equal(orders[1], orders[2])
      local lost = judge("printf '0\\n1\\n2\\n4\\n'", { rules = rules })
      assert.same({ "3", 3 }, { lost.game.secret, lost.secrets })
   end)

   it("rejects a result that is better than the proved optimum", function()
      -- With one game at a time, the second secret of two is the one that the first was not.
      local coin, folder <close> = zaidimas.rules("bulls", { length = 1, symbols = 2 }), shell.folder()
      local script = "if [ -e %s ]; then echo 1; else echo >%s; echo 0; fi"
      local options = { rules = coin, unconfined = true, threads = 1, total_seconds = 600, points = { [9] = 100 } }
      local verdicts = {}
      for seed = 1, 6 do
         options.seed = seed
         local judgement = judge(script:format(folder / seed, folder / seed), options)
         verdicts[judgement.verdict] = { judgement.optimal, judgement.points }
      end
      assert.same({ impossible = { false, 0 }, early_exit = { false, 0 } }, verdicts)
   end)

   it("says when a solution may have forgotten to flush", function()
      assert.matches("flush", judge("printf 01; read answer", { seconds = 0.1, secret = "01" }).message)
   end)

   it("leaves no process behind", function()
      local escape = shell.run("command -v setsid").status == 0 and "setsid" or ""
      local script = ("sleep 600 & echo $! >&2; %s sleep 600 2>&- & echo $! >&2; echo 99"):format(escape)
      for _, unconfined in ipairs { false, true } do
         local first, second = judge(script, { unconfined = unconfined }).game.output:match "(%d+)\n(%d+)"
         assert.same({ false, false }, { is_alive(first), is_alive(second) })
      end
   end)

   it("is not outlived even when it is killed", function()
      local folder <close> = shell.folder()
      local result = shell.run(([[cd %s; mkfifo pipe
         TMPDIR=. zaidimas judge --games 1 --seconds 600 --unconfined -- \
            sh -c 'exec >pipe; echo started; exec sleep 600' &
         { read line; kill -KILL $!; cat; echo $line and ended; } <pipe]]):format(shell.quote(folder.path)))
      assert.equal("started and ended\n", result.out)
   end)

   it("stops when the progress function says so or raises", function()
      local function stopped_by(progress)
         return zaidimas.judge({ "sleep", "600" }, { rules = tiny, seconds = 600, progress = progress })
      end
      assert.equal(
         "budget",
         select(
            3,
            stopped_by(function()
               return false
            end)
         )
      )
      assert.error_matches(function()
         stopped_by(function()
            error "enough"
         end)
      end, "enough")
   end)

   it("says why there was no judging", function()
      assert.same(
         { nil, "cannot run ./nothing: No such file or directory", "program" },
         { zaidimas.judge { "./nothing" } }
      )
      assert.equal("file", select(3, zaidimas.judge "nothing.c"))
      assert.equal("invalid", select(3, zaidimas.judge "Makefile"))
   end)

   it("raises on misuse", function()
      for _, solution in ipairs { {}, { "sh", 1 }, { "a\0b" }, 7, "" } do
         assert.error_matches(function()
            zaidimas.judge(solution)
         end, "solution must be")
      end
   end)
end)

describe("a native child", function()
   local core = require("zaidimas.core").open_process()

   it("refuses what it cannot run", function()
      for _, arguments in ipairs { {}, { 1 }, { "a\0" } } do
         assert.has_error(function()
            core.child { command = arguments, settings = {}, memory_mb = 1, seconds = 1 }
         end)
      end
   end)

   it("is harmless once closed", function()
      local child = core.child { command = { "sleep", "600" }, settings = {}, memory_mb = math.huge, seconds = 0 }
      do
         local _ <close> = child
         assert.is_true(child:start())
         assert.is_nil(child:start())
      end
      child:write(0, "late")
      child:stop()
      core.await({ child }, -1)
      assert.same({ "" }, { child:read(1), (child:start()) })
   end)
end)
