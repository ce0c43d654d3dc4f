--- `zaidimas merge DIR`
local budget = require "zaidimas.budget"
local check = require "zaidimas.check"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local jobs = require "zaidimas.codes.proof.jobs"
local outcome = require "zaidimas.cli.codes.outcome"

local DESCRIPTION = "Joins the results of the jobs in DIR into one strategy, and replays it against every secret. "
   .. "It names each result that is missing, damaged or foreign, and then proves nothing and exits with 2."

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("merge", DESCRIPTION, { "zaidimas merge jobs --save bulls.json" })
   parser:argument("dir", "The folder that `zaidimas split` made.", "jobs"):argname "DIR"
   flags.add_budget(parser)
   outcome.add_flags(parser)
   local parsed = parser:parse(arguments)
   local options, bar = flags.budget(parsed)
   outcome.check_save(parsed)
   local complaint_status
   local strategy, message, code = jobs.merge(parsed.dir, check.options(options, budget.options), function(complaint)
      complaint_status = exit.fail(complaint)
   end)
   bar.close()
   if not strategy then
      return outcome.failure(parsed, message, code)
   end
   local status = outcome.success(parsed, strategy, options, outcome.command_line("merge", arguments))
   return complaint_status or status
end
