--- What the pages of guessing games share: their rules and their steps, read from a visit.
local budget = require "zaidimas.base.budget"
local codes = require "zaidimas.codes"
local html = require "site.html"
local lines = require "zaidimas.io.lines"
local rule = require "zaidimas.languages.rule"
local visit = require "site.visit"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

local guessing = {}

--- What it takes to draw a game's guesses.
---@class site.ShownRound
---@field at site.Visit
---@field name string of the preset
---@field book? zaidimas.Rulebook not needed for a code alone
---@field list? string of words: "own", or the language of a sample
---@field notation? zaidimas.NotationName in the place of the game's own
---@field steps? zaidimas.Step[]

--- One game, as far as it has come.
---@class site.Round: site.ShownRound
---@field rules zaidimas.Rules
---@field book zaidimas.Rulebook
---@field secrets zaidimas.Set all of them
---@field hard boolean
---@field lies integer how many answers may be false
---@field steps zaidimas.Step[]

guessing.NAMES = { "zaidimas", "mastermind", "bulls", "wordle" }

local LENGTH, SYMBOLS = { least = 2, most = 5 }, { least = 2, most = 9 }
local LEAST_MEMORY_MB = 16

--- Where the user's list of secrets or of guesses is kept, a word to a line.
---@param kind "secrets"|"guesses"
---@return string
function guessing.list_path(kind)
   return ("%s/words/%s.txt"):format(visit.home, kind)
end

--- Long lists take a moment to read, so the rules are kept for as long as the lists stay the same.
---@type { lists: string?, rules: zaidimas.Rules? }
local latest = {}

---@param list string
---@return string[]?
local function split(list)
   local words = {}
   for word in list:gmatch "%S+" do
      words[#words + 1] = word
   end
   return words[1] and words
end

---@param at site.Visit
---@return zaidimas.Rules
---@return string list
local function word_rules(at)
   local secrets, guesses = lines.read(guessing.list_path "secrets"), lines.read(guessing.list_path "guesses") or ""
   local list = at:remember("list", at:choice("list", { secrets and "own" or at.language.code, "own", "en", "lt" }))
   if list ~= "own" then
      secrets, guesses = require("site.words." .. list).sample_words, ""
   end
   secrets = at:demand(at.words.lists.missing, secrets)
   local lists = secrets .. "\0" .. guesses
   if latest.lists ~= lists then
      latest =
         { lists = lists, rules = zaidimas.rules("wordle", { secrets = split(secrets), guesses = split(guesses) }) }
   end
   return latest.rules, list
end

--- The game that a visit names, before its first step.
---@param at site.Visit
---@return site.Round
function guessing.start(at)
   local name = at:choice("game", guessing.NAMES)
   local rules, list
   if name == "wordle" then
      rules, list = word_rules(at)
   else
      local symbols = name == "mastermind" and at:integer("symbols", SYMBOLS) or nil
      rules = zaidimas.rules(name, { length = at:integer("length", LENGTH), symbols = symbols })
   end
   local round =
      { at = at, name = name, rules = rules, book = codes.rulebook(rules), list = list, lies = 0, steps = {} }
   round.secrets, round.hard = assert(rules:candidates()), name == "wordle" and at:flag "hard"
   return round
end

--- The options for a search while the user waits. In WebAssembly a search must first clear all the memory that it may
--- take, so a small game gets little more than its table of answers needs.
---@param round site.Round
---@param seconds? number
---@param describe? function as `visit:budget` takes it
---@return table
function guessing.budget(round, seconds, describe)
   local options = round.at:budget(seconds, describe)
   local table_mb = round.rules.secret_count * round.rules.guess_count / 2 ^ 20
   options.memory_mb = math.min(LEAST_MEMORY_MB + 3 * table_mb, budget.DEFAULT_MEMORY_MB)
   return options
end

--- Reads how many answers may be false.
---@param round site.Round
---@param range site.Range
function guessing.allow_lies(round, range)
   round.lies = round.at:integer("lies", range)
   if round.hard and round.lies > 0 then
      round.at:refuse(round.at.words.guess.hard_lies)
   end
end

--- Steps as a field holds them: each guess, and then its answer.
---@param steps zaidimas.Step[]
---@param count? integer only so many
---@return string[]
function guessing.written(steps, count)
   local words = {}
   for turn = 1, count or #steps do
      words[2 * turn - 1], words[2 * turn] = steps[turn].guess, steps[turn].answer
   end
   return words
end

---@param round site.Round
---@param guess string legal
---@param ... any its answer, as a label or as an oracle gives it
function guessing.add_step(round, guess, ...)
   table.insert(round.steps, round.book.check_step(guess, ...))
   round.at:remember("steps", guessing.written(round.steps))
end

--- Reads the steps so far from the visit.
---@param round site.Round
function guessing.resume(round)
   local words = round.at:list "steps"
   for i = 1, #words, 2 do
      guessing.add_step(round, assert(round.rules:parse_guess(words[i])) --[[@as string]], words[i + 1])
   end
end

---@param round site.Round
---@return boolean
function guessing.is_won(round)
   return #round.steps > 0 and round.steps[#round.steps].won == true
end

--- The guess in the field of that name, if there is one. One that may not be made is refused.
---@param round site.Round
---@return string?
function guessing.typed_guess(round)
   local at, typed = round.at, round.at:given "guess"
   if not typed then
      return nil
   end
   local complaint = at:fill(round.list and at.words.guess.not_listed or at.words.guess.illegal, { guess = typed })
   local guess = at:demand(complaint, round.rules:parse_guess(typed))
   local fault = round.hard and round.book.hard_fault(round.steps, guess)
   if fault then
      at:refuse(at:fill(at.words.guess.not_hard, { guess = typed }), fault)
   end
   return guess --[[@as string]]
end

--- Links to the same page for each of the games.
---@param round site.Round
---@return site.Content
function guessing.tabs(round)
   local at = round.at
   local tabs = html.each(guessing.NAMES, function(name)
      return { name, at.words.games[name].title, at:address_of(at.page, { game = name }) }
   end)
   return widgets.tabs(tabs, round.name)
end

--- The first sentence of a game's rule, and the others, which are folded away once it has begun.
---@param round site.Round
---@param hider "computer"|"reader"
---@return string
---@return site.Content
function guessing.rule(round, hider)
   local language = round.at.language
   local sentences = rule.sentences(round.book, { language = language.code, hider = hider })
   return sentences[1], widgets.folded(language.page.how, table.concat(sentences, " ", 2), #round.steps == 0)
end

--- The inputs for a game's rules.
---@param round site.Round
---@return site.Content
function guessing.inputs(round)
   local at, rules = round.at, round.rules
   if round.list then
      return widgets.input(at, { name = "hard", type = "checkbox", checked = round.hard })
   end
   local symbols = round.name == "mastermind" and widgets.number(at, "symbols", rules.symbols, SYMBOLS)
   return { widgets.number(at, "length", rules.length, LENGTH), symbols }
end

--- Says which words are in play, and where to change them.
---@param round site.Round
---@return site.Content
function guessing.list_note(round)
   local at = round.at
   if not round.list then
      return nil
   end
   local counts = { secrets = round.rules.secret_count, guesses = round.rules.guess_count }
   local link = html.a { href = at:address_of("words", { back = at.page }), at.words.lists.change }
   return html.p {
      class = "aside",
      at:fill(at.words.lists[round.list == "own" and "own" or "sample"], counts),
      " ",
      link,
   }
end

return guessing
