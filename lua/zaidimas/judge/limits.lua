--- What a solution may use in one game.
local check = require "zaidimas.base.check"
local play = require "zaidimas.play"

local limits = {}

---@class zaidimas.Limits
---@field max_guesses integer
---@field seconds number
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

return limits
