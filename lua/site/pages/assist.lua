--- The machine guesses, and the user gives the answers.
local counsel = require "site.counsel"
local guessing = require "site.guessing"
local html = require "site.html"
local suspects = require "zaidimas.codes.history.suspects"
local tiles = require "site.tiles"
local widgets = require "site.widgets"

local LIES = { default = 0, least = 0, most = 2 }

--- Takes in the answer that the visit brings. Returns a guess of the user's own that has none yet.
---@param round site.Round
---@return string?
local function listen(round)
   local guess, answer = guessing.typed_guess(round), tiles.given_answer(round)
   if guess and answer then
      guessing.add_step(round, guess, answer)
      return nil
   end
   return round.at:remember("guess", guess)
end

--- A guess, and the question of what it gets.
---@param round site.Round
---@param groups zaidimas.Suspects[]
---@param own? string the user's, in the place of the machine's
---@return site.Content
local function question(round, groups, own)
   local at, promise = round.at, nil
   local guess = own --[[@as zaidimas.Code]]
   if not own then
      guess, promise = counsel.advise(round, groups)
   end
   local function remark(answer)
      local count = suspects.count(suspects.after(groups, round.book.check_step(guess, answer), round.lies))
      return count > 0 and at:fill(at.words.guess.left, { count = count }) or nil
   end
   return {
      widgets.status {
         at:fill(at.language.page.turn, { count = #round.steps + 1 }),
         html.span { class = "unseen", ": ", guess },
      },
      html.div { class = "large", data_reveal = #round.steps > 0, tiles.code(round, guess) },
      promise and html.p { class = "aside", promise },
      tiles.answer_entry(round, guess, remark),
   }
end

---@param round site.Round
---@return site.Content
local function own_guess_entry(round)
   local at = round.at
   local input = { name = "guess", type = "text", required = true, autocomplete = "off", autocapitalize = "none" }
   local form = html.form {
      class = "entry",
      action = at:address(),
      widgets.input(at, input),
      html.button { at.words.assist.use },
   }
   return widgets.folded(at.words.assist.own, form)
end

---@param round site.Round
---@return site.Content
local function settings(round)
   local at = round.at
   local inputs = { guessing.inputs(round), widgets.number(at, "lies", round.lies, LIES) }
   local address = at:address_of("assist", { game = round.name, list = round.list })
   return widgets.folded(at.words.settings, widgets.form(address, inputs, at.words.actions.again))
end

---@param at site.Visit
---@return site.Page
return function(at)
   local round = guessing.start(at)
   guessing.allow_lies(round, LIES)
   guessing.resume(round)
   local own = listen(round)
   local stages, are_unlisted = counsel.suspects(round)
   local turns, groups = #round.steps, stages[#round.steps]
   -- A word may win though it is in no list, but other codes are all known.
   local is_won = guessing.is_won(round) and (groups[1] ~= nil or round.list ~= nil)
   local is_open = groups[1] ~= nil and not is_won
   local stage = {
      tiles.steps(round, function(step, turn)
         return not step.won and at:fill(at.words.guess.left, { count = suspects.count(stages[turn]) })
      end),
      is_open and are_unlisted and html.p { data_news = true, at.words.assist.unlisted },
      is_open and question(round, groups, own),
      not groups[1] and not is_won and counsel.corrections(round),
      is_won and widgets.status(at:fill(at.language.page.found, { count = turns }), "good"),
      tiles.legend(round),
   }
   local earlier = guessing.written(round.steps, own and turns or turns - 1)
   local lead, how_to_play = guessing.rule(round, "reader")
   local panel = {
      widgets.actions(at, {
         { "undo", (turns > 0 or own) and at:address { steps = earlier, guess = false } },
         { "again", at:address { steps = false, guess = false } },
      }),
      is_open and { tiles.listing(round, groups), own_guess_entry(round) },
      settings(round),
      how_to_play,
      guessing.list_note(round),
   }
   local title = at.language.page.title
   return {
      title = title,
      body = {
         guessing.tabs(round),
         widgets.heading(title, lead),
         widgets.columns(stage, panel),
      },
   }
end
