local check = require "zaidimas.check"
local fixed = require "zaidimas.oracles.fixed"
local Game = require "zaidimas.codes.game"
local random = require "zaidimas.random"

--- An oracle that draws a secret, each as likely as any other, and answers truthfully.
---@param rules zaidimas.Rules
---@param options? { seed?: integer }
---@return zaidimas.HonestOracle
return function(rules, options)
   local game = Game.of(rules, "rules")
   local seed = check.options(options, { seed = check.integer() }).seed or random.fresh_seed()
   return fixed(rules, game.random_secret(random.new(seed)))
end
