-- What the benchmarks share. All times are CPU seconds on one thread.
local shell = require "spec.support.shell"

local timing = {}

-- Returns the seconds that some work takes, and its result.
function timing.ours(work)
   collectgarbage()
   local began = os.clock()
   local result = assert(work())
   return os.clock() - began, result
end

-- The program that a ZAIDIMAS_PEER_* variable names; or nil, with a note.
function timing.peer(name, description)
   local path = os.getenv("ZAIDIMAS_PEER_" .. name)
   if not path then
      print(("(no peer: set ZAIDIMAS_PEER_%s to %s)"):format(name, description))
   end
   return path
end

-- Runs a peer in an empty folder. Returns what it printed, and its user time; its system time is let off.
function timing.run(path, input, arguments)
   local folder <close> = shell.folder()
   local result =
      shell.run(("cd %s && %s %s && times"):format(shell.quote(folder.path), shell.quote(path), arguments or ""), input)
   assert(result.status == 0, result.err)
   local output, minutes, seconds = result.out:match "^(.*)\n[^\n]+\n(%d+)m([%d.]+)s[^\n]+\n$"
   return output, 60 * minutes + seconds
end

-- The middle one of several measurements. One short run on a shared machine can be off by half.
function timing.median(runs, measure)
   local figures = {}
   for i = 1, runs do
      figures[i] = measure()
   end
   table.sort(figures)
   return figures[(runs + 1) // 2]
end

function timing.report(work, seconds, result, peer_seconds)
   local beside = peer_seconds and ("peer %7.3f s, %4.1fx"):format(peer_seconds, peer_seconds / seconds) or ""
   print(("%-34s %7.3f s  %-22s %s"):format(work, seconds, beside, result))
end

return timing
