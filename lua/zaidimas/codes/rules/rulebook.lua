--- A rulebook is what lies behind a `zaidimas.rules`. It joins a code space, which says what the codes are, to a
--- scoring, which says what the answers are, and translates both to and from the core's numbers.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local core = require "zaidimas.core"
local custom = require "zaidimas.codes.scoring.custom"
local list = require "zaidimas.codes.rules.list"
local pattern = require "zaidimas.codes.rules.pattern"
local prices = require "zaidimas.codes.rules.prices"
local scoring = require "zaidimas.codes.scoring"
local settings = require "zaidimas.codes.rules.settings"
local text = require "zaidimas.base.text"
local words = require "zaidimas.codes.rules.words"

local rulebook = {}

---@alias zaidimas.Code string|integer

--- A space that lists its `secrets` may leave `random_secret` and `each_secret` to the rulebook.
---@class zaidimas.CodeSpace
---@field encode fun(code: any, is_secret?: boolean): integer?, string? the core's number, or nil and why there is none
---@field decode fun(number: integer): zaidimas.Code
---@field decode_secret fun(number: integer): zaidimas.Code a space whose secrets are guesses may leave it out
---@field has_tests? boolean its guesses are tests: they are numbered apart from the secrets, and none wins
---@field secrets? zaidimas.Code[]
---@field random_secret fun(draw: fun(most: integer): integer): zaidimas.Code
---@field each_secret fun(visit: fun(secret: zaidimas.Code)) in plain Lua, for `verify`
---@field form_of? fun(guess: any): string guesses of one form can get the same answers
---@field letters? fun(word: string): string of word lists: with one letter for each group that counts as the same
---@field upper? fun(word: string): string of word lists: in the capitals of their language
---@field scoring? zaidimas.Scoring takes the place of the named one
---@field for_core table its part of the argument of `core.rules`

---@class zaidimas.Rulebook: zaidimas.CodeSpace, zaidimas.Numbering
---@field rules zaidimas.Rules the public value
---@field settings zaidimas.Settings
---@field guess_limit? integer the game is lost after so many guesses
---@field prices? zaidimas.Prices nil where play ends on guessing, and all secrets and all guesses are alike
---@field scoring zaidimas.Scoring
---@field native zaidimas.core.Rules
---@field check_code fun(code: any, role: string): zaidimas.Code, integer its spelling and its number; or raises
---@field check_step fun(guess: zaidimas.Code, first: any, second: any): zaidimas.Step `step`, but it raises
---@field score fun(secret: any, guess: any): zaidimas.Step raises if the rules do not allow either
---@field hard_fault fun(history: zaidimas.Step[], guess: any): string? why hard mode forbids the guess, if it does
---@field every_secret? zaidimas.core.Set once listed
---@field every_guess? zaidimas.core.Set

---@param book table
local function add_checks(book)
   function book.check_code(code, role)
      local number, why = book.encode(code, role == "secret")
      if not number then
         check.misuse("bad %s: %s", role, why)
      end
      return (role == "secret" and book.decode_secret or book.decode)(number), number
   end
   function book.check_step(guess, first, second)
      local step, why = book.step(guess, first, second)
      return step or check.misuse("bad answer: %s", why)
   end
   function book.score(secret, guess)
      local _, hidden = book.check_code(secret, "secret")
      local spelled, tried = book.check_code(guess, "guess")
      return book.step_of(spelled, book.native:score(hidden, tried))
   end
   function book.hard_fault(history, guess)
      for _, step in ipairs(history) do
         local fault = book.scoring.hard_fault(step, guess)
         if fault then
            return "in hard mode " .. fault
         end
      end
   end
end

