--- A certificate's statement is its text up to the first lemma: the rules, the conditions and the claim.
--- docs/certificates.md has the format. The core writes and checks the lemmas.
local letters = require "zaidimas.codes.rules.letters"
local text = require "zaidimas.base.text"

local statement = { FORMAT = "zaidimas-certificate", VERSION = 3 }

--- The symbols that the checker reads, but for "0", which stands only for itself because it may be barred from leading.
local STAND_INS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789+/" .. "!\"$%&'()*,-.:;<=>?@[\\]^_`{|}~"
statement.MOST_SYMBOLS = #STAND_INS

--- A symbol that stands for itself.
local PLAIN_SYMBOL = "^[0-9A-Za-z+/]$"
local SWITCHES = { "secret_repeats", "guess_repeats", "leading_zero" }

--- Returns a function that respells codes, symbol for symbol.
---@param from string
---@param to string
---@return fun(code: string): string
local function respelling(from, to)
   local others, other_of = text.characters(to), {}
   for place, symbol in ipairs(text.characters(from)) do
      other_of[symbol] = others[place]
   end
   return function(code)
      return (code:gsub(utf8.charpattern, other_of))
   end
end

--- An alphabet as a certificate spells it: a symbol that is not plain gets the first stand-in that is free.
---@param alphabet string
---@return string
function statement.symbols(alphabet)
   local next_free = STAND_INS:gsub(".", function(stand_in)
      return stand_in:find(PLAIN_SYMBOL) and alphabet:find(stand_in, 1, true) and ""
   end):gmatch "."
   return (
      alphabet:gsub(utf8.charpattern, function(symbol)
         return symbol:find(PLAIN_SYMBOL) and symbol or next_free()
      end)
   )
end

