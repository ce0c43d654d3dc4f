local json = require "dkjson"
local shell = require "spec.support.shell"

local function zaidimas(arguments, input)
   return shell.run("zaidimas " .. arguments, input)
end

describe("zaidimas solve", function()
   it("marks every winning move", function()
      local result = zaidimas "solve hex --size 2"
      assert.equal(0, result.status)
      assert.matches(
         "x x\n   1 o . * o\n    2 o * . o\n         x x\n\nValue: win. White, to move, wins",
         result.out,
         1,
         true
      )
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
         ["hex --moves a1,swap"] = "move 2 is illegal: the swap rule is not played here",
         ["hex --stones c3"] = "--stones must be cells by side",
         ["hex --stones 'white=c3 black=C3'"] = "a black stone cannot be set up: c3 is taken",
         ["hex --heaps 3"] = "unknown option '--heaps'",
      } do
         local result = zaidimas("solve " .. arguments)
         assert.equal(2, result.status)
         assert.matches(message, result.err, 1, true)
      end
   end)

   it("has examples in --help that work", function()
      for game in pairs(require "zaidimas.cli.games.catalogue") do
         local example =
            zaidimas(("solve %s --help"):format(game)).out:match "zaidimas (solve [^\n]*%-%-moves [^L][^\n]*)"
         assert.equal(0, zaidimas(example .. " --value-only").status, example)
      end
   end)
end)

describe("the commands' files", function()
   local folder

   local function in_folder(arguments, input)
      return shell.run(("cd %s && zaidimas %s"):format(shell.quote(folder.path), arguments), input)
   end

   local function write(name, contents)
      shell.write(folder / name, contents)
   end

   before_each(function()
      folder = shell.folder()
   end)

   after_each(function()
      local _ <close> = folder
   end)

   it("give a position, which --moves and --first change", function()
      write("a.sgf", "\u{FEFF}(;GM[11]SZ[3]\r\nAB[b2]PL[W])")
      assert.matches("^The file's Black is our White.*Value: loss. Black", in_folder("solve hex --position a.sgf").out)
      local result = json.decode(in_folder("solve hex --position a.sgf --first white --moves a1C1 --json").out)
      assert.same({ "white", "white", { "a1", "c1" } }, { result.sgf_black, result.turn, result.options.moves })
      assert.same(
         result.options,
         json.decode(zaidimas("solve hex --size 3 --stones white=b2 --moves a1,c1 --json").out).options
      )
      assert.matches("a.sgf: cannot read the game: its game is Hex", in_folder("solve mnk --position a.sgf").err)
      assert.matches("size cannot go with", in_folder("solve hex --position a.sgf --size 3").err)
   end)

   it("get a picture with the winning moves, or without if there is no answer", function()
      assert.equal(0, in_folder("solve hex --size 3 --picture a.svg").status)
      assert.equal(5, select(2, shell.read(folder / "a.svg"):gsub('class="mark"', "")))
      assert.equal(3, in_folder("solve hex --size 11 --seconds 0.01 --picture b.svg").status)
      assert.matches("^<svg.*>k<.*</svg>", shell.read(folder / "b.svg"))
      assert.matches("ends in .svg", in_folder("solve hex --picture a.png").err)
   end)

   it("keep a game between two people, to be played on", function()
      assert.matches("Your move %(Black%)", in_folder("play mnk --side both --save b.sgf", "a1\nb1\nundo\nb2\n").out)
      local out = in_folder("play mnk --side both --position b.sgf --save b.sgf", "a2\nc3\na3\n").out
      assert.matches("White has won.\n", out)
      assert.matches("RE[B+]\n;B[aa];W[bb];B[ab];W[cc];B[ac])", shell.read(folder / "b.sgf"), 1, true)
   end)

   it("are not saved over if another program wrote them", function()
      write("a.sgf", "(;GM[11]SZ[3]C[my notes])")
      assert.equal(2, in_folder("play hex --position a.sgf --save a.sgf", "b2\n").status)
      assert.matches("my notes", shell.read(folder / "a.sgf"))
   end)

   it("are named, with the line, when a function of theirs fails", function()
      write(
         "bad.lua",
         'return require("zaidimas").games.define {\nmoves = function(n) return n.x end, after = print }(1)'
      )
      assert.matches("^zaidimas: bad.lua:2: attempt to index", in_folder("solve bad.lua").err)
   end)

   it("may return a game of one's own, with any kind of move", function()
      write(
         "mine.lua",
         [[
         return require("zaidimas").games.define {
            moves = function(state) return #state < 2 and { { 1 }, { 2 } } or {} end,
            after = function(state, move) return state .. move[1] end,
            turn = function() return "black" end,
            score = function(state) return 11.5 - state end,
         } ""]]
      )
      local out = in_folder("solve mine.lua --analyse").out
      assert.matches("Black, to move, wins by 10.5 .*best margin: {2}.*{1} %(%+0.5%) {2} %(%+10.5%)", out)
      local result = json.decode(in_folder("solve mine.lua --moves {1} --json").out)
      assert.same({ "custom", 0.5, { 2 } }, { result.game, result.score, result.move })
      assert.matches("Black plays {2}.\nBlack plays {2}.*You lose", in_folder("play mine.lua --side white").out)
      assert.matches("Hint: {2}.*White has won. You lose", in_folder("play mine.lua", "hint\n{1}\n{ 1 }\n").out)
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
