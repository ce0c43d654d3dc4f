--- `zaidimas solve` for the executors.
local command = require "zaidimas.executors.command"
local executors = require "zaidimas.executors"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local report = require "zaidimas.cli.executors.report"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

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
   "zaidimas solve executor --commands '+1,+2,+3' --from 3 --to 22 --length 7",
}

--- Splits --commands. A space after an operator does not end a command, so "*2 + 1" is two, unless commas do the
--- separating.
---@param list string
---@return string[]
local function commands(list)
   list = text.plain(list)
   if list:find "[,;]" then
      list = list:gsub("(%*%s*%d+)%s+([-+])%s+", "%1%2")
   end
   return flags.words((list:gsub("([-+*/^])%s+", "%1")))
end

--- Exams write "divide by 2" both for a division that must come out even and for one that rounds down.
---@param executor zaidimas.Executor
local function explain_division(executor)
   for _, name in ipairs(executor.commands) do
      if name:find "^/%d" then
         return terminal.complain(
            ("note: %s refuses a number that leaves a remainder; /%s rounds down, and ceil%s up"):format(
               name,
               name,
               name
            )
         )
      end
   end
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
      parser:option("--avoid", "Count those that show none of these."):argname("N,N"):convert(flags.integers),
      parser:option("--length", "Count those of exactly so many commands."):argname("N"):convert(flags.integer)
   )
   parser:group(
      "Executor",
      parser:option("--commands", "Other commands: " .. command.FORMS .. "."):argname("C,C"):convert(commands),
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
   local has_own_commands = task.commands ~= nil
   task.commands = task.commands or executors[game] and executors[game].commands
   task.from = task.from or game ~= "decreaser" and 0 or nil
   task.to = task.to or game == "decreaser" and 0 or nil
   for _, needed in ipairs { "commands", "from", "to" } do
      if not task[needed] then
         parser:error(("--%s is missing, as in: %s"):format(needed, EXAMPLE_OF[game]))
      end
   end
   local executor = executors.define(task.commands, { least = task.least, most = task.most })
   if has_own_commands then
      explain_division(executor)
   end
   return task, executor
end

---@param game string
---@param arguments string[]
---@return integer status
return function(game, arguments)
   local task, executor = read_task(game, arguments)
   local options, bar = flags.budget(task)
   local is_count = task.count or task.through or task.avoid or task.length
   options.through, options.avoid, options.length = task.through, task.avoid, task.length
   local answer, message, code = executor[is_count and "count" or "shortest"](executor, task.from, task.to, options)
   bar.close()
   report[is_count and "count" or "program"](executor, task, exit.unless(answer, message, code))
   return exit.SUCCESS
end
