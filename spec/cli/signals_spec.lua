local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

-- Runs the command, and has it send itself a signal twice, as `timeout` does, once its search has a strategy.
local SIGNALLED = [[
   local shell_pipe = io.popen "echo $PPID"
   local kill = ("kill -%s " .. shell_pipe:read "l" .. "; "):rep(2)
   shell_pipe:close()
   local budget, is_sent = require "zaidimas.base.budget", false
   local from = budget.from
   function budget.from(options)
      local limits = from(options)
      function limits.progress(progress)
         if progress.upper and not is_sent then
            is_sent = true
            io.popen(kill):close()
         end
      end
      return limits
   end
   os.exit(require("zaidimas.cli").main { "solve", "bulls", "--minimize", "average", "--save", %q })]]

-- The specs may themselves run under nohup, and a child inherits the signals that are ignored.
local function run_signalled(disposition, signal, path)
   return shell.run(("env --%s-signal=%s %s -"):format(disposition, signal, shell.LUA), SIGNALLED:format(signal, path))
end

describe("the command", function()
   for _, signal in ipairs { "TERM", "HUP" } do
      it(("shows and saves the best so far on SIG%s"):format(signal), function()
         local folder <close> = shell.folder()
         local result = run_signalled("default", signal, folder / "best.json")
         assert.equal(130, result.status, result.err)
         assert.matches("not proved", result.out)
         assert.is_false(zaidimas.load(folder / "best.json").proved)
      end)
   end

   it("goes on after SIGHUP under nohup", function()
      local folder <close> = shell.folder()
      assert.equal(0, run_signalled("ignore", "HUP", folder / "best.json").status)
      assert.is_true(zaidimas.load(folder / "best.json").proved)
   end)

   it("leaves no build folder when the judge is terminated", function()
      local folder <close> = shell.folder()
      shell.run("mkdir " .. folder / "tmp")
      shell.write(folder / "slow.lua", 'io.open("started", "w"):close() while true do end')
      local result = shell.run(([[
         cd %s; TMPDIR=$PWD/tmp zaidimas judge slow.lua --seconds 600 --threads 1 &
         until [ -e tmp/*/game/started ] || ! kill -0 $!; do sleep 0.02; done
         ls tmp; kill -TERM $!; wait $!; echo "status $?"; ls tmp]]):format(folder.path))
      assert.matches("^zaidimas%-[%w%s-]+\nstatus 130\n$", result.out)
   end)
end)

describe("the library", function()
   it("leaves SIGTERM to its host", function()
      local program = [[require("zaidimas").judge { "true" } io.popen("kill -TERM $PPID"):close() print "alive"]]
      assert.equal("143\n", shell.run(shell.LUA .. " -; echo $?", program).out)
   end)
end)
