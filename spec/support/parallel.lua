-- Runs every spec file in a process of its own, on every core. The arguments go to busted.
-- A file passes only by its exit status, since busted reports success even after a sanitizer has not.
local shell = require "spec.support.shell"

local folder <close> = shell.folder()

local options = {}
for i, option in ipairs(arg) do
   options[i] = shell.quote(option)
end

local RUN_ONE = [[
   log=%s/$(echo "$0" | tr / -)
   if %s spec/support/run.lua %s "$0" >"$log" 2>&1 </dev/null; then result=ok; else result=FAILED; fi
   echo "$result $0 $log"]]
local run_one = RUN_ONE:format(shell.quote(folder.path), shell.LUA, table.concat(options, " "))
local cores = require("zaidimas.core").cores()
local results =
   io.popen(("find spec -name '*_spec.lua' | sort | xargs -n 1 -P %d sh -c %s"):format(cores, shell.quote(run_one)))

local passed, failed = 0, 0
for line in results:lines() do
   local result, path, log = line:match "^(%S+) (%S+) (.*)$"
   local output = shell.read(log)
   local successes, failures, errors, seconds =
      output:match "(%d+) success%a* / (%d+) failures? / (%d+) errors?.-: (%S+)"
   passed = passed + (successes or 0)
   if result == "ok" and successes then
      print(("%4d passed in %4.1f s  %s"):format(successes, seconds, path))
   else
      failed = failed + math.max((failures or 0) + (errors or 0), 1)
      print(("FAILED %s\n%s"):format(path, output))
   end
end

print(("%d passed, %d failed"):format(passed, failed))
os.exit(results:close() and passed > 0 and failed == 0 or false, true)
