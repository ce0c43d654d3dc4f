local check = require "zaidimas.base.check"
local fixed = require "zaidimas.play.oracles.fixed"
local rulebook = require "zaidimas.codes.rules.rulebook"
local random = require "zaidimas.base.random"

--- An oracle that draws a secret, each as likely as any other, and answers truthfully.
---@param rules zaidimas.Rules
---@param options? { seed?: integer }
---@return zaidimas.HonestOracle
return function(rules, options)
   local game = rulebook.of(rules, "rules")
   local seed = check.options(options, { seed = check.integer() }).seed or random.fresh_seed()
   return fixed(rules, game.random_secret(random.new(seed)))
end
