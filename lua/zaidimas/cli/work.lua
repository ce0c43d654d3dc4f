--- `zaidimas work JOB...`
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local jobs = require "zaidimas.codes.pieces.jobs"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Solves a job of `zaidimas split`, writes NUMBER.result beside NUMBER.job, and prints that name. "
   .. "A job whose result is there already is skipped. "
   .. "The budget is for each job, and one that fails does not stop the rest."

local EXAMPLES = { "zaidimas work jobs/1.job", "parallel zaidimas work --threads 1 ::: jobs/*.job" }

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("work", DESCRIPTION, EXAMPLES)
   parser:argument("jobs", "Job files."):args("+"):argname "JOB"
   flags.add_budget(parser)
   local parsed = parser:parse(arguments)
   local options, bar = flags.budget(parsed)
   local status = exit.SUCCESS
   for _, path in ipairs(parsed.jobs) do
      local result_path, message, code = jobs.work(path, options)
      bar.close()
      if result_path or code == "interrupted" then
         terminal.say("%s", text.printable(exit.unless(result_path, message, code)))
      else
         terminal.complain(code == "budget" and ("%s: %s"):format(text.printable(path), message) or message)
         status = math.max(status, exit.status_of(code))
      end
   end
   return status
end
