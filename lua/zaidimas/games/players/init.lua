--- The strategies that come with the library.
local bridgit = require "zaidimas.games.players.bridgit"
local check = require "zaidimas.base.check"
local chomp = require "zaidimas.games.players.chomp"
local heaps = require "zaidimas.games.players.heaps"
local position = require "zaidimas.games.position"
local solving = require "zaidimas.games.players.solving"
local text = require "zaidimas.base.text"

--- From a position in which the game goes on to a move. It may also return its reason.
---@alias zaidimas.GamePlayer fun(position: zaidimas.Position): any, string?

--- Wraps a player, so that it raises for a game that it does not play, or that is over.
---@param player zaidimas.GamePlayer
---@param ... string the games; none stands for all
---@return zaidimas.GamePlayer
local function only_for(player, ...)
   local known = { ... }
   local is_known = check.one_of(known)
   return function(now)
      local game = position.unwrap(now, "position").rules.game
      if known[1] and not is_known(game) then
         check.misuse("this player plays %s, not %s", text.list(known, "and"), game)
      elseif now:winner() then
         check.misuse "the game is over, so there is no move to make"
      end
      return player(now)
   end
end

return {
   perfect = only_for(solving.perfect),
   multiples = only_for(heaps.multiples, "subtraction"),
   nim_sum = only_for(heaps.nim_sum, "nim"),
   misere_nim = only_for(heaps.misere_nim, "nim"),
   tree_nim = only_for(solving.tree_nim, "tree_nim"),
   chomp_two_rows = only_for(chomp.chomp_two_rows, "chomp"),
   chomp_square = only_for(chomp.chomp_square, "chomp"),
   bridgit_pairing = only_for(bridgit.bridgit_pairing, "bridgit"),
   take_one = only_for(heaps.take_one, "nim", "subtraction"),
   smallest_heap = only_for(heaps.smallest_heap, "nim"),
   corner_touching = only_for(chomp.corner_touching, "chomp"),
}
