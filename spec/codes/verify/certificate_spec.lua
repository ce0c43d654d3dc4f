-- Certificates that hold, and each way of forging one.
local lfs = require "lfs"
local shell = require "spec.support.shell"
local support = require "spec.codes.verify.support"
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

   it("is refused, before the search, for what cannot have one", function()
      local wordle = zaidimas.rules("wordle", { secrets = { "ab", "ba" } })
      for reason, search in pairs {
         ["a heuristic"] = { mastermind, { heuristic = "knuth" } },
         ["hard mode"] = { wordle, { hard = true } },
         ["lies"] = { mastermind, { lies = 1 } },
         ["a score function"] = { zaidimas.rules { secrets = { 1, 2 }, score = rawequal }, {} },
         ["a proof in pieces"] = { mastermind, { checkpoint = folder / "checkpoint" } },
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
      local head = intact:match "^.*\nclaim" .. " after 111 3A0B"
      assert_rejected(head .. " at_least 2 lemma at_least 2 end", "does not follow")
      local forced = replaced(head, "claim", "first_guess 222 claim")
      assert.equal(2, check(forced .. " at_least 2 end").total)
      assert_rejected(forced .. " at_least 3 end", "does not follow")
      assert_rejected(forced .. " at_least 3 lemma at_least 2 end", "does not follow")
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
      no_zero = replaced(no_zero, "112 1A0B", "111 3A0B")
      assert.truthy(check(with_symmetry(no_zero, "acb 01324")))
      assert_rejected(with_symmetry(no_zero, "bac 01234"), "symmetry does not keep")
      assert_rejected(with_symmetry(no_zero, "abc 21034"), "symmetry does not keep")
      local tiles = replaced(replaced(no_zero, "scoring mastermind", "scoring wordle"), "3A0B", "GGG")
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
      assert.matches("format version 2", select(2, check(replaced(intact, "certificate 1", "certificate 2"))))
      assert_rejected(replaced(intact, "length 3", "length 10"), "too many guesses")
      assert_rejected(replaced(intact, "length 3", "length 11"), "out of range", line_of(intact, "length"))
      assert_rejected(replaced(intact, "451", ("9"):rep(30)), "out of range", line_of(intact, "claim"))
      assert_rejected(replaced(intact, "12345", ("1"):rep(1000)), "misspelt", line_of(intact, "symbols"))
   end)
end)
