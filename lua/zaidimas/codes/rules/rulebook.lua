--- What lies behind a `zaidimas.rules`: the native rules, and the translation between
--- users' codes and answers and the core's numbers. pattern.lua and custom.lua each make one.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local rulebook = {}

---@alias zaidimas.Code string|integer
---@alias zaidimas.Answer string|integer|boolean "1A2B", or what a `score` function returned

--- A guess and its answer.
---@class zaidimas.Step
---@field guess zaidimas.Code
---@field answer zaidimas.Answer
---@field won? boolean nil where the answer may or may not be the winning one
---@field bulls? integer
---@field cows? integer

---@class zaidimas.Game
---@field rules zaidimas.Rules its public face
---@field native zaidimas.core.Rules
---@field settings table the public fields
---@field description table what a file records
---@field summary string
---@field encode fun(code: any, is_secret?: boolean): integer?, string? or nil and why not
---@field decode fun(number: integer): zaidimas.Code
---@field step fun(guess: zaidimas.Code, answer: any, more: any): zaidimas.Step?, string? from an answer as passed
---@field step_of fun(guess: zaidimas.Code, number: integer): zaidimas.Step from the core's answer
---@field results fun(step: zaidimas.Step): any, any the answer as functions return it
---@field selector fun(step: zaidimas.Step): integer, boolean the arguments for the core's filter
---@field parse_answer fun(line: string, notation?: string): any, any, any
---@field random_secret fun(draw: fun(most: integer): integer): zaidimas.Code
---@field plain fun(): zaidimas.PlainRules
---@field every_secret? zaidimas.core.Set once listed
---@field every_guess? zaidimas.core.Set

--- The methods of rules, which rules.lua fills in.
rulebook.rules_methods = {}

--- What sets one game's description apart from another's.
local TELLING_KEYS = {}
for key in
   ("scoring length alphabet secret_repeats guess_repeats leading_zero secrets guesses fingerprint"):gmatch "%S+"
do
   TELLING_KEYS[#TELLING_KEYS + 1] = key
end

local fields = {}
for name in ("name length symbols alphabet secret_repeats guess_repeats leading_zero scoring"):gmatch "%S+" do
   fields[name] = function(state)
      return state.settings[name]
   end
end
for i, name in ipairs { "secret_count", "guess_count" } do
   fields[name] = function(state)
      return (select(i, state.native:counts()))
   end
end

rulebook.kind = value.kind("zaidimas.rules", {
   methods = rulebook.rules_methods,
   fields = fields,
   show = function(state)
      return state.summary
   end,
   essence = function(state)
      local essence = {}
      for _, key in ipairs(TELLING_KEYS) do
         essence[key] = state.description[key]
      end
      return essence
   end,
})

--- The public fields of a value that stands for a moment in a game: a set or a strategy.
rulebook.MOMENT_FIELDS = {
   rules = function(state)
      return state.game.rules
   end,
   history = function(state)
      return state.history
   end,
}

--- The option of whatever reads typed answers.
rulebook.NOTATION_OPTIONS = { notation = check.one_of { "bulls", "found" } }

--- A history with one more step.
---@param history zaidimas.Step[]
---@param step zaidimas.Step
---@return zaidimas.Step[]
function rulebook.extended(history, step)
   local longer = table.move(history, 1, #history, 1, {})
   longer[#longer + 1] = step
   return longer
end

--- The game behind some rules. Raises for anything else.
---@param rules any
---@param argument? string its name, for the message
---@return zaidimas.Game
function rulebook.of(rules, argument)
   return rulebook.kind.state(rules, argument)
end

--- How the rules that a file describes differ from a game's, if they do. Their names do not count.
---@param self zaidimas.Game
---@param description table
---@return string? difference
function rulebook.difference(self, description)
   local own = self.description
   for _, key in ipairs(TELLING_KEYS) do
      if not value.same(own[key], description[key]) then
         local is_short = type(own[key]) ~= "table" and key ~= "fingerprint"
         return is_short and ("%s is %s, not %s"):format(key, text.show(description[key]), text.show(own[key]))
            or key == "fingerprint" and "the score function gives other answers"
            or ("the %s are others, or in another order"):format(key)
      end
   end
end

--- The core's number for a code. Raises if the rules do not allow it.
---@param self zaidimas.Game
---@param code any
---@param role "secret"|"guess"|"first_guess"
---@return integer
function rulebook.check_code(self, code, role)
   local number, why = self.encode(code, role == "secret")
   if not number then
      check.misuse("bad %s: %s", role, why)
   end
   return number --[[@as integer]]
end

--- The step that a guess makes against a secret. Raises if the rules do not allow either.
---@param self zaidimas.Game
---@param secret any
---@param guess any
---@return zaidimas.Step
function rulebook.score(self, secret, guess)
   local hidden, tried = rulebook.check_code(self, secret, "secret"), rulebook.check_code(self, guess, "guess")
   return self.step_of(self.decode(tried), self.native:score(hidden, tried))
end

--- The step for an answer as it was passed. Raises if the rules have no such answer.
---@param self zaidimas.Game
---@param guess zaidimas.Code as the game spells it
---@param answer any
---@param more any
---@return zaidimas.Step
function rulebook.check_step(self, guess, answer, more)
   local step, why = self.step(guess, answer, more)
   if not step then
      check.misuse("bad answer: %s", why)
   end
   return step --[[@as zaidimas.Step]]
end

return rulebook
