local cases = require "spec.support.cases"
local json = require "dkjson"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local FIXTURE = "spec/fixtures/checkpoint-v1"

local function count_lines(path)
   return select(2, shell.read(path):gsub("\n", ""))
end

-- Up to so many different words of three letters.
local function words(draw, count)
   local is_listed = {}
   for _ = 1, count do
      is_listed[string.char(96 + draw(8), 96 + draw(3), 96 + draw(8))] = true
   end
   return text.sorted_keys(is_listed)
end

describe("a search with a checkpoint", function()
   local small = zaidimas.rules("bulls", { symbols = 6 })

   it("proves what a single search proves", function()
      local with_jobs = 0
      for seed = 1, cases.count(40) do
         local folder <close> = shell.folder()
         local case, draw = cases.pattern(seed, 60, 400, 260)
         if seed % 4 == 0 then
            case, draw = cases.custom(seed, 30, 50, 8)
         end
         local options = { minimize = draw(3) == 1 and "worst" or "average", consistent = draw(4) == 1 }
         options.first_guess = draw(5) == 1 and case.secrets[draw(#case.secrets)] or nil
         options.max_guesses = draw(2) == 1 and math.max(case.set:solve(options).worst - draw(3) + 1, 1) or nil
         local whole, _, whole_code = case.set:solve(options)
         options.checkpoint, options.pieces = folder / "checkpoint", draw(40)
         local pieced, _, code = case.set:solve(options)
         local again, _, code_again = case.set:solve(options)
         assert.same({ whole_code, whole_code }, { code, code_again }, case.name)
         assert.equal(pieced and pieced.total, again and again.total, case.name)
         if whole then
            local figure = options.minimize == "worst" and "worst" or "total"
            assert.same({ whole[figure], true, true }, { pieced[figure], pieced.proved, pieced:verify() }, case.name)
         end
         with_jobs = with_jobs + (count_lines(options.checkpoint) > 1 and 1 or 0)
      end
      assert.is_true(with_jobs >= 10, "too few searches were large enough to need jobs")
   end)

   it("does so for Wordle, in hard mode, and with bulls alone", function()
      local with_jobs = 0
      for seed = 1, cases.count(12) do
         local folder <close> = shell.folder()
         local draw = random.new(seed)
         local rules
         local options = { minimize = draw(3) == 1 and "worst" or "average", hard = seed % 3 == 1 }
         if seed % 3 == 0 then
            rules = zaidimas.rules("mastermind", { length = 3, symbols = 2 + draw(2), scoring = "bulls_only" })
         else
            rules = zaidimas.rules("wordle", { secrets = words(draw, 30 + draw(90)), guesses = words(draw, 20) })
         end
         options.first_guess = draw(2) == 1 and rules:candidates()[1] or nil
         local whole, figure = rules:solve(options), options.minimize == "worst" and "worst" or "total"
         options.checkpoint, options.pieces = folder / "checkpoint", draw(20)
         for _ = 1, 2 do
            local pieced = assert(rules:solve(options))
            assert.same({ whole[figure], true, true }, { pieced[figure], pieced.proved, pieced:verify() }, seed)
         end
         assert.matches('^{"format":"zaidimas%-plan","version":3,', shell.read(options.checkpoint))
         with_jobs = with_jobs + (count_lines(options.checkpoint) > 1 and 1 or 0)
      end
      assert.is_true(with_jobs >= 3, "too few searches were large enough to need jobs")
   end)

   it("goes on from a file of version 1, and does no piece twice", function()
      local folder <close> = shell.folder()
      local options = { minimize = "average", checkpoint = shell.write(folder / "checkpoint", shell.read(FIXTURE)) }
      assert.equal(1446, small:solve(options).total)
      local finished = shell.read(options.checkpoint)
      assert.equal(shell.read(FIXTURE), finished:sub(1, #shell.read(FIXTURE)))
      options.progress = error
      assert.same({ 1446, finished }, { small:solve(options).total, shell.read(options.checkpoint) })
   end)

   it("gives the best so far when it is stopped", function()
      local folder <close> = shell.folder()
      local path, seen = shell.write(folder / "checkpoint", shell.read(FIXTURE)), nil
      local strategy = small:solve {
         minimize = "average",
         checkpoint = path,
         progress = function(progress)
            seen = progress
            return false
         end,
      }
      assert.same({ "progress", false, true }, { strategy.stopped, strategy.proved, strategy:verify() })
      assert.is_true(seen.lower <= 1446 and 1446 <= seen.upper and seen.fraction > 0)
      assert.equal(shell.read(FIXTURE), shell.read(path))
   end)

   it("counts the nodes of all pieces while it plans", function()
      local folder <close> = shell.folder()
      local counts = {}
      zaidimas.rules("mastermind", { symbols = 8 }):solve {
         minimize = "average",
         threads = 1,
         checkpoint = folder / "checkpoint",
         progress = function(progress)
            counts[#counts + 1] = not progress.lower and progress.nodes or nil
            return not progress.lower and #counts < 6
         end,
      }
      local sorted = { table.unpack(counts) }
      table.sort(sorted)
      assert.same({ true, sorted }, { #counts > 0, counts })
   end)

   it("refuses another search's file, or a damaged one, and leaves it alone", function()
      local folder <close> = shell.folder()
      local whole = shell.read(FIXTURE)
      for _, case in ipairs {
         { whole, "it is for other rules", rules = zaidimas.rules "bulls" },
         { whole, "it is for another moment", rules = small:candidates():filter("0123", 0, 2) },
         { whole, "it has max_guesses = nil, not 5", max_guesses = 5 },
         { whole:sub(1, 500), "it is cut short or damaged" },
         { whole:sub(1, -20), "line 3: it is cut short or damaged" },
         { whole:gsub('"lower":(%d)', '"lower":9%1', 1), "it is cut short or damaged" },
         { (whole:gsub('"version":%d', '"version":4')), "it has format version 4" },
         { "my notes\n", "it is not a zaidimas plan" },
      } do
         local path = shell.write(folder / "checkpoint", case[1])
         local options = { minimize = "average", max_guesses = case.max_guesses, checkpoint = path }
         local _, message, code = (case.rules or small):solve(options)
         assert.matches(case[2], message, 1, true)
         assert.same({ "invalid", case[1] }, { code, shell.read(path) })
      end
   end)

   it("tells two score functions apart", function()
      local folder <close> = shell.folder()
      local function solve(score)
         return zaidimas.rules({ secrets = { 1, 2, 3, 4 }, score = score }):solve { checkpoint = folder / "checkpoint" }
      end
      assert(solve(math.max))
      assert.matches("other rules", select(2, solve(math.min)))
   end)
end)

describe("zaidimas solve --checkpoint", function()
   local SOLVE = "zaidimas solve mastermind --symbols 7 --minimize average --threads 1 --json --checkpoint "

   -- Waits until the file has so many lines, then a moment more, and kills the search.
   local KILL = [[%s >/dev/null & pid=$!
      while kill -0 $pid && [ "$(cat %s | wc -l)" -lt %d ]; do sleep 0.005; done
      sleep 0.0%02d; kill -9 $pid; wait $pid]]

   it("reaches the same answer however often it is killed #slow", function()
      local folder <close> = shell.folder()
      local path, draw, kills = folder / "checkpoint", random.new(1), 0
      for lines = 0, 15, 3 do
         kills = kills + (shell.run(KILL:format(SOLVE .. path, path, lines, draw(20))).status == 137 and 1 or 0)
      end
      local strategy = json.decode(shell.run(SOLVE .. path).out)
      assert.same({ 11228, true }, { strategy.total, strategy.proved })
      assert.is_true(kills > 0)
   end)

   it("keeps its earlier pieces when the disk is full", function()
      local folder <close> = shell.folder()
      local path = shell.write(folder / "checkpoint", shell.read(FIXTURE))
      local command = "zaidimas solve bulls --symbols 6 --minimize average --checkpoint " .. path
      local full = shell.run("trap '' XFSZ; ulimit -f 2; " .. command)
      assert.same({ 2, shell.read(FIXTURE) }, { full.status, shell.read(path) })
      assert.matches("cannot write .*; it still holds the earlier pieces", full.err)
      assert.matches("1446 in total%), proved", shell.run(command).out)
   end)
end)
