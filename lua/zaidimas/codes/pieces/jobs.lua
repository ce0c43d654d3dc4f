--- A proof spread over files in a folder: `plan`, then NUMBER.job and NUMBER.result for each job, and for a
--- certificate NUMBER.cert.
local budget = require "zaidimas.base.budget"
local certify = require "zaidimas.codes.solve.certify"
local codes = require "zaidimas.codes"
local files = require "zaidimas.io.files"
local fits = require "zaidimas.codes.pieces.fits"
local goals = require "zaidimas.codes.solve.goals"
local ledger = require "zaidimas.codes.pieces.ledger"
local lfs = require "zaidimas.io.lfs"
local meter = require "zaidimas.base.meter"
local pieces = require "zaidimas.codes.verify.pieces"
local planner = require "zaidimas.codes.pieces.planner"
local prepare = require "zaidimas.codes.solve.prepare"
local proof = require "zaidimas.codes.pieces.proof"
local record = require "zaidimas.codes.pieces.record"
local solve = require "zaidimas.codes.solve"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local tasks = require "zaidimas.codes.pieces.tasks"
local text = require "zaidimas.base.text"

local jobs = {}

---@param folder string
---@param number integer
---@param ending "job"|"result"
---@return string
local function path_of(folder, number, ending)
   return ("%s/%d.%s"):format(folder, number, ending)
end

--- The search of a stored task.
---@param task zaidimas.Task
---@param options zaidimas.BudgetOptions
---@param is_certified? boolean
---@return zaidimas.Search?, string?, string?
local function search_of(task, options, is_certified)
   if task.rules.scoring == "custom" or #task.history > 0 or task.among then
      return nil, "this is a checkpoint of a Lua program, which only that program can go on with", "invalid"
   end
   local rules, fault = codes.described(task.rules)
   local book, goal = rules and codes.rulebook(rules), nil
   if book then
      goal, fault = goals.read(book, task)
   end
   if not (book and goal) then
      return nil, "its task makes no search: " .. fault, "invalid"
   end
   local search, message, code = prepare({ book = book, history = {} }, goal, options)
   if search and is_certified then
      message, code = certify.refusal_of_pieces(search)
   end
   return not message and search or nil, message, code
end

--- Returns the files of a plan, by name, and how many jobs it has. A job may hold long word lists, so its text is
--- made only when it is asked for.
---@param search zaidimas.Search
---@param spend zaidimas.Spend
---@return table<string, string|fun(): string>?, integer|string?, string?
local function plan_files(search, spend)
   local plan, message, code = planner(search, spend)
   if not plan then
      return nil, message, code
   end
   local line, id = record.encode("plan", plan, spend)
   local contents = { plan = line } ---@type table<string, string|fun(): string>
   for number, job in ipairs(plan.jobs) do
      contents[number .. ".job"] = function()
         return (record.encode("job", { plan = id, task = plan.task, number = number, job = job }))
      end
   end
   return contents, #plan.jobs
end

--- Plans a search, and returns what `plan_files` does.
---@param rules zaidimas.Rules
---@param options zaidimas.SolveOptions
---@return table<string, string|fun(): string>?, integer|string?, string?
function jobs.split(rules, options)
   local search, refusal, refusal_code = solve.prepare({ book = codes.rulebook(rules), history = {} }, options)
   if not search then
      return nil, refusal, refusal_code
   elseif search.goal.lies or rules.scoring == "custom" then
      return nil, "a search against a liar, of a table or of a score function cannot be split into jobs", "invalid"
   end
   -- One thread always makes the same plan, so splitting again keeps the results that are there.
   search.options.threads = 1
   return meter.run(search.options, function(spend)
      return plan_files(search, spend)
   end, search.allowance())
end

