--- What the library has to say of a guessing game: the guess to make, the answer to doubt, and the review.
local adviser = require "zaidimas.play.adviser"
local guessing = require "site.guessing"
local html = require "site.html"
local suspects = require "zaidimas.codes.history.suspects"
local tiles = require "site.tiles"
local widgets = require "site.widgets"

local counsel = {}

local GLANCE_SECONDS, REVIEW_SECONDS = 0.05, 2
local MOST_CORRECTIONS, MOST_PARTS = 4, 8

--- It takes a moment to make, and remembers the strategy that it has been following.
---@type zaidimas.Adviser?
local latest

---@param round site.Round
---@return zaidimas.Adviser
local function adviser_for(round)
   if
      not (latest and latest.rules == round.rules and latest.lies == round.lies and latest.hard == (round.hard or nil))
   then
      latest = assert(adviser.new(round.rules, { lies = round.lies, hard = round.hard or nil }))
   end
   latest.steps = round.steps
   return latest
end

--- The secrets that are left before the first step, and after each.
---@param round site.Round
---@return zaidimas.Suspects[][] stages by the number of steps, from 0
---@return true? are_unlisted no listed secret fits, so the last stage holds the other words that do
function counsel.suspects(round)
   local stages = { [0] = suspects.start(round.secrets) }
   for turn, step in ipairs(round.steps) do
      stages[turn] = suspects.after(stages[turn - 1], step, round.lies)
   end
   local are_unlisted
   if round.list and not stages[#round.steps][1] then
      stages[#round.steps], are_unlisted = adviser_for(round):suspects()
   end
   return stages, are_unlisted
end

--- The guess to make now, and what it promises.
---@param round site.Round
---@param groups zaidimas.Suspects[] at least one
---@return zaidimas.Code
---@return string promise
function counsel.advise(round, groups)
   local at, words = round.at, round.at.words.guess
   local helper = adviser_for(round)
   -- The installed strategy's opening is known, and a search would only keep the user waiting to prove it again.
   local is_known = helper.installed and round.lies == 0 and #round.steps == 0
   local found = assert(helper:advise(guessing.budget(round, is_known and GLANCE_SECONDS or nil)))
   if suspects.count(groups) == 1 then
      return found.guess, words.must_be
   end
   local worst = found.strategy and found.strategy.worst
   local promise = worst and at:fill(found.proved and words.enough or words.enough_unproved, { count = worst })
   return found.guess, (promise or words.no_promise) .. (found.possible and "" or " " .. words.probe)
end

--- Why a guess is as good as any, or is not; and the largest parts that it splits the secrets into.
---@param round site.Round
---@param secrets zaidimas.Set
---@param guess zaidimas.Code
---@return site.Content
function counsel.explain(round, secrets, guess)
   local at, parts = round.at, secrets:partition(guess)
   table.sort(parts, function(a, b)
      return a.count > b.count or a.count == b.count and a.answer < b.answer
   end)
   local rows = html.each(table.move(parts, 1, MOST_PARTS, 1, {}), function(part)
      return {
         label = { round.list and tiles.code(round, guess, part.answer), tiles.answer(round, part) },
         count = part.count,
      }
   end)
   local values = { guess = guess, secrets = #secrets, parts = #parts, largest = parts[1].count }
   local options = guessing.budget(round, REVIEW_SECONDS)
   options.language, options.hard = at.language.code, round.hard or nil
   return {
      widgets.reason((assert(secrets:explain(guess, options)))),
      html.p { class = "aside", at:fill(at.words.guess.split, values) },
      widgets.chart({ at.words.guess.answer, at.language.headings.left }, rows),
   }
end

--- A link to the game with some answers changed.
---@param round site.Round
---@param correction zaidimas.Correction
---@return site.Content
local function offer_correction(round, correction)
   local at, steps = round.at, table.move(round.steps, 1, #round.steps, 1, {})
   local changes = html.each(correction.changes, function(change)
      steps[change.turn] = change
      local values = { turn = change.turn, guess = change.guess, answer = tiles.words(round, change) }
      return at:fill(at.words.assist.change, values)
   end)
   local last = 1
   while last < #steps and not steps[last].won do
      last = last + 1
   end
   local address = at:address { steps = guessing.written(steps, last) }
   return html.li { html.a { href = address, table.concat(changes, "; ") } }
end

--- For a game that no secret fits: the answers that conflict, and the smallest corrections.
---@param round site.Round
---@return site.Content
function counsel.corrections(round)
   local at, diagnosis = round.at, assert(round.rules:diagnose(round.steps))
   local offers = html.each(table.move(diagnosis.corrections, 1, MOST_CORRECTIONS, 1, {}), function(correction)
      return offer_correction(round, correction)
   end)
   local blame = diagnosis.conflict[2] and at.words.assist.conflict or at.words.assist.impossible
   return widgets.note(at.words.assist.no_fit, {
      html.p { at:fill(blame, { turns = table.concat(diagnosis.conflict, ", ") }) },
      offers[1] and { html.p { at.words.assist.corrections }, html.ul { offers } },
      round.list and html.p { at.words.assist.not_listed },
   }, "bad")
end

--- A guess's figures, the best ones, and a remark.
---@param round site.Round
---@param turn integer
---@return site.Content
local function review_row(round, turn)
   local at = round.at
   local options = guessing.budget(round, REVIEW_SECONDS, function(progress)
      return { fraction = (turn - 1 + math.min(progress.seconds / REVIEW_SECONDS, 1)) / #round.steps }
   end)
   local review = adviser_for(round):review(turn, options)
   local function figures(is_estimate, worst, average)
      return html.td { worst and { is_estimate and "~", worst, " / ", at:decimal(average) } or "?" }
   end
   local remark = at.words.guess.not_reviewed
   if review.worst then
      local is_worse = review.worst > review.best_worst or review.average > review.best_average
      local verdict = review.is_estimate and at.words.guess.looks_better or at.language.feedback.better
      remark = is_worse and at:fill(verdict, { guess = review.best_guess }) or "✓"
   end
   return html.tr {
      html.td { round.steps[turn].guess },
      html.td { review.secrets },
      figures(review.is_estimate, review.worst, review.average),
      figures(review.is_best_estimate, review.best_worst, review.best_average),
      html.td { remark },
   }
end

--- Each guess of a game without lies, beside the best one.
---@param round site.Round
---@return site.Content
function counsel.review(round)
   local at, headings = round.at, round.at.language.headings
   local rows = html.each(round.steps, function(_, turn)
      return review_row(round, turn)
   end)
   local head = html.each({ headings.guess, headings.left, headings.with_it, headings.at_best, "" }, function(heading)
      return html.th { heading }
   end)
   return widgets.note(at.words.actions.review, {
      html.div { class = "wide", html.table { html.tr { head }, rows } },
      html.p { class = "aside", at.words.guess.legend },
   })
end

return counsel
