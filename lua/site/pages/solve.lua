--- Finds the best strategy for a guessing game, and proves it, while the user watches.
local guessing = require "site.guessing"
local html = require "site.html"
local rule = require "zaidimas.languages.rule"
local tiles = require "site.tiles"
local widgets = require "site.widgets"

local GOALS, SECONDS = { "worst", "average" }, { "none", "10", "60" }
local MEMORY_MB = 256

--- The latest result, for the buttons that download it.
---@type { address: string?, strategy: zaidimas.Strategy? }
local latest = {}

---@param round site.Round
---@param goal string
---@param seconds? number
---@return zaidimas.Strategy
local function search(round, goal, seconds)
   local at = round.at
   local options = at:budget(seconds, function(progress)
      local template = progress.lower and progress.upper and at.words.solve["bounds_" .. goal] or at.words.solve.sets
      return {
         text = at:fill(template, progress),
         fraction = seconds and progress.seconds / seconds or progress.fraction,
      }
   end)
   options.minimize, options.hard, options.memory_mb = goal, round.hard or nil, MEMORY_MB
   return at:demand(at.words.solve.none, round.rules:solve(options))
end

---@param round site.Round
---@param strategy zaidimas.Strategy
---@return site.Content
local function result(round, strategy)
   local at, words = round.at, round.at.words.solve
   local values = { worst = strategy.worst, total = strategy.total, average = at:decimal(strategy.average) }
   local claim = words[strategy.proved and "proved_" .. strategy.minimized or "unproved"]
   local rows = html.each(strategy.distribution, function(count, guesses)
      return { label = guesses, count = count }
   end)
   return {
      html.div { data_reveal = true, widgets.status(at:fill(claim, values), strategy.proved and "good" or nil) },
      html.p { at:fill(words.figures, values) },
      html.p { words.opening, " ", tiles.code(round, strategy.guess) },
      widgets.chart({ at.language.headings.guesses, words.secrets }, rows),
      widgets.actions(
         at,
         { { "page", at:address { action = "page" } }, { "strategy", at:address { action = "strategy" } } }
      ),
   }
end

---@param round site.Round
---@param strategy zaidimas.Strategy
---@return table?
local function download(round, strategy)
   if round.at.action == "page" then
      return { name = round.name .. ".html", text = strategy:export("html", { language = round.at.language.code }) }
   elseif round.at.action == "strategy" then
      return { name = round.name .. ".txt", text = strategy:export "text" }
   end
end

---@param at site.Visit
---@return site.Page
return function(at)
   local round, words = guessing.start(at), at.words.solve
   local goal, seconds = at:choice("minimize", GOALS), at:choice("seconds", SECONDS)
   if at.action == "solve" or at.action and latest.address ~= at:address() then
      latest = { strategy = search(round, goal, tonumber(seconds)), address = at:address() }
   end
   local strategy = at.action and latest.strategy
   local inputs = {
      widgets.select(at, "minimize", goal, GOALS),
      widgets.select(at, "seconds", seconds, SECONDS),
      guessing.inputs(round),
   }
   local form = widgets.form(
      at:address_of("solve", { game = round.name, list = round.list, action = "solve" }),
      inputs,
      words.submit
   )
   local sentences = html.p { table.concat(rule.sentences(round.book, { language = at.language.code }), " ") }
   return {
      title = words.title,
      body = {
         guessing.tabs(round),
         widgets.heading(words.title, words.lead),
         widgets.columns(strategy and result(round, strategy) or sentences, { form, guessing.list_note(round) }),
      },
      download = strategy and download(round, strategy),
   }
end
