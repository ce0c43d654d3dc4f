--- Worksheets: a look at the first pupil's, and the whole class's to download and print.
local html = require "site.html"
local visit = require "site.visit"
local widgets = require "site.widgets"
local worksheets = require "zaidimas.worksheets"

local PUPILS = { default = worksheets.DEFAULT_PUPILS, least = 1, most = worksheets.MOST_PUPILS }

---@param at site.Visit
---@param kind string
---@param seed integer
---@return site.Content
local function first_sheet(at, kind, seed)
   local tasks = worksheets.tasks(kind, { pupils = 1, seed = seed, language = at.language.code })[1]
   local items = html.each(tasks, function(task)
      return html.li { html.p { task.question }, html.div { class = "picture", html.trusted(task.picture) } }
   end)
   return { html.p { class = "aside", at.language.worksheet[kind].rules }, html.ol { class = "sheet", items } }
end

---@param at site.Visit
---@return site.Page
return function(at)
   local words, kind, pupils = at.words.sheets, at:choice("kind", worksheets.KINDS), at:integer("pupils", PUPILS)
   local seed = at:seed()
   if at.action == "download" then
      local options = { pupils = pupils, seed = seed, language = at.language.code }
      function options.progress(progress)
         at.report { fraction = progress.fraction }
      end
      return {
         title = words.title,
         download = { name = ("%s-%d.html"):format(kind, seed), text = worksheets.html(kind, options) },
      }
   end
   local tabs = html.each(worksheets.KINDS, function(name)
      return { name, at.language.worksheet[name].title, at:address { kind = name } }
   end)
   local form = html.form {
      class = "fields",
      action = at:address(),
      widgets.number(at, "pupils", pupils, PUPILS),
      widgets.number(at, "seed", seed, visit.SEEDS),
      html.div {
         class = "actions",
         html.button { id = "preview", words.preview },
         html.button { id = "download", class = "primary", name = "do", value = "download", words.download },
      },
   }
   return {
      title = words.title,
      body = {
         widgets.tabs(tabs, kind),
         widgets.heading(words.title, words.lead),
         widgets.columns(first_sheet(at, kind, seed), { form, html.p { class = "aside", words.seed } }),
      },
   }
end
