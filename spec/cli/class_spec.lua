-- A class as it is really handed in, and its tournament.
local files = require "zaidimas.io.files"
local json = require "dkjson"
local sandbox = require "zaidimas.io.sandbox"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local JUDGE = "zaidimas judge " .. (sandbox.obstacle() and "--unconfined " or "")
local ONE_GAME = JUDGE .. "--length 2 --secret 12 --seconds 60 "
local WINS, LOSES = "print(12)", "print(13)"

local function folder_with(contents)
   local folder = shell.folder()
   for name, source in pairs(contents) do
      assert(files.write_with_folders(folder / name, source))
   end
   return folder
end

local function run(folder, command)
   return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command))
end

-- Each pupil's verdict, and the whole entries.
local function verdicts(folder, paths)
   local result, by_pupil, entries = run(folder, ONE_GAME .. "--json " .. paths), {}, {}
   for _, entry in ipairs(assert(json.decode(result.out), result.err)) do
      by_pupil[entry.pupil or entry.file], entries[entry.pupil or entry.file] = entry.verdict, entry
   end
   return by_pupil, entries
end

describe("a class", function()
   it("may hand in solutions of several files #slow", function()
      local folder <close> = folder_with {
         ["c/src/main.c"] = '#include "zaidimas.h"\n#include "own.h"\n'
            .. "int main(void) { int a, v; ejimas(13, &a, &v); go(); }",
         ["c/include/own.h"] = "void go(void);",
         ["c/src/own.c"] = '#include "zaidimas.h"\nvoid go(void) { int a, v; ejimas(12, &a, &v); }',
         ["c/src/unfinished.c"] = "this is",
         ["c/src/zaidimas.h"] = "#error an old unit",
         ["cpp/a.cpp"] = '#include <iostream>\n#include "table.inc"\n'
            .. "int more();\nint main() { std::cout << TEN + more(); }",
         ["cpp/table.inc"] = "enum { TEN = 10 };",
         ["cpp/b.cc"] = "int more() { return 2; }",
         ["pascal/Main.lpr"] = "uses zaidimas, myUnit; var a, v: integer; begin ejimas(Twelve, a, v) end.",
         ["pascal/units/MyUnit.pas"] = "unit MyUnit; interface const Twelve = {$I n.inc}; implementation end.",
         ["pascal/units/n.inc"] = "12",
         ["python/main.py"] = "import play\nplay.go()",
         ["python/play.py"] = "from zaidimas import ejimas\nfrom lib.n import N\n"
            .. 'def go(): ejimas(N)\nif __name__ == "__main__": pass',
         ["python/lib/n.py"] = 'N = int(open("n.txt").read())',
         ["python/n.txt"] = "12",
      }
      local all, entries = verdicts(folder, "*")
      assert.same(
         { c = "accepted", cpp = "accepted", pascal = "accepted", python = "accepted" },
         all,
         json.encode(entries)
      )
   end)

   it("of plain files gives each the modules that it names, but never a classmate's program", function()
      local folder <close> = folder_with {
         ["a.lua"] = 'print((require "shared"))',
         ["shared.lua"] = "return 12",
         ["b.lua"] = "print(12) io.stdout:flush() io.read()",
         ["c.lua"] = 'require "b"',
      }
      local all, entries = verdicts(folder, "?.lua")
      assert.same({ ["a.lua"] = "accepted", ["b.lua"] = "accepted", ["c.lua"] = "crash" }, all)
      assert.matches("did not get b.lua.*give its folder", entries["c.lua"].hint)
   end)

   it("may hand in zips, and is graded though one is damaged and one has no clear main file", function()
      local folder <close> = folder_with {
         ["work/a.lua"] = 'print((require "n"))',
         ["work/n.lua"] = "return 12",
         ["__MACOSX/work/._a.lua"] = "\0",
         ["class/broken.zip"] = "PK",
         ["class/two/a.lua"] = WINS,
         ["class/two/b.lua"] = LOSES,
      }
      run(
         folder,
         "zip -qr work.zip work __MACOSX; mkdir class/inside; cp work.zip class/inside; "
            .. "mv work.zip 'class/Rūta [9a].ZIP'"
      )
      local all, entries = verdicts(folder, "class/*")
      assert.same({ ["Rūta [9a]"] = "accepted", inside = "accepted", broken = "not_judged", two = "not_judged" }, all)
      assert.equal("class/inside/work.zip/work/a.lua", entries.inside.file)
      assert.matches("^cannot unpack class/broken.zip", entries.broken.message)
      assert.matches("a.lua and b.lua; the main file is ambiguous", entries.two.message)
      assert.same(
         { inside = "accepted", two = "early_exit" },
         (verdicts(folder, "--main B.lua class/two class/inside"))
      )
   end)

   it("may be a download from Moodle, with folders or without, unpacked or not #slow", function()
      local folder <close> = folder_with {
         ["d/pupil one_11_assignsubmission_file_/a.lua"] = WINS,
         ["d/pupil one_11_assignsubmission_onlinetext_/onlinetext.html"] = "",
         ["d/pupil one_12_assignsubmission_file/a.lua"] = LOSES,
         ["d/pupil ž_13_assignsubmission_file_a.lua"] = 'print((require "n"))',
         ["d/pupil ž_13_assignsubmission_file_n.lua"] = "return 12",
      }
      run(folder, "cd d && zip -qr ../all.zip .")
      local expected = { ["pupil one (11)"] = "accepted", ["pupil one (12)"] = "early_exit", ["pupil ž"] = "accepted" }
      for paths, start in pairs { ["d/*"] = "d/", d = "d/", ["all.zip"] = "all.zip/" } do
         local all, entries = verdicts(folder, paths)
         assert.same(expected, all)
         assert.equal(start .. "pupil ž_13_assignsubmission_file_a.lua", entries["pupil ž"].file)
      end
   end)

   it("keeps two pupils of one name apart, in the table and in the feedback", function()
      local folder <close> = folder_with { ["9a/jonas/a.lua"] = WINS, ["9b/jonas/a.lua"] = LOSES }
      local all, entries = verdicts(folder, "--feedback out 9?/* 9a/jonas/")
      assert.same({ ["9a/jonas"] = "accepted", ["9b/jonas"] = "early_exit" }, all)
      assert.matches("^9b/jonas: a.lua\n.*Not accepted", shell.read(folder / entries["9b/jonas"].feedback))
      assert.equal(0, run(folder, ONE_GAME .. "--feedback one 9a/jonas").status)
      assert.equal(2, run(folder, ONE_GAME .. "--feedback one 9b/jonas").status)
   end)

   it("may be graded again, but not over a teacher's comments", function()
      local folder <close> = folder_with { ["class/a/a.lua"] = LOSES, ["class/b/b.lua"] = WINS }
      local command = ONE_GAME .. "--feedback class/reports class/*"
      assert.equal(1, run(folder, command).status)
      shell.write(folder / "class/a/a.lua", WINS)
      assert.equal(0, run(folder, command).status)
      assert.matches("\nAccepted", shell.read(folder / "class/reports/a.txt"))
      local refused = run(folder, "echo Well done >>class/reports/b.txt; " .. command)
      assert.same({ 2, "" }, { refused.status, refused.out })
      assert.matches("reports/b.txt.*%-%-force", refused.err)
      assert.matches("Well done", shell.read(folder / "class/reports/b.txt"))
      assert.equal(0, run(folder, command .. " --force").status)
      shell.write(folder / "class/a/a.txt", "the pupil's own")
      assert.equal(2, run(folder, ONE_GAME .. "--force --feedback class/a class/a").status)
      assert.equal("the pupil's own", shell.read(folder / "class/a/a.txt"))
   end)

   it("gets the same grades on one thread, on two, and beside a busy process #slow", function()
      local all = 'print "01\\n02\\n10\\n12\\n20\\n21"'
      local folder <close> = folder_with {
         ["counts/a.lua"] = 'assert(not io.open "n") io.open("n", "w") ' .. all,
         ["thinks/a.lua"] = "repeat until os.clock() > 0.1 " .. all,
         ["hangs/a.lua"] = 'print "01" io.stdout:flush() while io.read "l" == "2 0" do repeat until false end',
         ["some/a.lua"] = 'print "21\\n01"',
      }
      local command = JUDGE
         .. "--rules bulls --length 2 --symbols 3 --seconds 0.3 --points 2=100,9=50 --csv * --threads "
      local alone = run(folder, command .. "1").out
      assert.matches("\n1,counts,[^\n]*,accepted,66.67.*\n1,thinks,[^\n]*,accepted,66.67", alone)
      assert.equal(alone, run(folder, command .. "2").out)
      local busy = "timeout 120 sh -c 'while :; do :; done' >/dev/null & " .. command .. "6; kill $!"
      assert.equal(alone, run(folder, "{ " .. busy .. "; }").out)
   end)
end)

