--- `zaidimas.rules`: the rules of a guessing game.
local check = require "zaidimas.base.check"
local custom = require "zaidimas.codes.rules.custom"
local diagnose = require "zaidimas.codes.history.diagnose"
local rulebook = require "zaidimas.codes.rules.rulebook"
local history = require "zaidimas.codes.history"
local pattern = require "zaidimas.codes.rules.pattern"
local solve = require "zaidimas.codes.solve"
local set = require "zaidimas.codes.set"
local settings = require "zaidimas.codes.rules.settings"
local space = require "zaidimas.codes.rules.space"
local transcript = require "zaidimas.codes.history.transcript"

local rules = {}

---@class zaidimas.Rules
---@field name string the preset, or a custom game's name
---@field length? integer nil in a custom game, as are the next five
---@field symbols? integer
---@field alphabet? string
---@field secret_repeats? boolean
---@field guess_repeats? boolean
---@field leading_zero? boolean
---@field scoring "zaidimas"|"mastermind"|"custom"
---@field secret_count integer
---@field guess_count integer
local Rules = rulebook.rules_methods

--- Rules from a preset and options, or from lists and a `score` function. The default preset is "zaidimas".
---@param name? "zaidimas"|"bulls"|"mastermind"|zaidimas.RuleOptions|zaidimas.CustomRules
---@param options? zaidimas.RuleOptions
---@return zaidimas.Rules
function rules.new(name, options)
   if type(name) == "table" and options == nil then
      name, options = nil, name --[[@as table]]
   end
   local definition = options --[[@as zaidimas.CustomRules]]
   local is_custom = name == nil and type(definition) == "table" and (definition.score or definition.secrets)
   local game = is_custom and custom(definition)
      or pattern(settings.choose(name == nil and "zaidimas" or name, options))
   game.rules = rulebook.kind.new(game)
   return game.rules
end

--- The rules that a file describes, once `settings.stored_fault` has found none.
---@param description zaidimas.Settings
---@return zaidimas.Rules
function rules.described(description)
   local options = {}
   for key in pairs(settings.options) do
      options[key] = description[key]
   end
   return rules.new(description.name --[[@as "zaidimas"]], options)
end

--- The answer to a guess: bulls and cows, or what a custom `score` gave.
---@param secret zaidimas.Code
---@param guess zaidimas.Code
---@return any bulls
---@return integer? cows
function Rules:score(secret, guess)
   local step = rulebook.score(rulebook.of(self), secret, guess)
   if step.bulls then
      return step.bulls, step.cows
   end
   return step.answer
end

---@param self zaidimas.Rules
---@param line any
---@param is_secret boolean
---@return zaidimas.Code?, string?, "invalid"?
local function parse_code(self, line, is_secret)
   local game = rulebook.of(self)
   if type(line) ~= "number" then
      check.argument("text", line, check.string)
   end
   local number, why = game.encode(line, is_secret)
   if not number then
      return nil, why, "invalid"
   end
   return game.decode(number)
end

--- Reads a guess as a person typed it.
---@param line string|integer
---@return zaidimas.Code? guess
---@return string? message
---@return "invalid"? code
function Rules:parse_guess(line)
   return parse_code(self, line, false)
end

--- Reads a secret as a person typed it.
---@param line string|integer
---@return zaidimas.Code? secret
---@return string? message
---@return "invalid"? code
function Rules:parse_secret(line)
   return parse_code(self, line, true)
end

--- Reads an answer as a person typed it, and returns it as `score` would; or nil and why.
---@param line string
---@param options? { notation?: "bulls"|"found" }
---@return any bulls
---@return integer|string? cows
---@return "invalid"? code
function Rules:parse_answer(line, options)
   local game = rulebook.of(self)
   check.argument("text", line, check.string)
   local notation = check.options(options, rulebook.NOTATION_OPTIONS).notation
   local answer, more = game.parse_answer(line, notation)
   if answer == nil then
      return nil, more, "invalid"
   elseif more == nil then
      return answer
   end
   return answer, more
end

--- Reads a game as a person wrote it down, or as it was saved: a guess and its answer on each line.
---@param contents string
---@param options? { notation?: "bulls"|"found" }
---@return zaidimas.Step[]? history
---@return string? message
---@return "invalid"? code
function Rules:parse_history(contents, options)
   local game, notation = rulebook.of(self), check.options(options, rulebook.NOTATION_OPTIONS).notation
   return transcript.parse(game, check.argument("text", contents, check.string), notation)
end

--- The text of a saved game.
---@param steps zaidimas.Step[]|zaidimas.PlayedGame
---@return string
function Rules:format_history(steps)
   local game = rulebook.of(self)
   return transcript.format(game, history.check(game, steps))
end

--- Whether any secret fits a history; and if none does, which answers conflict and what would mend them.
---@param steps zaidimas.Step[]|zaidimas.PlayedGame
---@return zaidimas.Diagnosis? diagnosis
---@return string? message
---@return "limit"? code
function Rules:diagnose(steps)
   local checked = history.check(rulebook.of(self), steps)
   local candidates, message, code = self:candidates()
   if not candidates then
      return nil, message, code
   end
   return diagnose(candidates, checked)
end

--- The set of all secrets; or of those that fit a history.
---@param options? { history?: zaidimas.Step[]|zaidimas.PlayedGame, memory_mb?: number }
---@return zaidimas.Set? set
---@return string? message
---@return "limit"? code
function Rules:candidates(options)
   local game = rulebook.of(self)
   local given = check.options(options, { history = check.table, memory_mb = check.positive })
   local steps = history.check(game, given.history or {})
   local admitted, message, code = space.admit(game, false, given.memory_mb)
   if not admitted then
      return nil, message, code
   end
   return history.filter(set.new(game, space.secrets(game), {}), steps)
end

--- A strategy from the start of the game; see `set:solve`.
---@param options? zaidimas.SolveOptions
---@return zaidimas.Strategy? strategy
---@return string? message
---@return string? code
function Rules:solve(options)
   return solve.solve({ game = rulebook.of(self), history = {} }, options)
end

return rules
