--- The report that a pupil gets, as plain text in the pupil's language, and the parts that the terminal shows too.
local languages = require "zaidimas.languages"
local layout = require "zaidimas.base.layout"
local limits = require "zaidimas.judge.limits"
local lines = require "zaidimas.io.lines"
local notation = require "zaidimas.judge.two_player.notation"
local optimum = require "zaidimas.judge.optimum"
local starts = require "zaidimas.judge.two_player.starts"
local text = require "zaidimas.base.text"

local feedback = {}

local WIDTH = 79
local MOST_QUOTED_LINES, MOST_OUTPUT_LINES = 30, 10

--- Of a longer game, the rest is left out.
local MOST_TURNS, MOST_PLIES = 20, 200

--- A program's words, indented and made harmless to show.
---@param words string
---@return string[]
local function indented(words)
   local shown = {}
   for _, line in ipairs(lines.split(words)) do
      shown[#shown + 1] = line ~= "" and "   " .. text.printable((line:gsub("\t", "   "))) or nil
   end
   return shown
end

--- The first lines of a compiler's words, or of a drawing.
---@param words string
---@return string[]
function feedback.quote(words)
   return table.move(indented(words), 1, MOST_QUOTED_LINES, 1, {})
end

--- The last lines that a solution printed.
---@param output string
---@return string[]
function feedback.last_output(output)
   local shown = indented(output)
   return table.move(shown, math.max(#shown - MOST_OUTPUT_LINES + 1, 1), #shown, 1, {})
end

--- A report that is being written.
---@class zaidimas.Report
---@field language zaidimas.Language
---@field lines string[]
local Report = {}
Report.__index = Report

---@param template string one of the language's
---@param values? table<string, any>
---@return string
function Report:fill(template, values)
   return languages.fill(self.language, template, values or {})
end

--- Adds lines after a blank one.
---@param block string[]
function Report:block(block)
   table.insert(self.lines, "")
   table.move(block, 1, #block, #self.lines + 1, self.lines)
end

---@param template string
---@param values? table<string, any>
function Report:paragraph(template, values)
   self:block { layout.wrap(self:fill(template, values), WIDTH) }
end

---@param words string a compiler's, or a drawing
function Report:quote(words)
   self:block(feedback.quote(words))
end

--- How many games took each number of guesses, beside the same for the best strategy.
---@param judgement zaidimas.Judgement
---@param best? zaidimas.Figures
---@param language zaidimas.Language
---@return string[] lines
function feedback.distribution(judgement, best, language)
   local headings, own = language.headings, judgement.distribution or {}
   local function cell(count, games)
      return ("%d (%5.1f%%)"):format(count or 0, 100 * (count or 0) / games)
   end
   local rows = { { headings.guesses, headings.own, best and headings.best } }
   for guesses = 1, math.max(#own, best and best.worst or 0) do
      if guesses <= (best and best.worst or 0) or own[guesses] > 0 then
         table.insert(
            rows,
            { guesses, cell(own[guesses], judgement.games), best and cell(best.distribution[guesses], best.secrets) }
         )
      end
   end
   if (judgement.lost or 0) > 0 then
      table.insert(rows, { headings.lost, cell(judgement.lost, judgement.games) })
   end
   return layout.table(rows, "rrr")
end

--- A two-player game move by move, with a remark on the move that threw the goal away.
---@param judgement zaidimas.Judgement
---@param language zaidimas.Language
---@return string[] lines
function feedback.moves(judgement, language)
   local headings, game = language.headings, judgement.game ---@cast game -nil
   local rows, blunder = { { headings.move, headings.own, headings.opponent } }, game.blunder
   for ply, step in ipairs(game.history) do
      if ply <= MOST_PLIES then
         local move = text.printable(step.move)
         rows[ply + 1] = step.side == judgement.side and { ply, move, "" } or { ply, "", move }
      end
   end
   if blunder and blunder.ply <= MOST_PLIES then
      rows[blunder.ply + 1][4] = "<- " .. language.two_player.throws[judgement.goal]
   end
   if #game.history > MOST_PLIES then
      table.insert(rows, { "..." })
   end
   return game.history[1] and layout.table(rows, "rrr") or {}
end

--- Best play from some point of a game on.
---@class zaidimas.BestPlay
---@field guess zaidimas.Code its first
---@field worst integer
---@field proved boolean

--- All of its fields are nil where the game is too large.
---@class zaidimas.ReviewedTurn
---@field left? integer the secrets that were still possible
---@field own? zaidimas.BestPlay that opens with the guess that was made
---@field best? zaidimas.BestPlay

local SECONDS_FOR_A_SEARCH = 2

--- Pupils often open alike, and the first searches are the slow ones. By rules, and then by the game so far.
local REVIEWED = setmetatable({}, { __mode = "k" })

--- Sets each guess of a game beside the best one, by the guesses that are still needed at worst.
---@param rules zaidimas.Rules
---@param steps zaidimas.Step[]
---@param threads? integer
---@return zaidimas.ReviewedTurn[]
local function review(rules, steps, threads)
   REVIEWED[rules] = REVIEWED[rules] or {}
   local known, set, so_far, turns = REVIEWED[rules], rules:candidates(), "", {}
   local function best_play(first_guess)
      local key = so_far .. (first_guess or "")
      if set and not known[key] then
         local found = set:solve { first_guess = first_guess, seconds = SECONDS_FOR_A_SEARCH, threads = threads }
         known[key] = found and { guess = found.guess, worst = found.worst, proved = found.proved }
      end
      return known[key]
   end
   for i, step in ipairs(steps) do
      local own, best = best_play(step.guess), best_play(nil)
      if own and (not best or best.worst > own.worst) then
         best = { guess = own.guess, worst = own.worst, proved = false }
      end
      turns[i] = { left = set and #set, own = own, best = best }
      set, so_far = set and set:filter(step.guess, step.answer), ("%s%s %s;"):format(so_far, step.guess, step.answer)
   end
   return turns
end

--- A guessing game turn by turn, with a better guess wherever one would have made sure of an earlier win.
---@param report zaidimas.Report
---@param game zaidimas.JudgedGame
---@param options zaidimas.JudgeOptions
local function add_review(report, game, options)
   local headings, words = report.language.headings, report.language.feedback
   local rows =
      { { headings.turn, headings.left, headings.guess, "atsp", "vietoj", headings.with_it, headings.at_best } }
   local function needed(play)
      return play and (play.proved and "" or "~") .. play.worst or "?"
   end
   local steps = table.move(game.history, 1, MOST_TURNS, 1, {})
   for turn, seen in ipairs(review(options.rules, steps, options.threads)) do
      local step = steps[turn]
      local row =
         { turn, seen.left or "?", step.guess, step.bulls + step.cows, step.bulls, needed(seen.own), needed(seen.best) }
      if seen.own and seen.best.worst < seen.own.worst then
         table.insert(row, report:fill(words.better, { guess = seen.best.guess }))
      end
      table.insert(rows, row)
   end
   if game.count > MOST_TURNS then
      table.insert(rows, { "..." })
   end
   report:block(layout.table(rows, "rrrrrrr"))
   report:paragraph(words.legend)
end

---@param report zaidimas.Report
---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
local function add_two_player_game(report, judgement, options)
   local words, game = report.language.two_player, judgement.game ---@cast game -nil
   report:paragraph(judgement.verdict == "accepted" and words.longest_game or words.lost_game)
   local start = starts.of(options.game, game)
   report:quote(notation.drawing(start))
   report:block(feedback.moves(judgement, report.language))
   if game.blunder and game.blunder.better then
      local better = text.printable(game.blunder.better)
      report:paragraph(
         words.better,
         { ply = game.blunder.ply, move = text.printable(game.blunder.move), better = better }
      )
      report:quote(notation.drawing(notation.replay(start, game.history, game.blunder.ply - 1)))
   end
end

---@param report zaidimas.Report
---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
local function add_guessing_game(report, judgement, options)
   local words, game = report.language.feedback, judgement.game ---@cast game -nil
   local is_accepted, best = judgement.verdict == "accepted", optimum(options.rules, options.threads or 1)
   if is_accepted and best then
      local figures = { worst = judgement.worst, average = ("%.3f"):format(judgement.average), best_worst = best.worst }
      figures.best_average = ("%.3f"):format(best.average)
      report:paragraph(words.figures, figures)
   end
   if judgement.games > 1 and judgement.secrets > 0 and (is_accepted or judgement.lost) then
      report:block(feedback.distribution(judgement, best, report.language))
   end
   report:paragraph(game.verdict == "accepted" and words.longest_game or words.lost_game, { secret = game.secret })
   if game.count > 0 then
      add_review(report, game, options)
   end
end

---@param report zaidimas.Report
---@param judgement zaidimas.Judgement
---@param options zaidimas.JudgeOptions
local function add_verdict(report, judgement, options)
   local language, allowed = report.language, limits.from(options)
   local template = options.game and language.two_player.verdicts[judgement.verdict]
      or language.verdicts[judgement.verdict]
   report:paragraph(judgement.optimal and template .. " " .. language.feedback.optimal or template, {
      guess = judgement.game and judgement.game.refused,
      guesses = allowed.max_guesses,
      seconds = ("%g"):format(allowed.seconds),
      memory = ("%g"):format(allowed.memory_mb),
   })
   if judgement.confined == false then
      report:paragraph(language.feedback.unconfined)
   end
   if judgement.slip then
      report:paragraph(language.slips[judgement.slip])
   end
   if not judgement.game or judgement.verdict == "crash" then
      report:quote(judgement.message)
   end
   if judgement.points then
      report:paragraph(language.feedback.points, { points = ("%.2f"):format(judgement.points) })
   end
   if judgement.game and (judgement.lost or judgement.verdict == "accepted") then
      local played = language.feedback.played .. (judgement.sample and " " .. language.feedback.sample or "")
      report:paragraph(played, { games = judgement.games, won = judgement.secrets })
   end
end

---@param title string
---@param judgement zaidimas.Judgement or an entry with the verdict "not_judged"
---@param options zaidimas.JudgeOptions those that it was judged with, and with its `rules` or `game`
---@param language zaidimas.Language
---@return string
function feedback.report(title, judgement, options, language)
   title = text.printable(title)
   local report = setmetatable({ language = language, lines = { title, ("="):rep(layout.width(title)) } }, Report)
   add_verdict(report, judgement, options)
   if judgement.game then
      (options.game and add_two_player_game or add_guessing_game)(report, judgement, options)
      if judgement.game.output and judgement.verdict ~= "accepted" then
         report:paragraph(language.feedback.output)
         report:block(feedback.last_output(judgement.game.output))
      end
   end
   return table.concat(report.lines, "\n") .. "\n"
end

return feedback
