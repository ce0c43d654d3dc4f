--- A proof spread over files in a folder: `plan`, then NUMBER.job and NUMBER.result for each job.
local budget = require "zaidimas.base.budget"
local files = require "zaidimas.io.files"
local fits = require "zaidimas.codes.pieces.fits"
local rulebook = require "zaidimas.codes.rules.rulebook"
local ledger = require "zaidimas.codes.pieces.ledger"
local lfs = require "lfs"
local make_plan = require "zaidimas.codes.pieces.plan"
local record = require "zaidimas.codes.pieces.record"
local rules_of = require "zaidimas.codes.rules"
local solve = require "zaidimas.codes.solve"
local space = require "zaidimas.codes.rules.space"
local stored = require "zaidimas.io.stored"
local tasks = require "zaidimas.codes.pieces.task"
local text = require "zaidimas.base.text"

local jobs = {}

---@param folder string
---@param number integer
---@param ending "job"|"result"
---@return string
local function path_of(folder, number, ending)
   return ("%s/%d.%s"):format(folder, number, ending)
end

--- The start of the game that a stored task is about.
---@param task zaidimas.Task
---@param memory_mb? number
---@return zaidimas.SetState?, string?, string?
local function state_of(task, memory_mb)
   if task.rules.scoring == "custom" or #task.history > 0 then
      return nil, "this is a checkpoint of a Lua program, which only that program can go on with", "invalid"
   end
   local game = rulebook.of(rules_of.described(task.rules))
   local admitted, message, code = space.admit(game, not task.consistent, memory_mb)
   return admitted and { game = game, history = {} }, message, code
end

--- Writes the plan and its jobs, and returns how many jobs there are. A folder that holds another plan is refused.
---@param rules zaidimas.Rules
---@param options zaidimas.SolveOptions
---@param folder string
---@return integer?, string?, string?
function jobs.split(rules, options, folder)
   local state = { game = rulebook.of(rules), history = {} }
   local goal, given = solve.goal(state.game, options)
   -- One thread always makes the same plan, so splitting again keeps the results that are there.
   given.threads = 1
   local plan, message, code = make_plan(state, goal, given)
   if not plan then
      return nil, message, code
   end
   local line, id = record.encode("plan", plan)
   if lfs.attributes(folder .. "/plan") and select(2, record.read("plan", folder .. "/plan")) ~= id then
      return nil,
         ("%s holds the jobs of another search or budget; choose a new folder"):format(text.printable(folder)),
         "invalid"
   end
   local written, why = files.make_folders(folder)
   if written then
      written, why = files.write(folder .. "/plan", line)
   end
   for number, job in ipairs(plan.jobs) do
      if written then
         local order = record.encode("job", { plan = id, task = plan.task, number = number, job = job })
         written, why = files.write(path_of(folder, number, "job"), order)
      end
   end
   return written and #plan.jobs, why, why and "file"
end

--- Solves a job file and writes its result beside it, unless that result is there already.
---@param path string
---@param options zaidimas.BudgetOptions
---@return string? result_path
---@return string? message
---@return string? code
function jobs.work(path, options)
   local order, refusal, refusal_code = record.read("job", path)
   if not order then
      return nil, refusal, refusal_code
   end
   local result_path = path:gsub("%.job$", "") .. ".result"
   local earlier = record.read("result", result_path)
   if earlier and earlier.plan == order.plan and earlier.number == order.number then
      return result_path
   end
   local state, message, code = state_of(order.task, options.memory_mb)
   local writable, why = record.check_replaceable("result", result_path)
   if not state or not writable then
      return nil, message or why, code or "file"
   elseif not fits.job(state, order.job) then
      return stored.refuse(path, "a job", fits.FAULT)
   end
   local result = tasks.worker(order.task, state, options)(order.job) --[[@as zaidimas.Result]]
   if result.stop then
      return budget.spent(result.stop, options)
   end
   result.plan, result.job, result.number = order.plan, order.job, order.number
   writable, why = files.write(result_path, (record.encode("result", result)))
   return writable and result_path, why, why and "file"
end

--- One complaint for all the results that are not there. A run of numbers is named by its ends.
---@param folder string
---@param numbers integer[] rising
---@return string?
local function complaint_about_missing(folder, numbers)
   if #numbers < 2 then
      return numbers[1] and ("%s is missing"):format(text.printable(path_of(folder, numbers[1], "result")))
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

--- Enters every result that is sound, and returns complaints about the others.
---@param state zaidimas.SetState
---@param plan zaidimas.Plan
---@param id string
---@param folder string
---@return string[]
local function enter_results(state, plan, id, folder)
   local complaints, missing = {}, {}
   for number, job in ipairs(plan.jobs) do
      local path = path_of(folder, number, "result")
      local result, message = record.read("result", path)
      local fault = result
         and (
            result.plan ~= id and "it is of another search"
            or result.number ~= number and "it is of another job"
            or not fits.result(state, plan, result) and fits.FAULT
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
   complaints[#complaints + 1] = complaint_about_missing(folder, missing)
   return complaints
end

--- Works on whatever the jobs left open, and returns why it stopped if it could not finish.
---@param plan zaidimas.Plan
---@param work zaidimas.Worker
---@return zaidimas.Stop?
local function tie_loose_ends(plan, work)
   for job in ledger.loose_end, plan do
      local finding = work(job)
      ledger.enter(plan, job, finding)
      if finding.stop then
         return finding.stop
      end
   end
end

--- Joins the results into one strategy, and replays it. While any result is wanting it is not proved.
---@param folder string
---@param options zaidimas.BudgetOptions
---@param complain fun(complaint: string) hears of the results that are missing, damaged or foreign
---@return zaidimas.Strategy?, string?, string?
function jobs.merge(folder, options, complain)
   local plan, id, refusal_code = record.read("plan", folder .. "/plan")
   if not plan then
      return nil, id, refusal_code
   end
   local state, message, code = state_of(plan.task, options.memory_mb)
   if not state then
      return nil, message, code
   elseif not fits.plan(state, plan) then
      return stored.refuse(folder .. "/plan", "a plan", fits.FAULT)
   end
   local complaints = enter_results(state, plan, id --[[@as string]], folder)
   for _, complaint in ipairs(complaints) do
      complain(complaint)
   end
   local stop = #complaints == 0 and tie_loose_ends(plan, tasks.worker(plan.task, state, options)) or nil
   local solution = ledger.solution(plan, stop)
   if #complaints > 0 and not solution.nodes then
      return nil, "no strategy can be made without those results", "invalid"
   elseif #complaints > 0 then
      local bound, lower, upper = "least_" .. tasks.figure(plan.task), ledger.bounds(plan)
      solution[bound] = math.min(lower, upper - 1)
   end
   local strategy
   strategy, message, code = solve.conclude(state, plan.task, solution, options)
   if strategy and not strategy:verify() then
      return nil, "the results do not make a strategy that verifies", "invalid"
   end
   return strategy, message, code
end

return jobs
