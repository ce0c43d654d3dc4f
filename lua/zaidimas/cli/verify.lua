--- `zaidimas verify FILE`
local check = require "zaidimas.base.check"
local claims = require "zaidimas.cli.claims"
local codes = require "zaidimas.codes"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local lines = require "zaidimas.io.lines"
local paths = require "zaidimas.codes.strategy.paths"
local report = require "zaidimas.cli.codes.report"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local table_flags = require "zaidimas.cli.codes.table_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"
local value = require "zaidimas.base.value"
local zaidimas = require "zaidimas"

local DESCRIPTION = "Replays a saved strategy against every secret, to show that it reaches its figures. "
   .. "That no strategy does better is only the file's claim, unless a certificate proves it. "
   .. "FILE may also be a certificate by itself. With no FILE it checks both halves of the olympiad task: "
   .. "six guesses are enough, and five are not. A strategy of your own game needs its FILE.lua or FILE.csv; "
   .. "beside a certificate, that confirms its table as yours. "
   .. "For a tree that another program wrote, with a game on each line, name the game after FILE, with its flags. "
   .. user_file.HELP

local EXAMPLES = {
   "zaidimas verify",
   "zaidimas solve bulls --save bulls.json --certificate bulls.cert",
   "zaidimas verify bulls.json --certificate bulls.cert",
   "zaidimas verify bulls.cert",
   "zaidimas verify bulls.cert --pieces jobs --cover-only",
   "zaidimas verify zoo.cert zoo.csv --label class",
   "zaidimas verify tree.txt wordle --secrets secrets.txt --guesses guesses.txt",
}

---@param strategy zaidimas.Strategy
---@param claim? zaidimas.Claim
---@param least? "worst"|"average" the figure that the claim shows to be the least
---@param hard_fault? string
local function show(strategy, claim, least, hard_fault)
   local remarks, unchecked = {}, "the least%s by the file's claim, which a replay cannot check"
   if strategy.minimized then
      remarks[strategy.minimized] = strategy.proved and unchecked:format(report.conditions(strategy))
         or report.gap(strategy)
   end
   if claim and least then
      local conditions = value.pick(claim, { "first_guess", "consistent", "hard", "max_guesses" })
      conditions.minimized, conditions.rules = least, claim.rules
      remarks[least] = terminal.paint("green", "optimal") .. report.conditions(conditions) .. ", by the certificate"
   end
   claims.show_start(strategy)
   report.figures(strategy, remarks)
   if hard_fault then
      terminal.field("Mode", "not hard; %s", hard_fault)
   end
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

--- The tree that another program wrote. One that is wrong ends the command with a negative answer.
---@param parsed table
---@param rules zaidimas.Rules
---@return zaidimas.Strategy
---@return string? hard_fault
local function read_tree(parsed, rules)
   local read, fault = paths.read(codes.rulebook(rules), exit.unless(lines.read(parsed.file)))
   fault = fault or parsed.hard and read and read.hard_fault or nil
   if fault or not read then
      error {
         exit_status = exit.NEGATIVE,
         error = ("%s does not verify: %s"):format(parsed.file, fault),
         code = "invalid",
      }
   end
   return read.strategy, read.hard_fault
end

--- The rules that the arguments name, if they do.
---@param parsed table
---@param game? string
---@return zaidimas.Rules?
local function named_rules(parsed, game)
   return game and rule_flags.rules(game, parsed) or parsed.rules and (user_file.run(parsed.rules))
end

---@param parsed table
---@param game? string
---@return zaidimas.Strategy
---@return string? hard_fault why another program's tree does not keep to hard mode
local function open_strategy(parsed, game)
   local rules = named_rules(parsed, game)
   if game and rules and not stored.identify(parsed.file) then
      return read_tree(parsed, rules)
   elseif parsed.hard then
      exit.fail "--hard is for another program's tree; a saved strategy names its own mode"
   end
   local strategy, message, code = zaidimas.load(parsed.file, { rules = rules })
   if code == "invalid" and not rules and not stored.identify(parsed.file) then
      message = message .. "; for another program's tree, add its game, such as: wordle --secrets FILE --guesses FILE"
   end
   return (exit.unless(strategy, message, code))
end

