--- A pupil's folder:
---
---    guess/score.lua, ...         the pupil's files, which only `reset` ever replaces
---    .zaidimas/progress.json      whose version is that of this whole layout
---    .zaidimas/exercises/*.lua    a teacher's own exercises, as a rule without their solutions
local definition = require "zaidimas.lessons.definition"
local files = require "zaidimas.io.files"
local lessons = require "zaidimas.lessons"
local lfs = require "zaidimas.io.lfs"
local progress = require "zaidimas.lessons.progress"
local text = require "zaidimas.base.text"

local folder = {}

local OURS = ".zaidimas"
local PROGRESS, EXTRAS = OURS .. "/progress.json", OURS .. "/exercises"

---@class zaidimas.lessons.Folder
---@field root string
---@field exercises zaidimas.lessons.Exercise[]
---@field progress zaidimas.lessons.Progress
local Folder = {}
Folder.__index = Folder

---@param path string
---@return boolean
local function exists(path)
   return lfs.symlinkattributes(path, "mode") ~= nil
end

---@param path string
---@return boolean
local function is_folder(path)
   return lfs.attributes(path, "mode") == "directory"
end

--- Whether a path is of this kind itself, and not a link to one.
---@param path string
---@param mode "file"|"directory"
---@return boolean
local function is_really(path, mode)
   return lfs.symlinkattributes(path, "mode") == mode
end

--- The names in a folder that match a pattern, in order; none if it cannot be read.
---@param path string
---@param pattern string
---@return string[]
local function names_in(path, pattern)
   local names = {}
   for _, name in ipairs(files.names_in(path)) do
      names[#names + 1] = name:find(pattern) and name or nil
   end
   return names
end

--- The course folder that holds a folder, or is it, as a path that leads there from the working folder.
---@param from string
---@return string?
function folder.find(from)
   local path = from
   for _ in (files.absolute(from) .. "/"):gmatch "[/\\]" do
      if is_folder(from) and is_folder(path .. "/" .. OURS) then
         return path
      end
      path = path == "." and ".." or path .. "/.."
   end
end

--- Opens the user's own folder. It runs the teacher's exercises that are kept there.
---@param root string
---@return zaidimas.lessons.Folder? course
---@return string? message
---@return string? code
function folder.open(root)
   local self = setmetatable({ root = root, exercises = lessons.built_in(), progress = progress.new() }, Folder)
   for _, name in ipairs(names_in(self:path(EXTRAS), "^[^.].*%.lua$")) do
      local extra, message, code = definition.load(self:path(EXTRAS .. "/" .. name), "extra")
      if not extra then
         return nil, message, code
      end
      self.exercises[#self.exercises + 1] = extra
   end
   return self:refresh()
end

--- Whether a folder holds a pupil's files. A copy often lacks the hidden folder, so a track's folder will do.
---@param path string
---@return boolean
function folder.has_work(path)
   for _, track in ipairs(lessons.TRACKS) do
      if is_folder(path .. "/" .. track.name) then
         return true
      end
   end
   return is_folder(path .. "/" .. OURS)
end

--- Opens what a pupil has handed in: a course folder, or a folder that holds just one. It runs nothing of it.
---@param path string
---@param exercises zaidimas.lessons.Exercise[] the teacher's
---@return zaidimas.lessons.Folder? course
---@return string? message
---@return string? code
function folder.open_handed_in(path, exercises)
   local inner = {}
   for _, name in ipairs(folder.has_work(path) and {} or names_in(path, "^[^.]")) do
      if
         name ~= "__MACOSX"
         and is_really(path .. "/" .. name, "directory")
         and folder.has_work(path .. "/" .. name)
      then
         inner[#inner + 1] = name
      end
   end
   if folder.has_work(path) or #inner == 1 then
      local root = inner[1] and path .. "/" .. inner[1] or path
      local self = setmetatable({ root = root, exercises = exercises, progress = progress.new() }, Folder)
      -- The record proves nothing, so one that is damaged must not cost the pupil the marks.
      return self:holds(PROGRESS) and self:refresh() or self
   end
   local fault = inner[1] and "holds several course folders: " .. text.list(inner, "and") or "holds no course folder"
   return nil, text.printable(path .. " " .. fault), "invalid"
end

--- Opens a folder, making it a course folder if it is none yet.
---@param root string
---@return zaidimas.lessons.Folder? course
---@return string? message
---@return string? code
function folder.create(root)
   local made, message, code = files.make_folders(root .. "/" .. OURS)
   if not made then
      return nil, message, code
   end
   return folder.open(root)
end

--- A path within the folder, as the pupil would type it.
---@param relative string
---@return string
function Folder:path(relative)
   return self.root == "." and relative or self.root:gsub("/+$", "") .. "/" .. relative
end

--- Whether a plain file lies in a subfolder. A link does not count: it could lead to a classmate's work.
---@param relative string
---@return boolean
function Folder:holds(relative)
   return is_really(self:path(files.folder_of(relative)), "directory") and is_really(self:path(relative), "file")
end

--- Reads the progress again: a second terminal may have changed it.
---@return zaidimas.lessons.Folder? self
---@return string? message
---@return string? code
function Folder:refresh()
   if exists(self:path(PROGRESS)) then
      local record, message, code = progress.read(self:path(PROGRESS))
      if not record then
         return nil, message, code
      end
      self.progress = record
   end
   return self
end

--- Changes the progress, and saves it.
---@param change? fun(record: zaidimas.lessons.Progress)
---@return true?, string?, string?
function Folder:update(change)
   local fresh, message, code = self:refresh()
   if not fresh then
      return nil, message, code
   elseif change then
      change(self.progress)
   end
   return progress.write(self:path(PROGRESS), self.progress)
end

--- Notes that the pupil is at this exercise.
---@param exercise zaidimas.lessons.Exercise
---@return true?, string?, string?
function Folder:move_to(exercise)
   return self:update(function(record)
      record.current = exercise.name
   end)
end

--- Notes the verdict on a source.
---@param exercise zaidimas.lessons.Exercise
---@param source? string
---@param verdict zaidimas.lessons.Verdict
---@return true?, string?, string?
function Folder:record(exercise, source, verdict)
   return self:update(function(record)
      record.passed[exercise.name] = source and verdict.passed and progress.fingerprint(source) or nil
   end)
end

--- Notes that one more hint is shown, if there is one. `progress.hints` then has their number.
---@param exercise zaidimas.lessons.Exercise
---@return true?, string?, string?
function Folder:next_hint(exercise)
   return self:update(function(record)
      record.hints[exercise.name] = math.min(record.hints[exercise.name] or 0, #exercise.hints - 1) + 1
   end)
end

--- Notes that the solution is viewed.
---@param exercise zaidimas.lessons.Exercise
---@return true?, string?, string?
function Folder:view_solution(exercise)
   return self:update(function(record)
      local name = exercise.name
      record.viewed[name] = record.viewed[name] or record.passed[name] and "after" or "before"
   end)
end

---@param exercise zaidimas.lessons.Exercise
---@return string? source the pupil's
---@return string? message
---@return "file"? code
function Folder:read(exercise)
   return files.read_bytes(self:path(exercise.file))
end

--- "changed" is a file that passed once, but not as it is now.
---@param exercise zaidimas.lessons.Exercise
---@return "done"|"changed"|"to do"
function Folder:status(exercise)
   local passed = self.progress.passed[exercise.name]
   return not passed and "to do" or passed == progress.fingerprint(self:read(exercise) or "") and "done" or "changed"
end

--- The exercises that are not done, beginning where the pupil is.
---@return zaidimas.lessons.Exercise[]
function Folder:pending()
   local ahead, behind = {}, {}
   for _, exercise in ipairs(self.exercises) do
      if exercise.name == self.progress.current then
         ahead, behind = behind, ahead
      end
      if self:status(exercise) ~= "done" then
         ahead[#ahead + 1] = exercise
      end
   end
   return table.move(behind, 1, #behind, #ahead + 1, ahead)
end

--- Writes an exercise's starter unless something is there. Returns whether it did.
---@param exercise zaidimas.lessons.Exercise
---@return boolean? written
---@return string? message
---@return "file"? code
function Folder:supply(exercise)
   if exists(self:path(exercise.file)) then
      return false
   end
   return files.write_with_folders(self:path(exercise.file), definition.starter_file(exercise))
end

--- Begins an exercise again. Returns the name that the pupil's file now has; false if there was nothing to keep.
---@param exercise zaidimas.lessons.Exercise
---@return string|false|nil backup
---@return string? message
---@return "file"? code
function Folder:reset(exercise)
   local path, backup = self:path(exercise.file), false ---@type string, string|false
   if exists(path) and self:read(exercise) ~= definition.starter_file(exercise) then
      local number = 0
      repeat
         number = number + 1
         backup = ("%s.%d.bak"):format(path, number)
      until not exists(backup)
      local renamed, why = os.rename(path, backup)
      if not renamed then
         return nil, "cannot keep a backup: " .. text.printable(tostring(why)), "file"
      end
   end
   local written, message, code = self:supply(exercise)
   if written ~= nil then
      written, message, code = self:update(function(record)
         record.current, record.passed[exercise.name], record.hints[exercise.name] = exercise.name, nil, nil
      end)
   end
   if written == nil then
      return nil, message, code
   end
   return backup
end

--- Where a teacher's exercise is kept.
---@param extra zaidimas.lessons.Exercise
---@return string
function Folder:definition_path(extra)
   return self:path(("%s/%s.lua"):format(EXTRAS, extra.name))
end

--- The names of the teacher's exercises that the pupil has files for.
---@return string[]
function Folder:extra_files()
   return names_in(self:path "extra", "^[^.].*%.lua$")
end

return folder
