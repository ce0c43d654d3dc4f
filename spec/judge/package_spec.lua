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
      local unit_model = "zaidimas export --unit --save att/model."
      -- After the sample each group has four tests, of which the second is the naive strategy's hardest.
      for _, case in ipairs {
         { "c++ -o solution sol/accepted_model.cpp", "1.0\n1.0\n" },
         { "c++ -o solution sol/partial_first_that_fits.cpp", "1.0\n0.0\n" },
         { "c++ -o solution sol/wrong_counts_up.cpp", "0.0\n0.0\n" },
         { "c++ -o solution sol/wrong_leading_zero.cpp", "0.0\n0.0\n" },
         { unit_model .. "c && cc -o solution att/model.c", "1.0\n1.0\n" },
         { unit_model .. "pas && fpc att/model.pas && mv att/model solution", "1.0\n1.0\n" },
      } do
         assert.equal(0, run(folder, case[1]).status, case[1])
         assert.equal(case[2], outcome("./solution", 1) .. outcome("./solution", 6), case[1])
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
      assert.matches("[[0, 1], [30, 3], [50.5, 3], [19.5, 3]]", package["task.yaml"], 1, true)
      assert.same(
         { "greedy 12\n", "greedy 8\n", "greedy 6\n" },
         { package["input/input1.txt"], package["input/input4.txt"], package["input/input7.txt"] }
      )
      assert.matches("Daugiausia 8 spėjimai: 80.5", package["statement/statement.tex"])
   end)

   it("for Polygon lists the files that it has #slow", function()
      local package, count = files("polygon", { [6] = 100, [99] = 30 }), 0
      for path in package["problem.xml"]:gmatch ' path="(.-)"' do
         count = count + (assert(package[path], path) and 1)
      end
      assert.same({ 10, "7" }, { count, package["problem.xml"]:match "<test%-count>(%d+)" })
      assert.same({ "string", "nil" }, { type(package["tests/07"]), type(package["tests/08"]) })
   end)

   it("is refused if its points make no sense or cannot be earned, or its folder is in use #slow", function()
      assert.matches("6 guesses cannot earn fewer points than 7", select(2, files("cms", { [6] = 10, [7] = 20 })))
      assert.matches("no bound earns", select(2, files("cms", { [6] = 0 })))
      assert.matches("no model solution", select(2, files("cms", nil, 3)))
      assert.matches("not empty", shell.run("zaidimas judge --package cms --dir spec").err)
   end)
end)
