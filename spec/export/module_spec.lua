local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local small = zaidimas.rules("zaidimas", { length = 3, symbols = 5 }):solve { minimize = "average" }

-- The module runs with none of the library, and with only those globals that every Lua has.
local function load_module(strategy, options)
   local globals = { ipairs = ipairs, select = select, type = type, tostring = tostring, error = error }
   return assert(load(strategy:export("module", options), "=module", "t", globals))()
end

-- Gives both the same answers, possible or not, all the way down.
local function assert_same_play(expected, found, answers)
   assert.same({ expected.guess, expected.won }, { found.guess, found.won })
   for _, answer in ipairs(answers) do
      local expected_next, _, expected_code = expected:next(table.unpack(answer))
      local found_next, _, found_code = found:next(table.unpack(answer))
      assert(expected_code == found_code, found_code)
      if expected_next then
         assert_same_play(expected_next, found_next, answers)
      end
   end
end

describe("an exported module", function()
   it("plays as its strategy does", function()
      local answers = { { "1A1B" }, { "3A0B" } }
      for bulls = 0, 3 do
         for cows = 0, 3 - bulls do
            answers[#answers + 1] = { bulls, cows }
         end
      end
      assert_same_play(small, load_module(small), answers)
   end)

   it("keeps the types of a user's own codes and answers", function()
      local rules = zaidimas.rules {
         secrets = { 1, 2, 3, 4, 5, 6 },
         score = function(secret, guess)
            return secret > guess
         end,
      }
      local strategy = rules:solve()
      assert_same_play(strategy, load_module(strategy), { { true, false }, { false, false }, { false, true } })
   end)

   it("plays Wordle", function()
      local words = zaidimas.rules("wordle", { secrets = { "žala", "šala", "alus" } }):solve { first_guess = "žala" }
      assert_same_play(words, load_module(words), { { "GGGG" }, { "BGGG" }, { "BYYB" }, { "BBBB" } })
   end)

   it("plays long words, and letters that count as the same", function()
      for _, secrets in ipairs {
         { "strawberry", "blackberry", "watermelon" },
         { "κήπος", "σκάλα", "λόγος", "σκοπό" },
      } do
         local rules = zaidimas.rules("wordle", { secrets = secrets, ignore_accents = true })
         local module = load_module(rules:solve())
         for _, secret in ipairs(secrets) do
            local branch, last = module, nil
            while branch.guess do
               branch, last = assert(branch:next(rules:score(secret, branch.guess):lower())), branch.guess
            end
            assert.equal(secret, last)
         end
      end
   end)

   it("takes the spellings of an answer that its strategy takes", function()
      local words = zaidimas.rules("wordle", { secrets = { "žala", "šala", "alus" } }):solve { first_guess = "žala" }
      local square = ":large_green_square:"
      local spellings =
         { "gggg", "0222", "⬛\u{FE0F}🟩🟩🟩", " . y,y x\r\n", "…-", "_" .. square:rep(3), "🟧🟧🟧🟧" }
      for _, spelling in ipairs(spellings) do
         assert_same_play(words, load_module(words), { { spelling } })
      end
      assert_same_play(small, load_module(small), { { "1a1b" }, { "0a2B" }, { "3a0b" } })
   end)

   it("takes found and in place, if asked to", function()
      local module = load_module(small, { notation = "found" })
      assert.same(
         { small:next(1, 1).guess, small:next(0, 2).guess },
         { module:next(2, 1).guess, module:next(2, 0).guess }
      )
   end)

   it("says how to call it", function()
      assert.error_matches(function()
         load_module(small).next(1, 1)
      end, "strategy:next%(answer%)")
   end)

   for _, interpreter in ipairs { "lua5.1", "luajit" } do
      it(("finds every secret of the olympiad task under %s #slow"):format(interpreter), function()
         local folder <close> = shell.folder()
         shell.run("zaidimas export --format module --save " .. folder / "guesser.lua")
         local script = [[
            local games, total = 0, 0
            for number = 1000, 9999 do
               local secret, strategy = tostring(number), require "guesser"
               games = games + (secret:find "(.).*%1" and 0 or 1)
               while not secret:find "(.).*%1" and not strategy.won do
                  local bulls, found = 0, 0
                  for i = 1, 4 do
                     local place = secret:find(strategy.guess:sub(i, i))
                     bulls, found = bulls + (place == i and 1 or 0), found + (place and 1 or 0)
                  end
                  strategy, total = assert(strategy:next(bulls, found - bulls)), total + 1
               end
            end
            io.write(games, " ", total)
         ]]
         local result = shell.run(("cd %s && LUA_PATH='./?.lua' %s -"):format(folder.path, interpreter), script)
         assert.equal("4536 " .. zaidimas.load("lua/zaidimas/data/olympiad.json").total, result.out, result.err)
      end)
   end
end)
