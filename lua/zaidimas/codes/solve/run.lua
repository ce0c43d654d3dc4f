local budget = require "zaidimas.base.budget"
local space = require "zaidimas.codes.rules.space"
local text = require "zaidimas.base.text"

--- Runs one of the core's searches, once the lists that it needs are known to fit.
---@param native_search function
---@param state zaidimas.SetState
---@param request zaidimas.core.Request
---@param options zaidimas.HeuristicOptions
---@return any result
---@return string? message
---@return string? code
return function(native_search, state, request, options)
   local game, allowed, seconds_left = state.game, budget.from(options), budget.countdown(options)
   local listed_mb, message, code = space.admit(game, not options.consistent, options.memory_mb)
   if not listed_mb then
      return nil, message, code
   end
   local secrets = space.candidates(state)
   if secrets:count() == 0 then
      return nil, "no secret fits all the answers", "impossible"
   elseif options.consistent and request.first_guess and not secrets:contains(request.first_guess) then
      local guess = text.show(game.decode(request.first_guess))
      return nil, ("the first guess %s is not a possible secret, as consistent demands"):format(guess), "impossible"
   end
   local guesses = options.consistent and secrets or space.guesses(game)
   request.consistent, request.heuristic = options.consistent, options.heuristic or "knuth"
   allowed.memory_mb, allowed.seconds = allowed.memory_mb - listed_mb, seconds_left()
   local result, stop = native_search(secrets, guesses, request, allowed)
   if not result then
      return budget.spent(stop, options)
   end
   return result
end
