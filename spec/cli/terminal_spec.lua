-- Users' text stays text on its way to the terminal.
local shell = require "spec.support.shell"

describe("the terminal", function()
   it("gets no escape character from a file's name or contents", function()
      local folder <close> = shell.folder()
      local game =
         [[return require("zaidimas").rules { name = "\27[m", secrets = { "a\27[J", "b\u{9B}\r" }, score = rawequal }]]
      for _, command in ipairs {
         "solve " .. shell.write(folder / "game.lua", game),
         "solve wordle --secrets " .. shell.quote(shell.write(folder / "\27[2J.txt", "My \27[2J list\ncrane\nslate")),
      } do
         local result = shell.run("zaidimas " .. command)
         assert.equal(0, result.status)
         assert.matches("\\27[", result.out .. result.err, 1, true)
         assert.not_matches("[\27\r\x9B]", result.out .. result.err)
      end
   end)

   it("gets the sequences that the command itself makes", function()
      local script = [[local t = require "zaidimas.cli.terminal" t.say("%s\27[K", t.control "erase_line")]]
      assert.equal("\27[K\\27[K\n", shell.run(("%s -e %s"):format(shell.LUA, shell.quote(script))).out)
   end)
end)
