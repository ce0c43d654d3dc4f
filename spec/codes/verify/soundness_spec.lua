-- A checker that accepts a false claim is worse than none, so it meets seeded games and seeded forgeries.
local cases = require "spec.support.cases"
local codes = require "zaidimas.codes"
local mutate = require "spec.hardening.mutate"
local random = require "zaidimas.base.random"
local reference = require "spec.support.reference"
local shell = require "spec.support.shell"
local support = require "spec.codes.verify.support"
local value = require "zaidimas.base.value"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local certify, check, replaced = support.certify, support.check, support.replaced
local assert_rejected = support.assert_rejected
local path, folder = support.open(teardown)

local MOST_SECRETS = 25

-- The answer to a guess, by a scorer in plain Lua.
local function plain_scorer(rules)
   return codes.rulebook(rules).scoring.plain
end

local function codes_of(rules, role)
   local settings = codes.rulebook(rules).settings
   return settings[role == "secret" and "secrets" or "guesses"] or reference.codes(rules, role)
end

-- The least total of the strategies that a claim is about, by brute force; nil if that would take long.
local function least_total(claim)
   if claim.secrets > MOST_SECRETS or claim.rules.guess_count > 70 then
      return nil
   end
   local answer_of, secrets = plain_scorer(claim.rules), codes_of(claim.rules, "secret")
   local guesses = codes_of(claim.rules, "guess")
   for _, step in ipairs(claim.history) do
      guesses = claim.hard and words.allowed_after(guesses, step.guess, step.answer) or guesses
      local parts = reference.parts(secrets, step.guess, answer_of)
      secrets = parts["=" .. step.answer]
   end
   assert.equal(#secrets, claim.secrets)
   local left = claim.max_guesses or math.huge
   if left == 0 then
      return math.huge
   elseif claim.hard and not claim.consistent then
      return words.hard_total(secrets, guesses, left, claim.first_guess)
   end
   return reference.solver(secrets, guesses, answer_of, claim)(left)
end

local function random_words(draw, count, length)
   local list, letters = {}, { "a", "b", "ž", "c", "d", "e", "f", "g", "h" }
   for i = 1, count do
      list[i] = ("."):rep(length):gsub(".", function()
         return letters[draw(draw(#letters))]
      end)
   end
   return list
end

-- Floors alone settle nearly every small game, so most of these are games whose answers tell little.
local function random_rules(draw)
   if draw(5) == 1 then
      local secrets, guesses = words.twins(draw, 2 + draw(6), 10, 14)
      return zaidimas.rules("wordle", { secrets = secrets, guesses = guesses })
   elseif draw(4) == 1 then
      local length = draw(4) == 1 and draw(5) or 2
      local secrets, guesses = random_words(draw, 30 // length * 2, length), random_words(draw, draw(9), length)
      return zaidimas.rules("wordle", { secrets = secrets, guesses = guesses })
   end
   local rules, options = cases.rules(draw, 12, 40), {}
   for name in ("length alphabet secret_repeats guess_repeats leading_zero"):gmatch "%S+" do
      options[name] = rules[name]
   end
   options.scoring = draw(2) == 1 and "bulls_only" or ({ "zaidimas", "mastermind", "wordle" })[draw(3)]
   return zaidimas.rules("bulls", options)
end

-- A small set, and options for its search.
local function random_search(draw)
   local rules = random_rules(draw)
   local set, guesses = rules:candidates(), codes_of(rules, "guess")
   local secret = set[draw(#set)]
   while #set > MOST_SECRETS or draw(12) == 1 do
      local guess = guesses[draw(#guesses)]
      set = guess ~= secret and set:filter(guess, rules:score(secret, guess)) or set
   end
   local options = { minimize = draw(4) == 1 and "worst" or "average", consistent = draw(4) == 1 }
   options.max_guesses = draw(2) == 1 and 1 + draw(6) or nil
   options.hard = rules.scoring == "wordle" and draw(2) == 1
   if draw(4) == 1 then
      options.first_guess = (options.consistent or options.hard) and set[draw(#set)] or guesses[draw(#guesses)]
   end
   return set, options
end

local function shuffled(word, draw)
   local characters = {}
   for character in word:gmatch "." do
      table.insert(characters, draw(#characters + 1), character)
   end
   return table.concat(characters)
end

-- Each changes some of its matches in a way that keeps the file readable.
local FORGERIES = {
   {
      "(at_least) (%d+)",
      function(_, keyword, total)
         return keyword .. " " .. total + 1
      end,
   },
   {
      "(within) (%d+)",
      function(_, keyword, left)
         return keyword .. " " .. left + 1
      end,
   },
   {
      " within %d+",
      function()
         return ""
      end,
   },
   {
      "at_least %d+",
      function()
         return "impossible"
      end,
   },
   {
      "\nlemma[^\n]*",
      function()
         return ""
      end,
   },
   {
      "(symmetry) (%S+) (%S+)",
      function(draw, keyword, positions, names)
         return ("%s %s %s"):format(keyword, shuffled(positions, draw), shuffled(names, draw))
      end,
   },
   {
      " true",
      function()
         return " false"
      end,
   },
   {
      " false",
      function()
         return " true"
      end,
   },
   {
      "\nhard",
      function()
         return ""
      end,
   },
   {
      "first_guess %S+",
      function()
         return ""
      end,
   },
   {
      "scoring %S+",
      function(draw)
         return "scoring " .. ({ "zaidimas", "mastermind", "bulls_only" })[draw(3)]
      end,
   },
}

local function forge(contents, draw)
   for _ = 1, draw(3) do
      local pattern, change = table.unpack(FORGERIES[draw(#FORGERIES)])
      contents = contents:gsub(pattern, function(...)
         return draw(3) > 1 and change(draw, ...)
      end)
   end
   return draw(4) == 1 and mutate.text(contents, draw) or contents
end

-- The certificate of a random search that has a lemma, or at most `few` secrets; and that search.
local function random_certificate(draw, few)
   local set, options = random_search(draw)
   local contents = certify(set, options)
   if #set > few and not contents:find "\nlemma" then
      return random_certificate(draw, few)
   end
   return contents, set, options
end

local function with_higher_total(contents)
   return replaced(contents, "at_least (%d+)", function(total)
      return "at_least " .. total + 1
   end)
end

describe("on small games, where brute force knows the truth,", function()
   it("the true claim checks, and no higher one does", function()
      for seed = 1, cases.count(28) do
         local contents, set, options = random_certificate(random.new(seed), seed % 4 == 0 and 0 or 12)
         local claim = assert(check(contents))
         assert.same({ set.rules, set.history, #set }, { claim.rules, claim.history, claim.secrets }, contents)
         assert.same({ options.consistent, options.first_guess }, { claim.consistent, claim.first_guess }, contents)
         assert.equal(claim.total or math.huge, least_total(claim), contents)
         if claim.total then
            assert_rejected(with_higher_total(contents), "does not follow")
         else
            options.max_guesses, options.minimize, options.certificate = nil, "worst", nil
            assert_rejected(replaced(contents, "within %d+", "within " .. set:solve(options).worst), "does not follow")
         end
      end
   end)

   it("no forgery makes a false claim check", function()
      local accepted, rejected = 0, 0
      for seed = 1, cases.count(8) do
         local draw = random.new(-seed)
         local intact = random_certificate(draw, 0)
         local true_claim = check(intact)
         for _ = 1, 25 do
            local forged = forge(intact, draw)
            if forged ~= intact then
               local claim, _, code = check(forged)
               assert(claim or code == "invalid", forged)
               local is_new = claim and not value.same(claim, true_claim)
               assert(not is_new or (claim.total or math.huge) <= (least_total(claim) or math.huge), forged)
               accepted, rejected = accepted + (claim and 1 or 0), rejected + (claim and 0 or 1)
            end
         end
      end
      assert.is_true(accepted > 0 and rejected > accepted)
   end)
end)

describe("on larger games #slow", function()
   it("of long words, in hard mode or not, the search's result checks, and no higher one does", function()
      for seed = 1, cases.count(10) do
         local list = words.random(random.new(seed), 5 + seed % 4, 3 + seed % 3, 500)
         local options = { minimize = "average", max_guesses = "none", hard = seed % 2 == 0 }
         options.first_guess = seed % 3 > 0 and list[1] or nil
         local contents = certify(zaidimas.rules("wordle", { secrets = list }), options)
         assert.truthy(check(contents), seed)
         assert_rejected(with_higher_total(contents), "does not follow")
      end
   end)

   it("the search's result checks, and no higher one does", function()
      for seed = 1, cases.count(60) do
         local draw = random.new(seed)
         local rules = cases.rules(draw, 100, 700)
         local options = { minimize = "average", consistent = draw(4) == 1, threads = draw(2), seconds = 1 }
         options.certificate, options.max_guesses = path, draw(2) == 1 and 3 + draw(4) or nil
         local strategy, _, code = rules:solve(options)
         if code == "impossible" or strategy and not strategy.stopped then
            local claim = assert(zaidimas.check_certificate(path))
            assert.same({ rules, strategy and strategy.total }, { claim.rules, claim.total })
            assert(claim.impossible or not check(with_higher_total(shell.read(path))), seed)
         end
      end
   end)
end)

describe("the checker built alone #slow", function()
   local function build(flags)
      local result = shell.run(("cc %s csrc/checker/checker.c -o %s"):format(flags, folder / "checker"))
      assert.same({ 0, "" }, { result.status, result.err })
      return function(file)
         return shell.run(("ASAN_OPTIONS=detect_leaks=0 %s %s"):format(folder / "checker", file))
      end
   end

   it("exits with 0 only if the proof holds, and says what it has checked", function()
      local run = build "-O2 -std=c11 -Wall -Wextra -Wpedantic"
      local result = run "lua/zaidimas/data/olympiad.cert"
      assert.equal(0, result.status)
      assert.matches("9000 legal guesses, no strategy finds the 4536 secrets within 5 guesses", result.out)
      result = run(shell.write(path, replaced(shell.read "spec/fixtures/certificate-v1.cert", "\nlemma[^\n]*", "")))
      assert.equal(1, result.status)
      assert.matches("Rejected at line 13", result.out)
      assert.same({ 2, 1, 1 }, { run(folder / "none").status, run(folder.path).status, run("/dev/null").status })

      local pieces = "spec/fixtures/certificate-v3/"
      assert.matches("^Checked: .* with a given first guess", run(pieces .. "1.cert").out)
      result = run(("%sproof.cert %s[0-9].cert"):format(pieces, pieces))
      assert.matches("^Checked, if each piece checks by itself: .* below 1446", result.out)
      result = run(("%sproof.cert %s[1-5].cert"):format(pieces, pieces))
      assert.same({ 1, "Rejected at piece 6: it is missing.\n" }, { result.status, result.out })
   end)

   -- The library cuts the checker's small blocks from large ones, where a sanitizer sees no overrun.
   it("reads damaged files under the sanitizers", function()
      local run = build "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
      for seed = 1, cases.count(100) do
         local draw = random.new(seed)
         local damaged = mutate.text(forge(random_certificate(draw, draw(2) == 1 and 0 or MOST_SECRETS), draw), draw)
         local result = run(shell.write(path, damaged))
         assert.equal("", result.err, damaged)
         assert.matches(result.status == 0 and "^Checked" or "^Rejected at line %d", result.out)
      end
   end)
end)
