--- `zaidimas solve` for the executors.
local executors = require "zaidimas.executors"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local report = require "zaidimas.cli.executors.report"

local DESCRIPTION = "Finds the shortest program that turns one number into another, or counts all such programs. "
   .. "The increaser has the commands +1 and *2, and the decreaser -1 and /2."
local EXAMPLE_OF = {
   increaser = "zaidimas solve increaser --from 0 --to 729",
   decreaser = "zaidimas solve decreaser --from 729",
   executor = "zaidimas solve executor --commands '+3,*2' --from 1 --to 25",
}
local EXAMPLES = {
   EXAMPLE_OF.increaser,
   "zaidimas solve increaser --from 1 --to 20 --count --through 10",
   EXAMPLE_OF.decreaser,
   EXAMPLE_OF.executor,
}

--- A space after an operator does not end the command.
---@param list string
---@return string[]
local function commands(list)
   return flags.words((list:gsub("([-+*/^])%s+", "%1")))
end

---@param game string
---@return any parser
local function new_parser(game)
   local parser = flags.parser("solve " .. game, DESCRIPTION, EXAMPLES)
   parser:group(
      "Task",
      parser:option("--from", "The first number (the increaser's default: 0)."):argname("N"):convert(flags.integer),
      parser:option("--to", "The last number (the decreaser's default: 0)."):argname("N"):convert(flags.integer),
      parser:flag("--count", "Count the programs instead."),
      parser:option("--through", "Count those that show all these numbers."):argname("N,N"):convert(flags.integers),
      parser:option("--avoid", "Count those that show none of these."):argname("N,N"):convert(flags.integers)
   )
   parser:group(
      "Executor",
      parser:option("--commands", "Other commands: +k, -k, *k, /k, ^2, sqrt."):argname("C,C"):convert(commands),
      parser:option("--least", "Refuse a result below this (default: 0)."):argname("N"):convert(flags.integer),
      parser:option("--most", "Refuse a result above this."):argname("N"):convert(flags.integer)
   )
   flags.add_budget(parser)
   parser:group("Output", flags.add_json(parser))
   return parser
end

--- What the command line asks for, with the defaults filled in.
---@param game string
---@param arguments string[]
---@return table task
---@return zaidimas.Executor
local function read_task(game, arguments)
   local parser = new_parser(game)
   local task = parser:parse(arguments)
   task.commands = task.commands or executors[game] and executors[game].commands
   task.from = task.from or game ~= "decreaser" and 0 or nil
   task.to = task.to or game == "decreaser" and 0 or nil
   for _, needed in ipairs { "commands", "from", "to" } do
      if not task[needed] then
         parser:error(("--%s is missing, as in: %s"):format(needed, EXAMPLE_OF[game]))
      end
   end
   return task, executors.define(task.commands, { least = task.least, most = task.most })
end

---@param game string
---@param arguments string[]
---@return integer status
return function(game, arguments)
   local task, executor = read_task(game, arguments)
   local options, bar = flags.budget(task)
   local is_count = task.count or task.through or task.avoid
   options.through, options.avoid = task.through, task.avoid
   local answer, message, code = executor[is_count and "count" or "shortest"](executor, task.from, task.to, options)
   bar.close()
   report[is_count and "count" or "program"](executor, task, exit.unless(answer, message, code))
   return exit.SUCCESS
end
