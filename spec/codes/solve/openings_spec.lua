-- The best openings, against solvers that prune nothing.
local cases = require "spec.support.cases"
local priced = require "spec.support.priced"
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local function is_of_use(secrets, guess, answer_of)
   local key, part = next(reference.parts(secrets, guess, answer_of))
   return key == "won" or #part < #secrets
end

-- For each secret, the first that a guess does not tell from it; or 0 where it wins.
local function shape_of(case, guess)
   local shape, first_with = {}, {}
   for place, secret in ipairs(case.secrets) do
      local wins, answer = case.ending == "guessed" and secret == guess, case.answer_of(secret, guess)
      first_with[answer] = first_with[answer] or not wins and place or nil
      shape[place] = wins and 0 or first_with[answer]
   end
   return table.concat(shape, " ")
end

-- The first `top` of the guesses that have a total, as { guess, total }. Ties keep the order of the guesses.
local function plain_ranking(guesses, top, total_of)
   local ranking = {}
   for _, guess in ipairs(guesses) do
      local total, place = total_of(guess), #ranking + 1
      while place > 1 and ranking[place - 1][2] > total do
         place = place - 1
      end
      if total < math.huge then
         table.insert(ranking, place, { guess, total })
      end
   end
   return { table.unpack(ranking, 1, top) }
end

local function proved_ranking(best, _, code)
   local ranking = {}
   for place, opening in ipairs(best or {}) do
      assert.same({ true, opening.total }, { opening.proved, opening.lower_bound })
      ranking[place] = { opening.guess, opening.total }
   end
   assert.equal(not best and "impossible" or nil, code)
   return ranking
end

-- The secrets are the cells of a square. Only by asking for the row and the column do three guesses find each, and
-- then with no room to spare. Those two hide among guesses that give too many secrets one answer.
local function crowded_square(draw, side)
   local secrets, guesses, answers = {}, {}, {}
   for cell = 1, side * side do
      secrets[cell], guesses[cell] = cell, cell
   end
   for guess = #secrets + 1, #secrets + 400 do
      guesses[guess], answers[guess] = guess, {}
      for cell = 1, #secrets do
         answers[guess][cell] = cell <= side and cell or math.max(draw(side), draw(side))
      end
   end
   local row, column = #secrets + draw(200), #secrets + 200 + draw(200)
   for cell = 1, #secrets do
      answers[row][cell], answers[column][cell] = 1 + (cell - 1) // side, 1 + (cell - 1) % side
   end
   local function score(secret, guess)
      return answers[guess] and answers[guess][secret] or 1
   end
   return zaidimas.rules { secrets = secrets, guesses = guesses, score = score }, row, column
end

