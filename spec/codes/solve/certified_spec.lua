-- Sets that are large enough for tables in tiers, canonical keys and the library, and too large for the plain solver.
-- A verified strategy and a certificate, whose checker shares nothing with the search, pin the total from both sides.
local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

-- Words over a few letters, many of them a letter away from another, as in real lists.
local function random_words(seed, secret_count, guess_count, length)
   local draw = random.new(seed)
   length = length or 2 + draw(3)
   local letters, guesses, is_taken = 6 + draw(6), {}, {}
   while #guesses < guess_count do
      local word = guesses[1] and draw(3) > 1 and guesses[draw(math.min(#guesses, secret_count))] or ("a"):rep(length)
      for _ = 1, #guesses < secret_count and draw(2) or length do
         local place = draw(length)
         word = word:sub(1, place - 1) .. string.char(96 + draw(letters)) .. word:sub(place + 1)
      end
      guesses[#guesses + 1], is_taken[word] = not is_taken[word] and word or nil, true
   end
   local secrets = table.move(guesses, 1, secret_count, 1, {})
   return zaidimas.rules("wordle", { secrets = secrets, guesses = guesses }):candidates()
end

describe("a least total of some hundred secrets has a certificate that checks", function()
   local function expect_certified(set, options, name)
      local folder <close> = shell.folder()
      options.minimize = "average"
      local total = set:solve(options).total
      options.certificate = folder / "total.cert"
      local strategy = assert(set:solve(options))
      local claim = assert(zaidimas.check_certificate(options.certificate))
      assert.same({ total, total, true }, { strategy.total, claim.total, strategy:verify() }, name)
      return total
   end

   it("under every rule option and scoring #threads", function()
      for seed = 1, cases.count(8) do
         local case, draw = cases.pattern(seed, 200, 800, 100)
         if #case.set > 1 then -- a last secret may be that of a won game, which has no certificate
            expect_certified(case.set, { consistent = draw(4) == 1, threads = draw(2) }, case.name)
         end
      end
      local rules = zaidimas.rules("mastermind", { symbols = 3, scoring = "bulls_only" })
      expect_certified(rules:candidates(), {}, "bulls only")
   end)

   it("and is the same with no room for a table of all the secrets #kernels", function()
      local set = zaidimas.rules("zaidimas", { symbols = 8 }):candidates():filter("1123", 0, 2)
      local cramped = set:solve { minimize = "average", memory_mb = 1.2 }
      assert.is_true(#set * set.rules.guess_count > 0.6 * 2 ^ 20)
      assert.same({ expect_certified(set, {}), true, true }, { cramped.total, cramped.proved, cramped:verify() })
   end)

   it("on words #kernels", function()
      for seed = 1, cases.count(3) do
         expect_certified(random_words(seed, 130, 300), {}, seed)
      end
   end)

   -- The writer trusts the fanouts that the batches left in the cache, and the checker works them out.
   it("on so many words that openings are refuted in batches #kernels #threads", function()
      for seed = 1, cases.count(4) do
         expect_certified(random_words(seed, 280, 900, 4), { threads = 1 + seed % 2 }, seed)
      end
   end)
end)

-- Only the highest symbols count as spare, so a game whose guesses took those has none.
describe("a set with spare symbols #kernels", function()
   it("has the least total of its mirror image", function()
      for seed = 1, cases.count(16) do
         local draw = random.new(seed)
         local length, scoring = 3 + seed % 2, draw(3) == 1 and "zaidimas" or "mastermind"
         local symbols = length == 3 and 8 + draw(4) or 6 + draw(2)
         local rules = zaidimas.rules("mastermind", { length = length, symbols = symbols, scoring = scoring })
         local guess, mirrored = "", ""
         for _ = 1, length do
            local place = draw(3)
            guess, mirrored = guess .. rules.alphabet:sub(place, place), mirrored .. rules.alphabet:sub(-place, -place)
         end
         local all = rules:candidates()
         local function total_after(first)
            return all:filter(first, seed // 2 % 2, 0):solve({ minimize = "average" }).total
         end
         assert.equal(total_after(mirrored), total_after(guess), seed)
      end
   end)
end)

-- Near the size at which words stop fitting in three guesses a beam often misses the way, and cores have to decide.
describe("the least worst case of words", function()
   it("has a certificate that checks #kernels", function()
      local folder <close> = shell.folder()
      local seen = {}
      for seed = 1, cases.count(60) do
         local set = random_words(seed, 30 + seed % 40, 400, 4 + seed % 2)
         local strategy = assert(set:solve { certificate = folder / "worst.cert" })
         local claim = assert(zaidimas.check_certificate(folder / "worst.cert"))
         assert.same(
            { true, strategy.worst - 1, true },
            { claim.impossible, claim.max_guesses, strategy:verify() },
            seed
         )
         seen[strategy.worst] = true
      end
      assert.is_true(seen[3] and seen[4])
   end)
end)
