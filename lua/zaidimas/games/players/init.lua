--- The strategies that come with the library.
local bridgit = require "zaidimas.games.players.bridgit"
local chomp = require "zaidimas.games.players.chomp"
local heaps = require "zaidimas.games.players.heaps"
local solving = require "zaidimas.games.players.solving"

--- From a position in which the game goes on to a move. It may also return its reason.
---@alias zaidimas.GamePlayer fun(position: zaidimas.Position): any, string?

return {
   perfect = solving.perfect,
   multiples = heaps.multiples,
   nim_sum = heaps.nim_sum,
   misere_nim = heaps.misere_nim,
   tree_nim = solving.tree_nim,
   chomp_two_rows = chomp.chomp_two_rows,
   chomp_square = chomp.chomp_square,
   bridgit_pairing = bridgit.bridgit_pairing,
   take_one = heaps.take_one,
   smallest_heap = heaps.smallest_heap,
   corner_touching = chomp.corner_touching,
}
