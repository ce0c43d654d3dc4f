--- `zaidimas split`, `work` and `merge`: a proof in pieces, for many machines.
local exit = require "zaidimas.cli.exit"
local families = require "zaidimas.cli.families"
local flags = require "zaidimas.cli.flags"
local goal_flags = require "zaidimas.cli.codes.goal_flags"
local jobs = require "zaidimas.codes.pieces.jobs"
local outcome = require "zaidimas.cli.codes.outcome"
local output = require "zaidimas.cli.output"
local rule_flags = require "zaidimas.cli.codes.rule_flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local commands = {}

local SPLIT = "Cuts the exact search of GAME (%s) into job files, which `zaidimas work` can solve "
   .. "anywhere and in any order. It plans on one thread, so that the same command always gives the same jobs."

local WORK = "Solves a job of `zaidimas split`, writes NUMBER.result beside NUMBER.job, and prints that name. "
   .. "A job whose files are there already is skipped. "
   .. "The budget is for each job, and one that fails does not stop the rest."

local MERGE = "Joins the results of the jobs in DIR into one strategy, and replays it against every secret. "
   .. "It names each result that is missing, damaged or foreign, and then proves nothing and exits with 2."

local EXAMPLES = {
   "zaidimas split bulls --minimize average --dir jobs",
   "parallel zaidimas work --threads 1 ::: jobs/*.job",
   "zaidimas merge jobs --save bulls.json",
}

local WORK_EXAMPLES = {
   "zaidimas work jobs/1.job",
   EXAMPLES[2],
   "zaidimas work --share 7/100 jobs",
   "zaidimas work --pending jobs",
   "zaidimas work --certificate jobs",
}

---@param game string
---@param arguments string[]
---@param every_game string[]
---@param defined? zaidimas.Rules from a user's file
---@return integer status
local function split(game, arguments, every_game, defined)
   local parser = flags.parser("split [GAME]", SPLIT:format(text.list(every_game, "or")), EXAMPLES)
   parser:option("--dir", "The folder for the jobs (default: jobs)."):argname "DIR"
   output.add_force(parser)
   flags.add_json(parser)
   goal_flags.add(parser)
   rule_flags.add(parser, defined or game)
   flags.add_budget(parser)
   local parsed = rule_flags.parse(parser, arguments)
   local folder = parsed.dir or "jobs"
   local options, bar = goal_flags.options(parsed)
   output.check_folder(folder)
   local contents, count, code = jobs.split(rule_flags.rules(defined or game, parsed), options)
   bar.close()
   output.write_folder(folder, exit.unless(contents, count, code), parsed.force)
   ---@cast count integer
   if parsed.json then
      terminal.say_json { dir = folder, jobs = count }
   else
      local next_step = count > 0 and "Run `zaidimas work` on each, then" or "Planning settled it, so just run"
      terminal.say("%s in %s. %s `zaidimas merge`.", text.count(count, "job"), folder, next_step)
   end
   return exit.SUCCESS
end

---@param arguments string[]
---@return integer status
function commands.split(arguments)
   return families.run("split", arguments, split)
end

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

--- A whole file of this job is never made again, so the only file to replace is a damaged one.
---@type table<string, zaidimas.cli.OutputKind>
local KINDS = {
   result = { what = "this job's result", read = jobs.is_damaged_result, is_own = assert },
   piece = { what = "this job's piece", read = jobs.is_damaged_piece, is_own = assert },
}

---@param path string of a job
---@param parsed table
---@param due table<string, zaidimas.JobOutput> by kind
local function write_outputs(path, parsed, due)
   local claimed = {}
   for kind, file in pairs(due) do
      claimed[kind] = output.claim(file.path, parsed.force, KINDS[kind])
   end
   local options, bar = flags.budget(parsed)
   local contents, message, code = jobs.work(path, options, due.piece ~= nil)
   bar.close()
   local _ <close> = output.hold_interrupts()
   contents = exit.unless(contents, code == "budget" and ("%s: %s"):format(path, message) or message, code)
   for kind, file in pairs(claimed) do
      file:write(contents[kind])
   end
end

---@param path string of a job
---@param parsed table
local function work_on(path, parsed)
   local outputs = exit.unless(output.peek(function()
      return jobs.outputs_of(path, parsed.certificate)
   end, path))
   local due = {}
   for kind, file in pairs(outputs) do
      due[kind] = not file.is_done and file or nil
   end
   if next(due) and not parsed.pending then
      write_outputs(path, parsed, due)
   end
   if next(due) or not parsed.pending then
      terminal.say("%s", text.printable(parsed.pending and path or outputs.result.path))
   end
end

---@param arguments string[]
---@return integer status
function commands.work(arguments)
   local parser = flags.parser("work", WORK, WORK_EXAMPLES)
   parser:argument("jobs", "Job files, or folders of them."):args("+"):argname "JOB"
   parser:option("--share", "Take every Nth job, from the Kth on."):argname("K/N"):convert(share)
   parser:flag("--pending", "Solve nothing, but print the jobs that have no result yet.")
   parser:flag("--certificate", "Also write NUMBER.cert, the job's piece of a certificate.")
   output.add_force(parser)
   flags.add_budget(parser)
   local parsed, status = parser:parse(arguments), exit.SUCCESS
   for _, path in ipairs(chosen_jobs(parsed)) do
      status = math.max(status, exit.attempt(work_on, path, parsed))
   end
   return status
end

---@param arguments string[]
---@return integer status
function commands.merge(arguments)
   local parser = flags.parser("merge", MERGE, { EXAMPLES[3], "zaidimas merge jobs --certificate bulls.cert" })
   parser:argument("dir", "The folder that `zaidimas split` made.", "jobs"):argname "DIR"
   parser:option("--certificate", "Write a proof that cites the pieces of `work --certificate`."):argname "FILE"
   flags.add_budget(parser)
   outcome.add_flags(parser)
   local parsed = parser:parse(arguments)
   local options, bar = flags.budget(parsed)
   local file, is_whole = outcome.claim_strategy(parsed), true
   local note = outcome.command_line("merge", arguments)
   local certificate = parsed.certificate and { path = parsed.certificate, note = note }
   if certificate then
      function certificate.open(search)
         local claimed = outcome.claim_certificate(parsed, search.moment, search.goal)
         return function(contents)
            output.hold_interrupts() -- until the strategy is saved too
            is_whole = exit.attempt(claimed.write, claimed, contents) == exit.SUCCESS
         end
      end
   end
   local strategy, message, code = jobs.merge(parsed.dir, options, function(complaint)
      terminal.complain(complaint)
      is_whole = false
   end, certificate)
   bar.close()
   local status = outcome.deliver(parsed, exit.unless(strategy, message, code), options, file, note)
   return is_whole and status or exit.BAD_INPUT
end

return commands
