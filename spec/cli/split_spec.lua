local json = require "dkjson"
local record = require "zaidimas.codes.pieces.record"
local shell = require "spec.support.shell"

-- A copy of a folder of version 1: Bulls and Cows 4x6, with the first two jobs done.
local function half_done()
   local folder = shell.folder()
   shell.run("cp spec/fixtures/jobs-v1/* " .. folder.path)
   return folder
end

local function run_in(folder, command)
   return shell.run(("cd %s && %s"):format(folder.path, command))
end

describe("split, work and merge", function()
   it("prove Bulls and Cows under GNU parallel #slow", function()
      local folder <close> = shell.folder()
      local result = run_in(
         folder,
         "zaidimas split bulls --minimize average >&2 && HOME=. parallel zaidimas work --threads 1 ::: jobs/*.job >&2"
            .. " && zaidimas merge --json --save bulls.json && zaidimas verify bulls.json >&2"
      )
      assert.equal(0, result.status, result.err)
      assert.same({ 26274, true }, { json.decode(result.out).total, json.decode(result.out).proved })
   end)

   it("finish a folder of version 1, and running a job twice is harmless", function()
      local folder <close> = half_done()
      assert.equal(0, run_in(folder, "zaidimas work *.job *.job").status)
      assert.equal(shell.read "spec/fixtures/jobs-v1/1.result", shell.read(folder / "1.result"))
      assert.matches("1446 in total%), proved", run_in(folder, "zaidimas merge .").out)
   end)

   it("finish a folder of version 2, whose jobs hold their word list", function()
      local folder <close> = shell.folder()
      shell.run("cp spec/fixtures/jobs-v2/* " .. folder.path)
      assert.matches("342 in total%), proved", run_in(folder, "zaidimas work . && zaidimas merge .").out)
   end)

   -- zaidimas split bulls --symbols 6 --minimize average --pieces 2 --dir jobs-v3; zaidimas work jobs-v3/1.job
   it("finish a folder of version 3", function()
      local folder <close> = shell.folder()
      shell.run("cp spec/fixtures/jobs-v3/* " .. folder.path)
      assert.matches("1446 in total%), proved", run_in(folder, "zaidimas work . && zaidimas merge .").out)
      assert.equal(shell.read "spec/fixtures/jobs-v3/1.result", shell.read(folder / "1.result"))
   end)

   it("give a folder of any version a certificate, and name the pieces that it still lacks", function()
      for version, total in ipairs { 1446, 342, 1446 } do
         local folder <close> = shell.folder()
         shell.run(("cp -r spec/fixtures/jobs-v%d %s"):format(version, folder / "jobs"))
         local result = run_in(folder, "zaidimas work jobs; mkdir out; zaidimas merge jobs --certificate out/proof")
         assert.equal(2, result.status)
         assert.matches("%d pieces are missing in jobs: 1 to %d; `zaidimas work %-%-certificate`", result.err)
         result = run_in(
            folder,
            "zaidimas work --certificate jobs && zaidimas merge jobs --save best --certificate out/proof"
               .. " && zaidimas verify best --certificate out/proof"
         )
         assert.matches(total .. " in total%), optimal.*Pieces +%d in jobs, each checked", result.out)
      end
   end)

   it("make a piece again if it is cut short, and keep one that is foreign", function()
      local folder <close> = half_done()
      run_in(folder, "zaidimas work --certificate .; truncate -s -9 1.cert; cp 4.cert 3.cert")
      assert.equal("./1.job\n./3.job\n", run_in(folder, "zaidimas work --certificate --pending .").out)
      assert.equal(
         "zaidimas: cannot use ./1.cert as a piece: it is cut short or damaged\n"
            .. "zaidimas: cannot use ./3.cert as a piece: it is of another job\n",
         run_in(folder, "zaidimas merge . --certificate proof; test ! -e proof").err
      )
      assert.matches("not write over 3.cert: it is not this job's", run_in(folder, "zaidimas work --certificate .").err)
      assert.equal("./3.job\n", run_in(folder, "zaidimas work --certificate --pending .").out)
   end)

   it("name each result that is missing, damaged or foreign, and then prove nothing", function()
      local folder <close> = half_done()
      run_in(folder, "zaidimas work *.job; rm 1.result; cp 4.result 3.result; truncate -s -9 2.result")
      run_in(folder, "zaidimas split bulls --symbols 7 --minimize average --dir other; zaidimas work other/4.job")
      run_in(folder, "cp other/4.result .")
      local result = run_in(folder, "zaidimas merge .")
      assert.equal(2, result.status)
      assert.matches("not proved", result.out)
      assert.equal(
         "zaidimas: cannot use ./2.result as a result: it is cut short or damaged\n"
            .. "zaidimas: cannot use ./3.result as a result: it is of another job\n"
            .. "zaidimas: cannot use ./4.result as a result: it is of another search\n"
            .. "zaidimas: ./1.result is missing\n",
         result.err
      )
      assert.matches("not write over 3.result: it is not this job's result", run_in(folder, "zaidimas work *.job").err)
      run_in(folder, "zaidimas work --force *.job; rm 1.result 2.result 4.result")
      assert.equal("zaidimas: 3 results are missing in .: 1 to 2 and 4\n", run_in(folder, "zaidimas merge .").err)
      assert.matches("1446 in total%), proved", run_in(folder, "zaidimas work *.job && zaidimas merge .").out)
   end)

   it("list the jobs of a folder that lack a whole result, and share them out", function()
      local folder <close> = half_done()
      assert.equal(
         "./2.job\n./3.job\n./4.job\n",
         run_in(folder, "truncate -s -9 2.result; zaidimas work --pending ./").out
      )
      assert.equal("./1.result\n./4.result\n", run_in(folder, "zaidimas work --share 1/3 .").out)
      assert.equal("./2.job\n./3.job\n", run_in(folder, "zaidimas work --share 5/5 . && zaidimas work --pending .").out)
      assert.matches("K from 1 to N", run_in(folder, "zaidimas work --share 0/3 .").err)
      assert.matches("empty holds no jobs", run_in(folder, "mkdir empty; zaidimas work empty").err)
   end)

   it("name a job that fails, and go on to the next", function()
      local folder <close> = half_done()
      local result = run_in(folder, "zaidimas work 9.job 3.job")
      assert.same({ 2, "3.result\n" }, { result.status, result.out })
      assert.matches("^zaidimas: 4.job: no answer", run_in(folder, "zaidimas work --seconds 1e-9 4.job").err)
   end)

   it("finish in the merge whatever the jobs left open", function()
      local folder <close> = shell.folder()
      run_in(folder, "zaidimas split mastermind --symbols 5 --minimize average --dir .")
      local plan = record.read("plan", folder / "plan")
      assert.is_true(#plan.jobs > 0)
      plan.jobs = {}
      shell.write(folder / "plan", (record.encode("plan", plan)))
      assert.matches("2463 in total%), proved", run_in(folder, "zaidimas merge .").out)
   end)

   it("find that a limit is impossible", function()
      local folder <close> = shell.folder()
      local result =
         run_in(folder, "zaidimas split bulls --length 3 --max-guesses 5 && zaidimas work jobs/*.job; zaidimas merge")
      assert.equal(1, result.status)
      assert.matches("impossible: no strategy finds every secret within 5 guesses", result.out)
   end)

   it("keep a folder for one search", function()
      local folder <close> = shell.folder()
      local split = "zaidimas split bulls --minimize average --symbols "
      assert.same({ 0, 0 }, { run_in(folder, split .. 6).status, run_in(folder, split .. 6).status })
      assert.matches("will not write over jobs/", run_in(folder, split .. 7).err)
      assert.matches("it is a plan, not a job", run_in(folder, "zaidimas work jobs/plan").err)
   end)
end)
