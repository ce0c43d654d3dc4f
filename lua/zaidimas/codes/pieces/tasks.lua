--- A task is the exact search that a long proof is about, as plain data. A piece is the part of the task's secrets that
--- give one answer to one opening guess. A job asks for a bound on one piece, or on one slice: a share of its guesses.
local core = require "zaidimas.core"
local outline = require "zaidimas.codes.pieces.outline"
local statement = require "zaidimas.codes.verify.statement"
local value = require "zaidimas.base.value"

local tasks = {}

--- A figure above all others: there is no strategy.
tasks.NEVER = 1 << 53

tasks.MOST_PIECES = 100000

---@class zaidimas.Task: zaidimas.Goal
---@field rules table the settings
---@field among? zaidimas.Code[]
---@field history zaidimas.Step[]

--- What is wanted of one piece: the secrets that give `answer` to `guess`, or all of them.
---@class zaidimas.Job
---@field guess? integer
---@field answer? integer
---@field must_beat? integer it is enough to prove that the piece's figure is not below this
---@field slice? integer from 0: only this slice of the piece's first guesses
---@field slices? integer
---@field is_sketch? boolean a good strategy, and no proof
---@field is_unlimited? boolean ignore max_guesses

---@class zaidimas.Finding
---@field lower integer what no strategy for the job gets below
---@field best? zaidimas.Outline
---@field searched integer
---@field stop? zaidimas.Stop

---@param search zaidimas.Search
---@return zaidimas.Task
function tasks.of(search)
   local task = value.copy(search.goal) --[[@as zaidimas.Task]]
   task.rules, task.history = search.moment.book.settings, search.moment.history
   task.among = search.moment.among
   return task
end

--- The figure that the task minimizes.
---@param goal zaidimas.Goal
---@return "worst"|"total"
function tasks.figure(goal)
   return goal.minimize == "worst" and "worst" or "total"
end

--- Whether the figure that the task minimizes is a number of guesses, so that `max_guesses` can bound it.
---@param task zaidimas.Task
---@return boolean
function tasks.counts_guesses(task)
   return task.minimize == "worst" and not task.rules.costs
end

---@param task zaidimas.Task
---@param job zaidimas.Job
---@return zaidimas.core.Request
local function request_for(task, job)
   local request = value.pick(task, { "minimize", "consistent", "hard" })
   request.is_sketch, request.slice, request.slices = job.is_sketch, job.slice, job.slices
   if task.max_guesses and not job.is_unlimited then
      request.max_guesses = task.max_guesses - (job.guess and 1 or 0)
   end
   if job.must_beat and tasks.counts_guesses(task) then
      request.max_guesses = math.min(request.max_guesses or core.MAX_CODES, job.must_beat - 1)
   else
      request.must_beat = job.must_beat
   end
   return request
end

--- Solves jobs of one task, within one budget. The solution of a certified job has lemmas, unless it has stopped.
---@alias zaidimas.Worker fun(job: zaidimas.Job, is_certified?: boolean): zaidimas.Finding, zaidimas.core.Solution

---@param search zaidimas.Search
---@return zaidimas.Worker
function tasks.worker(search)
   local task, whole, prices = tasks.of(search), search.secrets, search.request.prices
   return function(job, is_certified)
      local request = request_for(task, job)
      request.prices, request.spelling = prices, is_certified and statement.spelling(search.moment.book) or nil
      local piece = job.guess and whole:filter(job.guess, job.answer, false) or whole
      local solution = search.run(core.solve_exactly, request, piece)
      local fits = solution.least_worst <= (request.max_guesses or math.huge)
      local least = task.minimize == "worst" and solution.least_dearest or solution.least_total
      local finding = {
         lower = tasks.counts_guesses(task) and solution.least_worst or fits and least or tasks.NEVER,
         best = solution.nodes and outline.of(solution.nodes, prices),
         searched = solution.searched,
         stop = solution.stop,
      }
      return finding, solution
   end
end

return tasks
