--- From a table of the user's to the key that tells its rows apart in the fewest questions.
local codes = require "zaidimas.codes"
local csv = require "zaidimas.io.csv"
local html = require "site.html"
local key = require "zaidimas.export.key"
local lines = require "zaidimas.io.lines"
local sheet = require "zaidimas.codes.sheet"
local text = require "zaidimas.base.text"
local visit = require "site.visit"
local widgets = require "site.widgets"

local GOALS = { "average", "worst" }
local COLUMN_FIELDS = { "name", "weight", "label", "skip", "costs" }
local FORMATS = { page = { "html", ".html" }, strategy = { "text", ".txt" }, graph = { "dot", ".dot" } }
local SECONDS = 10

--- A branch with more rows than this starts folded.
local MOST_UNFOLDED = 40

--- The table that the form brings, or the one that was kept, or else the sample.
---@param at site.Visit
---@param path string where it is kept
---@return string
local function read_table(at, path)
   local upload, typed = at:given "file", at:given "table" and at.fields.table
   if upload then
      return at:demand(at.words.browser.bad_file, lines.read(upload))
   end
   return typed and lines.tidy(typed) or lines.read(path) or at.words.key.sample
end

--- The options of `zaidimas.table`. Lists are written as on the command line: `id, note` and `legs=2, wings=3`.
---@param at site.Visit
---@return zaidimas.TableOptions
local function read_options(at)
   local options = {}
   for _, name in ipairs(COLUMN_FIELDS) do
      options[name] = at:remember(name, at:given(name))
   end
   options.skip = options.skip and at:demand(at.words.key.unreadable, csv.cells(at.state.skip, ","))
   local costs = {}
   for entry in (options.costs or ""):gmatch "[^,;]+" do
      local column, cost = entry:match "^(.*)=(.*)$"
      costs[text.trim(at:demand(at.words.key.bad_costs, column))] = at:demand(at.words.key.bad_costs, tonumber(cost))
   end
   options.costs = costs
   return options
end

--- A question with all that follows it, or a result.
---@param strategy zaidimas.Strategy
---@param left zaidimas.Set
---@param reply? site.Content the answer that leads here
---@return site.Content
local function branch(strategy, left, reply)
   local book = codes.rulebook(strategy.rules)
   if strategy.known then
      return { reply, html.strong { table.concat(key.outcomes(book, strategy.known), " / ") } }
   end
   local parts = left:partition(strategy.guess)
   table.sort(parts, function(a, b)
      return key.precedes(a.answer, b.answer)
   end)
   local answers = html.each(parts, function(part)
      local said = { html.span { class = "reply", tostring(part.answer) }, " " }
      return html.li { branch(assert(strategy:next(part.answer)), left:filter(strategy.guess, part.answer), said) }
   end)
   local is_open = #left <= MOST_UNFOLDED or #left.history == 0
   return widgets.folded({ reply, key.question(book, strategy.guess) }, html.ul { answers }, is_open)
end

---@param at site.Visit
---@param strategy zaidimas.Strategy
---@param notes string[]
---@return site.Content
local function show_key(at, strategy, notes)
   local words = at.words.key
   local values = { worst = ("%.10g"):format(strategy.worst), average = at:decimal(strategy.average) }
   local figures = at:fill(at.state.costs and words.costs or words.figures, values)
   local downloads = html.each({ "page", "strategy", "graph" }, function(name)
      return { name, at:address { action = name } }
   end)
   return {
      html.div { data_reveal = at.action == "make", widgets.status(figures) },
      html.p { class = "aside", strategy.proved and words["proved_" .. strategy.minimized] or at.words.solve.unproved },
      html.each(notes, function(note)
         return html.p { class = "aside", lang = "en", note }
      end),
      html.div { class = "tree wide", branch(strategy, assert(strategy.rules:candidates())) },
      widgets.actions(at, downloads),
   }
end

---@param at site.Visit
---@param contents string
---@param goal string
---@return site.Content
local function form(at, contents, goal)
   local columns = html.each(COLUMN_FIELDS, function(name)
      return widgets.input(at, { name = name, type = "text", value = at.state[name] })
   end)
   -- A textarea drops a newline at its start.
   local area = html.textarea { name = "table", rows = 10, wrap = "off", spellcheck = "false", "\n", contents }
   return widgets.form(at:address_of("key", { action = "make" }), {
      html.label { html.span { at.words.fields.table }, area },
      widgets.input(at, { name = "file", type = "file" }),
      widgets.select(at, "goal", goal, GOALS, at.words.choices.minimize),
      widgets.folded(at.words.key.columns, html.div { class = "fields", columns }),
   }, at.words.key.submit)
end

---@param at site.Visit
---@return site.Page
return function(at)
   local words, path, goal = at.words.key, visit.home .. "/table.csv", at:choice("goal", GOALS)
   local contents = read_table(at, path)
   local read, fault = sheet.parse(contents, "table", read_options(at))
   if at.action == "make" then
      at:demand(words.unreadable, read, fault)
      at:keep(path, contents)
   end
   local options = at:budget(SECONDS)
   options.minimize = goal
   local strategy = read and at:demand(at.words.solve.none, read.rules:solve(options))
   local format, download = FORMATS[at.action], nil
   if strategy and format then
      local language = format[1] == "html" and at.language.code or nil
      download = { name = "key" .. format[2], text = strategy:export(format[1], { language = language }) }
   end
   -- A kept table may not suit the columns of an address, and the form must still be there to mend that.
   local stage = read and show_key(at, assert(strategy), read.notes)
      or widgets.note(words.unreadable, html.p { lang = "en", fault }, "bad")
   return {
      title = words.title,
      body = { widgets.heading(words.title, words.lead), widgets.columns(stage, form(at, contents, goal)) },
      download = download,
   }
end
