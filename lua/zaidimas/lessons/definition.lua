--- Reads the file that describes an exercise, and makes the texts that a pupil gets from it.
local check = require "zaidimas.base.check"
local files = require "zaidimas.io.files"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"

local definition = {}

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
---@field source string the definition's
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
   local fields = check.options(check.argument("what the file returns", chunk(), check.table), REQUIRED, OPTIONAL)
   for _, key in ipairs(text.sorted_keys(REQUIRED)) do
      check.argument(key, fields[key], REQUIRED[key])
   end
   return fields
end

--- Runs a definition, which is code: it must come from the library or from the teacher.
---@param source string
---@param name string
---@param track string
---@return zaidimas.lessons.Exercise?
---@return string? fault
function definition.parse(source, name, track)
   local chunk, problem = load(source, "@" .. name .. ".lua", "t")
   local loaded, found = false, problem --[[@as any]]
   if chunk then
      loaded, found = pcall(run_definition, chunk)
   end
   if loaded then
      found.name, found.track, found.source, found.file = name, track, source, ("%s/%s.lua"):format(track, name)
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
function definition.load(path, track)
   return stored.read(path, "an exercise", function(source)
      local name = files.name_of(path):match "^([a-z][a-z0-9_]*)%.lua$"
      if not name then
         return nil, "name its file with small letters, digits and _, as in triple_jump.lua"
      end
      return definition.parse(source, name, track)
   end)
end

--- False for a teacher's exercise that was handed out without it.
---@param exercise zaidimas.lessons.Exercise
---@return boolean
function definition.has_solution(exercise)
   return exercise.solution:find "%S" ~= nil
end

--- The first and last place of the next comment or string in some valid Lua.
---@param source string
---@param from integer
---@return integer? first
---@return integer? last
local function find_literal(source, from)
   for place in source:gmatch("()[-[\"']", from) do
      local first = tonumber(place) --[[@as integer]]
      local last = select(2, source:find("^%[(=*)%[.-%]%1%]", source:match("^%-%-()", first) or first))
         or select(2, source:find("^%-%-[^\n]*", first))
         or select(2, source:gsub("\\.", "__"):find("^([\"']).-%1", first))
      if last then
         return first, last
      end
   end
end

--- The exercise with the strings of its solution and its argument made empty in the source, and all else as it was.
---@param exercise zaidimas.lessons.Exercise
---@return zaidimas.lessons.Exercise? nil if its solution is not made of strings that serve nothing else
function definition.without_solution(exercise)
   local function secret_part(version)
      return version.solution .. (version.argument or "")
   end
   local function open_part(version)
      return definition.starter_file(version) .. table.concat(version.hints)
   end
   local first, last = find_literal(exercise.source, 1)
   while first do
      local source = exercise.source
      local is_string = not source:find("^%-", first)
      local emptied = is_string
         and definition.parse(source:sub(1, first - 1) .. '""' .. source:sub(last + 1), exercise.name, exercise.track)
      if emptied and #secret_part(emptied) < #secret_part(exercise) and open_part(emptied) == open_part(exercise) then
         exercise, last = emptied, first + 1
      end
      first, last = find_literal(exercise.source, last + 1)
   end
   return not definition.has_solution(exercise) and exercise or nil
end

--- The title, and where the task comes from.
---@param exercise zaidimas.lessons.Exercise
---@return string
function definition.heading(exercise)
   return exercise.label and ("%s (%s)"):format(exercise.title, exercise.label) or exercise.title
end

---@param prose string
---@return string
local function as_comment(prose)
   return (text.trim(prose):gsub("[^\n]*", function(line)
      return line == "" and "--" or "-- " .. line
   end))
end

---@param exercise zaidimas.lessons.Exercise
---@param prose string?
---@param code string
---@return string
local function lua_file(exercise, prose, code)
   local parts = { as_comment(definition.heading(exercise) .. "\n\n" .. (prose or "")) }
   if exercise.given then
      parts[#parts + 1] = text.trim(exercise.given)
   end
   parts[#parts + 1] = text.trim(code)
   return table.concat(parts, "\n\n") .. "\n"
end

--- The file that a pupil begins with: the task as a comment, and code to finish.
---@param exercise zaidimas.lessons.Exercise
---@return string
function definition.starter_file(exercise)
   local commands = ("\n\nCheck it: zaidimas learn check %s\nStuck?    zaidimas learn hint %s"):format(
      exercise.name,
      exercise.name
   )
   return lua_file(exercise, text.trim(exercise.text) .. commands, exercise.starter)
end

--- The model solution, under the argument for it.
---@param exercise zaidimas.lessons.Exercise
---@return string
function definition.solution_file(exercise)
   return lua_file(exercise, exercise.argument, exercise.solution)
end

return definition
