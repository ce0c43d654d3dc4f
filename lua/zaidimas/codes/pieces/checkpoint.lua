--- An exact search that survives a crash: it does a plan's jobs one by one, and keeps each result.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local files = require "zaidimas.io.files"
local fits = require "zaidimas.codes.pieces.fits"
local goals = require "zaidimas.codes.solve.goals"
local json = require "zaidimas.io.json"
local ledger = require "zaidimas.codes.pieces.ledger"
local lfs = require "zaidimas.io.lfs"
local meter = require "zaidimas.base.meter"
local pieces = require "zaidimas.codes.verify.pieces"
local planner = require "zaidimas.codes.pieces.planner"
local proof = require "zaidimas.codes.pieces.proof"
local record = require "zaidimas.codes.pieces.record"
local settings = require "zaidimas.codes.rules.settings"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local tasks = require "zaidimas.codes.pieces.tasks"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"
local words = require "zaidimas.codes.rules.words"

local checkpoint = {}

--- So many steps of opening a checkpoint are free, so that even a budget that is already spent gives the best strategy
--- of a small one.
local FREE_STEPS = 50000

--- What a byte of the file takes in memory, as measured: itself, its decoded data, its copy while the file is written,
--- and the garbage that Lua lets gather beside those. A planned job takes about so many bytes of the file.
local MB_PER_BYTE, BYTES_PER_JOB = 14 / 2 ^ 20, 90

---@class zaidimas.Result: zaidimas.Finding
---@field plan string the checksum of the plan
---@field job zaidimas.PlannedJob
---@field number? integer the job's place in the plan; nil for a job beyond the planned ones

--- A checkpoint in memory.
---@class zaidimas.Journal
---@field plan zaidimas.Plan with the results entered
---@field id string
---@field lines string[]
---@field done table<integer, true> by the jobs' numbers
---@field reached? integer every job before this one is done
---@field is_closed table<integer, true> the places of the openings that are known to hold nothing better
---@field failure? string why a piece could not be written
---@field folder? string of the pieces, if there is to be a certificate
---@field bounds table<integer, zaidimas.core.Bound> what they claim, by the jobs' numbers

---@param search zaidimas.Search
---@param plan zaidimas.Plan
---@param id string
---@param lines string[]
---@return zaidimas.Journal
local function new_journal(search, plan, id, lines)
   local certificate = search.options.certificate
   -- The plan's own folder, so that no piece of an earlier certificate is lost.
   local folder = certificate and ("%s.%s"):format(certificate.path or certificate, id:sub(1, 8))
   return { plan = plan, id = id, lines = lines, done = {}, is_closed = {}, folder = folder, bounds = {} }
end

--- Takes in a stored result. If it lacks the piece that a certificate needs, only its strategy counts.
---@param journal zaidimas.Journal
---@param result zaidimas.Result
local function recall(journal, result)
   local number = result.number
   if number and journal.folder then
      journal.bounds[number] = proof.bound_of(pieces.path(journal.folder, number), result --[[@as zaidimas.PieceLabel]])
   end
   local is_done = not (number and journal.folder) or journal.bounds[number] ~= nil
   result.lower, journal.done[number or 0] = is_done and result.lower or 0, is_done or nil
   ledger.enter(journal.plan, result.job, result)
end

