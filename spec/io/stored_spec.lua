-- What all stored formats have in common.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local FIXTURES = "spec/fixtures/"
local RULES = " bulls --length 2 --symbols 3 "

local WRITERS = {
   ["strategy-v1.json"] = "zaidimas solve" .. RULES .. "--save ",
   ["game-v1.txt"] = "echo 01 | zaidimas play" .. RULES .. "--secret 01 --no-review --save ",
   ["no fixture"] = "zaidimas export --depth 1 --save ",
}

local function is_kept(contents, command)
   local folder <close> = shell.folder()
   local result = shell.run(command .. shell.write(folder / "file", contents))
   local kept = shell.read(folder / "file") == contents
   assert.same({ kept and 2 or 0, kept }, { result.status, result.err:find "will not write over" ~= nil }, result.err)
   return kept
end

local function as_later_version(contents)
   return (contents:gsub('("version": ?)1', "%13", 1):gsub("^(# zaidimas%-game) 1", "%1 3"))
end

describe("saving", function()
   it("replaces stored work only with its own format", function()
      for name in ("strategy-v1.json game-v1.txt checkpoint-v1 course-1/.zaidimas/progress.json"):gmatch "%S+" do
         for own, command in pairs(WRITERS) do
            assert.equal(name ~= own, is_kept(shell.read(FIXTURES .. name), command), name .. " " .. command)
         end
      end
   end)

   it("does not replace a later version", function()
      for _, name in ipairs { "strategy-v1.json", "game-v1.txt" } do
         assert.is_true(is_kept(as_later_version(shell.read(FIXTURES .. name)), WRITERS[name]))
      end

      local folder <close> = shell.folder()
      local later = as_later_version(shell.read(FIXTURES .. "jobs-v1/1.result"))
      shell.write(folder / "1.result", later)
      local job = shell.write(folder / "1.job", shell.read(FIXTURES .. "jobs-v1/1.job"))
      assert.matches("it has format version 3", shell.run("zaidimas work " .. job).err)
      assert.equal(later, shell.read(folder / "1.result"))
   end)

   it("spares a checkpoint that the same command made under another name", function()
      local folder <close> = shell.folder()
      local solve = ("cd %s; zaidimas solve%s--checkpoint c "):format(folder.path, RULES)
      assert.same({ 2, 0 }, { shell.run(solve .. "--save ./c").status, shell.run(solve).status })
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
