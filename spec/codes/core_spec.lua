-- The core is internal, but Lua can reach it, so nothing passed to it may crash the process.
local core = require "zaidimas.core"
local random = require "zaidimas.base.random"

describe("the core of code-breaking", function()
   it("answers or raises, whatever it is passed", function()
      local shapes = {
         { scoring = "zaidimas", length = 2, symbols = 4, guess_repeats = true, never_first = 0 },
         { scoring = "wordle", length = 2, symbols = 3, secrets = { 1, 2, 65 }, guesses = { 0, 1, 2, 65 } },
         { scoring = "bulls_only", length = 5, symbols = 4 },
         { scoring = "mastermind", length = 10, symbols = 36 },
         { scoring = "wordle", length = 2, symbols = 3, secrets = { 4 }, guesses = { 2, 1 } },
      }
      local function row(secret)
         return ("\1"):rep(secret) .. "\0" .. ("\2"):rep(3 - secret)
      end
      local pool = { 0, 1, 2, 4, 65, -1, 251, 1 << 40, math.mininteger, 0 / 0, "", "\0", true, io.stdout, row, {} }
      local all_rules = { core.rules(shapes[1]), core.rules(shapes[2]), core.tabulate(3, 4, row) }
      local sets, functions = {}, { core.rules, core.tabulate, core.every_secret, core.every_guess }
      for _, rules in ipairs(all_rules) do
         sets[#sets + 1], sets[#sets + 2] = core.every_secret(rules), core.every_guess(rules)
      end
      for _, object in ipairs { all_rules[1], sets[1] } do
         for _, method in pairs(getmetatable(object).__index) do
            functions[#functions + 1] = method
         end
      end
      local draw, answered = random.new(1), 0
      local function any(...)
         local list = select(draw(select("#", ...)), ...)
         return list[draw(#list)]
      end
      local function usually(value)
         return draw(8) == 1 and any(pool) or value
      end
      for _ = 1, 4000 do
         local _, made =
            pcall(any(functions), any(sets, sets, all_rules, shapes, pool), any(pool), any(pool), any(pool))
         sets[#sets + 1] = getmetatable(made) == getmetatable(sets[1]) and made or nil
         local request = {
            minimize = usually(any { "worst", "average" }),
            heuristic = usually "entropy",
            max_guesses = usually(0),
            limit = usually(3),
            first_guess = usually(nil),
            consistent = usually(false),
            hard = usually(false),
         }
         local budget = { threads = draw(2), seconds = usually(9), memory_mb = usually(draw(30) / 100) }
         local search = any { core.solve_exactly, core.solve_greedily, core.best_guess, core.rank }
         answered = answered + (pcall(search, usually(any(sets)), usually(sets[draw(6)]), request, budget) and 1 or 0)
      end
      assert.is_true(answered > 100 and answered < 3900, answered)
   end)
end)
