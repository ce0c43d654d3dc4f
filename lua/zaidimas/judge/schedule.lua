--- Which games of a guessing task a solution has to play.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local oracles = require "zaidimas.play.oracles"
local protocol = require "zaidimas.judge.protocol"
local random = require "zaidimas.base.random"

local schedule = {}

schedule.ORACLES = { "all", "random", "greedy", "perfect" }

--- The size of a sample, unless `games` gives one.
schedule.SAMPLE_GAMES = 100

--- A game that is played out of its turn is kept until that comes. Of more games than this, the turns are drawn too.
local MOST_KEPT_GAMES = 100000

--- The games of one judging. two_player/init.lua makes them for a two-player game.
---@class zaidimas.Schedule
---@field name string one of ORACLES, or "fixed"
---@field count integer
---@field estimate? number of the final count, where that grows as games are recorded
---@field dialogue fun(number: integer): zaidimas.Dialogue that of each game
---@field record? fun(number: integer) is told of each game that has ended, in order
---@field is_sample boolean
---@field is_shuffled? boolean it has every secret in a random order, so that its first games are a fair sample
---@field seed? integer of a sample or a random order
---@field exact? boolean for `perfect`: every answer so far was proved a hardest one
---@field side? zaidimas.Side the solution's, in a two-player game
---@field goal? "win"|"draw" likewise
---@field is_dealt_blind? boolean its games may be played in an order that nobody knows
---@field starts? integer the positions that a two-player game is started from
---@field is_serial? boolean only one game may run at a time

--- Returns a function that gives the secret of each game: all different, and drawn at random.
--- The first few do not depend on how many follow.
---@param rules zaidimas.Rules
---@param seed integer
---@return fun(number: integer): zaidimas.Code
function schedule.shuffled_secrets(rules, seed)
   local random_secret, draw, secrets, is_drawn = codes.rulebook(rules).random_secret, random.new(seed), {}, {}
   return function(number)
      while #secrets < number do
         local secret = random_secret(draw)
         if not is_drawn[secret] then
            secrets[#secrets + 1], is_drawn[secret] = secret, true
         end
      end
      return secrets[number]
   end
end

--- Games with a secret that is fixed beforehand.
---@param name string
---@param count integer
---@param secret_of fun(number: integer): zaidimas.Code
---@param options zaidimas.JudgeOptions
---@return zaidimas.Schedule
local function with_secrets(name, count, secret_of, options)
   local function dialogue(number)
      local oracle = oracles.fixed(options.rules, secret_of(number))
      return function(next_line, send)
         return protocol.play(oracle, options.max_guesses, next_line, send)
      end
   end
   local is_dealt_blind = count <= MOST_KEPT_GAMES and not options.total_seconds
   return { name = name, count = count, dialogue = dialogue, is_sample = false, is_dealt_blind = is_dealt_blind }
end

---@param name string "all" or "random"
---@param count integer
---@param options zaidimas.JudgeOptions
---@return zaidimas.Schedule
local function with_drawn_secrets(name, count, options)
   local rules, seed = options.rules, options.seed or random.fresh_seed() ---@cast rules -nil
   local games =
      with_secrets(name, math.min(count, rules.secret_count), schedule.shuffled_secrets(rules, seed), options)
   games.seed, games.is_sample = seed, name == "random" or count < rules.secret_count
   games.is_shuffled = not games.is_sample
   return games
end

--- Each adversary holds every secret in memory, so they play one after another.
---@param name string "greedy" or "perfect"
---@param options zaidimas.JudgeOptions
---@return zaidimas.Schedule
local function with_adversary(name, options)
   local games = { name = name, count = options.games or 1, is_sample = false, is_serial = true }
   function games.dialogue()
      local oracle = assert(oracles[name](options.rules)) --[[@as zaidimas.PerfectOracle]]
      return function(next_line, send)
         local game = protocol.play(oracle, options.max_guesses, next_line, send)
         games.exact = games.exact ~= false and oracle.exact
         return game
      end
   end
   return games
end

---@param options zaidimas.JudgeOptions checked, and with its rules
---@return zaidimas.Schedule? games
---@return string? message
---@return "limit"? code
function schedule.new(options)
   local rules, name, count = options.rules, options.oracle or "all", options.games ---@cast rules -nil
   if options.secret and (options.oracle or count) then
      check.misuse("give either secret or %s", options.oracle and "oracle" or "games")
   elseif options.secret then
      local secret = oracles.fixed(rules, options.secret).secret
      return with_secrets("fixed", 1, function()
         return secret
      end, options)
   elseif name == "random" or name == "all" and count and count < rules.secret_count then
      return with_drawn_secrets(name, count or schedule.SAMPLE_GAMES, options)
   end
   local secrets, message, code = rules:candidates()
   if not secrets then
      return nil, message, code
   elseif name ~= "all" then
      return with_adversary(name, options)
   elseif options.keep_going or options.total_seconds or #secrets > MOST_KEPT_GAMES then
      return with_drawn_secrets(name, #secrets, options)
   end
   return with_secrets(name, #secrets, function(number)
      return secrets[number]
   end, options)
end

--- Returns a function that gives the number of a game that it has not given before. A blind one is drawn by a seed
--- that is never shown, so a program that could count the games would learn nothing. Any other is the first left.
---@param count integer
---@return fun(is_blind: boolean): integer
function schedule.dealer(count)
   local is_dealt, first = {}, 1
   local address = tonumber(("%p"):format(is_dealt):match "%x+$", 16) -- unlike the time, no other process can know it
   local draw = random.new(random.fresh_seed() ~ address << 16)
   return function(is_blind)
      local number = is_blind and draw(count) or first
      while is_dealt[number] do
         number = draw(count)
      end
      is_dealt[number] = true
      while is_dealt[first] do
         first = first + 1
      end
      return number
   end
end

return schedule
