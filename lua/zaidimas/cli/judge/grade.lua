--- Judging one solution or a whole class, and writing the pupils' feedback.
local budget = require "zaidimas.base.budget"
local class = require "zaidimas.cli.judge.class"
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local feedback = require "zaidimas.judge.feedback"
local files = require "zaidimas.io.files"
local tournament = require "zaidimas.cli.judge.tournament"
local languages = require "zaidimas.languages"
local progress_bar = require "zaidimas.cli.progress_bar"
local pupil = require "zaidimas.judge.pupil"
local random = require "zaidimas.base.random"
local ranking = require "zaidimas.cli.judge.ranking"
local tasks = require "zaidimas.judge.two_player.tasks"
local terminal = require "zaidimas.cli.terminal"
local verdict = require "zaidimas.cli.judge.verdict"
local zaidimas = require "zaidimas"

--- The flags that are options of `zaidimas.judge` as they are.
local OPTIONS = "side starts oracle secret games keep_going points max_guesses seconds total_seconds memory_mb "
   .. "output_mb main unconfined"

--- One run of the command.
---@class zaidimas.cli.Grading
---@field parsed table
---@field options zaidimas.JudgeOptions
---@field class zaidimas.cli.Class
---@field solutions (string|string[])[]
---@field reports zaidimas.cli.Output[] with --feedback, one for each solution

--- Claims every report before any game, so that a teacher's comments in one stop the command at once.
---@param grading zaidimas.cli.Grading
local function claim_reports(grading)
   local parsed = grading.parsed
   local claim = class.claimer("--feedback", parsed.feedback, parsed.force, "a report on this solution")
   for i in ipairs(grading.solutions) do
      local subject = parsed.command and table.concat(parsed.command, " ") or grading.class:subject(i)
      grading.reports[i] = claim(grading.class.names[i] or "solution", "txt", subject, "\n(%s)")
   end
end

--- Judges with a progress bar. A solution that cannot be judged gets an entry too.
---@param grading zaidimas.cli.Grading
---@param number integer
---@return zaidimas.cli.Entry entry
---@return string? code why it was not judged
local function judge(grading, number)
   local solution, count, given = grading.solutions[number], #grading.solutions, grading.class
   local bar <close> = progress_bar(count > 1 and ("games of solution %d/%d"):format(number, count) or "games")
   grading.options.progress = bar.update
   local judgement, message, code = zaidimas.judge(solution, grading.options)
   local entry = judgement or { verdict = "not_judged", message = message, optimal = false }
   ---@cast entry zaidimas.cli.Entry
   if type(solution) == "table" then
      entry.file = table.concat(solution, " ")
   else
      entry.file, entry.pupil = given:shown(entry.file or solution), pupil.name(solution) and given.names[number]
      entry.message = entry.message and given:shown(entry.message)
   end
   return entry, code
end

--- Writes an entry's report, if one is wanted, and returns the entry's exit status.
---@param grading zaidimas.cli.Grading
---@param number integer
---@param entry zaidimas.cli.Entry
---@return integer status
local function conclude(grading, number, entry)
   local file, status = grading.reports[number], entry.verdict == "accepted" and exit.SUCCESS or exit.NEGATIVE
   if file then
      local title = entry.pupil and entry.games and ("%s: %s"):format(entry.pupil, files.name_of(entry.file))
      local language = languages.get(grading.parsed.language)
      local report = feedback.report(title or entry.pupil or entry.file, entry, grading.options, language)
      local written = exit.attempt(file.write, file, report)
      entry.feedback, status = written == exit.SUCCESS and file.path or nil, math.max(status, written)
   end
   return entry.verdict == "not_judged" and exit.BAD_INPUT or status
end

---@param grading zaidimas.cli.Grading
---@return integer status
local function grade_one(grading)
   local entry, code = judge(grading, 1)
   if code then
      exit.fail(entry.message, code)
   end
   local status = conclude(grading, 1, entry)
   if grading.parsed.json then
      terminal.say_json(entry)
   else
      verdict.show(entry, grading.options)
   end
   return status
end

--- Neither a solution that cannot be judged nor Ctrl-C costs the others their results.
---@param grading zaidimas.cli.Grading
---@return integer status
local function grade_class(grading)
   local entries, status = {}, exit.SUCCESS
   local finished, problem = pcall(function()
      for i in ipairs(grading.solutions) do
         local entry, code = judge(grading, i)
         if code then
            terminal.complain(entry.message)
         end
         entries[i] = entry
         status = math.max(status, conclude(grading, i, entry))
      end
   end)
   if not finished and not (entries[1] and budget.is_interrupt(problem)) then
      error(problem, 0)
   end
   ranking.rank(entries)
   if grading.parsed.json then
      terminal.say_json(entries)
   else
      (grading.parsed.csv and ranking.show_csv or ranking.show)(entries, grading.options)
   end
   if not finished then
      terminal.complain(("interrupted after %d of the %d solutions"):format(#entries, #grading.solutions))
   end
   return finished and status or exit.INTERRUPTED
end

--- A game that cannot be solved is found out once, and not for each pupil.
---@param options zaidimas.JudgeOptions
local function check_task(options)
   local _, message, code = tasks.new(options.game, options.side)
   if message then
      exit.fail(message .. "\nWith --tournament the solutions play each other, and nothing need be solved.", code)
   end
end

--- All the solutions get the same sample.
---@param parsed table with `files` or a `command`
---@param options zaidimas.JudgeOptions with the task's `rules` or `game`; the flags are added
---@return integer status
return function(parsed, options)
   options.seed, options.threads = parsed.seed or random.fresh_seed(), parsed.threads or core.cores()
   for name in OPTIONS:gmatch "%S+" do
      options[name] = parsed[name]
   end
   local given <close> = class.new()
   given:gather(parsed)
   if parsed.tournament then
      return tournament(given, parsed, options)
   end
   local solutions = parsed.command and { parsed.command } or given.paths
   local grading = { parsed = parsed, options = options, class = given, solutions = solutions, reports = {} }
   if parsed.feedback then
      claim_reports(grading)
   end
   if options.game then
      check_task(options)
   end
   local is_class = #solutions ~= 1 or parsed.files[2] or parsed.csv
   return (is_class and grade_class or grade_one)(grading)
end
