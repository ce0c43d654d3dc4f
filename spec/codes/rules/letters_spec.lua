-- Wordle in any alphabet.
local shell = require "spec.support.shell"
local unicode = require "zaidimas.base.unicode"
local zaidimas = require "zaidimas"

local function rules_of(list, options)
   options = options or {}
   options.secrets = {}
   for word in list:gmatch "%S+" do
      table.insert(options.secrets, word)
   end
   return zaidimas.rules("wordle", options)
end

describe("the letters of a word list", function()
   it("keep both Turkish i's, in a list of either case", function()
      local rules = rules_of "kırık kirik çiçek"
      assert.equal(rules, rules_of "KIRIK KİRİK ÇİÇEK")
      assert.equal("GBGBG", rules:score("KIRIK", "KİRİK"))
      assert.equal("çiçek", rules:parse_guess "ÇIÇEK")
      assert.equal("civic", rules_of("CIVIC"):parse_guess "civic")
   end)

   it("take a final form for its plain one, and show it as it is spelled", function()
      local greek = rules_of "ΣΚΟΡΟΣ ΜΑΣΤΟΣ"
      assert.same({ "σκορος", { "σς" } }, { greek:parse_secret "σκοροσ", greek.same_letters })
      local hebrew = rules_of "מלכה שלום"
      assert.equal("BGBY", hebrew:score("מלכה", "שלום"))
   end)

   it("may lose their accents, or be joined in groups", function()
      local portuguese = rules_of("maçãs macas sabiá", { ignore_accents = true })
      assert.same({ 2, "abcims" }, { portuguese.secret_count, portuguese.alphabet })
      assert.same({ "sabiá", "sabiá" }, { portuguese:parse_guess "SABIA", portuguese:parse_guess "sâbia" })
      assert.equal(3, rules_of("maçãs macas sabiá").secret_count)
      local russian = rules_of("ёлка елей", { same_letters = { "ЁЕ", "иы", "ый" } })
      assert.same({ "её", "ийы" }, russian.same_letters)
      assert.equal("GGBB", russian:score("елка", "ёлеи"))
      assert.error_matches(function()
         rules_of("ёлка", { same_letters = { "е", "ё" } })
      end, "two letters or more")
   end)

   it("are the same composed and decomposed", function()
      assert.equal(rules_of "thuỗn khuôn", rules_of(unicode.decompose "thuỗn khuôn"))
      local korean = rules_of(unicode.decompose "학교 사람 나물")
      assert.same({ 5, "BGBBB" }, { korean.length, korean:score("사람", "나물") })
      assert.equal(korean, rules_of("학교 사람 나물", { length = 5 }))
      assert.equal(2, rules_of("학교 사람 나물").length)
   end)

   it("may be digits and signs", function()
      assert.equal("YGYGBY", rules_of("4*7=28 8*4=32"):score("4*7=28", "8*4=32"))
   end)

   it("stay joined in hard mode, in a saved strategy and in a certificate", function()
      local folder <close> = shell.folder()
      local rules = rules_of("limão fogão irmãs pomar lápis pilão", { ignore_accents = true })
      local left = rules:candidates():filter("pomar", rules:score("limão", "pomar"))
      assert.matches('"lápis" must have', select(2, left:solve { first_guess = "lapis", hard = true }))
      local best = rules:solve { minimize = "average", first_guess = "limao", certificate = folder / "cert" }
      assert(best:save(folder / "best.json"))
      local loaded, claim = zaidimas.load(folder / "best.json"), zaidimas.check_certificate(folder / "cert")
      assert.same({ true, true, "limão" }, { loaded == best, loaded:verify(), claim.first_guess })
      assert.equal(rules, claim.rules)
   end)

   it("stay apart in a strategy that was saved with them apart", function()
      local loaded = assert(zaidimas.load "spec/fixtures/strategy-finals-v2.json")
      assert.same({ true, "BGBB" }, { loaded:verify(), loaded.rules:score("מלכה", "שלום") })
      local _, message =
         zaidimas.load("spec/fixtures/strategy-finals-v2.json", { rules = rules_of "מלכה שלום ילדה" })
      assert.matches("only here are these letters the same: מם", message)
   end)

   it("are the same game as those of a Greek list that was stored with one sigma", function()
      local rules, folder <close> =
         rules_of "κήπος ήλιος νερού λόγος τόπος σώμας", shell.folder()
      local loaded = assert(zaidimas.load("spec/fixtures/strategy-greek-v2.json", { rules = rules }))
      assert.same({ "κήπος", true }, { loaded.guess, loaded:verify() })
      local checkpoint = shell.write(folder / "checkpoint", shell.read "spec/fixtures/checkpoint-greek-v2")
      local resumed = assert(rules:solve { minimize = "average", first_guess = "κήπος", checkpoint = checkpoint })
      assert.same({ loaded.total, true }, { resumed.total, resumed.proved })
   end)
end)
