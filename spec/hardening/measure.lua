-- Runs one of large_searches.lua in this process, which must be a fresh one, and prints what it took as JSON.
--
--     lua5.4 spec/hardening/measure.lua NAME '{"memory_mb": 16}' REPORTS [count]
--
-- `progress` stops the search at its call number REPORTS. With "count", Lua's instructions are counted, which is slow:
-- those after that call, or all of them if it never comes.
local json = require "dkjson"
local large_searches = require "spec.hardening.large_searches"

local search, budget, last_report = large_searches[arg[1]](), json.decode(arg[2]), tonumber(arg[3])

-- A line of Linux's account of this process, in MB; 0 on other systems.
local function resident_mb(field)
   local status <close> = io.open "/proc/self/status"
   return status and status:read("a"):match(field .. ":%s*(%d+)") / 1024 or 0
end

-- `silence` is the most processor time that passed without a call of `progress`, before, between or after them.
local took, heard = { reports = 0, instructions = 0, silence = 0 }, nil
local function end_silence()
   took.silence, heard = math.max(took.silence, os.clock() - heard), os.clock()
end

function budget.progress()
   end_silence()
   took.reports = took.reports + 1
   if took.reports == last_report then
      took.instructions = 0
   end
   return took.reports < last_report
end

-- Makes Linux forget the peak that setting the problem up has reached.
local function reset_peak()
   local control <close> = io.open("/proc/self/clear_refs", "w")
   return control and control:write "5"
end

collectgarbage()
reset_peak()
local resident = resident_mb "VmHWM"
if arg[4] == "count" then
   debug.sethook(function()
      took.instructions = took.instructions + 1000
   end, "", 1000)
end
heard = os.clock()
local result, _, code = search(budget)
end_silence()
debug.sethook()

took.memory_mb = resident_mb "VmHWM" - resident
took.ending = code
   or type(result) == "table" and (result.stopped or result.proved == false and "unproved")
   or "finished"
print(json.encode(took))
