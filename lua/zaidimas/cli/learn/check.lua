--- `zaidimas learn check [NAME...] [FOLDER...]`
local class = require "zaidimas.cli.learn.class"
local course = require "zaidimas.cli.learn.course"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local folder = require "zaidimas.lessons.folder"
local lessons = require "zaidimas.lessons"
local lfs = require "zaidimas.io.lfs"
local marking = require "zaidimas.cli.learn.marking"
local terminal = require "zaidimas.cli.terminal"

local DESCRIPTION = "Checks your solution of an exercise; by default, of the one that you are at. "
   .. "Pupils' folders give one table. The exit status is 0 only if all that was checked passes."

local EXAMPLES = { "", "score", "backwards", "--all --json --dir course", "class/* --csv > marks.csv" }

--- Tells the pupils' folders from the words for exercises. A folder with the name of a track or of an exercise is a
--- pupil's only if it holds a course.
---@param words string[]
---@return string[] folders
---@return string[] names
local function split_words(words)
   local folders, names = {}, {}
   for _, word in ipairs(words) do
      local is_folder = lfs.attributes(word, "mode") == "directory"
      local is_pupil = is_folder and (folder.has_work(word) or not lessons.has_name(files.name_of(word):lower()))
      table.insert(is_pupil and folders or names, word)
   end
   return folders, names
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
      marking.move_to(opened, chosen[1])
   end
   for i, each in ipairs(chosen) do
      local verdict = marking.mark(opened, each, parsed.seconds)
      results[i], passed =
         { name = each.name, passed = verdict.passed, message = verdict.message }, passed and verdict.passed
      if #chosen == 1 and not parsed.json then
         marking.say_verdict(opened, each, verdict)
      elseif not parsed.json then
         marking.say_outcome(each, verdict)
      end
   end
   if parsed.json then
      terminal.say_json { passed = passed, exercises = results }
   else
      marking.say_standing(opened)
   end
   return passed and exit.SUCCESS or exit.NEGATIVE
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("check", DESCRIPTION, EXAMPLES)
   parser:argument("names", "Exercises, their files, or tracks; and pupils' folders."):argname("NAME"):args "*"
   parser:flag("--all", "Check every exercise.")
   marking.add_seconds(parser)
   parser:mutex(parser:flag("--json", "Print the results as JSON."), parser:flag("--csv", "Print the table as CSV."))
   local parsed = parser:parse(arguments)
   local folders, names = split_words(parsed.names)
   if folders[1] and parsed.dir then
      return exit.fail "give either --dir or pupils' folders"
   elseif folders[1] or parsed.csv then
      folders[1] = folders[1] or course.open(parsed.dir, names[1]).root
      return class.check(folders, parsed.all and {} or names, parsed)
   end
   return check_own_work(parsed)
end
