--- How the command ends: its exit statuses, and its last words on stderr.
local budget = require "zaidimas.budget"

local exit = {
   SUCCESS = 0,
   NEGATIVE = 1,
   BAD_INPUT = 2,
   BUDGET = 3,
   INTERRUPTED = 130,
}

--- The status for the code of a `nil, message, code`. Any other code means bad input.
local STATUS_OF_CODE = { impossible = exit.NEGATIVE, budget = exit.BUDGET, interrupted = exit.INTERRUPTED }

--- Reports a failure, and returns its status.
---@param message string?
---@param code? string
---@return integer status
function exit.fail(message, code)
   io.stdout:flush()
   io.stderr:write("zaidimas: ", tostring(message), "\n")
   return STATUS_OF_CODE[code] or exit.BAD_INPUT
end

--- Ends the command from any depth.
---@param status integer
function exit.now(status)
   error { exit_status = status }
end

--- `assert` for commands: returns the value, or reports the failure and ends the command.
---@generic T
---@param result T?
---@param message? any
---@param code? any
---@return T
function exit.unless(result, message, code)
   if result == nil then
      exit.now(exit.fail(message, code))
   end
   return result
end

--- Reports what a command raised. The library raises on misuse, which here is the user's bad option.
---@param problem any
---@return integer status
function exit.status_of_error(problem)
   if type(problem) == "table" and problem.exit_status then
      return problem.exit_status
   end
   local message = tostring(problem)
   if budget.is_interrupt(problem) then
      return exit.fail("interrupted", "interrupted")
   end
   return exit.fail((message:gsub("^[^\n]-:%d+: ", "")))
end

return exit
