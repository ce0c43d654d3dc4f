local cases = require "spec.support.cases"
local coins = require "spec.support.coins"
local json = require "dkjson"
local lfs = require "lfs"
local mutate = require "spec.hardening.mutate"
local priced = require "spec.support.priced"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local support = require "spec.codes.verify.support"
local value = require "zaidimas.base.value"
local words = require "spec.support.words"
local zaidimas = require "zaidimas"

local certify, check, replaced = support.certify, support.check, support.replaced
local assert_rejected = support.assert_rejected
local path, folder = support.open(teardown)

local FIXTURE = "spec/fixtures/table-v1.cert"
local TOOLS = {
   saw = { cuts = "yes", handles = "1", powered = "no" },
   shears = { cuts = "yes", handles = "2", powered = "no" },
   mower = { cuts = "yes", handles = "1", powered = "yes" },
   rake = { cuts = "no", handles = "1", powered = "no" },
   barrow = { cuts = "no", handles = "2", powered = "no" },
}

-- The fixture's rules, with some changes.
local function tools(changes)
   local definition = {
      secrets = { "saw", "shears", "mower", "rake", "barrow" },
      guesses = { "cuts", "handles", "powered" },
      score = function(tool, question)
         return TOOLS[tool][question]
      end,
      ending = "known",
      weights = { saw = 3, shears = 1.5, rake = 9, barrow = 2 },
      costs = { cuts = 2.5 },
   }
   for key, change in pairs(changes or {}) do
      definition[key] = change
   end
   return zaidimas.rules(definition)
end

local function confirm(contents, rules)
   return zaidimas.check_certificate(shell.write(path, contents), { rules = rules })
end

local function higher_or_lower(count)
   local secrets = {}
   for number = 1, count do
      secrets[number] = number
   end
   return zaidimas.rules {
      secrets = secrets,
      score = function(secret, guess)
         return secret >= guess
      end,
   }
end

