--- An executor as users see it: an immutable value whose methods check their arguments.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local command = require "zaidimas.executors.command"
local count = require "zaidimas.executors.count"
local halving = require "zaidimas.executors.halving"
local machine = require "zaidimas.executors.machine"
local meter = require "zaidimas.base.meter"
local search = require "zaidimas.executors.search"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local executor = {}

---@class zaidimas.Executor
---@field commands string[]
---@field least integer
---@field most integer
local Executor = {}

---@class zaidimas.CountOptions: zaidimas.BudgetOptions
---@field through? integer[] numbers that a program must show, in any order
---@field avoid? integer[] numbers that it must never show
---@field length? integer the exact number of commands

local MOST_STOPS = 60
local RANGE_OPTIONS = { least = check.integer(), most = check.integer() }
local ROUTE_OPTIONS = {
   through = check.list(check.integer(), 0, MOST_STOPS),
   avoid = check.list(check.integer()),
   length = check.integer(0),
}

--- The state of an executor, called `inner` below, is a zaidimas.executors.Machine.
local kind = value.kind("zaidimas.executor", {
   methods = Executor,
   fields = value.stored { "commands", "least", "most" },
   essence = function(inner)
      local operations = {}
      for i, each in ipairs(inner.list) do
         operations[i] = each.operate or each.name
      end
      return { inner.commands, operations, inner.least, inner.most }
   end,
   show = function(inner)
      return "executor " .. text.printable(table.concat(inner.commands, " "))
   end,
})

--- An executor from arithmetic commands in a list, and from functions under their names.
---@param commands table such as { "+3", "*2", odd = function(number) return 2 * number + 1 end }
---@param options? { least?: integer, most?: integer } the numbers that it can show: by default 0 and upwards
---@return zaidimas.Executor
function executor.define(commands, options)
   local list, functions = {}, {}
   for i, written in ipairs(check.argument("commands", commands, check.table)) do
      list[i] = command.parse(written)
   end
   for key, operate in pairs(commands) do
      if not list[key] then
         functions[check.argument("the name of a command", key, check.string)] = operate
      end
   end
   for _, name in ipairs(text.sorted_keys(functions)) do
      list[#list + 1] = command.named(name, functions[name])
   end
   if #list == 0 then
      check.misuse "an executor needs at least one command"
   end
   local range = check.options(options, RANGE_OPTIONS)
   local least = (range.least or 0) | 0
   return kind.new(
      machine.new(list, least, check.argument("most", range.most or math.maxinteger, check.integer(least)) | 0)
   )
end

---@param inner zaidimas.executors.Machine
---@param name string
---@param number any
---@return integer
local function check_number(inner, name, number)
   local most = inner.most < math.maxinteger and inner.most or nil
   return check.argument(name, number, check.integer(inner.least, most)) | 0
end

---@param inner zaidimas.executors.Machine
---@param program any
---@return zaidimas.executors.Command[]
local function check_program(inner, program)
   local list = {}
   for step, name in ipairs(check.argument("program", program, check.list(check.string))) do
      list[step] = inner.named[name] or inner.named[command.tidy(name)]
      if not list[step] then
         local known = text.printable(text.list(inner.commands, "and"))
         check.misuse("step %d of the program is %s, but the commands are %s", step, text.show(name), known)
      end
   end
   return list
end

--- Carries out a program.
---@param from integer
---@param program string[]
---@return integer? number the last one
---@return integer[]|string trace every number shown, `from` first; or which step failed, and why
---@return "refused"|"overflow"|nil code
function Executor:run(from, program)
   local inner = kind.state(self)
   local trace = { check_number(inner, "from", from) }
   for step, given in ipairs(check_program(inner, program)) do
      local result, why = inner:step(given, trace[step])
      if not result then
         local message = ("step %d: %s is refused at %d: %s"):format(step, text.show(given.name), trace[step], why)
         return nil, message, why == command.OVERFLOW and "overflow" or "refused"
      end
      trace[step + 1] = result
   end
   return trace[#trace], trace
end

--- The executor that undoes this one; or, given a program, the program of that executor which undoes it.
---@param program? string[]
---@return any reversed a zaidimas.Executor, or a program
function Executor:reverse(program)
   local inner = kind.state(self)
   if not inner.reverse then
      local reversed, why = inner:reversed()
      if not reversed then
         check.misuse("this executor cannot be reversed: %s", why)
      end
      inner.reverse = kind.new(reversed --[[@as table]])
      kind.state(inner.reverse).reverse = self
   end
   if program == nil then
      return inner.reverse
   end
   local list, undoing = check_program(inner, program), {}
   for step = #list, 1, -1 do
      undoing[#undoing + 1] = list[step].inverse
   end
   return undoing
end

--- A program with the fewest commands.
---@param from integer
---@param to integer
---@param options? zaidimas.BudgetOptions
---@return string[]? program
---@return string? message
---@return string? code
function Executor:shortest(from, to, options)
   local inner = kind.state(self)
   from, to, options =
      check_number(inner, "from", from), check_number(inner, "to", to), check.options(options, budget.options)
   local program, message, code
   if halving.suits(inner) and not inner:has_passed(from, to) then
      program, message, code = halving.shortest(from, to, options)
   else
      program, message, code = meter.run(options, function(spend)
         return search(inner, from, to, spend)
      end)
   end
   if program == false then
      return nil, ("impossible: no program leads from %d to %d"):format(from, to), "impossible"
   end
   return value.outcome(program, message, code)
end

--- The number of programs that lead from one number to another.
---@param from integer
---@param to integer
---@param options? zaidimas.CountOptions
---@return integer? programs
---@return string? message
---@return string? code
function Executor:count(from, to, options)
   local inner = kind.state(self)
   from, to = check_number(inner, "from", from), check_number(inner, "to", to)
   options = check.options(options, budget.options, ROUTE_OPTIONS)
   local route = { from = from, to = to, through = options.through or {}, avoid = {}, length = options.length }
   for _, number in ipairs(options.avoid or {}) do
      route.avoid[number] = true
   end
   local programs, message, code = meter.run(options, function(spend)
      return count(inner, route, spend)
   end)
   if programs == "infinite" then
      return nil, ("infinitely many programs lead from %d to %d: they can go round a loop"):format(from, to), programs
   elseif programs == "overflow" then
      return nil, ("the number of programs from %d to %d does not fit in a 64-bit integer"):format(from, to), programs
   end
   return value.outcome(programs, message, code)
end

return executor
