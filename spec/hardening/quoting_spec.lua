-- Names that hold quotes, markup or control characters stay text. spec/export and spec/cli try the other outputs.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local NAME = '=it\'s "100%s" <b> $(x) \27[2J'

describe("a hostile name", function()
   local function run(folder, command, input)
      local result = shell.run(("cd %s && name=%s && %s"):format(folder.path, shell.quote(NAME), command), input)
      assert.is_nil((result.out .. result.err):find "\27", command)
      return result
   end

   it("cannot steer the terminal from any command that takes a file", function()
      local folder <close> = shell.folder()
      local solve = "zaidimas solve bulls --length 2 --symbols 3 "
      for _, command in ipairs {
         solve .. '--save "$name" --checkpoint "$name.cp"',
         'zaidimas verify "$name"',
         'zaidimas export "$name" --format text',
         'zaidimas split bulls --length 2 --symbols 3 --dir "$name.d"',
         'zaidimas merge "$name.d"',
      } do
         assert.equal(0, run(folder, command).status, command)
      end
      for _, command in ipairs { 'verify "$name.cp"', 'work "$name"', 'judge "$name.c"', 'solve "$name"', '"$name"' } do
         assert.equal(2, run(folder, "zaidimas " .. command).status, command)
      end
      assert.equal(2, run(folder, 'zaidimas solve "--${name#=}"').status)
      assert.equal(1, run(folder, 'echo nonsense >"$name.lua"; zaidimas judge "$name.lua"').status)
   end)

   it("of a folder reaches the compiler as one word", function()
      local folder <close> = shell.folder()
      run(folder, 'mkdir "$name"')
      shell.write(folder / (NAME .. "/guess.h"), '#define GUESS "0"\n')
      local source = '#include <stdio.h>\n#include "guess.h"\nint main(void) { return puts(GUESS) < 0; }\n'
      local rules = zaidimas.rules("bulls", { length = 1, symbols = 1 })
      local judgement = zaidimas.judge(shell.write(folder / (NAME .. "/a.c"), source), { rules = rules, seconds = 60 })
      assert.equal("accepted", judgement.verdict, judgement.message)
   end)

   it("of a code stays text in an outline and in what values show", function()
      local rules = zaidimas.rules { name = NAME, secrets = { NAME, "b" }, score = tostring }
      for _, shown in ipairs { rules, rules:candidates(), rules:solve(), rules:solve():export "text" } do
         assert.matches((NAME:gsub("\27", "\\27")), tostring(shown), nil, true)
      end
   end)
end)
