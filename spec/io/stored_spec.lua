-- What all stored formats have in common.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local FIXTURES = "spec/fixtures/"

describe("the library's save", function()
   it("replaces the file that it is given, unless that is stored work of another format or a later version", function()
      local folder <close> = shell.folder()
      local strategy, earlier =
         zaidimas.rules("bulls", { length = 1 }):solve(), shell.read(FIXTURES .. "strategy-v1.json")
      for contents, is_replaced in pairs {
         ["some notes"] = true,
         [earlier] = true,
         [earlier:gsub('"version": 1', '"version": 99')] = false,
         [shell.read(FIXTURES .. "checkpoint-v1")] = false,
         [shell.read(FIXTURES .. "game-v1.txt")] = false,
      } do
         assert.equal(is_replaced, strategy:save(shell.write(folder / "file", contents)) == true)
         assert.equal(is_replaced, shell.read(folder / "file") ~= contents)
      end
   end)
end)

describe("a custom game's strategy of version 1", function()
   local function load_with(above, below)
      local function score(secret, guess)
         return secret > guess and above or secret < guess and below or "right"
      end
      local rules = zaidimas.rules { secrets = { 1, 2, 3, 4, 5, 6, 7 }, score = score }
      return zaidimas.load(FIXTURES .. "strategy-custom-v1.json", { rules = rules })
   end

   it("opens whole", function()
      local strategy = assert(load_with("higher", "lower"))
      assert.same({ 4, 3, true, true }, { strategy.guess, strategy.worst, strategy.proved, strategy:verify() })
   end)

   it("is refused if the answers have changed places", function()
      assert.matches("the score function gives other answers", select(2, load_with("lower", "higher")))
   end)
end)
