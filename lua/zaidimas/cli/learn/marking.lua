--- Checks a pupil's file, records the outcome and tells them of it. `check` and `watch` share it.
local examiner = require "zaidimas.cli.learn.examiner"
local exercise = require "zaidimas.lessons.exercise"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local progress = require "zaidimas.lessons.progress"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local marking = {}

local say, paint = terminal.say, terminal.paint

local MOST_SECONDS = 3600

---@param parser any
function marking.add_seconds(parser)
   local description = ("The time that one call of your function may take (default: %g)."):format(
      examiner.DEFAULT_SECONDS
   )
   local seconds = flags.converter(("seconds, above 0 and up to %d"):format(MOST_SECONDS), function(word)
      local number = tonumber(word)
      return number and number > 0 and number <= MOST_SECONDS and number or nil
   end)
   parser:option("--seconds", description):argname("S"):convert(seconds)
end

--- Writes text that may come from a pupil's program, set in from the margin.
---@param lines string
function marking.say_indented(lines)
   for line in (lines:gsub("%s+$", "") .. "\n"):gmatch "(.-)\r?\n" do
      terminal.quote(line)
   end
end

---@param opened zaidimas.lessons.Folder
---@param of zaidimas.lessons.Exercise
---@param seconds? number
---@return zaidimas.lessons.Verdict
function marking.mark(opened, of, seconds)
   local source, why = opened:read(of)
   local verdict = source and examiner.verdict(of, source, { file = opened:path(of.file), seconds = seconds })
      or { passed = false, message = ("%s\nFor a new starter: zaidimas learn reset %s"):format(why, of.name) }
   exit.unless(opened:update(function(record)
      record.passed[of.name] = source and verdict.passed and progress.fingerprint(source) or nil
   end))
   return verdict
end

--- Notes that the pupil is at this exercise, which `hint` and the others then mean by default.
---@param opened zaidimas.lessons.Folder
---@param of zaidimas.lessons.Exercise
function marking.move_to(opened, of)
   exit.unless(opened:update(function(record)
      record.current = of.name
   end))
end

---@param of zaidimas.lessons.Exercise
---@param verdict zaidimas.lessons.Verdict
function marking.say_outcome(of, verdict)
   local outcome = verdict.passed and paint("green", "Passed ") or paint("red", "Not yet")
   say("%s  %s: %s", outcome, paint("bold", of.name), exercise.heading(of))
   io.stdout:flush()
end

---@param opened zaidimas.lessons.Folder
---@param of zaidimas.lessons.Exercise
---@param verdict zaidimas.lessons.Verdict
function marking.say_verdict(opened, of, verdict)
   marking.say_outcome(of, verdict)
   say()
   marking.say_indented(verdict.message)
   if (verdict.printed or "") ~= "" then
      say "\nYour code printed:"
      marking.say_indented(verdict.printed)
   end
   if not verdict.passed then
      say("\nThe task and your code are in %s", paint("cyan", text.printable(opened:path(of.file))))
      say("For a hint: zaidimas learn hint %s", of.name)
   elseif of.argument then
      say("\nFor the reasons behind it: zaidimas learn solution %s", of.name)
   end
   say()
end

--- How far the pupil is, and what comes next.
---@param opened zaidimas.lessons.Folder
function marking.say_standing(opened)
   local pending, total = opened:pending(), #opened.exercises
   if #pending == 0 then
      say("%s", paint("green", ("All %d exercises are done. Well played!"):format(total)))
   else
      local file = paint("cyan", text.printable(opened:path(pending[1].file)))
      say("%d of %d done. Now: %s", total - #pending, total, file)
   end
end

return marking
