--- The `zaidimas` command: picks a subcommand, and turns every way of ending into an exit status.
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local families = require "zaidimas.cli.families"
local menu = require "zaidimas.cli.menu"
local output = require "zaidimas.cli.output"
local terminal = require "zaidimas.cli.terminal"

local cli = {}

--- A command that takes a game's name, and is run by that game's family.
---@param name string
---@param summary string
local function on_game(name, summary)
   local function run(arguments)
      return families.run(name, arguments)
   end
   return { name = name, usage = "[GAME]", summary = summary, run = run }
end

local run_command = menu {
   name = "zaidimas",
   folder = "zaidimas.cli",
   description = "Finds the best way to play a small game, proves it, and teaches it.",
   commands = {
      on_game("solve", "find the best way to play a game, and prove it"),
      on_game("play", "play a game against the machine"),
      on_game("assist", "get the next guess in a game that you are playing"),
      { name = "judge", usage = "FILE...", summary = "grade solutions of the olympiad task, or write its kit" },
      { name = "export", usage = "[FILE]", summary = "turn a saved strategy into a page, a graph or a program" },
      { name = "verify", usage = "[FILE]", summary = "replay a saved strategy against every secret" },
      { name = "split", module = "codes.jobs", usage = "[GAME]", summary = "cut an exact search into jobs" },
      { name = "work", module = "codes.jobs", usage = "JOB...", summary = "solve such jobs, on any machine" },
      { name = "merge", module = "codes.jobs", usage = "[DIR]", summary = "join their results into one strategy" },
      { name = "learn", usage = "...", summary = "take the course: exercises and tutorials" },
      { name = "worksheet", usage = "KIND", summary = "write pages of tasks to print, and their key" },
   },
   examples = { "zaidimas solve", "zaidimas play hex --size 7", "zaidimas learn tour guess" },
}

---@param arguments string[]
---@return integer status
local function dispatch(arguments)
   if arguments[1] ~= "--version" then
      return run_command(arguments)
   end
   terminal.say("zaidimas %s", require("zaidimas").version)
   return exit.SUCCESS
end

--- Runs the command line. Nothing that goes wrong reaches the user as a traceback.
---@param arguments string[]
---@return integer status
function cli.main(arguments)
   core.prepare_console()
   output.watch_inputs()
   local finished, result = pcall(dispatch, arguments)
   local status = finished and result or exit.report(result, arguments)
   local written, reason = io.stdout:flush()
   if not written then
      terminal.complain("cannot write the output: " .. tostring(reason))
   end
   return written and status or exit.BAD_INPUT
end

return cli
