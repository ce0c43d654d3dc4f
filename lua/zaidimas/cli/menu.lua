--- A command that only chooses among others: `zaidimas` itself, and `zaidimas learn`.
local exit = require "zaidimas.cli.exit"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

---@class zaidimas.cli.Command
---@field name string
---@field usage string
---@field summary string
---@field run? fun(arguments: string[]): integer returns the exit status
---@field module? string in the menu's folder, the command's name by default. It returns `run`, or several by name

---@class zaidimas.cli.Menu
---@field name string as it is typed
---@field folder string holds the modules of its commands
---@field description string
---@field commands zaidimas.cli.Command[]
---@field examples string[]

local ASKS_FOR_HELP = { help = true, ["--help"] = true, ["-h"] = true }

---@param menu zaidimas.cli.Menu
local function show_help(menu)
   terminal.say("Usage: %s COMMAND [options]\n\n%s\n", menu.name, menu.description)
   for _, command in ipairs(menu.commands) do
      terminal.say("   %-16s %s", command.name .. " " .. command.usage, command.summary)
   end
   terminal.say("\n`%s COMMAND --help` gives its options.\n", menu.name)
   terminal.say("Examples:\n   %s", table.concat(menu.examples, "\n   "))
end

---@param menu zaidimas.cli.Menu
---@return fun(arguments: string[]): integer
return function(menu)
   return function(arguments)
      local name, rest, names = text.fold(arguments[1] or "help"), { table.unpack(arguments, 2) }, {}
      if name == "help" and rest[1] then
         name, rest = text.fold(rest[1]), { "--help" }
      end
      if ASKS_FOR_HELP[name] then
         show_help(menu)
         return exit.SUCCESS
      end
      for i, command in ipairs(menu.commands) do
         if command.name == name then
            local run = command.run or require(menu.folder .. "." .. (command.module or name))
            return (type(run) == "table" and run[name] or run)(rest)
         end
         names[i] = command.name
      end
      return exit.fail(("unknown command %s%s"):format(text.show(name), text.suggest(name, names)))
   end
end
