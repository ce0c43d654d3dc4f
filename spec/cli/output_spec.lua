-- No command loses what a file holds.
local json = require "dkjson"
local shell = require "spec.support.shell"

local TINY = " bulls --length 2 --symbols 4 --threads 1 "
local OWN_GAME = [[return require("zaidimas").rules("bulls", { length = 2, symbols = 4 })]]
local OWN_BOARD = [[return require("zaidimas").games.hex { size = 2 }]]
local JOBS = "zaidimas split bulls --symbols 6 --minimize average --threads 1"

-- Every flag that writes. `run` writes `file`. `other` writes it for another search or game, `worse` for the same one
-- but with less in it, and `reading` has it as an input, which `input` makes.
local WRITERS = {
   {
      file = "s.json",
      run = "zaidimas solve mastermind --minimize average --save s.json",
      other = "zaidimas solve mastermind --heuristic knuth --save s.json",
      worse = "zaidimas solve mastermind --minimize average --memory-mb 0.7 --save s.json",
      input = "printf 'abc\\nabd\\n' >s.json",
      reading = "zaidimas solve wordle --secrets ./s.json --save s.json",
   },
   {
      file = "c.lua",
      run = "zaidimas solve" .. TINY .. "--certificate c.lua",
      other = "zaidimas solve" .. TINY .. "--minimize average --certificate c.lua",
      worse = "zaidimas solve" .. TINY .. "--max-guesses 1 --certificate c.lua; true",
      input = "echo " .. shell.quote(OWN_GAME) .. " >c.lua",
      reading = "zaidimas solve c.lua --certificate c.lua",
   },
   {
      file = "e.txt",
      run = "zaidimas export --depth 2 --save e.txt",
      other = "zaidimas export --depth 1 --save e.txt",
      input = "zaidimas solve" .. TINY .. "--save e.txt",
      reading = "zaidimas export e.txt --save e.txt",
   },
   {
      file = "p.svg",
      run = "zaidimas solve hex --size 3 --picture p.svg",
      other = "zaidimas solve hex --size 2 --picture p.svg",
      worse = "zaidimas solve hex --size 3 --value-only --picture p.svg",
      input = "echo " .. shell.quote(OWN_BOARD) .. " >g.lua; ln -s g.lua p.svg",
      reading = "zaidimas solve g.lua --picture p.svg",
   },
   {
      file = "p.svg",
      run = "printf 'a1\\nb2\\n' | zaidimas play hex --side both --picture p.svg",
      other = "printf 'a1\\nc3\\n' | zaidimas play hex --side both --picture p.svg",
      worse = "zaidimas play hex --side both --picture p.svg",
      input = "echo a1 >p.svg",
      reading = "zaidimas play hex <p.svg --picture p.svg",
   },
   {
      file = "g.sgf",
      run = "printf 'a1\\nb2\\n' | zaidimas play hex --side both --save g.sgf",
      other = "printf 'a1\\nc3\\n' | zaidimas play hex --side both --save g.sgf",
      worse = "zaidimas play hex --side both --save g.sgf",
      input = "echo '(;GM[11]AP[zaidimas]C[mine];B[a1])' >g.sgf",
      reading = "zaidimas play hex --side both --position g.sgf --save g.sgf",
   },
   {
      file = "g.txt",
      run = "printf '01\\n02\\n' | zaidimas play" .. TINY .. "--secret 32 --no-review --save g.txt",
      other = "printf '01\\n03\\n' | zaidimas play" .. TINY .. "--secret 32 --no-review --save g.txt",
      worse = "zaidimas play" .. TINY .. "--secret 32 --no-review --save g.txt",
   },
   {
      file = "h.csv",
      run = "printf '01 0A0B\\n' | zaidimas assist" .. TINY .. "--save h.csv",
      other = "printf '01 1A0B\\n' | zaidimas assist" .. TINY .. "--save h.csv",
      worse = "zaidimas assist" .. TINY .. "--save h.csv",
      input = "printf 'Monday\\nguess,bulls,cows,mood\\n01,0,0,good\\n' >h.csv",
      reading = "zaidimas assist" .. TINY .. "--history h.csv --save h.csv",
   },
   {
      file = "five.cert",
      run = "zaidimas solve mnk --size 9 --moves e5,a1,f5,a9,g5,i1 --certificate five.cert",
      other = "zaidimas solve mnk --size 9 --moves e5,a1,f5,a9,g5,i9 --certificate five.cert",
   },
   { file = "jobs/plan", run = JOBS, other = JOBS .. " --max-guesses 6" },
   { file = "m.json", prepare = JOBS .. "; zaidimas work jobs", run = "zaidimas merge --save m.json" },
   { file = "jobs/1.result", prepare = JOBS, run = "zaidimas work jobs/1.job" },
   { file = "kit/zaidimas.h", run = "zaidimas judge --kit kit", other = "zaidimas judge --kit kit --length 3" },
}

