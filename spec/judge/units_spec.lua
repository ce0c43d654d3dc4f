-- The units must behave alike: alone, under the judge, and under a contest system.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

-- Each reads its guesses from the file "guesses", and prints the answers.
local SOURCES = {
   lua = [[
print "thinking"
local unit = require "zaidimas.unit"
for line in io.lines("guesses") do
   print(("%d %d"):format(select(2, pcall(unit.ejimas, tonumber(line)))))
end]],
   c = [[
#include "zaidimas.h"
int main(void) {
   FILE *guesses = fopen("guesses", "r");
   int sk, atsp, vietoj;
   while (fscanf(guesses, "%d", &sk) == 1) { ejimas(sk, &atsp, &vietoj); printf("%d %d\n", atsp, vietoj); }
   return 0;
}]],
   pas = [[
program pupil;
uses zaidimas;
var guesses: text; sk, atsp, vietoj: integer;
begin
   assign(guesses, 'guesses'); reset(guesses);
   while not eof(guesses) do begin readln(guesses, sk); ejimas(sk, atsp, vietoj); writeln(atsp, ' ', vietoj) end
end.]],
   py = [[
print("thinking")
from zaidimas import ejimas
for line in open("guesses"):
    try:
        print(*ejimas(int(line)))
    except BaseException:
        print("caught")]],
   java = [[
class InJava {
   public static void main(String[] arguments) throws Exception {
      System.out.println("thinking");
      for (String line : java.nio.file.Files.readAllLines(java.nio.file.Paths.get("guesses"))) {
         Zaidimas.Answer answer = Zaidimas.ejimas(Long.parseLong(line));
         System.out.println(answer.atsp + " " + answer.vietoj);
      }
   }
}]],
}

-- Python and Java are slow to start, and `make test` does not need them installed.
local function tag(name)
   return (name:find "py" or name:find "java") and " #slow" or ""
end

