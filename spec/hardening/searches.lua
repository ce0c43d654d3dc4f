-- One small search of each kind that reaches the core. Each takes budget options, and returns a figure or a word that
-- is the same on every run; or nil and a message.
local zaidimas = require "zaidimas"

local games = zaidimas.games

local function merged(budget, options)
   for key, item in pairs(budget) do
      options[key] = item
   end
   return options
end

local function compare(secret, guess)
   return secret < guess
end

local countdown = games.define {
   moves = function(state)
      return state >= 2 and { 1, 2 } or { state > 0 and 1 or nil }
   end,
   after = function(state, move)
      return state - move
   end,
}

-- A strategy that a budget cut short counts as none.
local function total(strategy, message)
   return strategy and (strategy.minimized == nil or strategy.proved) and strategy.total or nil, message
end

local function value(solution, message)
   return solution and solution.value, message
end

local searches = {
   function(budget)
      return total(zaidimas.rules("bulls", { length = 3, symbols = 5 }):solve(merged(budget, { minimize = "average" })))
   end,
   function(budget)
      local set = zaidimas.rules("mastermind", { length = 3 }):candidates():filter("112", 0, 1)
      return total(set:solve(merged(budget, { heuristic = "knuth" })))
   end,
   function(budget)
      local ranking, message = zaidimas.rules("bulls", { length = 2 }):candidates():rank(merged(budget, { limit = 2 }))
      return ranking and ranking[2].guess, message
   end,
   function(budget)
      local rules = zaidimas.rules { secrets = { 1, 2, 3, 4, 5, 6, 7 }, score = compare }
      return total(rules:solve(merged(budget, { minimize = "average" })))
   end,
   function(budget)
      return countdown(20):grundy(budget)
   end,
   function(budget)
      return games.hex({ size = 3 }):best_move(merged(budget, { seconds = 0.005 })) and "a move"
   end,
}

for _, start in ipairs { games.mnk(), games.hex { size = 4 }, games.chomp { rows = 3, columns = 5 }, countdown(20) } do
   searches[#searches + 1] = function(budget)
      return value(start:solve(budget))
   end
end

return searches
