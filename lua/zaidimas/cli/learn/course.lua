--- What the commands of `zaidimas learn` share: finding the pupil's folder and the exercises that they mean, and
--- telling where the pupil stands.
local examiner = require "zaidimas.cli.learn.examiner"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local folder = require "zaidimas.lessons.folder"
local lines = require "zaidimas.io.lines"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local course = {}

local MOST_SECONDS = 3600

--- A parser for a command that works in a pupil's folder.
---@param name string
---@param description string
---@param examples string[] the arguments of each
---@return any parser
function course.parser(name, description, examples)
   local commands = {}
   for i, example in ipairs(examples) do
      commands[i] = text.trim(("zaidimas learn %s %s"):format(name, example))
   end
   local parser = flags.parser("learn " .. name, description, commands)
   parser:option("--dir", "The course folder (default: the one that you are in)."):argname "DIR"
   return parser
end

--- Adds --seconds, for a command that checks.
---@param parser any
function course.add_seconds(parser)
   local description = ("The processor time that one call of your function may take (default: %g)."):format(
      examiner.DEFAULT_SECONDS
   )
   local seconds = flags.converter(("seconds, above 0 and up to %d"):format(MOST_SECONDS), function(word)
      local number = tonumber(word)
      return number and number > 0 and number <= MOST_SECONDS and number or nil
   end)
   parser:option("--seconds", description):argname("S"):convert(seconds)
end

--- The folder that `--dir` names; or else that of a file that is named; or else the one around the working folder.
---@param dir? string
---@param word? string the exercise that is asked for
---@return zaidimas.lessons.Folder
function course.open(dir, word)
   local beside = word and word:find "%.lua$" and files.folder_of(word)
   local root = folder.find(dir or beside or ".")
   if not root then
      local place = dir and text.show(dir) or "this"
      local advice = "%s is not a course folder. Go into yours with cd, or make one: zaidimas learn init course"
      exit.fail(advice:format(place))
   end
   return exit.unless(folder.open(root --[[@as string]]))
end

--- The exercises that some words mean. Each is a name or a file, in any case, or a whole track.
---@param exercises zaidimas.lessons.Exercise[]
---@param words string[]
---@return zaidimas.lessons.Exercise[]
function course.select(exercises, words)
   local selected, is_selected = {}, {}
   for _, word in ipairs(words) do
      local wanted = text.fold(files.name_of(text.trim(word))):gsub("%.lua$", ""):gsub("[- ]", "_")
      local names, is_known = {}, false
      for i, exercise in ipairs(exercises) do
         local is_meant = exercise.name == wanted or exercise.track == wanted
         if is_meant and not is_selected[exercise] then
            selected[#selected + 1], is_selected[exercise] = exercise, true
         end
         names[i], is_known = exercise.name, is_known or is_meant
      end
      if not is_known then
         exit.fail(("there is no exercise %s%s"):format(text.show(word), text.suggest(wanted, names)))
      end
   end
   return selected
end

--- The one exercise that a word means. Without a word it is the one that the pupil is at.
---@param opened zaidimas.lessons.Folder
---@param word? string
---@return zaidimas.lessons.Exercise
function course.one(opened, word)
   local selected = word and course.select(opened.exercises, { word }) or { opened:pending()[1] }
   if #selected ~= 1 then
      local why = word and text.show(word) .. " is a whole track" or "every exercise is done"
      exit.fail(why .. ", so name the exercise; `zaidimas learn list` shows them")
   end
   return selected[1]
end

--- Writes text that may come from a pupil's program, set in from the margin.
---@param words string
function course.say_indented(words)
   for _, line in ipairs(lines.split((words:gsub("%s+$", "")))) do
      terminal.quote(line)
   end
end

--- How far the pupil is, and what comes next.
---@param opened zaidimas.lessons.Folder
function course.say_standing(opened)
   local pending, total = opened:pending(), #opened.exercises
   if #pending == 0 then
      terminal.say("%s", terminal.paint("green", ("All %d exercises are done. Well played!"):format(total)))
   else
      local file = terminal.paint("cyan", opened:path(pending[1].file))
      terminal.say("%d of %d done. Now: %s", total - #pending, total, file)
   end
end

return course
