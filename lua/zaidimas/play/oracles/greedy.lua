local adversary = require "zaidimas.play.oracles.adversary"

--- An adversary that gives the answer which keeps the most secrets.
---@param rules zaidimas.Rules
---@return zaidimas.Adversary? oracle
---@return string? message
---@return "limit"? code
return function(rules)
   return adversary(rules, function(_, _, parts)
      return parts[1]
   end)
end
