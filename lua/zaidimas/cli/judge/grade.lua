--- Judging one solution or a whole class, and writing the pupils' feedback.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local exit = require "zaidimas.cli.exit"
local feedback = require "zaidimas.judge.feedback"
local files = require "zaidimas.io.files"
local languages = require "zaidimas.languages"
local progress_bar = require "zaidimas.cli.progress_bar"
local pupil = require "zaidimas.judge.pupil"
local random = require "zaidimas.base.random"
local ranking = require "zaidimas.cli.judge.ranking"
local terminal = require "zaidimas.cli.terminal"
local verdict = require "zaidimas.cli.judge.verdict"
local zaidimas = require "zaidimas"

--- The flags that are options of `zaidimas.judge` as they are.
local OPTIONS = "side oracle secret games keep_going points max_guesses seconds total_seconds memory_mb output_mb"

---@alias zaidimas.cli.SaveFeedback fun(entry: zaidimas.cli.Entry)

--- Returns a function that writes a report into the folder of --feedback, under the name of the pupil or the file.
---@param parsed table
---@param options zaidimas.JudgeOptions
---@return zaidimas.cli.SaveFeedback
local function feedback_writer(parsed, options)
   local folder, language, is_taken = parsed.feedback, languages.get(parsed.language), {}
   if not folder then
      return function() end
   end
   exit.unless(files.make_folders(check.argument("--feedback", folder, check.path)))
   exit.unless(files.check_writable(folder .. "/report.txt"))
   return function(entry)
      local stem = entry.pupil or parsed.command and "solution" or files.name_of(entry.file)
      local name, copies = stem, 1
      while is_taken[name:lower()] do
         copies = copies + 1
         name = ("%s-%d"):format(stem, copies)
      end
      is_taken[name:lower()] = true
      local title = entry.pupil and entry.games and ("%s: %s"):format(entry.pupil, files.name_of(entry.file))
      local report = feedback.report(title or entry.pupil or entry.file, entry, options, language)
      entry.feedback = ("%s/%s.txt"):format(folder, name)
      local written, message = files.write(entry.feedback, report)
      if not written then
         entry.feedback = nil
         terminal.complain(message)
      end
   end
end

--- Judges with a progress bar. A solution that cannot be judged gets an entry too.
---@param solution string|string[]
---@param options zaidimas.JudgeOptions
---@param label string for the bar
---@return zaidimas.cli.Entry entry
---@return string? code why it was not judged
local function judge(solution, options, label)
   local bar <close> = progress_bar("games" .. label)
   options.progress = bar.update
   local judgement, message, code = zaidimas.judge(solution, options)
   local entry = judgement or { verdict = "not_judged", message = message, optimal = false }
   ---@cast entry zaidimas.cli.Entry
   if type(solution) == "table" then
      entry.file = table.concat(solution, " ")
   else
      entry.file, entry.pupil = entry.file or solution, pupil.name(solution)
   end
   return entry, code
end

---@param entry zaidimas.cli.Entry
---@param parsed table
---@return integer
local function status_of(entry, parsed)
   if entry.verdict == "not_judged" or parsed.feedback and not entry.feedback then
      return exit.BAD_INPUT
   end
   return entry.verdict == "accepted" and exit.SUCCESS or exit.NEGATIVE
end

---@param solution string|string[]
---@param parsed table
---@param options zaidimas.JudgeOptions
---@return integer status
local function grade_one(solution, parsed, options)
   local save_feedback = feedback_writer(parsed, options)
   local entry, code = judge(solution, options, "")
   if code then
      exit.fail(entry.message, code)
   end
   save_feedback(entry)
   if parsed.json then
      terminal.say_json(entry)
   else
      verdict.show(entry, options)
   end
   return status_of(entry, parsed)
end

--- Neither a solution that cannot be judged nor Ctrl-C costs the others their results.
---@param solutions (string|string[])[]
---@param parsed table
---@param options zaidimas.JudgeOptions
---@return integer status
local function grade_class(solutions, parsed, options)
   local save_feedback, entries, status = feedback_writer(parsed, options), {}, exit.SUCCESS
   local finished, problem = pcall(function()
      for i, solution in ipairs(solutions) do
         local entry, code = judge(solution, options, (" of solution %d/%d"):format(i, #solutions))
         if code then
            terminal.complain(entry.message)
         end
         entries[i] = entry
         save_feedback(entry)
         status = math.max(status, status_of(entry, parsed))
      end
   end)
   if not finished and not (entries[1] and budget.is_interrupt(problem)) then
      error(problem, 0)
   end
   ranking.rank(entries)
   if parsed.json then
      terminal.say_json(entries)
   elseif parsed.csv then
      ranking.show_csv(entries, options)
   else
      ranking.show(entries, options)
   end
   if not finished then
      terminal.complain(("interrupted after %d of the %d solutions"):format(#entries, #solutions))
   end
   return finished and status or exit.INTERRUPTED
end

--- All the solutions get the same sample.
---@param solutions (string|string[])[]
---@param parsed table
---@param options zaidimas.JudgeOptions with the task's `rules` or `game`; the flags are added
---@return integer status
return function(solutions, parsed, options)
   options.seed, options.threads = parsed.seed or random.fresh_seed(), parsed.threads or core.cores()
   for name in OPTIONS:gmatch "%S+" do
      options[name] = parsed[name]
   end
   if solutions[2] or parsed.csv then
      return grade_class(solutions, parsed, options)
   end
   return grade_one(solutions[1], parsed, options)
end
