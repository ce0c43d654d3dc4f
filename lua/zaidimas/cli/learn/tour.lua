--- `zaidimas learn tour [NAME]`
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Runs a tutorial: a short Lua script that computes as it explains. Without a name, lists them."

--- The first line of each script says what it is about.
local TUTORIALS = { "guess", "backwards", "strategies", "opponent", "oracle", "define" }

--- The scripts are installed inside the library, and stand beside it in a checkout.
---@param name string
---@return string
local function path_of(name)
   local templates = ("%szaidimas/tutorials/?.lua;%stutorials/?.lua"):format(files.LIBRARY_ROOT, files.LIBRARY_ROOT)
   return (exit.unless(package.searchpath(name, templates), "the tutorials are not installed"))
end

local function list()
   for _, name in ipairs(TUTORIALS) do
      terminal.say("   %-11s %s", name, exit.unless(files.read(path_of(name))):match "^%-+ ([^\n]*)")
   end
   terminal.say("\nRun one with `zaidimas learn tour %s`. They are meant to be read too:", TUTORIALS[1])
   terminal.say("   %s", text.printable(files.folder_of(path_of(TUTORIALS[1]))))
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("learn tour", DESCRIPTION, { "zaidimas learn tour", "zaidimas learn tour guess" })
   parser:argument("name", text.list(TUTORIALS, "or") .. "."):argname("NAME"):args "?"
   local word = parser:parse(arguments).name
   if not word then
      list()
      return exit.SUCCESS
   end
   for _, name in ipairs(TUTORIALS) do
      if name == text.trim(word):lower():gsub("%.lua$", "") then
         dofile(path_of(name))
         return exit.SUCCESS
      end
   end
   return exit.fail(("there is no tutorial %s%s"):format(text.show(word), text.suggest(word, TUTORIALS)))
end
