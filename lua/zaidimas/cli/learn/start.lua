--- `zaidimas learn init DIR`
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local folder = require "zaidimas.lessons.folder"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Makes a folder with a file to finish for each exercise. It never replaces a file, "
   .. "so running it again only brings back what is missing."

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("learn init", DESCRIPTION, { "zaidimas learn init course" })
   parser:argument("dir", "The folder."):argname "DIR"
   local dir = parser:parse(arguments).dir
   if dir == "" then
      parser:error "the folder needs a name"
   end
   local opened, written = exit.unless(folder.create(dir)), 0
   for _, each in ipairs(opened.exercises) do
      written = written + (exit.unless(opened:supply(each)) and 1 or 0)
   end
   exit.unless(opened:update())
   local kept = #opened.exercises - written
   local remark = kept > 0 and (", and left your %s untouched"):format(text.count(kept, "file")) or ""
   terminal.say("Wrote %s in %s%s.", text.count(written, "exercise"), text.printable(dir), remark)
   terminal.say "\nGo into that folder and run `zaidimas learn watch`. Then open the file that it names in your editor:"
   terminal.say "the task is at the top, and your work is checked whenever you save."
   return exit.SUCCESS
end
