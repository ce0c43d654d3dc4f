-- The exports of a strategy that ends on knowing.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local ODD = [[it's "odd" */ } ??/ \ ž]]
local ROWS = { ant = { 6, false }, bee = { 6, true }, fly = { 6, true }, [ODD] = { 10, false }, worm = { 0, false } }
local rules = zaidimas.rules {
   name = "bugs",
   secrets = { "ant", "bee", "fly", ODD, "worm" },
   guesses = { "legs", "Does it fly?" },
   score = function(bug, test)
      return ROWS[bug][test == "legs" and 1 or 2]
   end,
   ending = "known",
}
local key = rules:solve { minimize = "average" }

describe("a key", function()
   it("is numbered as a text", function()
      local expected = [[
A key to bugs.
Questions: at most 2, and 1.600 on average.

1. legs?
     0   -> worm
     6   -> go to 2
     10  -> %s

2. Does it fly?
     true   -> bee or fly
     false  -> ant
]]
      assert.equal(expected:format(ODD), key:export "text")
      assert.matches("2%. Does it fly%?  %.%.%. 3 secrets\n$", key:export("text", { depth = 2 }))
      assert.matches("nothing to ask: it is worm", key:next(0):export "text")
   end)

   it("is a flow chart as a graph", function()
      assert.matches(
         'n1 %[label="legs%?"%];\n  n1 %-> n2 %[label="0"%];\n  n2 %[label="worm", style="rounded',
         key:export "dot"
      )
   end)

   it("is a module that plays as it does", function()
      local preset = zaidimas.rules("bulls", { length = 2, symbols = 4, ending = "known", labels = { ["01"] = false } })
      for _, strategy in ipairs { key, preset:solve() } do
         local module = load(strategy:export "module")()
         for secret in strategy.rules:candidates():codes() do
            local expected, found = strategy, module
            while expected.guess do
               assert.equal(expected.guess, found.guess)
               local answer, more = strategy.rules:score(secret, expected.guess)
               expected, found = expected:next(answer, more), found:next(answer, more)
            end
            assert.same({ true, expected.known, expected.label }, { found.won, found.known, found.label, found.guess })
         end
      end
      assert.equal("impossible", select(3, load(key:export "module")():next(8)))
   end)

   for format, command in pairs {
      lua = shell.LUA .. " key.lua",
      c = "cc -std=c99 -Wall -Werror key.c -o key && ./key",
      pascal = "mv key.pascal key.pas && fpc key.pas >/dev/null && ./key",
   } do
      it(("is a %s program that asks a person%s"):format(format, format == "lua" and "" or " #slow"), function()
         local folder <close> = shell.folder()
         shell.write(folder / ("key." .. format), key:export(format))
         local result = shell.run(("cd %s && %s"):format(folder.path, command), "7\n 6\r\nTRUE\n")
         assert.equal(
            ("legs? (0, 6, 10) "):rep(2) .. "Does it fly? (true, false) It is bee or fly.\n",
            result.out,
            result.err
         )
         result = shell.run(("cd %s && %s"):format(folder.path, command:match "[^&]*$"), "10\n")
         assert.equal(("legs? (0, 6, 10) It is %s.\n"):format(ODD), result.out)
      end)
   end
end)
