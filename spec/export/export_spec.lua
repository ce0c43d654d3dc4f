local json = require "dkjson"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local EXTENSIONS = { lua = "lua", c = "c", pascal = "pas" }

local pair = zaidimas.rules("bulls", { length = 2, symbols = 3 }):solve { heuristic = "first" }
local hostile = zaidimas.rules {
   name = "</script><b>",
   secrets = { '"]; x [label="\\', "</script><!--", "@DATA@ &lt;" },
   score = function(secret)
      return secret .. "\n"
   end,
}

local function judge(strategy, format, export_options, options)
   local folder <close> = shell.folder()
   local path = shell.write(folder / ("solution." .. EXTENSIONS[format]), strategy:export(format, export_options))
   options.rules, options.seconds = strategy.rules, 60
   return assert(zaidimas.judge(path, options))
end

local function data_of(page)
   return json.decode(page:match '<script type="application/json" id="strategy">([^<]*)</script>')
end

describe("strategy:export", function()
   it("writes an outline", function()
      assert.matches("\n\n01\n  1A0B %-> 02\n    0A1B %-> 21\n", pair:export "text")
   end)

   it("stops at a depth, and counts what it leaves out", function()
      assert.matches("\n\n01\n  1A0B %-> 02  %.%.%. 2 secrets\n  0A1B", pair:export("text", { depth = 2 }))
      assert.matches('n1 %[label="01  %.%.%. 6 secrets"%];\n}', pair:export("dot", { depth = 1 }))
   end)

   it("writes a graph with an edge into each node but the first", function()
      local dot = pair:export "dot"
      assert.same({ 6, 5 }, { select(2, dot:gsub("\n  n%d+ %[", "")), select(2, dot:gsub(" %-> ", "")) })
   end)

   it("keeps codes as text in a graph", function()
      assert.matches([[n1 [label="\"]; x [label=\"\\"];]], hostile:solve():export "dot", nil, true)
   end)

   it("writes a page that loads nothing, and holds the codes only as data", function()
      local page = hostile:solve():export "html"
      local data = data_of(page)
      assert.same({ "</script><!--", "@DATA@ &lt;" }, { data.root[4][2], data.root[5][2] })
      assert.is_nil(page:find "src=" or page:find "href=" or page:find "innerHTML")
   end)

   it("says the answers in the notation and the language that are asked for", function()
      assert.matches("\n  1 found, 1 in place %-> 02\n", pair:export("text", { notation = "found" }))
      assert.matches('n1 %-> n2 %[label="1 found, 1 in place"', pair:export("dot", { notation = "found" }))
      assert.equal("0 bulls, 1 cow", data_of(pair:export "html").answers[2])
      local page = pair:next(1, 0):export("html", { notation = "found", language = "lt" })
      assert.matches('<html lang="lt">', page)
      assert.same({ { "01", "atspėta 1, vietoje 1" } }, data_of(page).history)
      assert.matches("^Sugalvok", data_of(page).rule[1])
   end)

   it("gives a page the tiles of Wordle, and the one count of bulls-only scoring", function()
      local words = zaidimas.rules("wordle", { secrets = { "žalia", "šalia" } }):solve { first_guess = "žalia" }
      local data = data_of(words:export "html")
      assert.same(
         { "Ž", "BGGGG", "Think of a word of 5 letters." },
         { data.tiles.letters["ž"][2], data.answers[2], data.rule[1] }
      )
      local pegs = zaidimas.rules("mastermind", { length = 2, symbols = 2, scoring = "bulls_only" }):solve()
      assert.same({ "", "0 in place", "1 in place" }, data_of(pegs:export "html").answers)
   end)

   it("keeps the solutions of every preset within the 64 KB that contest systems take", function()
      local olympiad = zaidimas.load "lua/zaidimas/data/olympiad.json"
      for _, strategy in ipairs { olympiad, zaidimas.rules("bulls"):solve { heuristic = "most_parts" } } do
         for format in pairs(EXTENSIONS) do
            assert.is_true(#strategy:export(format) < 64000, format)
         end
      end
   end)

   for format in pairs(EXTENSIONS) do
      it(("writes a %s program that plays the strategy, whatever its symbols"):format(format), function()
         local strategy = zaidimas.rules("mastermind", { length = 2, alphabet = "*/}'\"ž" }):solve()
         local judgement = judge(strategy, format, nil, { games = 12, seed = 1 })
         assert.equal("accepted", judgement.verdict, judgement.message)
         assert.same(
            zaidimas.play(strategy, zaidimas.oracles.fixed(strategy.rules, judgement.game.secret)).history,
            judgement.game.history
         )
      end)

      it(("writes a %s program that uses the unit"):format(format), function()
         local judgement = judge(pair, format, { unit = true }, {})
         assert.same(pair.distribution, judgement.distribution, judgement.message)
      end)
   end

   it("writes solutions of the olympiad task that the perfect oracle holds to 6, and no more #slow", function()
      local six = zaidimas.rules():solve { first_guess = 1223 }
      for format in pairs(EXTENSIONS) do
         local judgement = judge(six, format, nil, { oracle = "perfect", max_guesses = 6 })
         assert.same({ "accepted", 6 }, { judgement.verdict, judgement.worst }, judgement.message)
      end
   end)

   it("refuses what it cannot write", function()
      local letters = zaidimas.rules("bulls", { length = 1, alphabet = "AB" }):solve()
      for reason, call in pairs {
         ["format must be"] = { pair, "pdf" },
         ["score function"] = { hostile:solve(), "c" },
         ["guesses as numbers"] = { letters, "c", { unit = true } },
         ["language is only for html"] = { pair, "text", { language = "lt" } },
         ["notation is only for games"] = { hostile:solve(), "text", { notation = "found" } },
         ["game is won"] = { pair:next(2, 0), "text" },
      } do
         assert.error_matches(function()
            pair.export(table.unpack(call))
         end, reason)
      end
   end)
end)

describe("zaidimas export", function()
   it("prints a format, or takes it from the name of the file", function()
      local folder <close> = shell.folder()
      assert(pair:save(folder / "pair.json"))
      assert.equal(pair:export "dot", shell.run("zaidimas export --format dot " .. folder / "pair.json").out)
      shell.run(("zaidimas export %s --save %s"):format(folder / "pair.json", folder / "pair.pas"))
      assert.equal(pair:export "pascal", shell.read(folder / "pair.pas"))
      assert.equal(2, shell.run("zaidimas export --format pdf " .. folder / "pair.json").status)
   end)
end)