--- The job files that a path stands for: those in a folder, in the order of their numbers; or else itself.
---@param path string
---@return string[]? paths
---@return string? message
---@return "file"? code
function jobs.list(path)
   if lfs.attributes(path, "mode") ~= "directory" then
      return { path }
   end
   local numbers, paths = {}, {}
   for name in lfs.dir(path) do
      if name:find "^[1-9]%d?%d?%d?%d?%d?%.job$" then
         table.insert(numbers, tonumber(name:match "%d+"))
      end
   end
   table.sort(numbers)
   for i, number in ipairs(numbers) do
      paths[i] = path_of(path:gsub("(.)/+$", "%1"), number, "job")
   end
   if not paths[1] and not lfs.attributes(path .. "/plan") then
      return nil, ("%s holds no jobs"):format(text.printable(path)), "file"
   end
   return paths
end

--- A file that a job is to write.
---@class zaidimas.JobOutput
---@field path string
---@field is_done boolean it is there, whole and of this very job

--- The files of a job: its `result`, and if it is certified its `piece`, which lies beside it under its number.
---@param path string
---@param is_certified? boolean
---@return { result: zaidimas.JobOutput, piece?: zaidimas.JobOutput }?, string?, string?
function jobs.outputs_of(path, is_certified)
   local order, refusal, code = record.read("job", path)
   if not order then
      return nil, refusal, code
   end
   local result_path = path:gsub("%.job$", "") .. ".result"
   local earlier = record.read("result", result_path)
   local is_done = earlier ~= nil and earlier.plan == order.plan and earlier.number == order.number
   local piece_path = is_certified and files.beside(path, order.number .. ".cert")
   local piece = piece_path and { path = piece_path, is_done = proof.bound_of(piece_path, order) ~= nil }
   return { result = { path = result_path, is_done = is_done }, piece = piece or nil }
end

--- Whether a file was a piece before it was cut short, and so holds nothing of use.
---@param path string
---@return boolean
function jobs.is_damaged_piece(path)
   local contents = stored.check_replaceable(path, statement.FORMAT, statement.VERSION) and files.read_bytes(path)
   local label = contents and statement.label_of(contents)
   return label ~= nil and not proof.bound_of(path, label)
end

--- Whether a file was one of our results before it was cut short or damaged, and so holds nothing of use.
---@param path string
---@return boolean
function jobs.is_damaged_result(path)
   return stored.identify(path) == "zaidimas-result"
      and record.check_replaceable("result", path) == true
      and not record.read("result", path)
end

--- Solves a job file, and returns the texts of its files.
---@param path string
---@param options zaidimas.BudgetOptions
---@param is_certified? boolean
---@return { result: string, piece?: string }? contents
---@return string? message
---@return string? code
function jobs.work(path, options, is_certified)
   local order, refusal, refusal_code = record.read("job", path)
   if not order then
      return nil, refusal, refusal_code
   end
   local search, message, code = search_of(order.task, options, is_certified)
   if not search then
      return nil, message, code
   elseif not fits.job(search, order.job) then
      return stored.refuse(path, "a job", fits.FAULT)
   end
   local result, solution = tasks.worker(search)(order.job, is_certified)
   ---@cast result zaidimas.Result
   if result.stop then
      return budget.spent(result.stop, options)
   end
   result.plan, result.job, result.number = order.plan, order.job, order.number
   local piece = solution.lemmas and proof.piece(search, order.job, order, solution)
   return { result = record.encode("result", result), piece = piece }
end

