local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

describe("checking arguments", function()
   local known = { max_guesses = check.integer(1, 99), consistent = check.boolean }

   it("raises at the caller's line", function()
      local line
      local _, message = pcall(function()
         line = debug.getinfo(1, "l").currentline + 1
         check.options({ max_guesses = 0 }, known)
      end)
      assert.equal(
         ("spec/base/check_spec.lua:%d: max_guesses must be an integer from 1 to 99, not 0"):format(line),
         message
      )
   end)

   it("suggests the option that was meant", function()
      assert.error_matches(function()
         check.options({ max_gueses = 5 }, known)
      end, 'unknown option "max_gueses" (did you mean "max_guesses"?)', 1, true)
   end)

   it("refuses NaN, fractions and numerals as integers", function()
      for _, bad in ipairs { 0 / 0, 1.5, math.huge, "3" } do
         assert.is_false((check.integer(1)(bad)))
      end
      assert.is_true((check.integer(1)(3.0)))
   end)
end)

describe("text in messages", function()
   it("is short and cannot steer a terminal", function()
      assert.equal('"a\\27[2J\\0"', text.show "a\27[2J\0")
      assert.equal('"\\255"', text.show "\xFF")
      assert.equal('"' .. ("ž"):rep(60) .. '..."', text.show(("ž"):rep(61)))
   end)

   it("is trimmed of a byte order mark and white space", function()
      assert.equal("a b", text.trim "\u{FEFF} \ta b\r\n")
      assert.equal("", text.trim "  ")
   end)
end)

describe("a value", function()
   local kind = value.kind("example", { methods = {}, fields = value.stored { "list" }, show = next })

   it("cannot be changed, even through a field that is a table", function()
      local example = kind.new { list = { 1 } }
      example.list[1] = 2
      assert.same({ 1 }, example.list)
      assert.error_matches(function()
         example.list = {}
      end, "immutable")
   end)
end)
