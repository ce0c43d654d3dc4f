--- One self-contained page on which to walk the tree. The strategy and all its words enter it only as JSON.
local answers = require "zaidimas.export.answers"
local json = require "zaidimas.io.json"
local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

--- [the place of its answer, its guess or title, 1 if that may win or else 0 or a leaf's outcomes, branches...]
---@param node zaidimas.ExportedNode
---@param places table<zaidimas.Answer, integer>
---@return table
local function pack(node, places)
   local ending = node.outcomes or node.wins and 1 or 0
   ---@type any[]
   local packed = { places[node.answer] or 0, node.title or text.printable(tostring(node.guess)), ending }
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

--- What the page needs to show tiles and to score words: for each letter the one that it counts as and its capital,
--- and the allowed guesses that are no secrets. It goes on among those when no secret fits.
---@param exported zaidimas.Exported
---@return table
local function describe_words(exported)
   local book, letters, is_secret, others = exported.book, {}, {}, {}
   local settings = book.settings
   for _, letter in ipairs(text.characters(settings.alphabet .. table.concat(settings.same_letters or {}))) do
      local capital = (book.upper or text.upper)(letter)
      letters[letter] =
         { book.letters and book.letters(letter) or letter, utf8.len(capital) == 1 and capital or letter }
   end
   for _, word in ipairs(settings.secrets or {}) do
      is_secret[word] = true
   end
   for _, word in ipairs(not exported.strategy.lies and settings.guesses or {}) do
      others[#others + 1] = not is_secret[word] and word or nil
   end
   return { letters = letters, others = table.concat(others, " ") }
end

--- The page's texts, as far as they differ for a key of questions.
---@param exported zaidimas.Exported
---@param language zaidimas.Language
---@return table<string, string>
local function choose_texts(exported, language)
   local texts = value.copy(language.page)
   for name, words in pairs(exported.book.has_tests and language.key or {}) do
      texts[name] = words
   end
   return texts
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
      texts = choose_texts(exported, language),
      plurals = list_plurals(language),
      rule = rule.sentences(exported, wording),
      lies = exported.strategy.lies,
      tiles = exported.scoring.tiles and describe_words(exported),
      key = exported.is_key,
      questions = exported.book.has_tests,
      listed = exported.rules.length == nil,
      history = history,
      answers = said,
      root = pack(exported.root, places),
   }
   return template.fill("export/page.html.in", {
      LANGUAGE = language.code,
      NO_SCRIPT = language.page.no_script,
      SCRIPT = template.fill("export/page.js", {}),
      DATA = data:gsub("<", "\\u003c"),
   })
end