describe("openings", function()
   it("include those that only just fit, where all others leave too large a part #kernels", function()
      for seed = 1, cases.count(4) do
         local rules, row, column = crowded_square(random.new(seed), 10 + seed % 9)
         local total = 3 * rules.secret_count
         assert.same({ { row, total }, { column, total } }, proved_ranking(rules:openings { max_guesses = 3 }), seed)
      end
   end)

   it("are those of the unpruned solver in any game, under any limit", function()
      for seed = 1, cases.count(16) do
         local case, draw = cases.custom(seed, 1, 9)
         local options = { top = draw(12), consistent = seed % 4 == 0, max_guesses = seed % 3 == 0 and 2 or 99 }
         options.threads = 1 + seed % 2
         local expected = plain_ranking(
            options.consistent and case.secrets or case.guesses,
            options.top,
            function(guess)
               local goal = { first_guess = guess, consistent = options.consistent }
               return is_of_use(case.secrets, guess, case.answer_of)
                     and reference.solver(case.secrets, case.guesses, case.answer_of, goal)(options.max_guesses)
                  or math.huge
            end
         )
         assert.same(expected, proved_ranking(case.set:openings(options)), case.name)
      end
   end)

   it("are those of the unpruned solver in hard mode, for words of any length", function()
      for seed = 1, cases.count(6) do
         local draw = random.new(seed)
         local secrets, guesses = words.twins(draw, 3 + seed % 6, 10, 9)
         local set = zaidimas.rules("wordle", { secrets = secrets, guesses = guesses }):candidates()
         table.sort(guesses)
         if seed % 2 == 0 then
            local answer = words.colours(secrets[#secrets], secrets[1])
            set, guesses = set:filter(secrets[1], answer), words.allowed_after(guesses, secrets[1], answer)
            secrets = { table.unpack(set) }
         end
         local expected = plain_ranking(guesses, 8, function(guess)
            return is_of_use(secrets, guess, words.colours)
                  and words.hard_total(secrets, guesses, 6 - #set.history, guess)
               or math.huge
         end)
         assert.same(expected, proved_ranking(set:openings { top = 8, hard = true }), seed)
      end
   end)

   it("are those of the unpruned solver under weights, costs and labels, but for guesses that split alike", function()
      for seed = 1, cases.count(24) do
         local case = priced.table(seed, 7, 8)
         local best, _, code = case.rules:openings { top = 4 }
         local least, is_listed = priced.least(case, { minimize = "average" }), {}
         assert.equal(best and best[1].total or code == "over" and 0, least, case.name)
         for _, opening in ipairs(best or {}) do
            local total = priced.least(case, { minimize = "average", first_guess = opening.guess })
            assert.same({ total, true }, { opening.total, opening.proved }, case.name)
            is_listed[shape_of(case, opening.guess)] = true
         end
         for _, guess in ipairs(best and case.guesses or {}) do
            local shape = shape_of(case, guess)
            if not is_listed[shape] and shape:find "[^1 ]" then
               local total = priced.least(case, { minimize = "average", first_guess = guess })
               assert.is_true(#best == 4 and total >= best[4].total, case.name)
            end
         end
      end
   end)

   it("count in the user's own weights", function()
      local rules = zaidimas.rules("wordle", { secrets = { "ab", "ba", "bb" }, weights = { ab = 0.25, ba = 0.125 } })
      local best = rules:openings({ top = 1 })[1]
      assert.same({ guess = "bb", total = 1.75, lower_bound = 1.75, average = 1.75 / 1.375, proved = true }, best)
   end)

   it("list the lowest of the guesses that a symmetry exchanges", function()
      local rules = zaidimas.rules("mastermind", { symbols = 4 })
      local expected = plain_ranking({ "1111", "1112", "1122", "1123", "1234" }, 5, function(guess)
         return rules:solve({ minimize = "average", first_guess = guess }).total
      end)
      local best = rules:openings()
      assert.same(expected, proved_ranking(best))
      assert.equal(best[1].total / 256, best[1].average)
   end)

   it("do not depend on the threads or the memory", function()
      for length = 3, 6, 3 do
         local rules = zaidimas.rules("wordle", { secrets = words.random(random.new(length), length, 7, 300) })
         local best = rules:openings { top = 20 }
         assert.same(best, rules:openings { top = 20, threads = 3 })
         assert.same(best, rules:openings { top = 20, memory_mb = 3 })
      end
   end)

   it("claim no more than is true, wherever the search is stopped", function()
      local list = words.random(random.new(2), 4, 9, 900)
      local rules = zaidimas.rules("wordle", { secrets = list })
      local whole = rules:openings { top = 3 }
      for _, seconds in ipairs { 0.001, 0.02, 0.05, 0.1, 0.2 } do
         local best, _, code = rules:openings { top = 3, seconds = seconds }
         assert.equal(not best and "budget" or nil, code)
         for place, opening in ipairs(best or {}) do
            local least = rules:solve({ minimize = "average", first_guess = opening.guess }).total
            assert.is_true(opening.lower_bound <= least and least <= opening.total)
            if opening.proved then
               assert.same(whole[place], opening)
            else
               assert.equal("seconds", best.stopped)
            end
         end
      end
   end)

   it("are not proved when the progress function stops a long search", function()
      local best = zaidimas.rules("mastermind", { length = 5, symbols = 6 }):openings {
         top = 2,
         progress = function(progress)
            return not progress.upper
         end,
      }
      assert.same({ "progress", false }, { best.stopped, best[1].proved })
      assert.is_true(best[1].lower_bound < 36721 and best[1].total >= 36721)
   end)
end)
