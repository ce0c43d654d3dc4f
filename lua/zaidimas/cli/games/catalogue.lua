--- What the command says about each two-player game, and the flags that set it up.
local text = require "zaidimas.base.text"

local IN_A_ROW = "White writes X and Black O. The first with %s in a row, across, down or diagonally, wins."
local HEX = "White, X, joins the x edges, top and bottom, and Black, O, the o edges. b1 touches a2."

---@param position zaidimas.Position
---@return string
local function last_move(position)
   return ("Whoever makes the last move %s."):format(position.misere and "loses" or "wins")
end

---@class zaidimas.cli.GameEntry
---@field rules string
---@field rules_of? fun(position: zaidimas.Position): string the same, with its options filled in
---@field flags string[] the names of its options
---@field has_sgf? boolean
---@field example? string flags for the examples of `--help`
---@field opening? string moves for those examples
---@field strategies string[] the players that suit it, besides the perfect one

---@type table<string, zaidimas.cli.GameEntry>
return {
   mnk = {
      rules = IN_A_ROW:format "k",
      rules_of = function(position)
         return IN_A_ROW:format(position.k) .. (position.exact and " A longer line does not." or "")
      end,
      flags = { "size", "rows", "columns", "k", "exact", "stones" },
      has_sgf = true,
      example = "--rows 3 --columns 4 --k 3",
      opening = "b2,a1",
      strategies = {},
   },
   subtraction = {
      rules = "The players take coins from one heap in turn. The last to move wins, or with --misere loses.",
      rules_of = function(position)
         local takes = position.takes and text.list(position.takes, "or") or "from 1 to " .. position.max_take
         return ("A move takes %s of the coins. %s"):format(takes, last_move(position))
      end,
      flags = { "coins", "max_take", "takes", "misere" },
      example = "--coins 30 --max-take 4",
      opening = "3,1",
      strategies = { "multiples", "take_one" },
   },
   nim = {
      rules = "A move takes any number of coins from one heap. The last coin wins, or with --misere loses.",
      rules_of = function(position)
         local takes = position.takes and text.list(position.takes, "or") or "any number of"
         return ("A move takes %s coins from one heap: 2:3 takes 3 from heap 2. %s"):format(takes, last_move(position))
      end,
      flags = { "heaps", "takes", "misere" },
      example = "--heaps 3,5,7,11",
      opening = "3:2,1:3",
      strategies = { "nim_sum", "misere_nim", "take_one", "smallest_heap" },
   },
   octal = {
      rules = "Digit k of the code says how k coins may go from a heap: add 1 for emptying it, 2 for leaving one heap "
         .. "and 4 for leaving two. 3:2 takes 2 from heap 3, and 3:7:2 skips 7 coins first. The last move wins.",
      flags = { "code", "heaps" },
      example = "--code 0.77 --heaps 15,17,20",
      opening = "1:2,2:7:1",
      strategies = {},
   },
   sum = {
      rules = "A move is made in any one part: 2:c3 plays c3 in part 2. The last move of all wins.",
      flags = { "part" },
      example = '--part "nim --heaps 3,5" --part "chomp --size 3"',
      opening = "1:2:4,2:c3",
      strategies = {},
   },
   tree_nim = {
      rules = "A move blackens the path from the [black] part of the tree to a white vertex. The last move wins.",
      flags = { "parents" },
      example = "--parents 1,2,2,2",
      opening = "5,3",
      strategies = { "tree_nim" },
   },
   chomp = {
      rules = "A bite takes a square with all below it and to its right. Whoever is left with the poison, X, loses.",
      flags = { "size", "rows", "columns" },
      example = "--rows 8 --columns 10",
      opening = "d3,b3",
      strategies = { "chomp_two_rows", "chomp_square", "corner_touching" },
   },
   bridgit = {
      rules = "White bridges the x dots from top to bottom, and Black the o dots from left to right.",
      flags = { "size", "stones" },
      example = "--size 5",
      opening = "c3,b2",
      strategies = { "bridgit_pairing" },
   },
   hex = {
      rules = HEX,
      rules_of = function(position)
         return HEX .. (position.swap and " The second move may be swap, which takes over the first." or "")
      end,
      flags = { "size", "rows", "columns", "stones", "swap" },
      has_sgf = true,
      example = "--size 5",
      opening = "a1,c3",
      strategies = {},
   },
}
