--- The parts that pages are made of. docs/site.md lists the `data-` attributes that the browser acts on.
local html = require "site.html"

local widgets = {}

--- A page's heading, and the paragraph under it.
---@param title string
---@param lead? site.Content
---@return site.Content
function widgets.heading(title, lead)
   return { html.h1 { tabindex = -1, title }, lead and html.p { class = "lead", lead } }
end

--- The two columns of a game: what is played on, and what is said of it. A phone stacks them.
---@param stage site.Content
---@param panel site.Content
---@return site.Content
function widgets.columns(stage, panel)
   return html.div { class = "columns", html.div { class = "stage", stage }, html.div { class = "panel", panel } }
end

--- A link that looks like a button. Without an address it is shown, but cannot be pressed.
---@param label site.Content
---@param address string|false|nil
---@param id? string lets the keyboard stay on it when the page is drawn again
---@return site.Content
function widgets.button(label, address, id)
   return html.a { class = "button", id = id, href = address, aria_disabled = not address and "true", label }
end

--- A row of buttons, each named in the words' `actions`.
---@param at site.Visit
---@param actions { [1]: string, [2]: string|false|nil }[] names and addresses
---@return site.Content
function widgets.actions(at, actions)
   local buttons = html.each(actions, function(action)
      return widgets.button(at.words.actions[action[1]], action[2], action[1])
   end)
   return html.div { class = "actions", buttons }
end

--- Links to the variants of a page.
---@param tabs [string, string, string][] each one's name, label and address
---@param current string a name
---@return site.Content
function widgets.tabs(tabs, current)
   local links = html.each(tabs, function(tab)
      return html.a { id = tab[1], href = tab[3], aria_current = tab[1] == current and "true", tab[2] }
   end)
   return html.div { class = "tabs", links }
end

--- A reason from the library, which has a paragraph to a line, and tables in lines that begin with spaces.
---@param reason string
---@return site.Content
function widgets.reason(reason)
   local parts, rows = {}, nil
   for line in reason:gmatch "[^\n]+" do
      local is_row = line:find "^ "
      if is_row and rows then
         table.insert(rows, "\n" .. line)
      else
         rows = is_row and { line } or nil
         parts[#parts + 1] = rows or line
      end
   end
   return html.each(parts, function(part)
      return type(part) == "table" and html.pre(part) or html.p { part }
   end)
end

--- How the game stands.
---@param content site.Content
---@param mood? "good"|"bad"
---@return site.Content
function widgets.status(content, mood)
   return html.p { class = "status " .. (mood or ""), data_news = true, content }
end

--- The answer to a button, such as a hint.
---@param title string
---@param content site.Content
---@param mood? "good"|"bad"
---@return site.Content
function widgets.note(title, content, mood)
   return html.div {
      class = "note " .. (mood or ""),
      data_news = true,
      data_reveal = true,
      html.h2 { title },
      " ",
      content,
   }
end

--- A table of numbers, each with a bar of its length.
---@param headings [string, string]
---@param rows { label: site.Content, count: integer }[]
---@return site.Content
function widgets.chart(headings, rows)
   local most = 1
   for _, row in ipairs(rows) do
      most = math.max(most, row.count)
   end
   return html.table {
      class = "chart",
      html.tr { html.th { headings[1] }, html.th { headings[2] } },
      html.each(rows, function(row)
         local bar = html.span { class = "bar", style = ("width:%d%%"):format(80 * row.count // most) }
         return html.tr { html.td { row.label }, html.td { bar, row.count } }
      end),
   }
end

--- A labelled input, named in the words' `fields`.
---@param at site.Visit
---@param input table its attributes
---@return site.Content
function widgets.input(at, input)
   local label = html.span { at.words.fields[input.name] }
   if input.type == "checkbox" then
      return html.label { class = "tick", html.input(input), label }
   end
   return html.label { label, html.input(input) }
end

--- An input for what `visit:integer` or `visit:integers` reads.
---@param at site.Visit
---@param name string
---@param value integer|integer[]|nil
---@param range site.Range
---@return site.Content
function widgets.number(at, name, value, range)
   if type(value) == "table" then
      return widgets.input(at, { name = name, type = "text", value = table.concat(value, " ") })
   end
   return widgets.input(at, { name = name, type = "number", value = value, min = range.least, max = range.most })
end

--- A list to choose from.
---@param at site.Visit
---@param name string
---@param chosen string?
---@param choices string[]
---@param labels? table<string, string> by default those in the words' `choices`
---@return site.Content
function widgets.select(at, name, chosen, choices, labels)
   local options = html.each(choices, function(choice)
      return html.option { value = choice, selected = choice == chosen, (labels or at.words.choices[name])[choice] }
   end)
   return html.label { html.span { at.words.fields[name] }, html.select { name = name, options } }
end

--- A form whose fields are laid over an address.
---@param address string
---@param fields site.Content
---@param submit string the button's label
---@return site.Content
function widgets.form(address, fields, submit)
   return html.form { class = "fields", action = address, fields, html.button { class = "primary", submit } }
end

--- Something that is folded away until it is asked for.
---@param summary site.Content
---@param content site.Content
---@param is_open? boolean
---@return site.Content
function widgets.folded(summary, content, is_open)
   return html.details { open = is_open, html.summary { summary }, content }
end

return widgets
