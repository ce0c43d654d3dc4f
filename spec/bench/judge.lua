-- All 4536 games of an exported solution, in each language: confined, unconfined, and by another build of the command
-- if ZAIDIMAS_PEER_JUDGE names one. Each figure is the median of three runs of the whole command, on every core.
local core = require "zaidimas.core"
local json = require "dkjson"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"

local folder <close> = shell.folder()
local peer = timing.peer("JUDGE", "the zaidimas command of another installation")

-- The seconds by the clock, and the CPU seconds of the judge and all its games.
local function measure(command)
   local began = core.clock()
   local result = shell.run(("cd %s && %s --json && times"):format(shell.quote(folder.path), command))
   local judgement = assert(json.decode(result.out), result.err)
   assert(judgement.verdict == "accepted" and judgement.games == 4536 and judgement.worst == 6)
   local cpu = 0
   for minutes, seconds in result.out:match("[^\n]*\n$"):gmatch "(%d+)m([%d.]+)s" do
      cpu = cpu + 60 * minutes + seconds
   end
   return core.clock() - began, cpu
end

for _, file in ipairs { "six.c", "six.pas", "six.lua" } do
   assert(shell.run("zaidimas export --unit --save " .. shell.quote(folder / file)).status == 0)
   local commands = { "zaidimas judge " .. file, "zaidimas judge --unconfined " .. file }
   commands[3] = peer and ("%s judge %s"):format(shell.quote(peer), file)
   local clocks, cpus = { {}, {}, {} }, { {}, {}, {} }
   for run = 1, 3 do
      for i, command in ipairs(commands) do
         clocks[i][run], cpus[i][run] = measure(command)
      end
   end
   local line = ("%-8s"):format(file)
   for i, name in ipairs { "confined", "unconfined", peer and "peer" } do
      table.sort(clocks[i])
      table.sort(cpus[i])
      line = line .. ("  %s %5.1f s (CPU %5.1f)"):format(name, clocks[i][2], cpus[i][2])
   end
   local ratios = "; %.2f times the peer's (CPU %.2f)"
   print(line .. (peer and ratios:format(clocks[1][2] / clocks[3][2], cpus[1][2] / cpus[3][2]) or ""))
end
