local json = require "dkjson"
local shell = require "spec.support.shell"

local SOLVE = "zaidimas solve mastermind --length 3 --symbols 4 --threads 1 "

describe("certificates on the command line", function()
   local folder

   local function run(command)
      return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command))
   end

   setup(function()
      folder = shell.folder()
      assert.equal(0, run(SOLVE .. "--minimize average --save best --certificate best.cert").status)
   end)

   teardown(function()
      local _ <close> = folder
   end)

   it("show both halves of the olympiad task's answer", function()
      local data = json.decode(run("zaidimas verify --json").out)
      assert.same({ true, 6, "worst" }, { data.verified, data.worst, data.optimal })
      assert.same({ 5, true }, { data.certificate.max_guesses, data.certificate.impossible })
      assert.matches("^zaidimas solve .*%-%-certificate", data.certificate.note)
   end)

   it("make a strategy optimal, and no longer only by its file's claim", function()
      local result = run "zaidimas verify best --certificate best.cert"
      assert.equal(0, result.status)
      assert.matches("%(206 in total%), optimal, by the certificate", result.out)
      assert.not_matches("file's claim", result.out)
   end)

   it("call a strategy in hard mode optimal only in that mode", function()
      run(SOLVE .. "--scoring wordle --hard --minimize average --save hard --certificate hard.cert")
      assert.matches(
         "optimal among strategies that keep to hard mode",
         run("zaidimas verify hard --certificate hard.cert").out
      )
   end)

   it("do not make another strategy optimal", function()
      for flags, why in pairs {
         ["--minimize average --scoring zaidimas"] = "other rules",
         ["--minimize average --first-guess 111"] = "other strategies",
         ["--minimize average --consistent"] = "other strategies",
         ["--max-guesses 2"] = "not the strategy's figure",
      } do
         local result =
            run(SOLVE .. flags .. " --force --certificate other >&2; zaidimas verify best --certificate other")
         assert.equal(1, result.status, flags)
         assert.matches("does not show this strategy optimal, since .*" .. why, result.out)
      end
      local result = run(SOLVE .. "--heuristic first --save poor >&2; zaidimas verify poor --certificate best.cert")
      assert.equal(1, result.status)
   end)

   it("are rejected with the line and a negative answer", function()
      local result = run "sed 's/at_least 206/at_least 207/' best.cert > forged && zaidimas verify forged"
      assert.equal(1, result.status)
      assert.matches("line 12: this bound does not follow", result.out)
   end)

   it("in pieces say so where only the cover was checked, and a piece makes no strategy optimal", function()
      local verify = "zaidimas verify spec/fixtures/certificate-v3/"
      assert.matches("not checked.*if each piece verifies", shell.run(verify .. "proof.cert --cover-only").out)
      assert.is_false(json.decode(shell.run(verify .. "proof.cert --cover-only --json").out).verified)
      assert.matches("opens with a split by one of this piece's %d+ guesses", shell.run(verify .. "1.cert").out)
      assert.equal(2, run("zaidimas verify best --certificate best.cert --cover-only").status)
      local result = run "sed 's/^claim/slice 1 112 claim/' best.cert > slice; zaidimas verify best --certificate slice"
      assert.equal(1, result.status)
      assert.matches("only about other strategies", result.out)
   end)

   it("are missed aloud when the budget ends first", function()
      local result = run "zaidimas solve mastermind --memory-mb 1 --certificate none; echo $?; test ! -e none"
      assert.equal(0, result.status)
      assert.matches("3\n$", result.out)
      assert.matches("memory", result.err)
   end)
end)

describe("a certificate of k in a row", function()
   it("is verified by itself, and says nothing of a strategy", function()
      local scratch <close> = shell.folder()
      local path = scratch / "five.cert"
      assert.equal(0, shell.run("zaidimas solve mnk --size 9 --moves e5,a1,f5,a9,g5,i1 --certificate " .. path).status)
      assert.matches("yes: with white to move, white wins against every", shell.run("zaidimas verify " .. path).out)
      local claim = json.decode(shell.run("zaidimas verify --json " .. path).out).certificate
      assert.same({ "mnk", "win", "white" }, { claim.game, claim.value, claim.winner })
      assert.equal(2, shell.run("zaidimas verify --certificate " .. path).status)
   end)
end)
