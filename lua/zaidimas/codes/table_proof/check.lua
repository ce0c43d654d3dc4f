--- `zaidimas.check_certificate` for a certificate that carries its table. The checker shows that the claim holds for
--- that table. This file shows, cell by cell and with the plain scorer, that the table is that of some rules.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local core = require "zaidimas.core"
local meter = require "zaidimas.base.meter"
local prices = require "zaidimas.codes.rules.prices"
local set = require "zaidimas.codes.set"
local stored = require "zaidimas.io.stored"
local table_proof = require "zaidimas.codes.table_proof"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

--- Returns a function that gives the numbers of the table in turn: the costs, and then those of the rows.
---@param contents string
---@param verdict zaidimas.core.TableVerdict
---@return fun(): string
local function table_words(contents, verdict)
   local words = contents:sub(verdict.table_start, verdict.table_end):gsub("#[^\n]*", "")
   return words:gsub("rows.-weight", "", 1):gmatch "%d+"
end

--- Returns a function that says whether a cell's number fits its answer. Any numbering will do in which 0 is the win,
--- and two cells are equal just if their answers are.
---@return fun(cell: integer, answer: zaidimas.Answer, wins: boolean): boolean
local function cell_matcher()
   local cell_of, is_taken = {}, { [0] = true }
   return function(cell, answer, wins)
      if not wins and not cell_of[answer] and not is_taken[cell] then
         cell_of[answer], is_taken[cell] = cell, true
      end
      return cell == (wins and 0 or cell_of[answer])
   end
end

--- The first price or cell of a table that is not that of a frame.
---@param book zaidimas.Rulebook
---@param frame zaidimas.TableFrame
---@param next_word fun(): string
---@param spend zaidimas.Spend
---@return string?
local function first_difference(book, frame, next_word, spend)
   local plain, has_tests, matches = book.scoring.plain, book.has_tests, cell_matcher()
   for column, guess in ipairs(frame.guesses) do
      if tonumber(next_word()) ~= frame.costs[column] then
         return ("%s has another cost"):format(text.show(guess))
      end
   end
   for row, secret in ipairs(frame.secrets) do
      if tonumber(next_word()) ~= frame.weights[row] then
         return ("%s has another weight"):format(text.show(secret))
      elseif book.settings.ending and tonumber(next_word()) ~= frame.labels[row] then
         return ("%s has another label"):format(text.show(secret))
      end
      for _, guess in ipairs(frame.guesses) do
         local cell = tonumber(next_word()) --[[@as integer]]
         spend(1)
         if not matches(cell, plain(secret, guess), secret == guess and not has_tests) then
            return ("%s gives another answer to %s"):format(text.show(secret), text.show(guess))
         end
      end
   end
end

--- The set of secrets that a certificate's comment names under some rules; or nil and why there is none.
---@param rules zaidimas.Rules
---@param search? zaidimas.Head
---@param memory_mb? number
---@return zaidimas.Set?, string?, "limit"?
local function named_set(rules, search, memory_mb)
   local book, steps, among = codes.rulebook(rules), {}, search and search.among
   for _, secret in ipairs(among or {}) do
      local number, why = book.encode(secret, true)
      if not number then
         return nil, why
      end
   end
   for turn, step in ipairs(search and search.history or {}) do
      local number, why = book.encode(step.guess)
      if number then
         steps[turn], why = book.step(book.decode(number), step.answer, step.won)
      end
      if why or steps[turn].won then
         return nil, why or "its game is already won"
      end
   end
   return rules:candidates { secrets = among, history = steps, memory_mb = memory_mb }
end

--- How a table differs in its size, ending or units from that of some secrets.
---@param book zaidimas.Rulebook
---@param secrets zaidimas.Set
---@param verdict zaidimas.core.TableVerdict
---@return string?
local function outline_difference(book, secrets, verdict)
   local guesses = verdict.consistent and #secrets or select(2, book.native:counts())
   if verdict.secrets ~= #secrets or verdict.guesses ~= guesses then
      return ("it has %s and %s, not %d and %d"):format(
         text.count(verdict.secrets, "secret"),
         text.count(verdict.guesses, "guess", "guesses"),
         #secrets,
         guesses
      )
   elseif verdict.ends_on_knowing ~= (book.settings.ending ~= nil) or verdict.consistent and book.has_tests then
      return "it has another ending"
   elseif verdict.weight_exponent ~= prices.exponent(book.settings, "weight") then
      return "its weights are others"
   elseif verdict.cost_exponent ~= prices.exponent(book.settings, "worst") then
      return "its costs are others"
   end
