--- `zaidimas learn check [NAME]`
local course = require "zaidimas.cli.learn.course"
local exit = require "zaidimas.cli.exit"
local marking = require "zaidimas.cli.learn.marking"
local terminal = require "zaidimas.cli.terminal"

local DESCRIPTION = "Checks your solution of an exercise; by default, of the one that you are at. "
   .. "The exit status is 0 only if all that was checked passes."

---@param opened zaidimas.lessons.Folder
---@param parsed table
---@return zaidimas.lessons.Exercise[]
local function choose(opened, parsed)
   local chosen = {}
   for _, word in ipairs(parsed.names) do
      local selected = course.select(opened, word)
      table.move(selected, 1, #selected, #chosen + 1, chosen)
   end
   chosen[1] = chosen[1] or opened:pending()[1]
   return (parsed.all or #chosen == 0) and opened.exercises or chosen
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = course.parser("check", DESCRIPTION, { "", "score", "backwards", "--all --json --dir course" })
   parser:argument("names", "Exercises, their files, or tracks."):argname("NAME"):args "*"
   parser:flag("--all", "Check every exercise.")
   marking.add_seconds(parser)
   parser:flag("--json", "Print the results as JSON.")
   local parsed = parser:parse(arguments)
   local opened = course.open(parsed.dir, parsed.names[1])
   local chosen, results, passed = choose(opened, parsed), {}, true
   if #chosen == 1 then
      marking.move_to(opened, chosen[1])
   end
   for i, each in ipairs(chosen) do
      local verdict = marking.mark(opened, each, parsed.seconds)
      results[i], passed =
         { name = each.name, passed = verdict.passed, message = verdict.message }, passed and verdict.passed
      if #chosen == 1 and not parsed.json then
         marking.say_verdict(opened, each, verdict)
      elseif not parsed.json then
         marking.say_outcome(each, verdict)
      end
   end
   if parsed.json then
      terminal.say_json { passed = passed, exercises = results }
   else
      marking.say_standing(opened)
   end
   return passed and exit.SUCCESS or exit.NEGATIVE
end
