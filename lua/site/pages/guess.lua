--- The user guesses, and an oracle answers.
local counsel = require "site.counsel"
local guessing = require "site.guessing"
local html = require "site.html"
local lines = require "zaidimas.io.lines"
local rule = require "zaidimas.languages.rule"
local suspects = require "zaidimas.codes.history.suspects"
local tiles = require "site.tiles"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

local oracles = zaidimas.oracles

local ORACLES = { "random", "greedy", "perfect", "liar", "fixed", "human", "replay" }
local LIES = { default = 1, least = 1, most = 3 }
local ANSWER_SECONDS = 3

--- Keeps a field in the address so that a class cannot read it off the screen, and returns it. It is no cipher.
---@param at site.Visit
---@param given? string in the place of what was kept
---@return string
local function hidden(at, given)
   local veiled = given and given:gsub(".", function(byte)
      return ("%02x"):format(byte:byte() * 7 % 256)
   end)
   -- 183 undoes 7, modulo 256.
   local unveiled = at:remember("hidden", veiled or at:given "hidden" or ""):gsub("%x%x", function(digits)
      return string.char(tonumber(digits, 16) * 183 % 256)
   end)
   return unveiled
end

--- Each oracle as it is before the first guess. A friend at the keyboard has none.
---@type table<string, fun(round: site.Round): table?>
local MAKERS = { human = function() end }

function MAKERS.random(round)
   return oracles.random(round.rules, { seed = round.at:seed() })
end

function MAKERS.greedy(round)
   return assert(oracles.greedy(round.rules))
end

function MAKERS.perfect(round)
   local options = guessing.budget(round, ANSWER_SECONDS)
   options.hard = round.hard or nil
   return assert(oracles.perfect(round.rules, options))
end

function MAKERS.liar(round)
   guessing.allow_lies(round, LIES)
   return oracles.liar(round.rules, { seed = round.at:seed(), lies = round.lies })
end

function MAKERS.fixed(round)
   local at = round.at
   local secret = round.rules:parse_secret(hidden(at, at:given "secret"))
   return oracles.fixed(round.rules, at:demand(at.words.guess.bad_secret, secret))
end

function MAKERS.replay(round)
   local at, path = round.at, round.at:given "record"
   local record = hidden(at, path and at:demand(at.words.browser.bad_file, lines.read(path)))
   local steps =
      at:demand(at.words.guess.bad_record, round.rules:parse_history(record, { notation = rule.notation(round.rules) }))
   return oracles.replay(round.rules, at:demand(at.words.guess.bad_record, steps[1] and steps))
end

--- Brings an oracle up to the present. An adversary is told its answers: in a hurry it might now give others.
---@param round site.Round
---@param oracle table
local function catch_up(round, oracle)
   if oracle.candidates then
      oracle.candidates = assert(round.rules:candidates { history = round.steps })
      oracle.secret = oracle.candidates[1]
      return
   end
   for _, step in ipairs(round.steps) do
      oracle:ask(step.guess)
   end
end

---@param round site.Round
---@return boolean
local function is_over(round)
   local is_out_of_guesses = round.lies == 0 and #round.steps >= (round.book.guess_limit or math.huge)
   return guessing.is_won(round) or is_out_of_guesses or round.at:flag "over"
end

--- Makes the guess that the visit brings. Returns one that still awaits a friend's answer.
---@param round site.Round
---@param oracle? table
---@return string?
local function play(round, oracle)
   local guess = not is_over(round) and guessing.typed_guess(round)
   local was_hurried = round.at:flag "hurried"
   if guess and oracle then
      guessing.add_step(round, guess, oracle:ask(guess))
      round.at:remember("hurried", was_hurried or oracle.exact == false)
   elseif guess and tiles.given_answer(round) then
      guessing.add_step(round, guess, tiles.given_answer(round))
   elseif guess then
      return round.at:remember("guess", guess)
   end
end

