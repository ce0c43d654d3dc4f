--- How the command ends: its exit statuses, and its last words.
local budget = require "zaidimas.base.budget"
local terminal = require "zaidimas.cli.terminal"

local exit = {
   SUCCESS = 0,
   NEGATIVE = 1,
   BAD_INPUT = 2,
   BUDGET = 3,
   INTERRUPTED = 130,
}

local STATUS_OF_CODE = {
   impossible = exit.NEGATIVE,
   infinite = exit.NEGATIVE,
   lost = exit.NEGATIVE,
   budget = exit.BUDGET,
   interrupted = exit.INTERRUPTED,
}

--- The status for the code of a `nil, message, code`.
---@param code? string
---@return integer
function exit.status_of(code)
   return STATUS_OF_CODE[code] or exit.BAD_INPUT
end

--- Ends the command from any depth.
---@param status integer
function exit.now(status)
   error { exit_status = status }
end

--- Ends the command from any depth, with a failure.
---@param message string?
---@param code? string
---@return any nothing it does not return
function exit.fail(message, code)
   error { exit_status = exit.status_of(code), error = tostring(message), code = code or "invalid" }
end

--- `assert` for commands: returns the value, or ends the command with the failure.
---@generic T
---@param result T?
---@param message? any
---@param code? any
---@return T
function exit.unless(result, message, code)
   if result == nil then
      exit.fail(message, code)
   end
   return result
end

--- Runs one part of a command. If that fails, it complains, and the command may go on. Ctrl-C still ends it.
---@param part function
---@param ... any
---@return integer status
function exit.attempt(part, ...)
   local is_done, failure = pcall(part, ...)
   if is_done then
      return exit.SUCCESS
   elseif type(failure) ~= "table" or failure.exit_status == exit.INTERRUPTED then
      error(failure, 0)
   end
   terminal.complain(failure.error)
   return failure.exit_status
end

--- The library raises on misuse, which here is the user's bad flag. So the option is called by that name.
---@param problem any
---@param is_given table<string, true>
---@return table failure
local function as_failure(problem, is_given)
   if budget.is_interrupt(problem) then
      return { exit_status = exit.INTERRUPTED, error = "interrupted", code = "interrupted" }
   end
   local file, words = tostring(problem):match "^([^\n]-):%d+: (.*)"
   if is_given[file] then -- an error in the user's own file of Lua keeps its place
      words = nil
   end
   local message = (words or tostring(problem)):gsub("^([%l_]+)( must be)", function(option, rest)
      local flag = "--" .. option:gsub("_", "-")
      return is_given[flag] and flag .. rest
   end)
   return { exit_status = exit.BAD_INPUT, error = message, code = "invalid" }
end

--- Reports what a command raised. A negative answer is a result, so it goes to stdout.
---@param problem any
---@param arguments string[] the command's
---@return integer status
function exit.report(problem, arguments)
   local is_given = {}
   for _, word in ipairs(arguments) do
      if word == "--" then
         break
      end
      is_given[word:match "^[^=]*"] = true
   end
   local failure = type(problem) == "table" and problem.exit_status and problem or as_failure(problem, is_given)
   if failure.error and is_given["--json"] then
      terminal.say_json { error = failure.error, code = failure.code }
   elseif failure.exit_status == exit.NEGATIVE and failure.error then
      terminal.say("%s", failure.error)
   end
   if failure.error and failure.exit_status ~= exit.NEGATIVE then
      terminal.complain(failure.error)
   end
   return failure.exit_status
end

return exit