-- A new folder, and a function that runs a command there and also gives what a file then holds.
local function workshop(file, preparation)
   local folder = shell.folder()
   local function run(command)
      local result = shell.run(("cd %s; %s"):format(folder.path, command))
      result.file = shell.run("cat " .. folder / file).out
      return result
   end
   run(preparation or "true")
   return folder, run
end

for _, writer in ipairs(WRITERS) do
   describe(writer.run:match "zaidimas .*", function()
      it("leaves a stranger's file, unless it is forced", function()
         local _ <close>, run = workshop(writer.file, writer.prepare)
         local refused = run(("mkdir -p jobs kit; echo notes >%s; %s"):format(writer.file, writer.run))
         assert.same({ 2, "notes\n" }, { refused.status, refused.file })
         assert.matches("will not write over .*%-%-force", refused.err)
         local forced = run(writer.run .. " --force")
         assert.same({ 0, true }, { forced.status, #forced.file > 20 }, forced.err)
      end)

      it("may run twice, and keeps its file from other or worse results", function()
         local _ <close>, run = workshop(writer.file, writer.prepare)
         local first, second = run(writer.run), run(writer.run)
         assert.same({ 0, 0 }, { first.status, second.status }, second.err)
         if writer.other then
            local other = run(writer.other)
            assert.same({ 2, second.file }, { other.status, other.file })
         end
         if writer.worse then
            local worse = run(writer.worse)
            assert.same({ 0, second.file }, { worse.status, worse.file }, worse.err)
            assert.matches("is left as it is", worse.err)
         end
      end)

      if writer.input then
         it("never overwrites its input", function()
            local _ <close>, run = workshop(writer.file)
            local before, after = run(writer.input).file, run(writer.reading .. " --force")
            assert.same({ 2, before }, { after.status, after.file })
            assert.matches("this command reads it", after.err)
         end)
      end
   end)
end

describe("saving", function()
   local SOLVE = "zaidimas solve mastermind --minimize average --json "

   it("replaces a stopped search's strategy with the proved one", function()
      local _ <close>, run = workshop "s"
      assert.is_true(json.decode(run(SOLVE .. "--memory-mb 0.7 --save s").file).figures.total > 5625)
      assert.equal(5625, json.decode(run(SOLVE .. "--save s").file).figures.total)
   end)

   it("adds to the log behind the standard output", function()
      local _ <close>, run = workshop "log"
      local log = run("echo earlier >log; zaidimas solve" .. TINY .. "--save /dev/stdout >>log").file
      assert.matches('^earlier\n{.*"tree".*\nRules', log)
   end)

   it("does not replace a later version", function()
      local _ <close>, run = workshop("s", SOLVE .. "--save s; sed -i -E 's/(\"version\": )[0-9]+/\\199/' s")
      assert.same({ 2, 99 }, { run(SOLVE .. "--save s").status, json.decode(run("true").file).version })
   end)

   it("spares a checkpoint that the same command names in another way", function()
      local _ <close>, run = workshop "c"
      assert.matches("named for two things", run(SOLVE .. "--checkpoint c --save ./c --force").err)
   end)

   it("finds a folder that cannot be written before the search", function()
      local _ <close>, run = workshop "s"
      for _, command in ipairs { "solve --save /proc/s", "solve --save /proc/version", "split --dir /proc/jobs" } do
         local result = run("zaidimas " .. command .. " mastermind --length 5 --symbols 8 --minimize average --force")
         assert.same({ 2, "" }, { result.status, result.out })
         assert.matches("cannot write", result.err)
      end
   end)

   it("is finished before Ctrl-C is heard", function()
      local folder <close> = shell.folder()
      local program = [[
         local pid = io.popen("echo $PPID"):read "l"
         local files = require "zaidimas.io.files"
         local write = files.write
         function files.write(...)
            io.popen("kill -INT " .. pid):close()
            return write(...)
         end
         os.exit(require("zaidimas.cli").main { "solve", "mastermind", "--save", %q })]]
      local result = shell.run("env --default-signal=INT " .. shell.LUA .. " -", program:format(folder / "s"))
      assert.equal(130, result.status, result.err)
      assert.equal(0, shell.run("zaidimas verify " .. folder / "s").status)
   end)
end)
