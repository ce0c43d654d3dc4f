--- The commands of `zaidimas learn` that run none of the pupil's code: init, list, hint, solution and reset.
local course = require "zaidimas.cli.learn.course"
local definition = require "zaidimas.lessons.definition"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local folder = require "zaidimas.lessons.folder"
local layout = require "zaidimas.base.layout"
local lessons = require "zaidimas.lessons"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local study = {}

local COLOURS = { done = "green", changed = "yellow", ["to do"] = "dim" }

---@param arguments string[]
---@return integer status
function study.init(arguments)
   local description = "Makes a folder with a file to finish for each exercise. It never replaces a file, "
      .. "so running it again only brings back what is missing."
   local parser = flags.parser("learn init", description, { "zaidimas learn init course" })
   parser:argument("dir", "The folder."):argname "DIR"
   local dir = parser:parse(arguments).dir
   if dir == "" then
      parser:error "the folder needs a name"
   end
   local opened, written = exit.unless(folder.create(dir)), 0
   for _, exercise in ipairs(opened.exercises) do
      written = written + (exit.unless(opened:supply(exercise)) and 1 or 0)
   end
   exit.unless(opened:update())
   local kept = #opened.exercises - written
   local remark = kept > 0 and (", and left your %s untouched"):format(text.count(kept, "file")) or ""
   terminal.say("Wrote %s in %s%s.", text.count(written, "exercise"), dir, remark)
   terminal.say "\nGo into that folder and run `zaidimas learn watch`. Then open the file that it names in your editor:"
   terminal.say "the task is at the top, and your work is checked whenever you save."
   return exit.SUCCESS
end

---@param opened zaidimas.lessons.Folder
local function show_list(opened)
   local rows = {}
   for i, exercise in ipairs(opened.exercises) do
      local status = opened:status(exercise)
      local remark = opened.progress.viewed[exercise.name] == "before" and "  [solution viewed]" or ""
      rows[i] = { terminal.paint(COLOURS[status], status), exercise.name, definition.heading(exercise) .. remark }
   end
   local lines = layout.table(rows)
   for _, track in ipairs(lessons.TRACKS) do
      local listed = ""
      for i, exercise in ipairs(opened.exercises) do
         listed = exercise.track == track.name and ("%s   %s\n"):format(listed, lines[i]) or listed
      end
      if listed ~= "" then
         terminal.say("%s (%s/)\n%s", terminal.paint("bold", track.title), track.name, listed)
      end
   end
   course.say_standing(opened)
end

---@param opened zaidimas.lessons.Folder
---@return table
local function as_data(opened)
   local rows = {}
   for i, exercise in ipairs(opened.exercises) do
      rows[i] = {
         name = exercise.name,
         track = exercise.track,
         title = exercise.title,
         label = exercise.label,
         file = exercise.file,
         status = opened:status(exercise),
         hints = opened.progress.hints[exercise.name] or 0,
         viewed = opened.progress.viewed[exercise.name],
      }
   end
   return { exercises = rows, done = #rows - #opened:pending(), total = #rows }
end

---@param arguments string[]
---@return integer status
function study.list(arguments)
   local description = 'Lists the exercises. One is "changed" if its file has been edited since it passed.'
   local parser = course.parser("list", description, { "", "--dir course --json" })
   parser:flag("--json", "Print the list as JSON.")
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir)
   if parsed.json then
      terminal.say_json(as_data(opened))
   else
      show_list(opened)
   end
   return exit.SUCCESS
end

--- The folder and the exercise of a command that takes one NAME.
---@param parser any
---@param arguments string[]
---@param is_required? boolean
---@return zaidimas.lessons.Folder
---@return zaidimas.lessons.Exercise
local function open_exercise(parser, arguments, is_required)
   local help = is_required and "The exercise." or "The exercise (default: the one that you are at)."
   parser:argument("name", help):argname("NAME"):args(is_required and 1 or "?")
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.name)
   return opened, course.one(opened, parsed.name)
end

---@param arguments string[]
---@return integer status
function study.hint(arguments)
   local parser = course.parser("hint", "Shows the hints that you have had, and one more.", { "", "score" })
   local opened, exercise = open_exercise(parser, arguments)
   exit.unless(opened:next_hint(exercise))
   local name, hints, shown = exercise.name, exercise.hints, opened.progress.hints[exercise.name]
   for i = 1, shown do
      terminal.say("%s", terminal.paint("bold", ("Hint %d of %d for %s"):format(i, #hints, name)))
      course.say_indented(hints[i])
      terminal.say()
   end
   if shown < #hints then
      terminal.say("For the next: zaidimas learn hint %s", name)
   else
      local help = definition.has_solution(exercise) and ": zaidimas learn solution " .. name or ", ask your teacher."
      terminal.say("That was the last. If you are still stuck%s", help)
   end
   return exit.SUCCESS
end

---@param arguments string[]
---@return integer status
function study.solution(arguments)
   local description = "Prints a model solution as a Lua file, with the reasons for it. Your own file stays as it is, "
      .. "and the course records that you have viewed the solution."
   local opened, exercise = open_exercise(course.parser("solution", description, { "score" }), arguments)
   if not definition.has_solution(exercise) then
      return exit.fail(("%s was handed out without its solution; your teacher has it"):format(exercise.name))
   end
   local is_recorded, message = opened:view_solution(exercise)
   if not is_recorded then
      terminal.complain(message)
   end
   terminal.write(io.stdout, definition.solution_file(exercise))
   return exit.SUCCESS
end

---@param arguments string[]
---@return integer status
function study.reset(arguments)
   local parser = course.parser("reset", "Puts an exercise's starter back, and keeps your file beside it.", { "score" })
   local opened, exercise = open_exercise(parser, arguments, true)
   local backup = exit.unless(opened:reset(exercise))
   terminal.say("%s is the starter again.", opened:path(exercise.file))
   if backup then
      terminal.say("Your work is kept in %s", backup)
   end
   return exit.SUCCESS
end

return study
