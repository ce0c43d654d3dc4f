--- The user's own word lists, from files or pasted.
local files = require "zaidimas.io.files"
local guessing = require "site.guessing"
local html = require "site.html"
local lines = require "zaidimas.io.lines"
local visit = require "site.visit"
local widgets = require "site.widgets"
local zaidimas = require "zaidimas"

--- The words in the file that was chosen, or else those that were pasted.
---@param at site.Visit
---@param kind "secrets"|"guesses"
---@return string[]?
local function read_list(at, kind)
   local path, pasted = at:given(kind .. "_file"), at:given(kind)
   if not path and pasted then
      path = ("%s/pasted/%s"):format(visit.home, kind)
      assert(files.write_with_folders(path, pasted))
   end
   if not path then
      return nil
   end
   return at:demand(at.words.lists.unreadable, zaidimas.words(path))
end

--- Keeps the lists, but only once they have made a game: the old ones are not lost to a slip.
---@param at site.Visit
local function keep_lists(at)
   local secrets, guesses = read_list(at, "secrets"), read_list(at, "guesses")
   secrets = at:demand(at.words.lists.empty, secrets or guesses)
   zaidimas.rules("wordle", { secrets = secrets, guesses = guesses })
   at:keep(guessing.list_path "secrets", table.concat(secrets, "\n"))
   at:keep(guessing.list_path "guesses", table.concat(guesses or {}, "\n"))
end

---@param at site.Visit
---@param kind "secrets"|"guesses"
---@return site.Content
local function list_inputs(at, kind)
   local kept = (lines.read(guessing.list_path(kind)) or ""):gsub("\n", " ")
   return html.fieldset {
      html.legend { at.words.lists[kind] },
      html.label {
         html.span { at.words.lists.paste },
         html.textarea { name = kind, rows = 5, spellcheck = "false", kept },
      },
      html.label { html.span { at.words.lists.file }, html.input { name = kind .. "_file", type = "file" } },
   }
end

---@param at site.Visit
---@return site.Page
return function(at)
   local back, words = at:choice("back", { "guess", "assist", "solve" }), at.words.lists
   if at.action == "keep" then
      keep_lists(at)
      return { title = words.title, next = at:address_of(back, { game = "wordle" }) }
   end
   local form = widgets.form(
      at:address { action = "keep" },
      { list_inputs(at, "secrets"), list_inputs(at, "guesses") },
      words.submit
   )
   return {
      title = words.title,
      body = { widgets.heading(words.title, words.lead), html.section { class = "card", form } },
   }
end