end

--- Adds to a claim what follows from its table being that of some rules; or returns how it differs.
---@param claim zaidimas.Claim
---@param rules zaidimas.Rules
---@param contents string
---@param verdict zaidimas.core.TableVerdict
---@param memory_mb? number
---@param spend zaidimas.Spend
---@return string? difference
---@return "limit"? code if that is rather why they cannot be compared
local function confirm(claim, rules, contents, verdict, memory_mb, spend)
   local book = codes.rulebook(rules)
   local secrets, difference, code = named_set(rules, table_proof.read_search(contents), memory_mb)
   difference = secrets and outline_difference(book, secrets, verdict) or difference
   if difference then
      return difference, code
   end
   local moment = set.kind.state(secrets)
   local frame = table_proof.frame(book, moment.native, verdict.consistent)
   claim.rules, claim.history, claim.among = rules, moment.history, moment.among
   claim.first_guess = frame.guesses[verdict.first_column]
   return first_difference(book, frame, table_words(contents, verdict), spend)
end

---@param contents string
---@param verdict zaidimas.core.TableVerdict
---@return zaidimas.Claim
local function claim_of(contents, verdict)
   local claim = {
      ending = verdict.ends_on_knowing and "known" or "guessed",
      secrets = verdict.secrets,
      guesses = verdict.guesses,
      consistent = verdict.consistent,
      first_column = verdict.first_column,
      max_guesses = verdict.within,
      impossible = not verdict.least or nil,
      note = contents:match "^[^\n]*\n# note ([^\n]*)",
   }
   local exponent = verdict.cost_exponent + (verdict.is_total and verdict.weight_exponent or 0)
   claim[verdict.is_total and "total" or "worst"] = verdict.least and prices.scale(verdict.least, exponent)
   return claim
end

--- The built-in rules that a certificate's comment names, if it does. A `score` function cannot be named.
---@param contents string
---@return zaidimas.Rules? rules
---@return string? fault
local function named_rules(contents)
   local search = table_proof.read_search(contents)
   if search and search.rules.scoring ~= "custom" then
      return codes.described(search.rules)
   end
end

--- The claim of a certificate that the checker has accepted; or nil and why it is not about the rules.
---@param contents string
---@param verdict zaidimas.core.TableVerdict
---@param options zaidimas.CertificateOptions
---@param spend zaidimas.Spend
---@return zaidimas.Claim?, string?, "limit"?
local function confirmed_claim(contents, verdict, options, spend)
   local claim, rules, fault = claim_of(contents, verdict), options.rules, nil
   if not rules then
      rules, fault = named_rules(contents)
   end
   if not rules then
      return not fault and claim or nil, fault
   end
   local difference, code = confirm(claim, rules, contents, verdict, options.memory_mb, spend)
   if difference and not code then
      local whose = options.rules and "these rules" or "the rules in its comment"
      return nil, ("its table is not that of %s: %s"):format(whose, difference)
   end
   return not difference and claim or nil, difference, code
end

---@param path string
---@param options? zaidimas.CertificateOptions
---@return zaidimas.Claim? claim
---@return string? message
---@return "invalid"|"file"|"budget"|"interrupted"|"limit"|nil code
return function(path, options)
   local given = check.options(options, budget.options, { rules = codes.is_rules })
   local seconds_left = budget.countdown(given)
   local contents, message, code = stored.read_certificate(path, table_proof.VERSION)
   if not contents then
      return nil, message, code
   end
   budget.share_clock(given)
   local limits = budget.from(given)
   local verdict = core.check_table(contents, limits)
   if verdict.stop then
      return budget.spent(verdict.stop, given)
   elseif verdict.fault then
      return stored.refuse(path, "a certificate", ("line %d: %s"):format(verdict.line, verdict.fault))
   end
   limits.seconds = seconds_left()
   return meter.run(given, function(spend)
      local claim, fault, limit = confirmed_claim(contents, verdict, given, spend)
      if fault and not limit then
         return stored.refuse(path, "a certificate", fault)
      end
      return value.outcome(claim, fault, limit)
   end, limits)
end
