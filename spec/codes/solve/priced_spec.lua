local cases = require "spec.support.cases"
local priced = require "spec.support.priced"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local wordle = require "zaidimas.codes.scoring.wordle"
local zaidimas = require "zaidimas"

local FIGURE = { worst = "worst", average = "total" }

local function assert_agrees(case, set, options)
   local name = ("%s, %s, %s"):format(case.name, case.rules, require("dkjson").encode(options))
   local least, figure = priced.least(case, options), FIGURE[options.minimize]
   local found, message, code = set:solve(options)
   if least == math.huge then
      return assert.equal("impossible", code, name)
   end
   assert(found, message and name .. ": " .. message)
   assert.same({ least, true, true }, { found[figure], found.proved, found:verify() }, name)
   assert.is_true(found.lower_bounds.worst <= found.worst and found.lower_bounds.total <= found.total, name)
   return found
end

-- Both objectives, with no limit and with a tight one, and now and then a forced opening or more threads.
local function assert_all_agree(case, set, draw, extra)
   for _, minimize in ipairs { "worst", "average" } do
      local options = { minimize = minimize, max_guesses = "none", threads = draw(8) == 1 and 3 or 1 }
      for key, value in pairs(extra or {}) do
         options[key] = value
      end
      local openings = options.consistent and case.secrets or case.guesses
      options.first_guess = draw(4) == 1 and openings[draw(#openings)] or nil
      local free = assert_agrees(case, set, options)
      options.max_guesses = math.max(#free.distribution - 1, 1)
      assert_agrees(case, set, options)
   end
end

describe("under weights, costs and labels, the search agrees with one that prunes nothing", function()
   it("on tables, in every mix", function()
      for seed = 1, cases.count(36) do
         local case, draw = priced.table(seed, seed % 3 == 0 and 8 or 16, 6)
         assert_all_agree(case, case.rules, draw)
      end
   end)

   it("on checklists of rare traits", function()
      for seed = 1, cases.count(15) do
         local case, draw = priced.table(3 * (seed // 2) + 1 + seed % 2, 15, 8, 6)
         assert_all_agree(case, case.rules, draw)
      end
   end)

   it("on tables that are large enough for beams and threads #slow", function()
      for seed = 1, cases.count(12) do
         local case, draw = priced.table(seed, seed % 3 == 0 and 11 or 70, 8)
         assert_all_agree(case, case.rules, draw, { threads = seed % 2 + 1 })
      end
   end)

   it("on presets, whose symmetry the prices may break, and on some of their secrets", function()
      for seed = 1, cases.count(24) do
         local case, draw = priced.preset(seed, seed)
         case.secrets = draw(2) == 1 and { table.unpack(case.secrets, draw(3), 6 + draw(3)) } or case.secrets
         local set = case.rules:candidates { secrets = #case.secrets < 9 and case.secrets or nil }
         assert_all_agree(case, set, draw, { consistent = draw(3) == 1 })
      end
   end)

   it("in hard mode", function()
      local words = { "aab", "aba", "abc", "bab", "bca", "cab", "ccb" }
      for seed = 1, cases.count(12) do
         local draw = random.new(seed)
         local case = { name = "hard " .. seed, secrets = { table.unpack(words, 1, 6) }, guesses = words }
         case.answer_of = wordle.plain
         function case.allows(steps, guess)
            for _, step in ipairs(steps) do
               if wordle.hard_fault(step, guess) then
                  return false
               end
            end
            return true
         end
         local options = priced.add_prices(case, draw, seed)
         options.secrets, options.guesses = case.secrets, words
         case.rules = zaidimas.rules("wordle", options)
         assert_all_agree(case, case.rules, draw, { hard = true })
      end
   end)

   it("in pieces, and again from the checkpoint", function()
      local folder <close> = shell.folder()
      for seed = 1, cases.count(24) do
         local case, draw = priced.table(seed, seed % 3 == 0 and 7 or 14, 5)
         local options = { minimize = draw(2) == 1 and "worst" or "average", checkpoint = folder / tostring(seed) }
         options.max_guesses, options.first_guess = draw(2) == 1 and 1 + draw(3) or nil, draw(4) == 1 and 1 or nil
         assert_agrees(case, case.rules, options)
         assert_agrees(case, case.rules, options)
      end
   end)
end)
