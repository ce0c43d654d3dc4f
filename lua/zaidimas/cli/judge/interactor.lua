--- One game for a contest system, which runs the solution itself and joins it to our standard input and output.
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local lines = require "zaidimas.io.lines"
local oracles = require "zaidimas.play.oracles"
local protocol = require "zaidimas.judge.protocol"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local verdict = require "zaidimas.cli.judge.verdict"

local interactor = {}

---@class zaidimas.cli.ContestSystem
---@field usage string its file arguments; the first holds the test
---@field least integer how many there must be
---@field report fun(game: zaidimas.JudgedGame, summary: string, parsed: table): integer
---@field blame_jury fun(message: string, parsed: table): integer reports a fault that is not the solution's

--- A solution that prints more than this in one game is not guessing.
local MOST_BYTES = 1 << 16

local PERFECT_WARNING = "; warning: the adversary `perfect` thought on the solution's clock"

local XML_ESCAPES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

local TESTLIB_OUTCOMES = {
   accepted = { status = 0, words = "ok", xml = "accepted" },
   guess_limit = { status = 1, words = "wrong answer", xml = "wrong-answer" },
   other = { status = 2, words = "wrong output format", xml = "presentation-error" },
   jury = { status = 3, words = "FAIL", xml = "fail" },
}

--- Unlike `files.write` it makes no other file, since a contest system may let us write only to the one that it names.
---@param path string
---@param contents string
---@return true? written
---@return string? message
local function write_in_place(path, contents)
   local file <close>, message = io.open(path, "wb")
   if not file or not file:write(contents) or not file:flush() then
      return nil, "cannot write " .. text.printable(message or path)
   end
   return true
end

---@param outcome { status: integer, words: string, xml: string }
---@param summary string
---@param parsed table
---@return integer status
local function report_to_testlib(outcome, summary, parsed)
   if parsed.files[4] then
      local xml = '<?xml version="1.0" encoding="utf-8"?><result outcome = "%s">%s</result>\n'
      local report = parsed.appes and xml:format(outcome.xml, (summary:gsub('[&<>"]', XML_ESCAPES))) or summary
      local written, message = write_in_place(parsed.files[4], report)
      if not written then
         outcome, summary = TESTLIB_OUTCOMES.jury, ("%s; %s"):format(summary, message)
      end
   end
   io.stderr:write(outcome.words, " ", summary, "\n")
   return outcome.status
end

---@type table<string, zaidimas.cli.ContestSystem>
local SYSTEMS = {
   kattis = {
      usage = "INPUT ANSWER FEEDBACK_DIR",
      least = 3,
      report = function(game, summary, parsed)
         local message = table.concat({ summary, table.unpack(verdict.transcript(game)) }, "\n") .. "\n"
         exit.unless(write_in_place(parsed.files[3] .. "/judgemessage.txt", message))
         return game.verdict == "accepted" and 42 or 43
      end,
      blame_jury = function(message, parsed)
         if parsed.files[3] then
            write_in_place(parsed.files[3] .. "/judgeerror.txt", message .. "\n")
         end
         terminal.complain(message)
         return exit.BAD_INPUT
      end,
   },
   testlib = {
      usage = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
      least = 2,
      report = function(game, summary, parsed)
         exit.unless(write_in_place(parsed.files[2], game.count .. "\n"))
         return report_to_testlib(TESTLIB_OUTCOMES[game.verdict] or TESTLIB_OUTCOMES.other, summary, parsed)
      end,
      blame_jury = function(message, parsed)
         return report_to_testlib(TESTLIB_OUTCOMES.jury, message, parsed)
      end,
   },
}
SYSTEMS.domjudge = SYSTEMS.kattis

--- A test holds a secret, or the name of an adversary.
---@param path string
---@param rules zaidimas.Rules
---@return zaidimas.Oracle
local function read_test(path, rules)
   local test = text.trim(exit.unless(lines.read(path)))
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
   local warning = (oracle --[[@as zaidimas.PerfectOracle]]).exact ~= nil and PERFECT_WARNING or ""
   return system.report(game, ("%s (secret %s)%s"):format(summary, game.secret, warning), parsed)
end

--- The system's own arguments, from a command line that may not parse. Each flag is taken to have a value, so that a
--- mistake finds too few files. If there are too many, none is trusted: a report must not land on a test.
---@param arguments string[]
---@return { files: string[], appes: boolean }
local function find_files(arguments)
   local found = { files = {}, appes = false }
   for i, word in ipairs(arguments) do
      if word:lower() == "-appes" then
         found.appes = true
      elseif not word:find "^%-" and not (arguments[i - 1] or ""):find "^%-%-[^=]*$" then
         table.insert(found.files, word)
      end
   end
   return #found.files <= 4 and found or { files = {}, appes = false }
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
   if finished then
      return result
   end
   return system.blame_jury(type(result) == "table" and result.error or tostring(result), find_files(arguments))
end

return interactor
