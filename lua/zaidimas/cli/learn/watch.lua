--- `zaidimas learn watch [NAME]`
local course = require "zaidimas.cli.learn.course"
local exit = require "zaidimas.cli.exit"
local marking = require "zaidimas.cli.learn.marking"
local process = require "zaidimas.io.process"
local terminal = require "zaidimas.cli.terminal"

local DESCRIPTION = "Checks an exercise whenever you save its file, until all are done or you press Ctrl-C."
local PAUSE_SECONDS = 0.1

--- Returns a function that waits until a file has been saved, and gives its exercise. It compares contents, as
--- times are too coarse, and waits for them to settle, as editors save in several steps.
---@param opened zaidimas.lessons.Folder
---@return fun(): zaidimas.lessons.Exercise
local function watch_files(opened)
   local checked, last_seen = {}, {}
   for _, each in ipairs(opened.exercises) do
      checked[each] = opened:read(each)
   end
   return function()
      while true do
         process.await({}, PAUSE_SECONDS)
         for _, each in ipairs(opened.exercises) do
            local source = opened:read(each)
            if source and source ~= checked[each] and source == last_seen[each] then
               checked[each] = source
               return each
            end
            last_seen[each] = source
         end
      end
   end
end

---@param opened zaidimas.lessons.Folder
---@param of zaidimas.lessons.Exercise
---@param seconds? number
local function check_and_tell(opened, of, seconds)
   if terminal.is_live(io.stdout) then
      io.stdout:write("\27[H\27[2JChecking ", of.name, "...\r"):flush()
   end
   marking.move_to(opened, of)
   local verdict = marking.mark(opened, of, seconds)
   io.stdout:write(terminal.is_live(io.stdout) and "\27[K" or "")
   marking.say_verdict(opened, of, verdict)
   marking.say_standing(opened)
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("watch", DESCRIPTION, { "", "backwards" })
   parser:argument("name", "The exercise or the track to begin with."):argname("NAME"):args "?"
   marking.add_seconds(parser)
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.name)
   local next_saved = watch_files(opened)
   local each = parsed.name and course.select(opened.exercises, { parsed.name })[1]
      or opened:pending()[1]
      or opened.exercises[1]
   check_and_tell(opened, each, parsed.seconds)
   while #opened:pending() > 0 do
      terminal.say(
         "%s\n",
         terminal.paint("dim", "Waiting for you to save a file. Ctrl-C stops; for hints, use a second terminal.")
      )
      io.stdout:flush()
      check_and_tell(opened, next_saved(), parsed.seconds)
   end
   return exit.SUCCESS
end
