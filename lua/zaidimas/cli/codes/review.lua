--- A game move by move, beside the best play.
local dialogue = require "zaidimas.cli.codes.dialogue"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local say = terminal.say

--- An average this close to the best deserves no remark.
local CLOSE = 0.05

---@param review zaidimas.Review
---@param is_estimate? boolean
---@return string
local function remark(review, is_estimate)
   if review.worst > review.best_worst then
      return terminal.paint("red", ("%s needs only %d"):format(review.best_guess, review.best_worst))
   elseif review.average > review.best_average + CLOSE then
      return terminal.paint("yellow", "slower on average")
   end
   return terminal.paint("green", not is_estimate and review.average <= review.best_average and "best" or "good")
end

---@param is_estimate boolean
---@param worst integer
---@param average number
---@return string
local function figures(is_estimate, worst, average)
   return ("%s%d / %.2f"):format(is_estimate and "~" or "", worst, average)
end

--- A move's figures, the best ones, and a remark. The installed strategy is proved to have the least average of those
--- within its worst case, so its figures are no estimate unless the review finds better ones.
---@param self zaidimas.cli.Dialogue
---@param set zaidimas.Set
---@param step zaidimas.Step
---@return string own
---@return string best
---@return string? remark
local function review_step(self, set, step)
   local _ <close>, options = dialogue.budget(self)
   local known = dialogue.follow(self.installed, set.history)
   options.hard, options.known = self.parsed.hard, known
   local review = set:review(step.guess, options)
   if not review then
      return "?", known and figures(false, known.worst, known.average) or "?", #set > 0 and "too large to review" or nil
   end
   local is_best_known = known and review.best_worst == known.worst and review.best_average == known.average
   local is_own_estimate = not (review.proved or known and is_best_known and step.guess == known.guess)
   return figures(is_own_estimate, review.worst, review.average),
      figures(not (review.proved or is_best_known), review.best_worst, review.best_average),
      remark(review, is_own_estimate) .. (step.won and #set > 1 and "; won by luck" or "")
end

---@param self zaidimas.cli.Dialogue
return function(self)
   local set, has_estimates, width = self.secrets, false, #"Guess"
   for _, step in ipairs(self.steps) do
      width = math.max(width, utf8.len(text.printable(tostring(step.guess))))
   end
   local function row(turn, guess, secrets, own, best, words)
      local padded = text.pad(text.printable(tostring(guess)), width)
      say("%4s  %s  %7s  %11s  %11s%s", turn, padded, secrets, own, best, words and "  " .. words or "")
   end
   say()
   terminal.paragraph(
      "Review. The figures are the guesses still needed, at worst and on average, if the rest is played best.%s",
      terminal.is_live(io.stdin) and " Ctrl-C skips it." or ""
   )
   row("Turn", "Guess", "Secrets", "With it", "At best")
   for turn, step in ipairs(self.steps) do
      local own, best, words = review_step(self, set, step)
      row(turn, step.guess, #set, own, best, words)
      has_estimates = has_estimates or own:find "~" ~= nil
      set = set:filter(step.guess, step.answer, step.won)
   end
   if has_estimates then
      say "~ marks the best that was found in the time; --seconds allows more."
   end
end
