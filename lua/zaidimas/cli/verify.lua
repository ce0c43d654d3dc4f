--- `zaidimas verify FILE`
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local report = require "zaidimas.cli.codes.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local DESCRIPTION = "Replays a saved strategy against every secret, to show that it reaches its figures. "
   .. "That no strategy does better is only the file's claim."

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
   terminal.field("Verified", "%s: it finds every secret, with these figures", terminal.paint("green", "yes"))
   report.distribution(strategy.distribution)
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("verify", DESCRIPTION, { "zaidimas solve --save six.json", "zaidimas verify six.json" })
   flags.add_strategy_file(parser)
   flags.add_json(parser)
   local parsed = parser:parse(arguments)
   local strategy = exit.unless(zaidimas.load(parsed.file))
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
