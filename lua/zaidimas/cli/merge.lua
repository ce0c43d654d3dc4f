--- `zaidimas merge DIR`
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local jobs = require "zaidimas.codes.pieces.jobs"
local outcome = require "zaidimas.cli.codes.outcome"
local terminal = require "zaidimas.cli.terminal"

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
   local is_whole = true
   local strategy, message, code = jobs.merge(parsed.dir, options, function(complaint)
      terminal.complain(complaint)
      is_whole = false
   end)
   bar.close()
   local note = outcome.command_line("merge", arguments)
   local status = outcome.deliver(parsed, exit.unless(strategy, message, code), options, note)
   return is_whole and status or exit.BAD_INPUT
end
