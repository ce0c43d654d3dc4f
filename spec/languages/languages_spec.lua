local languages = require "zaidimas.languages"
local rule = require "zaidimas.languages.rule"
local zaidimas = require "zaidimas"

-- Every text of a language, by its path. The words for symbols are left out, as each language has its own forms.
local function list_texts(section, path, texts)
   for name, entry in pairs(section) do
      if type(entry) == "table" and not (path == "" and (name == "digits" or name == "symbols")) then
         list_texts(entry, path .. name .. ".", texts)
      elseif type(entry) == "string" then
         texts[path .. name] = entry
      end
   end
   return texts
end

local function names_in(language, text)
   local names = {}
   for name in text:gmatch "{([%l_]+)[|}]" do
      if not language.digits[name] then
         names[name] = true
      end
   end
   return names
end

describe("a language", function()
   local english = languages.get()

   for _, code in ipairs(languages.CODES) do
      it(code .. " has the English texts, with the same values and a word for every number", function()
         local language, expected, found, forms = languages.get(code), {}, {}, 0
         for number = 0, 200 do
            forms = math.max(forms, language.plural(number))
         end
         for path, text in pairs(list_texts(english, "", {})) do
            expected[path] = names_in(english, text)
         end
         for path, text in pairs(list_texts(language, "", {})) do
            found[path] = names_in(language, text)
            for choices in text:gmatch "{[%l_]+(|[^{}]*)}" do
               assert.equal(forms, select(2, choices:gsub("|", "")), path)
            end
         end
         assert.same(expected, found)
      end)
   end

   it("chooses the form of a word by its number", function()
      local said = {}
      for i, count in ipairs { 0, 1, 2, 10, 11, 19, 21, 102, 112 } do
         said[i] = languages.fill(languages.get "lt", "{count} {count|karvė|karvės|karvių}", { count = count })
      end
      local expected = "0 karvių,1 karvė,2 karvės,10 karvių,11 karvių,19 karvių,21 karvė,102 karvės,112 karvių"
      assert.equal(expected, table.concat(said, ","))
   end)

   it("is refused if unknown", function()
      assert.error_matches(function()
         languages.get "init"
      end, 'language must be "en" or "lt"')
   end)
end)

describe("the rule in a child's words", function()
   local function say(rules, wording)
      return table.concat(rule.sentences(require("zaidimas.codes").rulebook(rules), wording), " ")
   end

   it("shows how a repeated digit counts", function()
      local olympiad = say(zaidimas.rules())
      assert.matches("^I am thinking of a number from 1000 to 9999 whose digits all differ%.", olympiad)
      assert.matches("1234, the guess 1145 gets: 3 found, 1 in place. The 1 counts both times.", olympiad, 1, true)
      assert.matches(
         "1145 gets: 1 bull, 1 cow. A digit of the secret counts only once",
         say(zaidimas.rules "mastermind")
      )
      assert.matches(
         "^Sugalvok .* 1 jautis, 2 karvės",
         say(zaidimas.rules(), { language = "lt", hider = "reader", notation = "bulls" })
      )
   end)

   it("has a legal example for any rules", function()
      for _, alphabet in ipairs { "1", "01", "a0ž", "0123456789" } do
         for length = 1, 5 do
            for _, preset in ipairs { "zaidimas", "bulls", "mastermind" } do
               local is_game, rules = pcall(zaidimas.rules, preset, { alphabet = alphabet, length = length })
               if is_game then
                  assert.equal(length > 1 and #alphabet > 1, say(rules):find "If the secret is" ~= nil)
               end
            end
         end
      end
   end)
end)
