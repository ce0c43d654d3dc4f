--- Listing all of a game's codes: done once, and only within the limits.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"

local space = {}

local MEGABYTE = 2 ^ 20

--- The megabytes that the lists take; or nil and why they are refused.
---@param game zaidimas.Game
---@param with_guesses boolean the guesses are listed as well as the secrets
---@param memory_mb? number
---@return number? megabytes
---@return string? message
---@return "limit"? code
function space.admit(game, with_guesses, memory_mb)
   local secrets, guesses = game.native:counts()
   local most, codes = with_guesses and guesses or secrets, with_guesses and "guesses" or "secrets"
   if most > core.MAX_CODES then
      return nil, ("these rules have %d %s, and the limit is %d"):format(most, codes, core.MAX_CODES), "limit"
   end
   local bytes = game.native:list_bytes(secrets) + (most > secrets and game.native:list_bytes(most) or 0)
   local allowed = memory_mb or budget.DEFAULT_MEMORY_MB
   if bytes / MEGABYTE > allowed then
      local needed = math.ceil(bytes / MEGABYTE)
      return nil, ("listing the %d %s needs %d MB, but memory_mb is %g"):format(most, codes, needed, allowed), "limit"
   end
   return bytes / MEGABYTE
end

--- The same for a whole strategy, whose tree needs room too.
---@param state zaidimas.SetState
---@param options zaidimas.HeuristicOptions
---@return true? admitted
---@return string? message
---@return "limit"? code
function space.admit_strategy(state, options)
   local listed_mb, message, code = space.admit(state.game, not options.consistent, options.memory_mb)
   if not listed_mb then
      return nil, message, code
   end
   local secrets = state.native and state.native:count() or state.game.native:counts()
   local needed, allowed =
      listed_mb + secrets * core.TREE_BYTES / MEGABYTE, options.memory_mb or budget.DEFAULT_MEMORY_MB
   if needed > allowed then
      message = "a strategy for %d secrets needs at least %d MB, but memory_mb is %g"
      return nil, message:format(secrets, math.ceil(needed), allowed), "limit"
   end
   return true
end

---@param game zaidimas.Game
---@return zaidimas.core.Set
function space.secrets(game)
   game.every_secret = game.every_secret or core.every_secret(game.native)
   return game.every_secret
end

--- The candidates at a moment in a game. At its start they may not have been listed yet.
---@param state zaidimas.SetState
---@return zaidimas.core.Set
function space.candidates(state)
   return state.native or space.secrets(state.game)
end

---@param game zaidimas.Game
---@return zaidimas.core.Set
function space.guesses(game)
   local secrets, guesses = game.native:counts()
   game.every_guess = game.every_guess or guesses == secrets and space.secrets(game) or core.every_guess(game.native)
   return game.every_guess
end

return space