describe("the unit", function()
   local folder

   local function run(command, input)
      return shell.run(("cd %s; export LD_PRELOAD=; %s"):format(shell.quote(folder.path), command), input)
   end

   setup(function()
      folder = shell.folder()
      assert.equal(0, shell.run("zaidimas judge --kit " .. folder.path).status)
      for extension, source in pairs(SOURCES) do
         shell.write(folder / ("pupil." .. extension), source)
      end
      local built = run "cc -std=c89 -pedantic -Wall -Wextra -Werror -o in_c pupil.c && fpc -oin_pascal pupil.pas"
      assert.equal(0, built.status, built.out .. built.err)
   end)

   teardown(function()
      local _ <close> = folder
   end)

   for _, command in ipairs { shell.LUA .. " pupil.lua", "./in_c", "./in_pascal", "python3 pupil.py", "java InJava" } do
      local function demonstrate(secret, guesses)
         if command:find "java" then
            run "[ -e InJava.class ] || javac pupil.java"
         end
         shell.write(folder / "guesses", guesses)
         local result = run(command, secret)
         assert.equal(0, result.status, result.err)
         return result.out:match "digits:\n(.*)"
      end

      it(("of %s answers as the task's module does"):format(command) .. tag(command), function()
         assert.equal(
            "2 1\n4 1\n4 3\nFound in 4 guesses.\n",
            demonstrate(" 7280\r\n", "8630\n7777\n7287\n7280\n1234\n")
         )
      end)

      it(
         ("of %s ends the program on a bad secret, a bad guess and the 100th call"):format(command) .. tag(command),
         function()
            assert.equal("The secret must be a four-digit number.\n", demonstrate("0123\n", "1234\n"))
            assert.equal("The secret must be a four-digit number.\n", demonstrate("", "1234\n"))
            assert.equal("The secret's digits must all differ.\n", demonstrate("1231\n", "1234\n"))
            assert.equal("The guess 999 is not a four-digit number.\n", demonstrate("7280\n", "999\n"))
            assert.matches("Found in 99 guesses.\n$", demonstrate("7280\n", ("1234\n"):rep(98) .. "7280\n"))
            assert.matches("limit of 99 guesses is exceeded.\n$", demonstrate("7280\n", ("1234\n"):rep(99) .. "7280\n"))
         end
      )
   end

   for _, solution in ipairs { "pupil.lua", "pupil.c", "pupil.pas", "pupil.py", "pupil.java" } do
      it(("of %s meets the judge, whatever the solution prints"):format(solution) .. tag(solution), function()
         local own <close> = shell.folder()
         shell.write(own / "guesses", "1\n2\n10\n12\n20\n21\n")
         shell.write(own / solution, shell.read(folder / solution))
         local result =
            shell.run("zaidimas judge --json --rules bulls --length 2 --symbols 3 --seconds 60 " .. own.path)
         assert.matches('"total":21,"verdict":"accepted"', result.out)
      end)
   end

   it("compiles in every mode of fpc that has units #slow", function()
      shell.write(folder / "guesses", "7287\n")
      for _, mode in ipairs { "tp", "objfpc", "delphi", "delphiunicode", "macpas" } do
         assert.matches("\n4 3\n$", run(("fpc -B -M%s -omode pupil.pas && ./mode"):format(mode), "7280\n").out)
      end
   end)

   it("speaks over the standard streams if ZAIDIMAS_STDIO is defined #slow", function()
      shell.write(folder / "guesses", "1234\n5678\n9012\n")
      for _, build in ipairs { "cc -DZAIDIMAS_STDIO -o stdio pupil.c", "fpc -B -dZAIDIMAS_STDIO -ostdio pupil.pas" } do
         local out = run(build .. " >/dev/null </dev/null && ./stdio", "1 0\n4 4\n").out
         assert.same({ true, false }, { out:find "5678" ~= nil, out:find "9012" ~= nil })
      end
   end)

   it("is used by the kit's starters, and by C++ with references #slow", function()
      shell.write(folder / "pupil.cpp", '#include "zaidimas.h"\nint main() { int a, v; ejimas(1234, a, v); }')
      for name, guesses in pairs { ["starter.c"] = 6, ["starter.lua"] = 6, ["starter.pas"] = 6, ["pupil.cpp"] = 1 } do
         local judgement = zaidimas.judge(folder / name, { seconds = 60 })
         assert.same({ "early_exit", guesses }, { judgement.verdict, judgement.game.count }, name)
      end
   end)

   it("is used by the starters in Python, Java and C++, whose fellows play a two-player game #slow", function()
      assert.equal(0, shell.run("zaidimas judge --game nim --heaps 1 --kit " .. folder / "game").status)
      for _, name in ipairs { "starter.py", "Starter.java", "starter.cpp" } do
         assert.equal(6, zaidimas.judge(folder / name, { secret = 1023, seconds = 60 }).game.count, name)
      end
      for name in ("starter.c starter.cpp starter.pas starter.py Starter.java"):gmatch "%S+" do
         local options = { game = zaidimas.games.nim { heaps = { 1 } }, starts = 1, seconds = 60 }
         assert.equal("accepted", zaidimas.judge(folder / ("game/" .. name), options).verdict, name)
      end
   end)

   it("takes the judge's two files from the environment", function()
      shell.write(folder / "guesses", "1234\n5678\n")
      shell.write(folder / "answers", "2 1\n")
      for _, command in ipairs { shell.LUA .. " pupil.lua", "./in_c", "./in_pascal" } do
         local result = run("ZAIDIMAS_JUDGE=1 ZAIDIMAS_ANSWERS=answers ZAIDIMAS_GUESSES=sent " .. command)
         assert.same({ "2 1\n", "\n1234\n5678\n" }, { result.out:sub(-4), shell.read(folder / "sent") })
      end
   end)

   it("speaks the kit's language, and in English the library's Lua unit is the kit's #slow", function()
      local other <close> = shell.folder()
      assert.equal(0, shell.run("zaidimas judge --language lt --kit " .. other.path).status)
      local script = "cd %s; fpc starter.pas >log && cc -o c starter.c && for run in ./starter ./c '%s starter.lua'; do"
         .. ' echo 3456 | env -i PATH="$PATH" $run; done'
      local out = run(script:format(other.path, shell.LUA)).out
      assert.equal(3, select(2, out:gsub("3 atspėta, 0 vietoje\nAtspėta. Spėjimų skaičius: 3.\n", "")), out)
      assert.equal(shell.read "lua/zaidimas/unit.lua", shell.read(folder / "zaidimas/unit.lua"))
   end)

   it("comes with the kit for Lua too", function()
      assert.matches("Found in 3 guesses", run(('env -i PATH="$PATH" %s starter.lua'):format(shell.LUA), "3456\n").out)
   end)

   it("keeps what a solution printed before it crashed #slow", function()
      for name, source in pairs {
         ["dying.c"] = '#include "zaidimas.h"\nint main(void) { puts("so far"); abort(); }',
         ["dying.pas"] = "uses zaidimas, baseunix; begin writeln('so far'); fpkill(fpgetpid, 9) end.",
      } do
         local judgement = zaidimas.judge(shell.write(folder / name, source), { secret = 7280, seconds = 60 })
         assert.same({ "crash", "so far\n" }, { judgement.verdict, judgement.game.output }, name)
      end
   end)

   it("counts a repeated digit once in a kit for Mastermind's scoring", function()
      local other <close> = shell.folder()
      assert.equal(0, shell.run("zaidimas judge --scoring mastermind --kit " .. other.path).status)
      assert.matches("| 9999 | 1 | 1 |", shell.read(other / "statement.md"))
      shell.write(other / "pupil.c", SOURCES.c)
      shell.write(folder / "guesses", "7777\n")
      assert.matches("\n1 1\n$", run(("cc -o once %s && ./once"):format(other / "pupil.c"), "7280\n").out)
   end)
end)

