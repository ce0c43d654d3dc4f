local json = require "dkjson"
local shell = require "spec.support.shell"

-- The olympiad's rules at a size that is solved at once.
local SMALL = " --length 3 --symbols 5 --seconds 60 --memory-mb 16 "

local function assist(input, arguments)
   return shell.run("zaidimas assist" .. SMALL .. (arguments or ""), input)
end

local function play(input, arguments)
   return shell.run("zaidimas play" .. SMALL .. arguments, input)
end

describe("in the olympiad task", function()
   local best = assert(require("zaidimas").load "lua/zaidimas/data/olympiad.json")

   it("assist follows the installed strategy, however little time it has", function()
      local out = shell.run("zaidimas assist --seconds 0.001", "2 1\n").out
      assert.matches(("Try %s%%..*Try %s%%."):format(best.guess, best:next(1, 1).guess), out)
   end)

   it("play opens with the rule, and reviews the first move by the proved average", function()
      local out = shell.run("zaidimas play --seconds 0.001 --secret 1234", "1234\n").out
      assert.matches("^I am thinking of a number from 1000 to 9999.* 1145", out)
      assert.matches("1234 +4536 .* 6 / 4.96", out)
   end)
end)

describe("zaidimas play against an adversary", function()
   it("takes back what it has said on undo", function()
      assert.equal(
         play("230\n", "--oracle greedy").out:match "\n230: .-\n",
         play("123\nundo\n230\n", "--oracle greedy").out:match "\n230: .-\n"
      )
   end)
end)

describe("zaidimas assist", function()
   it("says in its prompt what two numbers mean, and stops at the end of the input", function()
      assert.matches("%(found, in place%): \n$", assist("").out)
      assert.matches("%(bulls, cows%): \n$", assist("", "--notation bulls").out)
      assert.equal(0, assist("", "bulls").status)
   end)

   it("takes guesses of one's own, and stops after a win", function()
      local result = assist "123 2 1\n140\n1A1B\n320 3 3\nnever read\n"
      assert.same({ 0, "" }, { result.status, result.err })
      assert.matches("Found 320 in 3 guesses.\nAnswer 2 was wrong: 140 really has 1 found, 1 in place.\n$", result.out)
   end)

   it("says why it suggests a guess that cannot be the secret", function()
      local out = assist("", "--symbols 9 --length 2 --history /dev/null").out .. assist("123 2 2\n", "--symbols 9").out
      assert.matches("Try (%d+)%.[^\n]*\n%1 cannot be the secret. It is chosen for", out)
   end)

   it("names a conflict, and goes on once it is mended", function()
      local history = "123 3 0\n104 1 0\n231 1 1\n"
      local stuck = assist(history)
      assert.equal(1, stuck.status)
      assert.matches("cannot all be true:\n +1. 123 [^\n]*\n +3. 231 [^\n]*\nThe smallest correction", stuck.out)
      assert.matches("Answer 3 %(231%) is now 3 found, 0 in place.*must be 312", assist(history .. "fix 3\n").out)
      assert.matches("must be 231", assist(history .. "undo\n312 3 1\nfix 3 3 0\n").out)
   end)

   it("takes a history from a pipe as from a file, and saves one that it can resume", function()
      local folder <close> = shell.folder()
      local history = "\u{FEFF}My game\r\n\r\nguess;atsp;vietoj\r\n123;3;0\r\n231;3;0\r\n"
      local piped = assist(history, "--save " .. folder / "game.txt")
      assert.same({ 0, "" }, { piped.status, piped.err })
      assert.matches("must be 312", piped.out)
      assert.matches("must be 312", assist("", "--history " .. folder / "game.txt").out)
      assert.equal("312", json.decode(assist(history, "--json").out).guess)
   end)

   it("survives noise", function()
      local draw, lines = require("zaidimas.base.random").new(4), {}
      local pieces = { "123", "104", "444", " ", " ", "1", "0", "2", "A", "B", "fix", "undo", "list", "#", "%", "\xFF" }
      for i = 1, 1500 do
         lines[i] = ""
         for _ = 1, draw(5) do
            lines[i] = lines[i] .. pieces[draw(#pieces)]
         end
      end
      local result = assist(table.concat(lines, "\n"))
      assert.matches("^zaidimas: line ", result.err)
      assert.equal("", (result.err:gsub("zaidimas: line %d+: [^\n]+\n", "")))
   end)

   it("gives the line and the cause of what it cannot read", function()
      local result = assist "123 3 0\n2B\n12341 1 1\nwhat\n"
      assert.equal(2, result.status)
      assert.matches("line 2: .*ambiguous.*line 3: .*5 symbols.*line 4: .*what", result.err)
   end)
end)

describe("zaidimas play, in a guessing game", function()
   it("answers, counts, hints, takes back and reviews", function()
      local result = play("012\n123\nlist\n444\nundo\nhint\n312\n", "--secret 312")
      assert.equal(0, result.status)
      assert.matches("starts with 0.*123: 3 found, 0 in place; 2 secrets are left.*231 312", result.out)
      assert.matches("444 is taken back.*Try %d+.*You found it in 2 guesses", result.out)
      assert.matches("\n +2  312 +2 +2 / 1.50 +2 / 1.50  best; won by luck\n$", result.out)
   end)

   it("takes an adversary back too", function()
      for _, oracle in ipairs { "greedy", "perfect" } do
         local out = play("123\n104\nundo\n104\n", "--no-review --oracle " .. oracle).out
         assert.matches("(104: [^\n]*).*taken back.*%1.*fits all my answers", out)
      end
   end)

   it("owns up to its lies", function()
      local out = play(("123\n"):rep(12), "--lies 2 --secret 312 --seed 1 --max-guesses 12").out
      assert.matches(
         "out of guesses.\nThe secret was 312.\nAnswer %d+ was a lie[^\n]*\nAnswer %d+ was a lie[^\n]*\n$",
         out
      )
   end)

   it("replays a game that a friend answered", function()
      local folder <close> = shell.folder()
      play("123\n2B\n3 0\n231\n3 3\n", "--no-review --oracle human --save " .. folder / "game.txt")
      assert.matches(
         "312: 3 found, 0 in place.*found it in 2",
         play("312\n231\n", "--replay " .. folder / "game.txt").out
      )
   end)

   it("refuses to replay a file with no guess in it", function()
      local result = play("123\n", "--replay /dev/null")
      assert.equal(2, result.status)
      assert.matches("it holds no guess", result.err)
   end)

   it("refuses a flag that its oracle would ignore", function()
      assert.matches("the greedy oracle takes no %-%-secret", play("", "--oracle greedy --secret 123").err)
   end)
end)
