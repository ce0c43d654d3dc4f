-- Wordle and users' own games, from the command line.
local json = require "dkjson"
local shell = require "spec.support.shell"

local LISTS = " wordle --secrets secrets.txt --guesses guesses.txt "

local OWN_GAME = [[
return require("zaidimas").rules { secrets = { 1, 2, 3, 4, 5, 6, 7, 8 }, score = function(secret, guess)
   return secret == guess and "yes" or secret < guess
end }]]

local folder

local function run(command, input)
   return shell.run(("cd %s && %s"):format(folder.path, command), input)
end

before_each(function()
   folder = shell.folder()
   shell.write(folder / "secrets.txt", "BATCH\r\ncatch\r\nhatch\r\nlatch\r\nmatch\r\n")
   shell.write(folder / "guesses.txt", '["blimp", "chomp"]')
   shell.write(folder / "My-Game.lua", OWN_GAME)
end)

after_each(function()
   local _ <close> = folder
end)

describe("wordle", function()
   it("saves a strategy that verifies and exports without its lists", function()
      local solved =
         json.decode(run("zaidimas solve" .. LISTS .. "--hard --first-guess CATCH --json --save s.json").out)
      assert.same({ 5, true, true, 7 }, { solved.worst, solved.proved, solved.hard, solved.rules.guess_count })
      os.remove(folder / "secrets.txt")
      assert.matches("Verified +yes", run("zaidimas verify s.json").out)
      assert.matches("BGGGG %-> ", run("zaidimas export s.json").out)
   end)

   it("is split into jobs that hold the lists and the mode", function()
      assert.equal(0, run("zaidimas split" .. LISTS .. "--hard --first-guess catch").status)
      assert.matches('^{"format":"zaidimas%-plan","version":3,', shell.read(folder / "jobs/plan"))
      assert.equal(5, json.decode(run("rm secrets.txt; zaidimas merge --json").out).worst)
   end)

   it("takes the dictionary's words and says so, or says how to get some", function()
      shell.write(folder / "dictionary", "Paris\ncat\ncat's\ncrane\nslate\néclat\n")
      assert.matches("the 2 lower%-case words of 5 letters", run("WORDLIST=dictionary zaidimas solve wordle").err)
      local without = run "WORDLIST=none zaidimas solve wordle"
      assert.same({ 2, true }, { without.status, without.err:find "--secrets FILE, or install" ~= nil })
   end)

   it("names the line of a guess that is not as long as the secrets", function()
      shell.write(folder / "guesses.txt", "\ncat\n")
      assert.matches('guesses.txt as a word list: line 2: "cat" has 3', run("zaidimas solve" .. LISTS).err)
   end)

   it("is played in hard mode, saved and reviewed", function()
      local out = run("zaidimas play" .. LISTS .. "--hard --secret match --save g.txt", "catch\nblimp\nmatch\n").out
      assert.matches('catch: BGGGG; 4 secrets are left.*"blimp" must have a as letter 2.*found it in 2.*At best', out)
      assert.is_true(json.decode(run("zaidimas assist" .. LISTS .. "--json --history g.txt").out).won)
   end)

   it("weighs the secrets by their counts, and joins letters", function()
      shell.write(folder / "counts.csv", "word,count\nbatch,1\ncatch,1\nmátch,60\nmatch,40\n")
      local command = "zaidimas solve wordle --secrets counts.csv --minimize average --json --same-letters aá"
      local solved = json.decode(run(command .. " --weighted").out)
      assert.same({ "match", 105, 102 }, { solved.guess, solved.total, solved.weight })
      assert.equal(6, json.decode(run(command).out).total)
      assert.matches('line 1: "BATCH" has no count', run("zaidimas solve" .. LISTS .. "--weighted").err)
   end)

   it("corrects a mistyped colour", function()
      local out = run("zaidimas assist" .. LISTS, "catch .GGGG\nblimp 00021\nfix\n").out
      assert.matches("No secret fits.*Answer 2 %(blimp%) is now BBB[BY]B.*The secret must be", out)
   end)

   it("takes a command that is also a word for the word", function()
      shell.write(folder / "secrets.txt", "list quit lint")
      local out = run("zaidimas play wordle --secrets secrets.txt --secret quit --no-review", "list\n/list\nquit\n").out
      assert.matches("list: BYBG.*\n   quit\n.*found it in 2", out)
   end)
end)

describe("a user's file of rules", function()
   it("is solved, verified with the file and exported without it", function()
      assert.equal(4, json.decode(run("zaidimas solve --save s.json My-Game.lua --json").out).worst)
      assert.matches("Verified +yes", run("zaidimas verify My-Game.lua s.json").out)
      assert.matches("give the command their FILE.lua", run("zaidimas verify s.json").err)
      assert.matches("false %-> ", run("zaidimas export s.json").out)
   end)

   it("is played and assisted, though an answer is false", function()
      assert.matches("3: false; 5 secrets are left.*in 2", run("zaidimas play My-Game.lua --secret 8", "3\n8\n").out)
      assert.matches("must be 8.*Found 8 in 2", run("zaidimas assist My-Game.lua", "7\nfalse\nyes\n").out)
   end)

   it("has its faults named", function()
      for source, why in pairs {
         ["\nreturn ("] = "bad.lua:2: ",
         ["\n\nerror 'no'"] = "bad.lua:3: no",
         ["\nreturn require('zaidimas').rules { lenght = 3 }"] = "bad.lua:2: unknown option",
         ["require('zaidimas').rules()"] = "bad.lua must return .* but it returned nothing",
         ["return require('zaidimas').games.nim()"] = "assist is not for bad.lua",
      } do
         shell.write(folder / "bad.lua", source)
         local result = run "zaidimas assist bad.lua"
         assert.equal(2, result.status)
         assert.matches(why, result.err)
      end
   end)
end)

describe("a table's key", function()
   it("is verified against its table", function()
      shell.write(folder / "zoo.csv", "name,legs,flies\nhen,2,no\nowl,2,yes\ncat,4,no\n")
      assert.equal(0, run("zaidimas solve zoo.csv --save key.json").status)
      assert.matches("Verified +yes", run("zaidimas verify key.json zoo.csv").out)
      assert.matches("other rules", run("zaidimas verify zoo.csv key.json --skip flies").err)
   end)
end)

describe("--alphabet", function()
   local function solve(alphabet)
      return run("zaidimas solve mastermind --length 1 --json --alphabet=" .. shell.quote(alphabet))
   end

   it("may be a range or a list", function()
      for alphabet, meant in pairs {
         ["1–4"] = "1234",
         ["R, G, B"] = "RGB",
         ["1-3,A..C"] = "123ABC",
         ["а-в0-1"] = "абв01",
         ["+-*,"] = "+-*,",
         ["❤️💙z\u{30C}"] = "❤💙ž",
      } do
         assert.equal(meant, json.decode(solve(alphabet).out).rules.alphabet)
      end
   end)

   it("is refused where it may not mean its characters", function()
      for _, alphabet in ipairs { "9-1", "0-15", "A-Ž", "1-2-3", "red,blue", "🇱🇹🇱🇻" } do
         assert.equal(2, solve(alphabet).status, alphabet)
      end
   end)
end)
