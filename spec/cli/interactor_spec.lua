local shell = require "spec.support.shell"

local function run(folder, command, input)
   return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command), input)
end

describe("zaidimas judge --interactor", function()
   local function interact(arguments, test, guesses, file)
      local folder <close> = shell.folder()
      shell.write(folder / "test", test)
      local result = run(folder, "zaidimas judge --max-guesses 3 --interactor " .. arguments, guesses)
      return result, file and shell.read(folder / file)
   end

   it("speaks Kattis's protocol", function()
      local result, message = interact("kattis test ans ./", "7280\r\n", "8630\n7777\n7280\n", "judgemessage.txt")
      assert.same({ 42, "2 1\n4 1\n4 4\n" }, { result.status, result.out })
      assert.matches("^found in 3 guesses %(secret 7280%)", message)
      assert.equal(43, interact("domjudge test ans ./", "greedy", "1234\n").status)
      assert.equal(43, interact("kattis test ans ./", "7280", ("1"):rep(100000)).status)
      assert.equal(2, interact("kattis test ans ./", "1111", "1111\n").status)
   end)

   it("speaks testlib's protocol", function()
      local result, count = interact("testlib test out", "7280", "8630\n7280", "out")
      assert.same({ 0, "2\n", "ok found in 2 guesses (secret 7280)\n" }, { result.status, count, result.err })
      assert.equal(1, interact("testlib test out", "7280", ("1234\n"):rep(4)).status)
      for _, fault in ipairs { "missing out", "test out --rules none", "test out --max-guesses x" } do
         assert.equal(3, interact("testlib " .. fault, "7280", "").status, fault)
      end
      local illegal, report = interact("testlib test out ans report -appes", "7280", "<b>\n", "report")
      assert.equal(2, illegal.status)
      assert.matches('<result outcome = "presentation%-error">[^<]*&lt;b&gt;[^<]*</result>', report)
   end)

   it("gives a verdict even if the solution is gone before its answer", function()
      local folder <close> = shell.folder()
      shell.write(folder / "test", "7280")
      local script = "mkfifo guesses; { zaidimas judge --interactor kattis test ans ./ <guesses; echo $? >&2; } | "
      assert.equal("43\n", run(folder, script .. "{ exec <&-; sleep 0.1; echo 1234 >guesses; }").err)
   end)

   it("reports a fault of the jury's where the system looks for it", function()
      local result, report = interact("testlib test out ans report -appes", "1111", "", "report")
      assert.same({ 3, "FAIL" }, { result.status, result.err:sub(1, 4) })
      assert.matches('<result outcome = "fail">test must hold a secret', report)
      assert.matches(
         "max%-guesses",
         select(2, interact("testlib --max-guesses x test out ans report", "7280", "", "report"))
      )
      assert.equal("7280", select(2, interact("testlib --rules bad word in out test report", "7280", "", "test")))
      assert.equal(3, interact("testlib test out ans missing/report", "7280", "7280").status)
      assert.matches("must hold a secret", select(2, interact("kattis test ans .", "1111", "", "judgeerror.txt")))
   end)

   it("blames the jury for a missing library", function()
      local command = "LUA_CPATH_5_4='' zaidimas judge --interactor testlib test out"
      assert.equal(3, shell.run(command).status)
   end)

   it("writes into the very file that it is given", function()
      local folder <close> = shell.folder()
      run(folder, "echo 7280 >test; touch out; ln out same; zaidimas judge --interactor testlib test out", "7280\n")
      assert.equal("1\n", shell.read(folder / "same"))
   end)

   it("warns that the perfect adversary takes the solution's time", function()
      assert.matches("solution's clock", interact("testlib test out", "perfect", "").err)
   end)
end)
