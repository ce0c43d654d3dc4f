--- A proof spread over files in a folder: `plan`, then NUMBER.job and NUMBER.result for each job.
local budget = require "zaidimas.budget"
local files = require "zaidimas.files"
local fits = require "zaidimas.codes.proof.fits"
local games = require "zaidimas.codes.game"
local ledger = require "zaidimas.codes.proof.ledger"
local lfs = require "lfs"
local make_plan = require "zaidimas.codes.proof.plan"
local new_rules = require("zaidimas.codes.rules").new
local record = require "zaidimas.codes.proof.record"
local search = require "zaidimas.codes.search"
local settings = require "zaidimas.codes.settings"
local space = require "zaidimas.codes.space"
local tasks = require "zaidimas.codes.proof.task"
local text = require "zaidimas.text"

local jobs = {}

---@param folder string
---@param number integer
---@param ending "job"|"result"
---@return string
local function path_of(folder, number, ending)
   return ("%s/%d.%s"):format(folder, number, ending)
end

---@param path string
---@param fault? string
---@return string
local function unusable(path, fault)
   return ("cannot use %s: %s"):format(text.printable(path), fault or fits.FAULT)
end

--- The start of the game that a stored task is about.
---@param task zaidimas.Task
---@param memory_mb? number
---@return zaidimas.SetState?, string?, string?
local function state_of(task, memory_mb)
   if task.rules.scoring == "custom" or #task.history > 0 then
      return nil, "this is a checkpoint of a Lua program, which only that program can go on with", "invalid"
   end
   local options = {}
   for key in pairs(settings.options) do
      options[key] = task.rules[key]
   end
   local game = games.of(new_rules(task.rules.name, options))
   local admitted, message, code = space.admit(game, not task.consistent, memory_mb)
   return admitted and { game = game, history = {} }, message, code
end

--- Writes the plan and its jobs, and returns how many jobs there are. A folder that holds another plan is refused.
---@param rules zaidimas.Rules
---@param options zaidimas.SolveOptions
---@param folder string
---@return integer?, string?, string?
function jobs.split(rules, options, folder)
   local state = { game = games.of(rules), history = {} }
   local goal, given = search.goal(state.game, options)
   -- One thread always makes the same plan, so splitting again keeps the results that are there.
   given.threads = 1
   local plan, message, code = make_plan(state, goal, given)
   if not plan then
      return nil, message, code
   end
   local line, id = record.encode("plan", plan)
   if lfs.attributes(folder .. "/plan") and select(2, record.read("plan", folder .. "/plan")) ~= id then
      return nil, ("%s holds the jobs of another search; choose a new folder"):format(text.printable(folder)), "invalid"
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
   return written and #plan.jobs, why, "file"
end

--- Solves a job file and writes its result beside it, unless that result is there already.
---@param path string
---@param options zaidimas.BudgetOptions
---@return string? result_path
---@return string? message
---@return string? code
function jobs.work(path, options)
   local order, fault = record.read("job", path)
   if not order then
      return nil, fault, "invalid"
   end
   local result_path = path:gsub("%.job$", "") .. ".result"
   local earlier = record.read("result", result_path)
   if earlier and earlier.plan == order.plan and earlier.number == order.number then
      return result_path
   end
   local state, message, code = state_of(order.task, options.memory_mb)
   local writable, why = files.check_writable(result_path)
   if not state or not writable then
      return nil, message or why, code
   elseif not fits.job(state, order.job) then
      return nil, unusable(path), "invalid"
   end
   local result = tasks.worker(order.task, state, options)(order.job) --[[@as zaidimas.Result]]
   if result.stop then
      return budget.spent(result.stop, options)
   end
   result.plan, result.job, result.number = order.plan, order.job, order.number
   writable, why = files.write(result_path, (record.encode("result", result)))
   return writable and result_path, why
end

--- Enters every result that is sound, and returns a complaint about each of the others.
---@param state zaidimas.SetState
---@param plan zaidimas.Plan
---@param id string
---@param folder string
---@return string[]
local function enter_results(state, plan, id, folder)
   local complaints = {}
   for number, job in ipairs(plan.jobs) do
      local path = path_of(folder, number, "result")
      local result, fault = record.read("result", path)
      if not result then
         complaints[#complaints + 1] = lfs.attributes(path) and fault or ("%s is missing"):format(text.printable(path))
      elseif result.plan ~= id or result.number ~= number then
         local owner = result.plan == id and "job" or "search"
         complaints[#complaints + 1] = unusable(path, "it is the result of another " .. owner)
      elseif not fits.result(state, plan, result) then
         complaints[#complaints + 1] = unusable(path)
      else
         ledger.enter(plan, job, result)
      end
   end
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
---@param complain fun(complaint: string) hears of each result that is missing, damaged or foreign
---@return zaidimas.Strategy?, string?, string?
function jobs.merge(folder, options, complain)
   local plan, id = record.read("plan", folder .. "/plan")
   if not plan then
      return nil, id, "invalid"
   end
   local state, message, code = state_of(plan.task, options.memory_mb)
   if not state then
      return nil, message, code
   elseif not fits.plan(state, plan) then
      return nil, unusable(folder .. "/plan"), "invalid"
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
   strategy, message, code = search.conclude(state, plan.task, solution, options)
   if strategy and not strategy:verify() then
      return nil, "the results do not make a strategy that verifies", "invalid"
   end
   return strategy, message, code
end

return jobs
