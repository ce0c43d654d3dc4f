-- The long exact searches on one thread, beside our last release and Selby's Wordle solver.
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"

local release = timing.peer("RELEASE", "a built checkout of the last release")
local selby = timing.peer("SELBY", "Selby's wordle program")
local words = os.getenv "ZAIDIMAS_WORDS"

local IN_RELEASE = [[
package.path = %q .. "/lua/?.lua;" .. %q .. "/lua/?/init.lua;" .. package.path
package.cpath = %q .. "/.build/release/?.so;" .. package.cpath
]]

local SOLVE = [[
local zaidimas = require "zaidimas"
local strategy, message = (%s):solve { %s }
io.write(os.clock(), " ", strategy and strategy.total .. (strategy.proved and ", proved" or "") or message:match "%%a+")
]]

-- Runs a search in a process of its own, and returns its CPU seconds and its result.
local function run(prelude, rules, options)
   local result = shell.run(shell.LUA .. " -", prelude .. SOLVE:format(rules, options))
   local seconds, outcome = result.out:match "^(%S+) (.*)"
   return assert(tonumber(seconds), result.err), outcome
end

local function compare(work, rules, options)
   local seconds, outcome = run("", rules, options)
   local peer_seconds, peer_outcome = nil, outcome
   if release then
      peer_seconds, peer_outcome = run(IN_RELEASE:format(release, release, release), rules, options)
   end
   assert(outcome == peer_outcome, peer_outcome)
   timing.report(work, seconds, outcome, peer_seconds)
end

local function alone(work, rules, options, peer_seconds)
   local seconds, outcome = run("", rules, options)
   timing.report(work, seconds, outcome, peer_seconds)
end

local function mastermind(length, symbols)
   return ('zaidimas.rules("mastermind", { length = %d, symbols = %d })'):format(length, symbols)
end

local AVERAGE, IN_SIX = 'minimize = "average"', 'minimize = "average", max_guesses = 6'

compare("least total, Bulls and Cows", 'zaidimas.rules "bulls"', AVERAGE)
compare("least total, olympiad task in 6", 'zaidimas.rules "zaidimas"', IN_SIX)
compare("least total, 5x6", mastermind(5, 6), AVERAGE)
compare("least total, 4x10", mastermind(4, 10), AVERAGE)
alone("best total in 30 s, 5x8", mastermind(5, 8), AVERAGE .. ", seconds = 30")

if not words then
   return print "(no Wordle: set ZAIDIMAS_WORDS to a folder with secrets.txt and guesses.txt)"
end

local secrets, guesses = words .. "/secrets.txt", words .. "/guesses.txt"
local WORDLE = 'zaidimas.rules("wordle", { secrets = zaidimas.words %q, guesses = zaidimas.words %q })'
local wordle = WORDLE:format(secrets, guesses)

local function selbys_seconds(flags)
   local arguments = ("-a %s -h %s -w salet %s"):format(shell.quote(guesses), shell.quote(secrets), flags)
   return selby and select(2, timing.run(selby, nil, arguments))
end

alone("Wordle from salet", wordle, IN_SIX .. ', first_guess = "salet"', selbys_seconds "")
alone("Wordle from salet, hard mode", wordle, IN_SIX .. ', first_guess = "salet", hard = true', selbys_seconds "-H")
alone("Wordle, best total in 3 s", wordle, IN_SIX .. ", seconds = 3")
alone("Wordle within 4", wordle, "max_guesses = 4")
compare("Wordle, all openings", wordle, IN_SIX)
alone(
   "Wordle, every word a secret, from lants",
   WORDLE:format(guesses, guesses),
   'max_guesses = 6, first_guess = "lants"'
)

local later = WORDLE:format(words .. "/secrets-2023.txt", words .. "/guesses-2023.txt")
if require("pl.path").exists(words .. "/secrets-2023.txt") then
   alone("Wordle of 2023, all openings, given 120 s", later, IN_SIX .. ", seconds = 120")
end
