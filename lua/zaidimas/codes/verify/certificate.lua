--- `zaidimas.check_certificate`
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local core = require "zaidimas.core"
local pieces = require "zaidimas.codes.verify.pieces"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local value = require "zaidimas.base.value"

--- What a certificate proves, of every strategy under its rules and conditions.
---@class zaidimas.Claim
---@field rules? zaidimas.Rules nil if it carries a table that no rules were there to confirm
---@field history? zaidimas.Step[] the game before the strategy begins; likewise
---@field among? zaidimas.Code[] the secrets before the history, if they were not all
---@field ending? "guessed"|"known" only if it carries a table, as are the next two
---@field guesses? integer the table's columns
---@field first_column? integer that of the first guess
---@field secrets integer how many fit that history
---@field consistent boolean it is only about strategies that guess possible secrets
---@field hard? true it is only about strategies that keep to hard mode
---@field first_guess? zaidimas.Code it is only about strategies that open so
---@field max_guesses? integer it is only about strategies that never need more
---@field total? number none of them has a lower total
---@field worst? number under costs: none of them has a lower worst case
---@field impossible? true there is none
---@field slice? { first_guesses: zaidimas.Code[], total?: integer, impossible?: true } a piece's, in place of those
---@field pieces? { folder: string, count: integer, checked: boolean } that it cites
---@field note? string

---@class zaidimas.CertificateOptions: zaidimas.BudgetOptions
---@field rules? zaidimas.Rules the rules that it must be for
---@field pieces? string the folder of the pieces that it cites, if they have moved
---@field cover_only? boolean take their claims as proved

local OPTIONS = { rules = codes.is_rules, pieces = check.path, cover_only = check.boolean }

--- The rules of a statement; or nil and why the library has none that are the very same.
---@param stated zaidimas.Statement
---@return zaidimas.Rules?, string?
local function rules_of(stated)
   local settings = stated.settings
   local rules, fault = codes.described(settings)
   if rules and settings.secrets and (rules.alphabet ~= settings.alphabet or rules.scoring ~= settings.scoring) then
      return nil, "its symbols are not the small letters of its words, in order"
   end
   return rules, fault
end

--- The claim of a certificate that the checker has accepted.
---@param contents string
---@param secrets integer
---@return zaidimas.Claim?, string?
local function claim_of(contents, secrets)
   local stated, fault = statement.read(contents)
   local rules
   if stated then
      rules, fault = rules_of(stated)
   end
   if not (stated and rules) then
      return nil, fault
   end
   local claim = value.pick(stated, { "consistent", "hard", "first_guess", "max_guesses", "total", "note" })
   claim.rules, claim.secrets, claim.history, claim.impossible = rules, secrets, {}, not stated.total or nil
   if stated.slice then -- a program that knows nothing of slices must not take it for a bound on all strategies
      claim.slice = { first_guesses = stated.slice, total = claim.total, impossible = claim.impossible }
      claim.total, claim.impossible = nil, nil
   end
   for turn, step in ipairs(stated.history) do
      claim.history[turn], fault = codes.rulebook(rules).step(step.guess, step.answer)
      if fault then
         return nil, fault
      end
   end
   return claim
end

--- Runs the checker on a certificate, with the claims of its pieces as given, and returns its own claim.
---@param path string
---@param contents string
---@param cited zaidimas.CitedPieces
---@param options zaidimas.CertificateOptions
---@return zaidimas.Claim?, string?, string?
local function check_own_lemmas(path, contents, cited, options)
   local verdicts, stop = core.check_certificates({ contents }, cited.heads, budget.from(options))
   if not verdicts then
      return budget.spent(stop --[[@as zaidimas.Stop]], options)
   end
   local verdict = verdicts[1]
   if verdict.fault and verdict.piece > 0 then
      return pieces.refuse(cited, verdict.piece, verdict.fault)
   elseif verdict.fault then
      return stored.refuse(path, "a certificate", ("line %d: %s"):format(verdict.line, verdict.fault))
   end
   local claim, fault = claim_of(contents, verdict.secrets --[[@as integer]])
   if claim and options.rules and claim.rules ~= options.rules then
      fault = ("it is about other rules (%s)"):format(claim.rules)
   end
   if fault then
      return stored.refuse(path, "a certificate", fault)
   end
   return claim
end

--- Checks a certificate, without searching, and returns what it proves.
---@param path string
---@param options? zaidimas.CertificateOptions its threads take a piece each
---@return zaidimas.Claim? claim
---@return string? message
---@return "invalid"|"file"|"budget"|"interrupted"|"limit"|nil code
return function(path, options)
   local given = check.options(options, budget.options, OPTIONS)
   local seconds_left = budget.countdown(given)
   local contents, message, code = stored.read_certificate(path, statement.VERSION)
   if not contents then
      return nil, message, code
   end
   budget.share_clock(given)
   local cited, claim, holds
   cited, message, code = pieces.open(path, contents, given.pieces)
   if cited then
      claim, message, code = check_own_lemmas(path, contents, cited, given)
   end
   if not (cited and claim and cited.numbers[1]) then
      return claim, message, code
   end
   claim.pieces = { folder = cited.folder, count = #cited.numbers, checked = not given.cover_only }
   if given.cover_only then
      return claim
   end
   holds, message, code = pieces.check(cited, given, seconds_left)
   return holds and claim, message, code
end
