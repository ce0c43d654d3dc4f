--- Showing why no secret fits a game, and changing an answer so that one does.
local dialogue = require "zaidimas.cli.codes.dialogue"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local corrections = {}

local say = terminal.say

local MOST_SHOWN = 4

--- Shows the answers that conflict and the smallest corrections.
---@param self zaidimas.cli.Dialogue
function corrections.show(self)
   if self.lies > 0 then
      say("More than %s would be needed.", text.count(self.lies, "lie"))
   end
   local diagnosis = assert(self.rules:diagnose(self.steps))
   local blame = diagnosis.conflict[2] and "These answers cannot all be true:" or "No secret gives this answer:"
   say("%s %s", terminal.paint("red", "No secret fits."), blame)
   dialogue.show_steps(self, diagnosis.conflict)
   if not diagnosis.corrections[1] then
      return say "More than three answers would have to change. Are the rules and --notation the right ones?"
   end
   for i, correction in ipairs(table.move(diagnosis.corrections, 1, MOST_SHOWN, 1, {})) do
      local changes = {}
      for j, change in ipairs(correction.changes) do
         changes[j] = ("answer %d (%s) to %s"):format(change.turn, change.guess, dialogue.words(self, change))
      end
      local lead = i == 1 and "The smallest correction changes" or "   or"
      say("%s %s; then %s.", lead, table.concat(changes, ", and "), dialogue.left(#correction.set))
   end
end

--- Shows the answers that the secret, once it is known, does not give.
---@param self zaidimas.cli.Dialogue
---@param secret zaidimas.Code
---@param charge string such as "was a lie"
function corrections.show_false_answers(self, secret, charge)
   for turn, step in ipairs(self.steps) do
      local truth = self.book.score(secret, step.guess)
      if truth.answer ~= step.answer then
         say("Answer %d %s: %s really has %s.", turn, charge, step.guess, dialogue.words(self, truth))
      end
   end
end

--- Carries out `fix`: the smallest correction; `fix N`: the smallest of answer N; or `fix N ANSWER`.
---@param self zaidimas.cli.Dialogue
---@param details string what follows the word
---@return zaidimas.Change[]? changes
---@return string? why not
local function changes_asked_for(self, details)
   local number, answer = details:match "^(%d+)[%s,;:.]*(.*)$"
   local turn = math.tointeger(tonumber(number))
   if details ~= "" and not self.steps[turn] then
      return nil,
         ("fix takes the number of an answer, and there %s"):format(
            #self.steps == 0 and "is none yet" or "are only " .. #self.steps
         )
   elseif answer and answer ~= "" then
      local first, second = self.book.parse_answer(answer, self.notation)
      local change = first ~= nil and self.book.step(self.steps[turn].guess, first, second) --[[@as zaidimas.Change?]]
      if not change then
         return nil, tostring(second)
      end
      change.turn = turn --[[@as integer]]
      return { change }
   end
   for _, correction in ipairs(assert(self.rules:diagnose(self.steps)).corrections) do
      for _, change in ipairs(correction.changes) do
         if change.turn == (turn or change.turn) then
            return correction.changes
         end
      end
   end
   return nil, ("there is no correction to offer: say what the answer was, with `fix %d ANSWER`"):format(turn or 1)
end

--- Changes answers as a typed `fix` asks.
---@param self zaidimas.cli.Dialogue
---@param details string what follows the word
---@return true? changed
---@return string? why not
function corrections.fix(self, details)
   local changes, why = changes_asked_for(self, text.trim(details))
   for _, change in ipairs(changes or {}) do
      local turn = change.turn
      self.steps[turn] = self.book.check_step(change.guess, change.answer, change.won)
      say("Answer %d (%s) is now %s.", turn, change.guess, dialogue.words(self, change))
      if change.won then
         self.steps = table.move(self.steps, 1, turn, 1, {})
      end
   end
   return changes and true, why
end

return corrections
