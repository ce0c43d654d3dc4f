--- Holds work that is done in Lua to the budget options. The work reports its steps, and every few steps the meter
--- looks at the clock and the heap, calls `progress`, and pauses a search whose step is over.
local budget = require "zaidimas.base.budget"

local meter = {}

local STEPS_PER_LOOK = 64

--- Lua counts the bytes that it asks for. The allocator needs the rest of a memory limit, for its headers and gaps.
local HEAP_SHARE = 0.85

--- Counts steps of a microsecond or more. It does not return once the budget is spent.
---@alias zaidimas.Spend fun(steps: integer)

--- Returns a function that says whether the heap has grown by more than a limit. Garbage does not count,
--- but work that could go on only by collecting all the time has outgrown its limit too.
---@param limit_mb number
---@param stepper? zaidimas.core.Stepper
---@return fun(): boolean
local function heap_watch(limit_mb, stepper)
   local function heap_mb()
      return stepper and stepper:heap_mb() or collectgarbage "count" / 1024
   end
   local least = heap_mb()
   local function growth_mb()
      local now = heap_mb()
      least = math.min(least, now)
      return now - least
   end
   return function()
      return growth_mb() > limit_mb and collectgarbage() and growth_mb() > limit_mb * 3 / 4 or false
   end
end

--- Runs some work within limits. Returns why it was stopped; or nil, and what the work returns.
---@param limits zaidimas.core.Budget
---@param work fun(spend: zaidimas.Spend): any, any, any
---@return zaidimas.Stop? stop
---@return any, any, any
function meter.try(limits, work)
   local started, stepper = budget.clock(limits), limits.stepper
   local has_outgrown = heap_watch(limits.memory_mb * HEAP_SHARE, stepper)
   local spent, next_look, next_report, stopped = 0, 0, 0, {}

   local function why_stop()
      local seconds = budget.clock(limits) - started
      if seconds >= limits.seconds then
         return "seconds"
      elseif has_outgrown() then
         return "memory_mb"
      elseif limits.progress and (seconds >= next_report or stepper and stepper:is_due()) then
         next_report = seconds + budget.REPORT_INTERVAL
         if limits.progress { seconds = seconds, nodes = spent } == false then
            return "progress"
         end
      end
      return stepper and stepper:poll()
   end

   local finished, first, second, third = pcall(work, function(steps)
      spent = spent + steps
      if spent >= next_look then
         next_look, stopped.why = spent + STEPS_PER_LOOK, why_stop()
         if stopped.why then
            error(stopped)
         end
      end
   end)
   if finished then
      return nil, first, second, third
   elseif first == stopped or limits.keep_on_interrupt and budget.is_interrupt(first) then
      return stopped.why or "interrupt"
   end
   error(first, 0)
end

--- Returns what the work returns, or what `budget.spent` does if the budget ends it.
---@param options zaidimas.BudgetOptions
---@param work fun(spend: zaidimas.Spend): any, any, any
---@param limits? zaidimas.core.Budget what is left of those options, if they are partly spent
---@return any, any, any
function meter.run(options, work, limits)
   local stop, first, second, third = meter.try(limits or budget.from(options), work)
   if stop then
      return budget.spent(stop, options)
   end
   return first, second, third
end

return meter
