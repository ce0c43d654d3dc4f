--- Checking a certificate for `verify`, and what it says by itself and of a strategy.
local certificate = require "zaidimas.games.certificate"
local codes = require "zaidimas.codes"
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local progress_bar = require "zaidimas.cli.progress_bar"
local report = require "zaidimas.cli.codes.report"
local screen = require "zaidimas.cli.games.screen"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local strategy = require "zaidimas.codes.strategy"
local table_proof = require "zaidimas.codes.table_proof"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local claims = {}

--- The claim as a sentence: "no strategy finds every secret within 5 guesses".
---@param claim zaidimas.Claim
---@return string
function claims.words(claim)
   local rules, slice = claim.rules, claim.slice
   local bound, is_total = (slice or claim).total or claim.worst, not claim.worst
   local opening = claim.first_guess and text.printable(tostring(claim.first_guess))
      or claim.first_column and "column " .. claim.first_column
      or slice and ("a split by one of this piece's %s"):format(text.count(#slice.first_guesses, "guess", "guesses"))
   local has_labels = claim.ending == "known" and (not rules or rules.labels)
   local limit = claim.max_guesses
      and (rules and codes.rulebook(rules).has_tests and text.count(claim.max_guesses, "question"))
   return ("no %sstrategy%s %s%s%s"):format(
      claim.consistent and "consistent " or claim.hard and "hard-mode " or "",
      opening and " that opens with " .. opening or "",
      has_labels and "learns every label" or "finds every secret",
      claim.max_guesses and " within " .. (limit or text.count(claim.max_guesses, "guess", "guesses")) or "",
      bound and (" with a %s below %s"):format(is_total and "total" or "worst case", report.in_full(bound)) or ""
   )
end

---@param claim zaidimas.Claim
function claims.show(claim)
   local cited = claim.pieces
   if cited then
      local verdict = cited.checked and "each checked" or "not checked; they cover the claim"
      terminal.field("Pieces", "%d in %s, %s", cited.count, text.printable(cited.folder), verdict)
   end
   local answer = cited and not cited.checked and "if each piece verifies" or terminal.paint("green", "yes")
   terminal.field("Certified", "%s: %s", answer, claims.words(claim))
end

--- The rules, and the game so far.
---@param subject zaidimas.Strategy|zaidimas.Claim
function claims.show_start(subject)
   if not subject.rules then
      terminal.field("Table", "its own, of %s", text.count(subject.guesses, "column"))
      return terminal.field("", "To confirm that it is yours, add your FILE.csv with its flags, or your FILE.lua.")
   end
   report.rules(subject.rules)
   for _, step in ipairs(subject.history) do
      terminal.field("After", "%s %s", step.guess, step.answer)
   end
end

---@param path string
---@return boolean
function claims.is_certificate(path)
   local format = stored.identify(path)
   return format == statement.FORMAT or format == table_proof.FORMAT or format == certificate.FORMAT
end

--- Whether a certificate carries a table, which can be held against a user's rules.
---@param path string
---@return boolean
function claims.has_table(path)
   return stored.identify(path) == table_proof.FORMAT
end

--- The claim of a certificate that holds. One that is rejected ends the command with a negative answer.
---@param path string
---@param parsed table
---@param rules? zaidimas.Rules whose table it must have, if it carries one
---@return any claim
local function checked(path, parsed, rules)
   local bar <close> = progress_bar()
   local options = { memory_mb = parsed.memory_mb, progress = bar.update }
   options.threads, options.pieces, options.cover_only =
      parsed.threads or core.cores(), parsed.pieces, parsed.cover_only
   options.rules = claims.has_table(path) and rules or nil
   local claim, message, code = zaidimas.check_certificate(path, options)
   if code == "invalid" then
      error { exit_status = exit.NEGATIVE, error = message, code = code }
   end
   return exit.unless(claim, message, code)
end

--- The claim of a certificate that is to show a strategy optimal.
---@param path string
---@param parsed table
---@param rules zaidimas.Rules the strategy's
---@return zaidimas.Claim
function claims.of_guessing(path, parsed, rules)
   if stored.identify(path) == certificate.FORMAT then
      exit.fail(("%s proves a win in k in a row, and nothing of a strategy; verify it by itself"):format(path))
   end
   return checked(path, parsed, rules)
end

---@param claim zaidimas.WinClaim
---@param as_json? boolean
local function show_win(claim, as_json)
   local position = claim.position
   if as_json then
      local data = value.pick(claim, { "value", "winner", "lemmas" })
      data.game, data.options = position.game, position.options
      return terminal.say_json { verified = true, certificate = data }
   end
   screen.show_colours(position)
   screen.show(position)
   local sentence = "%s: with %s to move, %s wins against every defence"
   terminal.field("Certified", sentence, terminal.paint("green", "yes"), position:turn(), claim.winner)
end

--- Checks a certificate by itself, and says what it proves.
---@param parsed table
---@param rules? zaidimas.Rules whose table it must have
---@return integer status
function claims.verify(parsed, rules)
   local claim = checked(parsed.file, parsed, rules)
   if claim.position then
      show_win(claim, parsed.json)
   elseif parsed.json then
      terminal.say_json { verified = not claim.pieces or claim.pieces.checked, certificate = report.data(claim) }
   else
      claims.show_start(claim)
      terminal.field("Secrets", "%d", claim.secrets)
      if rules then
         terminal.field("Table", "yours, in every answer, weight, cost and label")
      end
      if claim.note then
         terminal.field("Note", "%s", text.printable(claim.note))
      end
      claims.show(claim)
   end
   return exit.SUCCESS
end

--- Whether a strategy keeps a claim's conditions. One that guesses only possible secrets keeps to hard mode too.
---@param claim zaidimas.Claim
---@param solved zaidimas.Strategy
---@return boolean
local function is_about(claim, solved)
   local keeps_guesses = solved.consistent or not claim.consistent and (solved.hard or not claim.hard)
   return keeps_guesses and not claim.slice and (claim.first_guess or solved.guess) == solved.guess
end

--- The figure of a verified strategy that a claim shows to be the least; or nil and why it shows none.
---@param claim zaidimas.Claim
---@param solved zaidimas.Strategy
---@return "worst"|"average"|nil figure
---@return string? why
function claims.least_figure(claim, solved)
   local is_within = #solved.distribution <= (claim.max_guesses or math.huge)
   if claim.rules ~= solved.rules or solved.lies then
      return nil, ("it is about other rules (%s)"):format(claim.rules)
   elseif not value.same(claim.history, solved.history) then
      return nil, "it starts after other guesses or answers"
   elseif not value.same(claim.among, strategy.kind.state(solved).among) then
      return nil, "it is about other secrets"
   elseif not is_about(claim, solved) then
      return nil, "it is only about other strategies"
   elseif claim.impossible and not solved.rules.costs and solved.worst - 1 == claim.max_guesses then
      return "worst"
   elseif solved.worst == claim.worst and is_within then
      return "worst"
   elseif solved.total == claim.total and is_within then
      return "average"
   end
   return nil, "its bound is not the strategy's figure"
end

return claims