describe("the certificate of a table", function()
   it("of version 1 checks, and names no rules until some confirm it", function()
      local claim = assert(zaidimas.check_certificate(FIXTURE))
      assert.matches("^zaidimas solve tools.csv", claim.note)
      claim.note = nil
      assert.same({ ending = "known", secrets = 5, guesses = 3, consistent = false, total = 61.75 }, claim)
      claim = assert(zaidimas.check_certificate(FIXTURE, { rules = tools() }))
      assert.same({ tools(), {}, 61.75 }, { claim.rules, claim.history, claim.total })
   end)

   it("claims the least total, the least cost at worst, or that so few guesses fail", function()
      local function claim_of(rules, options)
         local claim = assert(confirm(certify(rules, options), rules))
         return value.pick(claim, { "total", "worst", "impossible", "max_guesses", "first_guess", "first_column" })
      end
      assert.same({ worst = 4.5 }, claim_of(tools(), {}))
      assert.same({ impossible = true, max_guesses = 2 }, claim_of(tools { costs = {} }, {}))
      assert.same({ impossible = true, max_guesses = 1 }, claim_of(tools(), { max_guesses = 1 }))
      assert.same(
         { total = 70.75, max_guesses = 3, first_guess = "powered", first_column = 3 },
         claim_of(tools(), { minimize = "average", max_guesses = 3, first_guess = "powered" })
      )
      assert.same({ impossible = true, max_guesses = 2 }, claim_of(coins(4), {}))
   end)

   it("follows an answer that leaves it open whether the guess won", function()
      local rules = higher_or_lower(9)
      for won, count in pairs { open = 6, [false] = 5 } do
         local set = won == "open" and rules:candidates():filter(4, true) or rules:candidates():filter(4, true, false)
         local claim = assert(confirm(certify(set, { minimize = "average" }), rules))
         assert.same({ count, set.history }, { claim.secrets, claim.history })
      end
   end)

   it("of a built-in game is confirmed by the rules that it names", function()
      local secrets, guesses = words.twins(random.new(1), 2, 93, 3)
      local weighed = zaidimas.rules("mastermind", { length = 2, symbols = 3, weights = { ["12"] = 4 } })
      for _, rules in ipairs { zaidimas.rules("wordle", { secrets = secrets, guesses = guesses }), weighed } do
         assert.equal(rules, check(certify(rules, {})).rules)
      end
      local contents = certify(weighed:candidates { secrets = { "33", "12", "21" } }, { minimize = "average" })
      assert.same({ "12", "21", "33" }, check(contents).among)
      for pattern, forged in pairs { ['"values":%[4'] = '"values":[5', ['"21","33"'] = '"22","33"' } do
         assert.matches("not that of the rules in its comment", select(2, check(replaced(contents, pattern, forged))))
      end
      assert.matches('"99"', select(2, check(replaced(contents, '"33"', '"99"'))))
   end)

   it("is not confirmed for a game that is won, or by a damaged comment", function()
      local rules = zaidimas.rules("mastermind", { length = 2, symbols = 3, costs = { ["12"] = 4 } })
      local contents = certify(rules:candidates({ secrets = { "12", "21" } }):filter("12", 0, 2), {})
      local won = replaced(contents, '"answer":"0A2B","guess":"12","won":false', '"answer":"2A0B","guess":"21"')
      assert.matches("already won", select(2, check(won)))
      local before, comment, after = contents:match "^(.-# search )([^\n]*)(.*)$"
      for seed = 1, cases.count(40) do
         local damaged = json.encode(mutate.data(json.decode(comment), random.new(seed)))
         local claim, _, code = check(before .. damaged .. after)
         assert(code == "invalid" or not claim.rules or claim.rules == rules, damaged)
      end
   end)

   it("is not taken for that of other rules", function()
      local contents = shell.read(FIXTURE)
      local function other_score(tool, question)
         return tool == "rake" and question == "powered" and "yes" or TOOLS[tool][question]
      end
      for difference, changes in pairs {
         ['"rake" gives another answer to "powered"'] = { score = other_score },
         ['"saw" has another weight'] = { weights = { saw = 4, shears = 1.5, rake = 9, barrow = 2 } },
         ["its weights are others"] = { weights = { saw = 30, shears = 15, mower = 10, rake = 90, barrow = 20 } },
         ['"handles" has another cost'] = { costs = { cuts = 2.5, handles = 2 } },
         ['"mower" has another label'] = { labels = { saw = "x", mower = "x" } },
         ["it has 5 secrets and 3 guesses, not 5 and 2"] = { guesses = { "cuts", "handles" } },
      } do
         local claim, message, code = confirm(contents, tools(changes))
         assert.same({ nil, "invalid" }, { claim, code })
         assert.matches("its table is not that of these rules: " .. difference, message, 1, true)
      end
      local other = select(2, zaidimas.check_certificate("spec/fixtures/certificate-v2.cert", { rules = tools() }))
      assert.matches("it is about other rules", other)
   end)

   it("is rejected with a raised bound, a dropped branch, a changed price, label or cell, or cut short", function()
      local contents = shell.read(FIXTURE)
      for pattern, forged in pairs {
         ["at_least 6175"] = "at_least 6176",
         ["at_least 875"] = "at_least 876",
         ["from 1 2"] = "from 2",
         ["weight 90"] = "weight 89",
         ["cost 25"] = "cost 24",
         ["label 3"] = "label 1",
         ["answers 3 2 3"] = "answers 3 2 1",
      } do
         assert_rejected(replaced(contents, pattern, forged), "does not follow")
      end
      for length = #"# zaidimas-table", #contents - 2, 7 do
         assert.equal("invalid", select(3, check(contents:sub(1, length))))
      end
      assert_rejected(contents .. "end\n", "more after the end")
      assert.matches("format version 2", select(2, check(replaced(contents, "table 1", "table 2"))))
   end)

   it("proves nothing of no rows, of a game that is over, or of only some rows", function()
      local start = "# zaidimas-table 1\nending %s columns 1 unit 1e0 cost 1 rows %s claim worst %s lemmas %s end"
      local two = "2 unit 1e0 weight 1 label 1 answers 1 weight 1 label %d answers %d"
      local function attempt(fault, ending, rows, bound, proof)
         assert_rejected(
            start:format(ending, rows, bound or "within 0 impossible", proof or "0 therefore rows 1 2"),
            fault
         )
      end
      assert.is_true(
         check(start:format("known", two:format(2, 2), "within 0 impossible", "0 therefore rows 1 2")).impossible
      )
      attempt("number is not allowed", "known", "0 unit 1e0")
      attempt("play has ended", "known", two:format(1, 2))
      attempt("play has ended", "known", two:format(2, 1))
      attempt("play has ended", "known", two:format(2, 2), nil, "1 lemma impossible rows 1 therefore rows 2 from 1")
      attempt("play has ended", "known", two:format(2, 2), nil, "1 lemma impossible therefore rows 1 2")
      attempt("number is not allowed", "known", two:format(2, 2), "impossible", "1 lemma impossible from 1")
      attempt("does not follow", "known", two:format(2, 2), "impossible")
      attempt("not a guess", "guessed", "1 unit 1e0 weight 1 answers 1")
      attempt("same guess", "guessed", "2 unit 1e0 weight 1 answers 0 weight 1 answers 0")
      attempt("overflow", "guessed", "1 unit 1e0 weight 4000000000000000000 answers 0")
      local some = replaced(shell.read(FIXTURE), "at_least 6175.*", "at_least 1 lemmas 0 therefore rows 1 2 end")
      assert_rejected(some, "leaves out some rows")
   end)

   it("lets no subset serve a part where only possible secrets may be guessed", function()
      -- The first row tells the next three apart, which by themselves take three guesses.
      local proof = [[# zaidimas-table 1
         ending guessed consistent columns 5 unit 1e0 cost 1 cost 1 cost 1 cost 1 cost 1 rows 5 unit 1e0
         weight 1 answers 0 1 1 1 1   weight 1 answers 1 0 1 1 1   weight 1 answers 2 1 0 1 1
         weight 1 answers 3 1 1 0 1   weight 1 answers 1 1 1 1 0
         claim worst first_guess 5 at_least %d lemmas 1 lemma at_least 3 rows 2 3 4 therefore rows 1 5 from 1 end]]
      assert.equal(3, check(proof:format(3)).worst)
      assert_rejected(proof:format(4), "does not follow", 5)
   end)

   it("lets nothing that holds with few guesses serve where there are more", function()
      local proof = [[# zaidimas-table 1
         ending known columns 3 unit 1e0 cost 1 cost 1 cost 1 rows 4 unit 1e0
         weight 1 label 1 answers 2 1 1   weight 1 label 2 answers 1 2 1
         weight 1 label 3 answers 1 1 2   weight 1 label 4 answers 1 1 1
         claim worst within %d impossible lemmas 1 lemma within 2 impossible rows 1 2 3 4 therefore from 1 end]]
      assert.equal(2, check(proof:format(2)).max_guesses)
      assert_rejected(proof:format(3), "does not follow", 5)
   end)

   it("rests on a spine that branches", function()
      local checklist = zaidimas.rules(priced.yes_or_no(2, 60, 40, 10))
      local contents = certify(checklist, {})
      assert.matches(" spine [%d ]+ 0 [%d ]+ 0 [%d ]+ 0", contents)
      assert.equal(checklist:solve().worst - 1, check(contents).max_guesses)
      assert_rejected(replaced(contents, " 0\nend", "\nend"), "number is missing")
   end)

   it("means the same whatever its rows, columns and answers are called", function()
      local names = { "a\nclaim total at_least 99", "# search {}\rend", "\xFF\0", "rows 1", 7 }
      local rules = zaidimas.rules {
         name = "\nend",
         secrets = names,
         guesses = { "\n# note mine", "cost 9\r" },
         score = function(secret, guess)
            return names[#(secret .. guess) % 5 + 1]
         end,
         ending = "known",
         labels = { [7] = "\nlemma", ["rows 1"] = true },
      }
      local set = rules:candidates { secrets = { table.unpack(names, 2) } }
      local contents = certify(set, { minimize = "average" })
      local claim = assert(confirm(contents, rules))
      assert.same({ set:solve({ minimize = "average" }).total, 4, nil }, { claim.total, #claim.among, claim.note })
      assert.equal(claim.total, check(contents:gsub("\n#[^\n]*", ""):gsub(" #[^\n]*", "") .. "").total)
   end)

   it("is not written for a game that is over, in hard mode, in pieces or past its memory", function()
      os.remove(path)
      local function code_of(start, options)
         options.certificate = path
         return select(3, start:solve(options))
      end
      assert.equal("over", code_of(tools():candidates { secrets = { "saw" } }, {}))
      assert.equal("over", code_of(higher_or_lower(3):candidates():filter(2, true, true), {}))
      assert.equal("limit", code_of(zaidimas.rules("bulls", { ending = "known" }), { memory_mb = 100 }))
      assert.error_matches(function()
         code_of(zaidimas.rules("wordle", { secrets = { "ab", "ba" }, ending = "known" }), { hard = true })
      end, "no certificate for hard mode")
      assert.error_matches(function()
         code_of(tools(), { checkpoint = folder / "checkpoint" })
      end, "no certificate for a proof in pieces")
      assert.is_nil(lfs.attributes(path))
   end)

   it("is whole or missing, however little memory there is", function()
      local definition = priced.yes_or_no(1, 60, 14)
      definition.labels = {}
      for row = 1, 60 do
         definition.labels[row] = row % 2
      end
      local rules, outcomes = zaidimas.rules(definition), {}
      for tenths = 1, 30, 2 do
         os.remove(path)
         local best = rules:solve { certificate = path, memory_mb = tenths / 10 }
         local is_written = best ~= nil and not best.stopped
         assert.equal(is_written, zaidimas.check_certificate(path) ~= nil)
         outcomes[is_written] = true
      end
      assert.same({ [true] = true, [false] = true }, outcomes)
      assert.equal("budget", select(3, zaidimas.check_certificate(FIXTURE, { memory_mb = 0.1 })))
   end)

   it("is confirmed within the budget too", function()
      local numbers, calls = {}, 0
      for number = 1, 30 do
         numbers[number] = number
      end
      local function score(secret, guess)
         calls = calls + 1
         local next_report = calls == 1 and os.clock() + 0.06 or 0
         repeat
         until os.clock() >= next_report
         return secret < guess
      end
      local options = { rules = zaidimas.rules { secrets = numbers, score = score } }
      assert(options.rules:solve { certificate = folder / "table.cert" })
      function options.progress()
         return calls == 0
      end
      calls = 0
      assert.equal("budget", select(3, zaidimas.check_certificate(folder / "table.cert", options)))
      assert.is_true(calls > 0 and calls < 30 * 30)
   end)
end)

describe("on the command line, a table's certificate", function()
   local function run(command)
      return shell.run(("cd %s && %s"):format(shell.quote(folder.path), command))
   end

   setup(function()
      local csv = "tool,n,cuts,handles\nsaw,3,yes,1\nshears,2,yes,2\nrake,9,no,1\n"
      shell.write(folder / "tools.csv", csv)
      shell.write(folder / "other.csv", replaced(csv, "no,1", "no,2"))
      assert.equal(0, run("zaidimas solve tools.csv --weight n --costs cuts=2 --save key --certificate cert").status)
   end)

   it("checks alone, and is confirmed by the user's own file", function()
      assert.matches("To confirm that it is yours.*worst case below 3", run("zaidimas verify cert").out)
      assert.matches("yours, in every answer", run("zaidimas verify cert tools.csv --weight n --costs cuts=2").out)
      local result = run "zaidimas verify cert other.csv --weight n --costs cuts=2"
      assert.equal(1, result.status)
      assert.matches('"rake" gives another answer to "handles"', result.out .. result.err)
   end)

   it("shows optimal only a strategy for its own table and secrets", function()
      local verify = "zaidimas verify %s tools.csv --weight n --costs cuts=%d --certificate cert"
      assert.matches("a cost of 3, optimal, by the certificate", run(verify:format("key", 2)).out)
      assert.equal(0, run("zaidimas solve tools.csv --weight n --costs cuts=3 --save dearer").status)
      assert.equal(1, run(verify:format("dearer", 3)).status)
      local rules = zaidimas.table(folder / "tools.csv", { weight = "n", costs = { cuts = 2 } })
      local some = rules:candidates { secrets = { "saw", "rake" } }
      assert(some:solve({ first_guess = "handles" }):save(folder / "some"))
      assert.matches("since it is about other secrets", run(verify:format("some", 2)).out)
   end)

   it("is replaced only by the same search", function()
      local solve = "zaidimas solve tools.csv --weight n --certificate cert --costs cuts="
      assert.equal(0, run(solve .. "2 --threads 1").status)
      assert.matches("will not write over cert", run(solve .. "3").err)
   end)
end)
