-- Every reader takes damaged input, and gives a result or a refusal that is safe to print. None raises.
local cases = require "spec.support.cases"
local jobs = require "zaidimas.codes.pieces.jobs"
local json = require "dkjson"
local mutate = require "spec.hardening.mutate"
local progress = require "zaidimas.lessons.progress"
local protocol = require "zaidimas.judge.protocol"
local random = require "zaidimas.base.random"
local record = require "zaidimas.codes.pieces.record"
local shell = require "spec.support.shell"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local FIXTURES = "spec/fixtures/"

local olympiad, games = zaidimas.rules "zaidimas", zaidimas.games
local words = zaidimas.rules { secrets = { "a b", "ž", 7 }, score = rawequal }

-- `read` makes one damaged input from its random numbers, and returns what the reader does.
local function fuzz(count, read)
   local refused = 0
   for seed = 1, cases.count(count) do
      local finished, result, message = xpcall(read, debug.traceback, random.new(seed))
      if not finished or result == nil and (type(message) ~= "string" or message ~= text.printable(message)) then
         error(("seed %d: %s"):format(seed, finished and text.printable(tostring(message)) or result))
      end
      refused = refused + (result == nil and 1 or 0)
   end
   assert.is_true(refused > 0 and refused < cases.count(count), "the damage was all fatal or all harmless")
end

local function any(list, draw)
   return list[draw(#list)]
end

local function decode(encoded)
   return (json.decode(encoded, 1, nil, nil, nil))
end

-- Most damage stops at the checksum, so most records get a new one.
local function damage_record(line, draw)
   if draw(8) == 1 then
      return mutate.text(line, draw)
   end
   return (record.encode(line:match "zaidimas%-(%l+)", mutate.data(decode(line).data, draw)))
end

describe("the reader of", function()
   it("strategies", function()
      local folder <close> = shell.folder()
      local intact = shell.read(FIXTURES .. "strategy-v1.json")
      fuzz(150, function(draw)
         local damaged = draw(2) == 1 and mutate.text(intact, draw) or json.encode(mutate.data(decode(intact), draw))
         local strategy, message = zaidimas.load(shell.write(folder / "strategy", damaged))
         return strategy and { strategy:export "html", strategy:export "c", strategy:verify() }, message
      end)
   end)

   it("checkpoints", function()
      local folder <close> = shell.folder()
      local rules, intact = zaidimas.rules("bulls", { symbols = 6 }), shell.read(FIXTURES .. "checkpoint-v1")
      fuzz(40, function(draw)
         local lines = { intact:match "(.-\n)(.-\n)(.-\n)" }
         local place = draw(2)
         lines[place] = damage_record(lines[place], draw)
         -- The results name the intact plan, so they would only be refused after a damaged one.
         local path = shell.write(folder / "checkpoint", place == 1 and lines[1] or table.concat(lines))
         return rules:solve { minimize = "average", checkpoint = path, memory_mb = 4 }
      end)
   end)

   it("jobs", function()
      local folder <close> = shell.folder()
      local intact = shell.read(FIXTURES .. "jobs-v1/4.job")
      fuzz(100, function(draw)
         os.remove(folder / "4.result")
         return jobs.work(shell.write(folder / "4.job", damage_record(intact, draw)), { memory_mb = 4, seconds = 9 })
      end)
   end)

   it("plans and results", function()
      local folder <close> = shell.folder()
      fuzz(40, function(draw)
         local victim = any({ "plan", "1.result" }, draw)
         for _, name in ipairs { "plan", "1.result", "2.result" } do
            local intact = shell.read(FIXTURES .. "jobs-v1/" .. name)
            shell.write(folder / name, name == victim and damage_record(intact, draw) or intact)
         end
         return jobs.merge(folder.path, { memory_mb = 4, seconds = 9 }, assert)
      end)
   end)

   it("a course's progress", function()
      local folder <close> = shell.folder()
      local intact = shell.read(FIXTURES .. "course-1/.zaidimas/progress.json")
      fuzz(200, function(draw)
         local damaged = draw(2) == 1 and mutate.text(intact, draw) or json.encode(mutate.data(decode(intact), draw))
         local found, message = progress.read(shell.write(folder / "progress", damaged))
         return found and progress.write("/dev/null", found), message
      end)
   end)

   it("histories", function()
      local intact =
         { shell.read(FIXTURES .. "game-v1.txt"), 'Guess;atsp;vietoj\r\n1. "1234";2;1\r\n', "a b false\n7 true" }
      fuzz(1000, function(draw)
         local place = draw(#intact)
         local rules = place == 3 and words or olympiad
         local history, message = rules:parse_history(mutate.text(intact[place], draw))
         return history and rules:format_history(history), message
      end)
   end)

   it("codes and answers", function()
      local intact = { "1234", "a b", "1A2B", "1 bull and 2 cows", "+1 -2", "found 3, in place 1", "2 1", "true" }
      fuzz(3000, function(draw)
         local rules, method =
            any({ olympiad, words }, draw), any({ "parse_guess", "parse_secret", "parse_answer" }, draw)
         return rules[method](rules, mutate.text(any(intact, draw), draw))
      end)
   end)

   it("moves", function()
      local starts = { games.tree_nim { parents = { 1, 1, 2 } } }
      for _, name in ipairs { "mnk", "subtraction", "nim", "chomp", "bridgit", "hex" } do
         starts[#starts + 1] = games[name]()
      end
      fuzz(2000, function(draw)
         local start = any(starts, draw)
         local move, message = start:parse_move(mutate.text(any(start:moves(), draw), draw))
         return move and start:after(move), message
      end)
   end)

   it("a solution's guesses", function()
      fuzz(1000, function(draw)
         local lines = mutate.text("1234\n5678\r\n7280\n", draw):gmatch "[^\n]*"
         local game = protocol.play(zaidimas.oracles.fixed(olympiad, 7280), 3, lines, assert)
         return game.verdict == "accepted" or nil, game.message
      end)
   end)
end)

describe("a record whose checksum fits", function()
   local function refusal(change)
      local folder <close> = shell.folder()
      local order = record.read("job", FIXTURES .. "jobs-v1/4.job")
      change(order)
      return select(2, jobs.work(shell.write(folder / "4.job", (record.encode("job", order))), {}))
   end

   it("is refused if it has the wrong shape", function()
      assert.matches(
         "4.job as a job: its checksum fits, but its data is not that of a job",
         refusal(function(order)
            order.task.rules.length = "4"
         end)
      )
   end)

   it("is refused if its guess is no code", function()
      assert.matches(
         "4.job as a job: it does not fit its own search",
         refusal(function(order)
            order.job.guess = 63
         end)
      )
   end)
end)