---@param lines string[]
---@param keyword string
---@param list string[]
---@param spell fun(code: string): string
local function add_list(lines, keyword, list, spell)
   lines[#lines + 1] = ("%s %d"):format(keyword, #list)
   for first = 1, #list, 12 do
      lines[#lines + 1] = "   " .. spell(table.concat(list, " ", first, math.min(first + 11, #list)))
   end
end

---@param lines string[]
---@param settings zaidimas.Settings
---@param spell fun(code: string): string
local function add_codes(lines, settings, spell)
   lines[#lines + 1] = ("listed %s"):format(settings.secrets ~= nil)
   if not settings.secrets then
      for _, switch in ipairs(SWITCHES) do
         lines[#lines + 1] = ("%s %s"):format(switch, settings[switch])
      end
      return
   end
   local is_secret, others = {}, {}
   for _, secret in ipairs(settings.secrets) do
      is_secret[secret] = true
   end
   for _, guess in ipairs(settings.guesses) do
      if not is_secret[guess] then
         others[#others + 1] = guess
      end
   end
   add_list(lines, "secrets", settings.secrets, spell)
   add_list(lines, "other_guesses", others, spell)
end

--- The lemmas have one symbol for each group of letters that count as the same. Comments keep the groups, and the words
--- that are spelled with their other letters.
---@param lines string[]
---@param settings zaidimas.Settings
local function add_spellings(lines, settings)
   local merged = letters.merger(settings.same_letters)
   lines[#lines + 1] = settings.ignore_accents and "# ignore_accents" or nil
   lines[#lines + 1] = settings.same_letters and "# same_letters " .. table.concat(settings.same_letters, " ")
   for _, word in ipairs(settings.same_letters and settings.guesses or {}) do
      lines[#lines + 1] = merged(word) ~= word and "# spelled " .. word or nil
   end
end

--- Undoes `add_spellings`: fills in the settings, and returns the spellings by their merged forms.
---@param contents string
---@param settings table
---@return table<string, string>
local function read_spellings(contents, settings)
   local spellings = {}
   settings.ignore_accents = contents:find "\n# ignore_accents\n" and true
   for group in (contents:match "\n# same_letters ([^\n]*)" or ""):gmatch "%S+" do
      settings.same_letters = settings.same_letters or {}
      table.insert(settings.same_letters, group)
   end
   local merged = letters.merger(settings.same_letters)
   for word in contents:gmatch "\n# spelled (%S+)" do
      spellings[merged(word)] = word
   end
   return spellings
end

--- How a certificate writes a game's symbols and answers.
---@param book zaidimas.Rulebook
---@return zaidimas.core.Spelling
function statement.spelling(book)
   local spelt = { symbols = statement.symbols(book.settings.alphabet) }
   local scoring = book.scoring --[[@as zaidimas.BuiltInScoring]]
   for number, fields in pairs(scoring.answers(book.settings.length)) do
      spelt[number] = fields.answer
   end
   return spelt
end

---@param settings zaidimas.Settings
---@return fun(code: string): string
local function speller(settings)
   local respell = respelling(settings.alphabet, statement.symbols(settings.alphabet))
   local merged = letters.merger(settings.same_letters)
   return function(code)
      return respell(merged(code))
   end
end

---@param history { guess: zaidimas.Code, answer: any }[]
---@param spell fun(code: string): string
---@return string
local function steps_of(history, spell)
   local steps = {}
   for turn, step in ipairs(history) do
      steps[turn] = (" after %s %s"):format(spell(step.guess --[[@as string]]), step.answer)
   end
   return table.concat(steps)
end

--- Which job wrote a piece.
---@class zaidimas.PieceLabel
---@field plan string its checksum
---@field number integer

--- What a statement may hold beside the search.
---@class zaidimas.StatementExtras
---@field note? string
---@field folder? string of the pieces that it cites, from its own
---@field label? zaidimas.PieceLabel
---@field slice? string as the core writes it

--- The statement of a search, up to where the claim gives its guesses left.
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@param extras zaidimas.StatementExtras
---@return string
function statement.write(moment, goal, extras)
   local settings, label = moment.book.settings, extras.label
   local symbols, spell = statement.symbols(settings.alphabet), speller(settings)
   local lines = { ("# %s %d"):format(statement.FORMAT, statement.VERSION) }
   lines[#lines + 1] = extras.note and "# note " .. text.printable(extras.note)
   lines[#lines + 1] = extras.folder and "# pieces " .. text.printable(extras.folder)
   lines[#lines + 1] = label and ("# piece %d of plan %s"):format(label.number, label.plan)
   lines[#lines + 1] = "# name " .. settings.name
   if symbols ~= settings.alphabet then
      lines[#lines + 1] = "# alphabet " .. settings.alphabet
   end
   add_spellings(lines, settings)
   lines[#lines + 1] = ("scoring %s\nlength %d\nsymbols %s"):format(settings.scoring, settings.length, symbols)
   add_codes(lines, settings, spell)
   lines[#lines + 1] = ("consistent %s"):format(goal.consistent)
   if goal.hard and not goal.consistent then
      lines[#lines + 1] = "hard"
   end
   lines[#lines + 1] = goal.first_guess and "first_guess " .. spell(goal.first_guess --[[@as string]]) or extras.slice
   lines[#lines + 1] = "claim" .. steps_of(moment.history, spell)
   return table.concat(lines, "\n")
end

--- The rest of the line of a claim or a lemma that pieces prove.
---@param book zaidimas.Rulebook
---@param history { guess: zaidimas.Code, answer: any }[]
---@param bound zaidimas.core.Bound
---@param numbers integer[]
---@return string
function statement.cite(book, history, bound, numbers)
   return ("%s%s %s cite %s\n"):format(
      steps_of(history, speller(book.settings)),
      bound.max_guesses and (" within %d"):format(bound.max_guesses) or "",
      bound.total and ("at_least %d"):format(bound.total) or "impossible",
      table.concat(numbers, " cite ")
   )
end

--- The numbers of the pieces that a certificate cites, rising.
---@param contents string
---@return integer[]
function statement.cited(contents)
   local is_cited, bounds = {}, contents:sub(contents:find("\nclaim ", 1, true) or 1)
   local bare = bounds:find("cite", 1, true) and bounds:gsub("#[^\n]*", "") or ""
   for number in bare:gmatch "%scite%s+(%d+)%f[%s]" do
      is_cited[#number < 10 and tonumber(number) or 0] = true
   end
   is_cited[0] = nil
   return text.sorted_keys(is_cited)
end

---@param contents string
---@return string? folder of the pieces that a certificate cites, from its own
function statement.folder_of(contents)
   return contents:match "\n# pieces ([^\r\n]+)"
end

---@param contents string
---@return zaidimas.PieceLabel?
function statement.label_of(contents)
   local number, plan = contents:match "^[^\n]*\n# piece (%d%d?%d?%d?%d?%d?) of plan (%x+)\n"
   return number and { number = tonumber(number), plan = plan }
end

--- A certificate's text in three: the conditions, without comments; the claim's `within`; and its `at_least`.
---@param contents string
---@return string? conditions
---@return number? max_guesses
---@return number? total
local function dissect(contents)
   local before, claim = contents:match "^(.-)\n(claim [^\n]*)"
   if before then
      local steps = claim:gsub(" within .*", ""):gsub(" at_least .*", ""):gsub(" impossible.*", "")
      local conditions = (before:gsub("#[^\n]*", "") .. " " .. steps):gsub("%s+", " ")
      return conditions, tonumber(claim:match " within (%d+)" or ""), tonumber(claim:match " at_least (%d+)" or "")
   end
end

--- What a certificate claims, if it gets as far as a claim. It is not checked.
---@param contents string
---@return zaidimas.core.Bound?
function statement.bound_of(contents)
   local conditions, max_guesses, total = dissect(contents)
   local is_in_range = (max_guesses or 0) < 1e8 and (total or 1) < 1e9 and total ~= 0
   return conditions and is_in_range and { max_guesses = max_guesses, total = total } or nil
end

--- Whether a certificate is one that the search might write: it has the same conditions and the same kind of claim.
---@param contents string
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@return boolean
function statement.is_same_search(contents, moment, goal)
   local conditions, max_guesses, total = dissect(contents)
   local is_same_claim = goal.minimize == "worst" and not total
      or goal.minimize == "average" and max_guesses == goal.max_guesses
   return is_same_claim and conditions == dissect(statement.write(moment, goal, {}) .. " impossible")
end

--- Whether one certificate of a search proves less than another: that fewer guesses do not suffice.
---@param new string
---@param old string
---@return boolean
function statement.is_weaker(new, old)
   return (select(2, dissect(new)) or math.huge) < (select(2, dissect(old)) or math.huge)
end

--- Returns two functions over the words of a text. `take` takes the next word; or, given a keyword, the word after it
--- if that keyword is next. `accept` takes a keyword if it is next, and returns whether it was.
---@param contents string
---@return fun(keyword?: string): any take
---@return fun(keyword: string): boolean accept
local function reader(contents)
   local words = contents:gsub("#[^\n]*", ""):gmatch "[^ \t\r\n]+"
   local ahead = words()
   local function accept(keyword)
      local is_next = ahead == keyword
      ahead = is_next and words() or ahead
      return is_next
   end
   local function take(keyword)
      if keyword and not accept(keyword) then
         return nil
      end
      local word = ahead
      ahead = words()
      return word
   end
   return take, accept
end

---@class zaidimas.Statement
---@field settings table for `codes.described`
---@field history { guess: string, answer: string }[]
---@field consistent boolean
---@field hard? true
---@field first_guess? string
---@field slice? string[] the first guesses that it is limited to
---@field max_guesses? integer
---@field total? integer nil if the claim is that no strategy exists
---@field note? string

--- The statement of a certificate that the checker has accepted; or nil and why its comments contradict it.
---@param contents string
---@return zaidimas.Statement? stated
---@return string? fault
function statement.read(contents)
   local take, accept = reader(contents)
   local settings = { scoring = take "scoring", length = tonumber(take "length") }
   local symbols = take "symbols"
   settings.alphabet, settings.symbols = contents:match "\n# alphabet ([^ \t\r\n]+)" or symbols, #symbols
   if not utf8.len(settings.alphabet) or statement.symbols(settings.alphabet) ~= symbols then
      return nil, "the alphabet in its comment is not that of its symbols"
   end
   local respell, spellings = respelling(symbols, settings.alphabet), read_spellings(contents, settings)
   local function unspell(code)
      return spellings[respell(code)] or respell(code)
   end
   if take "listed" == "true" then
      for _, list in ipairs { "secrets", "guesses" } do
         settings[list] = {}
         for place = 1, tonumber(take(list == "guesses" and "other_guesses" or list)) do
            settings[list][place] = unspell(take())
         end
      end
   end
   for _, switch in ipairs(SWITCHES) do
      settings[switch] = ({ ["true"] = true, ["false"] = false })[take(switch)]
   end
   settings.name = settings.secrets and "wordle" or contents:match "\n# name (%l+)" or "zaidimas"
   local stated = { settings = settings, history = {}, consistent = take "consistent" == "true" }
   stated.hard = accept "hard" or nil
   local first_guess = take "first_guess"
   stated.first_guess, stated.note = first_guess and unspell(first_guess), contents:match "\n# note ([^\r\n]*)"
   local slice_size = tonumber(take "slice" or "")
   stated.slice = slice_size and {}
   for place = 1, slice_size or 0 do
      stated.slice[place] = unspell(take())
   end
   take()
   for guess in take, "after" do
      table.insert(stated.history, { guess = unspell(guess), answer = take() })
   end
   stated.max_guesses, stated.total = tonumber(take "within" or ""), tonumber(take "at_least" or "")
   return stated
end

return statement
