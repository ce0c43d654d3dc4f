local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local word_list = require "zaidimas.io.word_list"
local zaidimas = require "zaidimas"

local function read(contents, length, name)
   local folder <close> = shell.folder()
   return zaidimas.words(shell.write(folder / (name or "words.txt"), contents), length)
end

local function rules_of(contents)
   return zaidimas.rules("wordle", { secrets = assert(read(contents)) })
end

describe("a word list", function()
   it("of bare words reads as it does with a comment, which takes the long way", function()
      local draw, choices = random.new(1), { "", "word", "words", "count", "crane", "batch", "total", "at" }
      for _ = 1, 300 do
         local contents = ""
         for _ = 1, draw(6) do
            contents = contents .. choices[draw(#choices)] .. "\n"
         end
         local path = draw(2) == 1 and "a.txt" or "a.csv"
         assert.same({ word_list.parse(contents .. "# end", path) }, { word_list.parse(contents, path) })
      end
   end)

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
         "'žąsis', 'crane',\n'ąsotį'\n",
         "// it's [old]\nexport const WORDS: string[] = [\n  'žąsis', /* 'slate' */\n  `crane`,\n  \"ąsotį\",\n];",
         'return { "žąsis", "crane", "ąsotį" } -- "slate"',
         '{"name": "birds", "words": ["žąsis", "crane", "ąsotį"]}',
         "Words\nžąsis\ncrane\nąsotį",
         '{"z\u{30C}a\u{328}sis": 1, "crane": null, "ąsotį": 2}',
         "3\nžąsis\ncrane\nąsotį",
         "žąsis,n/a\ncrane,2\nąsotį,",
         "word\nžąsis\ncrane\nąsotį",
         "Daily words\n=====\n\n- žąsis\n- crane # a bird\n- ąsotį",
         "Top 3\n1. žąsis\n2. crane\n3. ąsotį",
         "Meaning;Žodis\na goose;žąsis\nheron;crane\na jug;ąsotį",
         "6\nžąsis/AB\ncrane/S\tpo:noun\nąsotį\nParis/M\ncat/S\ncat's",
      } do
         assert.equal(clean, rules_of(contents), contents)
      end
      assert.same({ "aceinorstąįž", 5, 3 }, { clean.alphabet, clean.length, clean.guess_count })
   end)

   it("keeps the counts that stand beside its words", function()
      for _, contents in ipairs {
         "crane,30\nslate,2",
         "crane 30\nslate 2",
         "crane:30\nslate:2",
         "n,crane,30\nadj,slate,2",
         "| word | count |\n|---|---|\n| crane | 30 |\n| slate | 2 |",
         "export default { crane: 30, slate: 2 }",
         "     30 crane\n      2 slate",
         "Corpus of 2024;;\n\nRank;Word;Count\n1;crane;30\n2;slate;2",
         "Names\tTimes\ncrane\t30\nslate\t2",
         '{"crane": 30, "slate": 2}',
         '[["crane", 30], ["slate", 2]]',
         '[{"id": 1, "word": "crane", "pos": "noun", "n": 30}, {"word": "slate", "count": 2}]',
         "counts = { 'crane': 30, 'slate': 2 }",
      } do
         assert.same({ crane = 30, slate = 2 }, select(2, read(contents, { weighted = true }, "words.csv")), contents)
      end
   end)

   it("adds up the counts of a word's spellings, and reads a column's numbers alike", function()
      local options = { weighted = true, ignore_accents = true }
      assert.same({ ["sábia"] = 1202.5 }, select(2, read("sábia;1.200\nSABIÁ;2,5", options)))
      assert.matches('line 2: "slate" has no count', select(2, read("crane,3\nslate,\ntrace,1", options)))
      assert.matches("line 1: .* may mean 1200 or 1.200", select(2, read("crane;1,200\nslate;3", options)))
   end)

   it("loses no word that looks like a heading", function()
      assert.same({ "guess", "crane" }, read "guess\ncrane")
      assert.same({ "'obe'", "ghung" }, read "'obe'\nghung")
      assert.same({ "words", "world" }, read "words\nworld")
      assert.same({ "Crane", "slate" }, read "Crane\nslate")
      assert.same({ "guess", "count", "crane", "slate" }, read "guess,count\ncrane,slate")
      assert.same({ "crane" }, read("guess\ncrane", nil, "words.csv"))
   end)

   it("may be a whole dictionary, of which the words of one length are taken", function()
      local dictionary = ("a be cat deer eagle Paris cat's falcon\n"):rep(3)
      assert.same({ "eagle", "eagle", "eagle" }, read(dictionary))
      assert.same({ "cat", "cat", "cat" }, read(dictionary, 3))
   end)

   it("may be in other scripts, or of numbers", function()
      assert.equal("GGBGB", rules_of("СЛОВО слава"):score("слово", "СЛАВА"))
      assert.equal(1, rules_of("ΛΌΓΟΣ λόγος").secret_count)
      assert.equal("YGY", rules_of("113 311"):score(113, "311"))
   end)

   it("is refused with the line and the cause", function()
      for contents, why in pairs {
         ["crane\nslate\n\ncranes\n"] = 'line 4: "cranes" has 6 letters, not 5',
         ["wren\ncrane\nslate"] = 'line 1: "wren" has 4 letters, not 5',
         ['[\n"crane",\n"cat",\n"slate"]'] = 'line 3: "cat" has 3 letters, not 5',
         ["crane\nslate\nao pé\ntrace"] = 'line 3: "ao pé" is not one word',
         ["crane\nslate\n10234"] = 'line 3: "10234" has no letter',
         ["Birds\n\ncrane\nheron"] = 'line 1: "Birds" may be a title or a word',
         ["crane\nslate\nEnd"] = 'line 3: "End" has 3 letters, not 5',
         ["a = ['crane']\nb = ['slate']"] = "line 2: a second list or object starts here",
         ['{"answers": ["crane"], "allowed": ["slate"]}'] = "holds the lists allowed and answers",
         ["answers,guesses,n\ncrane,slate,1"] = "columns 1 and 2 both hold words",
         ['["crane", "slate", "tra'] = "not closed",
         ["crane\n\xFE\xE0sis"] = "line 2 is not in UTF%-8",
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
      for letter = 1, 256 do
         many[letter] = utf8.char(0x4E00 + letter):rep(2)
      end
      for options, why in pairs {
         [{}] = "wordle needs secrets",
         [{ secrets = { "crane" }, guesses = { "slate", "cat" } }] = 'guesses%[2%]: "cat" has 3 letters, not 5',
         [{ secrets = { "grasshopper" } }] = "the words have 11 letters, and the limit is 10",
         [{ secrets = { "" } }] = "has 0 letters",
         [{ secrets = { "a b" } }] = "is not one word",
         [{ secrets = many }] = "256 different letters, and the limit is 255",
         [{ secrets = { "crane" }, symbols = 9 }] = 'unknown option "symbols"',
      } do
         assert.error_matches(function()
            zaidimas.rules("wordle", options)
         end, why)
      end
   end)
end)
