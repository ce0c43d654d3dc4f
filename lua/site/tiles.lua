--- Guesses and answers, drawn. A colour never stands alone: a peg has its number, and a tile its shape.
local html = require "site.html"
local rule = require "zaidimas.languages.rule"
local text = require "zaidimas.base.text"
local widgets = require "site.widgets"

local tiles = {}

local COLOURS = { "B", "Y", "G" }
local MOST_LISTED, MOST_KEYS = 120, 50

---@param round site.ShownRound
---@param symbol string
---@param colour? string of a letter
---@return string
local function class_of(round, symbol, colour)
   return round.name == "mastermind" and "tile peg peg-" .. symbol or colour and "tile " .. colour or "tile"
end

--- A letter's capital in the language of the list, if that is one letter too.
---@param round site.ShownRound
---@param symbol string
---@return string
local function face_of(round, symbol)
   local capital = (round.book and round.book.upper or text.upper)(symbol)
   return utf8.len(capital) == 1 and capital or symbol
end

--- A code as a row of tiles, which a screen reader says as one word.
---@param round site.ShownRound
---@param code zaidimas.Code
---@param answer? zaidimas.Answer colours the letters of a word
---@return site.Content
function tiles.code(round, code, answer)
   local row = html.each(text.characters(tostring(code)), function(symbol, place)
      local colour = round.list and answer and tostring(answer):sub(place, place) or nil
      return html.span { class = class_of(round, symbol, colour), face_of(round, symbol) }
   end)
   return html.span { class = "code", dir = "auto", role = "img", aria_label = code, row }
end

--- An answer in words.
---@param round site.ShownRound
---@param step zaidimas.Step|zaidimas.Part
---@return string
function tiles.words(round, step)
   local form = rule.form(round.book, round.notation)
   if form then
      return rule.answer(round.at.language, form, step.bulls, step.cows)
   end
   local colours = html.each(text.characters(tostring(step.answer)), function(colour)
      return round.at.language.page["tile_" .. colour]
   end)
   return table.concat(colours, ", ")
end

--- An answer as it is shown beside its guess. The tiles of a word show it already.
---@param round site.ShownRound
---@param step zaidimas.Step|zaidimas.Part
---@return site.Content
function tiles.answer(round, step)
   if round.list then
      return html.span { class = "unseen", tiles.words(round, step) }
   end
   local keys = ("●"):rep(step.bulls) .. ("○"):rep(step.cows)
   return html.span {
      class = "answer",
      html.span { class = "keys", aria_hidden = "true", keys },
      tiles.words(round, step),
   }
end

--- The steps so far, one to a row.
---@param round site.ShownRound
---@param remark fun(step: zaidimas.Step, turn: integer): site.Content
---@return site.Content
function tiles.steps(round, remark)
   local rows = html.each(round.steps, function(step, turn)
      return html.li {
         data_news = turn == #round.steps,
         tiles.code(round, step.guess, step.answer),
         " ",
         html.span { class = "said", tiles.answer(round, step), " ", html.small { remark(step, turn) } },
      }
   end)
   return rows[1] and html.ol { class = "steps", rows }
end

--- What the colours and shapes of a word's tiles mean.
---@param round site.Round
---@return site.Content
function tiles.legend(round)
   local entries = html.each(round.list and { "G", "Y", "B" } or {}, function(colour)
      return html.span {
         html.span { class = "tile " .. colour, aria_hidden = "true", "A" },
         round.at.words.tiles[colour],
      }
   end)
   return entries[1] and html.p { class = "legend", entries }
end

--- The symbols of the rules, with each accented letter after its plain one.
---@param round site.Round
---@return string[]
local function list_symbols(round)
   local symbols = text.characters(round.rules.alphabet)
   table.sort(symbols, function(a, b)
      return text.plain(a) .. a < text.plain(b) .. b
   end)
   return symbols
end

--- The best colour that each letter has had.
---@param round site.Round
---@return table<string, string>
local function colours_so_far(round)
   local best = {}
   for _, colour in ipairs(round.list and COLOURS or {}) do
      for _, step in ipairs(round.steps) do
         for place, letter in ipairs(text.characters(tostring(step.guess))) do
            local key = round.book.letters and round.book.letters(letter) or letter
            best[key] = tostring(step.answer):sub(place, place) == colour and colour or best[key]
         end
      end
   end
   return best
