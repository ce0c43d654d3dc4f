--- One self-contained page on which to walk the tree. The strategy and all its words enter it only as JSON.
local answers = require "zaidimas.export.answers"
local json = require "zaidimas.io.json"
local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"

--- [the place of its answer, guess, wins, branches...]
---@param node zaidimas.Node
---@param places table<zaidimas.Answer, integer>
---@return table
local function pack(node, places)
   ---@type any[]
   local packed = { places[node.answer] or 0, text.printable(tostring(node.guess)), node.wins and 1 or 0 }
   for i, child in ipairs(node.next or {}) do
      packed[3 + i] = pack(child, places)
   end
   return packed
end

--- The form of a word for each number from 0 to 199. Larger numbers go as 100 and their last two digits do.
---@param language zaidimas.Language
---@return integer[]
local function list_plurals(language)
   local forms = {}
   for number = 0, 199 do
      forms[number + 1] = language.plural(number)
   end
   return forms
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local language, list, places = languages.get(exported.language), answers.list(exported)
   local function say(answer)
      return text.printable(answers.words(exported, answer))
   end
   local said, history = { "" }, {}
   for place, answer in ipairs(list) do
      said[place + 1] = say(answer)
   end
   for i, step in ipairs(exported.strategy.history) do
      history[i] = { text.printable(tostring(step.guess)), say(step.answer) }
   end
   local wording = { language = exported.language, notation = exported.notation, hider = "reader" }
   local data = json.encode {
      texts = language.page,
      plurals = list_plurals(language),
      rule = rule.sentences(exported, wording),
      lies = exported.strategy.lies,
      tiles = exported.scoring.tiles ~= nil,
      listed = exported.rules.length == nil,
      history = history,
      answers = said,
      root = pack(exported.root, places),
   }
   return template.fill("export/page.html.in", {
      LANGUAGE = language.code,
      NO_SCRIPT = language.page.no_script,
      DATA = data:gsub("<", "\\u003c"),
   })
end
