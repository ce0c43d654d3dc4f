--- `zaidimas learn reset NAME`
local course = require "zaidimas.cli.learn.course"
local exit = require "zaidimas.cli.exit"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("reset", "Puts an exercise's starter back, and keeps your file beside it.", { "score" })
   parser:argument("name", "The exercise."):argname "NAME"
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.name)
   local of = course.one(opened, parsed.name)
   local backup = exit.unless(opened:reset(of))
   exit.unless(opened:update(function(record)
      record.current, record.passed[of.name], record.hints[of.name] = of.name, nil, nil
   end))
   terminal.say("%s is the starter again.", text.printable(opened:path(of.file)))
   if backup then
      terminal.say("Your work is kept in %s", text.printable(backup))
   end
   return exit.SUCCESS
end
