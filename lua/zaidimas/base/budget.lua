--- The options that every search takes, and what it says when they run out.
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"

local budget = {}

---@class zaidimas.Progress
---@field seconds number
---@field nodes integer
---@field lower? integer the proved bound so far
---@field upper? integer the best result so far
---@field fraction? number from 0 to 1

---@class zaidimas.BudgetOptions
---@field threads? integer 1 by default
---@field seconds? number wall-clock time; no limit by default
---@field memory_mb? number 1024 by default
---@field progress? fun(progress: zaidimas.Progress): boolean? may return false to stop the search
---@field on_interrupt? "raise"|"stop" with "stop", Ctrl-C ends the search as a spent budget does
---@field stepper? zaidimas.core.Stepper not the user's to give: `search` adds it, and the work then pauses by it

budget.DEFAULT_MEMORY_MB = 1024

--- The seconds between two calls of `progress`.
budget.REPORT_INTERVAL = 0.05

---@type zaidimas.Stop[]
budget.STOPS = { "seconds", "memory_mb", "limit", "progress", "interrupt" }

--- For `check.options`.
---@type table<string, zaidimas.Test>
budget.options = {
   threads = check.integer(1, 256),
   seconds = check.positive,
   memory_mb = check.positive,
   progress = check.callback,
   on_interrupt = check.one_of { "raise", "stop" },
}

--- What the core's searches take, from options that have been checked.
---@param options zaidimas.BudgetOptions
---@return zaidimas.core.Budget
function budget.from(options)
   return {
      threads = options.threads or 1,
      seconds = options.seconds or math.huge,
      memory_mb = options.memory_mb or budget.DEFAULT_MEMORY_MB,
      progress = options.progress,
      keep_on_interrupt = options.on_interrupt == "stop",
      stepper = options.stepper,
   }
end

--- Seconds on the clock that a budget goes by. It stands still between the steps of a search.
---@param options zaidimas.BudgetOptions|zaidimas.core.Budget
---@return number
function budget.clock(options)
   return options.stepper and options.stepper:clock() or core.clock()
end

--- For several searches that share one budget: returns a function that gives the seconds left.
---@param options zaidimas.BudgetOptions
---@return fun(): number
function budget.countdown(options)
   local deadline = budget.clock(options) + (options.seconds or math.huge)
   return function()
      return math.max(deadline - budget.clock(options), 0)
   end
end

--- Likewise: makes the options' progress function count its seconds from now, whichever search calls it.
---@param options zaidimas.BudgetOptions a copy
function budget.share_clock(options)
   local report, began = options.progress, budget.clock(options)
   options.progress = report
      and function(progress)
         progress.seconds = budget.clock(options) - began
         return report(progress)
      end
end

--- Whether an error is the one that Lua raises for Ctrl-C.
---@param problem any
---@return boolean
function budget.is_interrupt(problem)
   return type(problem) == "string" and problem:find "interrupted!$" ~= nil
end

--- Says why a search stopped: "the time limit of 2 s ran out".
---@param stop zaidimas.Stop
---@param options zaidimas.BudgetOptions
---@return string
function budget.explain(stop, options)
   if stop == "seconds" then
      return ("the time limit of %g s ran out"):format(options.seconds)
   elseif stop == "memory_mb" then
      return ("the memory limit of %g MB is too small"):format(options.memory_mb or budget.DEFAULT_MEMORY_MB)
   elseif stop == "limit" then
      return "the exact search takes at most 65535 secrets, and games of 254 guesses"
   end
   return stop == "progress" and "the progress function stopped the search" or "the search was interrupted"
end

--- The results of a search that stopped with no answer.
---@param stop zaidimas.Stop
---@param options zaidimas.BudgetOptions
---@return nil
---@return string message
---@return "budget"|"limit"|"interrupted" code
function budget.spent(stop, options)
   local code = stop == "interrupt" and "interrupted" or stop == "limit" and "limit" or "budget"
   return nil, "no answer: " .. budget.explain(stop, options), code
end

return budget
