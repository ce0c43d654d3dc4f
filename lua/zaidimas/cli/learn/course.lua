--- What the commands of `zaidimas learn` share: finding the pupil's folder, and the exercises that they mean.
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local folder = require "zaidimas.lessons.folder"
local text = require "zaidimas.base.text"

local course = {}

--- A parser for a command that works in a pupil's folder.
---@param name string
---@param description string
---@param examples string[] the arguments of each
---@return any parser
function course.parser(name, description, examples)
   local lines = {}
   for i, example in ipairs(examples) do
      lines[i] = text.trim(("zaidimas learn %s %s"):format(name, example))
   end
   local parser = flags.parser("learn " .. name, description, lines)
   parser:option("--dir", "The course folder (default: the one that you are in)."):argname "DIR"
   return parser
end

--- The folder that `--dir` names; or else that of a file that is named; or else the one around the working folder.
---@param dir? string
---@param word? string the exercise that is asked for
---@return zaidimas.lessons.Folder
function course.open(dir, word)
   local beside = word and files.with_slashes(word):match "^(.+)/[^/]+/[^/]+%.lua$"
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
      local wanted = files.name_of(text.trim(word)):lower():gsub("%.lua$", ""):gsub("[- ]", "_")
      local names, is_known = {}, false
      for i, each in ipairs(exercises) do
         local is_meant = each.name == wanted or each.track == wanted
         if is_meant and not is_selected[each] then
            selected[#selected + 1], is_selected[each] = each, true
         end
         names[i], is_known = each.name, is_known or is_meant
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

return course
