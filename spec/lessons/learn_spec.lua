local definition = require "zaidimas.lessons.definition"
local json = require "dkjson"
local shell = require "spec.support.shell"

describe("zaidimas learn", function()
   local fresh, scratch, root

   local function run(command, within)
      return shell.run(("cd %s && %s"):format(shell.quote(root .. (within or "")), command))
   end

   local function learn(arguments, within)
      return run("zaidimas learn " .. arguments, within)
   end

   local function statuses()
      local status = {}
      for _, row in ipairs(json.decode(learn("list --json").out).exercises) do
         status[row.name] = row.status
      end
      return status
   end

   local function start()
      shell.run(("mkdir -p %s && cp -R %s/. %s"):format(shell.quote(root), shell.quote(fresh.path), shell.quote(root)))
   end

   lazy_setup(function()
      fresh = shell.folder()
      shell.run("zaidimas learn init " .. shell.quote(fresh.path))
   end)

   lazy_teardown(function()
      local _ <close> = fresh
   end)

   before_each(function()
      scratch = shell.folder()
      root = scratch / "Ona's $course/50% ž"
   end)

   after_each(function()
      local _ <close> = scratch
   end)

   it("makes a folder, and never overwrites the work in it", function()
      assert.equal(0, shell.run("zaidimas learn init " .. shell.quote(root)).status)
      shell.write(root .. "/guess/score.lua", "-- mine")
      os.remove(root .. "/guess/filter.lua")
      assert.matches("Wrote 1 exercise in %., and left your 27 files untouched", learn("init .").out)
      assert.equal("-- mine", shell.read(root .. "/guess/score.lua"))
      assert.matches("function filter", shell.read(root .. "/guess/filter.lua"))
   end)

   it("checks the exercise that the pupil is at, and exits 0 only when it passes", function()
      start()
      assert.equal(1, learn("check").status)
      learn "solution > guess/score.lua"
      local result = learn("check Score.lua", "/guess")
      assert.equal(0, result.status)
      assert.matches("1 of 28 done. Now: ../guess/filter.lua", result.out, 1, true)
      local both = learn "check score run --json"
      assert.same({ 1, true }, { both.status, json.decode(both.out).exercises[1].passed })
      assert.equal("done", statuses().score)
      run "echo 'score = nil' >> guess/score.lua"
      assert.equal("changed", statuses().score)
   end)

   it("gives the hints in steps", function()
      start()
      assert.not_matches("Hint 2", learn("hint run").out)
      assert.matches("Hint 1 of 2.*Hint 2 of 2.*learn solution run", learn("hint run").out)
   end)

   it("keeps a backup at every reset", function()
      start()
      local path = root .. "/backwards/run.lua"
      local starter = shell.read(path)
      for number, work in ipairs { "-- first", "-- second" } do
         shell.write(path, work)
         assert.matches(("run.lua.%d.bak"):format(number), learn("reset run").out, 1, true)
      end
      assert.same({ starter, "-- first" }, { shell.read(path), shell.read(path .. ".1.bak") })
   end)

   it("checks each file that is saved while it watches", function()
      start()
      local result = run [[
         wait_for() {
            for _ in $(seq 1200); do grep -qs "$1" log && return; sleep 0.05; done
         }
         zaidimas learn watch > log & watcher=$!
         wait_for Waiting
         zaidimas learn solution run > backwards/run.lua
         wait_for "Now: backwards/greedy"
         kill $watcher; cat log]]
      assert.matches("Not yet  score.*Passed   run", result.out)
   end)

   it("says what is wrong with a request", function()
      assert.matches("not a course folder", shell.run("zaidimas learn list --dir " .. shell.quote(scratch.path)).err)
      start()
      local result = learn "check scroe"
      assert.same(
         { 2, 'zaidimas: there is no exercise "scroe" (did you mean "score"?)\n' },
         { result.status, result.err }
      )
      os.remove(root .. "/guess/score.lua")
      assert.matches("cannot read guess/score.lua.*learn reset score", learn("check").out)
   end)

   it("reads a folder of format 1", function()
      root = scratch / "course"
      shell.run("cp -R spec/fixtures/course-1 " .. shell.quote(root))
      local status = statuses()
      assert.same({ "done", "to do", "to do" }, { status.score, status.filter, status.triple_jump })
      assert.matches("Hint 2 of 2 for filter", learn("hint").out)
      assert.matches("jump%(1%) returned", learn("check triple_jump").out)
   end)

   it("reads a folder of format 2", function()
      root = scratch / "course"
      shell.run("cp -R spec/fixtures/course-2 " .. shell.quote(root))
      assert.matches("score +Score a guess  %[solution viewed%]", learn("list").out)
   end)

   it("records whether a solution was viewed before its exercise passed", function()
      start()
      local function record()
         return json.decode(shell.read(root .. "/.zaidimas/progress.json"))
      end
      shell.write(
         root .. "/backwards/run.lua",
         definition.solution_file(definition.load("lua/zaidimas/lessons/backwards/run.lua", ""))
      )
      learn "solution score > guess/score.lua"
      run "zaidimas learn check score run; zaidimas learn solution score; zaidimas learn solution run"
      learn "reset score"
      assert.same({ 2, { score = "before", run = "after" } }, { record().version, record().viewed })
   end)

   it("checks a class into one table, and changes nothing", function()
      start()
      learn "solution run > backwards/run.lua"
      local class = [[
         mkdir -p ../=ona/course/backwards ../empty && cp backwards/run.lua ../=ona/course/backwards/
         echo 'greedy = 1' > ../=ona/course/backwards/greedy.lua
         cd .. && zaidimas learn check * run greedy ]]
      local before, result = shell.read(root .. "/.zaidimas/progress.json"), run(class .. "--csv")
      assert.same({ 2, "zaidimas: empty holds no course folder\n" }, { result.status, result.err })
      assert.matches("\n50% ž,1,1,0,,passed after viewing,not started\n", result.out, 1, true)
      assert.matches("\n'=ona,1,0,0,,passed,failed\n", result.out, 1, true)
      assert.matches("\n=ona +1/2 +0 +0  %+%-\n", run(class).out)
      assert.equal(before, shell.read(root .. "/.zaidimas/progress.json"))
      assert.equal(0, learn("check . ../=ona run --json").status)
   end)

   it("leaves alone a record of progress that it cannot read", function()
      start()
      local path = root .. "/.zaidimas/progress.json"
      for contents, message in pairs {
         ['{ "format": "zaidimas-course", "version": 3 }'] = "it has format version 3",
         ['{ "format": "zaidimas-course", "version": 1, "passed": {}, "hints": { "run": "2" } }'] = "damaged",
         ['{ "format": "zaidi'] = "as a record of progress: it is damaged",
      } do
         shell.write(path, contents)
         assert.matches(message, learn("check").err)
         assert.equal(contents, shell.read(path))
      end
   end)

   it("takes the teacher's exercise that the manual shows, but not a flawed one", function()
      start()
      local source = assert(shell.read("docs/course.md"):match "\n```lua\n(%-%- triple_jump.lua\n.-\n)```")
      for flaw, message in pairs {
         [source:gsub("// 3", "// 2")] = "its solution does not pass",
         [source:gsub("hints =", "hint =")] = 'did you mean "hints"',
      } do
         shell.write(root .. "/triple_jump.lua", flaw)
         assert.matches(message, learn("add triple_jump.lua").err)
      end
      shell.write(root .. "/triple_jump.lua", source)
      assert.equal(0, learn("add triple_jump.lua --with-solution").status)
      assert.equal(0, learn("solution triple_jump > extra/triple_jump.lua && zaidimas learn check extra").status)
      assert.matches("this command reads it", learn("add .zaidimas/exercises/triple_jump.lua --force").err)
   end)

   it("leaves a teacher's solution out of the folder, however its strings are written", function()
      start()
      local source = [==[
-- It's "twice" [[ a number.
local name = "twice"
return { title = name, text = 'Write "twice".', hints = { "Add." }, starter = "function " .. name .. "() end",
   argument = [[Since n + n is 2n.]], --[[ ' ]] solution = "function twice(n)\n" .. 'return n + n --\'\n' .. [=[end]=],
   check = function(pupil) pupil:call(name, 4):expect(8) end }]==]
      shell.write(scratch / "twice.lua", source)
      for _ = 1, 2 do
         assert.equal(0, learn("add " .. shell.quote(scratch / "twice.lua")).status)
      end
      assert.equal("", run("grep -r 'n + n' .").out)
      assert.matches("your teacher has it", learn("solution twice").err)
      assert.equal(
         0,
         run("echo 'function twice(n) return 2 * n end' > extra/twice.lua; zaidimas learn check twice").status
      )
   end)

   it("checks a class with the teacher's exercises, and runs no pupil's copy of them", function()
      root = scratch.path
      shell.run(
         ("for name in master ona jonas; do cp -R spec/fixtures/course-1 %s/$name; done"):format(shell.quote(root))
      )
      learn "solution triple_jump --dir master > ona/extra/triple_jump.lua"
      shell.write(root .. "/jonas/extra/triple_jump.lua", "function jump() return 1 end")
      local own_checker = shell.read(root .. "/master/.zaidimas/exercises/triple_jump.lua"):gsub("1, 100", "1, 1")
      shell.write(root .. "/jonas/.zaidimas/exercises/triple_jump.lua", 'io.open("ran", "w")\n' .. own_checker)
      shell.write(root .. "/jonas/.zaidimas/progress.json", "damaged")
      assert.matches("\nona,1,.*,passed\njonas,0,.*,failed\n", learn("check ona jonas extra --dir master --csv").out)
      assert.matches("extra/triple_jump.lua is not checked: give %-%-dir", learn("check ona jonas").err)
      run "ln -sf ../../ona/extra/triple_jump.lua jonas/extra/"
      assert.matches("\njonas,0,.*,not started\n", learn("check ona jonas extra --dir master --csv").out)
      assert.equal("", run("find . -name ran").out)
   end)

   it("takes a zip for each pupil, and Moodle's folders", function()
      start()
      learn "solution run > backwards/run.lua"
      local result = run [[
         moodle="../class/Ona A_12_assignsubmission_file"; mkdir -p "$moodle" && echo no > ../bad.zip
         LD_PRELOAD= zip -qr ../jonas.zip backwards && cp ../jonas.zip "$moodle/work.zip"
         zaidimas learn check ../jonas.zip ../class ../bad.zip run --csv]]
      assert.matches("\njonas,1,0,0,,passed\nOna A,1,0,0,,passed\nbad,.*cannot unpack %.%./bad.zip", result.out)
   end)

   it("checks one pupil where it cannot confine, and says so, but a class only with --unconfined", function()
      start()
      shell.write(
         root .. "/learn.lua",
         [[require("zaidimas.io.sandbox").obstacle = function() return "this system has no Landlock" end
         os.exit(require("zaidimas.cli").main { "learn", ... })]]
      )
      learn "init ../other"
      local command = shell.quote(require("zaidimas.io.process").interpreter()) .. " learn.lua check run "
      assert.matches("The checks ran unconfined: this system has no Landlock", run(command).out)
      local refused = run(command .. ". ../other")
      assert.same({ 2, "" }, { refused.status, refused.out })
      assert.matches("Give %-%-unconfined", refused.err)
      assert.matches("0/1.*0/1.*ran unconfined", run(command .. ". ../other --unconfined").out)
   end)

   it("confines what the library writes for a solution", function()
      start()
      local saving = 'print(require("zaidimas").rules("bulls", { length = 1 }):solve():save(%q))'
      shell.write(root .. "/guess/score.lua", saving:format(scratch / "escaped.json"))
      local result = json.decode(learn("check score --json").out)
      assert.equal(result.confined, run("test -e " .. shell.quote(scratch / "escaped.json")).status ~= 0)
      learn "check score --unconfined"
      assert.matches("zaidimas%-strategy", shell.read(scratch / "escaped.json"))
   end)
end)
