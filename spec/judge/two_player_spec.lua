local notation = require "zaidimas.judge.two_player.notation"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local starts = require "zaidimas.judge.two_player.starts"
local tasks = require "zaidimas.judge.two_player.tasks"
local zaidimas = require "zaidimas"

local games = zaidimas.games

-- Leaves a multiple of 3 where it can, and else takes 1. At `$1` coins it errs.
local MULTIPLES = "while read last coins; do echo $((coins %% 3 == 0 || coins == %d ? 1 : coins %% 3)); done"

local function judge(script, start, options)
   options = options or {}
   options.game, options.seconds, options.starts = start, 60, options.starts or 1
   return zaidimas.judge({ "env", "LD_PRELOAD=", "sh", "-c", script }, options)
end

local function coins(count)
   return games.subtraction { coins = count, max_take = 2 }
end

describe("the judge of a two-player game", function()
   it("plays a game for each way to reply, on any number of threads", function()
      for _, threads in ipairs { 1, 3 } do
         local judgement = judge(MULTIPLES:format(0), coins(10), { threads = threads })
         assert.same(
            { "accepted", true, 8, 8 },
            { judgement.verdict, judgement.optimal, judgement.games, judgement.secrets }
         )
         assert.same({ "white", "win", false }, { judgement.side, judgement.goal, judgement.sample })
      end
   end)

   it("names the move that threw the win away, and then plays its best", function()
      local judgement = judge(MULTIPLES:format(5), coins(10))
      assert.same({ "lost", "move 5, 1, threw the win away; 2 keeps it" }, { judgement.verdict, judgement.message })
      assert.equal("black", notation.replay(coins(10), judgement.game.history, #judgement.game.history):winner())
   end)

   it("weighs an early loss as all the games that it cuts off", function()
      local judgement = judge(MULTIPLES:format(8), coins(10), { points = { [99] = 100 } })
      assert.same({ 1, 4, 50 }, { judgement.lost, judgement.secrets, judgement.points })
   end)

   it("starts a game of heaps from other positions too, so that a memorised line fails", function()
      local memorised = "while read last coins; do case $coins in 4|1) echo 1;; *) echo 2;; esac; done"
      assert.is_true(judge(memorised, coins(4)).optimal)
      local judgement = judge(memorised, coins(4), { starts = 50 })
      assert.same({ "lost", 6 }, { judgement.verdict, judgement.starts }) -- 1, 2, 4, 5, 7 and 8 are the wins up to 9
      assert.equal(7, judgement.game.start.coins)
      for _, start in ipairs { coins(4), coins(3) } do
         local sound = judge(MULTIPLES:format(0), start, { starts = 50 })
         assert.same({ "accepted", true, true }, { sound.verdict, sound.optimal, sound.starts > 1 })
      end
   end)

   it("draws other starts that the solution can win, with the same side to move", function()
      for _, start in ipairs {
         games.nim {},
         games.nim { heaps = { 1 << 40, 1 << 40 }, first = "black" },
         games.nim { heaps = { 2, 2, 5 }, misere = true, moves = { "3:1" } },
         games.nim { heaps = { 6, 9 }, takes = { 1, 3, 4 } },
         games.octal { code = "0.77", heaps = { 4, 5 } },
         games.tree_nim { parents = { 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7 } },
      } do
         local task = tasks.new(start)
         local drawn = starts.draw(task, 5, random.new(1))
         assert.equal(5, #drawn)
         for _, other in ipairs(drawn) do
            assert.same({ start:turn(), start:solve().value }, { other:turn(), other:solve().value })
            assert.equal(other, starts.of(start, { start = other.options }))
         end
      end
      assert.error_matches(function()
         judge("true", games.hex { size = 2 }, { starts = 2 })
      end, "starts is for games of heaps")
   end)

   it("lets a solution swap, where Hex has that rule", function()
      local judgement = judge("read line; echo swap; read line; echo $line >&2", games.hex { size = 2, swap = true })
      assert.same({ "black", { side = "black", move = "swap" } }, { judgement.side, judgement.game.history[2] })
   end)

   it("gives the solution the side that can win, and refuses the other", function()
      local judgement = judge("read line; echo $line >&2", coins(3))
      assert.same({ "black", "early_exit", "1 2\n" }, { judgement.side, judgement.verdict, judgement.game.output })
      assert.error_matches(function()
         judge("true", coins(3), { side = "white" })
      end, "white loses this game")
   end)

   it("asks only for a draw where there is no more to be had", function()
      local start = games.mnk { size = 3, moves = { "b2", "a1", "c3", "a3", "a2", "c2" } }
      local judgement = judge("echo b1; read a; read b c; [ $b = c1 ] && echo b3 || echo c1", start)
      assert.same({ "accepted", "draw", 2 }, { judgement.verdict, judgement.goal, judgement.games })
      assert.matches("^illegal move: b2 is taken", judge("echo b2", start).message)
   end)

   it("takes a sample where the replies are too many, and does not call that optimal #slow", function()
      local script = "while read last a b; do [ $a -gt $b ] && echo 1:$((a - b)) || echo 2:$((b - a)); done"
      local judgement = judge(script, games.nim { heaps = { 1 << 30, 1000 } })
      assert.same(
         { "accepted", true, false, 100 },
         { judgement.verdict, judgement.sample, judgement.optimal, judgement.games }
      )
   end)

   it("does not claim every reply against a solution that varies its moves", function()
      local folder <close> = shell.folder()
      local first = ("read a; mkdir %s 2>/dev/null && echo 1:1 || echo 2:1; "):format(folder / "once")
      local rest = "while read last a b c; do [ $a = 1 ] && echo 1:1 || { [ $b = 1 ] && echo 2:1 || echo 3:1; }; done"
      local judgement = judge(first .. rest, games.nim { heaps = { 1, 1, 1 } }, { threads = 1, unconfined = true })
      assert.same({ "accepted", true, false }, { judgement.verdict, judgement.sample, judgement.optimal })
   end)

   it("takes a defined game, whose moves may be tables and whose circles are draws", function()
      local start = games.define {
         moves = function(state)
            return ({ { { 1, 2 }, { 1, 3 } }, { { 2, 1 } }, {} })[state]
         end,
         after = function(_, move)
            return move[2]
         end,
         repetition = "draw",
      }(1)
      assert.equal("accepted", judge("echo '{1,3}'", start).verdict)
      assert.equal("the game was drawn", judge("yes '{1, 2}'", start).message)
   end)

   it("writes each game's position on one line", function()
      for line, at in pairs {
         ["- 3 5 7"] = games.nim {},
         ["- X.. .O. ..."] = games.hex { size = 3, moves = { "a1", "b2" } },
         ["- !## #.."] = games.chomp { rows = 2, columns = 3, moves = { "b2" } },
         ["- X.. ... ..."] = games.bridgit { size = 2, moves = { "a1" } },
         ["- 3 4 | !## #.."] = games.sum {
            games.nim { heaps = { 3, 5 } },
            games.chomp { rows = 2, columns = 3 },
            moves = { "1:2:1", "2:b2" },
         },
         ["- ###."] = games.tree_nim { parents = { 1, 2, 2 }, moves = { "3" } },
      } do
         assert.equal(line, notation.prompt({}, at))
      end
   end)
end)
