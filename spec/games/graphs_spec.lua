-- Defined games on seeded graphs, with extra turns, scores and circles, against plain references.
local cases = require "spec.support.cases"
local deepening = require "zaidimas.games.deepening"
local games = require("zaidimas").games
local position = require "zaidimas.games.position"
local random = require "zaidimas.base.random"
local support = require "spec.games.support"

local OTHER = { white = "black", black = "white" }
local SIGN = { white = 1, black = -1, draw = 0 }
local VALUES = { [-1] = "loss", [0] = "draw", [1] = "win" }
local WIN = 1000

local function sign(number)
   return number > 0 and 1 or number < 0 and -1 or 0
end

local function lookup(list)
   return function(state)
      return list[state]
   end
end

local function graph_game(edges, more)
   more.moves = lookup(edges)
   function more.after(_, move)
      return move
   end
   return games.define(more), more
end

-- A state is a vertex, and a move is the vertex that it leads to. Without circles, every edge leads upwards.
local function seeded_game(draw, wants)
   local size, edges, turns, scores, winners, estimates = 3 + draw(wants.size or 12), {}, {}, {}, {}, {}
   for vertex = 1, size do
      local least, is_listed = wants.circles and 1 or vertex + 1, {}
      edges[vertex] = {}
      for _ = 1, least <= size and draw(4) - (vertex == 1 and 0 or 1) or 0 do
         local to = least - 1 + draw(size - least + 1)
         if not is_listed[to] then
            is_listed[to] = true
            table.insert(edges[vertex], to)
         end
      end
      turns[vertex], scores[vertex] = draw(2) == 1 and "white" or "black", (draw(13) - 7) / 2
      winners[vertex], estimates[vertex] = vertex > 1 and ({ "white", "black", "draw" })[draw(12)] or nil, draw(99) / 7
   end
   local make, definition = graph_game(edges, {
      turn = draw(2) == 1 and lookup(turns) or nil,
      winner = draw(2) == 1 and lookup(winners) or nil,
      score = wants.score and lookup(scores) or nil,
      evaluate = wants.evaluate and lookup(estimates) or nil,
      repetition = wants.repetition,
   })
   return make(1), definition
end

-- Returns a function from a position to its minimax value for White, cut off at a depth: WIN + the margin for a
-- win, and for a game that is not over by then, what `horizon` says. It knows only the definition.
local function minimax(game, horizon)
   local known = {}
   local function value(state, turn, plies)
      local key = ("%d %s %d"):format(state, turn, plies)
      local winner, margin = game.winner and game.winner(state), game.score and game.score(state) or 0
      local is_stuck = #game.moves(state) == 0 and not (horizon and plies == 0 and game.winner)
      if winner or is_stuck then
         return WIN * (SIGN[winner] or game.score and sign(margin) or -SIGN[turn]) + margin
      elseif plies == 0 then
         return horizon and horizon(state) or 0
      elseif not known[key] then
         local best = -math.huge
         for _, to in ipairs(game.moves(state)) do
            best = math.max(best, SIGN[turn] * value(to, game.turn and game.turn(to) or OTHER[turn], plies - 1))
         end
         known[key] = SIGN[turn] * best
      end
      return known[key]
   end
   return function(start, plies)
      return value(start.state, start:turn(), plies or 70) -- more plies than there are positions
   end
end

local function row_for(worth, has_score)
   local outcome = math.abs(worth) > WIN / 2 and sign(worth) or 0
   return { value = VALUES[outcome], score = has_score and worth - WIN * outcome or nil }
end

local function plies_of(value, start)
   for plies = 0, 40 do
      if math.abs(value(start, plies)) > WIN / 2 then
         return plies
      end
   end
end

local function for_games(seed, wants, try)
   local draw = random.new(seed)
   for _ = 1, cases.count(30) do
      try(seeded_game(draw, wants))
   end
end

local function agrees_with_minimax(start, game)
   local value, mine, rows, quickest = minimax(game), SIGN[start:turn()], {}, {}
   for i, move in ipairs(start:moves()) do
      local after = start:after(move)
      rows[i], quickest[i] = row_for(mine * value(after), game.score), row_for(mine * value(after))
      rows[i].move, quickest[i].move = move, move
      quickest[i].plies = rows[i].value ~= "draw" and plies_of(value, after) + 1 or nil
   end
   assert.same(rows, start:analyse())
   assert.same(quickest, start:analyse { quickest = true })
   local solution = start:solve()
   assert.same(row_for(mine * value(start), game.score), { value = solution.value, score = solution.score })
   assert.equal(value(start), value(start:after(solution.move)))
   assert.equal(plies_of(value, start), start:solve({ quickest = true }).plies)
end

