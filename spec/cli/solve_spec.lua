local json = require "dkjson"
local shell = require "spec.support.shell"

local SMALL = "zaidimas solve mastermind --length 3 --symbols 4"
local ENDLESS = "zaidimas solve mastermind --length 5 --symbols 6 --minimize average"

describe("zaidimas solve", function()
   it("prints plain text into a pipe, and nothing on stderr", function()
      local result = shell.run(SMALL)
      assert.same({ 0, "" }, { result.status, result.err })
      assert.matches("Worst case   4 guesses, proved the least\n.*#.*A hardest game.* 4  %d+  won\n$", result.out)
      assert.not_matches("\27", result.out)
   end)

   it("exits 1 on what is impossible", function()
      local result = shell.run "zaidimas solve --max-guesses 5"
      assert.same({ 1, "impossible: no strategy finds every secret within 5 guesses\n" }, { result.status, result.out })
   end)

   it("names JSON keys as the library names fields", function()
      local data = json.decode(shell.run(SMALL .. " --minimize average --json").out)
      assert.same({ 206, true, 206, 3 }, { data.total, data.proved, data.lower_bounds.total, data.rules.length })
   end)

   it("takes a switch in any of its spellings, and the game after the flags", function()
      for _, flag in ipairs { "--no-guess-repeats", "--guess-repeats false", "--guess-repeats=No" } do
         local data = json.decode(shell.run(("zaidimas solve --length 2 %s --json"):format(flag)).out)
         assert.equal(81, data.rules.guess_count)
      end
      local data =
         json.decode(shell.run("zaidimas solve --scoring mastermind --guess-repeats Bulls --length 2 --json").out)
      assert.same({ "bulls", 100 }, { data.rules.name, data.rules.guess_count })
   end)

   it("exits 2 on bad input, with the cause and no traceback", function()
      for arguments, why in pairs {
         ["solve --length 5 --symbols 4"] = "a secret cannot have 5 distinct symbols out of 4",
         ["solve --length four"] = '--length must be a whole number, not "four"',
         ["solve --minimise worst"] = "Did you mean '--minimize'?",
         ["solve --minimize best"] = '--minimize must be worst or average, not "best"',
         ["solve --first-guess 12"] = '"12" has 2 symbols, not 4',
         ["solve --threads 0"] = "--threads must be an integer from 1 to 256, not 0",
         ["solve mastermnd"] = 'unknown game "mastermnd" (did you mean "mastermind"?)',
         ["solve mastermind --length 10 --symbols 30"] = "the limit is 100000000",
         ["solve --save spec/none/s.json"] = "cannot write spec/none/s.json: No such file or directory",
         ["assist hex"] = "assist is not for hex, only for zaidimas, bulls, mastermind and wordle",
         ["solve hex --sise 3"] = "`zaidimas solve hex --help` lists the options",
         ["solve decreaser"] = "--from is missing, as in: zaidimas solve decreaser",
         ["solve --checkpoint same --save same"] = "same is named for two things",
         ["export --save picture.svg"] = "no format ends in .svg",
         ["export --format html --unit"] = "unit is only for lua, c and pascal, not for html",
         ["solv"] = 'unknown command "solv" (did you mean "solve"?)',
         ["verify Makefile"] = "it is not JSON",
      } do
         local result = shell.run("zaidimas " .. arguments)
         assert.same({ 2, "" }, { result.status, result.out }, arguments)
         assert.matches(why, result.err, 1, true)
         assert.not_matches("%.lua", result.err)
      end
   end)

   it("tells of every failure in JSON too", function()
      for arguments, expected in pairs {
         ["solve bulls --length 2 --max-guesses 1"] = { 1, "impossible" },
         ["solve mastermind --heuristic First --max-guesses 5"] = { 1, "lost" },
         ["solve increaser --to 9 --count"] = { 1, "infinite" },
         ["solve bulls --symbols 2"] = { 2, "invalid" },
         ["solve hex --sise 3"] = { 2, "invalid" },
         ["solve nim --heaps 9999999,5 --quickest"] = { 2, "limit" },
         ["verify spec/none"] = { 2, "file" },
         ["judge spec/none.c"] = { 2, "file" },
         ["solve hex --size 11 --seconds 0.01"] = { 3, "budget" },
         ["split --dir spec/none --seconds 1e-9"] = { 3, "budget" },
      } do
         local result = shell.run(("zaidimas %s --json"):format(arguments))
         assert.same(expected, { result.status, json.decode(result.out).code }, arguments)
      end
   end)

   it("exits 3 when the budget ends with no answer", function()
      local result = shell.run(ENDLESS .. " --seconds 1e-9")
      assert.same({ 3, "zaidimas: no answer: the time limit of 1e-09 s ran out\n" }, { result.status, result.err })
   end)

   it("shows and saves the best so far on Ctrl-C, and exits 130 #slow", function()
      local folder <close> = shell.folder()
      local result = shell.run(
         ("timeout --foreground --preserve-status -s INT 1.5 %s --save %s"):format(ENDLESS, folder / "s.json")
      )
      assert.equal(130, result.status)
      assert.matches("not proved.*the search was interrupted", result.out)
      assert.equal(0, shell.run("zaidimas verify " .. folder / "s.json").status)
   end)
end)

describe("zaidimas verify", function()
   local FIXTURE = "spec/fixtures/strategy-v1.json"

   it("shows optimality as the file's claim", function()
      local result = shell.run("zaidimas verify " .. FIXTURE)
      assert.equal(0, result.status)
      assert.matches("%(206 in total%), the least by the file's claim.*Verified     yes", result.out)
      local data = json.decode(shell.run("zaidimas verify --json " .. FIXTURE).out)
      assert.same({ true, true }, { data.verified, data.claims.proved, data.proved })
   end)

   it("exits 1 and names the secret that a strategy fails on", function()
      local folder <close> = shell.folder()
      shell.write(folder / "s.json", (shell.read(FIXTURE):gsub('"tree": {"guess":"%d+"', '"tree": {"guess":"444"')))
      local result = shell.run("zaidimas verify --json " .. folder / "s.json")
      assert.same(
         { 1, false, "111" },
         { result.status, json.decode(result.out).verified, json.decode(result.out).secret }
      )
   end)
end)
