-- What the judge adds for a class: folders, points, time for all the games, and the common slips.
local kit = require "zaidimas.judge.kit"
local languages = require "zaidimas.languages"
local limits = require "zaidimas.judge.limits"
local lines = require "zaidimas.judge.lines"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local slips = require "zaidimas.judge.slips"
local zaidimas = require "zaidimas"

-- Six secrets: 01 02 10 12 20 21.
local tiny = zaidimas.rules("bulls", { length = 2, symbols = 3 })

local TRY_ALL = "printf '01\\n02\\n10\\n12\\n20\\n21\\n'"
local SOLUTION = 'print "01\\n02\\n10\\n12\\n20\\n21"'

local function judge(script, options)
   options.rules, options.seconds = options.rules or tiny, options.seconds or 60
   return assert(zaidimas.judge({ "env", "LD_PRELOAD=", "sh", "-c", script }, options))
end

describe("the judge's points", function()
   it("are those of the first bound that a game meets, and none past the last", function()
      local judgement = judge(TRY_ALL, { points = { [2] = 100, [3] = 80, [5] = 30 } })
      assert.same({ "accepted", 0, 0 }, { judgement.verdict, judgement.lost, judgement.worst_points })
      assert.equal((100 + 100 + 80 + 30 + 30) / 6, judgement.points)
      assert.equal(7.5, judge(TRY_ALL, { points = { [1] = 9, [6] = 7.5 } }).worst_points)
   end)

   it("are none for a lost game, and the least lost secret is shown whatever the seed", function()
      for seed = 1, 3 do
         local judgement = judge("printf '21\\n01\\n'", { points = { [99] = 60 }, seed = seed, threads = seed })
         assert.same(
            { 4, 20, 0, false },
            { judgement.lost, judgement.points, judgement.worst_points, judgement.sample }
         )
         assert.same({ "early_exit", "02", "01" }, { judgement.verdict, judgement.game.secret, judgement.worst_secret })
      end
   end)

   it("must be a table from bounds to points", function()
      for _, points in ipairs { {}, 7, { [0] = 1 }, { [6] = -1 }, { six = 1 }, { [6] = "1" }, { [6] = 0 / 0 } } do
         assert.error_matches(function()
            judge(TRY_ALL, { points = points })
         end, "points must be")
      end
   end)
end)

describe("the judge, playing on after a loss,", function()
   it("gives up on a solution that always hangs", function()
      local judgement = judge("exec sleep 600", { rules = zaidimas.rules(), keep_going = true, seconds = 0.02 })
      assert.same({ "time_limit", "breakdowns", true }, { judgement.verdict, judgement.stopped, judgement.sample })
      assert.is_true(judgement.games <= 10 and judgement.lost == judgement.games)
   end)

   it("does not hold one game's memory against the next #slow", function()
      local script = 'echo 01; read answer; [ "$answer" = "2 0" ] && head -c 99000000 /dev/zero | tail; ' .. TRY_ALL
      local judgement = judge(script, { keep_going = true, memory_mb = 64, threads = 1, seed = 1 })
      assert.same({ "memory_limit", "10", 1 }, { judgement.verdict, judgement.game.secret, judgement.lost })
   end)
end)

describe("the judge's total time", function()
   local coin = zaidimas.rules("bulls", { length = 1, symbols = 2 })

   it("leaves a sample, which its seed draws again and which is not optimal", function()
      local cut = judge("echo 0; echo 1", { rules = coin, total_seconds = 1e-9 })
      assert.same({ "accepted", "total_seconds", 1 }, { cut.verdict, cut.stopped, cut.games })
      assert.same({ true, false }, { cut.sample, cut.optimal })
      assert.equal(cut.game.secret, judge("echo 0; echo 1", { rules = coin, games = 1, seed = cut.seed }).game.secret)
   end)

   it("changes nothing if it is enough", function()
      local whole = judge("echo 0; echo 1", { rules = coin, total_seconds = 600 })
      assert.same({ false, true, 2 }, { whole.sample, whole.optimal, whole.games, whole.stopped, whole.seed })
   end)
end)

