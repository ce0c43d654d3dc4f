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

--- The player, made to refuse whatever is not a running game of those that it knows.
---@param player zaidimas.GamePlayer
---@param ... string the games; none stands for all
---@return zaidimas.GamePlayer
local function of(player, ...)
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
   perfect = of(solving.perfect),
   multiples = of(heaps.multiples, "subtraction"),
   nim_sum = of(heaps.nim_sum, "nim"),
   misere_nim = of(heaps.misere_nim, "nim"),
   tree_nim = of(solving.tree_nim, "tree_nim"),
   chomp_two_rows = of(chomp.chomp_two_rows, "chomp"),
   chomp_square = of(chomp.chomp_square, "chomp"),
   bridgit_pairing = of(bridgit.bridgit_pairing, "bridgit"),
   take_one = of(heaps.take_one, "nim", "subtraction"),
   smallest_heap = of(heaps.smallest_heap, "nim"),
   corner_touching = of(chomp.corner_touching, "chomp"),
}
