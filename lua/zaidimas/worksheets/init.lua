--- Worksheets to print: a page of tasks for each pupil, and then a key with reasons, as one HTML text.
--- A kind of worksheet is a list of levels, and a function that draws a task of a level at random.
local check = require "zaidimas.base.check"
local languages = require "zaidimas.languages"
local random = require "zaidimas.base.random"
local template = require "zaidimas.io.template"
local two_player = require "zaidimas.worksheets.two_player"

local worksheets = {}

---@class zaidimas.WorksheetOptions
---@field pupils? integer 25 by default
---@field seed? integer 1 by default
---@field language? string "en" by default
---@field progress? fun(progress: zaidimas.Progress) called after each sheet

--- A task and its proved answer. All but the pictures are plain text.
---@class zaidimas.worksheets.Task
---@field identity string the same for tasks that a pupil would take for the same
---@field question string
---@field picture string SVG
---@field solved? string the picture with the answer marked on it
---@field answer string
---@field reason string a paragraph to a line; the lines of a table begin with spaces

--- Draws an integer from 1 to `most`.
---@alias zaidimas.worksheets.Draw fun(most: integer): integer

---@class zaidimas.worksheets.Kind
---@field levels table[] what each task of a sheet is to be like, the easiest first
---@field has_board? boolean its moves are cells
---@field try fun(level: table, draw: zaidimas.worksheets.Draw, language: zaidimas.Language): zaidimas.worksheets.Task?

---@type table<string, zaidimas.worksheets.Kind>
local KINDS = {
   secret = require "zaidimas.worksheets.secret",
   nim = two_player.nim,
   chomp = two_player.chomp,
   hex = two_player.hex,
   mnk = two_player.mnk,
   executor = require "zaidimas.worksheets.executor",
}

worksheets.KINDS = { "secret", "nim", "chomp", "hex", "mnk", "executor" }

--- The easiest levels have few tasks, and no two pupils get the same.
worksheets.DEFAULT_PUPILS, worksheets.MOST_PUPILS = 25, 60

local OPTIONS = {
   pupils = check.integer(1, worksheets.MOST_PUPILS),
   seed = check.integer(),
   language = check.one_of(languages.CODES),
   progress = check.callback,
}

local MOST_TRIES = 100000
local ESCAPES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;" }

local SHEET = [[
<section class="sheet">
<header><h1>%s</h1><p class="name">%s</p><p class="number">%s</p></header>
<p class="rules">%s</p>
<ol>
%s</ol>
</section>
]]
local TASK = '<li><p>%s</p><figure>%s</figure><p class="blank">%s</p></li>\n'
local KEY = '<section class="key">\n<h2>%s</h2>\n<ol>\n%s</ol>\n</section>\n'
local SOLUTION = '<li><figure>%s</figure><div><p class="answer">%s</p>%s</div></li>\n'

--- The tasks of each pupil. The first sheets do not depend on how many follow.
---@param kind string one of KINDS
---@param options? zaidimas.WorksheetOptions
---@return zaidimas.worksheets.Task[][]
function worksheets.tasks(kind, options)
   local maker, given =
      KINDS[check.argument("kind", kind, check.one_of(worksheets.KINDS))], check.options(options, OPTIONS)
   local draw, language, is_set = random.new(given.seed or 1), languages.get(given.language), {}
   local function new_task(level)
      for _ = 1, MOST_TRIES do
         local task = maker.try(level, draw, language)
         if task and not is_set[task.identity] then
            is_set[task.identity] = true
            return task
         end
      end
      error "a level of the worksheet has too few different tasks"
   end
   local sheets, pupils, started = {}, given.pupils or worksheets.DEFAULT_PUPILS, os.clock()
   for pupil = 1, pupils do
      sheets[pupil] = {}
      for number, level in ipairs(maker.levels) do
         sheets[pupil][number] = new_task(level)
      end
      if given.progress then
         given.progress { seconds = os.clock() - started, nodes = pupil, fraction = pupil / pupils }
      end
   end
   return sheets
end

---@param words string
---@return string
local function escape(words)
   return (words:gsub("[&<>]", ESCAPES))
end

--- A reason's sentences run on as one paragraph, and its tables keep their columns.
---@param reason string
---@return string
local function reason_html(reason)
   local tables = escape(reason):gsub("\n   ([^\n]*)", "<pre>%1</pre>"):gsub("</pre><pre>", "\n")
   return tables
end

--- The sheets and their key, as a page that needs no other file.
---@param kind string one of KINDS
---@param options? zaidimas.WorksheetOptions
---@return string
function worksheets.html(kind, options)
   local all, given = worksheets.tasks(kind, options), options or {}
   local language, sheets, keys = languages.get(given.language), {}, {}
   local words, title = language.worksheet, escape(language.worksheet[kind].title)
   local rules = escape(words[kind].rules .. (KINDS[kind].has_board and " " .. words.board or ""))
   for number, tasks in ipairs(all) do
      local posed, solved = {}, {}
      for i, task in ipairs(tasks) do
         posed[i] = TASK:format(escape(task.question), task.picture, words.answer)
         solved[i] = SOLUTION:format(task.solved or task.picture, escape(task.answer), reason_html(task.reason))
      end
      local values = { number = number }
      local label = languages.fill(language, words.sheet, values)
      sheets[number] = SHEET:format(title, words.name, label, rules, table.concat(posed))
      keys[number] = KEY:format(languages.fill(language, words.key, values), table.concat(solved))
   end
   return template.fill("worksheets/page.html.in", {
      LANGUAGE = language.code,
      TITLE = title,
      SHEETS = table.concat(sheets),
      KEYS = table.concat(keys),
      PROVED = words.proved,
      COMMAND = ("zaidimas worksheet %s --pupils %d --seed %d --language %s"):format(
         kind,
         #all,
         given.seed or 1,
         language.code
      ),
   })
end

return worksheets
