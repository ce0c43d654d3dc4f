--- `zaidimas learn tour [NAME]`
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local layout = require "zaidimas.base.layout"
local lines = require "zaidimas.io.lines"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Runs a tutorial: a short Lua script that computes as it explains. Without a name, lists them."

--- The first line of each script says what it is about.
local TUTORIALS = { "guess", "backwards", "strategies", "opponent", "oracle", "define", "key" }

--- The scripts are installed inside the library, and stand beside it in a checkout.
---@param name string
---@return string
local function path_of(name)
   local templates = ("%szaidimas/tutorials/?.lua;%stutorials/?.lua"):format(files.LIBRARY_ROOT, files.LIBRARY_ROOT)
   return (exit.unless(package.searchpath(name, templates), "the tutorials are not installed"))
end

local function list()
   local rows = {}
   for i, name in ipairs(TUTORIALS) do
      rows[i] = { "   " .. name, exit.unless(lines.read(path_of(name))):match "^%-+ ([^\n]*)" }
   end
   terminal.say("%s", table.concat(layout.table(rows), "\n"))
   terminal.say("\nRun one with `zaidimas learn tour %s`. They are meant to be read too:", TUTORIALS[1])
   terminal.say("   %s", files.folder_of(path_of(TUTORIALS[1])))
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
      if name == text.fold(text.trim(word)):gsub("%.lua$", "") then
         dofile(path_of(name))
         return exit.SUCCESS
      end
   end
   return exit.fail(("there is no tutorial %s%s"):format(text.show(word), text.suggest(word, TUTORIALS)))
end
