-- The site's Lua, on the native core. .ci/site/run tries it in a browser.
local json = require "zaidimas.io.json"
local languages = require "zaidimas.languages"
local process = require "zaidimas.io.process"
local site = require "site"
local visit = require "site.visit"

local function ask(address, fields)
   return json.decode(site.respond(json.encode { address = address, fields = fields }, function() end))
end

describe("the site", function()
   local scratch

   setup(function()
      scratch = assert(process.scratch_folder())
      visit.home = scratch.path
   end)

   teardown(function()
      local _ <close> = scratch
   end)

   it("has every text in every language, with the same values in it", function()
      local function outline(words)
         local shape = {}
         if type(words) == "string" then
            for name in words:gmatch "{([%l_]+)}" do
               shape[name] = true
            end
            return shape
         end
         for name, item in pairs(words) do
            shape[name] = outline(item)
         end
         return shape
      end
      for _, code in ipairs(languages.CODES) do
         assert.same(outline(require "site.words.en"), outline(require("site.words." .. code)))
      end
   end)

   it("gives an address from which the same page comes again", function()
      for address, fields in pairs {
         ["lt/board?game=nim&side=both"] = { heaps = "2, 5;7", move = " 2 4" },
         ["en/guess?game=mastermind&oracle=liar&length=3"] = { guess = "1 1 2" },
         ["lt/guess?game=wordle&oracle=fixed"] = { secret = "ŽUVIS", guess = "SAULĖ" },
         ["lt/sheets?kind=nim"] = { pupils = "3" },
         ["en/key"] = { costs = "all sides equal=2.5", skip = "a right angle" },
      } do
         local first = ask(address, fields)
         local again = ask(first.address)
         assert.is_nil(first.refusal)
         assert.equal(first.address, again.address)
         assert.equal(first.body:gsub(' data%-reveal=""', ""), (again.body:gsub(' data%-reveal=""', "")))
      end
   end)

   it("refuses a bad address or field with its cause, as text", function()
      for address, cause in pairs {
         ["en/nowhere"] = "no such page",
         ["en/..%2Finit"] = "no such page",
         ["en/board?game=go"] = "no such page",
         ["en/board?game=hex&size=12"] = "Size: give whole numbers from 2 to 11",
         ["lt/board?game=nim&heaps=1+x"] = "Krūvelės: tinka",
         ["en/board?game=nim&heaps=1+1+1+1+1+1+1+1+1"] = "no more than 8",
         ["en/board?moves=a1+a1"] = "illegal move",
         ["en/board?move=%3Cb%3E"] = "&lt;b&gt; is not a move",
         ["en/guess?steps=1234+9A9B"] = "bad answer",
         ["en/guess?oracle=fixed&secret=1111"] = "a secret that the rules allow",
         ["en/guess?game=wordle&list=own"] = "not in this browser",
         ["en/guess?game=wordle&hard=1&steps=crane+GBBBB&guess=about"] = "Hard mode",
         ["en/guess?game=wordle&hard=1&oracle=liar"] = "with false answers",
         ["en/key?costs=sides"] = "Write the costs",
      } do
         local response = ask(address)
         assert.matches(cause, response.refusal, 1, true)
         assert.equal(address, response.address)
      end
   end)

   it("saves a game with its hard mode or its lies", function()
      local hard = ask "en/guess?game=wordle&hard=1&steps=crane+GBBBB&do=save"
      assert.matches("# mode: hard\ncrane\tGBBBB", hard.download.text)
      assert.matches("# lies: 2", ask("en/guess?oracle=liar&lies=2&guess=1234&do=save").download.text)
   end)

   it("ends Wordle after six guesses", function()
      local address = "en/guess?game=wordle&oracle=fixed&secret=zebra"
      for turn = 1, 7 do
         local response = ask(address, { guess = "crane" })
         assert.equal(turn >= 6, response.body:find "The secret was zebra" ~= nil)
         address = response.address
      end
      assert.equal(6, select(2, address:gsub("crane", "")))
   end)
end)
