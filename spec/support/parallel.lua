-- Runs every spec file in a process of its own, on every core. The arguments go to busted.
-- Specs tagged #slow are left out, unless `--tags=slow` asks for them.
-- A file passes only by its exit status, since busted reports success even after a sanitizer has not.
local lfs = require "lfs"
local shell = require "spec.support.shell"

-- These start first, so that no core is left with a long file at the end.
local LONGEST = {
   "spec/docs_spec.lua",
   "spec/judge/units_spec.lua",
   "spec/codes/solve/exact_spec.lua",
   "spec/hardening/budget_spec.lua",
}

local function spec_files()
   local paths, is_listed = {}, {}
   local all = shell.run("find spec -name '*_spec.lua' | sort").out
   for path in (table.concat(LONGEST, " ") .. " " .. all):gmatch "%S+" do
      if not is_listed[path] and lfs.attributes(path) then
         table.insert(paths, path)
      end
      is_listed[path] = true
   end
   return table.concat(paths, " ")
end

local function busted_options()
   local options, excluded = {}, "slow"
   for _, option in ipairs(arg) do
      local more = option:match "^%-%-exclude%-tags=(.*)"
      if more then
         excluded = excluded .. "," .. more
      else
         table.insert(options, shell.quote(option))
      end
   end
   return table.concat(options, " ") .. (arg[1] == "--tags=slow" and "" or " --exclude-tags=" .. excluded)
end

local folder <close> = shell.folder()

local RUN_ONE = [[
   log=%s/$(echo "$0" | tr / -)
   if %s spec/support/run.lua %s "$0" >"$log" 2>&1 </dev/null; then result=ok; else result=FAILED; fi
   echo "$result $0 $log"]]
local run_one = RUN_ONE:format(shell.quote(folder.path), shell.LUA, busted_options())
local cores = require("zaidimas.core").cores()
local results = io.popen(("echo %s | xargs -n 1 -P %d sh -c %s"):format(spec_files(), cores, shell.quote(run_one)))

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
