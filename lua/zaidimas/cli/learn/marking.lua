--- `zaidimas learn check` and `watch`: they check a pupil's file, record the outcome and tell of it.
local class = require "zaidimas.cli.learn.class"
local course = require "zaidimas.cli.learn.course"
local definition = require "zaidimas.lessons.definition"
local examiner = require "zaidimas.cli.learn.examiner"
local exit = require "zaidimas.cli.exit"
local process = require "zaidimas.io.process"
local terminal = require "zaidimas.cli.terminal"

local marking = {}

local say, paint = terminal.say, terminal.paint

local PAUSE_SECONDS = 0.1

---@param opened zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@param parsed table
---@return zaidimas.lessons.Verdict
local function mark(opened, exercise, parsed)
   local source, why = opened:read(exercise)
   local options = { file = opened:path(exercise.file), seconds = parsed.seconds, unconfined = parsed.unconfined }
   local verdict = source and examiner.verdict(exercise, source, options)
      or { passed = false, message = ("%s\nFor a new starter: zaidimas learn reset %s"):format(why, exercise.name) }
   exit.unless(opened:record(exercise, source, verdict))
   return verdict
end

---@param exercise zaidimas.lessons.Exercise
---@param verdict zaidimas.lessons.Verdict
local function say_outcome(exercise, verdict)
   local outcome = verdict.passed and paint("green", "Passed ") or paint("red", "Not yet")
   say("%s  %s: %s", outcome, paint("bold", exercise.name), definition.heading(exercise))
   io.stdout:flush()
end

---@param opened zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@param verdict zaidimas.lessons.Verdict
local function say_verdict(opened, exercise, verdict)
   say_outcome(exercise, verdict)
   say()
   course.say_indented(verdict.message)
   if (verdict.printed or "") ~= "" then
      say "\nYour code printed:"
      course.say_indented(verdict.printed)
   end
   if not verdict.passed then
      say("\nThe task and your code are in %s", paint("cyan", opened:path(exercise.file)))
      say("For a hint: zaidimas learn hint %s", exercise.name)
   elseif exercise.argument and definition.has_solution(exercise) then
      say("\nFor the reasons behind it: zaidimas learn solution %s", exercise.name)
   end
   say()
end

---@param opened zaidimas.lessons.Folder
---@param parsed table
---@return zaidimas.lessons.Exercise[]
local function choose(opened, parsed)
   local chosen = course.select(opened.exercises, parsed.names)
   chosen[1] = chosen[1] or opened:pending()[1]
   return (parsed.all or #chosen == 0) and opened.exercises or chosen
end

---@param parsed table
---@return integer status
local function check_own_work(parsed)
   local opened = course.open(parsed.dir, parsed.names[1])
   local chosen, results, passed = choose(opened, parsed), {}, true
   if #chosen == 1 then
      exit.unless(opened:move_to(chosen[1]))
   end
   for i, exercise in ipairs(chosen) do
      local verdict = mark(opened, exercise, parsed)
      results[i], passed =
         { name = exercise.name, passed = verdict.passed, message = verdict.message }, passed and verdict.passed
      if #chosen == 1 and not parsed.json then
         say_verdict(opened, exercise, verdict)
      elseif not parsed.json then
         say_outcome(exercise, verdict)
      end
   end
   if parsed.json then
      terminal.say_json { passed = passed, exercises = results, confined = class.is_confined(parsed) }
   else
      course.say_standing(opened)
      class.say_if_unconfined(parsed)
   end
   return passed and exit.SUCCESS or exit.NEGATIVE
end

---@param arguments string[]
---@return integer status
function marking.check(arguments)
   local description = "Checks your solution of an exercise; by default, of the one that you are at. Pupils' folders "
      .. "give one table, and --dir is then the teacher's. The exit status is 0 only if all that was checked passes."
   local examples = { "", "score", "backwards", "--all --json --dir course", "class/* --dir master --csv > marks.csv" }
   local parser = course.parser("check", description, examples)
   parser:argument("names", "Exercises, their files, or tracks; and pupils' folders or zips."):argname("NAME"):args "*"
   parser:flag("--all", "Check every exercise.")
   parser:flag("--unconfined", "Check without confinement, as a class needs on a system that has none.")
   course.add_seconds(parser)
   parser:mutex(parser:flag("--json", "Print the results as JSON."), parser:flag("--csv", "Print the table as CSV."))
   local parsed = parser:parse(arguments)
   local folders, names = class.split_words(parsed.names)
   if not folders[1] and not parsed.csv then
      return check_own_work(parsed)
   end
   -- The folder around the working one may be a pupil's, so only --dir names a class's master.
   local master = (parsed.dir or not folders[1]) and course.open(parsed.dir, names[1]) or nil
   folders[1] = folders[1] or assert(master).root
   return class.check(folders, master, parsed.all and {} or names, parsed)
end

--- Returns a function that waits until a file has been saved, and gives its exercise. It compares contents, as
--- times are too coarse, and waits for them to settle, as editors save in several steps.
---@param opened zaidimas.lessons.Folder
---@return fun(): zaidimas.lessons.Exercise
local function watch_files(opened)
   local checked, last_seen = {}, {}
   for _, exercise in ipairs(opened.exercises) do
      checked[exercise] = opened:read(exercise)
   end
   return function()
      while true do
         process.await({}, PAUSE_SECONDS)
         for _, exercise in ipairs(opened.exercises) do
            local source = opened:read(exercise)
            if source and source ~= checked[exercise] and source == last_seen[exercise] then
               checked[exercise] = source
               return exercise
            end
            last_seen[exercise] = source
         end
      end
   end
end

---@param opened zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@param parsed table
local function check_and_tell(opened, exercise, parsed)
   local is_live = terminal.is_live(io.stdout)
   if is_live then
      terminal.write(io.stdout, ("%sChecking %s..."):format(terminal.control("home", "erase_screen"), exercise.name))
      io.stdout:flush()
   end
   exit.unless(opened:move_to(exercise))
   local verdict = mark(opened, exercise, parsed)
   terminal.write(io.stdout, is_live and terminal.control("start_of_line", "erase_line") or "")
   say_verdict(opened, exercise, verdict)
   course.say_standing(opened)
end

---@param arguments string[]
---@return integer status
function marking.watch(arguments)
   local description = "Checks an exercise whenever you save its file, until all are done or you press Ctrl-C."
   local parser = course.parser("watch", description, { "", "backwards" })
   parser:argument("name", "The exercise or the track to begin with."):argname("NAME"):args "?"
   course.add_seconds(parser)
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.name)
   local next_saved, named = watch_files(opened), course.select(opened.exercises, { parsed.name })[1]
   check_and_tell(opened, named or opened:pending()[1] or opened.exercises[1], parsed)
   while #opened:pending() > 0 do
      say("%s\n", paint("dim", "Waiting for you to save a file. Ctrl-C stops; for hints, use a second terminal."))
      io.stdout:flush()
      check_and_tell(opened, next_saved(), parsed)
   end
   return exit.SUCCESS
end

return marking
