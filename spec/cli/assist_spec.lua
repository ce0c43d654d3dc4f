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
      local draw = require("zaidimas.base.random").new(4)
      local pieces = { "123", "104", "444", " ", " ", "1", "0", "2", "A", "B", "fix", "undo", "list", "#", "%", "\xFF" }
      for _ = 1, 10 do
         local line = ""
         for _ = 1, draw(5) do
            line = line .. pieces[draw(#pieces)]
         end
         assert.equal("", (assist("123 2 1\n" .. line).err:gsub("^zaidimas: line 2: [^\n]+\n", "")))
      end
   end)

   it("stops at a line from a pipe that it cannot read, so that no answer goes to the wrong guess", function()
      for line, cause in pairs { ["2B"] = "ambiguous", ["12341 1 1"] = "5 symbols", what = "what" } do
         local result = assist(("123 3 0\n%s\n3 3\n"):format(line))
         assert.same({ 2, false }, { result.status, result.out:find "Found" ~= nil })
         assert.matches("line 2: .*" .. cause, result.err)
      end
      assert.equal(2, play("123\n2B\n231\n3 3\n", "--oracle human").status)
   end)

   it("resumes a game with its lies, and replaces only the game that it continues", function()
      local folder <close> = shell.folder()
      local path = folder / "game.txt"
      for _ = 1, 2 do
         local result = assist("104 1 0\nundo\n123 3 0\n123 2 0\n", "--lies 1 --save " .. path)
         assert.same({ 0, "" }, { result.status, result.err })
      end
      assert.equal(0, assist("123 3 0\n", ("--history %s --save %s"):format(path, path)).status)
      local saved = shell.read(path)
      assert.matches("# lies: 1\n123\t0A3B\n123\t0A2B\n123\t0A3B\n$", saved)
      assert.equal(2, json.decode(assist(saved, "--json").out).count)
      assert.equal(2, assist("104 1 0\n", "--lies 1 --save " .. path).status)
      assert.equal(saved, shell.read(path))
   end)
end)

describe("a game of words", function()
   local function run(command, input)
      local folder <close> = shell.folder()
      shell.write(folder / "s.txt", "batch catch hatch latch match patch watch")
      shell.write(folder / "g.txt", "blimp natch ratch")
      command = command:gsub("wordle", "%0 --secrets s.txt --guesses g.txt")
      return shell.run(("cd %s && %s"):format(folder.path, command), input)
   end

   it("ends after six guesses, unless there is to be no limit", function()
      local input = "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n"
      assert.matches("Guess 6 of 6.*out of guesses", run("zaidimas play wordle --secret watch --no-review", input).out)
      assert.matches("found it in 7", run("zaidimas play wordle --secret watch --max-guesses none", input).out)
   end)

   it("is resumed in hard mode", function()
      local command =
         "zaidimas play wordle --hard --secret watch --save h >&2; zaidimas assist wordle --history h --json"
      assert.matches(".atch", json.decode(run(command, "batch\n").out).guess)
      assert.equal("blimp", json.decode(run(command:gsub("%-%-hard", ""), "catch\n").out).guess)
   end)

   it("goes on among the allowed guesses when no listed secret fits", function()
      local history = "blimp BBBBB\ncatch BGGGG\nhatch BGGGG\nwatch BGGGG\n"
      local result = run("zaidimas assist wordle", history .. "ratch GGGGG\n")
      assert.equal(0, result.status)
      assert.matches("no listed secret fits, but 2 allowed guesses do.*Found ratch in 5 guesses, though", result.out)
      local data = json.decode(run("zaidimas assist wordle --json", history).out)
      assert.same({ true, true, 2 }, { data.fits, data.unlisted, data.count })
   end)
end)

describe("a user's own game", function()
   local function run(command, input)
      local folder <close> = shell.folder()
      local source = [[return require("zaidimas").rules { secrets = { 1, 2, 3, 4 }, score = function(secret, guess)
         return secret > guess and "list" or '5"'
      end }]]
      return shell.run(command:format(shell.write(folder / "own.lua", source)), input).out
   end

   it("asks whether a guess won, where the answer does not tell", function()
      local out = run("zaidimas play %s --oracle human --no-review", '3\n5"\nno\n1\nlist\n2\n5"\n')
      assert.matches('Is 3 the secret.*3: 5"; 2 secrets are left.*1: list; 1 secret is left.*found it in 3', out)
      assert.matches("Found 3 in 1", run("zaidimas assist %s", '3\n5"\nyes\n'))
      assert.matches("3 secrets are left", run("zaidimas assist %s", '3 5"\n'))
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

   it("tells why the last guess, or another, is as good as the best or worse", function()
      local out = play("why\n104\nwhy\nundo\nwhy 444\n", "--no-review --secret 312").out
      assert.matches("there is no guess yet.*After 104, the answer.*After 444, the answer", out)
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
      play("123\n3 0\n231\n3 3\n", "--no-review --oracle human --save " .. folder / "game.txt")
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
