local games = require("zaidimas").games

local function countdown_with(changes)
   local definition = {
      moves = function(state)
         return state >= 2 and { 1, 2 } or state == 1 and { 1 } or {}
      end,
      after = function(state, move)
         return state - move
      end,
   }
   for name, callback in pairs(changes or {}) do
      definition[name] = callback
   end
   return games.define(definition)
end

local function constant(result)
   return function()
      return result
   end
end

local two_heaps = games.define {
   moves = function(heaps)
      return heaps[1] + heaps[2] < 77 and { { 1, "+1" }, { 2, "+1" }, { 1, "*2" }, { 2, "*2" } } or {}
   end,
   after = function(heaps, move)
      local grown = { heaps[1], heaps[2] }
      grown[move[1]] = move[2] == "+1" and grown[move[1]] + 1 or grown[move[1]] * 2
      return grown
   end,
   key = function(heaps)
      return math.min(heaps[1], heaps[2]) .. " " .. math.max(heaps[1], heaps[2])
   end,
}

describe("a defined game", function()
   it("gets every answer", function()
      local position = countdown_with()(10)
      assert.same({ "win", 1 }, { position:solve().value, position:solve().move })
      assert.same({ { move = 1, value = "win" }, { move = 2, value = "loss" } }, position:analyse())
      assert.same({ 1, 7 }, { position:grundy(), position:solve({ quickest = true }).plies })
      assert.same({ 1, true }, { position:best_move() })
      assert.is_true(games.check(position, games.players.perfect))
      assert.same({ 2, 8, "8" }, { position:parse_move " 2 ", position:after(2).state, tostring(position:after(2)) })
      assert.matches('"3" is not a move; choose 1 or 2', select(2, position:parse_move "3"))
   end)

   it("solves the school game of two heaps", function()
      local on_second_move = {}
      for heap = 1, 69 do
         on_second_move[#on_second_move + 1] = two_heaps({ 7, heap }):solve({ quickest = true }).plies == 3 and heap
            or nil
      end
      assert.same({ 31, 34 }, on_second_move)
   end)

   it("takes tables as moves, and shows tables", function()
      assert.equal("{7, 20}", tostring(two_heaps({ 7, 10 }):after { 2, "*2" }))
      assert.same({ 1, "+1" }, two_heaps({ 7, 10 }):parse_move "{1,+1}")
   end)

   it("may name its own winner, by colour", function()
      local function winner(state)
         return state == 0 and "black" or state == 1 and "draw" or nil
      end
      local position = countdown_with { winner = winner }(2)
      assert.same({ { move = 1, value = "draw" }, { move = 2, value = "loss" } }, position:analyse())
      assert.equal("win", countdown_with { winner = winner }(3, { moves = { 1 } }):solve().value)
      assert.equal("impossible", select(3, position:grundy()))
   end)

   it("may be a million moves deep #slow", function()
      local one, none = { 1 }, {}
      local position = countdown_with {
         moves = function(state)
            return state > 0 and one or none
         end,
      }(1000001)
      assert.same({ "win", 1 }, { position:solve().value, position:grundy() })
   end)

   it("finds the quickest win of a long game", function()
      local solution = countdown_with()(30002):solve { quickest = true }
      assert.same({ "win", 2, 20001 }, { solution.value, solution.move, solution.plies })
      assert.equal(20000, countdown_with()(30000):solve({ quickest = true }).plies)
   end)

   it("has no value if it can only go round", function()
      local function round(state)
         return state < 50 and state + 1 or 20
      end
      local position = countdown_with { moves = constant { 1 }, after = round }(0)
      for _, method in ipairs { "solve", "analyse", "grundy" } do
         assert.equal("infinite", select(3, position[method](position)))
      end
      assert.equal("infinite", select(3, games.check(position, constant(1))))
      assert.same({ 1, false }, { position:best_move() })
   end)

   it("ends at the memory limit if it never ends", function()
      local function longer(state)
         return state .. "x"
      end
      local position = countdown_with { moves = constant { 1 }, after = longer } ""
      collectgarbage()
      assert.matches("memory limit of 4 MB", select(2, position:solve { memory_mb = 4 }))
   end)

   it("passes on an error of a callback", function()
      local problem = { "mine" }
      for _, name in ipairs { "moves", "after", "winner", "key" } do
         local position = countdown_with {
            [name] = function(state, move)
               if state <= 5 then
                  error(problem)
               end
               return ({ moves = { 1 }, after = name == "after" and state - move, key = state })[name]
            end,
         }(10)
         assert.same({ false, problem }, { pcall(position.solve, position) })
      end
   end)

   it("names a callback that returns nonsense", function()
      for message, changes in pairs {
         ["moves must return a list; got 3"] = { moves = constant(3) },
         ["after must return a new state .*; got nil"] = { after = constant(nil) },
         ['winner must return .*; got "me"'] = { winner = constant "me" },
         ["key must turn it into one; got a table"] = { after = constant {}, moves = constant { 1 } },
         ["key must turn it into one; got %-?nan"] = { key = constant(0 / 0) },
         ["turn must return .*; got nil"] = {
            turn = function(state)
               return state > 3 and "white" or nil
            end,
         },
         ["score must return a whole number or a half.*; got 0.1"] = { score = constant(0.1) },
         ['score must return .*; got "1"'] = { score = constant "1" },
         ["score must return .*; got 1000000000"] = { score = constant(1000000000) },
      } do
         assert.error_matches(function()
            countdown_with(changes)(10):solve()
         end, message)
         changes.repetition = "draw"
         assert.error_matches(function()
            countdown_with(changes)(10):solve()
         end, message)
      end
      assert.error_matches(function()
         countdown_with { evaluate = constant "good" }(10):best_move { level = 3 }
      end, 'evaluate must return a number; got "good"')
      assert.error_matches(function()
         countdown_with { turn = constant "white" }(10, { first = "black" })
      end, "first is black, but turn says that white is to move")
      assert.error_matches(function()
         countdown_with {
            moves = constant { 1 },
            after = function(state)
               return state
            end,
            key = constant(1),
         }({}):solve()
      end, "got the old table")
   end)

   it("may search from inside a callback, but not yield", function()
      local function after(state, move)
         return state - move * games.nim({ heaps = { 1 } }):grundy { plain = true }
      end
      assert.equal("loss", countdown_with { after = after }(9):solve().value)
      local position = countdown_with { after = coroutine.yield }(9)
      assert.error_matches(
         coroutine.wrap(function()
            position:solve()
         end),
         "yield"
      )
   end)
end)