end

--- A field for a guess, with keys in the place of a phone's own unless the symbols are too many.
---@param round site.Round
---@return site.Content
function tiles.guess_entry(round)
   local at, colours = round.at, colours_so_far(round)
   local symbols = list_symbols(round)
   local keys = html.each(#symbols <= MOST_KEYS and symbols or {}, function(symbol)
      local class = class_of(round, symbol, colours[symbol])
      return html.button { type = "button", class = class, tabindex = -1, data_key = symbol, face_of(round, symbol) }
   end)
   local erase =
      html.button { type = "button", class = "tile", tabindex = -1, data_key = "", aria_label = at.words.erase, "⌫" }
   local input = { name = "guess", id = "guess", type = "text", maxlength = round.rules.length, required = true }
   input.inputmode, input.autocomplete, input.spellcheck, input.data_start = keys[1] and "none", "off", "false", true
   return html.form {
      action = at:address(),
      data_reveal = at:given "guess" ~= nil,
      html.div {
         class = "entry large",
         widgets.input(at, input),
         html.button { class = "primary", at.words.guess.submit },
      },
      keys[1] and html.div { class = "keypad", keys, erase },
   }
end

--- For each letter of a word, a choice of the three colours. They come back as the fields tile1, tile2, ...
---@param round site.Round
---@param guess zaidimas.Code
---@return site.Content
local function colour_entry(round, guess)
   local at = round.at
   local columns = html.each(text.characters(tostring(guess)), function(letter, place)
      local choices = html.each(COLOURS, function(colour)
         local input = { type = "radio", name = "tile" .. place, value = colour, checked = colour == "B" }
         input.aria_label, input.data_focus = at.words.tiles[colour], place == 1 and colour == "B"
         local tile = html.span { class = "tile " .. colour, aria_hidden = "true", face_of(round, letter) }
         return html.label { html.input(input), tile }
      end)
      return html.div { role = "radiogroup", aria_label = letter, choices }
   end)
   return html.form {
      action = at:address { guess = guess },
      html.div { class = "colours", dir = "auto", columns },
      html.button { class = "primary", data_once = true, at.language.page.these_colours },
   }
end

--- Asks for the answer to a guess. Every answer that the rules can give is offered, since a slip is diagnosed later.
---@param round site.Round
---@param guess zaidimas.Code
---@param remark? fun(answer: zaidimas.Answer): string? nil for an answer that no secret still gives
---@return site.Content
function tiles.answer_entry(round, guess, remark)
   if round.list then
      return { html.p { round.at.words.tiles.ask }, colour_entry(round, guess) }
   end
   local buttons = html.each(round.secrets:partition(guess), function(part, place)
      local said = remark and remark(part.answer)
      return html.a {
         class = "button" .. (remark and not said and " unlikely" or ""),
         href = round.at:address { guess = guess, answer = part.answer },
         data_start = place == 1,
         tiles.answer(round, part),
         remark and html.small { said or round.at.words.assist.none_left },
      }
   end)
   return { html.p { round.at.language.page.ask }, html.div { class = "answers", data_once = true, buttons } }
end

--- The answer that came from `answer_entry`, if one did.
---@param round site.Round
---@return string?
function tiles.given_answer(round)
   local colours = {}
   for place = 1, round.rules.length do
      colours[place] = round.at:given("tile" .. place)
   end
   return colours[1] and table.concat(colours) or round.at:given "answer"
end

--- The secrets that are left, or the first of them.
---@param round site.Round
---@param groups zaidimas.Suspects[]
---@return site.Content
function tiles.listing(round, groups)
   local shown, count = {}, 0
   for _, group in ipairs(groups) do
      table.move(group.set, 1, math.min(#group.set, MOST_LISTED - #shown), #shown + 1, shown)
      count = count + #group.set
   end
   local listed = html.p { class = "listing", table.concat(shown, " "), count > #shown and " …" }
   return shown[1] and widgets.folded(round.at:fill(round.at.language.page.possible, { count = count }), listed)
end

return tiles
