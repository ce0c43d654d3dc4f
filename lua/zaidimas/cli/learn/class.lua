--- `zaidimas learn check FOLDER...`: checks several pupils' folders into one table, and changes nothing in them.
local course = require "zaidimas.cli.learn.course"
local csv = require "zaidimas.cli.csv"
local examiner = require "zaidimas.cli.learn.examiner"
local exercise = require "zaidimas.lessons.exercise"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local folder = require "zaidimas.lessons.folder"
local progress = require "zaidimas.lessons.progress"
local progress_bar = require "zaidimas.cli.progress_bar"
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

--- A pupil is named after their folder; or after its whole path, if two folders have one name.
---@param paths string[]
---@return string[]
local function name_pupils(paths)
   local names, is_taken = {}, {}
   for i, path in ipairs(paths) do
      names[i] = files.name_of(path == "." and files.absolute "" or path)
      if is_taken[names[i]] then
         return paths
      end
      is_taken[names[i]] = true
   end
   return names
end

--- The exercises that the words mean, among those of all the folders. Without words, all of them.
---@param folders table<integer, zaidimas.lessons.Folder>
---@param words string[]
---@return zaidimas.lessons.Exercise[]
local function choose(folders, words)
   local all, is_listed = {}, {}
   for _, number in ipairs(text.sorted_keys(folders)) do
      for _, each in ipairs(folders[number].exercises) do
         if not is_listed[each.name] then
            all[#all + 1], is_listed[each.name] = each, true
         end
      end
   end
   return words[1] and course.select(all, words) or all
end

---@param opened zaidimas.lessons.Folder
---@param of zaidimas.lessons.Exercise
---@param seconds? number
---@return table result
local function check_one(opened, of, seconds)
   local source, viewed = opened:read(of), opened.progress.viewed[of.name]
   local result = { name = of.name, status = "not started", passed = false, viewed = viewed }
   if source and progress.fingerprint(source) ~= progress.fingerprint(exercise.starter_file(of)) then
      local verdict = examiner.verdict(of, source, { file = opened:path(of.file), seconds = seconds })
      result.passed, result.message = verdict.passed, verdict.message
      result.status = not verdict.passed and "failed" or viewed == "before" and "passed after viewing" or "passed"
   end
   return result
end

---@param report zaidimas.cli.PupilReport
---@param opened zaidimas.lessons.Folder
---@param chosen zaidimas.lessons.Exercise[]
---@param seconds? number
local function check_pupil(report, opened, chosen, seconds)
   local bar <close> = progress_bar("exercises of " .. text.printable(report.pupil))
   local started = os.time()
   for i, of in ipairs(chosen) do
      local result = check_one(opened, of, seconds)
      report.exercises[i] = result
      report.passed = report.passed + (result.passed and 1 or 0)
      report.viewed = report.viewed + (result.viewed == "before" and 1 or 0)
      report.hints = report.hints + (opened.progress.hints[of.name] or 0)
      bar.update { seconds = os.time() - started, nodes = i, fraction = i / #chosen }
   end
end

--- A mark for each exercise, with a column for each track.
---@param chosen zaidimas.lessons.Exercise[]
---@param results? table[] without them, the tracks' names
---@return string
local function draw_marks(chosen, results)
   local columns, marks = {}, ""
   for i, of in ipairs(chosen) do
      marks = marks .. (results and MARKS[results[i].status] or " ")
      if of.track ~= (chosen[i + 1] or {}).track then
         table.insert(columns, text.pad(results and marks or of.track, math.max(#marks, #of.track)))
         marks = ""
      end
   end
   return text.trim(table.concat(columns, "  "))
end

---@param reports zaidimas.cli.PupilReport[]
---@param chosen zaidimas.lessons.Exercise[]
local function show_table(reports, chosen)
   local width, row = #"Pupil", "%s  %6s  %6s  %5s  %s"
   for _, report in ipairs(reports) do
      width = math.max(width, utf8.len(text.printable(report.pupil)) --[[@as integer]])
   end
   local heading = row:format(text.pad("Pupil", width), "Passed", "Viewed", "Hints", draw_marks(chosen))
   terminal.say("%s", terminal.paint("bold", heading))
   for _, report in ipairs(reports) do
      local name, passed = text.pad(text.printable(report.pupil), width), ("%d/%d"):format(report.passed, #chosen)
      if report.error then
         terminal.say("%s  not checked", name)
      else
         terminal.say(row, name, passed, report.viewed, report.hints, draw_marks(chosen, report.exercises))
      end
   end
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
   for place, of in ipairs(chosen) do
      local column = of.track .. "/" .. of.name
      columns[#columns + 1] = column
      for i, report in ipairs(reports) do
         rows[i][column] = (report.exercises[place] or {}).status
      end
   end
   csv.say(columns, rows)
end

--- A folder that cannot be opened does not cost the others their results.
---@param paths string[] the pupils' folders
---@param words string[] exercises and tracks
---@param parsed table
---@return integer status
function class.check(paths, words, parsed)
   local reports, folders, status = {}, {}, exit.SUCCESS
   for i, name in ipairs(name_pupils(paths)) do
      reports[i] = { pupil = name, folder = paths[i], passed = 0, viewed = 0, hints = 0, exercises = {} }
      folders[i], reports[i].error = folder.open_handed_in(paths[i])
      if not folders[i] then
         terminal.complain(reports[i].error)
         status = exit.BAD_INPUT
      end
   end
   local chosen = choose(folders, words)
   for _, i in ipairs(text.sorted_keys(folders)) do
      check_pupil(reports[i], folders[i], chosen, parsed.seconds)
      status = math.max(status, reports[i].passed == #chosen and exit.SUCCESS or exit.NEGATIVE)
   end
   if parsed.json then
      terminal.say_json { passed = status == exit.SUCCESS, pupils = reports }
   elseif parsed.csv then
      show_csv(reports, chosen)
   else
      show_table(reports, chosen)
   end
   return status
end

return class
