-- Whatever reaches the native solvers, they answer or raise. The sanitizers watch for the rest.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local games = require("zaidimas").games
local native = require "zaidimas.games.native"
local random = require "zaidimas.base.random"
local support = require "spec.games.support"

local function pick(draw, choices)
   return choices[draw(#choices)]
end

-- It need not have come about by play: both sides may have won, and Chomp need not be a staircase.
local function any_board(draw)
   local rows, columns = pick(draw, { 1, 3, 8, 9, 26 }), pick(draw, { 1, 4, 8, 26 })
   local symbols = pick(draw, { "...XO", ".XO", ".........XO", ".", "X", "XXXXXXX." })
   local cells = support.list(rows * columns, function()
      return string.char(symbols:byte(draw(#symbols)))
   end)
   local game, k = pick(draw, { "mnk", "hex", "chomp" }), pick(draw, { 1, 2, 3, 5, 26 })
   return {
      game = game,
      rows = rows,
      columns = columns,
      k = k,
      exact = draw(3) == 1,
      cells = table.concat(cells),
      black_to_move = draw(2) == 1,
   }
end

describe("the core", function()
   it("takes any board, any rules and any memory", function()
      local draw = random.new(31)
      for _ = 1, 300 do
         local board, prunings = any_board(draw), {}
         for _, name in ipairs(native.PRUNINGS) do
            prunings[name] = draw(4) > 1
         end
         local limits = budget.from { seconds = 0.002, memory_mb = pick(draw, { 0.001, 0.03, 0.2, 1.5, 16, 16 }) }
         local question = { opening = (draw(2) - 1) * draw(#board.cells), known = pick(draw, { "win", "loss" }) }
         local method = pick(draw, { "specialist", "specialist", "alpha_beta", "quickest", "grundy" })
         local ran, answers, why =
            pcall(core.solve_game, board, { question, method = method, prunings = prunings }, limits)
         assert(ran and (answers or why) or answers:find "not a legal move", answers)

         if board.game == "mnk" then
            ran, answers, why = pcall(core.prove_by_threats, board, { question, prunings = {}, nodes = 200 }, limits)
            assert(ran and (answers or why) or answers:find "not a legal move", answers)
         end

         local task = { method = pick(draw, { "forced", "playouts", "search" }), effort = 50, seed = draw(99) }
         local estimated, move = pcall(core.estimate_move, board, task, limits)
         assert(estimated and (move == 0 or board.cells:sub(move, move) == ".") or move:find "no stone", move)
      end
   end)

   it("raises for a field of the wrong kind", function()
      for _, junk in ipairs { -1, 1e300, 0 / 0, "\0", {}, tostring } do
         for _, field in ipairs { "game", "rows", "columns", "k", "cells" } do
            local board = { game = "hex", rows = 3, columns = 3, k = 1, cells = ".........", [field] = junk }
            assert.has_error(function()
               core.solve_game(board, { method = "specialist", prunings = {} }, budget.from {})
            end)
         end
         assert.has_error(function()
            local task = { { opening = 0, known = "win" }, method = "quickest" }
            core.solve_game({ state = 1, moves = junk, after = junk, complain = error }, task, budget.from {})
         end)
      end
   end)

   it("never gives a wrong value for want of memory", function()
      for _, start in ipairs {
         games.hex { size = 5 },
         games.mnk { rows = 4, columns = 5, k = 4 },
         games.chomp { rows = 9, columns = 10 },
      } do
         local expected, answered = start:analyse(), 0
         for step = 0, 24 do
            local rows, _, code = start:analyse { memory_mb = 0.004 * 1.4 ^ step }
            assert.same(rows and expected or "budget", rows or code)
            answered = answered + (rows and 1 or 0)
         end
         assert.is_true(answered > 0 and answered < 25)
      end
   end)
end)