describe("a tournament", function()
   -- Takes the first free cell, by rows or by columns.
   local PLAYER = [[
      for line in io.lines() do
         local rows, move = {}, nil
         for row in line:gmatch " (%S+)" do rows[#rows + 1] = row end
         for i = 0, #rows * #rows - 1 do
            local row, column = ORDER
            move = move or rows[row]:sub(column, column) == "." and string.char(96 + column) .. row or nil
         end
         print(move) io.stdout:flush()
      end]]
   local CLASS = {
      ["class/across/a.lua"] = PLAYER:gsub("ORDER", "i // #rows + 1, i %% #rows + 1"),
      ["class/down/a.lua"] = PLAYER:gsub("ORDER", "i %% #rows + 1, i // #rows + 1"),
      ["class/stuck]/a.lua"] = 'while io.read() do print "k11" io.stdout:flush() end',
      ["class/wrong/a.lua"] = "this is",
   }
   local HEX = JUDGE .. "class/* --game hex --size 11 --seconds 60 --tournament "

   it("plays everyone against everyone with both colours, on a board that is not solved", function()
      local folder <close> = folder_with(CLASS)
      local result = run(folder, HEX .. "--json --records games")
      local played, points = json.decode(result.out), {}
      assert.same({ 1, 6 }, { result.status, #played.games })
      for _, game in ipairs(played.games) do
         local final = zaidimas.games.hex { size = 11, moves = game.moves }
         local loser = game.winner == "white" and game.black or game.white
         assert.equal(game.forfeit and "stuck]" or game.winner, game.forfeit and loser or final:winner())
         assert.same(
            game.moves,
            zaidimas.games.parse(shell.read(folder / ("games/%s - %s.sgf"):format(game.white, game.black))):history()
         )
         points[game[game.winner]] = (points[game[game.winner]] or 0) + 1
      end
      for i, row in ipairs(played.table) do
         assert.same({ i < 4 and (points[row.pupil] or 0) or nil }, { row.points })
      end
      assert.same(
         { 3, 4, "compile_error" },
         { played.table[3].rank, played.table[3].forfeited, played.table[4].verdict }
      )
      local again = run(folder, HEX .. "--records games --threads 1")
      assert.same({ 1, "" }, { again.status, again.err })
      assert.matches(
         "\nstuck%] +across +0%-1 +k11 a1 %(stuck%] forfeits: illegal move: k11 is taken"
            .. ".*\n +3 +stuck%] +0 +0 +0 +4 +4\n",
         again.out
      )
   end)

   it("counts a draw as a half, and has rounds #slow", function()
      local source = 'for line in io.lines() do print(({ "b2", "a1", "c3", "a3", "a2", "c2", "b1", "b3", "c1" })'
         .. '[select(2, line:gsub("[XO]", "")) + 1]) io.stdout:flush() end'
      local folder <close> = folder_with { ["a.lua"] = source, ["b.lua"] = source }
      local result = run(folder, JUDGE .. "?.lua --game mnk --size 3 --seconds 60 --tournament --games 2 --csv")
      assert.matches("\n1,a.lua,a.lua,2,0,4,0,0,[^\n]*\n1,b.lua,b.lua,2,0,4,0,0,", result.out)
   end)
end)
