local rulebook = require "zaidimas.codes.rules.rulebook"

---@class zaidimas.HonestOracle: zaidimas.Oracle
---@field secret zaidimas.Code

--- An oracle that answers truthfully about the given secret.
---@param rules zaidimas.Rules
---@param secret zaidimas.Code
---@return zaidimas.HonestOracle
return function(rules, secret)
   local game = rulebook.of(rules, "rules")
   secret = game.decode(rulebook.check_code(game, secret, "secret"))
   return {
      rules = rules,
      secret = secret,
      ask = function(_, guess)
         return game.results(rulebook.score(game, secret, guess))
      end,
   }
end
