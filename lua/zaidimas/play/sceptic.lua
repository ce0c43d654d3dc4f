--- `zaidimas.sceptic`: the player that beats `oracles.liar`.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local suspects = require "zaidimas.codes.history.suspects"

--- A player that finds the secret although up to `lies` answers are false. It rules a secret out only when more
--- answers than that speak against it. Its guesses are heuristic, so their number is not proved the least.
---@param rules zaidimas.Rules
---@param options? { lies?: integer } 1 by default
---@return fun(ask: zaidimas.Ask)? player
---@return string? message
---@return "limit"? code
return function(rules, options)
   local book = codes.rulebook(rules, "rules")
   local lies = check.options(options, { lies = check.integer(0) }).lies or 1
   if rules.ending == "known" then
      check.misuse "the sceptic plays until a guess wins, and these rules end on knowing"
   end
   local candidates, message, code = rules:candidates()
   if not candidates then
      return nil, message, code
   end
   local start = suspects.start(candidates)
   local opening = suspects.guess(start)
   return function(ask)
      local groups = start
      while groups[1] do
         local guess = groups == start and opening or suspects.guess(groups)
         local step = book.check_step(guess, ask(guess))
         if step.won then
            return
         end
         step.won = false
         groups = suspects.after(groups, step, lies)
      end
   end
end
