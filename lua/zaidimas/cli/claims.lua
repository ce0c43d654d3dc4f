--- Checking a certificate for `verify`, and what it says by itself and of a strategy.
local certificate = require "zaidimas.games.certificate"
local exit = require "zaidimas.cli.exit"
local progress_bar = require "zaidimas.cli.progress_bar"
local report = require "zaidimas.cli.codes.report"
local screen = require "zaidimas.cli.games.screen"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local claims = {}

--- The claim as a sentence: "no strategy finds every secret within 5 guesses".
---@param claim zaidimas.Claim
---@return string
function claims.words(claim)
   return ("no %sstrategy%s finds every secret%s%s"):format(
      claim.consistent and "consistent " or claim.hard and "hard-mode " or "",
      claim.first_guess and " that opens with " .. claim.first_guess or "",
      claim.max_guesses and " within " .. text.count(claim.max_guesses, "guess", "guesses") or "",
      claim.total and (" with a total below %d"):format(claim.total) or ""
   )
end

---@param claim zaidimas.Claim
function claims.show(claim)
   terminal.field("Certified", "%s: %s", terminal.paint("green", "yes"), claims.words(claim))
end

--- The rules, and the game so far.
---@param subject zaidimas.Strategy|zaidimas.Claim
function claims.show_start(subject)
   report.rules(subject.rules)
   for _, step in ipairs(subject.history) do
      terminal.field("After", "%s %s", step.guess, step.answer)
   end
end

---@param path string
---@return boolean
function claims.is_certificate(path)
   local format = stored.identify(path)
   return format == statement.FORMAT or format == certificate.FORMAT
end

--- The claim of a certificate that holds. One that is rejected ends the command with a negative answer.
---@param path string
---@param parsed table
---@return any claim
local function checked(path, parsed)
   local bar <close> = progress_bar()
   local claim, message, code =
      zaidimas.check_certificate(path, { memory_mb = parsed.memory_mb, progress = bar.update })
   if code == "invalid" then
      error { exit_status = exit.NEGATIVE, error = message, code = code }
   end
   return exit.unless(claim, message, code)
end

--- The claim of a certificate that is to show a strategy optimal.
---@param path string
---@param parsed table
---@return zaidimas.Claim
function claims.of_guessing(path, parsed)
   if stored.identify(path) == certificate.FORMAT then
      exit.fail(("%s proves a win in k in a row, and nothing of a strategy; verify it by itself"):format(path))
   end
   return checked(path, parsed)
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
---@return integer status
function claims.verify(parsed)
   local claim = checked(parsed.file, parsed)
   if claim.position then
      show_win(claim, parsed.json)
   elseif parsed.json then
      terminal.say_json { verified = true, certificate = report.data(claim) }
   else
      claims.show_start(claim)
      terminal.field("Secrets", "%d", claim.secrets)
      if claim.note then
         terminal.field("Note", "%s", text.printable(claim.note))
      end
      claims.show(claim)
   end
   return exit.SUCCESS
end

--- Whether a strategy keeps a claim's conditions. One that guesses only possible secrets keeps to hard mode too.
---@param claim zaidimas.Claim
---@param strategy zaidimas.Strategy
---@return boolean
local function is_about(claim, strategy)
   local keeps_guesses = strategy.consistent or not claim.consistent and (strategy.hard or not claim.hard)
   return keeps_guesses and (claim.first_guess or strategy.guess) == strategy.guess
end

--- The figure of a verified strategy that a claim shows to be the least; or nil and why it shows none.
---@param claim zaidimas.Claim
---@param strategy zaidimas.Strategy
---@return "worst"|"average"|nil figure
---@return string? why
function claims.least_figure(claim, strategy)
   if claim.rules ~= strategy.rules or strategy.lies then
      return nil, ("it is about other rules (%s)"):format(claim.rules)
   elseif not value.same(claim.history, strategy.history) then
      return nil, "it starts after other guesses or answers"
   elseif not is_about(claim, strategy) then
      return nil, "it is only about other strategies"
   elseif claim.impossible and strategy.worst - 1 == claim.max_guesses then
      return "worst"
   elseif strategy.total == claim.total and strategy.worst <= (claim.max_guesses or math.huge) then
      return "average"
   end
   return nil, "its bound is not the strategy's figure"
end

return claims
