local json = require "dkjson"
local shell = require "spec.support.shell"

local function zaidimas(arguments, input)
   return shell.run("zaidimas " .. arguments, input)
end

describe("zaidimas solve", function()
   it("marks every winning move", function()
      local result = zaidimas "solve hex --size 2"
      assert.equal(0, result.status)
      assert.matches("  1 . *\n   2 * .\n\nValue: win. White, to move, wins", result.out, 1, true)
   end)

   it("gives JSON for the position after some moves", function()
      local result = json.decode(zaidimas("solve nim --heaps '3, 5,7,12' --moves 4:1 --json").out)
      assert.same({ "win", "black", { "4:10" } }, { result.value, result.turn, result.winning_moves })
   end)

   it("gives the value of every move, the Grundy value, and the question itself", function()
      assert.matches("Drawing move: b2\nLosing moves: b1 c1 a2", zaidimas("solve mnk --moves a1 --analyse").out)
      local result = json.decode(zaidimas("solve subtraction --takes 2,5 --coins 9 --first black --grundy --json").out)
      assert.same({ 1, "black" }, { result.grundy, result.turn })
      assert.same({ coins = 9, takes = { 2, 5 }, misere = false, first = "black", moves = {} }, result.options)
   end)

   it("tells of a game that is over", function()
      assert.matches("White has won", zaidimas("solve subtraction --coins 2 --moves 2").out)
   end)

   it("ends at its budget with no value", function()
      local result = zaidimas "solve hex --size 11 --seconds 0.05"
      assert.same({ 3, "" }, { result.status, result.out })
      assert.matches("the time limit of 0.05 s ran out", result.err)
   end)

   it("names what is wrong with its input", function()
      for arguments, message in pairs {
         ["mnk --moves b2,b2"] = "move 2 is illegal: b2 is taken; a move is a column letter",
         ["nim --heaps 3,x"] = "--heaps must be whole numbers",
         ["nim --heaps 3,-1"] = "item 2 is -1",
         ["hex --size 27"] = "size must be an integer from 1 to 26",
         ["hex --heaps 3"] = "unknown option '--heaps'",
      } do
         local result = zaidimas("solve " .. arguments)
         assert.equal(2, result.status)
         assert.matches(message, result.err, 1, true)
      end
   end)

   it("has examples in --help that work", function()
      for _, game in ipairs(require("zaidimas.cli.games").games) do
         local example =
            zaidimas(("solve %s --help"):format(game)).out:match "zaidimas (solve [^\n]*%-%-moves [^L][^\n]*)"
         assert.equal(0, zaidimas(example .. " --value-only").status, example)
      end
   end)
end)

describe("zaidimas play", function()
   it("plays a whole game, whatever the line ends", function()
      local result = zaidimas("play subtraction --coins 5", "\u{FEFF}1\r\n\r\n 3 \r\n2\r\n1\r\n")
      assert.equal(0, result.status)
      assert.matches("White has won. You win!\n$", result.out)
   end)

   it("states the rules as they are in this game", function()
      assert.matches(
         "^A move takes 2 or 5 of the coins. Whoever makes the last move loses",
         zaidimas("play subtraction --takes 2,5 --misere").out
      )
      assert.matches("The first with 5 in a row", zaidimas("play mnk --size 9").out)
   end)

   it("moves first if you are Black, and explains a strategy", function()
      local out = zaidimas("play nim --heaps 3,5,7,11 --side Black --strategy nim-sum", "quit\n").out
      assert.matches("White plays 4:10.*The nim%-sum is 10.*left unfinished", out)
   end)

   it("explains an illegal move, hints and takes back", function()
      local out = zaidimas("play chomp", "undo\na1\nHINT\nd3\nundo\nhint\n").out
      assert.matches("no move of yours.*a1 is the poison; a move is.*Hint: c2. It wins.*Black plays.*Hint: c2", out)
   end)
end)
