--- What `search` returns: a `solve` that runs a step at a time. It is the very same `solve`, on a stepper of the core.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local value = require "zaidimas.base.value"

local stepwise = {}

local FRAME_SECONDS = 1 / 60

--- Lua cannot see the memory of a paused search. So each new one counts as this much garbage, or else forgotten ones
--- would pile up in a program that makes little of its own.
local GARBAGE_KB = 256

--- A `solve`, whose functions all use the options that come with it.
---@class zaidimas.Solving
---@field solve fun(): any, string?, string?
---@field so_far? fun(): any the best result while `solve` is paused, if it has one
---@field sum_up fun(result: any): table the fields of a zaidimas.Progress that its result tells

---@class zaidimas.StepwiseSearch
local Search = {}

local kind = value.kind("zaidimas.search", {
   methods = Search,
   fields = {},
   essence = function(state)
      return { state.stepper }
   end,
   show = function(state)
      return ("a search of %.3g s so far"):format(state.stepper:clock())
   end,
})

---@type zaidimas.Test
local function is_duration(seconds)
   return type(seconds) == "number" and seconds >= 0, "a number of at least 0"
end

---@param search zaidimas.StepwiseSearch
---@param method string
---@return table
local function idle_state(search, method)
   local state = kind.state(search)
   if state.stepper:is_running() then
      check.misuse("cannot %s a search from inside its own step", method)
   end
   return state
end

--- Searches on for about so long, and says whether the search has ended.
---@param seconds? number 1/60 by default
---@return boolean has_ended
function Search:step(seconds)
   local state = idle_state(self, "step")
   return state.stepper:step(seconds == nil and FRAME_SECONDS or check.argument("seconds", seconds, is_duration))
end

--- What `progress` would get now.
---@return zaidimas.Progress
function Search:status()
   local state = kind.state(self)
   local status, result = value.copy(state.progress), state.outcome and state.outcome[1]
   for name, figure in pairs(result and state.sum_up(result) or {}) do
      status[name] = figure
   end
   status.seconds, status.nodes = state.stepper:clock(), math.max(status.nodes, state.nodes)
   return status
end

--- What `solve` returns; before the end, the best so far.
---@return any result, string? message, string? code
function Search:result()
   local state = kind.state(self)
   state.stepper:check_failure()
   if state.outcome then
      return value.outcome(table.unpack(state.outcome, 1, 3))
   end
   local best = state.so_far and state.so_far()
   local message = state.is_closed and "no answer: the search was closed" or "no answer yet: the search has not ended"
   return value.outcome(best, message, "budget")
end

--- Ends the search, and frees all but its result.
function Search:close()
   local state = idle_state(self, "close")
   local had_ended = state.outcome ~= nil
   state.stepper:close()
   state.is_closed, state.so_far = true, nil
   if not had_ended and state.outcome and state.outcome[3] == "budget" then
      state.outcome = nil
   end
end

getmetatable(kind.new {}).__close = Search.close

--- Returns a progress function that notes all that it hears. Every pause calls it, so it holds the user's own function
--- to the usual pace.
---@param state table
---@param report? fun(progress: zaidimas.Progress): boolean?
---@return fun(progress: zaidimas.Progress): boolean?
local function noting(state, report)
   local due = 0
   return function(progress)
      state.progress = progress
      state.nodes = math.max(state.nodes, progress.nodes) -- each phase of a search counts from 0
      if report and state.stepper:clock() >= due then
         due, progress.seconds = state.stepper:clock() + budget.REPORT_INTERVAL, state.stepper:clock()
         return report(value.copy(progress))
      end
   end
end

---@param options zaidimas.BudgetOptions a checked copy, which gains the stepper
---@param solving zaidimas.Solving
---@return zaidimas.StepwiseSearch
function stepwise.open(options, solving)
   if collectgarbage "isrunning" then
      collectgarbage("step", GARBAGE_KB)
   end
   local state = { progress = { nodes = 0 }, nodes = 0, so_far = solving.so_far, sum_up = solving.sum_up }
   state.stepper = core.stepper(function()
      state.outcome = { solving.solve() }
      state.so_far = nil
   end, options.on_interrupt == "stop")
   options.stepper, options.progress = state.stepper, noting(state, options.progress)
   return kind.new(state)
end

return stepwise
