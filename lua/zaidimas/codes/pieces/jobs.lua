--- A proof spread over files in a folder: `plan`, then NUMBER.job and NUMBER.result for each job.
local budget = require "zaidimas.base.budget"
local codes = require "zaidimas.codes"
local fits = require "zaidimas.codes.pieces.fits"
local goals = require "zaidimas.codes.solve.goals"
local ledger = require "zaidimas.codes.pieces.ledger"
local lfs = require "zaidimas.io.lfs"
local meter = require "zaidimas.base.meter"
local planner = require "zaidimas.codes.pieces.planner"
local prepare = require "zaidimas.codes.solve.prepare"
local record = require "zaidimas.codes.pieces.record"
local solve = require "zaidimas.codes.solve"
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
---@return zaidimas.Search?, string?, string?
local function search_of(task, options)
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
   return prepare({ book = book, history = {} }, goal, options)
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

--- The path of a job's result, and whether that file is a whole result of this very job.
---@param path string
---@return string? result_path
---@return boolean|string? is_done or the message
---@return string? code
function jobs.result_of(path)
   local order, refusal, code = record.read("job", path)
   if not order then
      return nil, refusal, code
   end
   local result_path = path:gsub("%.job$", "") .. ".result"
   local earlier = record.read("result", result_path)
   return result_path, earlier ~= nil and earlier.plan == order.plan and earlier.number == order.number
end

--- Whether a file was one of our results before it was cut short or damaged, and so holds nothing of use.
---@param path string
---@return boolean
function jobs.is_damaged_result(path)
   return stored.identify(path) == "zaidimas-result"
      and record.check_replaceable("result", path) == true
      and not record.read("result", path)
end

--- Solves a job file, and returns the text of its result.
---@param path string
---@param options zaidimas.BudgetOptions
---@return string? contents
---@return string? message
---@return string? code
function jobs.work(path, options)
   local order, refusal, refusal_code = record.read("job", path)
   if not order then
      return nil, refusal, refusal_code
   end
   local search, message, code = search_of(order.task, options)
   if not search then
      return nil, message, code
   elseif not fits.job(search, order.job) then
      return stored.refuse(path, "a job", fits.FAULT)
   end
   local result = tasks.worker(search)(order.job) --[[@as zaidimas.Result]]
   if result.stop then
      return budget.spent(result.stop, options)
   end
   result.plan, result.job, result.number = order.plan, order.job, order.number
   return (record.encode("result", result))
end

--- One complaint for all the results that are not there. A run of numbers is named by its ends.
---@param folder string
---@param numbers integer[] rising
---@return string
local function complaint_about_missing(folder, numbers)
   if #numbers == 1 then
      return ("%s is missing"):format(text.printable(path_of(folder, numbers[1], "result")))
   end
   local runs, first = {}, 1
   for last, number in ipairs(numbers) do
      if numbers[last + 1] ~= number + 1 then
         runs[#runs + 1], first =
            last > first and ("%d to %d"):format(numbers[first], number) or tostring(number), last + 1
      end
   end
   return ("%d results are missing in %s: %s"):format(#numbers, text.printable(folder), text.list(runs, "and"))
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
      table.insert(complaints, complaint_about_missing(folder, missing))
   end
   return complaints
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

--- Joins the results into one strategy, and replays it. While any result is missing or refused,
--- it is not proved.
---@param folder string
---@param options zaidimas.BudgetOptions
---@param complain fun(complaint: string) hears of the results that are missing, damaged or foreign
---@return zaidimas.Strategy?, string?, string?
function jobs.merge(folder, options, complain)
   local plan, id, refusal_code = record.read("plan", folder .. "/plan")
   if not plan then
      return nil, id, refusal_code
   end
   local search, message, code = search_of(plan.task, options)
   if not search then
      return nil, message, code
   elseif not fits.plan(search, plan) then
      return stored.refuse(folder .. "/plan", "a plan", fits.FAULT)
   end
   local complaints = enter_results(search, plan, id --[[@as string]], folder)
   for _, complaint in ipairs(complaints) do
      complain(complaint)
   end
   local stop = #complaints == 0 and do_extra_jobs(plan, tasks.worker(search)) or nil
   local solution = ledger.solution(plan, stop)
   if #complaints > 0 and not solution.nodes then
      return nil, "no strategy can be made without those results", "invalid"
   elseif #complaints > 0 then
      local figure, lower, upper = tasks.figure(plan.task), ledger.bounds(plan)
      local bound = figure == "worst" and solution.least_dearest and "least_dearest" or "least_" .. figure
      solution[bound] = math.max(math.min(lower, upper - 1), 0)
   end
   local strategy
   strategy, message, code = solve.conclude(search, solution)
   if strategy and not strategy:verify() then
      return nil, "the results do not make a strategy that verifies", "invalid"
   end
   return strategy, message, code
end

return jobs
