--- `zaidimas split` for the guessing games.
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local jobs = require "zaidimas.codes.pieces.jobs"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Cuts the exact search of GAME (%s) into job files, which `zaidimas work` can solve "
   .. "anywhere and in any order. It plans on one thread, so that the same command always gives the same jobs."

local EXAMPLES = {
   "zaidimas split bulls --minimize average --dir jobs",
   "parallel zaidimas work --threads 1 ::: jobs/*.job",
   "zaidimas merge jobs --save bulls.json",
}

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
return function(game, arguments, every_game, defined)
   local parser = flags.parser("split [GAME]", DESCRIPTION:format(text.list(every_game, "or")), EXAMPLES)
   parser:option("--dir", "The folder for the jobs (default: jobs)."):argname "DIR"
   flags.add_json(parser)
   goal_flags.add(parser)
   rule_flags.add(parser, defined or game)
   flags.add_budget(parser)
   local parsed = rule_flags.parse(parser, arguments)
   local folder = parsed.dir or "jobs"
   local options, bar = goal_flags.options(parsed)
   local count, message, code = jobs.split(rule_flags.rules(defined or game, parsed), options, folder)
   bar.close()
   count = exit.unless(count, message, code)
   if parsed.json then
      terminal.say_json { dir = folder, jobs = count }
   else
      local next_step = count > 0 and "Run `zaidimas work` on each, then" or "Planning settled it, so just run"
      terminal.say("%s in %s. %s `zaidimas merge`.", text.count(count, "job"), text.printable(folder), next_step)
   end
   return exit.SUCCESS
end
