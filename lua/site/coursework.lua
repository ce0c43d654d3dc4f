--- The pupil's course folder, which is the same as `zaidimas learn init` makes.
local definition = require "zaidimas.lessons.definition"
local files = require "zaidimas.io.files"
local folder = require "zaidimas.lessons.folder"
local lines = require "zaidimas.io.lines"
local visit = require "site.visit"

local coursework = {}

local PROGRESS = ".zaidimas/progress.json"

--- Opening reads every exercise, so it is done once.
---@type zaidimas.lessons.Folder?
local opened

---@param at site.Visit
---@return zaidimas.lessons.Folder
function coursework.open(at)
   opened = opened or at:demand(at.words.cannot, folder.create(visit.home .. "/course"))
   return at:demand(at.words.cannot, opened:refresh())
end

--- The pupil's file, or else the starter.
---@param course zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@return string
function coursework.source(course, exercise)
   return course:read(exercise) or definition.starter_file(exercise)
end

--- Has the browser keep the record of progress, as the folder has just written it.
---@param at site.Visit
---@param course zaidimas.lessons.Folder
function coursework.keep_progress(at, course)
   at:keep(course:path(PROGRESS), assert(lines.read(course:path(PROGRESS))))
end

--- The pupil's earlier files for an exercise, the oldest first, named as `zaidimas learn reset` names them.
---@param course zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@return { file: string, source: string }[]
function coursework.backups(course, exercise)
   local backups = {}
   repeat
      local file = ("%s.%d.bak"):format(exercise.file, #backups + 1)
      local source = files.read_bytes(course:path(file))
      backups[#backups + 1] = source and { file = file, source = source }
   until not source
   return backups
end

--- Puts another source in the place of the pupil's, which becomes a backup unless it is the starter.
---@param at site.Visit
---@param course zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@param source string
function coursework.replace(at, course, exercise, source)
   local old = coursework.source(course, exercise)
   if old ~= source then
      local backup = at:demand(at.words.cannot, course:reset(exercise))
      if backup then
         at:keep(backup, old)
      end
      at:keep(course:path(exercise.file), source)
   end
end

--- All of the folder, by the paths in it.
---@param course zaidimas.lessons.Folder
---@return table<string, string>
function coursework.pack(course)
   assert(course:update())
   local packed = { [PROGRESS] = lines.read(course:path(PROGRESS)) }
   for _, exercise in ipairs(course.exercises) do
      packed[exercise.file] = coursework.source(course, exercise)
      for _, backup in ipairs(coursework.backups(course, exercise)) do
         packed[backup.file] = backup.source
      end
   end
   return packed
end

--- Takes in the work from another folder. A file that is only a starter there replaces nothing.
---@param at site.Visit
---@param course zaidimas.lessons.Folder
---@param path string
---@return integer count of the exercises that it had work for
function coursework.restore(at, course, path)
   local other, count = at:demand(at.words.course.not_ours, (folder.open_handed_in(path, course.exercises))), 0
   for _, exercise in ipairs(course.exercises) do
      local source = other:read(exercise)
      if source and source ~= definition.starter_file(exercise) then
         coursework.replace(at, course, exercise, source)
         count = count + 1
      end
   end
   assert(course:update(function(record)
      for name, hints in pairs(other.progress.hints) do
         record.hints[name] = math.max(record.hints[name] or 0, hints)
      end
      for name, when in pairs(other.progress.viewed) do
         record.viewed[name] = record.viewed[name] or when
      end
      for name, fingerprint in pairs(other.progress.passed) do
         record.passed[name] = fingerprint
      end
   end))
   coursework.keep_progress(at, course)
   return count
end

return coursework
