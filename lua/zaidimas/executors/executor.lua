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

local MOST_STOPS = 60
local RANGE_OPTIONS = { least = check.integer(), most = check.integer() }
local ROUTE_OPTIONS = { through = check.list(check.integer(), 0, MOST_STOPS), avoid = check.list(check.integer()) }

local kind = value.kind("zaidimas.executor", {
   methods = Executor,
   fields = value.stored { "commands", "least", "most" },
   essence = function(of)
      local operations = {}
      for i, each in ipairs(of.list) do
         operations[i] = each.operate or each.name
      end
      return { of.commands, operations, of.least, of.most }
   end,
   show = function(of)
      return "executor " .. text.printable(table.concat(of.commands, " "))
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

---@param of zaidimas.executors.Machine
---@param name string
---@param number any
---@return integer
local function check_number(of, name, number)
   return check.argument(name, number, check.integer(of.least, of.most < math.maxinteger and of.most or nil)) | 0
end

---@param of zaidimas.executors.Machine
---@param program any
---@return zaidimas.executors.Command[]
local function check_program(of, program)
   local list = {}
   for step, name in ipairs(check.argument("program", program, check.list(check.string))) do
      list[step] = of.named[name] or of.named[command.tidy(name)]
      if not list[step] then
         local known = text.printable(text.list(of.commands, "and"))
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
   local of = kind.state(self)
   local trace = { check_number(of, "from", from) }
   for step, given in ipairs(check_program(of, program)) do
      local result, why = machine.step(of, given, trace[step])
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
   local of = kind.state(self)
   if not of.reverse then
      local reversed, why = machine.reversed(of)
      if not reversed then
         check.misuse("this executor cannot be reversed: %s", why)
      end
      of.reverse = kind.new(reversed --[[@as table]])
      kind.state(of.reverse).reverse = self
   end
   if program == nil then
      return of.reverse
   end
   local list, undoing = check_program(of, program), {}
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
   local of = kind.state(self)
   from, to, options =
      check_number(of, "from", from), check_number(of, "to", to), check.options(options, budget.options)
   local program, message, code
   if halving.suits(of) and not machine.has_passed(of, from, to) then
      program, message, code = halving.down(math.max(from, to), math.min(from, to))
      program = program and of.trend == 1 and self:reverse():reverse(program) or program
   else
      program, message, code = meter.run(options, function(spend)
         return search(of, from, to, spend)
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
   local of = kind.state(self)
   from, to = check_number(of, "from", from), check_number(of, "to", to)
   options = check.options(options, budget.options, ROUTE_OPTIONS)
   local route = { from = from, to = to, through = options.through or {}, avoid = {} }
   for _, number in ipairs(options.avoid or {}) do
      route.avoid[number] = true
   end
   local programs, message, code = meter.run(options, function(spend)
      return count(of, route, spend)
   end)
   if programs == "infinite" then
      return nil, ("infinitely many programs lead from %d to %d: they can go round a loop"):format(from, to), programs
   elseif programs == "overflow" then
      return nil, ("the number of programs from %d to %d does not fit in a 64-bit integer"):format(from, to), programs
   end
   return value.outcome(programs, message, code)
end

return executor
