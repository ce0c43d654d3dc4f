--- `zaidimas learn add FILE`
local course = require "zaidimas.cli.learn.course"
local examiner = require "zaidimas.cli.learn.examiner"
local exercise = require "zaidimas.lessons.exercise"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local lessons = require "zaidimas.lessons"
local marking = require "zaidimas.cli.learn.marking"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Adds an exercise of your own to a course folder, once it has seen that the starter fails and "
   .. "the solution passes. Adding it again replaces the exercise, but never the pupil's file."

--- Why an exercise is not fit for pupils, if it is not.
---@param extra zaidimas.lessons.Exercise
---@param seconds? number
---@return string?
local function find_flaw(extra, seconds)
   local verdict = examiner.verdict(extra, exercise.solution_file(extra), { file = "solution", seconds = seconds })
   if not verdict.passed then
      return "its solution does not pass:\n" .. verdict.message
   end
   verdict = examiner.verdict(extra, exercise.starter_file(extra), { file = "starter", seconds = seconds })
   return verdict.passed and "its starter passes already" or nil
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("add", DESCRIPTION, { "triple_jump.lua --dir course" })
   parser:argument("file", "The exercise; docs/course.md says how to write one."):argname "FILE"
   marking.add_seconds(parser)
   local parsed = parser:parse(arguments)
   local opened, extra = course.open(parsed.dir), exit.unless(exercise.load(parsed.file, "extra"))
   if lessons.has_name(extra.name) then
      return exit.fail(("the course already uses the name %s: rename the file"):format(text.show(extra.name)))
   end
   local flaw = find_flaw(extra, parsed.seconds)
   if flaw then
      terminal.complain(("%s is not added, as %s"):format(extra.name, flaw))
      return exit.NEGATIVE
   end
   exit.unless(opened:adopt(extra, exit.unless(files.read(parsed.file))))
   exit.unless(opened:supply(extra))
   terminal.say("Added %s: its starter fails and its solution passes.", text.printable(opened:path(extra.file)))
   return exit.SUCCESS
end