describe("a solution's file", function()
   it("is compiled without its neighbours", function()
      local folder <close> = shell.folder()
      shell.write(folder / "math.pas", "program math; begin end.")
      local path = shell.write(folder / "a.pas", "uses math; begin writeln(max(72, 1)) end.")
      assert.equal(
         "accepted",
         zaidimas.judge(path, { rules = zaidimas.rules { length = 2 }, secret = 72, seconds = 60 }).verdict
      )
   end)

   it("reaches its compiler with its byte order mark", function()
      local folder <close> = shell.folder()
      local path = shell.write(folder / "a.pas", "\u{FEFF}var c: widechar; begin c := 'ą'; writeln(ord(c) - 249) end.")
      local options = { rules = zaidimas.rules { length = 2 }, secret = 12, seconds = 60 }
      assert.equal("accepted", zaidimas.judge(path, options).verdict)
   end)

   it("in Java may have a package, any encoding, and a public class of another name #slow", function()
      local folder <close> = shell.folder()
      local source = "package school; // \xFE\npublic class Main { static class Node {}\n"
         .. "public static void main(String[] a) { Zaidimas.ejimas(7280); byte[] much = new byte[1 << 29]; } }"
      local path = shell.write(folder / "my work.java", source)
      assert.equal("accepted", zaidimas.judge(path, { secret = 7280, seconds = 60 }).verdict)
      assert.equal("memory_limit", zaidimas.judge(path, { secret = 1234, seconds = 60 }).verdict)
   end)

   it("in Python gets our unit whatever lies beside it, and has its syntax checked #slow", function()
      local folder <close> = shell.folder()
      local path = shell.write(folder / "zaidimas.py", "import zaidimas\nzaidimas.ejimas(7280)")
      assert.equal("accepted", zaidimas.judge(path, { secret = 7280, seconds = 60 }).verdict)
      assert.matches("SyntaxError", zaidimas.judge(shell.write(path, "print 1")).message)
      assert.equal("zaidimas.py\n", shell.run("ls " .. folder.path).out)
   end)

   it("in Python is given to the Python that python3 stands for #slow", function()
      local folder <close> = shell.folder()
      local real = shell.run("python3 -c 'import sys; print(sys.executable)'").out:match "[^\n]*"
      shell.write(folder / "python3", ('#!/bin/sh\necho >>%s\nexec %s "$@"'):format(folder / "asked", real))
      shell.write(folder / "-a.py", "print(12)")
      local judge = "PATH=.:$PATH zaidimas judge --length 2 --secret 12 --seconds 60 ./-a.py"
      assert.equal(0, shell.run(("cd %s; chmod +x python3; %s"):format(folder.path, judge)).status)
      assert.equal("\n", shell.read(folder / "asked"))
   end)

   it("may have any name, and its errors carry that name", function()
      local folder <close> = shell.folder()
      for _, extension in ipairs { "c", "pas", "lua" } do
         local path = shell.write(folder / ("-it's 100% $(bad)." .. extension), "this is no program")
         local judgement = zaidimas.judge(path)
         assert.equal("compile_error", judgement.verdict)
         assert.matches("100% $(bad)." .. extension, judgement.message, nil, true)
      end
   end)
end)
