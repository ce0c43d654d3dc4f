--- The human languages of what children read. A language is one file here, and its code in `languages.CODES`.
---
--- In a text, `{name}` stands for a value, and `{name|guess|guesses}` for the word that goes with that number.
local check = require "zaidimas.base.check"

local languages = {}

--- Texts by section and name. en.lua shows them all, and every other language has the same ones.
---@class zaidimas.Language
---@field code string as in HTML's `lang`
---@field name string in English and in lower case, as Polygon has it
---@field plural fun(number: integer): integer which of a word's forms goes with a number, from 1
---@field [string] table<string, any>

languages.CODES = { "en", "lt" }

--- Raises for an unknown code.
---@param code? string English by default
---@return zaidimas.Language
function languages.get(code)
   check.argument("language", code or "en", check.one_of(languages.CODES))
   return (require("zaidimas.languages." .. (code or "en")))
end

--- A text with its values put in. They go in as they are, so quote them for where the text is going.
---@param language zaidimas.Language
---@param text string one of that language's
---@param values table<string, any>
---@return string
function languages.fill(language, text, values)
   local filled = text:gsub("{([%l_]+)(|?[^{}]*)}", function(name, choices)
      local value = assert(values[name], name)
      if choices == "" then
         return tostring(value)
      end
      local forms = {}
      for form in choices:gmatch "|([^|]*)" do
         forms[#forms + 1] = form
      end
      return forms[language.plural(value)]
   end)
   return filled
end

return languages
