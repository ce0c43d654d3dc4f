local duel = require "zaidimas.lessons.duel"
local zaidimas = require "zaidimas"

---@param heaps integer[]
---@return string[]
local function winning_moves(heaps)
   return assert(zaidimas.games.nim({ heaps = heaps }):winning_moves())
end

---@param pupil zaidimas.Pupil
---@param heaps integer[]
local function try(pupil, heaps)
   local reply, start, given = pupil:call("winning_moves", heaps), zaidimas.games.nim { heaps = heaps }, {}
   for _, written in ipairs(reply:list "string") do
      local move, why = start:parse_move(written)
      reply:demand(move, "%s.", why)
      local solution = assert(start:after(move):solve())
      reply:demand(solution.value == "loss", "after %s Black wins with %s.", move, solution.move)
      given[move] = true
   end
   for _, move in ipairs(winning_moves(heaps)) do
      reply:demand(given[move], "%s wins, and is not in the list.", move)
   end
end

---@param pupil zaidimas.Pupil
---@return integer moves that win in the pupil's example
local function try_example(pupil)
   local reply = pupil:call "example"
   local is_nim, moves = pcall(winning_moves, reply:list "number")
   reply:demand(is_nim, "it should be a list of heaps, such as { 3, 5, 7, 11 }.")
   reply:demand(#moves > 1, "there %s.", moves[1] and "the only winning move is " .. moves[1] or "no move wins")
   return #moves
end

---@type zaidimas.ExerciseDefinition
return {
   title = "All the winning moves of Nim",
   label = "Gravner 9",
   text = [[
In Nim a move takes any number of coins from one heap, and the last coin wins. Write
the heaps in binary and add each column without carrying. That is the nim-sum, Lua's
operator ~. A move wins exactly if it leaves a nim-sum of 0.

    3     11
    5    101      The nim-sum is 10. Leaving 1 of the 11 makes it 0, so the
    7    111      move "4:10" wins: from heap 4, take 10.
   11   1011
        1010

Is the winning move always the only one?

1. Write winning_moves(heaps): the list of them all, in any order, such as { "4:10" }.
2. Write example(): heaps that have more than one.
]],
   starter = [[
function winning_moves(heaps)
   return {}
end

function example()
   return { 3, 5, 7, 11 }
end
]],
   hints = {
      "To make the nim-sum 0 by changing one heap, that heap must become heap ~ sum.",
      'That is a move only if it is smaller than the heap. The move is then i .. ":" .. heap - left.',
      "A heap can be used if it has a 1 in the sum's highest column. Make three heaps have one.",
   },
   solution = [[
function winning_moves(heaps)
   local sum, moves = 0, {}
   for _, heap in ipairs(heaps) do
      sum = sum ~ heap
   end
   for i, heap in ipairs(heaps) do
      local left = heap ~ sum
      if left < heap then
         table.insert(moves, i .. ":" .. heap - left)
      end
   end
   return moves
end

function example()
   return { 3, 5, 7 }
end
]],
   argument = [[
No. Each heap offers one candidate, to leave heap ~ sum, and that is smaller exactly
if the heap has a 1 in the highest column of the sum. The sum has a 1 there, so an odd
number of heaps do. A won position therefore has an odd number of winning moves.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      for length = 1, 3 do
         for _, heaps in ipairs(duel.all_heaps(length, 6)) do
            try(pupil, heaps)
         end
      end
      try(pupil, { 3, 5, 7, 11 })
      try(pupil, { 1 << 50, 0, 123456789012345, (1 << 50) + 9, (1 << 50) + 1 })
      return ("Your lists agree with the solver's, and your example has %d winning moves."):format(try_example(pupil))
   end,
}
