local csv = require "zaidimas.io.csv"
local lines = require "zaidimas.io.lines"

describe("lines", function()
   it("are the same whatever ends them", function()
      for _, ending in ipairs { "\n", "\r\n", "\r", "\r\r\n" } do
         assert.same({ "a", "", "b" }, lines.split((("\u{FEFF}a\n\nb\n"):gsub("\n", ending))))
      end
      assert.same({}, lines.split "")
      assert.same({ "a" }, lines.split "a")
   end)

   it("come only from UTF-8", function()
      assert.matches("not plain text", select(2, lines.decode "\xFF\xFEa\0"))
      assert.matches("line 2 is not in UTF-8", select(2, lines.decode "a\r\nb\xFEc"), 1, true)
   end)
end)

describe("CSV", function()
   it("is read with any separator", function()
      for _, separator in ipairs(csv.SEPARATORS) do
         local contents = ('Title\n\nname/n\n"a/""b""\nc"/ ="01"\n/\nd/2'):gsub("/", separator)
         assert.same({
            separator = separator,
            { "Title", line = 1 },
            { "name", "n", line = 3 },
            { "a" .. separator .. '"b"\nc', "01", line = 4 },
            { "d", "2", line = 7 },
         }, csv.parse(contents))
      end
      assert.same({ "a", "1,5", line = 1 }, csv.parse("a;1,5\nb;2,5")[1])
      assert.same({ "a;b", "c", line = 2 }, csv.parse("sep=,\r\na;b,c")[1])
      assert.same({ '5"', "", "" }, csv.cells('5",,""', ","))
      assert.same({ nil, "line 2: a quote is not closed" }, { csv.parse 'a,b\n"c,d' })
   end)

   it("has numbers as any country writes them, unless they are ambiguous", function()
      local numbers = { ["1 234 567,5"] = 1234567.5, ["1,234,567"] = 1234567, ["1.234,5"] = 1234.5, ["0,125"] = 0.125 }
      numbers["50%"], numbers["1.5e-06"], numbers["1,234.567"] = 0.5, 1.5e-06, 1234.567
      for cell, number in pairs(numbers) do
         assert.equal(number, csv.number(cell))
      end
      assert.matches("may mean 1234 or 1.234", select(2, csv.number "1,234"))
      assert.is_nil(csv.number "0x10")
   end)

   it("is written so that text stays text", function()
      assert.equal('a,b\n\'=1,"x,""y"""\n', csv.format({ "a", "b" }, { { a = "=1", b = 'x,"y"' } }))
   end)
end)

describe("JSON", function()
   it('writes a field named "n" like any other', function()
      local json = require "zaidimas.io.json"
      assert.equal('[{"n":1},{"n":3,"1":"a"},{}]', json.encode { { n = 1 }, { "a", n = 3 }, json.object {} })
   end)
end)
