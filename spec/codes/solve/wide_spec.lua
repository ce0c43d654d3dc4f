-- Long words, large alphabets and games with more answers than a byte holds, against plain references.
local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local ALPHABET_SIZES = { 4, 9, 64, 65, 128, 129, 255 }

local function most_letters(length)
   return length <= 7 and 255 or length <= 9 and 128 or 64
end

-- Near twins of each length in turn, whose letters are the last of a small or a large alphabet.
local function twins_case(seed, count)
   local draw, length = random.new(seed), 2 + seed % 9
   local letters = math.min(ALPHABET_SIZES[draw(#ALPHABET_SIZES)], most_letters(length))
   local secrets, guesses = words.twins(draw, length, letters, count)
   return zaidimas.rules("wordle", { secrets = secrets, guesses = guesses }), secrets, guesses, draw
end

local function answer_of(key, guess)
   return key == "won" and ("G"):rep(utf8.len(guess)) or key:sub(2)
end

describe("words of every length and alphabet", function()
   it("are scored, filtered and split as the reference does", function()
      for seed = 1, cases.count(18) do
         local rules, secrets, guesses, draw = twins_case(seed, 90)
         local guess, all, counts = guesses[draw(#guesses)], rules:candidates(), {}
         for _, part in ipairs(all:partition(guess)) do
            counts[part.answer] = part.count
         end
         for key, part in pairs(reference.parts(secrets, guess, words.colours)) do
            local answer, kept = answer_of(key, guess), {}
            for i, word in ipairs(all:filter(guess, answer)) do
               kept[i] = word
            end
            table.sort(part)
            table.sort(kept)
            assert.same({ answer, #part, part }, { rules:score(part[1], guess), counts[answer], kept }, seed)
         end
      end
   end)

   it("give the unpruned solver's values, also in hard mode and later in a game", function()
      local cost_more = 0
      for seed = 1, cases.count(27) do
         local rules, secrets, guesses, draw = twins_case(seed, 11)
         local set, legal = rules:candidates(), guesses
         if seed % 2 == 0 then
            local guess = secrets[draw(#secrets)]
            local answer = words.colours(secrets[draw(#secrets)], guess)
            set, legal = set:filter(guess, answer), words.allowed_after(guesses, guess, answer)
            secrets = { table.unpack(set) }
         end
         local easy = set:solve { minimize = "average", max_guesses = 99 }
         local hard = set:solve { minimize = "average", max_guesses = 99, hard = true }
         local plain = reference.solver(secrets, guesses, words.colours, {})
         assert.same({ plain(99), true, true }, { easy.total, easy.proved, easy:verify() }, seed)
         assert.equal(math.huge, plain(set:solve().worst - 1), seed)
         assert.same({ words.hard_total(secrets, legal, 99), true }, { hard.total, hard:verify() }, seed)
         cost_more = cost_more + (hard.total > easy.total and 1 or 0)
      end
      assert.is_true(cost_more >= 3, "too few cases tell hard mode from the other")
   end)

   it("keep every hint in hard mode, however many there are", function()
      for seed = 1, cases.count(10) do
         local draw, length = random.new(seed), 6 + seed % 5
         local list = words.anagrams(draw, length, 60)
         local set, legal = zaidimas.rules("wordle", { secrets = list }):candidates(), list
         for _ = 1, 2 do
            local guess = list[draw(#list)]
            local answer = words.colours(list[1], guess)
            set, legal = set:filter(guess, answer), words.allowed_after(legal, guess, answer)
            local ranked = {}
            for i, entry in ipairs(set:rank { hard = true, limit = #list }) do
               ranked[i] = entry.guess
            end
            table.sort(ranked)
            table.sort(legal)
            assert.same(legal, ranked, seed)
         end
      end
   end)

   it("are refused where a word's number would not fit, or there is no search for them", function()
      local draw = random.new(1)
      assert.error_matches(function()
         local secrets, guesses = words.twins(draw, 8, 129, 3)
         zaidimas.rules("wordle", { secrets = secrets, guesses = guesses })
      end, "129 different letters, and the limit is 128")
      assert.error_matches(function()
         zaidimas.rules("wordle", { secrets = { "planet", "plates" } }):solve { lies = 1 }
      end, "at most 251 different answers, and these rules have 729")
   end)
end)

describe("sets that one guess gives over 250 answers", function()
   local list = words.random(random.new(5), 8, 5, 330)
   local rules = zaidimas.rules("wordle", { secrets = list })

   -- Tries every guess on every set, but stops at a total that only a perfect split reaches.
   local function least_total(secrets, guesses)
      local least = #secrets <= 2 and 2 * #secrets - 1 or math.huge
      for i = 1, #secrets + #guesses do
         if least == 2 * #secrets - 1 then
            break
         end
         local total = #secrets
         for key, part in pairs(reference.parts(secrets, secrets[i] or guesses[i - #secrets], words.colours)) do
            total = total + (key == "won" and 0 or #part == #secrets and math.huge or least_total(part, guesses))
         end
         least = math.min(least, total)
      end
      return least
   end

   it("are ranked by their true parts", function()
      local ranked = rules:candidates():rank { heuristic = "most_parts", limit = #list }
      assert.is_true(ranked[1].parts > 251)
      for i = 2, #ranked do
         assert.is_true(ranked[i - 1].parts >= ranked[i].parts)
      end
      for _, heuristic in ipairs { "knuth", "expected_size", "entropy" } do
         local field = heuristic == "knuth" and "largest" or heuristic
         local sign = heuristic == "entropy" and -1 or 1
         ranked = rules:candidates():rank { heuristic = heuristic, limit = #list }
         for i = 2, #ranked do
            assert.is_true(sign * ranked[i - 1][field] <= sign * ranked[i][field] + 1e-9, heuristic)
         end
      end
   end)

   it("have the plain solver's least total #slow", function()
      local expected = least_total(list, list)
      for _, options in ipairs { {}, { threads = 2 }, { memory_mb = 6 } } do
         options.minimize = "average"
         local best = rules:solve(options)
         assert.same({ expected, true, true }, { best.total, best.proved, best:verify() })
      end
   end)
end)

describe("a score function with over 250 answers", function()
   -- The same game, except that no two guesses share an answer.
   local function with_own_answers(secrets, guesses, score)
      return zaidimas.rules {
         secrets = secrets,
         guesses = guesses,
         score = function(secret, guess)
            return guess .. ":" .. score(secret, guess)
         end,
      }
   end

   it("gives what the same game gives with few answers", function()
      for seed = 1, cases.count(12) do
         local case = cases.custom(seed, 30, 70, 4)
         local wide = with_own_answers({ table.unpack(case.rules:candidates()) }, case.guesses, case.answer_of)
         for _, goal in ipairs { { minimize = "average" }, { minimize = "average", consistent = true }, {} } do
            local expected, best = case.rules:solve(goal), wide:solve(goal)
            local figure = goal.minimize and "total" or "worst"
            assert.same({ expected[figure], true, true }, { best[figure], best.proved, best:verify() }, seed)
         end
      end
   end)

   it("does so on sets of over 250 secrets", function()
      local native = zaidimas.rules("mastermind", { length = 4, symbols = 4 })
      local codes = reference.codes(native, "secret")
      local wide = with_own_answers(codes, codes, function(secret, guess)
         local bulls, cows = native:score(secret, guess)
         return 5 * bulls + cows
      end)
      for _, goal in ipairs { { minimize = "average" }, { minimize = "average", consistent = true } } do
         assert.equal(native:solve(goal).total, wide:solve(goal).total)
      end
   end)
end)
