-- Code-breaking beside its peers, on one thread. docs/performance.md gives the method.
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"
local zaidimas = require "zaidimas"

local mmstrat = timing.peer("MMSTRAT", "the mmstrat program")
local mmstrat_scores = timing.peer("MMSTRAT_SCORES", "a program that prints mmstrat's scores a second, given its rules")
local mikemag = timing.peer("MIKEMAG", "mikemag's Mastermind, built for Knuth on 5x8")

-- Repeats some work for a second, and returns the millions of scores in each.
local function rate(scores, work)
   local began, rounds = os.clock(), 0
   repeat
      work()
      rounds = rounds + 1
   until os.clock() - began >= 1
   return scores * rounds / (os.clock() - began) / 1e6
end

-- One guess against every secret, with a histogram, as a careful Lua programmer would write it.
local function plain_lua_rate(set)
   local secrets, length = {}, set.rules.length
   for code in set:codes() do
      local secret = { counts = {}, code:byte(1, -1) }
      for _, symbol in ipairs(secret) do
         secret.counts[symbol] = (secret.counts[symbol] or 0) + 1
      end
      secrets[#secrets + 1] = secret
   end
   local guess = secrets[#secrets // 3]
   return rate(#secrets, function()
      local histogram = {}
      for _, secret in ipairs(secrets) do
         local answer = 0
         for i = 1, length do
            answer = answer + (secret[i] == guess[i] and 16 or 0)
         end
         for symbol, count in pairs(guess.counts) do
            local other = secret.counts[symbol] or 0
            answer = answer + (count < other and count or other)
         end
         histogram[answer] = (histogram[answer] or 0) + 1
      end
      return histogram
   end)
end

print "millions of scores a second, with histogram"
for _, game in ipairs {
   { "mastermind", 4, 6, "p4c6r" },
   { "mastermind", 5, 8, "p5c8r" },
   { "bulls", 4, 10, "p4c10n" },
} do
   local set = zaidimas.rules(game[1], { length = game[2], symbols = game[3] }):candidates()
   local ours = rate(#set * #set, function()
      set:rank { limit = 1 }
   end)
   local peers = mmstrat_scores and timing.run(mmstrat_scores, nil, game[4]) / 1e6
   local beside = peers and ("peer %5.0f, %4.1fx"):format(peers, ours / peers) or ""
   print(
      ("%-10s %dx%-3d %6.0f   plain Lua %4.1f   %s"):format(
         game[1],
         game[2],
         game[3],
         ours,
         plain_lua_rate(set),
         beside
      )
   )
end

-- A process for each search, so that start-up counts as it does for the peers, and the peak memory is its own.
local SOLVE = [[
   local strategy, message = require("zaidimas").rules(%s):solve { %s }
   local status = io.open "/proc/self/status"
   local kilobytes = status and status:read("a"):match "VmHWM:%%s*(%%d+)"
   io.write(os.clock(), " ", strategy and ("worst %%d, total %%d%%s"):format(strategy.worst, strategy.total,
      strategy.proved and ", proved" or "") or message:match "%%a+",
      kilobytes and (", %%d MB"):format(kilobytes // 1024) or "")
]]

local function solve(work, rules, options, peer, arguments)
   local outcome
   local seconds = timing.median(5, function()
      local result = shell.run(shell.LUA .. " -", SOLVE:format(rules, options))
      outcome = result.out:match " (.*)"
      return assert(tonumber(result.out:match "%S+"), result.err)
   end)
   timing.report(work, seconds, outcome, peer and select(2, timing.run(peer, nil, arguments)))
end

local function mastermind(length, symbols)
   return ('"mastermind", { length = %d, symbols = %d }'):format(length, symbols)
end

local AVERAGE, OPTIMAL = 'minimize = "average"', " -s optimal -S"

solve("olympiad task, worst case", '"zaidimas"', "")
solve("Bulls and Cows, worst case", '"bulls"', "")
solve("Knuth tree, 5x8", mastermind(5, 8), 'heuristic = "knuth"')
solve("Knuth tree, 5x8, from 11223", mastermind(5, 8), 'heuristic = "knuth", first_guess = 11223', mikemag)
solve("least total, 4x6", mastermind(4, 6), AVERAGE, mmstrat, "-r p4c6r" .. OPTIMAL)
solve("least total, 5x5", mastermind(5, 5), AVERAGE, mmstrat, "-r p5c5r" .. OPTIMAL)
solve("least total, 4x7", mastermind(4, 7), AVERAGE, mmstrat, "-r p4c7r" .. OPTIMAL)
solve("least total, 4x8", mastermind(4, 8), AVERAGE)
solve("least total, Bulls and Cows", '"bulls"', AVERAGE, mmstrat, "-r p4c10n" .. OPTIMAL)
