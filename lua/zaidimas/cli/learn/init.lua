--- `zaidimas learn`: picks one of its own commands.
local exit = require "zaidimas.cli.exit"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.text"

--- Each is the module zaidimas.cli.learn.NAME, unless it names another.
local COMMANDS = {
   { name = "init", module = "start", usage = "DIR", summary = "make a folder of exercises; your work there is kept" },
   { name = "list", usage = "", summary = "the exercises, and how far you are" },
   { name = "check", usage = "[NAME]", summary = "check your solution" },
   { name = "watch", usage = "[NAME]", summary = "check each file whenever you save it" },
   { name = "hint", usage = "[NAME]", summary = "one more hint" },
   { name = "solution", usage = "[NAME]", summary = "a model solution, and why it is right" },
   { name = "reset", usage = "NAME", summary = "begin an exercise again; your file is kept as a backup" },
   { name = "tour", usage = "[NAME]", summary = "a tutorial that computes as it explains" },
   { name = "add", usage = "FILE", summary = "for teachers: add an exercise of your own" },
}

local function show_help()
   terminal.say "Usage: zaidimas learn COMMAND [options]\n\nA course on finding the best way to play, in Lua.\n"
   for _, command in ipairs(COMMANDS) do
      terminal.say("   %-16s %s", command.name .. " " .. command.usage, command.summary)
   end
   terminal.say "\nExamples:\n   zaidimas learn init course\n   cd course\n   zaidimas learn watch"
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local name, names = table.remove(arguments, 1), {}
   if name == nil or name == "--help" or name == "-h" or name == "help" then
      show_help()
      return exit.SUCCESS
   end
   for i, command in ipairs(COMMANDS) do
      if command.name == name:lower() then
         return require("zaidimas.cli.learn." .. (command.module or command.name))(arguments)
      end
      names[i] = command.name
   end
   return exit.fail(("learn has no command %s%s"):format(text.show(name), text.suggest(name, names)))
end
