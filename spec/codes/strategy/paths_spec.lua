-- Trees that other programs wrote.
local json = require "dkjson"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local rules = zaidimas.rules("wordle", { secrets = { "batch", "catch", "hatch", "match" }, guesses = { "climb" } })

local PATHS = "catch\ncatch,climb,batch\ncatch,climb,hatch\ncatch,climb,match\n"
local SELBY = [[
catch BGGGG1 climb YBBBB2 hatch GGGGG3
                   YBBBY2 batch GGGGG3
                   YBBYB2 match GGGGG3
      GGGGG1
]]

local function open(contents, of_rules)
   local folder <close> = shell.folder()
   return zaidimas.load(shell.write(folder / "tree.txt", contents), { rules = of_rules or rules })
end

describe("another program's tree", function()
   it("opens as the same strategy from either format, however it was saved", function()
      local tree = assert(open(PATHS))
      assert.same({ 10, 3, false, false, true }, { tree.total, tree.worst, tree.hard, tree.proved, tree:verify() })
      for _, contents in ipairs {
         SELBY,
         (SELBY:gsub(" ", "\u{A0}")),
         "\u{FEFF}" .. PATHS:upper():gsub("\n", "\r\n\r\n"),
         "# by hand\n" .. PATHS:gsub(",", " "),
         'guess 1;guess 2;guess 3;n\n"catch";;;1\n' .. PATHS:sub(7):gsub(",", "; "):gsub("\n", ";3\n"),
      } do
         assert.equal(tree, assert(open(contents)), contents)
      end
      assert.is_true(open("batch\nbatch,catch\nbatch,catch,hatch\nbatch,catch,hatch,match").hard)
   end)

   it("is refused at the first line that is wrong", function()
      for contents, why in pairs {
         [SELBY:gsub("YBBBY", "YBBYY")] = 'line 2: "batch" answers "climb" with YBBBY, not YBBYY',
         [SELBY:gsub("YBBYB2", "YBBYB4")] = "line 3: it goes on from a guess that the line above does not have",
         [SELBY:gsub("match GGGGG3", "match GGGGG4")] = "line 3: GGGGG4 is not at that turn",
         [PATHS:gsub("climb,hatch", "hatch")] = 'line 3: guess 2 is "hatch", but after the same answers line 2',
         [PATHS:gsub("climb,hatch", "clomb,hatch")] = 'line 3: "clomb" is not in the list of guesses',
         [PATHS:gsub("climb,hatch", "climb")] = "line 3: it must end with a secret",
         [PATHS .. "catch"] = 'line 5: "catch" is found on line 1 already',
         ["catch,catch"] = 'line 1: it goes on after guess 1 has found "catch"',
         ["catch"] = 'no line finds "batch", nor 2 other secrets',
         [""] = "none of its lines has a guess",
      } do
         local tree, message, code = open(contents)
         assert.same({ nil, "invalid" }, { tree, code })
         assert.matches(why, message, 1, true)
      end
   end)

   it("is what the export paths writes, for any game", function()
      local folder <close> = shell.folder()
      for _, game in ipairs { rules, zaidimas.rules("mastermind", { length = 2, alphabet = '=,"ž' }) } do
         local best = game:solve { minimize = "average" }
         local tree = assert(open(best:export "paths", game))
         assert.same(best.distribution, tree.distribution)
         assert(tree:save(folder / "tree.json"))
         assert.equal(tree, zaidimas.load(folder / "tree.json"))
      end
   end)

   it("is checked by the command, which names the line that leaves hard mode", function()
      local folder <close> = shell.folder()
      local command = ("zaidimas verify %s wordle --secrets %s --guesses %s"):format(
         shell.write(folder / "tree.txt", SELBY),
         shell.write(folder / "secrets.txt", "batch catch hatch match"),
         shell.write(folder / "guesses.txt", "climb")
      )
      local data = json.decode(shell.run(command .. " --json").out)
      assert.same({ true, 10, 3, false }, { data.verified, data.total, data.worst, data.hard })
      assert.matches('^line 1: in hard mode "climb"', data.not_hard)
      assert.equal(1, shell.run(command .. " --hard").status)
   end)
end)
