--- From the paths on a command line to the solutions of a class, and the files that are written about them.
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local output = require "zaidimas.cli.output"
local process = require "zaidimas.io.process"
local pupil = require "zaidimas.judge.pupil"
local sandbox = require "zaidimas.io.sandbox"
local submission = require "zaidimas.judge.submission"
local text = require "zaidimas.base.text"

--- Closing it removes what was unpacked.
---@class zaidimas.cli.Class
---@field paths string[] one for each solution
---@field names string[] all different
---@field unpacked table<string, string> the zip that each scratch folder stands for
local Class = {}
Class.__index = Class

function Class:__close()
   for folder in pairs(self.unpacked) do
      process.remove_folder(folder)
   end
end

--- A path or a message, with each download's own name in place of the folder where it was unpacked.
---@param words string
---@return string
function Class:shown(words)
   for folder, zip in pairs(self.unpacked) do
      words = text.replace(words, folder, zip)
   end
   return words
end

--- The paths in a whole download from Moodle, be it a folder or a zip; or else the path itself.
--- A zip that cannot be unpacked gets its own row later.
---@param path string
---@param unconfined? boolean
---@return string[]
function Class:expand(path, unconfined)
   local is_zip = pupil.is_zip(path) and lfs.attributes(path, "mode") == "file"
   local head = is_zip and not files.name_of(path):find "_assignsubmission_" and files.read_bytes(path)
   if not (head and head:find("_assignsubmission_", 1, true)) then
      return pupil.moodle_download(path) or { path }
   end
   local folder = exit.unless(process.scratch_folder()).path
   self.unpacked[folder] = path
   return submission.unzip(path, folder, unconfined) and pupil.moodle_download(folder) or { path }
end

--- Finds the solutions. It passes over our own output, which `class/*` takes in on a second run.
--- A class that cannot be confined ends the command.
---@param parsed table
function Class:gather(parsed)
   local paths, is_ours = {}, {}
   for _, own in ipairs { "/dev/stdout", parsed.feedback or parsed.records } do
      is_ours[files.identity(own)] = parsed.files[2] ~= nil
   end
   for _, given in ipairs(parsed.files) do
      for _, path in ipairs(not is_ours[files.identity(given)] and self:expand(given, parsed.unconfined) or {}) do
         output.protect(path)
         table.insert(paths, path)
      end
   end
   self.paths = pupil.one_each(paths)
   self.names = pupil.names(self.paths)
   if self.paths[2] and not parsed.unconfined and sandbox.refusal() then
      exit.fail(sandbox.refusal(), "program")
   end
end

--- What tells a solution from a namesake in another class or of another week, even once both have been moved.
---@param number integer
---@return string
function Class:subject(number)
   local path = files.absolute(self:shown(self.paths[number]))
   return files.name_of(files.folder_of(path)) .. "/" .. files.name_of(path)
end

local class = {}

---@return zaidimas.cli.Class
function class.new()
   return setmetatable({ paths = {}, names = {}, unpacked = {} }, Class)
end

--- Returns a function that claims files in a folder, under names that differ on any file system.
--- Each is ours to replace only while nobody has changed it.
---@param flag string
---@param folder string
---@param force? boolean
---@param what string such a file, in words
---@return fun(stem: string, extension: string, subject: string, comment: string): zaidimas.cli.Output
function class.claimer(flag, folder, force, what)
   output.check_folder(check.argument(flag, folder, check.path))
   exit.unless(files.make_folders(folder))
   local is_taken = {}
   return function(stem, extension, subject, comment)
      stem = stem:gsub('[%c/\\:*?"<>|]', "-")
      local name, copies = stem, 1
      while is_taken[text.fold(name)] do
         copies = copies + 1
         name = ("%s-%d"):format(stem, copies)
      end
      is_taken[text.fold(name)] = true
      return output.claim(("%s/%s.%s"):format(folder, name, extension), force, output.sealed(what, subject, comment))
   end
end

return class
