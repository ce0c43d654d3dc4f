-- Every public search, at a size that no small budget is enough for, and that far outlasts its second report.
-- Each entry sets its problem up, and returns the function that takes the budget options.
local zaidimas = require "zaidimas"

local games, executors = zaidimas.games, zaidimas.executors

local function mastermind(length, symbols)
   return zaidimas.rules("mastermind", { length = length, symbols = symbols })
end

-- A call of a method: the budget goes into its last argument, the options.
local function method(object, name, ...)
   local arguments = { ... }
   return function(budget)
      for key, item in pairs(budget) do
         arguments[#arguments][key] = item
      end
      return object[name](object, table.unpack(arguments))
   end
end

-- A search that writes the file that an option names.
local function with_file(rules, option, options)
   options[option] = os.tmpname()
   local solve = method(rules, "solve", options)
   return function(budget)
      local strategy, message, code = solve(budget)
      os.remove(options[option])
      return strategy, message, code
   end
end

local function without_symmetry()
   return mastermind(6, 9):candidates():filter("123456", 0, 3):filter("247889", 1, 2)
end

local function endless_game(repetition, evaluate)
   return games.define {
      repetition = repetition,
      evaluate = evaluate,
      moves = function()
         return { 1, 2, 3 }
      end,
      after = function(state, move)
         return state * 3 % 1000000007 + move
      end,
   }(1)
end

local function best_move(position)
   local search = method(position, "best_move", { seconds = 60 })
   return function(budget)
      local move, proved, code = search(budget)
      return move and { proved = proved }, nil, code
   end
end

-- stylua: ignore
return {
   ["solve, listing codes"] = function() return method(zaidimas.rules("bulls", { length = 9 }), "solve", {}) end,
   ["solve, worst"] = function() return method(mastermind(5, 7), "solve", {}) end,
   ["solve, average"] = function() return method(mastermind(4, 10), "solve", { minimize = "average" }) end,
   ["solve, heuristic"] = function() return method(mastermind(6, 9), "solve", { heuristic = "knuth" }) end,
   ["solve, large tree"] = function() return method(mastermind(7, 8), "solve", { heuristic = "first" }) end,
   ["checkpoint, listing codes"] = function()
      return with_file(zaidimas.rules("bulls", { length = 9 }), "checkpoint", {})
   end,
   ["checkpoint, large pieces"] = function()
      return with_file(mastermind(5, 8), "checkpoint", { minimize = "average" })
   end,
   ["checkpoint, many pieces"] = function()
      return with_file(mastermind(4, 6), "checkpoint", { minimize = "average", pieces = 100000 })
   end,
   ["solve, with lies"] = function() return method(mastermind(4, 8), "solve", { lies = 1 }) end,
   ["solve, with a certificate"] = function()
      return with_file(mastermind(4, 8), "certificate", { minimize = "average" })
   end,
   best_guess = function() return method(without_symmetry(), "best_guess", { heuristic = "entropy" }) end,
   rank = function() return method(without_symmetry(), "rank", {}) end,
   review = function() return method(mastermind(5, 8):candidates(), "review", "11223", {}) end,
   ["oracles.perfect"] = function()
      return function(budget)
         local oracle, message, code = zaidimas.oracles.perfect(mastermind(5, 8), budget)
         return oracle and oracle:ask "11223" and { proved = oracle.exact }, message, code
      end
   end,

   ["hex, solve"] = function() return method(games.hex { size = 11 }, "solve", {}) end,
   ["mnk, winning_moves"] = function() return method(games.mnk { size = 15 }, "winning_moves", {}) end,
   ["chomp, solve"] = function() return method(games.chomp { rows = 16, columns = 17 }, "solve", {}) end,
   ["chomp, grundy"] = function() return method(games.chomp { rows = 20, columns = 25 }, "grundy", {}) end,
   ["nim, analyse"] = function() return method(games.nim { heaps = { 900000, 5 } }, "analyse", {}) end,
   ["subtraction, grundy"] = function()
      return method(games.subtraction { coins = 1 << 60, takes = { 3, 1009, 50021, 99991 } }, "grundy", {})
   end,
   ["defined game, solve"] = function() return method(endless_game(), "solve", {}) end,
   ["defined game, repetition"] = function() return method(endless_game "draw", "solve", {}) end,
   ["defined game, evaluate"] = function() return best_move(endless_game(nil, math.sin)) end,
   ["hex, best_move"] = function() return best_move(games.hex { size = 19 }) end,
   ["games.check"] = function()
      local start = games.nim { heaps = { 30, 40, 50, 60 } }
      return function(budget) return games.check(start, games.players.nim_sum, budget) end
   end,

   ["executor, shortest"] = function()
      return method(executors.define({ "+7", "-7", "*8" }, { least = -(1 << 62) }), "shortest", 0, 1, {})
   end,
   ["executor, count"] = function() return method(executors.define { "+2", "*3" }, "count", 1, 1 << 40, {}) end,
   ["executor, count of a length"] = function()
      return method(executors.define { "+1", "-1", "*2" }, "count", 0, 5, { length = 500 })
   end,
}
