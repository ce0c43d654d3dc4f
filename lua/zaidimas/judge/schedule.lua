--- Which games a solution has to play.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local oracles = require "zaidimas.play.oracles"
local random = require "zaidimas.base.random"

local schedule = {}

schedule.ORACLES = { "all", "random", "greedy", "perfect" }

local DEFAULT_RANDOM_GAMES = 100

---@class zaidimas.Schedule
---@field name string one of ORACLES, or "fixed"
---@field count integer
---@field oracle fun(number: integer): zaidimas.Oracle that of each game
---@field seed? integer for a sample
---@field is_adversarial? boolean

--- Different secrets, drawn at random. The first few do not depend on how many follow.
---@param rules zaidimas.Rules
---@param count integer
---@param seed integer
---@return zaidimas.Code[]
local function sample(rules, count, seed)
   local game, draw, secrets, is_drawn = codes.rulebook(rules), random.new(seed), {}, {}
   while #secrets < count do
      local secret = game.random_secret(draw)
      secrets[#secrets + 1], is_drawn[secret] = not is_drawn[secret] and secret or nil, true
   end
   return secrets
end

---@param rules zaidimas.Rules
---@param options zaidimas.JudgeOptions
---@return zaidimas.Schedule? schedule
---@return string? message
---@return "limit"? code
function schedule.new(rules, options)
   local name, count, seed = options.oracle or options.secret and "fixed" or "all", options.games, options.seed
   local is_sample = name == "random" or name == "all" and count and count < rules.secret_count
   local secrets, message, code
   if options.secret and (options.oracle or count) then
      check.misuse("give either secret or %s", options.oracle and "oracle" or "games")
   elseif options.secret then
      secrets = { oracles.fixed(rules, options.secret).secret }
   elseif is_sample then
      seed = seed or random.fresh_seed()
      secrets = sample(rules, math.min(count or DEFAULT_RANDOM_GAMES, rules.secret_count), seed)
   else
      secrets, message, code = rules:candidates()
   end
   if not secrets then
      return nil, message, code
   end
   local is_adversarial = name == "greedy" or name == "perfect"
   return {
      name = name,
      count = is_adversarial and (count or 1) or #secrets,
      seed = is_sample and seed or nil,
      is_adversarial = is_adversarial,
      oracle = function(number)
         return is_adversarial and assert(oracles[name](rules)) or oracles.fixed(rules, secrets[number])
      end,
   }
end

return schedule
