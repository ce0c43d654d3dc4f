-- The systems' own tools are not ours to ship; docs/contests.md says how the packages were tried with them.
local contest_package = require "zaidimas.judge.package"
local limits = require "zaidimas.judge.limits"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local function run(folder, command, input)
   return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command), input)
end

local function write_package(arguments, build)
   local folder = shell.folder()
   local result = run(folder, ("zaidimas judge --dir . --games 2 --package %s && %s"):format(arguments, build))
   assert.equal(0, result.status, result.err)
   return folder
end

-- Plays guesses that mostly fit the answers so far, so that a game reaches small sets, ties and its end.
local function play_at_random(oracle, draw)
   local candidates, guesses, answers = oracle.rules:candidates(), {}, {}
   repeat
      local guess = draw(3) == 1 and tostring(999 + draw(9000)) or candidates[draw(#candidates)]
      local bulls, cows = oracle:ask(guess)
      candidates = candidates:filter(guess, bulls, cows)
      guesses[#guesses + 1], answers[#answers + 1] = guess .. "\n", ("%d %d\n"):format(bulls + cows, bulls)
   until bulls == 4
   return table.concat(guesses), table.concat(answers)
end

local BUILD_KATTIS = "c++ -std=c++11 -o interactor output_validators/*/*.cpp"

local AS_TASK = "task=$(sed -n 's/^name: //p' task.yaml) && mv att/model.pas att/$task.pas"

local function interact(folder, test, guesses)
   shell.write(folder / "test", test)
   return run(folder, "./interactor test ans .", guesses)
end

describe("a package's interactor #slow", function()
   for _, scoring in ipairs { "zaidimas", "mastermind" } do
      it(("answers as the library does under %s scoring, and gives the verdicts"):format(scoring), function()
         local folder <close> = write_package("kattis --scoring " .. scoring, BUILD_KATTIS)
         local rules, draw = zaidimas.rules("zaidimas", { scoring = scoring }), random.new(1)
         for game = 1, 30 do
            local is_greedy = game % 3 > 0
            local oracle = is_greedy and zaidimas.oracles.greedy(rules)
               or zaidimas.oracles.random(rules, { seed = game })
            local guesses, answers = play_at_random(oracle, draw)
            local result = interact(folder, (is_greedy and "greedy" or oracle.secret) .. " 99\n", guesses)
            assert.same({ 42, answers }, { result.status, result.out }, guesses)
         end
         for guesses, status in pairs {
            ["1234\r\n\n 7280"] = 42,
            ["1234\n1234\n7280\n"] = 43,
            ["0728\n7280\n"] = 43,
            ["1234\n"] = 43,
            [("\n"):rep(70000) .. "7280\n"] = 43,
         } do
            assert.equal(status, interact(folder, "7280 2\n", guesses).status)
         end
         for _, test in ipairs { "", "7280\n", "7288 9\n", "7280 09\n", "7280 0\n", "perfect 9\n" } do
            assert.equal(2, interact(folder, test, "7280\n").status, test)
         end
      end)
   end

   it("for CMS talks over FIFOs to the submissions, and to the units", function()
      local folder <close> = write_package("cms --points 6=100,99=30", "make -s check/manager validate CXXFLAGS=")
      local function outcome(program, test)
         local script =
            "rm -f up down; mkfifo up down; timeout 20 check/manager up down <input/input%d.txt & %s <down >up; wait"
         return run(folder, script:format(test, program)).out
      end
      local naive = zaidimas.rules():solve { heuristic = "first" }
      local hardest = table.remove(require("zaidimas.codes.strategy").hardest_game(naive)).guess
      local against_naive = tonumber(run(folder, ("grep -l '%s 6' input/*"):format(hardest)).out:match "%d+")
      local unit_model = "zaidimas export --unit --save att/model."
      for _, case in ipairs {
         { "c++ -o solution sol/accepted_model.cpp", "1.0\n1.0\n" },
         { "c++ -o solution sol/partial_first_that_fits.cpp", "1.0\n0.0\n" },
         { "c++ -o solution sol/wrong_counts_up.cpp", "0.0\n0.0\n" },
         { "c++ -o solution sol/wrong_leading_zero.cpp", "0.0\n0.0\n" },
         { unit_model .. "c && cc -o solution att/model.c", "1.0\n1.0\n" },
         -- CMS saves a submission under the task's name, beside the unit.
         { unit_model .. "pas && " .. AS_TASK .. " && fpc att/$task.pas && mv att/$task solution", "1.0\n1.0\n" },
      } do
         assert.equal(0, run(folder, case[1]).status, case[1])
         assert.equal(case[2], outcome("./solution", 1) .. outcome("./solution", against_naive), case[1])
      end
   end)
end)

describe("a package", function()
   local function files(system, points, max_guesses)
      local options =
         { limits = limits.from { max_guesses = max_guesses }, points = points, games = 1, language = "lt" }
      return contest_package.files(system, zaidimas.rules(), options)
   end

   it("has a group for each bound, worth what it adds to the looser ones", function()
      local package = files("cms", { [6] = 100, [7] = 80.5, [8] = 80.5, [20] = 30, [99] = 10 }, 12)
      assert.matches("%[%[0, 1%], %[30, 2%], %[50.5, 3%], %[19.5, %d+%]%]", package["task.yaml"])
      assert.same(
         { "greedy 12\n", "greedy 8\n", "greedy 6\n" },
         { package["input/input1.txt"], package["input/input3.txt"], package["input/input6.txt"] }
      )
      assert.matches("Daugiausia 8 spėjimai: 80.5", package["statement/statement.tex"])
   end)

   it("fails every built-in heuristic in just those groups whose bound it misses #slow", function()
      local package, rules = files("kattis", { [6] = 100, [7] = 80, [8] = 50, [99] = 30 }), zaidimas.rules()
      for _, heuristic in ipairs(require("zaidimas.codes.solve.goals").HEURISTICS) do
         for _, consistent in ipairs { false, true } do
            local player, fails = rules:solve { heuristic = heuristic, consistent = consistent }, {}
            for path, test in pairs(package) do
               local secret, bound = test:match "^(%d+) (%d+)\n$"
               if secret and path:find "^data/secret" then
                  local game = zaidimas.play(player, zaidimas.oracles.fixed(rules, secret))
                  fails[bound] = fails[bound] or game.count > tonumber(bound)
               end
            end
            local worst = player.worst
            assert.same({ ["6"] = worst > 6, ["7"] = worst > 7, ["8"] = worst > 8, ["99"] = false }, fails, heuristic)
         end
      end
   end)

   it("for Kattis includes no file that could be taken for the submission, and has DOMjudge's statement", function()
      local package, included = files("kattis", nil, 9), {}
      for path in pairs(package) do
         included[#included + 1] = path:match "^include/(.*)"
      end
      table.sort(included)
      assert.same({ "c/zaidimas.h", "cpp/zaidimas.h", "pascal/zaidimas.pp" }, included)
      assert.matches("^Atspėk skaičių\n.*per 9 spėjimus.*išveda 5093", package["problem_statement/problem.txt"])
      assert.not_matches("[\\`{]", package["problem_statement/problem.txt"])
   end)

   it("may be written twice, but not over other work or among other tests #slow", function()
      local folder <close> = write_package("kattis", "zaidimas judge --dir . --games 2 --package kattis")
      shell.write(folder / "problem.yaml", "author: Ona")
      assert.matches("problem.yaml.*%-%-force", run(folder, "zaidimas judge --dir . --games 2 --package kattis").err)
      assert.matches("taken for a part", run(folder, "zaidimas judge --dir . --games 1 --package kattis --force").err)
      assert.equal("author: Ona", shell.read(folder / "problem.yaml"))
   end)

   it("for Polygon lists the files that it has #slow", function()
      local package, count = files("polygon", { [6] = 100, [99] = 30 }), 0
      for path in package["problem.xml"]:gmatch ' path="(.-)"' do
         count = count + (assert(package[path], path) and 1)
      end
      local tests = package["problem.xml"]:match "<test%-count>(%d+)"
      assert.equal(11, count)
      assert.same(
         { "string", "nil" },
         { type(package["tests/" .. tests]), type(package[("tests/%d"):format(tests + 1)]) }
      )
   end)

   it("is refused if its points make no sense or cannot be earned #slow", function()
      assert.matches("6 guesses cannot earn fewer points than 7", select(2, files("cms", { [6] = 10, [7] = 20 })))
      assert.matches("no bound earns", select(2, files("cms", { [6] = 0 })))
      assert.matches("no model solution", select(2, files("cms", nil, 3)))
   end)
end)
