-- A game that is defined in Lua, solved by the native search and, as the peer, by a memoised minimax in plain Lua.
local games = require("zaidimas").games
local timing = require "spec.bench.timing"

local function minimax(game, start)
   local known = {}
   local function wins(state)
      local key = game.key(state)
      if known[key] == nil then
         known[key] = false
         for _, move in ipairs(game.moves(state)) do
            if not wins(game.after(state, move)) then
               known[key] = true
               break
            end
         end
      end
      return known[key]
   end
   return wins(start) and "win" or "loss"
end

local function two_heaps(goal, key)
   return {
      key = key,
      moves = function(heaps)
         return heaps[1] + heaps[2] < goal and { 4, 3, 2, 1 } or {}
      end,
      after = function(heaps, move)
         local a, b = heaps[1], heaps[2]
         return { move == 1 and a + 1 or move == 3 and 2 * a or a, move == 2 and b + 1 or move == 4 and 2 * b or b }
      end,
   }
end

local function compare(work, game)
   local seconds, solution = timing.ours(function()
      return games.define(game)({ 1, 2 }):solve()
   end)
   local peer_seconds, value = timing.ours(function()
      return minimax(game, { 1, 2 })
   end)
   assert(value == solution.value)
   timing.report(work, seconds, ("%s, %d nodes"):format(value, solution.nodes), peer_seconds)
end

local function integer_key(heaps)
   return heaps[1] << 32 | heaps[2]
end

local function string_key(heaps)
   return heaps[1] .. " " .. heaps[2]
end

compare("two heaps to 1000, integer keys", two_heaps(1000, integer_key))
compare("two heaps to 1000, string keys", two_heaps(1000, string_key))
