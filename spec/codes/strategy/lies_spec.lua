-- Strategies against a liar: playing, saving and verifying them, and assisting by them.
local cases = require "spec.support.cases"
local json = require "dkjson"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local function pegs(length, symbols)
   return zaidimas.rules("mastermind", { length = length, symbols = symbols })
end

describe("solving against a liar", function()
   it("needs five guesses for 2 and for 3 pegs of 3 colours", function()
      for length = 2, 3 do
         local strategy = pegs(length, 3):solve { lies = 1 }
         assert.same({ 5, true, 1, true }, { strategy.worst, strategy.proved, strategy.lies, strategy:verify() })
         assert.equal(3 ^ length, strategy.secrets)
      end
      assert.equal("impossible", select(3, pegs(2, 3):solve { lies = 1, max_guesses = 4 }))
   end)

   it("beats the oracle, in a game of one's own too", function()
      local own = cases.custom(1, 6, 8, 3).rules
      for _, rules in ipairs { pegs(3, 3), own } do
         local strategy = rules:solve { lies = 1 }
         assert.is_true(strategy:verify())
         for seed = 1, 20 do
            local liar = zaidimas.oracles.liar(rules, { seed = seed })
            assert.is_true(zaidimas.play(strategy, liar, { max_guesses = strategy.worst }).won)
         end
      end
   end)

   it("saves a branch, whose history may hold the lie", function()
      local folder <close> = shell.folder()
      local branch = pegs(3, 3):solve({ lies = 1, first_guess = "112" }):next(0, 0)
      assert(branch:save(folder / "s.json"))
      local loaded = assert(zaidimas.load(folder / "s.json"))
      assert.same({ 26, branch.worst, true }, { loaded.secrets, loaded.worst, loaded:verify() })
   end)

   it("does not verify if it allows for fewer lies than it claims", function()
      local folder <close> = shell.folder()
      assert(pegs(2, 3):solve({ lies = 1 }):save(folder / "s.json"))
      shell.write(folder / "s.json", (shell.read(folder / "s.json"):gsub('"lies":1', '"lies":2')))
      assert.matches("it has no guess after", select(3, zaidimas.load(folder / "s.json"):verify()))
   end)

   it("minimizes only the worst case", function()
      assert.error_matches(function()
         pegs(2, 3):solve { lies = 1, minimize = "average" }
      end, "with lies only the worst case")
   end)
end)

describe("zaidimas assist --lies", function()
   local ASSIST = "zaidimas assist mastermind --length 2 --symbols 3 --lies 1 "

   it("keeps the secrets that one false answer would excuse, and names the lie", function()
      local advice = json.decode(shell.run(ASSIST .. "--json", "11 0 0\n11 1 0\n").out)
      assert.same({ true, 8, true }, { advice.fits, advice.count, advice.proved })
      assert.matches("Found 12 in 3.*Answer 1 was a lie", shell.run(ASSIST, "11 0 0\n11 1 0\n12 2 0\n").out)
   end)

   it("says when one lie is not enough", function()
      local result = shell.run(ASSIST, "11 0 0\n11 0 0\n11 1 0\n11 1 0\n")
      assert.same({ 1, true }, { result.status, result.out:find "More than 1 lie" ~= nil })
   end)
end)
