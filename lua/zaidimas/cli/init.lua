--- The `zaidimas` command: picks a subcommand, and turns every way of ending into an exit status.
local exit = require "zaidimas.cli.exit"
local text = require "zaidimas.text"

local cli = {}

--- Each command is the module zaidimas.cli.NAME: a function from its arguments to an exit status.
local COMMANDS = {
   { name = "solve", summary = "find the best way to play a game, and prove it" },
   { name = "play", summary = "play a game against the machine" },
   { name = "assist", summary = "get the next guess in a game that you are playing" },
   { name = "judge", summary = "grade solutions of the olympiad task, or write its kit" },
   { name = "export", summary = "turn a saved strategy into a page, a graph or a program" },
   { name = "verify", summary = "replay a saved strategy against every secret" },
   { name = "split", summary = "cut an exact search into jobs for many machines" },
   { name = "work", summary = "solve one job" },
   { name = "merge", summary = "join the jobs' results into one verified strategy" },
   { name = "learn", summary = "take the course: exercises and tutorials" },
}

---@return string
local function help()
   local lines = { "Usage: zaidimas COMMAND [options]", "", "Commands:" }
   for _, command in ipairs(COMMANDS) do
      lines[#lines + 1] = ("   %-8s %s"):format(command.name, command.summary)
   end
   lines[#lines + 1] = "\n`zaidimas COMMAND --help` gives the options and examples. Try `zaidimas solve`.\n"
   return table.concat(lines, "\n")
end

---@param arguments string[]
---@return integer status
local function dispatch(arguments)
   local name, rest = arguments[1], { table.unpack(arguments, 2) }
   if name == "help" and rest[1] then
      name, rest = rest[1], { "--help" }
   end
   if name == nil or name == "help" or name == "--help" or name == "-h" then
      io.stdout:write(help())
      return exit.SUCCESS
   elseif name == "--version" then
      io.stdout:write("zaidimas ", require("zaidimas").version, "\n")
      return exit.SUCCESS
   end
   local names = {}
   for i, command in ipairs(COMMANDS) do
      if command.name == name then
         return require("zaidimas.cli." .. name)(rest)
      end
      names[i] = command.name
   end
   return exit.fail(("unknown command %s%s"):format(text.show(name), text.suggest(name, names)))
end

--- Runs the command line. Nothing that goes wrong reaches the user as a traceback.
---@param arguments string[]
---@return integer status
function cli.main(arguments)
   local finished, result = pcall(dispatch, arguments)
   local status = finished and result or exit.status_of_error(result)
   local written, reason = io.stdout:flush()
   return written and status or exit.fail("cannot write the output: " .. tostring(reason))
end

return cli
