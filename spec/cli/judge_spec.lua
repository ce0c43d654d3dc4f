local json = require "dkjson"
local sandbox = require "zaidimas.io.sandbox"
local shell = require "spec.support.shell"

local TINY = "zaidimas judge --rules bulls --length 2 --symbols 3 --seconds 60 "
   .. (sandbox.obstacle() and "--unconfined " or "")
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
      result.out = sandbox.obstacle()
            and result.out:gsub(",confined", ""):gsub(",false,,false", ",false,"):gsub(",,cannot", ",cannot")
         or result.out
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

   it("grades pupils' folders into a spreadsheet and feedback", function()
      local folder <close> = shell.folder()
      run(folder, "mkdir -p class/pupil01 class/pupil02ė class/pupil03 class/pupil04")
      shell.write(folder / "class/pupil01/a.lua", 'print "01\\n01\\n10\\n11"')
      shell.write(folder / "class/pupil02ė/a.lua", TRY_ALL)
      shell.write(folder / "class/pupil03/a.lua", "local ėjimas = ėjimas(1)")
      local result = run(folder, TINY .. "class/* --points 1=100,3=70,6=10 --feedback out --language lt --csv")
      local rows = {}
      for row in result.out:gmatch "[^\n]+" do
         rows[#rows + 1] = row:match(("[^,]*,"):rep(6))
      end
      assert.same({
         "\u{FEFF}rank,pupil,file,verdict,points,worst_points,",
         "1,pupil02ė,class/pupil02ė/a.lua,accepted,45.00,10,",
         "2,pupil01,class/pupil01/a.lua,illegal_guess,28.33,0,",
         "3,pupil03,class/pupil03/a.lua,compile_error,0.00,0,",
         ",pupil04,class/pupil04,not_judged,,,",
      }, rows)
      local report = shell.read(folder / "out/pupil01.txt")
      assert.matches('spėjo "11".*Taškai: 28.33.*pralaimėta +4 %( 66.7%%%)', report)
      assert.matches("paslėpta 02.*\n +2 +2 +01 +1 +1 +3 +2 +geriau buvo %d%d\n", report)
      assert.matches("be lietuviškų raidžių", shell.read(folder / "out/pupil03.txt"))
      assert.matches("nepavyko įvertinti", shell.read(folder / "out/pupil04.txt"))
      assert.equal("pupil01", json.decode(run(folder, TINY .. "--json class/pupil01/").out).pupil)
   end)

   it("plays fewer games at a time where descriptors are few", function()
      local script = "for guess in 01 02 10 12 20 21; do echo $guess; done"
      local result = shell.run(("ulimit -n 32; %s --threads 6 --json -- sh -c '%s'"):format(TINY, script))
      assert.equal(21, json.decode(result.out).total)
   end)

   it("keeps the results so far and leaves no build folder when it is told to end", function()
      local folder <close> = shell.folder()
      shell.write(folder / "a.lua", TRY_ALL)
      shell.write(folder / "b.lua", 'io.open("started", "w"):close() io.read()')
      local judge = "TMPDIR=$PWD/tmp " .. TINY .. "--threads 1 --csv a.lua b.lua & "
      local await = "until [ -e tmp/*/game/started ] || ! kill -0 $!; do sleep 0.02; done; "
      local result = run(folder, "mkdir tmp; " .. judge .. await .. "kill $!; wait $!; ls tmp")
      assert.matches("\n1,a.lua,accepted[^\n]*\n$", result.out)
   end)

   it("sets a two-player game, from its kit to the feedback #slow", function()
      local folder <close> = shell.folder()
      local game = " --game subtraction --coins 6 --seconds 60"
      run(folder, "zaidimas judge --kit pupil01 --language lt" .. game)
      assert.matches(
         "\n    %- 6\n.*starter.py" .. game:gsub("%p", "%%%0") .. "\n",
         shell.read(folder / "pupil01/statement.md")
      )
      assert.matches("only the kit's own files", run(folder, "zaidimas judge pupil01" .. game).err)
      local result = run(folder, "zaidimas judge pupil01/starter.lua --feedback out" .. game)
      assert.matches("Verdict +lost: move 1, 1, threw the win away; 2 keeps it", result.out)
      assert.matches("At move 1 it played 1, where 2 was right", shell.read(folder / "out/starter.lua.txt"))
      shell.write(folder / "own.lua", 'return require("zaidimas").games.subtraction { coins = 1 }')
      assert.equal(0, run(folder, "zaidimas judge pupil01/starter.lua --seconds 60 --game own.lua --starts 1").status)
   end)

   it("says in a game's kit how it is played: its variant, its other starts, or a tournament #slow", function()
      for flags, words in pairs {
         ["hex --size 11 --swap --tournament"] = "may be `swap`.*plays every other one",
         ["nim --heaps 6,9 --takes 1,3,4"] = "one of 1, 3, 4.*at most 18 coins",
         ["octal --code 0.77 --heaps 4"] = "octal game 0.77",
         ["sum --part nim --part chomp"] = "%- 3 5 7 | !###",
      } do
         local folder <close> = shell.folder()
         assert.equal(0, run(folder, "zaidimas judge --kit . --game " .. flags).status, flags)
         assert.matches(words, (shell.read(folder / "statement.md"):gsub("%s+", " ")))
      end
   end)

   it("does not write a kit over somebody's work", function()
      local folder <close> = shell.folder()
      assert.equal(0, run(folder, "zaidimas judge --kit new/kit && zaidimas judge --kit new/kit").status)
      shell.write(folder / "new/kit/starter.c", "mine")
      assert.matches("will not write over new/kit/starter.c", run(folder, "zaidimas judge --kit new/kit").err)
      assert.equal("mine", shell.read(folder / "new/kit/starter.c"))
   end)

   it("writes the limits into the kit's statement", function()
      local folder <close> = shell.folder()
      run(folder, "zaidimas judge --kit . --max-guesses 7 --seconds 0.5")
      assert.matches(
         "7 guesses,%s0.5 s of processor time and 256 MB.*%-%-max%-guesses 7 %-%-seconds 0.5",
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
         "--kit k --scoring bulls_only",
         "--points 6=100,6=80 a.c",
         "--points 0=1 a.c",
         "--language lt a.c",
         "--game go a.c",
         "--game nim --length 3 a.c",
         "--heaps 1,2 a.c",
         "--tournament a.c b.c",
         "--game hex --tournament a.c",
         "--game hex --tournament --points 9=1 a.c b.c",
         "--game hex --tournament --games 0 a.c b.c",
         "--game hex --records r a.c b.c",
         "--secret 1234 --oracle all a.c",
      } do
         local result = shell.run("zaidimas judge " .. arguments)
         assert.same({ 2, "" }, { result.status, result.out }, arguments)
      end
   end)
end)
