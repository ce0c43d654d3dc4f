local Game = require "zaidimas.codes.game"

---@class zaidimas.HonestOracle: zaidimas.Oracle
---@field secret zaidimas.Code

--- An oracle that answers truthfully about the given secret.
---@param rules zaidimas.Rules
---@param secret zaidimas.Code
---@return zaidimas.HonestOracle
return function(rules, secret)
   local game = Game.of(rules, "rules")
   secret = game.decode(Game.check_code(game, secret, "secret"))
   return {
      rules = rules,
      secret = secret,
      ask = function(_, guess)
         return game.results(Game.score(game, secret, guess))
      end,
   }
end
