local examples = require "spec.support.examples"
local shell = require "spec.support.shell"

describe("the runner of examples", function()
   local function passes(block)
      return examples.check(examples.commands("\n```console\n" .. block .. "\n```")[1], ".") or false
   end

   it("checks both what a command prints and its exit status", function()
      assert.is_true(passes "$ echo hi\nhi")
      assert.is_false(passes "$ echo hi\nho")
      assert.is_false(passes "$ echo hi; exit 3\nhi")
      assert.is_true(passes "$ echo hi; exit 3   # exits with 3\nhi")
      assert.is_false(passes "$ echo hi   # exits with 3\nhi")
   end)
end)

for path in shell.run("ls README.md docs/*.md").out:gmatch "[^\n]+" do
   local page = shell.read(path)
   local program, commands = examples.program(page), examples.commands(page)

   describe(path .. " #docs", function()
      if program then
         it("has Lua examples that hold", function()
            local folder <close> = shell.folder()
            shell.write(folder / "examples.lua", program)
            local result = shell.run(("cd %s && %s examples.lua"):format(shell.quote(folder.path), shell.LUA))
            assert.equal(0, result.status, result.err)
         end)
      end

      if #commands > 0 then
         it("has commands that print what it shows", function()
            local folder <close> = shell.folder()
            for _, example in ipairs(commands) do
               assert(examples.check(example, folder.path))
            end
         end)
      end
   end)
end
