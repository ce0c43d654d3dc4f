--- The search that a proof is about, as plain data; and solving one piece of it.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local outline = require "zaidimas.codes.pieces.outline"
local run = require "zaidimas.codes.solve.run"
local space = require "zaidimas.codes.rules.space"

local task = {}

--- A figure above all others: there is no strategy.
task.NEVER = 1 << 40

task.MOST_PIECES = 100000

---@class zaidimas.Task: zaidimas.Goal
---@field rules table the game's description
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

---@param state zaidimas.SetState
---@param goal zaidimas.Goal
---@return zaidimas.Task
function task.of(state, goal)
   return {
      rules = state.game.description,
      history = state.history,
      minimize = goal.minimize,
      max_guesses = goal.max_guesses,
      first_guess = goal.first_guess,
      consistent = goal.consistent,
   }
end

--- The figure that the task minimizes.
---@param self zaidimas.Task
---@return "worst"|"total"
function task.figure(self)
   return self.minimize == "worst" and "worst" or "total"
end

---@param self zaidimas.Task
---@param job zaidimas.Job
---@return zaidimas.core.Request
local function request_for(self, job)
   local request = { minimize = self.minimize, is_sketch = job.is_sketch, slice = job.slice, slices = job.slices }
   if self.max_guesses and not job.is_unlimited then
      request.max_guesses = self.max_guesses - (job.guess and 1 or 0)
   end
   if job.must_beat and self.minimize == "worst" then
      request.max_guesses = math.min(request.max_guesses or task.NEVER, job.must_beat - 1)
   else
      request.must_beat = job.must_beat
   end
   return request
end

--- Solves jobs of one task, within one budget.
---@alias zaidimas.Worker fun(job: zaidimas.Job): zaidimas.Finding

--- The rules' codes must have been admitted by `space.admit`.
---@param self zaidimas.Task
---@param state zaidimas.SetState
---@param options zaidimas.BudgetOptions
---@return zaidimas.Worker
function task.worker(self, state, options)
   local seconds_left, whole = budget.countdown(options), space.candidates(state)
   return function(job)
      local request = request_for(self, job)
      if request.max_guesses == 0 then
         return { lower = self.minimize == "worst" and 1 or task.NEVER, searched = 0 }
      end
      local piece = { game = state.game, native = job.guess and whole:filter(job.guess, job.answer, false) or whole }
      local solution = assert(run(core.solve_exactly, piece, request, {
         consistent = self.consistent,
         threads = options.threads,
         seconds = seconds_left(),
         memory_mb = options.memory_mb,
         progress = options.progress,
         on_interrupt = options.on_interrupt,
      }))
      local fits = solution.least_worst <= (request.max_guesses or math.huge)
      return {
         lower = self.minimize == "worst" and solution.least_worst or fits and solution.least_total or task.NEVER,
         best = solution.nodes and outline.of(solution.nodes),
         searched = solution.searched,
         stop = solution.stop,
      }
   end
end

return task
