-- Games that end on knowing: seeded tables, twelve coins, and public tables beside STreeD and DL8.5.
local coins = require "spec.support.coins"
local priced = require "spec.support.priced"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"
local zaidimas = require "zaidimas"

local PEER_SECONDS = 15

local function solve(rules, options)
   return timing.ours(function()
      return rules:solve(options)
   end)
end

local function slowest_of_seeds(work, seeds, rows, add_prices)
   local slowest = 0
   for seed = 1, seeds do
      local definition = priced.yes_or_no(seed, rows, 20)
      add_prices(definition, seed)
      local seconds, best = solve(zaidimas.rules(definition), { minimize = "average" })
      assert(best.proved and best:verify())
      slowest = math.max(slowest, seconds)
   end
   timing.report(work, slowest, ("proved, the slowest of %d seeds"):format(seeds))
end

slowest_of_seeds("least total, 24 by 20", 20, 24, function() end)
slowest_of_seeds("least total, 200 by 20", 20, 200, function() end)
slowest_of_seeds("the same with weights", 20, 200, function(definition, seed)
   definition.weights = priced.random_prices(seed, 200, 100)
end)
slowest_of_seeds("the same with costs", 3, 200, function(definition, seed)
   definition.costs = priced.random_prices(seed, 20, 9)
end)

local checklist_seconds, key = solve(zaidimas.rules(priced.yes_or_no(1, 100, 60, 5)))
assert(key.proved and key:verify())
timing.report("worst case, 100 by 60 rare traits", checklist_seconds, key.worst .. ", proved")

local weighing_seconds, weighing = solve(coins(12))
assert(weighing.worst == 3 and weighing.proved)
timing.report("twelve coins", weighing_seconds, "3, proved")

for _, work in ipairs { "10000 by 100", "the same with five labels" } do
   local definition = priced.yes_or_no(1, 10000, 100)
   definition.labels = work:find "labels" and priced.random_prices(1, 10000, 5) or nil
   local tabulating, rules = timing.ours(function()
      return zaidimas.rules(definition)
   end)
   local seconds, best = solve(rules, { minimize = "average", seconds = 8 })
   local greedy = rules:solve({ heuristic = "entropy" }).total
   assert(best.total <= greedy)
   timing.report(
      work,
      tabulating + seconds,
      ("%d, at least %d; greedy %d"):format(best.total, best.lower_bounds.total, greedy)
   )
end

local folder = os.getenv "ZAIDIMAS_TABLES"
if not folder then
   return print "(no public tables: set ZAIDIMAS_TABLES to the datasets folder of pydl8.5)"
end

-- Each peer is asked for a tree of one depth with no error, and returns whether it found one, and its seconds. Those
-- are too few if it ran out of time, and it then returns nil for the first.
local PEERS = {
   STREED = function(path, file, depth)
      local arguments = "-task accuracy -file %s -max-depth %d -max-num-nodes %d -upper-bound 0 -time %d"
      local output = timing.run(path, nil, arguments:format(shell.quote(file), depth, (1 << depth) - 1, PEER_SECONDS))
      local is_late = tonumber(output:match "TIME: (%S+)") >= PEER_SECONDS
      return ({ [false] = not output:find "No tree found" })[is_late], tonumber(output:match "CLOCKS FOR SOLVE: (%S+)")
   end,
   DL85 = function(path, file, depth)
      local output, seconds =
         timing.run(path, nil, ("%s %d -x 1 -o -t %d"):format(shell.quote(file), depth, PEER_SECONDS))
      local fits = ({ False = output:find "Error: 0\n" ~= nil })[output:match "Timeout: (%a+)"]
      -- Its own clock leaves out reading the table, but is not of CPU time.
      return fits, math.min(seconds, tonumber(output:match "RunTime: (%S+)"))
   end,
}
local paths = {
   STREED = timing.peer("STREED", "pystreed's STREED program"),
   DL85 = timing.peer("DL85", "the program of pydl8.5's core"),
}

-- A peer is told the answer, and has only to refute one depth less and find a tree of that depth.
local function fastest_peer(file, depth)
   local least, note = nil, ""
   for name, path in pairs(paths) do
      local fits_less, refuting = PEERS[name](path, file, depth - 1)
      local fits, finding = PEERS[name](path, file, depth)
      assert(fits_less ~= true and fits ~= false, name .. " disagrees")
      if refuting + finding < (least or math.huge) then
         least, note = refuting + finding, ", " .. name .. ((fits == nil or fits_less == nil) and " unfinished" or "")
      end
   end
   return least, note
end

for name in (os.getenv "ZAIDIMAS_TABLE_NAMES" or priced.PUBLIC_TABLES):gmatch "%S+" do
   local file = ("%s/%s.txt"):format(folder, name)
   local seconds, best = solve(priced.read_table(file))
   assert(best.proved and best:verify())
   local peer_seconds, note = fastest_peer(file, best.worst)
   timing.report("least worst case, " .. name, seconds, ("%d, proved%s"):format(best.worst, note), peer_seconds)
end