describe("a game on a graph", function()
   it("may give a side several moves in a row", function()
      for_games(1, {}, agrees_with_minimax)
   end)

   it("gets its exact margin, after its winner", function()
      for_games(2, { score = true }, agrees_with_minimax)
   end)

   it("is a draw where it cannot be forced to end, if its rules say so", function()
      for_games(3, { circles = true, repetition = "draw" }, agrees_with_minimax)
      for_games(4, { circles = true, repetition = "draw", score = true }, agrees_with_minimax)
   end)

   it("gives up its forced wins and losses without that rule too", function()
      local endless = 0
      for_games(5, { circles = true }, function(start, game)
         local value, mine, winning = minimax(game), SIGN[start:turn()], {}
         local solution, _, code = start:solve()
         assert.equal(row_for(mine * value(start)).value, code == "infinite" and "draw" or solution.value)
         endless = endless + (code and 1 or 0)
         for _, move in ipairs(start:moves()) do
            if mine * value(start:after(move)) > 0 then
               table.insert(winning, move)
            end
         end
         assert.same(winning, start:winning_moves() or {})
      end)
      assert.is_true(endless > 0)
   end)

   it("is won whatever the order of its moves", function()
      for _, first in ipairs { { "b", "c" }, { "c", "b" } } do
         local start = graph_game({ a = first, b = { "a" }, c = { "d" }, d = { "e" }, e = {} }, {}) "a"
         assert.same({ "win", "c" }, { start:solve().value, start:solve().move })
      end
   end)

   it("is brought to its end by the moves of the winner, against every reply", function()
      for seed, wants in ipairs { {}, { repetition = "draw" }, { repetition = "draw", score = true } } do
         wants.circles = true
         for_games(10 + seed, wants, function(start)
            local solution = start:solve()
            if solution and solution.value == "win" then
               assert.is_true(games.check(start, games.players.perfect))
            elseif wants.repetition then
               assert.equal(solution.value == "draw", (games.check(start, games.players.perfect, { goal = "draw" })))
               assert.is_false((games.check(start, games.players.perfect)))
            end
         end)
      end
   end)

   it("has its quick win found among endlessly many states", function()
      local walk = games.define {
         moves = function(state)
            return state == 0 and {} or state == 3 and { 1, -3 } or { 1, -1 }
         end,
         after = function(state, step)
            return state + step
         end,
         repetition = "draw",
      }
      assert.same({ "win", -3 }, { walk(3):solve().value, walk(3):solve().move })
      assert.equal("budget", select(3, walk(9):solve { memory_mb = 1 }))
   end)

   it("is played by `evaluate` as plain minimax to the level's depth would", function()
      for seed, wants in ipairs { {}, { circles = true }, { circles = true, score = true } } do
         wants.evaluate = true
         for_games(20 + seed, wants, function(start, game)
            local value, mine = minimax(game, game.evaluate), SIGN[start:turn()]
            local move, proved = start:best_move { level = 4, seconds = 60, seed = seed }
            local reached, best = mine * value(start:after(move), 3), mine * value(start, 4)
            assert(
               reached == best
                  or game.score and row_for(reached).value == row_for(best).value and math.abs(best) > WIN / 2
            )
            local exact = minimax(game)
            assert(not proved or exact(start) == exact(start:after(move)))
         end)
      end
   end)

   it("is called proved by the selective search only if it is", function()
      local proofs = 0
      for seed, wants in ipairs { {}, { circles = true }, { score = true } } do
         wants.evaluate, wants.size = true, 30
         for_games(40 + seed, wants, function(start, game)
            local choice, moves, exact = { place = 1 }, start:moves(), minimax(game)
            deepening.search(position.unwrap(start), moves, 12, function() end, choice)
            assert(not choice.is_proved or exact(start) == exact(start:after(moves[choice.place])))
            proofs = proofs + (choice.is_proved and 1 or 0)
         end)
      end
      assert.is_true(proofs > 30)
   end)

   it("never has a win or a block in one missed from level 3 up, even in no time", function()
      for seed, wants in ipairs { { circles = true }, { circles = true, evaluate = true } } do
         for_games(30 + seed, wants, function(start, game)
            local value, mine = minimax(game), SIGN[start:turn()]
            local function merit(move)
               local after = start:after(move)
               local is_lost = mine * value(after, after:turn() == start:turn() and 0 or 1) < 0
               return mine * value(after, 0) > 0 and 1 or is_lost and -1 or 0
            end
            local best = math.max(table.unpack(support.list(#start:moves(), function(i)
               return merit(start:moves()[i])
            end)))
            for level = 3, 5 do
               assert.equal(best, merit((start:best_move { level = level, seconds = 1e-9, seed = #start:moves() })))
            end
         end)
      end
   end)
end)
