-- The checker of tables against a solver that prunes nothing: on the writer's certificates, on forgeries of those, and
-- on proofs that are made up to get as much as they can out of each rule.
local cases = require "spec.support.cases"
local mutate = require "spec.hardening.mutate"
local priced = require "spec.support.priced"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local support = require "spec.codes.verify.support"
local table_proofs = require "spec.support.table_proofs"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local verdict_of = table_proofs.verdict
local path, folder = support.open(teardown)

-- Rare traits, in a mix of prices that ends on knowing.
local function checklist_case(seed)
   local case, draw = priced.yes_or_no(seed, 11, 9, 18), random.new(seed)
   local definition = priced.add_prices(case, draw, 3 * seed + draw(draw(2)))
   definition.secrets, definition.guesses, definition.score = case.secrets, case.guesses, case.score
   case.answer_of, case.rules = case.score, zaidimas.rules(definition)
   return case, draw
end

local function table_case(seed)
   return priced.table(seed, seed % 3 == 0 and 8 or 15, 7)
end

-- A table, a checklist or a preset in some mix of prices; a set of its secrets; and options for a search.
local function random_search(seed)
   local is_checklist = seed % 4 == 1
   local case, draw = (seed % 4 == 0 and priced.preset or is_checklist and checklist_case or table_case)(
      seed,
      seed // 4
   )
   local is_plain_preset = seed % 4 == 0 and seed // 4 % 12 == 0
   case.secrets = (is_plain_preset or draw(4) == 1) and { table.unpack(case.secrets, 1, draw(#case.secrets)) }
      or case.secrets
   local set = case.rules:candidates { secrets = case.secrets }
   if draw(5) == 1 then
      local guess, secret = case.guesses[draw(#case.guesses)], case.secrets[draw(#case.secrets)]
      set, case.secrets = set:filter(guess, case.rules:score(secret, guess)), {}
      for code in set:codes() do
         table.insert(case.secrets, code)
      end
   end
   local options = { minimize = (is_checklist or draw(3) == 1) and "worst" or "average" }
   options.max_guesses = draw(2) == 1 and 1 + draw(5) or "none"
   options.consistent = (seed % 4 == 0 or case.ending == "guessed") and draw(3) == 1
   local openings = options.consistent and case.secrets or case.guesses
   options.first_guess = draw(5) == 1 and openings[draw(#openings)] or nil
   return case, set, options, draw
end

-- The certificate of a random search; nothing if its game is over.
local function random_certificate(seed)
   local case, set, options, draw = random_search(seed)
   if not set.known and not (set.history[1] or {}).won then
      return support.certify(set, value.copy(options)), draw, case, set, options
   end
end

local function raised(number)
   return tostring(number + 1)
end

describe("on small tables, where brute force knows the truth,", function()
   it("the writer's claim checks, is the truth, and cannot be raised", function()
      local grounds = { from = 0, spine = 0 }
      for seed = 1, cases.count(60) do
         local contents, _, case, set, options = random_certificate(seed)
         if contents then
            local claim, message = zaidimas.check_certificate(path, { rules = case.rules })
            assert(claim, message and message .. "\n" .. contents)
            assert.same({ set.history, #set, options.first_guess }, { claim.history, claim.secrets, claim.first_guess })
            local least, bound = priced.least(case, options), claim.total or claim.worst
            assert.equal(least, bound or least < math.huge and claim.max_guesses + 1 or math.huge, contents)
            local higher = contents:gsub(
               bound and "(\nclaim[^\n]- at_least )(%d+)" or "(\nclaim[^\n]- within )(%d+)",
               function(before, number)
                  return before .. raised(number)
               end
            )
            assert(least == math.huge or verdict_of(higher).fault, contents)
            for rule in pairs(grounds) do
               grounds[rule] = grounds[rule] + (contents:find(" " .. rule .. " %d") and 1 or 0)
            end
         end
      end
      assert.is_true(grounds.from > 5 and grounds.spine > 2)
   end)

   -- Each pattern captures what stays, and then a number or a word.
   local FORGERIES = {
      { "(at_least )(%d+)", raised },
      { "(within )(%d+)", raised },
      { "()( within %d+)" },
      { "( )(at_least %d+)", "impossible" },
      { "( from[ %d]-)( %d+)" },
      { "( rows[ %d]-)( %d+)" },
      { "( spine[ %d]*)( %d+)" },
      { "(\nweight )(%d+)", "0" },
      { "(\ncost )(%d+)", "1" },
      { "( label )(%d+)", "1" },
      { "( answers[ %d]-)( [1-9]%d*)", " 9" },
      { "( answers[ %d]*)( [1-9]%d*)", " 8" },
      { "()( consistent)" },
      { "()( first_guess %d+)" },
      { "(\nclaim )(total)", "worst" },
   }

   local function forge(contents, draw)
      for _ = 1, draw(3) do
         local pattern, change = table.unpack(FORGERIES[draw(#FORGERIES)])
         contents = contents:gsub(pattern, function(kept, word)
            local changed = type(change) == "function" and change(word) or change or ""
            return draw(2) == 1 and (type(kept) == "string" and kept or "") .. changed
         end)
      end
      return draw(5) == 1 and mutate.text(contents, draw) or contents
   end

   it("no forgery makes a false claim check", function()
      local accepted, rejected = 0, 0
      for seed = 1, cases.count(25) do
         local intact, draw = random_certificate(seed)
         for _ = 1, intact and 12 or 0 do
            local forged = forge(intact, draw)
            local verdict = forged ~= intact and verdict_of(forged)
            assert(not verdict or verdict.fault or table_proofs.is_true(forged, verdict), forged)
            accepted = accepted + (verdict and not verdict.fault and 1 or 0)
            rejected = rejected + (verdict and verdict.fault and 1 or 0)
         end
      end
      assert.is_true(accepted > 0 and rejected > 0)
   end)

   local function bound_words(within, least)
      return (within ~= "none" and "within " .. within or "")
         .. (least == math.huge and " impossible" or " at_least " .. least)
   end

   -- The least cost of some rows, and the numbers of the lemmas about their subsets.
   local function subset(case, mask, options, masks)
      local part, premises = value.pick(case, { "guesses", "answer_of", "ending", "weights", "costs", "labels" }), {}
      part.secrets = {}
      for _, secret in ipairs(case.secrets) do
         part.secrets[#part.secrets + 1] = mask >> secret - 1 & 1 == 1 and secret or nil
      end
      for number, other in ipairs(masks) do
         premises[#premises + 1] = other & mask == other and number or nil
      end
      local grounds = ("rows %s from %s"):format(table.concat(part.secrets, " "), table.concat(premises, " "))
      return priced.least(part, options), grounds
   end

   -- A last column that tells every row apart leaves no twins, whose subsets would not be games of their own.
   local function without_twins(case)
      local answer_of, last = case.answer_of, #case.guesses + 1
      case.guesses[last], case.costs = last, case.costs or {}
      case.costs[last] = 20
      function case.answer_of(secret, guess)
         return guess == last and secret or answer_of(secret, guess)
      end
      return case
   end

   it("each subset's true cost follows from those of its own subsets, and no more does", function()
      for seed = 1, cases.count(24) do
         local case, draw = priced.table(seed, 5, 4)
         local options = { minimize = draw(2) == 1 and "worst" or "average" }
         options.consistent = case.ending == "guessed" and draw(2) == 1
         local statement = table_proofs.statement(
            case.ending == "known" and without_twins(case) or case,
            options.consistent
         ) .. ("claim %s at_least 0 lemmas "):format(options.minimize == "worst" and "worst" or "total")
         local ending, lemmas, masks = " therefore rows " .. table.concat(case.secrets, " ") .. " end", "", {}
         for mask = 1, (1 << #case.secrets) - 1 do
            for _, within in ipairs { 1, 2, "none" } do
               options.max_guesses = within
               local least, grounds = subset(case, mask, options, masks)
               local function with(bound)
                  return ("%s\nlemma %s %s"):format(lemmas, bound_words(within, bound), grounds)
               end
               if least > 0 then
                  local false_proof = statement .. #masks + 1 .. with(least + 1) .. ending
                  assert(least == math.huge or verdict_of(false_proof).fault, false_proof)
                  lemmas, masks[#masks + 1] = with(least), mask
               end
            end
         end
         assert.is_nil(masks[1] and verdict_of(statement .. #masks .. lemmas .. ending).fault, statement .. lemmas)
      end
   end)

   it("no spine, whatever its answers and branches, shows more than the worst case", function()
      local accepted = 0
      for seed = 1, cases.count(12) do
         local case, draw = priced.table(seed, 6, 4, 3)
         local least = priced.least(case, { minimize = "worst" })
         local start = table_proofs.statement(case) .. "claim worst at_least %d lemmas 0 therefore rows %s spine %s end"
         local rows, words = table.concat(case.secrets, " "), {}
         for _ = 1, 60 do
            words[#words + 1] = #words < #case.guesses and draw(draw(2)) or draw(3) == 1 and draw(#case.secrets) or 0
            assert.truthy(verdict_of(start:format(least + 1, rows, table.concat(words, " "))).fault, seed)
            accepted = accepted + (verdict_of(start:format(least, rows, table.concat(words, " "))).fault and 0 or 1)
            words = #words > #case.guesses + 5 and {} or words
         end
      end
      assert.is_true(accepted > 0)
   end)

   it("the checker that is built alone reads damaged files under the sanitizers #slow", function()
      local flags = "-std=c11 -Wall -Wextra -Wpedantic -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
      local built = shell.run(("LD_PRELOAD= cc %s csrc/checker/tables.c -o %s"):format(flags, folder / "tables"))
      assert.same({ 0, "" }, { built.status, built.err })
      local function run(file)
         return shell.run(("LD_PRELOAD= ASAN_OPTIONS=detect_leaks=0 %s %s"):format(folder / "tables", file))
      end
      assert.matches("learns every label with a total below 6175e%-2", run("spec/fixtures/table-v1.cert").out)
      assert.same({ 2, 1 }, { run(folder / "none").status, run("/dev/null").status })
      for seed = 1, cases.count(60) do
         local intact, draw = random_certificate(seed)
         local damaged = intact and mutate.text(forge(intact:gsub("\n#[^\n]*", ""), draw), draw) or ""
         local result = run(shell.write(path, damaged))
         assert.equal("", result.err, damaged)
         assert.matches(result.status == 0 and "^Checked" or "^Rejected at line %d", result.out)
      end
   end)
end)

describe("on larger tables #slow", function()
   it("the search's result checks, with cores and on threads, and no higher one does", function()
      -- The search for seed 173 ends with a pause pending, which must not cut the writer's cores short.
      for seed = 150, 149 + cases.count(48) do
         local case, draw = priced.table(seed, seed % 3 == 0 and 16 or 70, 12, seed % 5 == 0 and 8 or nil)
         local options = { minimize = draw(2) == 1 and "worst" or "average", threads = draw(2) }
         options.max_guesses = draw(3) == 1 and 2 + draw(4) or nil
         if not case.rules:candidates().known then
            local contents = support.certify(case.rules, options)
            assert(zaidimas.check_certificate(path, { rules = case.rules }))
            local higher, count = contents:gsub("(\nclaim[^\n]- at_least )(%d+)", function(before, number)
               return before .. raised(number)
            end)
            assert(count == 0 or verdict_of(higher).fault, seed)
         end
      end
   end)
end)
