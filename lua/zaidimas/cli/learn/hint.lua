--- `zaidimas learn hint [NAME]`
local course = require "zaidimas.cli.learn.course"
local exit = require "zaidimas.cli.exit"
local marking = require "zaidimas.cli.learn.marking"
local terminal = require "zaidimas.cli.terminal"

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("hint", "Shows the hints that you have had, and one more.", { "", "score" })
   parser:argument("name", "The exercise (default: the one that you are at)."):argname("NAME"):args "?"
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.name)
   local of = course.one(opened, parsed.name)
   local shown = math.min(opened.progress.hints[of.name] or 0, #of.hints - 1) + 1
   exit.unless(opened:update(function(record)
      record.hints[of.name] = shown
   end))
   for i = 1, shown do
      terminal.say("%s", terminal.paint("bold", ("Hint %d of %d for %s"):format(i, #of.hints, of.name)))
      marking.say_indented(of.hints[i])
      terminal.say()
   end
   local next_step = shown < #of.hints and "For the next: zaidimas learn hint %s"
      or "That was the last. If you are still stuck: zaidimas learn solution %s"
   terminal.say(next_step, of.name)
   return exit.SUCCESS
end
