local duel = require "zaidimas.lessons.duel"
local random = require "zaidimas.base.random"
local show = require "zaidimas.lessons.show"
local zaidimas = require "zaidimas"

local TREES = 120

---@param pupil zaidimas.Pupil
---@param parents integer[]
local function try(pupil, parents)
   local reply = pupil:call("opening", parents, function(smaller)
      assert(type(smaller) == "table" and #smaller < #parents, "advise knows only trees that are smaller than yours")
      return tonumber(assert(zaidimas.games.tree_nim({ parents = smaller }):winning_moves())[1] or "")
   end)
   local start = zaidimas.games.tree_nim { parents = parents }
   local after = start:after(duel.legal_move(reply, start, reply[1], show.block(start)))
   local solution = assert(after:solve())
   reply:demand(solution.value == "loss", "then Black wins with %s:%s", solution.move, show.block(after))
end

---@type zaidimas.ExerciseDefinition
return {
   title = "Cut the trunk",
   label = "Gravner's tree nim",
   text = [[
In tree nim only the root, vertex 1, is black at first. A move picks a white vertex
and blackens the whole path from it to the black part. The last move wins.
A tree is the list of the parents of the vertices 2, 3, 4, ...

   { 1, 2, 2 }    [1] --- 2 -+- 3      White picks 2, and wins: 3 and 4 are
                             `- 4      left, one for each side.

If the root has just one child, vertex 2, then White always wins. The proof looks at
the smaller tree without that trunk, whose root is 2: here it is { 1, 1 }.

Write opening(parents, advise), which returns a winning first vertex. For a smaller
tree than yours, advise(parents) gives a winning vertex, or nil if there is none.
]],
   starter = [[
function opening(parents, advise)
   return 2
end
]],
   hints = {
      "Cut the trunk: leave out the first parent, and lower all the others by 1.",
      "If the mover loses the smaller tree, hand it to Black. If the mover wins it, can you make that move yourself?",
      "A path to any vertex blackens the trunk on its way. Remember to raise the advised number by 1 again.",
   },
   solution = [[
function opening(parents, advise)
   local smaller = {}
   for i = 2, #parents do
      smaller[i - 1] = parents[i] - 1
   end
   local vertex = advise(smaller)
   return vertex and vertex + 1 or 2
end
]],
   argument = [[
One side wins the smaller tree. If it is the first player, White makes that winning move,
and its path takes the trunk along: the position is the same as in the smaller game. If it
is the second player, White takes only the trunk, and is the second player on what is left.
]],
   forbidden = duel.SOLVERS,
   check = function(pupil)
      local draw = random.new(7)
      for round = 0, TREES - 1 do
         local parents = { 1 }
         for vertex = 3, 2 + round // 10 do
            parents[vertex - 1] = 1 + draw(vertex - 2)
         end
         try(pupil, parents)
      end
      return ("The solver confirms that your opening wins on each of %d trees."):format(TREES)
   end,
}
