--- `zaidimas learn check FOLDER...`: checks several pupils' folders into one table, with the teacher's exercises.
--- It changes nothing in them, and runs nothing of theirs but the solutions.
local course = require "zaidimas.cli.learn.course"
local definition = require "zaidimas.lessons.definition"
local examiner = require "zaidimas.cli.learn.examiner"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local folder = require "zaidimas.lessons.folder"
local judge_class = require "zaidimas.cli.judge.class"
local lessons = require "zaidimas.lessons"
local lfs = require "zaidimas.io.lfs"
local process = require "zaidimas.io.process"
local progress = require "zaidimas.lessons.progress"
local progress_bar = require "zaidimas.cli.progress_bar"
local pupil = require "zaidimas.judge.pupil"
local sandbox = require "zaidimas.io.sandbox"
local submission = require "zaidimas.judge.submission"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local class = {}

---@class zaidimas.cli.PupilReport
---@field pupil string
---@field folder string
---@field error? string why the folder could not be checked
---@field passed integer exercises
---@field viewed integer exercises whose solution was viewed before they passed
---@field hints integer
---@field exercises { name: string, status: string, passed: boolean, message: string?, viewed: string? }[]

local MARKS = { passed = "+", ["passed after viewing"] = "*", failed = "-", ["not started"] = "." }
local LEGEND = "+ passed   * passed after viewing the solution   - failed   . not started"

--- Tells the pupils' folders and zips from the words for exercises. A folder with the name of a track or an exercise
--- is a pupil's only if it holds a course.
---@param words string[]
---@return string[] folders
---@return string[] names
function class.split_words(words)
   local folders, names = {}, {}
   for _, word in ipairs(words) do
      local mode, is_name = lfs.attributes(word, "mode"), lessons.has_name(text.fold(files.name_of(word)))
      local is_pupil = mode == "directory" and (folder.has_work(word) or not is_name) or mode and pupil.is_zip(word)
      table.insert(is_pupil and folders or names, word)
   end
   return folders, names
end

---@param parsed table
---@return boolean
function class.is_confined(parsed)
   return not parsed.unconfined and not sandbox.obstacle()
end

---@param parsed table
function class.say_if_unconfined(parsed)
   if not class.is_confined(parsed) then
      terminal.say(
         "%s",
         terminal.paint("dim", ("The checks ran unconfined: %s."):format(sandbox.obstacle() or "--unconfined"))
      )
   end
end

---@param opened zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@param options zaidimas.cli.ExaminerOptions
---@return table result
local function check_one(opened, exercise, options)
   local source, viewed = opened:holds(exercise.file) and opened:read(exercise), opened.progress.viewed[exercise.name]
   local result = { name = exercise.name, status = "not started", passed = false, viewed = viewed }
   if source and progress.fingerprint(source) ~= progress.fingerprint(definition.starter_file(exercise)) then
      options.file = exercise.file
      local verdict = examiner.verdict(exercise, source, options)
      result.passed, result.message = verdict.passed, verdict.message
      result.status = not verdict.passed and "failed" or viewed == "before" and "passed after viewing" or "passed"
   end
   return result
end

