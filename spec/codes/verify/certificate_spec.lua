-- Certificates that hold, and each way of forging one.
local lfs = require "lfs"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local support = require "spec.codes.verify.support"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local certify, check, replaced = support.certify, support.check, support.replaced
local assert_rejected = support.assert_rejected
local path, folder = support.open(teardown)

local function line_of(contents, pattern)
   return select(2, contents:sub(1, (assert(contents:find(pattern)))):gsub("\n", "")) + 1
end

describe("a certificate", function()
   local mastermind = zaidimas.rules "mastermind"

   it("shows that Mastermind takes 5625 guesses", function()
      local claim = assert(check(certify(mastermind, { minimize = "average", note = "two\nlines" })))
      assert.matches("^two.+lines$", claim.note)
      claim.note = nil
      assert.same({ rules = mastermind, history = {}, secrets = 1296, consistent = false, total = 5625 }, claim)
   end)

   it("of version 1 still opens, also with a byte order mark and CRLF", function()
      local intact = shell.read "spec/fixtures/certificate-v1.cert"
      for _, contents in ipairs { intact, "\u{FEFF}" .. intact:gsub("\n", "\r\n") } do
         local claim = assert(check(contents))
         assert.same({ 4, "1123", "0A1B" }, { claim.max_guesses, claim.first_guess, claim.history[1].answer })
      end
   end)

   it("of version 2 opens, with long words and hard mode", function()
      local claim = assert(zaidimas.check_certificate "spec/fixtures/certificate-v2.cert")
      local best = claim.rules:solve { minimize = "average", hard = true, first_guess = "boiled", max_guesses = "none" }
      assert.same({ 6, true, best.total }, { claim.rules.length, claim.hard, claim.total })
   end)

   it("spells an alphabet of up to 92 letters", function()
      local secrets, guesses = words.twins(random.new(1), 4, 92, 12)
      local rules = zaidimas.rules("wordle", { secrets = secrets, guesses = guesses })
      assert.equal(rules, assert(check(certify(rules, { minimize = "average" }))).rules)
   end)

   it("is not written for a game that is already won", function()
      os.remove(path)
      assert.equal("over", select(3, mastermind:candidates():filter("1234", "4A0B"):solve { certificate = path }))
      assert.is_nil(lfs.attributes(path))
   end)

   it("is refused, before the search, for what cannot have one", function()
      local secrets, guesses = words.twins(random.new(1), 2, 93, 3)
      for reason, search in pairs {
         ["a heuristic"] = { mastermind, { heuristic = "knuth" } },
         ["hard mode"] = { zaidimas.rules("wordle", { secrets = secrets, guesses = guesses }), { hard = true } },
         ["lies"] = { mastermind, { lies = 1 } },
      } do
         search[2].certificate = path
         assert.error_matches(function()
            search[1]:solve(search[2])
         end, "no certificate for " .. reason)
      end
      local large = zaidimas.rules("mastermind", { length = 6, symbols = 7 })
      assert.equal("limit", select(3, large:solve { certificate = path, consistent = true }))
      for _, unfit in ipairs { folder / "no/folder", shell.write(folder / "game", "# zaidimas-game 1\n") } do
         assert.equal(
            "file",
            select(3, mastermind:candidates():solve { certificate = unfit, consistent = true, progress = error })
         )
      end
   end)

   it("is written just if the budget lasts", function()
      local rules, outcomes = zaidimas.rules("mastermind", { length = 3, symbols = 5 }), {}
      for step = 1, 30 do
         os.remove(path)
         local strategy, _, code =
            rules:solve { minimize = "average", certificate = path, memory_mb = 0.03 * 1.2 ^ step }
         local is_whole = strategy ~= nil and not strategy.stopped
         assert(strategy or code == "budget" or code == "limit", code)
         assert.equal(is_whole and 451, lfs.attributes(path) and zaidimas.check_certificate(path).total or false)
         outcomes[is_whole] = true
      end
      assert.same({ [true] = true, [false] = true }, outcomes)
   end)

   it("is checked within a budget", function()
      local function stop()
         return false
      end
      for _, options in ipairs { { progress = stop }, { memory_mb = 1 } } do
         assert.equal("budget", select(3, zaidimas.check_certificate("spec/fixtures/certificate-v1.cert", options)))
      end
   end)
end)

