--- HTML from tables: `html.p { class = "note", "some text", html.b { "more" } }`.
--- A string is always text, whoever wrote it. Only `html.trusted` lets markup in.

--- The metatable of what is markup already.
local Markup = {}

--- Text, markup, or a list of those. False and nil stand for nothing.
---@alias site.Content string|number|boolean|nil|table

--- Any other name is that of an element.
---@class site.Html
---@field [string] fun(parts: table): table
local html = {}

local ESCAPES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
local IS_VOID = { input = true, br = true }

---@param words any
---@return string
local function escape(words)
   return (tostring(words):gsub('[&<>"]', ESCAPES))
end

---@param markup string such as a picture that the library has drawn
---@return table
function html.trusted(markup)
   return setmetatable({ markup = markup }, Markup)
end

---@param content site.Content
---@return string
function html.render(content)
   if type(content) ~= "table" then
      return content and escape(content) or ""
   elseif getmetatable(content) == Markup then
      return content.markup
   end
   local last, rendered = 0, {}
   for key in pairs(content) do
      last = math.type(key) and math.max(last, key) or last
   end
   for i = 1, last do
      rendered[i] = html.render(content[i])
   end
   return table.concat(rendered)
end

--- In alphabetical order. `data_key` is written `data-key`, and one that is false is left out.
---@param parts table
---@return string
local function attributes(parts)
   local written = {}
   for name, value in pairs(parts) do
      if type(name) == "string" and value then
         written[#written + 1] = (' %s="%s"'):format(name:gsub("_", "-"), value == true and "" or escape(value))
      end
   end
   table.sort(written)
   return table.concat(written)
end

--- What a function makes of each item of a list.
---@generic T, U
---@param list T[]
---@param make fun(item: T, place: integer): U
---@return U[]
function html.each(list, make)
   local made = {}
   for place, item in ipairs(list) do
      made[place] = make(item, place) or false
   end
   return made
end

return setmetatable(html, {
   __index = function(_, tag)
      return function(parts)
         local rest = IS_VOID[tag] and "" or ("%s</%s>"):format(html.render(parts), tag)
         return html.trusted(("<%s%s>%s"):format(tag, attributes(parts), rest))
      end
   end,
})
