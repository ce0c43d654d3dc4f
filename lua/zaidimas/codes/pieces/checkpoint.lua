--- An exact search that survives a crash: it does a plan's jobs one by one, and keeps each result.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local fits = require "zaidimas.codes.pieces.fits"
local goals = require "zaidimas.codes.solve.goals"
local ledger = require "zaidimas.codes.pieces.ledger"
local lfs = require "zaidimas.io.lfs"
local planner = require "zaidimas.codes.pieces.planner"
local record = require "zaidimas.codes.pieces.record"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local tasks = require "zaidimas.codes.pieces.tasks"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local checkpoint = {}

---@class zaidimas.Result: zaidimas.Finding
---@field plan string the checksum of the plan
---@field job zaidimas.PlannedJob
---@field number? integer the job's place in the plan; nil for a loose end

--- A checkpoint in memory.
---@class zaidimas.Journal
---@field plan zaidimas.Plan with the results entered
---@field id string
---@field lines string[]
---@field done table<integer, true> by the jobs' numbers
---@field reached? integer every job before this one is done

--- What sets a stored task apart from the one at hand, if anything does.
---@param found zaidimas.Task
---@param wanted zaidimas.Task
---@return string?
local function difference(found, wanted)
   local other = settings.difference(wanted.rules, found.rules)
   if other then
      return "it is for other rules: " .. other
   elseif not value.same(wanted.history, found.history) then
      return "it is for another moment in the game"
   end
   for _, option in ipairs(goals.FIELDS) do
      if found[option] ~= wanted[option] then
         return ("it has %s = %s, not %s"):format(option, text.show(found[option]), text.show(wanted[option]))
      end
   end
end

---@param contents string
---@param search zaidimas.Search
---@return zaidimas.Journal?
---@return string? fault
local function read_journal(contents, search)
   local lines = {}
   for line in contents:gmatch "[^\r\n]+" do
      lines[#lines + 1] = line .. "\n"
   end
   local plan, id = record.decode("plan", lines[1] or "")
   local fault = not plan and id or plan and difference(plan.task, tasks.of(search))
   if not plan or fault or not fits.plan(search, plan) then
      return nil, fault or fits.FAULT
   end
   local done = {}
   for i = 2, #lines do
      local result, why = record.decode("result", lines[i])
      if not result or result.plan ~= id then
         return nil, ("line %d: %s"):format(i, result and "it is a result of another plan" or why)
      elseif not fits.result(search, plan, result) then
         return nil, ("line %d: %s"):format(i, fits.FAULT)
      end
      ledger.enter(plan, result.job, result)
      done[result.number or 0] = true
   end
   return { plan = plan, id = id, lines = lines, done = done }
end

---@param search zaidimas.Search
---@param path string
---@return zaidimas.Journal?, string?, string?
local function open_journal(search, path)
   if (lfs.attributes(path, "size") or 0) > 0 then
      return stored.read(path, "a checkpoint", function(contents)
         return read_journal(contents, search)
      end)
   end
   local plan, message, code = planner(search)
   if not plan then
      return nil, message, code
   end
   local line, id = record.encode("plan", plan, tasks.version(plan.task))
   local saved, why, write_code = files.write(path, line)
   return saved and { plan = plan, id = id, lines = { line }, done = {} }, why, write_code
end

--- The next job that can still matter, and its number in the plan.
---@param journal zaidimas.Journal
---@return zaidimas.PlannedJob?, integer?
local function next_job(journal)
   local plan = journal.plan
   for number = journal.reached or 1, #plan.jobs do
      local job = plan.jobs[number]
      journal.reached = number
      if not journal.done[number] and ledger.is_open(plan, plan.openings[job.opening]) then
         return job, number
      end
      journal.done[number] = true
   end
   return ledger.loose_end(plan)
end

--- Makes the options' progress function hear of the whole search, and not of the piece in hand.
---@param options zaidimas.SolveOptions
---@param whole { journal?: zaidimas.Journal }
local function report_whole(options, whole)
   budget.share_clock(options)
   local report = options.progress
   options.progress = report
      and function(piece)
         local progress, journal = { nodes = piece.nodes }, whole.journal
         if journal then
            local lower, upper = ledger.bounds(journal.plan)
            progress.lower, progress.upper = lower, upper < tasks.NEVER and upper or nil
            progress.nodes = piece.nodes + journal.plan.searched
            progress.fraction = math.min(#journal.done / math.max(#journal.plan.jobs, 1), 1)
         end
         return report(progress)
      end
end

--- Returns a function that writes the journal if it has grown. The file is replaced whole, so unless it must,
--- it waits until the pieces have taken as long as the last writing did.
---@param journal zaidimas.Journal
---@param path string
---@return fun(must: boolean): true?, string?
local function saver(journal, path)
   local saved_lines, due = #journal.lines, 0
   return function(must)
      local began = core.clock()
      if #journal.lines == saved_lines or began < due and not must then
         return true
      end
      local written, why = files.write(path, table.concat(journal.lines))
      saved_lines, due = #journal.lines, 2 * core.clock() - began
      return written, why
   end
end

--- Does the jobs that are left, until the budget stops one or the file cannot be written.
---@param journal zaidimas.Journal
---@param work zaidimas.Worker
---@param path string
---@return zaidimas.core.Solution?, string?, string?
local function finish(journal, work, path)
   local save = saver(journal, path)
   local stop, written, why
   repeat
      local job, number = next_job(journal)
      if job then
         local result = work(job) --[[@as zaidimas.Result]]
         ledger.enter(journal.plan, job, result)
         stop, result.plan, result.job, result.number = result.stop, journal.id, job, number
         if not stop then
            journal.done[number or 0], journal.lines[#journal.lines + 1] = true, record.encode("result", result)
         end
      end
      written, why = save(not job or stop ~= nil)
   until not job or stop or not written
   if not written then
      return nil, why .. "; it still holds the earlier pieces", "file"
   end
   return ledger.solution(journal.plan, stop)
end

--- Solves exactly, going on from `options.checkpoint` if that file is there.
---@param search zaidimas.Search
---@return zaidimas.core.Solution?, string?, string?
function checkpoint.solve(search)
   local options = search.options --[[@as zaidimas.SolveOptions]]
   local path, whole = assert(options.checkpoint), {}
   report_whole(options, whole)
   local writable, why = files.check_writable(path)
   if not writable then
      return nil, why, "file"
   end
   local journal, refusal, refusal_code = open_journal(search, path)
   if not journal then
      return nil, refusal, refusal_code
   end
   whole.journal = journal
   return finish(journal, tasks.worker(search), path)
end

return checkpoint
