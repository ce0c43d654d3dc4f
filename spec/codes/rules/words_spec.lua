local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local function read(contents, length)
   local folder <close> = shell.folder()
   return zaidimas.words(shell.write(folder / "words.txt", contents), length)
end

local function rules_of(contents)
   return zaidimas.rules("wordle", { secrets = assert(read(contents)) })
end

describe("a word list", function()
   it("gives the same rules however it was saved", function()
      local clean = zaidimas.rules("wordle", { secrets = { "ąsotį", "crane", "žąsis" } })
      for _, contents in ipairs {
         "žąsis\ncrane\nąsotį",
         "\u{FEFF}ŽĄSIS\r\n\r\nCrane\r\nĄSOTĮ\r\ncrane\r\n",
         "# my words\ržąsis, crane;ąsotį,\r",
         " žąsis\tcrane\u{A0}ąsotį ",
         '"žąsis",,\n"crane",,\n"ąsotį",,\n',
         '[\n "\\u017e\\u0105sis",\n "crane", "ąsotį"\n]',
         "['žąsis', 'crane', 'ąsotį']",
      } do
         assert.equal(clean, rules_of(contents), contents)
      end
      assert.same({ "aceinorstąįž", 5, 3 }, { clean.alphabet, clean.length, clean.guess_count })
   end)

   it("may be in other scripts, or of numbers", function()
      assert.equal("GGBGB", rules_of("СЛОВО слава"):score("слово", "СЛАВА"))
      assert.equal(1, rules_of("ΛΌΓΟΣ λόγος").secret_count)
      assert.equal("YGY", rules_of("113 311"):score(113, "311"))
   end)

   it("is refused with the line and the cause", function()
      for contents, why in pairs {
         ["crane\nslate\n\ncranes\n"] = 'line 4: "cranes" has 6 letters, not 5',
         ["word\ncrane\nslate"] = 'line 1: "word" has 4 letters, not 5',
         ['[\n"crane",\n"cat",\n"slate"]'] = 'line 3: "cat" has 3 letters, not 5',
         ["crane,10234\nslate,20000"] = 'line 1: "10234" has a character that is not a letter',
         ["crane\n\xFE\xE0sis"] = "line 2: .* is not in UTF%-8",
         ["crane\nz\u{30C}a\u{328}sis"] = "line 2: .* has an accent as a character of its own",
         ["c\0r\0a\0n\0e\0"] = "UTF%-16",
         ["\n[]\n"] = "it has no words",
      } do
         local list, message, code = read(contents)
         assert.same({ nil, "invalid" }, { list, code })
         assert.matches(why, message)
      end
      assert.matches("has 5 letters, not 4", select(2, read("crane", 4)))
   end)
end)

describe("the rules of Wordle", function()
   local rules = zaidimas.rules("wordle", { secrets = { "crane", "Abbey" }, guesses = { "salet" } })

   it("take the secrets as guesses too", function()
      assert.same({ 2, 3, "abbey" }, { rules.secret_count, rules.guess_count, rules:parse_guess " ABBEY\r" })
      assert.same({ nil, '"salet" is not in the list of secrets', "invalid" }, { rules:parse_secret "salet" })
      assert.same({ nil, '"sale" has 4 letters, not 5', "invalid" }, { rules:parse_guess "sale" })
   end)

   it("read an answer however it is typed", function()
      for line in
         ("BYBGG|bybgg|01022|.Y-GG|_y x g g|0,1,0,2,2|⬛🟨⬛🟩🟩|⬜\u{FE0F}🟦⬜\u{FE0F}🟧🟧"):gmatch "[^|]+"
      do
         assert.same({ "BYBGG" }, { rules:parse_answer(line) })
      end
      assert.matches("has 4 colours, not 5", select(2, rules:parse_answer "BYBG"))
      for _, line in ipairs { "", "1A2B", "crane", "BYBG\xFF", "01023" } do
         assert.matches("is not an answer such as", select(2, rules:parse_answer(line)))
      end
   end)

   it("name what is wrong with a definition", function()
      local many = {}
      for letter = 1, 64 do
         many[letter] = utf8.char(0x3040 + letter):rep(2)
      end
      for options, why in pairs {
         [{}] = "wordle needs secrets",
         [{ secrets = { "crane" }, guesses = { "slate", "cat" } }] = 'guesses%[2%]: "cat" has 3 letters, not 5',
         [{ secrets = { "cranes" } }] = "the words have 6 letters, and the limit is 5",
         [{ secrets = { "" } }] = "has 0 letters",
         [{ secrets = { "a b" } }] = "is not one word",
         [{ secrets = many }] = "64 different letters, and the limit is 63",
         [{ secrets = { "crane" }, symbols = 9 }] = 'unknown option "symbols"',
      } do
         assert.error_matches(function()
            zaidimas.rules("wordle", options)
         end, why)
      end
   end)
end)
