-- How far each search of spec/hardening/large_searches.lua goes past its budget.
-- A search looks at the clock wherever it may call `progress`, so the longest silence between two calls bounds how late
-- it can end. That is processor time, and includes the 0.05 s that `progress` always waits. Memory is Linux's count.
local json = require "dkjson"
local large_searches = require "spec.hardening.large_searches"
local shell = require "spec.support.shell"
local text = require "zaidimas.base.text"

local LIMITS_MB, REPORTS = { 32, 64, 1024 }, 100

print(
   ("%-28s %8s  %s"):format(
      "",
      "silence",
      "peak memory and ending, for a memory_mb of " .. table.concat(LIMITS_MB, ", ")
   )
)
for _, name in ipairs(text.sorted_keys(large_searches)) do
   local silence, peaks = 0, {}
   for i, limit in ipairs(LIMITS_MB) do
      local command = [[%s spec/hardening/measure.lua %s '{"memory_mb": %d}' %d]]
      local result = shell.run(command:format(shell.LUA, shell.quote(name), limit, REPORTS))
      local took = assert(json.decode(result.out), result.err)
      silence, peaks[i] =
         math.max(silence, took.silence), ("%4.0f%% %-9s"):format(100 * took.memory_mb / limit, took.ending)
   end
   print(("%-28s %6.2f s  %s"):format(name, silence, table.concat(peaks, " ")))
end
