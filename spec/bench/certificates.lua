-- What a certificate adds to a search, and how long it takes to check.
local lfs = require "lfs"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"
local zaidimas = require "zaidimas"

local folder <close> = shell.folder()
local path = folder / "proof.cert"

local function solving_seconds(rules, options)
   return timing.ours(function()
      local strategy, _, code = rules:solve(options)
      return strategy or code == "impossible"
   end)
end

local function certify(claim, rules, options)
   local without = solving_seconds(rules, options)
   options.certificate = path
   local with = solving_seconds(rules, options)
   local checking = timing.ours(function()
      return zaidimas.check_certificate(path)
   end)
   local kilobytes = lfs.attributes(path, "size") / 1000
   local remark = "%.0f KB; solved in %.2f s, or %.2f s without: %.1f times as long"
   timing.report(claim, checking, remark:format(kilobytes, with, without, with / without))
end

certify("olympiad task, not in 5", zaidimas.rules "zaidimas", { max_guesses = 5 })
certify("Mastermind, 5625", zaidimas.rules "mastermind", { minimize = "average" })
certify("Bulls and Cows, not in 6", zaidimas.rules "bulls", {})
certify("Bulls and Cows, 26274", zaidimas.rules "bulls", { minimize = "average" })
certify("olympiad task in 6, 22489", zaidimas.rules "zaidimas", { minimize = "average", max_guesses = 6 })

assert(zaidimas.rules("bulls"):solve { minimize = "average", checkpoint = folder / "checkpoint", certificate = path })
for _, cover_only in ipairs { false, true } do
   local seconds = timing.ours(function()
      return zaidimas.check_certificate(path, { cover_only = cover_only })
   end)
   timing.report(cover_only and "   only their cover" or "Bulls and Cows, 26274, in pieces", seconds, "")
end

local words = os.getenv "ZAIDIMAS_WORDS"
if words then
   local lists =
      { secrets = zaidimas.words(words .. "/secrets.txt"), guesses = zaidimas.words(words .. "/guesses.txt") }
   local from_salet = { minimize = "average", max_guesses = 6, first_guess = "salet" }
   certify("Wordle from salet, 7920", zaidimas.rules("wordle", lists), from_salet)
   local in_hard_mode = { minimize = "average", max_guesses = 6, first_guess = "salet", hard = true }
   certify("the same in hard mode, 8122", zaidimas.rules("wordle", lists), in_hard_mode)
end
