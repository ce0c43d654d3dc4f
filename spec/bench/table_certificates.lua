-- Certificates that carry their table: what one adds to a search, and how long it takes to check and to confirm.
local coins = require "spec.support.coins"
local lfs = require "lfs"
local priced = require "spec.support.priced"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local folder <close> = shell.folder()
local path = folder / "proof.cert"

local function seconds_of(work, ...)
   local arguments = { ... }
   return (timing.ours(function()
      return work(table.unpack(arguments))
   end))
end

local function measure(work, rules, options)
   local without = seconds_of(rules.solve, rules, options)
   os.remove(path)
   options.certificate = path
   local with, checking = seconds_of(rules.solve, rules, options), seconds_of(zaidimas.check_certificate, path)
   local confirming = seconds_of(zaidimas.check_certificate, path, { rules = rules })
   local result = "%.0f KB; solved in %.3f s, or %.3f s without; with confirming %.3f s"
   timing.report(work, checking, result:format(lfs.attributes(path, "size") / 1000, with, without, confirming))
end

local function as_score_function(rules)
   local secrets = {}
   for secret in rules:candidates():codes() do
      secrets[#secrets + 1] = secret
   end
   return zaidimas.rules {
      secrets = secrets,
      score = function(secret, guess)
         local answer, cows = rules:score(secret, guess)
         return cows and 10 * answer + cows or answer
      end,
   }
end

local weighed, costly = priced.yes_or_no(1, 200, 20), priced.yes_or_no(1, 200, 20)
weighed.weights, costly.costs = priced.random_prices(1, 200, 100), priced.random_prices(1, 20, 9)
local mastermind = as_score_function(zaidimas.rules "mastermind")
local nerdle = as_score_function(zaidimas.rules("wordle", { secrets = words.mini_nerdle() }))

measure("twelve coins", coins(12), {})
measure("200 by 20 with weights, total", zaidimas.rules(weighed), { minimize = "average" })
measure("200 by 20 with costs, total", zaidimas.rules(costly), { minimize = "average" })
measure("the same, worst case", zaidimas.rules(costly), {})
measure("100 by 60 rare traits, worst case", zaidimas.rules(priced.yes_or_no(1, 100, 60, 5)), {})
measure("10000 by 100, total", zaidimas.rules(priced.yes_or_no(1, 10000, 100)), { minimize = "average" })
measure("Mini Nerdle by `score`, total", nerdle, { minimize = "average" })
measure("Mastermind by `score`, worst case", mastermind, {})
measure("the same, total from 1123", mastermind, { minimize = "average", first_guess = "1123" })

local datasets = os.getenv "ZAIDIMAS_TABLES"
for name in (datasets and priced.PUBLIC_TABLES or ""):gmatch "%S+" do
   measure("worst case, " .. name, priced.read_table(("%s/%s.txt"):format(datasets, name)), {})
end
