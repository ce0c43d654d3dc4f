--- One exercise: the editor, the verdict, and the game that a solution has lost. browser/editor.js keeps the source.
local codes = require "zaidimas.codes"
local coursework = require "site.coursework"
local definition = require "zaidimas.lessons.definition"
local examine = require "zaidimas.lessons.examine"
local html = require "site.html"
local picture = require "site.picture"
local tiles = require "site.tiles"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

--- For one call of the pupil's function. The command allows 5, but Lua is slower in a browser.
local SECONDS = 10

---@param at site.Visit
---@param course zaidimas.lessons.Folder
---@return zaidimas.lessons.Exercise
---@return zaidimas.lessons.Exercise? following
local function find_exercise(at, course)
   for place, exercise in ipairs(course.exercises) do
      if exercise.name == at:given "name" then
         at:remember("name", exercise.name)
         return exercise, course.exercises[place + 1]
      end
   end
   return at:refuse(at.words.bad_address) --[[@as zaidimas.lessons.Exercise]]
end

--- A picture of each position of a game. Radio buttons choose among them, so it takes no script and no second check.
---@param at site.Visit
---@param game zaidimas.lessons.LostGame
---@return site.Content
local function replay(at, game)
   local position = assert(game.start)
   local frames = html.each({ at.words.course.start, table.unpack(game.moves) }, function(move, number)
      position = number > 1 and position:after(move) or position
      local radio = html.input { type = "radio", name = "frame", checked = number == #game.moves + 1 }
      return { html.label { radio, html.span { move } }, picture(at, position) }
   end)
   return html.div { class = "replay", role = "radiogroup", aria_label = at.words.course.lost_game, frames }
end

--- The guessing exercises are all on the olympiad task, and speak of bulls and cows.
---@param at site.Visit
---@param game zaidimas.lessons.LostGame
---@return site.Content
local function guesses(at, game)
   local round = {
      at = at,
      name = "zaidimas",
      book = codes.rulebook(zaidimas.rules "zaidimas"),
      steps = game.history,
      notation = "bulls",
   }
   return tiles.steps(round, function() end)
end

---@param at site.Visit
---@param verdict zaidimas.lessons.Verdict
---@return site.Content
local function show_verdict(at, verdict)
   local words, game = at.words.course, verdict.game
   local has_printed = verdict.printed and verdict.printed ~= ""
   local details = {
      html.pre { lang = "en", verdict.message },
      has_printed and { html.p { words.printed }, html.pre { verdict.printed } },
   }
   return {
      widgets.note(verdict.passed and words.passed or words.failed, details, verdict.passed and "good" or "bad"),
      game and html.div {
         class = "note",
         html.h2 { words.lost_game },
         game.start and replay(at, game) or guesses(at, game),
      },
   }
end

--- Does what a button asks, and keeps the record of it.
---@param at site.Visit
---@param course zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@return zaidimas.lessons.Verdict?
local function act(at, course, exercise)
   local verdict
   if at.action == "check" then
      local source = coursework.source(course, exercise)
      verdict = examine(exercise, source, { file = exercise.file, seconds = SECONDS })
      assert(course:record(exercise, source, verdict))
   elseif at.action == "hint" then
      assert(course:next_hint(exercise))
   elseif at.action == "solution" then
      assert(course:view_solution(exercise))
   else
      return at.action == "reset" and coursework.replace(at, course, exercise, definition.starter_file(exercise)) or nil
   end
   coursework.keep_progress(at, course)
   return verdict
end

---@param at site.Visit
---@param course zaidimas.lessons.Folder
---@param exercise zaidimas.lessons.Exercise
---@return site.Content
local function help(at, course, exercise)
   local words, shown = at.words.course, course.progress.hints[exercise.name] or 0
   local hints = html.each(table.move(exercise.hints, 1, shown, 1, {}), function(hint, number)
      local is_new = at.action == "hint" and number == shown
      return html.li { data_news = is_new, data_reveal = is_new, hint }
   end)
   local backups = html.each(coursework.backups(course, exercise), function(backup)
      return { html.p { class = "aside", backup.file }, html.pre { tabindex = 0, backup.source } }
   end)
   local solution = at.action == "solution" and html.pre { lang = "en", definition.solution_file(exercise) }
   return {
      hints[1] and html.div { class = "note", html.h2 { words.hints }, html.ol { lang = "en", hints } },
      solution and widgets.note(words.solution, solution) or widgets.folded(words.solution, {
         html.p { words.solution_warning },
         widgets.button(words.show_solution, at:address { action = "solution" }),
      }),
      backups[1] and widgets.folded(words.backups, backups),
   }
end

--- The task with its lines broken anew, for a screen too narrow for the comment that has it.
---@param at site.Visit
---@param exercise zaidimas.lessons.Exercise
---@return site.Content
local function task(at, exercise)
   local prose = widgets.reason((exercise.text:gsub("(%S)\n(%S)", "%1 %2")))
   return html.div {
      class = "task",
      widgets.folded(at.words.course.task, html.div { lang = "en", prose }, not at.action),
   }
end

---@param at site.Visit
---@return site.Page
return function(at)
   local course = coursework.open(at)
   local exercise, following = find_exercise(at, course)
   local verdict = act(at, course, exercise)
   local editor = html.div {
      id = "editor",
      data_path = course:path(exercise.file),
      data_label = exercise.file,
      data_line = verdict and verdict.line,
      data_starter = definition.starter_file(exercise),
   }
   local has_more_hints = (course.progress.hints[exercise.name] or 0) < #exercise.hints
   local panel = {
      widgets.actions(at, {
         { "check", at:address { action = "check" } },
         { "hint", has_more_hints and at:address { action = "hint" } },
         { "reset", at:address { action = "reset" } },
         following and { "next", at:address { name = following.name } },
      }),
      verdict and show_verdict(at, verdict),
      not verdict and course:status(exercise) == "done" and widgets.status(at.words.course.passed, "good"),
      help(at, course, exercise),
   }
   local heading = definition.heading(exercise)
   return {
      title = heading,
      body = html.div {
         class = "workbench",
         html.div { lang = "en", widgets.heading(heading) },
         task(at, exercise),
         widgets.columns({ editor, html.p { class = "aside", at.words.course.keys } }, panel),
      },
      is_spent = verdict ~= nil,
   }
end
