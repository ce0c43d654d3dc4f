--- What a solution may use in one game.
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local play = require "zaidimas.play"

local limits = {}

---@class zaidimas.Limits
---@field max_guesses integer
---@field seconds number of CPU time
---@field memory_mb number
---@field output_mb number

--- For `check.options`.
---@type table<string, zaidimas.Test>
limits.options =
   { max_guesses = check.integer(1), seconds = check.positive, memory_mb = check.positive, output_mb = check.positive }

---@param options zaidimas.JudgeOptions checked
---@return zaidimas.Limits
function limits.from(options)
   return {
      max_guesses = options.max_guesses or play.DEFAULT_MAX_GUESSES,
      seconds = options.seconds or 5,
      memory_mb = options.memory_mb or 256,
      output_mb = options.output_mb or 8,
   }
end

--- As many games as were asked for, if the machine has the memory that their programs may use.
---@param options zaidimas.JudgeOptions checked, and with its `threads`
---@param programs integer in each game
---@return integer
function limits.games_at_a_time(options, programs)
   local fitting = core.memory_mb() / limits.from(options).memory_mb / programs
   return math.floor(fitting >= 1 and math.min(fitting, options.threads) or 1)
end

return limits
