--- Reads the file that describes an exercise, and makes the texts that a pupil gets from it.
local check = require "zaidimas.base.check"
local files = require "zaidimas.io.files"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"

local exercise = {}

--- What an exercise's file returns.
---@class zaidimas.ExerciseDefinition
---@field title string
---@field label? string where the task comes from
---@field text string the task, with a worked example
---@field given? string code that both the starter and the solution begin with
---@field starter string
---@field hints string[]
---@field solution string
---@field argument? string why the solution is right
---@field forbidden? string[] library functions that would do the exercise, as lessons/forbidden.lua names them
---@field check fun(pupil: zaidimas.Pupil): string? says what it has established

---@class zaidimas.lessons.Exercise: zaidimas.ExerciseDefinition
---@field name string
---@field track string
---@field path string of the definition
---@field file string the pupil's, within their folder

local MOST_HINTS = 20

local REQUIRED = {
   title = check.string,
   text = check.string,
   starter = check.string,
   hints = check.list(check.string, 1, MOST_HINTS),
   solution = check.string,
   check = check.callback,
}
local OPTIONAL =
   { label = check.string, given = check.string, argument = check.string, forbidden = check.list(check.string) }

---@param chunk function
---@return zaidimas.lessons.Exercise
local function run_definition(chunk)
   local definition = check.options(check.argument("what the file returns", chunk(), check.table), REQUIRED, OPTIONAL)
   for _, key in ipairs(text.sorted_keys(REQUIRED)) do
      check.argument(key, definition[key], REQUIRED[key])
   end
   return definition
end

---@param source string
---@param name string
---@return zaidimas.lessons.Exercise?
---@return string? fault
local function parse(source, name)
   local chunk, problem = load(source, "@" .. name .. ".lua", "t")
   local loaded, found = false, problem --[[@as any]]
   if chunk then
      loaded, found = pcall(run_definition, chunk)
   end
   if loaded then
      return found
   end
   local is_own_line = tostring(found):find(name .. ".lua:", 1, true) == 1
   return nil, (tostring(found):gsub("^[^\n]-:(%d+): ", is_own_line and "line %1: " or ""))
end

--- An exercise is named after its file.
---@param path string
---@param track string
---@return zaidimas.lessons.Exercise? exercise
---@return string? message
---@return "file"|"invalid"|nil code
function exercise.load(path, track)
   return stored.read(path, "an exercise", function(source)
      local name = files.name_of(path):match "^([a-z][a-z0-9_]*)%.lua$"
      if not name then
         return nil, "name its file with small letters, digits and _, as in triple_jump.lua"
      end
      local found, fault = parse(source, name)
      if found then
         found.name, found.track, found.path, found.file = name, track, path, ("%s/%s.lua"):format(track, name)
      end
      return found, fault
   end)
end

--- The title, and where the task comes from.
---@param of zaidimas.lessons.Exercise
---@return string
function exercise.heading(of)
   return of.label and ("%s (%s)"):format(of.title, of.label) or of.title
end

---@param prose string
---@return string
local function as_comment(prose)
   return (text.trim(prose):gsub("[^\n]*", function(line)
      return line == "" and "--" or "-- " .. line
   end))
end

---@param of zaidimas.lessons.Exercise
---@param prose string?
---@param code string
---@return string
local function lua_file(of, prose, code)
   local parts = { as_comment(exercise.heading(of) .. "\n\n" .. (prose or "")) }
   if of.given then
      parts[#parts + 1] = text.trim(of.given)
   end
   parts[#parts + 1] = text.trim(code)
   return table.concat(parts, "\n\n") .. "\n"
end

--- The file that a pupil begins with: the task as a comment, and code to finish.
---@param of zaidimas.lessons.Exercise
---@return string
function exercise.starter_file(of)
   local commands = ("\n\nCheck it: zaidimas learn check %s\nStuck?    zaidimas learn hint %s"):format(of.name, of.name)
   return lua_file(of, text.trim(of.text) .. commands, of.starter)
end

--- The model solution, under the argument for it.
---@param of zaidimas.lessons.Exercise
---@return string
function exercise.solution_file(of)
   return lua_file(of, of.argument, of.solution)
end

return exercise
