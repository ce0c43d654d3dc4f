--- One game for a contest system, which runs the solution itself and joins it to our standard input and output.
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local oracles = require "zaidimas.play.oracles"
local protocol = require "zaidimas.judge.protocol"
local text = require "zaidimas.base.text"
local verdict = require "zaidimas.cli.judge.verdict"

local interactor = {}

---@class zaidimas.cli.ContestSystem
---@field usage string its file arguments; the first holds the test
---@field least integer how many there must be
---@field failure integer the status that blames the jury, not the solution
---@field report fun(game: zaidimas.JudgedGame, summary: string, parsed: table): integer

--- A solution that prints more than this in one game is not guessing.
local MOST_BYTES = 1 << 16

local XML_ESCAPES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

local TESTLIB_OUTCOMES = {
   accepted = { status = 0, words = "ok", xml = "accepted" },
   guess_limit = { status = 1, words = "wrong answer", xml = "wrong-answer" },
   other = { status = 2, words = "wrong output format", xml = "presentation-error" },
}

---@type table<string, zaidimas.cli.ContestSystem>
local SYSTEMS = {
   kattis = {
      usage = "INPUT ANSWER FEEDBACK_DIR",
      least = 3,
      failure = 2,
      report = function(game, summary, parsed)
         local message = table.concat({ summary, table.unpack(verdict.transcript(game)) }, "\n") .. "\n"
         exit.unless(files.write(parsed.files[3] .. "/judgemessage.txt", message))
         return game.verdict == "accepted" and 42 or 43
      end,
   },
   testlib = {
      usage = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
      least = 2,
      failure = 3,
      report = function(game, summary, parsed)
         local outcome = TESTLIB_OUTCOMES[game.verdict] or TESTLIB_OUTCOMES.other
         local xml = '<?xml version="1.0" encoding="utf-8"?><result outcome = "%s">%s</result>\n'
         exit.unless(files.write(parsed.files[2], game.count .. "\n"))
         if parsed.files[4] then
            local report = parsed.appes and xml:format(outcome.xml, (summary:gsub('[&<>"]', XML_ESCAPES))) or summary
            exit.unless(files.write(parsed.files[4], report))
         end
         io.stderr:write(outcome.words, " ", summary, "\n")
         return outcome.status
      end,
   },
}
SYSTEMS.domjudge = SYSTEMS.kattis

--- A test holds a secret, or the name of an adversary.
---@param path string
---@param rules zaidimas.Rules
---@return zaidimas.Oracle
local function read_test(path, rules)
   local test = text.trim(exit.unless(files.read(path)))
   if test:lower() == "greedy" or test:lower() == "perfect" then
      return exit.unless(oracles[test:lower()](rules))
   end
   local secret, why = rules:parse_secret(test)
   exit.unless(secret, ("%s must hold a secret, greedy or perfect: %s"):format(text.printable(path), why))
   return oracles.fixed(rules, secret --[[@as zaidimas.Code]])
end

--- Like `io.lines`, but it ends after MOST_BYTES, however long a line is.
---@return fun(): string?
local function bounded_lines()
   local left = MOST_BYTES
   return function()
      local bytes = {}
      while left > 0 and bytes[#bytes] ~= "\n" do
         local byte = io.stdin:read(1)
         bytes[#bytes + 1], left = byte, byte and left - 1 or 0
      end
      return bytes[1] and table.concat(bytes)
   end
end

---@param parsed table
---@param rules zaidimas.Rules
---@return integer status
function interactor.play(parsed, rules)
   local system = SYSTEMS[parsed.interactor:lower()]
   if not system then
      local hint = text.suggest(parsed.interactor, text.sorted_keys(SYSTEMS))
      return exit.fail(("unknown contest system %s%s"):format(text.show(parsed.interactor), hint))
   end
   exit.unless(parsed.files[system.least], ("this interactor takes %s"):format(system.usage))
   local oracle = read_test(parsed.files[1], rules)
   local function send(line)
      io.stdout:write(line)
   end
   core.ignore_sigpipe()
   io.stdout:setvbuf "no"
   local game = protocol.play(oracle, parsed.max_guesses, bounded_lines(), send)
   if game.verdict == "accepted" then
      send(protocol.answer(rules.length, 0))
   end
   local summary = game.message or ("found in %s"):format(text.count(game.count, "guess", "guesses"))
   return system.report(game, ("%s (secret %s)"):format(summary, game.secret), parsed)
end

--- Runs the command. Under a contest system, no fault of ours, not even a bad flag, may look like a verdict.
---@param command fun(arguments: string[]): integer
---@param arguments string[]
---@return integer status
function interactor.shield(command, arguments)
   local name = table.concat(arguments, "\0"):match "%-%-interactor[=\0](%a+)"
   local system = name and SYSTEMS[name:lower()]
   if not system then
      return command(arguments)
   end
   local finished, result = pcall(command, arguments)
   if not finished then
      exit.report(result, {})
   end
   return finished and result or system.failure
end

return interactor
