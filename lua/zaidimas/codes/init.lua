--- Guessing games: `zaidimas.rules`, and the way from such a value to its rulebook.
local check = require "zaidimas.base.check"
local diagnose = require "zaidimas.codes.history.diagnose"
local history = require "zaidimas.codes.history"
local listing = require "zaidimas.codes.rules.listing"
local openings = require "zaidimas.codes.solve.openings"
local prices = require "zaidimas.codes.rules.prices"
local rulebook = require "zaidimas.codes.rules.rulebook"
local scoring = require "zaidimas.codes.scoring"
local set = require "zaidimas.codes.set"
local settings = require "zaidimas.codes.rules.settings"
local solve = require "zaidimas.codes.solve"
local transcript = require "zaidimas.codes.history.transcript"
local value = require "zaidimas.base.value"

local codes = {}

---@class zaidimas.Rules
---@field name string the preset, or a custom game's name
---@field length? integer nil in a custom game, as are the next five
---@field symbols? integer
---@field alphabet? string
---@field secret_repeats? boolean nil with word lists too, as are the next two
---@field guess_repeats? boolean
---@field leading_zero? boolean
---@field ignore_accents? boolean only with word lists, as is the next
---@field same_letters? string[]
---@field scoring zaidimas.ScoringName|"custom"
---@field secret_count integer
---@field guess_count integer
---@field ending "guessed"|"known"
---@field weights? table<zaidimas.Code, number> as they are after rounding, like the costs
---@field costs? table<zaidimas.Code, number>
---@field labels? table<zaidimas.Code, zaidimas.Label>
---@field weight_unit number every weight is a multiple of this power of ten
---@field cost_unit number
---@field is_rounded boolean some weight or cost was not given as such a multiple
local Rules = {}

local fields = {}
for _, name in ipairs { "name", "symbols", "ignore_accents", "same_letters", table.unpack(settings.FIELDS) } do
   fields[name] = function(book)
      return book.settings[name]
   end
end
for i, name in ipairs { "secret_count", "guess_count" } do
   fields[name] = function(book)
      return (select(i, book.native:counts()))
   end
end
for _, name in ipairs { "weights", "costs", "labels" } do
   fields[name] = function(book)
      return prices.as_map(book.settings[name])
   end
end
function fields.ending(book)
   return book.settings.ending or "guessed"
end
function fields.weight_unit(book)
   return prices.scale(1, prices.exponent(book.settings, "weight"))
end
function fields.cost_unit(book)
   return prices.scale(1, prices.exponent(book.settings, "worst"))
end
function fields.is_rounded(book)
   return (book.settings.weights or {}).rounded or (book.settings.costs or {}).rounded or false
end

local kind = value.kind("zaidimas.rules", {
   methods = Rules,
   fields = fields,
   show = function(book)
      return settings.summary(book.settings)
   end,
   essence = function(book)
      return value.pick(book.settings, settings.ESSENCE)
   end,
})

codes.is_rules = kind.test

--- The rulebook behind some rules. Raises for anything else, which it calls by the name given.
---@type fun(rules: any, name?: string): zaidimas.Rulebook
codes.rulebook = kind.state

---@param book zaidimas.Rulebook
---@return zaidimas.Rules? rules
---@return string? fault
local function publish(book)
   local finished, fault = rulebook.finish(book)
   book.rules = kind.new(book)
   return finished and book.rules, fault
end

--- Rules from a preset and options, or from lists and a `score` function. The default preset is "zaidimas".
---@param name? "zaidimas"|"bulls"|"mastermind"|"wordle"|zaidimas.RuleOptions|zaidimas.CustomRules
---@param options? zaidimas.RuleOptions
---@return zaidimas.Rules
function codes.rules(name, options)
   if type(name) == "table" and options == nil then
      name, options = nil, name --[[@as table]]
   end
   local definition = options --[[@as zaidimas.CustomRules]]
   local is_custom = name == nil and type(definition) == "table" and (definition.score or definition.secrets)
   local book = is_custom and rulebook.custom(definition)
      or rulebook.built_in(settings.choose(name == nil and "zaidimas" or name, options))
   prices.choose(book, options or {})
   return (assert(publish(book)))