---@param parsed table
---@param game? string
---@return integer status
local function verify_strategy(parsed, game)
   local strategy, hard_fault = open_strategy(parsed, game)
   local verified, secret, why = strategy:verify()
   local path = parsed.certificate or parsed.file == files.OLYMPIAD_STRATEGY and files.OLYMPIAD_CERTIFICATE
   local claim, least, mismatch
   if verified and path then
      claim = claims.of_guessing(path, parsed, strategy.rules)
      least, mismatch = claims.least_figure(claim, strategy)
   end
   if parsed.json then
      local data = report.data(strategy)
      data.claims, data.proved, data.lower_bounds = { proved = data.proved, lower_bounds = data.lower_bounds }, nil, nil
      data.verified, data.secret, data.error = verified or false, secret, why or mismatch
      data.certificate, data.optimal, data.not_hard = claim and report.data(claim), least, hard_fault
      terminal.say_json(data)
   elseif not verified then
      terminal.say("The strategy %s: it fails on %s, since %s.", terminal.paint("red", "does not verify"), secret, why)
   elseif mismatch then
      show(strategy)
      terminal.say("\nThe certificate holds: %s.", claims.words(claim))
      terminal.say("But it %s this strategy optimal, since %s.", terminal.paint("red", "does not show"), mismatch)
   else
      show(strategy, claim, least, hard_fault)
   end
   return verified and not mismatch and exit.SUCCESS or exit.NEGATIVE
end

local IS_GAME = check.one_of(settings.GAME_NAMES)
local TAKES_NO_VALUE =
   { ["--json"] = true, ["--cover-only"] = true, ["--hard"] = true, ["--ignore-accents"] = true, ["--weighted"] = true }

--- The arguments, with --rules before a FILE.lua that has no flag; and a game's name or table, which is taken out of
--- them. A tree may be a .csv too, so such a file is the game only beside a saved strategy.
---@param arguments string[]
---@return string[] arguments
---@return string? game
local function take_game(arguments)
   local rest, named, sheet, has_saved = {}, nil, nil, false
   for i, word in ipairs(arguments) do
      local is_value = (arguments[i - 1] or ""):find "^%-%-[^=]+$" and not TAKES_NO_VALUE[arguments[i - 1]]
      if not is_value and stored.identify(word) then
         has_saved = true
      elseif not is_value then
         named = named or IS_GAME(text.fold(word)) and i or nil
         sheet = sheet or table_flags.is_named_by(word) and i or nil
      end
      rest[i] = user_file.is_named_by(word) and arguments[i - 1] ~= "--rules" and "--rules=" .. word or word
   end
   if named then
      return rest, text.fold(table.remove(rest, named))
   end
   return rest, has_saved and sheet and table.remove(rest, sheet) or nil
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("verify", DESCRIPTION, EXAMPLES)
   flags.add_strategy_file(parser)
   parser:option("--rules", "The file that returns the rules; the flag may be left out."):argname "FILE.lua"
   parser:option("--certificate", "Check this proof that no strategy does better."):argname "FILE"
   parser:option("--memory-mb", "Memory for a certificate (default: 1024)."):argname("MB"):convert(flags.number)
   parser:option("--threads", "Pieces to check at once (default: every core)."):argname("N"):convert(flags.integer)
   parser:option("--pieces", "The folder of a certificate's pieces, if it has moved."):argname "DIR"
   parser:flag("--cover-only", "Check only that the pieces cover the claim; verify each of them by itself.")
   flags.add_json(parser)
   local rest, game = take_game(arguments)
   if game then
      rule_flags.add(parser, game)
      parser:flag("--hard", "Fail a tree that does not keep to hard mode.")
   end
   local parsed = rule_flags.parse(parser, rest)
   if parsed.cover_only and not claims.is_certificate(parsed.file) then
      exit.fail "--cover-only shows no strategy optimal; give it the certificate as FILE"
   elseif not claims.is_certificate(parsed.file) then
      return verify_strategy(parsed, game)
   elseif parsed.certificate then
      exit.fail(("%s is a certificate; with --certificate, FILE is a strategy"):format(parsed.file))
   elseif claims.has_table(parsed.file) then
      return claims.verify(parsed, named_rules(parsed, game))
   elseif game or parsed.rules then
      local message = "%s is a certificate, which states its own rules; leave out %s"
      exit.fail(message:format(parsed.file, game or parsed.rules))
   end
   return claims.verify(parsed)
end
