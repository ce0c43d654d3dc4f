--- What a checked certificate says, by itself and of a strategy.
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local claims = {}

--- The claim as a sentence: "no strategy finds every secret within 5 guesses".
---@param claim zaidimas.Claim
---@return string
function claims.words(claim)
   return ("no %sstrategy%s finds every secret%s%s"):format(
      claim.consistent and "consistent " or claim.hard and "hard-mode " or "",
      claim.first_guess and " that opens with " .. claim.first_guess or "",
      claim.max_guesses and " within " .. text.count(claim.max_guesses, "guess", "guesses") or "",
      claim.total and (" with a total below %d"):format(claim.total) or ""
   )
end

---@param claim zaidimas.Claim
function claims.show(claim)
   terminal.field("Certified", "%s: %s", terminal.paint("green", "yes"), claims.words(claim))
end

--- Whether a strategy keeps a claim's conditions. One that guesses only possible secrets keeps to hard mode too.
---@param claim zaidimas.Claim
---@param strategy zaidimas.Strategy
---@return boolean
local function is_about(claim, strategy)
   local keeps_guesses = strategy.consistent or not claim.consistent and (strategy.hard or not claim.hard)
   return keeps_guesses and (claim.first_guess or strategy.guess) == strategy.guess
end

--- The figure of a verified strategy that a claim shows to be the least; or nil and why it shows none.
---@param claim zaidimas.Claim
---@param strategy zaidimas.Strategy
---@return "worst"|"average"|nil figure
---@return string? why
function claims.least_figure(claim, strategy)
   if claim.rules ~= strategy.rules or strategy.lies then
      return nil, ("it is about other rules (%s)"):format(claim.rules)
   elseif not value.same(claim.history, strategy.history) then
      return nil, "it starts after other guesses or answers"
   elseif not is_about(claim, strategy) then
      return nil, "it is only about other strategies"
   elseif claim.impossible and strategy.worst - 1 == claim.max_guesses then
      return "worst"
   elseif strategy.total == claim.total and strategy.worst <= (claim.max_guesses or math.huge) then
      return "average"
   end
   return nil, "its bound is not the strategy's figure"
end

return claims
