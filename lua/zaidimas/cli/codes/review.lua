--- A game move by move, beside the best play.
local sitting = require "zaidimas.cli.codes.sitting"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local say = terminal.say

--- An average this close to the best deserves no remark.
local CLOSE = 0.05

---@param review zaidimas.Review
---@return string
local function remark(review)
   if review.worst > review.best_worst then
      return terminal.paint("red", ("%s needs only %d"):format(review.best_guess, review.best_worst))
   elseif review.average > review.best_average + CLOSE then
      return terminal.paint("yellow", "slower on average")
   end
   return terminal.paint("green", review.proved and review.average <= review.best_average and "best" or "good")
end

---@param self zaidimas.cli.Sitting
---@param set zaidimas.Set
---@param guess zaidimas.Code
---@return zaidimas.Review?
local function review_guess(self, set, guess)
   local _ <close>, options = sitting.budget(self)
   return (set:review(guess, options))
end

---@param self zaidimas.cli.Sitting
return function(self)
   local set, has_estimates = self.secrets, false
   local function row(turn, guess, secrets, own, best, words)
      local padded = text.pad(guess, math.max(#"Guess", self.rules.length))
      say("%4s  %s  %7s  %11s  %11s%s", turn, padded, secrets, own, best, words and "  " .. words or "")
   end
   say()
   terminal.paragraph(
      "Review. The figures are the guesses still needed, at worst and on average, if the rest is played best.%s",
      terminal.is_live(io.stdin) and " Ctrl-C skips it." or ""
   )
   row("Turn", "Guess", "Secrets", "With it", "At best")
   for turn, step in ipairs(self.steps) do
      local review = #set > 0 and review_guess(self, set, step.guess)
      if review then
         local figures = (review.proved and "" or "~") .. "%d / %.2f"
         local own, best =
            figures:format(review.worst, review.average), figures:format(review.best_worst, review.best_average)
         row(turn, step.guess, #set, own, best, remark(review) .. (step.won and #set > 1 and "; won by luck" or ""))
         has_estimates = has_estimates or not review.proved
      else
         row(turn, step.guess, #set, "?", "?", #set > 0 and "too large to review" or nil)
      end
      set = set:filter(step.guess, step.answer)
   end
   if has_estimates then
      say "~ marks the best that was found in the time; --seconds allows more."
   end
end
