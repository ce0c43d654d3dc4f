-- Wordle and bulls-only scoring, against references that share no code with the product.
local cases = require "spec.support.cases"
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local shell = require "spec.support.shell"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local allowed_after, colours, hard_total = words.allowed_after, words.colours, words.hard_total

-- The secrets are near twins, such as hard mode is caught in. The other guesses are any words of their few letters.
local function word_case(seed, most_secrets)
   local draw = random.new(seed)
   local length, letters, secrets, guesses, is_drawn = 1 + draw(4), 4 + draw(5), {}, {}, {}
   local function change(word, at)
      return word:sub(1, at - 1) .. string.char(96 + draw(letters)) .. word:sub(at + 1)
   end
   for i = 1, 2 * most_secrets do
      local word = change(secrets[draw(math.max(#secrets, 1))] or ("a"):rep(length), draw(5) == 1 and draw(length) or 1)
      for at = 1, i > most_secrets and length or 0 do
         word = change(word, at)
      end
      if not is_drawn[word] then
         is_drawn[word], guesses[#guesses + 1] = true, word
         table.insert(i <= most_secrets and secrets or {}, word)
      end
   end
   return zaidimas.rules("wordle", { secrets = secrets, guesses = guesses }), secrets, guesses, draw
end

describe("Wordle's scoring", function()
   it("scores and filters as the reference does", function()
      for seed = 1, cases.count(20) do
         local rules, secrets, guesses, draw = word_case(seed, 100)
         local guess = guesses[draw(#guesses)]
         for key, part in pairs(reference.parts(secrets, guess, colours)) do
            table.sort(part)
            local answer = key == "won" and ("G"):rep(#guess) or key:sub(2)
            assert.equal(answer, rules:score(part[1], guess), seed)
            assert.same(part, { table.unpack(rules:candidates():filter(guess, answer)) }, seed)
         end
      end
   end)

   it("gives the unpruned solver's values in hard mode, from the start or later, whole or in pieces", function()
      local folder <close> = shell.folder()
      local cost_more = 0
      for seed = 1, cases.count(24) do
         local rules, secrets, guesses, draw = word_case(seed, 10)
         local set = rules:candidates()
         if seed % 2 == 0 then
            local guess = guesses[draw(#guesses)]
            local answer = colours(secrets[draw(#secrets)], guess)
            set, guesses = set:filter(guess, answer), allowed_after(guesses, guess, answer)
            secrets = { table.unpack(set) }
         end
         local checkpoint = seed % 3 == 0 and folder / seed or nil
         local best = set:solve { minimize = "average", hard = true, checkpoint = checkpoint }
         assert.same({ hard_total(secrets, guesses, 99), true, true }, { best.total, best.proved, best:verify() }, seed)
         assert.equal(math.huge, hard_total(secrets, guesses, set:solve({ hard = true }).worst - 1), seed)
         assert.is_true(set:solve({ heuristic = "entropy", hard = true }):verify(), seed)
         cost_more = cost_more + (best.total > set:solve({ minimize = "average" }).total and 1 or 0)
      end
      assert.is_true(cost_more >= 3, "too few cases tell hard mode from the other")
   end)

   it("is the only one with a hard mode, which the game loop and verify enforce", function()
      assert.error_matches(function()
         zaidimas.rules("mastermind"):solve { hard = true }
      end, "hard is for Wordle's scoring")
      local folder <close> = shell.folder()
      local rules = zaidimas.rules("wordle", { secrets = { "bat", "cat", "hat", "mat" }, guesses = { "chm" } })
      local easy = rules:solve { first_guess = "bat" }
      assert.matches('in hard mode "chm" must have a', (select(2, zaidimas.evaluate(easy, rules, { hard = true }))))
      assert(easy:save(folder / "s.json"))
      shell.write(folder / "s.json", (shell.read(folder / "s.json"):gsub('"consistent":false', '%0,"hard":true')))
      assert.same(
         { nil, "chm", 'in hard mode "chm" must have a as letter 2' },
         { zaidimas.load(folder / "s.json"):verify() }
      )
   end)
end)

describe("bulls-only scoring", function()
   local function bulls_only(options)
      options.scoring = "bulls_only"
      return zaidimas.rules("mastermind", options)
   end

   it("tells no cows, and takes none", function()
      local rules = bulls_only {}
      assert.same({ 2, 0 }, { rules:score("1234", "1243") })
      for _, line in ipairs { "2", "2B", "2A0B", "2 0", "2 black" } do
         assert.same({ 2, 0 }, { rules:parse_answer(line, { notation = "found" }) }, line)
      end
      assert.matches("there are no cows", select(2, rules:parse_answer "2A1B"))
      assert.same({ 150, 150 }, { #rules:candidates():filter("1234", 2), #rules:candidates():filter("1234", "2A0B") })
      assert.error_matches(function()
         rules:candidates():filter("1234", 2, 1)
      end, "there are no cows")
   end)

   it("has a plain scorer that agrees with the core", function()
      assert.is_true(bulls_only({ length = 3, symbols = 5 }):solve({ heuristic = "knuth" }):verify())
   end)
end)