describe("a pupil's folder", function()
   local function judge_folder(contents)
      local folder <close> = shell.folder()
      for name, source in pairs(contents) do
         assert(require("zaidimas.io.files").write_with_folders(folder / ("pupil01/" .. name), source))
      end
      local judgement, message = zaidimas.judge(folder / "pupil01/", { rules = tiny, secret = "01", seconds = 60 })
      return judgement and judgement.pupil .. " " .. judgement.file:match "/pupil01/(.*)" or message:match " holds (.*)"
   end

   it("has its solution found among the kit, in any language and with any line ends", function()
      for _, code in ipairs(languages.CODES) do
         local contents = kit.files(zaidimas.rules { scoring = "mastermind" }, limits.from {}, languages.get(code))
         contents["starter.c"] = contents["starter.c"]:gsub("\n", "\r\n")
         assert.equal("only the kit's own files, unchanged", judge_folder(contents))
         contents["starter.lua"] = SOLUTION
         assert.equal("pupil01 starter.lua", judge_folder(contents))
      end
   end)

   it("is searched at any depth, but not where tools leave files, nor for parts of programs", function()
      local contents = { ["src/zaidimas.lua"] = SOLUTION, ["backup/a.pas"] = "begin end.", ["._a.py"] = "" }
      contents["own.pas"], contents["Helper.java"] = "{ mine } Unit own;", "class Helper {}"
      assert.equal("pupil01 src/zaidimas.lua", judge_folder(contents))
   end)

   it("has its main script told from its modules, its tools, its tests and its copies", function()
      local main = 'local own = require "own" ' .. SOLUTION
      local contents = { ["z.lua"] = main, ["own.lua"] = "return io.read", ["make_table.lua"] = "print(1)" }
      contents["test_z.lua"], contents["z2.lua"] = 'require "z"', main
      assert.equal("pupil01 z.lua", judge_folder(contents))
   end)

   it("does not lose a second solution because a word of an import is its name", function()
      local contents = { ["ejimas.py"] = "from zaidimas import ejimas", ["old.py"] = "from zaidimas import ejimas, a" }
      assert.matches("^several solutions, ejimas.py and old.py;", judge_folder(contents))
   end)

   it("is read quickly though its comments never end", function()
      local contents = { ["a.c"] = ("/* "):rep(200000), ["b.pas"] = "unit b;" .. ("{ (* "):rep(100000) }
      assert.matches("^no program", judge_folder(contents))
   end)

   it("is reported if it holds several solutions, or none", function()
      assert.matches("^several solutions, a.lua and old/a.PY;", judge_folder { ["a.lua"] = "", ["old/a.PY"] = "" })
      assert.matches("^no program in a .pas", judge_folder { ["a.docx"] = "" })
   end)
end)

describe("a slip", function()
   it("is told from the source, in any encoding", function()
      for source, slip in pairs {
         ["uses crt, Žaidimas;"] = "accents",
         ["uses zaidimas; begin \xEBjimas (1234, a, v) end."] = "accents",
         ['#include "žaidimas.h"'] = "accents",
         ["from zaidimas import ėjimas"] = "accents",
         ["PROGRAM Zaidimas; uses zaidimas; begin ejimas(1234, a, v) end."] = "own_name",
         ["begin ejimas(1234, a, v) end."] = "no_unit",
         ["from zaidimas import ejimas\ndef spėjimas(sk): ejimas(sk) # mano žaidimas"] = false,
         ["program zaidimas; procedure spejimas(sk: integer);"] = false,
      } do
         assert.equal(slip, slips.find(source) or false, source)
      end
   end)

   it("is named beside the compiler's message, or a crash before the first guess", function()
      local folder <close> = shell.folder()
      local pascal = zaidimas.judge(shell.write(folder / "a.pas", "uses žaidimas; begin end."))
      assert.same({ "compile_error", languages.get().slips.accents }, { pascal.verdict, pascal.hint })
      local lua = zaidimas.judge(shell.write(folder / "a.lua", 'require "žaidimas.unit"'), { seconds = 60 })
      assert.same({ "crash", "accents" }, { lua.verdict, lua.slip })
   end)
end)

describe("a solution's output", function()
   it("gives the same lines however it is cut into chunks", function()
      local draw = random.new(1)
      for _ = 1, 200 do
         local buffer, whole, found, expected = lines.buffer(), "", {}, {}
         for i = 1, 8 do
            local chunk = ("...."):sub(draw(5)):gsub(".", function()
               return ({ "1", "2", " ", "\n" })[draw(4)]
            end)
            whole = whole .. chunk
            buffer:add(chunk)
            for line in
               function()
                  return buffer:take(false)
               end
            do
               table.insert(found, line)
            end
            if i == 8 then
               found[#found + 1] = buffer:take(true)
            end
         end
         for line in whole:gmatch "%S[^\n]*" do
            table.insert(expected, line)
         end
         assert.same(expected, found)
      end
   end)

   it("is kept only in part where a line is too long to be a guess", function()
      local judgement = judge("printf 01; head -c 4000000 /dev/zero | tr '\\0' ' '; echo", { secret = "01" })
      assert.equal("illegal_guess", judgement.verdict)
      assert.matches("has more than 4096 bytes$", judgement.message)
   end)
end)
