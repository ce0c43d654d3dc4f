local json = require "dkjson"
local shell = require "spec.support.shell"

local TINY = "zaidimas judge --rules bulls --length 2 --symbols 3 --seconds 60 "
local TRY_ALL = 'print "01\\n02\\n10\\n12\\n20\\n21"'

local function run(folder, command, input)
   return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command), input)
end

describe("zaidimas judge", function()
   it("shows the first lost game and the solution's last words", function()
      local result = shell.run(TINY .. [[-- sh -c 'echo 10; read a; printf "\033[2Joops" >&2; echo 7']])
      assert.equal(1, result.status)
      assert.matches("Verdict +illegal guess: .*against 01:\n.*1  10 +2 +0\n.*\\27%[2Joops", result.out)
   end)

   it("ranks a class, and goes on past a file that is missing", function()
      local folder <close> = shell.folder()
      shell.write(folder / "=1+1.lua", TRY_ALL)
      shell.write(folder / 'b,"c".lua', TRY_ALL)
      shell.write(folder / "a.lua", 'print "01"')
      local result = run(folder, TINY .. "--csv gone.lua *.lua")
      assert.equal(2, result.status)
      assert.equal(
         [[
rank,file,verdict,optimal,worst,average,total,won,oracle,games,sample,seed,message
1,'=1+1.lua,accepted,false,6,3.5000,21,6,all,6,false,,
1,"b,""c"".lua",accepted,false,6,3.5000,21,6,all,6,false,,
,a.lua,early_exit,false,,,,1,all,6,false,,the solution ended before it found the secret (secret 02)
,gone.lua,not_judged,false,,,,,,,,,cannot read gone.lua: No such file or directory
]],
         result.out
      )
      assert.matches("\n   1  =1%+1.lua +6 +3.5000  accepted\n   %-  a.lua ", run(folder, TINY .. "a.lua =*").out)
      assert.equal("=1+1.lua", json.decode(run(folder, TINY .. "--json a.lua =*").out)[1].file)
   end)

   it("does not write a kit over somebody's work", function()
      local folder <close> = shell.folder()
      assert.equal(0, run(folder, "zaidimas judge --kit new/kit && zaidimas judge --kit new/kit").status)
      shell.write(folder / "new/kit/starter.c", "mine")
      assert.matches("already holds another starter.c", run(folder, "zaidimas judge --kit new/kit").err)
      assert.equal("mine", shell.read(folder / "new/kit/starter.c"))
   end)

   it("writes the limits into the kit's statement", function()
      local folder <close> = shell.folder()
      run(folder, "zaidimas judge --kit . --max-guesses 7 --seconds 0.5")
      assert.matches(
         "7 guesses,%s0.5 s and 256 MB.*%-%-max%-guesses 7 %-%-seconds 0.5",
         shell.read(folder / "statement.md")
      )
   end)

   it("refuses bad usage", function()
      for _, arguments in ipairs {
         "",
         "--",
         "a.c -- b",
         "--oracle liar a.c",
         "--kit k --length 5",
         "--games 0 a.c",
         "--kit k --games 3",
         "--secret 1234 --oracle all a.c",
      } do
         local result = shell.run("zaidimas judge " .. arguments)
         assert.same({ 2, "" }, { result.status, result.out }, arguments)
      end
   end)
end)
