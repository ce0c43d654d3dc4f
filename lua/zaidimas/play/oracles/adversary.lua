--- What the adversaries share. An adversary picks no secret: it keeps every one that fits its answers so far.
local codes = require "zaidimas.codes"

---@class zaidimas.Adversary: zaidimas.Oracle
---@field candidates zaidimas.Set the secrets that fit all that it has said
---@field secret zaidimas.Code one of them

--- The parts that do not end the game, largest first; or else those that do.
---@param candidates zaidimas.Set
---@param guess zaidimas.Code
---@return zaidimas.Part[]
local function choices(candidates, guess)
   local parts, open, ends_on_knowing = candidates:partition(guess), {}, candidates.rules.ending == "known"
   for _, part in ipairs(parts) do
      if not (part.won or ends_on_knowing and candidates:filter(guess, part.answer, false).known) then
         local place = #open + 1
         while place > 1 and open[place - 1].count < part.count do
            place = place - 1
         end
         table.insert(open, place, part)
      end
   end
   return open[1] and open or parts
end

---@param rules zaidimas.Rules
---@param choose fun(self: any, guess: zaidimas.Code, parts: zaidimas.Part[]): zaidimas.Part gets the largest first
---@return any adversary
---@return string? message
---@return "limit"? code
return function(rules, choose)
   local book = codes.rulebook(rules, "rules")
   local candidates, message, code = rules:candidates()
   if not candidates then
      return nil, message, code
   end
   local adversary = { rules = rules, candidates = candidates, secret = candidates[1] }
   function adversary.ask(_, guess)
      local part = choose(adversary, guess, choices(adversary.candidates, guess))
      adversary.candidates = adversary.candidates:filter(guess, part.answer, part.won)
      adversary.secret = adversary.candidates[1]
      return book.scoring.results(part --[[@as zaidimas.Step]])
   end
   return adversary
end
