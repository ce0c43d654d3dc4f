--- One solution on its way through a toolchain. A compiler reads what the source tells it to, so it is confined too.
local copy = require "zaidimas.judge.copy"
local kit = require "zaidimas.judge.kit"
local process = require "zaidimas.io.process"
local sandbox = require "zaidimas.io.sandbox"
local sources = require "zaidimas.judge.sources"
local text = require "zaidimas.base.text"

---@class zaidimas.BuildPlace
---@field scratch string a folder that lasts as long as the games
---@field hidden string[] for the sandbox
---@field unconfined? boolean
---@field memory_mb number that of a game

---@class zaidimas.BuildJob: zaidimas.Submission
---@field place zaidimas.BuildPlace
---@field home string the main file's folder among the files: "", or with "/" at its end
---@field units string the folder of our units
---@field folder string where the compiler works
---@field main_copy? string what the main file is called there
local Job = {}
Job.__index = Job

--- Whether the main file, or one that it uses, passes a test.
---@param test fun(source: string): any
---@return boolean
function Job:any_source(test)
   for _, path in ipairs(sources.reached(self.files, self.main)) do
      if test(self.files[path]) then
         return true
      end
   end
   return false
end

--- The sources of some kinds that are no programs themselves.
---@param kinds string separated by spaces
---@return string[] paths
function Job:parts(kinds)
   local paths = {}
   for _, path in ipairs(text.sorted_keys(self.files)) do
      local is_of_kind = (" " .. kinds .. " "):find((" %s "):format(sources.kind_of(path)), 1, true)
      paths[#paths + 1] = is_of_kind and path ~= self.main and not sources.is_program(self.files, path) and path or nil
   end
   return paths
end

--- Gives the compiler a fresh copy of the files, byte for byte. The main file gets a name that any compiler takes.
---@param name string
---@param changes? table<string, string|false> files to add, or to leave out
---@return string? path of the main file, from the compiler's folder
---@return string? message
---@return "file"? code
function Job:lay(name, changes)
   local laid = {}
   for _, layer in ipairs { self.files, changes or {}, { [self.main] = false } } do
      for path, contents in pairs(layer) do
         laid[path] = contents or nil
      end
   end
   self.main_copy = self.home .. name
   while laid[self.main_copy] do
      self.main_copy = self.main_copy:gsub("%.%a+$", "_%0")
   end
   laid[self.main_copy] = self.files[self.main]
   process.remove_folder(self.folder)
   local done, message, code = copy.lay(self.folder, laid)
   return done and "./" .. self.main_copy, message, code
end

--- Runs a compiler on that copy. Its messages get the main file's own path back.
---@param command string[]
---@param readable? string[] what it needs besides its own installation and our units
---@param settings? string[]
---@return true? compiled
---@return string? message
---@return "compile_error"|"program"? code
function Job:compile(command, readable, settings)
   local run, message = sandbox.run {
      command = command,
      folder = self.folder,
      readable = { self.units, table.unpack(readable or {}) },
      hidden = self.place.hidden,
      settings = { "CCACHE_DISABLE=1", table.unpack(settings or {}) },
      seconds = process.TOOL_SECONDS,
      memory_mb = process.TOOL_MB,
      unconfined = self.place.unconfined,
   }
   if not run then
      return nil, message .. " (is it installed?)", "program"
   elseif run.succeeded then
      return true
   end
   local cause = run.timed_out and ("%s was stopped after %d s"):format(command[1], process.TOOL_SECONDS)
   local name, said = self.main_copy:match "[^/]*$", run.output .. run.errors .. (cause or run.ending.signal or "")
   said = text.replace(text.replace(said, "./" .. self.main_copy, name), self.main_copy, name)
   return nil, text.replace(said, name, self.file), "compile_error"
end

---@param handed zaidimas.Submission
---@param place zaidimas.BuildPlace
---@return zaidimas.BuildJob? job
---@return string? message
---@return "file"? code
return function(handed, place)
   local job = setmetatable({ files = handed.files, main = handed.main, file = handed.file, place = place }, Job)
   job.home, job.units, job.folder =
      handed.main:match "^.*/" or "", place.scratch .. "/units", place.scratch .. "/build"
   local done, message, code = copy.lay(job.units, kit.units())
   return done and job, message, code
end