--- What sets a stored task apart from the one at hand, if anything does.
---@param found zaidimas.Task
---@param wanted zaidimas.Task
---@return string?
local function difference(found, wanted)
   -- Storing replaces the bytes of a custom code that are not UTF-8, so the two are compared as they would be stored.
   if wanted.rules.scoring == "custom" or wanted.rules.labels then
      found, wanted = json.decode(json.encode(found)), json.decode(json.encode(wanted))
   end
   local other = settings.difference(wanted.rules, found.rules)
   if wanted.rules.same_letters and not found.rules.same_letters then
      wanted = words.merged(wanted, wanted.rules.same_letters)
   end
   if other then
      return "it is for other rules: " .. other
   elseif not value.same({ wanted.history, wanted.among }, { found.history, found.among }) then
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
---@param spend zaidimas.Spend
---@return zaidimas.Journal?
---@return string? fault
local function read_journal(contents, search, spend)
   local lines = {}
   for line in contents:gmatch "[^\r\n]+" do
      lines[#lines + 1] = line .. "\n"
   end
   local plan, id = record.decode("plan", lines[1] or "", spend)
   if plan and lines[1]:find '^[^,]*,"version":[12],' and not (plan.task.max_guesses or search.options.max_guesses) then
      -- Before version 3 no game had a limit of its own, so the same options go on with none.
      search.goal.max_guesses, search.request.max_guesses = nil, nil
   end
   local fault = not plan and id or plan and difference(plan.task, tasks.of(search))
   if not plan or fault or not fits.plan(search, plan, spend) then
      return nil, fault or fits.FAULT
   end
   local journal = new_journal(search, plan, id, lines)
   for i = 2, #lines do
      local result, why = record.decode("result", lines[i])
      if not result or result.plan ~= id then
         return nil, ("line %d: %s"):format(i, result and "it is a result of another plan" or why)
      elseif not fits.result(search, plan, result) then
         return nil, ("line %d: %s"):format(i, fits.FAULT)
      end
      recall(journal, result)
      spend(#lines[i] // 4)
   end
   return journal
end

--- How far the whole search has come.
---@class zaidimas.WholeSearch
---@field draft? zaidimas.Plan
---@field journal? zaidimas.Journal

--- Reads a checkpoint, or plans the search and starts one.
---@param search zaidimas.Search
---@param path string
---@param spend zaidimas.Spend
---@param whole zaidimas.WholeSearch
---@return zaidimas.Journal?, string?, string?
local function open_journal(search, path, spend, whole)
   local size, free = lfs.attributes(path, "size") or 0, FREE_STEPS
   if size * MB_PER_BYTE > search.allowance().memory_mb then
      return budget.spent("memory_mb", search.options)
   elseif size > 0 then
      return stored.read(path, "a checkpoint", function(contents)
         return read_journal(contents, search, function(steps)
            free = free - steps
            if free < 0 then
               spend(steps)
            end
         end)
      end)
   end
   local plan, message, code = planner(search, spend, whole)
   if not plan then
      return nil, message, code
   elseif #plan.jobs * BYTES_PER_JOB * MB_PER_BYTE > search.allowance().memory_mb then
      message = select(2, budget.spent("memory_mb", search.options))
      return nil, ("%s for a plan of %d pieces"):format(message, #plan.jobs), "budget"
   end
   local line, id = record.encode("plan", plan, spend)
   local saved, why, write_code = files.write(path, line)
   return saved and new_journal(search, plan, id, { line }), why, write_code
end

--- The next job that can still matter, and its number in the plan.
---@param journal zaidimas.Journal
---@return zaidimas.PlannedJob?, integer?
local function next_job(journal)
   local plan = journal.plan
   for number = journal.reached or 1, #plan.jobs do
      local job = plan.jobs[number]
      journal.reached = number
      if not journal.done[number] and not journal.is_closed[job.opening] then
         if ledger.is_open(plan, plan.openings[job.opening]) then
            return job, number
         end
         journal.is_closed[job.opening] = true
      end
      journal.done[number] = true
   end
   return ledger.extra_job(plan)
end

--- Makes the options' progress function hear of the whole search, and no more often than of a single one.
---@param options zaidimas.SolveOptions
---@param whole zaidimas.WholeSearch
local function report_whole(options, whole)
   budget.share_clock(options)
   local report, due = options.progress, 0
   options.progress = report
      and function(piece)
         if core.clock() < due then
            return true
         end
         due = core.clock() + budget.REPORT_INTERVAL
         local journal = whole.journal
         local plan = journal and journal.plan or whole.draft
         local progress = { nodes = piece.nodes + (plan and plan.searched or 0) }
         if journal then
            local lower, upper = ledger.bounds(journal.plan)
            progress.lower, progress.upper = lower, upper < tasks.NEVER and upper or nil
            progress.fraction = math.min(#journal.done / math.max(#journal.plan.jobs, 1), 1)
         end
         return report(progress)
      end
end

--- Returns a function that writes the journal if it has grown. The file is replaced whole, so unless it must,
--- it waits until the pieces have taken as long as the last writing did. After one failure it always fails.
---@param journal zaidimas.Journal
---@param path string
---@return fun(must: boolean): true?, string?
local function saver(journal, path)
   local saved_lines, due, failure = #journal.lines, 0, nil
   return function(must)
      local began = core.clock()
      if failure then
         return nil, failure
      elseif #journal.lines == saved_lines or began < due and not must then
         return true
      end
      local written, why = files.write(path, table.concat(journal.lines))
      saved_lines, due, failure = #journal.lines, 2 * core.clock() - began, why
      return written, why
   end
end

--- Writes a job's piece of the certificate. Returns why it could not, if it could not.
---@param journal zaidimas.Journal
---@param search zaidimas.Search
---@param result zaidimas.Result
---@param solution zaidimas.core.Solution
---@return string?
local function keep_piece(journal, search, result, solution)
   local label = result --[[@as zaidimas.PieceLabel]]
   local contents = proof.piece(search, result.job, label, solution)
   journal.bounds[label.number] = statement.bound_of(contents)
   return (select(2, files.write_with_folders(pieces.path(assert(journal.folder), label.number), contents)))
end

--- Does the jobs that are left, until the core stops one or a file cannot be written.
---@param journal zaidimas.Journal
---@param search zaidimas.Search
---@param save fun(must: boolean): true?, string?
---@param spend zaidimas.Spend
---@return zaidimas.Stop? stop
local function do_jobs(journal, search, save, spend)
   local work = tasks.worker(search)
   for job, number in next_job, journal do
      local result, solution = work(job, journal.folder ~= nil and number ~= nil)
      ---@cast result zaidimas.Result
      ledger.enter(journal.plan, job, result)
      if result.stop then
         return result.stop
      end
      result.plan, result.job, result.number = journal.id, job, number
      local line = record.encode("result", result)
      table.insert(journal.lines, line)
      journal.done[number or 0], search.held_mb = true, search.held_mb + #line * MB_PER_BYTE
      journal.failure = solution.lemmas and keep_piece(journal, search, result, solution)
      if journal.failure or not save(false) then
         return nil
      end
      spend(#line)
   end
end

---@param journal zaidimas.Journal
---@param search zaidimas.Search
---@param path string
---@return zaidimas.core.Solution?, string?, string?
local function finish(journal, search, path)
   local save = saver(journal, path)
   for _, line in ipairs(journal.lines) do
      search.held_mb = search.held_mb + #line * MB_PER_BYTE
   end
   local limits = search.allowance()
   limits.progress = nil -- every job reports
   local stop, job_stop = meter.try(limits, function(spend)
      return do_jobs(journal, search, save, spend)
   end)
   local written, why = save(true)
   if not written or journal.failure then
      return nil, written and journal.failure or why .. "; it still holds the earlier pieces", "file"
   end
   local solution = ledger.solution(journal.plan, ledger.extra_job(journal.plan) and (stop or job_stop))
   if journal.folder and not solution.stop then
      solution.lemmas, solution.stop = proof.join(search, journal.plan, solution, journal.bounds)
      solution.folder = next(journal.bounds) and files.name_of(journal.folder)
   end
   return solution
end

--- Solves exactly, going on from `options.checkpoint` if that file is there. With `options.certificate` the solution
--- also has the lemmas of one, and the folder of their pieces.
---@param search zaidimas.Search
---@return zaidimas.core.Solution?, string?, string?
function checkpoint.solve(search)
   local options = search.options --[[@as zaidimas.SolveOptions]]
   local path, whole = assert(options.checkpoint), {}
   report_whole(options, whole)
   function search.so_far()
      return whole.journal and ledger.solution(whole.journal.plan)
   end
   local writable, why = files.check_writable(path)
   if not writable then
      return nil, why, "file"
   end
   local journal, refusal, refusal_code = meter.run(options, function(spend)
      return open_journal(search, path, spend, whole)
   end, search.allowance())
   if not journal then
      return nil, refusal, refusal_code
   end
   whole.journal = journal
   return finish(journal, search, path)
end

return checkpoint