describe("the checker rejects", function()
   local ONLY_111 = "112 2A0B after 121 2A0B after 211 2A0B"
   local intact

   setup(function()
      intact = certify(zaidimas.rules("mastermind", { length = 3, symbols = 5 }), { minimize = "average" })
   end)

   it("a raised claim, and a raised lemma", function()
      assert_rejected(replaced(intact, "at_least 451", "at_least 452"), "does not follow", line_of(intact, "claim"))
      local forged = replaced(intact, "(\nlemma[^\n]*at_least) %d+", "%1 999")
      assert_rejected(forged, "does not follow", line_of(intact, "lemma"))
   end)

   it("a missing lemma, and one for other guesses left", function()
      assert_rejected(replaced(intact, "\nlemma[^\n]*", ""), "does not follow", line_of(intact, "claim"))
      assert_rejected(replaced(intact, "(\nlemma[^\n]*) at_least", "%1 within 9 at_least"), "does not follow")
   end)

   it("a lemma that rests on itself", function()
      local head = intact:match "^.*\nclaim" .. " after " .. ONLY_111
      assert_rejected(head .. " at_least 2 lemma at_least 2 end", "does not follow")
      local forced = replaced(head, "claim", "first_guess 222 claim")
      assert.equal(2, check(forced .. " at_least 2 end").total)
      assert_rejected(forced .. " at_least 3 end", "does not follow")
      assert_rejected(forced .. " at_least 3 lemma at_least 2 end", "does not follow")
   end)

   it("a claim or a lemma about a game that is won, or in which no secret is left", function()
      local head = intact:match "^.*\nclaim"
      for _, bound in ipairs { "within 0 impossible", "at_least 1", "after 111 1A0B at_least 1" } do
         assert_rejected(("%s after 123 3A0B %s end"):format(head, bound), "already won")
         assert_rejected(("%s at_least 1 lemma after 123 3A0B %s end"):format(head, bound), "already won")
         assert_rejected(("%s after 123 2A1B %s end"):format(head, bound), "no secret gives")
      end
      local listed = certify(zaidimas.rules("wordle", { secrets = { "ab", "ba" } }), {})
      assert_rejected(replaced(listed, "claim", "claim after ab GG"), "already won")
      assert_rejected(
         replaced(replaced(listed, "secrets 2", "secrets 0 other_guesses 2"), "other_guesses 0", ""),
         "no secrets"
      )
   end)

   it("a limit of zero, but for the claim that a last secret takes one guess", function()
      local head = intact:match "^.*\nclaim"
      local bounds = { "within 0 impossible", "within 0 at_least 999", "at_least 1 lemma within 0 impossible" }
      for _, bound in ipairs(bounds) do
         assert_rejected(("%s %s end"):format(head, bound), "limit of 0")
      end
      assert_rejected(("%s after %s within 0 at_least 5 end"):format(head, ONLY_111), "limit of 0")
      assert_rejected(head .. " at_least 0 end", "out of range")
      local claim = check(certify(zaidimas.rules("wordle", { secrets = { "ab" } }), {}))
      assert.same({ 1, 0, true }, { claim.secrets, claim.max_guesses, claim.impossible })
   end)

   it("a claim about no strategy at all, since its first guess is not allowed", function()
      local head = intact:match "^.*\nclaim" .. " after 111 0A0B at_least 1 end"
      assert.truthy(check(replaced(head, "consistent false", "consistent true first_guess 222")))
      assert_rejected(replaced(head, "consistent false", "consistent true first_guess 111"), "not allowed")
      local hard = shell.read("spec/fixtures/certificate-v2.cert"):match "^.*\nhard\n"
      assert.truthy(check(hard .. "first_guess mailed claim after bailed BGGGGG at_least 1 end"))
      assert_rejected(hard .. "first_guess mythic claim after bailed BGGGGG at_least 1 end", "not allowed")
   end)

   it("a claim for hard mode that is said to hold without it, or under another scoring", function()
      assert_rejected(replaced(shell.read "spec/fixtures/certificate-v2.cert", "\nhard\n", "\n"), "does not follow")
      assert_rejected(replaced(intact, "\nclaim", " hard claim"), "no hard mode")
   end)

   it("a false symmetry", function()
      local function with_symmetry(contents, symmetry)
         return replaced(contents, "\nend", " symmetry " .. symmetry .. "\nend")
      end
      local plain = intact:match "^.*\nclaim" .. " after 112 1A0B at_least 1\nend"
      assert.truthy(check(with_symmetry(plain, "bac 12435")))
      assert_rejected(with_symmetry(plain, "abc 21345"), "symmetry does not keep")
      assert_rejected(with_symmetry(plain, "cba 12345"), "symmetry does not keep")
      assert_rejected(with_symmetry(plain, "abc 12335"), "stands twice")
      assert_rejected(with_symmetry(plain, "aac 12345"), "stands twice")

      -- These keep the set, but not the legal guesses or the answers.
      local no_zero = replaced(replaced(plain, "12345", "01234"), "leading_zero true", "leading_zero false")
      no_zero = replaced(no_zero, "112 1A0B", ONLY_111)
      assert.truthy(check(with_symmetry(no_zero, "acb 01324")))
      assert_rejected(with_symmetry(no_zero, "bac 01234"), "symmetry does not keep")
      assert_rejected(with_symmetry(no_zero, "abc 21034"), "symmetry does not keep")
      local tiles =
         replaced(replaced(no_zero, "scoring mastermind", "scoring wordle"), ONLY_111, "112 GGB after 121 GBG")
      assert.truthy(check(with_symmetry(tiles, "abc 01324")))
      assert_rejected(with_symmetry(tiles, "acb 01234"), "symmetry does not keep")
      local listed = certify(zaidimas.rules("wordle", { secrets = { "ab", "ba" }, guesses = { "aa" } }), {})
      assert_rejected(with_symmetry(listed, "ab ba"), "symmetry does not keep")
   end)

   it("other rules or conditions", function()
      assert_rejected(replaced(intact, "secret_repeats true", "secret_repeats false"), "")
      assert_rejected(replaced(intact, "guess_repeats true", "guess_repeats false"), "a secret is no guess")
      local rules = zaidimas.rules("mastermind", { length = 3, symbols = 5 })
      local consistent = certify(rules, { minimize = "average", consistent = true })
      assert_rejected(replaced(consistent, "consistent true", "consistent false"), "does not follow")
      local forced = certify(rules, { minimize = "average", first_guess = "111" })
      assert_rejected(replaced(forced, "first_guess 111", ""), "does not follow")
      assert.matches("alphabet", select(2, check(replaced(intact, "\n", "\n# alphabet 54321\n"))))
   end)

   it("a word that is listed twice", function()
      local listed = certify(zaidimas.rules("wordle", { secrets = { "ab", "ba" } }), {})
      assert_rejected(replaced(listed, "ab ba", "ab ab"), "stands twice")
   end)

   it("a file that is cut anywhere, or goes on after its end", function()
      for size = 0, #intact - 2, 7 do
         assert_rejected(intact:sub(1, size), "")
      end
      assert_rejected(intact .. intact, "more after the end")
      assert.matches("not plain text", select(2, check(intact .. "\0")))
   end)

   it("a later version, and sizes past its limits", function()
      assert.matches("format version 4", select(2, check(replaced(intact, "certificate 3", "certificate 4"))))
      assert_rejected(replaced(intact, "length 3", "length 10"), "too many guesses")
      assert_rejected(replaced(intact, "length 3", "length 11"), "out of range", line_of(intact, "length"))
      assert_rejected(replaced(intact, "451", ("9"):rep(30)), "out of range", line_of(intact, "claim"))
      assert_rejected(replaced(intact, "12345", ("1"):rep(1000)), "misspelt", line_of(intact, "symbols"))
   end)
end)