---@param report zaidimas.cli.PupilReport
---@param opened zaidimas.lessons.Folder
---@param options zaidimas.cli.ExaminerOptions
local function check_pupil(report, opened, options)
   local bar <close> = progress_bar("exercises of " .. text.printable(report.pupil))
   local chosen, started = opened.exercises, os.time()
   for i, exercise in ipairs(chosen) do
      local result = check_one(opened, exercise, options)
      report.exercises[i] = result
      report.passed = report.passed + (result.passed and 1 or 0)
      report.viewed = report.viewed + (result.viewed == "before" and 1 or 0)
      report.hints = report.hints + (opened.progress.hints[exercise.name] or 0)
      bar.update { seconds = os.time() - started, nodes = i, fraction = i / #chosen }
   end
end

--- Adds a cell to a row for each track, with a mark for each exercise.
---@param row any[]
---@param chosen zaidimas.lessons.Exercise[]
---@param results? table[] without them, the cells are the tracks' names
---@return any[] row
local function with_marks(row, chosen, results)
   for i, exercise in ipairs(chosen) do
      if exercise.track ~= (chosen[i - 1] or {}).track then
         row[#row + 1] = results and "" or exercise.track
      end
      row[#row] = row[#row] .. (results and MARKS[results[i].status] or "")
   end
   return row
end

---@param reports zaidimas.cli.PupilReport[]
---@param chosen zaidimas.lessons.Exercise[]
local function show_table(reports, chosen)
   local rows = { with_marks({ "Pupil", "Passed", "Viewed", "Hints" }, chosen) }
   for i, report in ipairs(reports) do
      local counts = { report.pupil, ("%d/%d"):format(report.passed, #chosen), report.viewed, report.hints }
      rows[i + 1] = report.error and { report.pupil, "", "", "", "not checked" }
         or with_marks(counts, chosen, report.exercises)
   end
   terminal.table(rows, "lrrr")
   terminal.say("\n%s", LEGEND)
end

--- An exercise's column is named with its track, so that no exercise can take the name of another column.
---@param reports zaidimas.cli.PupilReport[]
---@param chosen zaidimas.lessons.Exercise[]
local function show_csv(reports, chosen)
   local columns, rows = { "pupil", "passed", "viewed", "hints", "error" }, {}
   for i, report in ipairs(reports) do
      rows[i] = report.error and { pupil = report.pupil, error = report.error }
         or setmetatable({}, { __index = report })
   end
   for place, exercise in ipairs(chosen) do
      local column = exercise.track .. "/" .. exercise.name
      columns[#columns + 1] = column
      for i, report in ipairs(reports) do
         rows[i][column] = (report.exercises[place] or {}).status
      end
   end
   terminal.say_csv(columns, rows)
end

--- Without a master, a teacher could take a table that lacks their own exercises for the whole.
---@param opened zaidimas.lessons.Folder
---@param is_told table<string, true> the files that have been named already
local function warn_of_extras(opened, is_told)
   for _, name in ipairs(opened:extra_files()) do
      if not is_told[name] then
         terminal.complain(("extra/%s is not checked: give --dir, with your own course folder"):format(name))
      end
      is_told[name] = true
   end
end

--- Opens a pupil's folder or zip, or the one zip in a folder, as Moodle hands it over.
---@param given zaidimas.cli.Class
---@param path string
---@param chosen zaidimas.lessons.Exercise[]
---@param unconfined? boolean
---@return zaidimas.lessons.Folder?, string?
local function open_work(given, path, chosen, unconfined)
   local inside = files.names_in(path)
   local zip = #inside == 1 and path .. "/" .. inside[1] or path
   if pupil.is_zip(zip) and lfs.attributes(zip, "mode") == "file" then
      path = exit.unless(process.scratch_folder()).path
      given.unpacked[path] = zip
      local is_unpacked, fault = submission.unzip(zip, path, unconfined)
      if not is_unpacked then
         return nil, given:shown(fault --[[@as string]])
      end
   end
   local opened, fault = folder.open_handed_in(path, chosen)
   return opened, fault and given:shown(fault)
end

--- A folder that cannot be opened does not cost the others their results.
---@param paths string[] the pupils' folders
---@param master? zaidimas.lessons.Folder the teacher's; without it, only the library's exercises are known
---@param words string[] exercises and tracks
---@param parsed table
---@return integer status
function class.check(paths, master, words, parsed)
   local given <close> = judge_class.new()
   given:gather { files = paths, unconfined = parsed.unconfined }
   local known = master and master.exercises or lessons.built_in()
   local chosen, reports, is_told, status = words[1] and course.select(known, words) or known, {}, {}, exit.SUCCESS
   local hidden = table.move(paths, 1, #paths, master and 2 or 1, { master and master.root })
   local options = { file = "", seconds = parsed.seconds, unconfined = parsed.unconfined, hidden = hidden }
   for i, path in ipairs(given.paths) do
      local opened, fault = open_work(given, path, chosen, parsed.unconfined)
      reports[i] = { pupil = given.names[i], error = fault, passed = 0, viewed = 0, hints = 0, exercises = {} }
      reports[i].folder = given:shown(path)
      if not opened then
         terminal.complain(fault)
      else
         if not master and not words[1] then
            warn_of_extras(opened, is_told)
         end
         check_pupil(reports[i], opened, options)
      end
      status =
         math.max(status, fault and exit.BAD_INPUT or reports[i].passed < #chosen and exit.NEGATIVE or exit.SUCCESS)
   end
   if parsed.json then
      terminal.say_json { passed = status == exit.SUCCESS, pupils = reports, confined = class.is_confined(parsed) }
   elseif parsed.csv then
      show_csv(reports, chosen)
   else
      show_table(reports, chosen)
      class.say_if_unconfined(parsed)
   end
   return status
end

return class
