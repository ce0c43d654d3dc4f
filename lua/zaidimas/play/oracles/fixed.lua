local codes = require "zaidimas.codes"

---@class zaidimas.HonestOracle: zaidimas.Oracle
---@field secret zaidimas.Code

--- An oracle that answers truthfully about the given secret.
---@param rules zaidimas.Rules
---@param secret zaidimas.Code
---@return zaidimas.HonestOracle
return function(rules, secret)
   local book = codes.rulebook(rules, "rules")
   secret = book.check_code(secret, "secret")
   return {
      rules = rules,
      secret = secret,
      ask = function(_, guess)
         return book.scoring.results(book.score(secret, guess))
      end,
   }
end