--- Completes a rulebook with the functions of a code space and a numbering.
---@param book table
---@param space zaidimas.CodeSpace
---@param numbering zaidimas.Numbering
---@return zaidimas.Rulebook
local function assemble(book, space, numbering)
   function book.random_secret(draw)
      return book.secrets[draw(#book.secrets)]
   end
   function book.each_secret(visit)
      for _, secret in ipairs(book.secrets) do
         visit(secret)
      end
   end
   for _, part in ipairs { space, numbering } do
      for name, field in pairs(part) do
         book[name] = field
      end
   end
   book.decode_secret = book.decode_secret or book.decode
   add_checks(book)
   return book
end

--- Gives a rulebook what follows from the prices in its settings. It comes last, since prices name the rules' codes.
---@param book zaidimas.Rulebook
---@return zaidimas.Rulebook? book
---@return string? fault
function rulebook.finish(book)
   local fault
   book.prices, fault = prices.of(book)
   book.guess_limit = settings.guess_limit(book.settings)
   return not fault and book or nil, fault
end

--- The rulebook of a pattern or of word lists, with a built-in scoring.
---@param chosen zaidimas.Settings
---@return zaidimas.Rulebook
function rulebook.built_in(chosen)
   local space, descriptor = (chosen.secrets and words or pattern).space(chosen), scoring.named[chosen.scoring]
   local for_core = space.for_core
   for_core.scoring, for_core.length, for_core.symbols = chosen.scoring, chosen.length, chosen.symbols
   local book = { settings = chosen, scoring = descriptor, native = core.rules(for_core) }
   return assemble(book, space, scoring.numbering(descriptor, chosen.length))
end

---@class zaidimas.CustomRules: zaidimas.PriceOptions
---@field secrets zaidimas.Code[]
---@field guesses? zaidimas.Code[] the secrets, by default
---@field score fun(secret: any, guess: any): zaidimas.Answer
---@field name? string
---@field memory_mb? number for the table of answers, a byte for each pair, or two if there are over 250

local CUSTOM_OPTIONS = {
   secrets = check.table,
   guesses = check.table,
   score = check.callback,
   name = check.string,
   memory_mb = check.positive,
}

--- The rulebook of a user's lists and `score` function.
---@param definition zaidimas.CustomRules
---@return zaidimas.Rulebook
function rulebook.custom(definition)
   local given = check.options(definition, CUSTOM_OPTIONS, prices.options)
   local score = check.argument("score", given.score, check.callback)
   local has_tests = given.ending == "known"
   local secrets, guesses =
      list.check_lists(check.argument("secrets", given.secrets, check.table), given.guesses or given.secrets, has_tests)
   local needed_mb, memory_mb = #secrets * #guesses / 2 ^ 20, given.memory_mb or budget.DEFAULT_MEMORY_MB
   if needed_mb > memory_mb then
      local sizes = ("%d secrets and %d guesses"):format(#secrets, #guesses)
      check.misuse("the answers of %s need %d MB, but memory_mb is %g", sizes, math.ceil(needed_mb), memory_mb)
   end
   local made = custom.tabulate(score, secrets, guesses, has_tests)
   local chosen = { name = given.name or "custom", scoring = "custom", secrets = secrets, guesses = guesses }
   chosen.fingerprint = made.fingerprint
   local book = { settings = chosen, scoring = custom.descriptor(score, made.answers), native = made.native }
   return assemble(book, list.space(secrets, guesses, has_tests), custom.numbering(made, has_tests and {} or secrets))
end

--- As much of a custom game's rulebook as its file holds, which is enough to read a tree and export it.
--- It cannot score, and it numbers the answers as it meets them.
---@param chosen zaidimas.Settings
---@return zaidimas.Rulebook
function rulebook.without_score(chosen)
   local made = { answers = {}, numbers = {}, winning = {} }
   local numbering = custom.numbering(made, {})
   function numbering.step(guess, answer, won)
      if not made.numbers[answer] then
         if not check.code(answer) and type(answer) ~= "boolean" or #made.answers == core.MAX_ANSWERS - 1 then
            return nil, ("%s is not an answer in this game"):format(text.show(answer))
         end
         made.answers[#made.answers + 1], made.numbers[answer] = answer, #made.answers + 1
      end
      return { guess = guess, answer = answer, won = won }
   end
   local function refuse()
      check.misuse "these rules were loaded only to export, and have no score function"
   end
   local native = { score = refuse, list_bytes = refuse }
   function native.answers()
      return #made.answers + 1
   end
   function native.counts()
      return #chosen.secrets, #chosen.guesses
   end
   local book = { settings = chosen, scoring = custom.descriptor(refuse, made.answers), native = native }
   return assemble(book, list.space(chosen.secrets, chosen.guesses, chosen.ending == "known"), numbering)
end

return rulebook
