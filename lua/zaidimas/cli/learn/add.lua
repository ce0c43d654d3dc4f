--- `zaidimas learn add FILE`
local course = require "zaidimas.cli.learn.course"
local definition = require "zaidimas.lessons.definition"
local examiner = require "zaidimas.cli.learn.examiner"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local lessons = require "zaidimas.lessons"
local output = require "zaidimas.cli.output"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local DESCRIPTION = "Adds an exercise of your own to a course folder, once it has seen that the starter fails and "
   .. "the solution passes. The solution stays out of the folder. Adding it again replaces the exercise, but never "
   .. "the pupil's file."

--- Why an exercise is not fit for pupils, if it is not.
---@param extra zaidimas.lessons.Exercise
---@param solution string
---@param seconds? number
---@return string?
local function find_flaw(extra, solution, seconds)
   local verdict = examiner.verdict(extra, solution, { file = "solution", seconds = seconds })
   if not verdict.passed then
      return "its solution does not pass:\n" .. verdict.message
   end
   verdict = examiner.verdict(extra, definition.starter_file(extra), { file = "starter", seconds = seconds })
   return verdict.passed and "its starter passes already" or nil
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("add", DESCRIPTION, { "triple_jump.lua --dir course" })
   parser:argument("file", "The exercise; docs/course.md says how to write one."):argname "FILE"
   parser:flag("--with-solution", "Keep the solution in the folder, where pupils can read it.")
   course.add_seconds(parser)
   output.add_force(parser)
   local parsed = parser:parse(arguments)
   local opened, extra = course.open(parsed.dir), exit.unless(definition.load(parsed.file, "extra"))
   if lessons.has_name(extra.name) then
      return exit.fail(("the course already uses the name %s: rename the file"):format(text.show(extra.name)))
   end
   local handed_out = parsed.with_solution and extra or definition.without_solution(extra)
   if not handed_out then
      return exit.fail "cannot leave the solution out: write it as a string of its own, or give --with-solution"
   end
   local flaw = find_flaw(handed_out, definition.solution_file(extra), parsed.seconds)
   if flaw then
      terminal.complain(("%s is not added, as %s"):format(extra.name, flaw))
      return exit.NEGATIVE
   end
   local path = opened:definition_path(extra)
   -- An earlier copy may be replaced, unless it is the teacher's own file.
   local is_copy = files.identity(path) ~= files.identity(parsed.file)
   exit.unless(files.make_folders(files.folder_of(path)))
   local kind = is_copy and output.sealed("this exercise", extra.name, "\n-- %s") or nil
   output.claim(path, parsed.force, kind):write(handed_out.source)
   exit.unless(opened:supply(extra))
   terminal.say("Added %s: its starter fails and its solution passes.", opened:path(extra.file))
   return exit.SUCCESS
end
