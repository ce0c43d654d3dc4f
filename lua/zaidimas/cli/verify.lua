--- `zaidimas verify FILE`
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"
local zaidimas = require "zaidimas"

local DESCRIPTION = "Replays a saved strategy against every secret, to show that it reaches its figures. "
   .. "That no strategy does better is only the file's claim. A strategy of your own game needs its rules. "
   .. user_file.HELP

---@param strategy zaidimas.Strategy
local function show(strategy)
   local claim = "the least%s by the file's claim, which a replay cannot check"
   report.rules(strategy.rules)
   for _, step in ipairs(strategy.history) do
      terminal.field("After", "%s %s", step.guess, step.answer)
   end
   local remark = strategy.proved and claim:format(report.conditions(strategy)) or report.gap(strategy)
   report.figures(strategy, strategy.minimized and { [strategy.minimized] = remark } or {})
   if strategy.note then
      terminal.field("Note", "%s", text.printable(strategy.note))
   end
   local lies = strategy.lies and " wherever the lies fall" or ""
   terminal.field("Verified", "%s: it finds every secret%s, with these figures", terminal.paint("green", "yes"), lies)
   report.distribution(strategy.distribution)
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
   local parser = flags.parser("verify", DESCRIPTION, { "zaidimas solve --save six.json", "zaidimas verify six.json" })
   flags.add_strategy_file(parser)
   parser:option("--rules", "The file that returns the rules; the flag may be left out."):argname "FILE.lua"
   flags.add_json(parser)
   local parsed = parser:parse(with_rules_flag(arguments))
   local strategy = exit.unless(zaidimas.load(parsed.file, { rules = parsed.rules and (user_file.run(parsed.rules)) }))
   local verified, secret, why = strategy:verify()
   if parsed.json then
      local data = report.data(strategy)
      data.claims, data.proved, data.lower_bounds = { proved = data.proved, lower_bounds = data.lower_bounds }, nil, nil
      data.verified, data.secret, data.error = verified or false, secret, why
      terminal.say_json(data)
   elseif verified then
      show(strategy)
   else
      terminal.say("The strategy %s: it fails on %s, since %s.", terminal.paint("red", "does not verify"), secret, why)
   end
   return verified and exit.SUCCESS or exit.NEGATIVE
end
