--- `zaidimas learn solution [NAME]`
local course = require "zaidimas.cli.learn.course"
local exercise = require "zaidimas.lessons.exercise"
local exit = require "zaidimas.cli.exit"

local DESCRIPTION = "Prints a model solution as a Lua file, with the reasons for it. Your own file stays as it is."

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("solution", DESCRIPTION, { "score" })
   parser:argument("name", "The exercise (default: the one that you are at)."):argname("NAME"):args "?"
   local parsed = parser:parse(arguments)
   io.stdout:write(exercise.solution_file(course.one(course.open(parsed.dir, parsed.name), parsed.name)))
   return exit.SUCCESS
end
