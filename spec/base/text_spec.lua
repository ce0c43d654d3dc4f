local layout = require "zaidimas.base.layout"
local shell = require "spec.support.shell"
local text = require "zaidimas.base.text"
local unicode = require "zaidimas.base.unicode"

describe("text", function()
   it("folds the case of any script", function()
      for written, folded in pairs {
         ["SPĖJIMAS"] = "spėjimas",
         ["BERZ\u{30C}AS"] = "beržas",
         ["ΚΉΠΟΣ"] = text.fold "κήπος",
         ["STRASSE"] = text.fold "Straße",
         ["ЁЛКА"] = "ёлка",
         ["１２　１Ａ−٣"] = "12 1a-3",
         ["A\xFF\xC4"] = "a\xFF\xC4",
      } do
         assert.equal(folded, text.fold(written))
      end
      assert.equal("ŽĄSIS", text.upper "žąsis")
      assert.equal("Beržas", text.finder { "Beržas", "Uosis" } " BERŽAS\u{A0}")
   end)

   it("composes and decomposes", function()
      assert.equal("e\u{323}\u{302}", unicode.decompose "ệ")
      assert.equal("ệ", unicode.compose "e\u{302}\u{323}")
      assert.equal("\u{1112}\u{1161}\u{11AB}", unicode.decompose "한")
      assert.equal("한", unicode.compose "\u{1112}\u{1161}\u{11AB}")
      assert.equal("limao が", unicode.without_accents "limão が")
   end)

   it("keeps together what a reader takes for one character", function()
      local each = { "❤️", "🇱🇹", "🇱🇻", "👩‍🔬", "👍🏽", "ą\u{303}", "a" }
      assert.same(each, unicode.graphemes(table.concat(each)))
   end)

   it("escapes only what a terminal would obey", function()
      assert.equal("ž\\27[2J\\194\\155\\255\\226\\128\\174", text.printable "ž\27[2J\u{9B}\xFF\u{202E}")
   end)

   it("loads no Unicode table for ASCII", function()
      local script = [[require("zaidimas.base.text").fold "A" print(package.loaded["zaidimas.base.unicode_data"])]]
      assert.equal("nil\n", shell.run(("%s -e '%s'"):format(shell.LUA, script)).out)
   end)
end)

describe("layout", function()
   it("aligns a table by the room that its characters take", function()
      local rows = { { "Name", "N", "" }, { "Žąsis", 12, "ok" }, { "山田", 3 }, { "a long\nremark" } }
      assert.same({ "Name    N", "Žąsis  12  ok", "山田    3", "a long remark" }, layout.table(rows, "lr"))
   end)

   it("wraps by characters", function()
      assert.equal("ąčę ėįš\nųūž", layout.wrap("ąčę ėįš ųūž", 7))
   end)
end)
