--- `zaidimas verify FILE`
local claims = require "zaidimas.cli.codes.claims"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local progress_bar = require "zaidimas.cli.progress_bar"
local report = require "zaidimas.cli.codes.report"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local DESCRIPTION = "Replays a saved strategy against every secret, to show that it reaches its figures. "
   .. "That no strategy does better is only the file's claim, unless a certificate proves it. "
   .. "FILE may also be a certificate by itself. With no FILE it checks both halves of the olympiad task: "
   .. "six guesses are enough, and five are not. A strategy of your own game needs its rules. "
   .. user_file.HELP

local EXAMPLES = {
   "zaidimas verify",
   "zaidimas solve bulls --save bulls.json --certificate bulls.cert",
   "zaidimas verify bulls.json --certificate bulls.cert",
   "zaidimas verify bulls.cert",
}

---@param subject zaidimas.Strategy|zaidimas.Claim
local function show_start(subject)
   report.rules(subject.rules)
   for _, step in ipairs(subject.history) do
      terminal.field("After", "%s %s", step.guess, step.answer)
   end
end

---@param strategy zaidimas.Strategy
---@param claim? zaidimas.Claim
---@param least? "worst"|"average" the figure that the claim shows to be the least
local function show(strategy, claim, least)
   local remarks, unchecked = {}, "the least%s by the file's claim, which a replay cannot check"
   if strategy.minimized then
      remarks[strategy.minimized] = strategy.proved and unchecked:format(report.conditions(strategy))
         or report.gap(strategy)
   end
   if claim and least then
      local conditions = value.pick(claim, { "first_guess", "consistent", "max_guesses" })
      conditions.minimized = least
      remarks[least] = terminal.paint("green", "optimal") .. report.conditions(conditions) .. ", by the certificate"
   end
   show_start(strategy)
   report.figures(strategy, remarks)
   if strategy.note then
      terminal.field("Note", "%s", text.printable(strategy.note))
   end
   local lies = strategy.lies and " wherever the lies fall" or ""
   terminal.field("Verified", "%s: it finds every secret%s, with these figures", terminal.paint("green", "yes"), lies)
   if claim then
      claims.show(claim)
   end
   report.distribution(strategy.distribution)
end

--- The claim of a certificate that holds. One that is rejected ends the command with a negative answer.
---@param path string
---@param parsed table
---@return zaidimas.Claim
local function check_certificate(path, parsed)
   local bar <close> = progress_bar()
   local claim, message, code =
      zaidimas.check_certificate(path, { memory_mb = parsed.memory_mb, progress = bar.update })
   if code == "invalid" then
      error { exit_status = exit.NEGATIVE, error = message, code = code }
   end
   return exit.unless(claim, message, code)
end

---@param parsed table
---@return integer status
local function verify_certificate(parsed)
   local claim = check_certificate(parsed.file, parsed)
   if parsed.json then
      terminal.say_json { verified = true, certificate = report.data(claim) }
      return exit.SUCCESS
   end
   show_start(claim)
   terminal.field("Secrets", "%d", claim.secrets)
   if claim.note then
      terminal.field("Note", "%s", text.printable(claim.note))
   end
   claims.show(claim)
   return exit.SUCCESS
end

---@param parsed table
---@return integer status
local function verify_strategy(parsed)
   local strategy = exit.unless(zaidimas.load(parsed.file, { rules = parsed.rules and (user_file.run(parsed.rules)) }))
   local verified, secret, why = strategy:verify()
   local path = parsed.certificate or parsed.file == files.OLYMPIAD_STRATEGY and files.OLYMPIAD_CERTIFICATE
   local claim, least, mismatch
   if verified and path then
      claim = check_certificate(path, parsed)
      least, mismatch = claims.least_figure(claim, strategy)
   end
   if parsed.json then
      local data = report.data(strategy)
      data.claims, data.proved, data.lower_bounds = { proved = data.proved, lower_bounds = data.lower_bounds }, nil, nil
      data.verified, data.secret, data.error = verified or false, secret, why or mismatch
      data.certificate, data.optimal = claim and report.data(claim), least
      terminal.say_json(data)
   elseif not verified then
      terminal.say("The strategy %s: it fails on %s, since %s.", terminal.paint("red", "does not verify"), secret, why)
   elseif mismatch then
      show(strategy)
      terminal.say("\nThe certificate holds: %s.", claims.words(claim))
      terminal.say("But it %s this strategy optimal, since %s.", terminal.paint("red", "does not show"), mismatch)
   else
      show(strategy, claim, least)
   end
   return verified and not mismatch and exit.SUCCESS or exit.NEGATIVE
end

--- The arguments, with --rules before a FILE.lua that has no flag.
---@param arguments string[]
---@return string[]
local function with_rules_flag(arguments)
   local spelled = {}
   for i, word in ipairs(arguments) do
      local is_bare = user_file.is_named_by(word) and arguments[i - 1] ~= "--rules"
      spelled[i] = is_bare and "--rules=" .. word or word
   end
   return spelled
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("verify", DESCRIPTION, EXAMPLES)
   flags.add_strategy_file(parser)
   parser:option("--rules", "The file that returns the rules; the flag may be left out."):argname "FILE.lua"
   parser:option("--certificate", "Check this proof that no strategy does better."):argname "FILE"
   parser:option("--memory-mb", "Memory for a certificate (default: 1024)."):argname("MB"):convert(flags.number)
   flags.add_json(parser)
   local parsed = parser:parse(with_rules_flag(arguments))
   if stored.identify(parsed.file) ~= statement.FORMAT then
      return verify_strategy(parsed)
   elseif parsed.certificate then
      exit.fail(("%s is a certificate; with --certificate, FILE is a strategy"):format(parsed.file))
   end
   return verify_certificate(parsed)
end
