--- `zaidimas learn solution [NAME]`
local course = require "zaidimas.cli.learn.course"
local exercise = require "zaidimas.lessons.exercise"
local exit = require "zaidimas.cli.exit"
local terminal = require "zaidimas.cli.terminal"

local DESCRIPTION = "Prints a model solution as a Lua file, with the reasons for it. Your own file stays as it is, "
   .. "and the course records that you have viewed the solution."

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("solution", DESCRIPTION, { "score" })
   parser:argument("name", "The exercise (default: the one that you are at)."):argname("NAME"):args "?"
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.name)
   local of = course.one(opened, parsed.name)
   local is_recorded, message = opened:update(function(record)
      record.viewed[of.name] = record.viewed[of.name] or record.passed[of.name] and "after" or "before"
   end)
   if not is_recorded then
      terminal.complain(message)
   end
   terminal.write(io.stdout, exercise.solution_file(of))
   return exit.SUCCESS
end