---@param round site.Round
---@param oracle? table
---@return site.Content
local function conclusion(round, oracle)
   local at, words = round.at, round.at.words.guess
   local apology = at.state.hurried and html.p { class = "aside", words.hurried }
   if guessing.is_won(round) then
      return { widgets.status(at:fill(words.found, { count = #round.steps }), "good"), apology }
   elseif not (oracle and oracle.secret) then
      return widgets.status(words.over, "bad")
   end
   local is_open = oracle.candidates and #oracle.candidates > 1
   return {
      widgets.status(at:fill(is_open and words.could_be or words.was, { secret = oracle.secret }), "bad"),
      apology,
   }
end

--- The steps with the secrets that each left, and at the end with the lies.
---@param round site.Round
---@param stages zaidimas.Suspects[][]
---@param oracle? table
---@return site.Content
local function show_steps(round, stages, oracle)
   local at, words = round.at, round.at.words.guess
   return tiles.steps(round, function(step, turn)
      local truth = oracle and oracle.lied and is_over(round) and round.book.score(oracle.secret, step.guess)
      if truth and truth.answer ~= step.answer then
         return html.strong { at:fill(words.lie, { answer = tiles.words(round, truth) }) }
      end
      return not step.won and at:fill(words.left, { count = suspects.count(stages[turn]) })
   end)
end

--- What a button has asked for, or what is wrong with a friend's answers.
---@param round site.Round
---@param stages zaidimas.Suspects[][]
---@return site.Content
local function note(round, stages)
   local at, turns = round.at, #round.steps
   if not stages[turns][1] then
      return counsel.corrections(round)
   elseif at.action == "hint" then
      local guess, promise = counsel.advise(round, stages[turns])
      local link = html.a { href = at:address { guess = guess }, tiles.code(round, guess) }
      return widgets.note(
         at.words.actions.hint,
         { link, html.p { html.span { class = "unseen", guess, ". " }, promise } }
      )
   elseif at.action == "why" and turns > 0 then
      return widgets.note(
         at.words.actions.why,
         counsel.explain(round, stages[turns - 1][1].set, round.steps[turns].guess)
      )
   elseif at.action == "review" then
      return counsel.review(round)
   end
end

---@param round site.Round
---@param can_guess boolean
---@return site.Content
local function actions(round, can_guess)
   local at, has_steps = round.at, #round.steps > 0
   local earlier = guessing.written(round.steps, #round.steps - (at.state.guess and 0 or 1))
   return widgets.actions(at, {
      { "hint", can_guess and at:address { action = "hint" } },
      { "why", has_steps and round.lies == 0 and at:address { action = "why" } },
      { "undo", (has_steps or at.state.guess) and at:address { steps = earlier, over = false, guess = false } },
      is_over(round) and { "review", has_steps and round.lies == 0 and at:address { action = "review" } }
         or { "give_up", at:address { over = true, guess = false } },
      { "again", at:address { steps = false, seed = false, over = false, guess = false, hurried = false } },
      { "save", has_steps and at:address { action = "save" } },
   })
end

--- The game as `zaidimas play --save` writes it.
---@param round site.Round
---@return table download
local function saved(round)
   local steps = table.move(round.steps, 1, #round.steps, 1, { hard = round.hard or nil, lies = round.lies })
   return { name = round.name .. ".txt", text = round.rules:format_history(steps) }
end

--- style.css shows a field of the class `for-ORACLE` only while that oracle is chosen.
---@param round site.Round
---@param oracle string
---@return site.Content
local function settings(round, oracle)
   local at = round.at
   local inputs = {
      widgets.select(at, "oracle", oracle, ORACLES),
      html.div { class = "for-liar", widgets.number(at, "lies", math.max(round.lies, LIES.default), LIES) },
      html.div { class = "for-fixed", widgets.input(at, { name = "secret", type = "password", autocomplete = "off" }) },
      html.div { class = "for-replay", widgets.input(at, { name = "record", type = "file" }) },
      guessing.inputs(round),
   }
   local form =
      widgets.form(at:address_of("guess", { game = round.name, list = round.list }), inputs, at.words.actions.again)
   return widgets.folded(at.words.settings, form)
end

---@param at site.Visit
---@return site.Page
return function(at)
   local round, kind = guessing.start(at), at:choice("oracle", ORACLES)
   local oracle = MAKERS[kind](round)
   guessing.resume(round)
   if oracle then
      catch_up(round, oracle)
   end
   local pending, stages = play(round, oracle), counsel.suspects(round)
   local left = stages[#round.steps]
   local can_guess = not is_over(round) and not pending and left[1] ~= nil
   local title = at.words.games[round.name].title
   local lead, how_to_play = guessing.rule(round, "computer")
   local stage = {
      html.p { class = "aside", at:fill(at.words.oracles[kind], { lies = round.lies }) },
      show_steps(round, stages, oracle),
      is_over(round) and conclusion(round, oracle),
      pending and { html.div { class = "large", tiles.code(round, pending) }, tiles.answer_entry(round, pending) },
      can_guess and tiles.guess_entry(round),
      tiles.legend(round),
   }
   local panel = {
      actions(round, can_guess),
      note(round, stages),
      not is_over(round) and tiles.listing(round, left),
      settings(round, kind),
      how_to_play,
      guessing.list_note(round),
   }
   return {
      title = title,
      body = { widgets.heading(title, lead), widgets.columns(stage, panel) },
      download = at.action == "save" and saved(round) or nil,
   }
end
