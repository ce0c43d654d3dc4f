--- `zaidimas work JOB...`
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local jobs = require "zaidimas.codes.pieces.jobs"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Solves a job of `zaidimas split`, writes NUMBER.result beside NUMBER.job, and prints that name. "
   .. "A job whose result is there already is skipped. "
   .. "The budget is for each job, and one that fails does not stop the rest."

local EXAMPLES = {
   "zaidimas work jobs/1.job",
   "parallel zaidimas work --threads 1 ::: jobs/*.job",
   "zaidimas work --share 7/100 jobs",
   "zaidimas work --pending jobs",
}

local share = flags.converter("K/N with K from 1 to N, such as 7/100", function(word)
   local place, shares = word:match "^(%d+)/(%d+)$"
   place, shares = place and flags.integer(place), shares and flags.integer(shares)
   return place and shares and place >= 1 and place <= shares and { place = place, shares = shares } or nil
end)

--- The job files that the command line asks for.
---@param parsed table
---@return string[]
local function chosen_jobs(parsed)
   local all, chosen, part = {}, {}, parsed.share or { place = 1, shares = 1 }
   for _, path in ipairs(parsed.jobs) do
      local listed = exit.unless(jobs.list(path))
      table.move(listed, 1, #listed, #all + 1, all)
   end
   for i = part.place, #all, part.shares do
      table.insert(chosen, all[i])
   end
   return chosen
end

--- A job's path if it is still to be done, and else false.
---@param path string
---@param _ zaidimas.BudgetOptions as `jobs.work` takes them
---@return string|false?, string?, string?
local function if_pending(path, _)
   local is_done, message, code = jobs.is_done(path)
   if is_done == nil then
      return nil, message, code
   end
   return not is_done and path
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("work", DESCRIPTION, EXAMPLES)
   parser:argument("jobs", "Job files, or folders of them."):args("+"):argname "JOB"
   parser:option("--share", "Take every Nth job, from the Kth on."):argname("K/N"):convert(share)
   parser:flag("--pending", "Solve nothing, but print the jobs that have no result yet.")
   flags.add_budget(parser)
   local parsed = parser:parse(arguments)
   local options, bar = flags.budget(parsed)
   local status = exit.SUCCESS
   for _, path in ipairs(chosen_jobs(parsed)) do
      local printed, message, code = (parsed.pending and if_pending or jobs.work)(path, options)
      bar.close()
      if printed or code == "interrupted" then
         terminal.say("%s", text.printable(exit.unless(printed, message, code) --[[@as string]]))
      elseif printed == nil then
         terminal.complain(code == "budget" and ("%s: %s"):format(text.printable(path), message) or message)
         status = math.max(status, exit.status_of(code))
      end
   end
   return status
end
