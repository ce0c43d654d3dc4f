--- A pupil's folder:
---
---    guess/score.lua, ...         the pupil's files, which only `reset` ever replaces
---    .zaidimas/progress.json      whose version is that of this whole layout
---    .zaidimas/exercises/*.lua    a teacher's own exercises
local exercise = require "zaidimas.lessons.exercise"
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

--- The names in a folder that match a pattern, in order; none if it cannot be read.
---@param path string
---@param pattern string
---@return string[]
local function names_in(path, pattern)
   local names = {}
   local is_readable, next_name, listing = pcall(lfs.dir, path)
   if is_readable then
      for name in next_name, listing do
         if name:find(pattern) then
            names[#names + 1] = name
         end
      end
   end
   table.sort(names)
   return names
end

--- The course folder that holds a folder, or is it, as a path that leads there from the working folder.
---@param from string
---@return string?
function folder.find(from)
   local path = from
   for _ in files.with_slashes(files.absolute(from) .. "/"):gmatch "/" do
      if is_folder(from) and is_folder(path .. "/" .. OURS) then
         return path
      end
      path = path == "." and ".." or path .. "/.."
   end
end

---@param root string
---@return zaidimas.lessons.Folder? course
---@return string? message
---@return string? code
function folder.open(root)
   local self = setmetatable({ root = root, exercises = lessons.built_in(), progress = progress.new() }, Folder)
   for _, name in ipairs(names_in(self:path(EXTRAS), "^[^.].*%.lua$")) do
      local extra, message, code = exercise.load(self:path(EXTRAS .. "/" .. name), "extra")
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

--- Opens what a pupil has handed in: a course folder, or a folder that holds just one.
---@param path string
---@return zaidimas.lessons.Folder? course
---@return string? message
---@return string? code
function folder.open_handed_in(path)
   if folder.has_work(path) then
      return folder.open(path)
   end
   local inner = {}
   for _, name in ipairs(names_in(path, "^[^.]")) do
      if folder.has_work(path .. "/" .. name) then
         inner[#inner + 1] = name
      end
   end
   if #inner == 1 then
      return folder.open(path .. "/" .. inner[1])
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

---@param of zaidimas.lessons.Exercise
---@return string? source the pupil's
---@return string? message
---@return "file"? code
function Folder:read(of)
   return files.read(self:path(of.file))
end

--- "changed" is a file that passed once, but not as it is now.
---@param of zaidimas.lessons.Exercise
---@return "done"|"changed"|"to do"
function Folder:status(of)
   local passed = self.progress.passed[of.name]
   return not passed and "to do" or passed == progress.fingerprint(self:read(of) or "") and "done" or "changed"
end

--- The exercises that are not done, beginning where the pupil is.
---@return zaidimas.lessons.Exercise[]
function Folder:pending()
   local ahead, behind = {}, {}
   for _, each in ipairs(self.exercises) do
      if each.name == self.progress.current then
         ahead, behind = behind, ahead
      end
      if self:status(each) ~= "done" then
         ahead[#ahead + 1] = each
      end
   end
   return table.move(behind, 1, #behind, #ahead + 1, ahead)
end

--- Writes an exercise's starter unless something is there. Returns whether it did.
---@param of zaidimas.lessons.Exercise
---@return boolean? written
---@return string? message
---@return "file"? code
function Folder:supply(of)
   if exists(self:path(of.file)) then
      return false
   end
   return files.write_with_folders(self:path(of.file), exercise.starter_file(of))
end

--- Puts the starter back. Returns the name that the pupil's file now has; false if there was nothing to keep.
---@param of zaidimas.lessons.Exercise
---@return string|false|nil backup
---@return string? message
---@return "file"? code
function Folder:reset(of)
   local path, backup = self:path(of.file), false ---@type string, string|false
   if exists(path) and self:read(of) ~= exercise.starter_file(of) then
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
   local written, message, code = self:supply(of)
   if written == nil then
      return nil, message, code
   end
   return backup
end

--- Keeps a copy of a teacher's exercise, in the place of an earlier one of that name.
---@param extra zaidimas.lessons.Exercise
---@param definition string
---@return true?, string?, "file"?
function Folder:adopt(extra, definition)
   return files.write_with_folders(self:path(("%s/%s.lua"):format(EXTRAS, extra.name)), definition)
end

return folder