--- Enters every result that is whole and of its job, and returns complaints about the others.
---@param search zaidimas.Search
---@param plan zaidimas.Plan
---@param id string
---@param folder string
---@return string[]
local function enter_results(search, plan, id, folder)
   local complaints, missing = {}, {}
   for number, job in ipairs(plan.jobs) do
      local path = path_of(folder, number, "result")
      local result, message = record.read("result", path)
      local fault = result
         and (
            result.plan ~= id and "it is of another search"
            or result.number ~= number and "it is of another job"
            or not fits.result(search, plan, result) and fits.FAULT
         )
      if fault then
         complaints[#complaints + 1] = select(2, stored.refuse(path, "a result", fault))
      elseif result then
         ledger.enter(plan, job, result)
      elseif lfs.attributes(path) then
         complaints[#complaints + 1] = message
      else
         missing[#missing + 1] = number
      end
   end
   if missing[1] then
      table.insert(complaints, pieces.complaint_about_missing(folder, missing, "result", "result"))
   end
   return complaints
end

--- What the jobs' pieces claim, by their numbers; or nil if there was any to complain of.
---@param plan zaidimas.Plan
---@param id string
---@param folder string
---@param complain fun(complaint: string)
---@return table<integer, zaidimas.core.Bound>?
local function read_pieces(plan, id, folder, complain)
   local bounds, missing, is_whole = {}, {}, true
   for number = 1, #plan.jobs do
      local bound, message = proof.bound_of(pieces.path(folder, number), { plan = id, number = number })
      bounds[number], is_whole = bound, is_whole and bound ~= nil
      if message then
         complain(message)
      elseif not bound then
         missing[#missing + 1] = number
      end
   end
   if missing[1] then
      local complaint = pieces.complaint_about_missing(folder, missing, "piece", "cert")
      complain(complaint .. "; `zaidimas work --certificate` writes a job's piece")
   end
   return is_whole and bounds or nil
end

--- Works on whatever the jobs left open, and returns why it stopped if it could not finish.
---@param plan zaidimas.Plan
---@param work zaidimas.Worker
---@return zaidimas.Stop?
local function do_extra_jobs(plan, work)
   for job in ledger.extra_job, plan do
      local finding = work(job)
      ledger.enter(plan, job, finding)
      if finding.stop then
         return finding.stop
      end
   end
end

--- Where `merge` is to put a certificate.
---@class zaidimas.MergedCertificate
---@field path string
---@field note string
---@field open fun(search: zaidimas.Search): fun(contents: string) is told the search, and returns what writes the file

--- Joins the results into one strategy, and replays it. While any result is missing or refused,
--- it is not proved. While any result or piece is, there is no certificate.
---@param folder string
---@param options zaidimas.BudgetOptions
---@param complain fun(complaint: string) hears of the results and pieces that are missing, damaged or foreign
---@param certificate? zaidimas.MergedCertificate
---@return zaidimas.Strategy?, string?, string?
function jobs.merge(folder, options, complain, certificate)
   local plan, id, refusal_code = record.read("plan", folder .. "/plan")
   if not plan then
      return nil, id, refusal_code
   end
   local search, message, code = search_of(plan.task, options, certificate ~= nil)
   if not search then
      return nil, message, code
   elseif not fits.plan(search, plan) then
      return stored.refuse(folder .. "/plan", "a plan", fits.FAULT)
   end
   ---@cast id string
   local write_certificate = certificate and certificate.open(search)
   local complaints = enter_results(search, plan, id, folder)
   for _, complaint in ipairs(complaints) do
      complain(complaint)
   end
   local bounds = certificate and read_pieces(plan, id, folder, complain)
   local stop = #complaints == 0 and do_extra_jobs(plan, tasks.worker(search)) or nil
   local solution = ledger.solution(plan, stop)
   if #complaints > 0 and not solution.nodes then
      return nil, "no strategy can be made without those results", "invalid"
   elseif #complaints > 0 then
      local figure, lower, upper = tasks.figure(plan.task), ledger.bounds(plan)
      local bound = figure == "worst" and solution.least_dearest and "least_dearest" or "least_" .. figure
      solution[bound] = math.max(math.min(lower, upper - 1), 0)
   elseif certificate and write_certificate and bounds and not stop then
      solution.lemmas, solution.stop = proof.join(search, plan, solution, bounds)
      if solution.lemmas then
         local extras = { note = certificate.note, folder = files.seen_from(certificate.path, folder) }
         write_certificate(statement.write(search.moment, search.goal, extras) .. solution.lemmas .. "end\n")
      elseif not solution.nodes then
         return budget.spent(solution.stop, options)
      end
   end
   local strategy
   strategy, message, code = solve.conclude(search, solution)
   if strategy and not strategy:verify() then
      return nil, "the results do not make a strategy that verifies", "invalid"
   end
   return strategy, message, code
end

return jobs