end

--- The rules that a file describes, or nil and why it describes none. A custom game's come without their `score`.
---@param description table
---@return zaidimas.Rules? rules
---@return string? fault
function codes.described(description)
   local chosen, fault = settings.read(description)
   if not chosen then
      return nil, fault
   end
   return publish((chosen.scoring == "custom" and rulebook.without_score or rulebook.built_in)(chosen))
end

--- The answer to a guess: bulls and cows, colours such as "BYBGG", or what a custom `score` gave.
---@param secret zaidimas.Code
---@param guess zaidimas.Code
---@return any bulls
---@return integer? cows
function Rules:score(secret, guess)
   local step = codes.rulebook(self).score(secret, guess)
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
   local book = codes.rulebook(self)
   if type(line) ~= "number" then
      check.argument("text", line, check.string)
   end
   local number, why = book.encode(line, is_secret)
   if not number then
      return nil, why, "invalid"
   end
   return (is_secret and book.decode_secret or book.decode)(number)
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
   local book = codes.rulebook(self)
   check.argument("text", line, check.string)
   local notation = check.options(options, scoring.NOTATION_OPTIONS).notation
   local answer, more = book.parse_answer(line, notation)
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
   local book, notation = codes.rulebook(self), check.options(options, scoring.NOTATION_OPTIONS).notation
   return transcript.parse(book, check.argument("text", contents, check.string), notation)
end

--- The text of a saved game.
---@param steps zaidimas.Step[]|zaidimas.PlayedGame
---@return string
function Rules:format_history(steps)
   local book = codes.rulebook(self)
   return transcript.format(book, history.check(book, steps))
end

--- Whether any secret fits a history; and if none does, which answers conflict and what would correct them.
---@param steps zaidimas.Step[]|zaidimas.PlayedGame
---@return zaidimas.Diagnosis? diagnosis
---@return string? message
---@return "limit"? code
function Rules:diagnose(steps)
   local checked = history.check(codes.rulebook(self), steps)
   local candidates, message, code = self:candidates()
   if not candidates then
      return nil, message, code
   end
   return diagnose(candidates, checked, codes.rulebook(self).scoring)
end

--- The set of all secrets, or of just those listed; and of them, those that fit a history.
---@param options? { secrets?: zaidimas.Code[], history?: zaidimas.Step[]|zaidimas.PlayedGame, memory_mb?: number }
---@return zaidimas.Set? set
---@return string? message
---@return "limit"? code
function Rules:candidates(options)
   local book = codes.rulebook(self)
   local given =
      check.options(options, { secrets = check.list(check.code), history = check.table, memory_mb = check.positive })
   local steps = history.check(book, given.history or {})
   if given.secrets then
      return history.filter(set.among(book, given.secrets), steps)
   end
   local admitted, message, code = listing.admit(book, given.memory_mb)
   if not admitted then
      return nil, message, code
   end
   return history.filter(set.new(book, listing.every(book, true), {}), steps)
end

--- A strategy from the start of the game; see `set:solve`.
---@param options? zaidimas.SolveOptions
---@return zaidimas.Strategy? strategy
---@return string? message
---@return string? code
function Rules:solve(options)
   return solve.strategy({ book = codes.rulebook(self), history = {} }, options)
end

--- `solve`, a step at a time.
---@param options? zaidimas.SolveOptions
---@return zaidimas.StepwiseSearch
function Rules:search(options)
   return solve.stepwise({ book = codes.rulebook(self), history = {} }, options)
end

--- The first guesses with the least totals; see `set:openings`.
---@param options? zaidimas.OpeningsOptions
---@return zaidimas.Openings? best
---@return string? message
---@return string? code
function Rules:openings(options)
   return openings.best({ book = codes.rulebook(self), history = {} }, options)
end

return codes
