local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local fixed = require "zaidimas.play.oracles.fixed"
local random = require "zaidimas.base.random"

--- An oracle that draws a secret, each as likely as any other, and answers truthfully.
---@param rules zaidimas.Rules
---@param options? { seed?: integer }
---@return zaidimas.HonestOracle
return function(rules, options)
   local book = codes.rulebook(rules, "rules")
   local seed = check.options(options, { seed = check.integer() }).seed or random.fresh_seed()
   return fixed(rules, book.random_secret(random.new(seed)))
end
