--- `zaidimas.evaluate`: a player against every secret.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local fixed = require "zaidimas.play.oracles.fixed"
local play = require "zaidimas.play"
local prices = require "zaidimas.codes.rules.prices"
local set = require "zaidimas.codes.set"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"

---@class zaidimas.Evaluation: zaidimas.Figures
---@field worst_secret? zaidimas.Code the first that takes the `worst`

---@type zaidimas.Test
local function is_rules_or_set(secrets)
   return codes.is_rules(secrets) or set.kind.test(secrets), "a zaidimas.rules or a zaidimas.set"
end

--- Puts the figures that weights and costs give in the place of those that count secrets and guesses. They are summed
--- in whole units, as a strategy's are.
---@param evaluation zaidimas.Evaluation
---@param book zaidimas.Rulebook
---@param games { secret: zaidimas.Code, spent: number }[]
local function weigh(evaluation, book, games)
   local total, weight, worst = 0, 0, 0
   local function in_units(amount, unit)
      return math.type(amount) == "integer" and unit == 1 and amount or math.floor(amount / unit + 0.5)
   end
   for _, game in ipairs(games) do
      local own, spent =
         in_units(book.prices.weight(game.secret), book.rules.weight_unit), in_units(game.spent, book.rules.cost_unit)
      total, weight, worst = total + own * spent, weight + own, math.max(worst, spent)
   end
   for figure, units in pairs { total = total, weight = weight, worst = worst } do
      evaluation[figure] = prices.scale(units, prices.exponent(book.settings, figure))
   end
   evaluation.average = weight > 0 and evaluation.total / evaluation.weight or 0.0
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
   local book, counts, games, worst = codes.rulebook(secrets.rules), {}, {}, nil
   for secret in secrets:codes() do
      local played = play.among(player, fixed(secrets.rules, secret), options, secrets) --[[@as table]]
      if not played.won then
         played.secret = secret
         return nil, ("lost against %s: %s"):format(text.show(secret), played.error), "lost", played
      end
      local game = { secret = secret, spent = played.cost or played.count }
      counts[played.count], games[#games + 1] = (counts[played.count] or 0) + 1, book.prices and game
      worst = worst and worst.spent >= game.spent and worst or game
   end
   local evaluation = tree.figures_of(counts) --[[@as zaidimas.Evaluation]]
   evaluation.worst_secret = worst and worst.secret
   if book.prices then
      weigh(evaluation, book, games)
   end
   return evaluation
end
