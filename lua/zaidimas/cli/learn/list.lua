--- `zaidimas learn list`
local course = require "zaidimas.cli.learn.course"
local exercise = require "zaidimas.lessons.exercise"
local exit = require "zaidimas.cli.exit"
local lessons = require "zaidimas.lessons"
local marking = require "zaidimas.cli.learn.marking"
local terminal = require "zaidimas.cli.terminal"

local DESCRIPTION = 'Lists the exercises. One is "changed" if its file has been edited since it passed.'
local COLOURS = { done = "green", changed = "yellow", ["to do"] = "dim" }

---@param opened zaidimas.lessons.Folder
local function show(opened)
   for _, track in ipairs(lessons.TRACKS) do
      local lines = {}
      for _, each in ipairs(opened.exercises) do
         if each.track == track.name then
            local status = opened:status(each)
            local painted = terminal.paint(COLOURS[status], ("%-7s"):format(status))
            local remark = opened.progress.viewed[each.name] == "before" and "  [solution viewed]" or ""
            lines[#lines + 1] = ("   %s  %-14s  %s%s"):format(painted, each.name, exercise.heading(each), remark)
         end
      end
      if #lines > 0 then
         terminal.say("%s (%s/)\n%s\n", terminal.paint("bold", track.title), track.name, table.concat(lines, "\n"))
      end
   end
   marking.say_standing(opened)
end

---@param opened zaidimas.lessons.Folder
---@return table
local function as_data(opened)
   local rows = {}
   for i, each in ipairs(opened.exercises) do
      rows[i] = {
         name = each.name,
         track = each.track,
         title = each.title,
         label = each.label,
         file = each.file,
         status = opened:status(each),
         hints = opened.progress.hints[each.name] or 0,
         viewed = opened.progress.viewed[each.name],
      }
   end
   return { exercises = rows, done = #rows - #opened:pending(), total = #rows }
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("list", DESCRIPTION, { "", "--dir course --json" })
   parser:flag("--json", "Print the list as JSON.")
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir)
   if parsed.json then
      terminal.say_json(as_data(opened))
   else
      show(opened)
   end
   return exit.SUCCESS
end
