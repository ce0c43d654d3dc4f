--- `zaidimas.evaluate`: a player against every secret.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local fixed = require "zaidimas.play.oracles.fixed"
local play = require "zaidimas.play"
local set = require "zaidimas.codes.set"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"

---@class zaidimas.Evaluation: zaidimas.Figures
---@field worst_secret? zaidimas.Code the first that takes `worst` guesses

---@type zaidimas.Test
local function is_rules_or_set(secrets)
   return codes.is_rules(secrets) or set.kind.test(secrets), "a zaidimas.rules or a zaidimas.set"
end

--- Plays every secret of the rules, or of a set. If a game is lost, it stops there and returns that game too.
---@param player zaidimas.Guesser
---@param rules zaidimas.Rules|zaidimas.Set
---@param options? zaidimas.PlayOptions
---@return zaidimas.Evaluation? evaluation
---@return string? message
---@return "lost"|"limit"? code
---@return zaidimas.PlayedGame? game the lost one, with its `secret`
return function(player, rules, options)
   local secrets, message, code = check.argument("rules", rules, is_rules_or_set), nil, nil ---@type any, string?, any
   if codes.is_rules(secrets) then
      secrets, message, code = secrets:candidates()
   end
   if not secrets then
      return nil, message, code
   end
   local counts, first_to_take = {}, {}
   for secret in secrets:codes() do
      local played = play.game(player, fixed(secrets.rules, secret), options) --[[@as table]]
      if not played.won then
         played.secret = secret
         return nil, ("lost against %s: %s"):format(text.show(secret), played.error), "lost", played
      end
      counts[played.count] = (counts[played.count] or 0) + 1
      first_to_take[played.count] = first_to_take[played.count] or secret
   end
   local evaluation = tree.figures_of(counts) --[[@as zaidimas.Evaluation]]
   evaluation.worst_secret = first_to_take[evaluation.worst]
   return evaluation
end
