-- Tunes csrc/games/threats/weights.c, and prints its new table. `make bench` does not run it:
--
--     lua5.4 spec/bench/tune_threats.lua CPU_SECONDS MOST_NODES SEED
--
-- Each step nudges all the weights at random, solves one seeded opening with the nudge and one against it, and moves
-- towards the one that took fewer nodes. Openings that are trivial, or too hard for both, teach nothing.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local games = require("zaidimas").games
local native = require "zaidimas.games.native"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local unwrap = require("zaidimas.games.position").unwrap

local seconds, most_nodes, draw = tonumber(arg[1]), tonumber(arg[2]), random.new(tonumber(arg[3]))
local FIRST_RATE, LAST_RATE = 0.04, 0.01

local names, weights = {}, {}
for name, weight in shell.read("csrc/games/threats/weights.c"):gmatch "%.([%l_.]+) = ([%d.]+)F" do
   names[#names + 1], weights[#names + 1] = name, tonumber(weight)
end

-- h8, and three or five more stones, each near one of White's.
local function opening()
   local position, count = games.mnk({ size = 15 }):after "h8", draw(3) == 1 and 6 or 4
   while #position:history() < count do
      local history = position:history()
      local row, column = position:coordinates(history[2 * draw((#history + 1) // 2) - 1])
      local reach = position:turn() == "white" and math.min(draw(2), draw(2)) or draw(3)
      row, column = row + draw(2 * reach + 1) - reach - 1, column + draw(2 * reach + 1) - reach - 1
      position = position:at(row, column) and position or position:after(position:cell(row, column))
   end
   return native.board_of(unwrap(position))
end

-- The logarithm of the nodes. A search that fails counts for three times its own.
local function cost(board, nudges, sign)
   local task = { { opening = 0, known = "unknown" }, prunings = {}, nodes = most_nodes, weights = {} }
   for i, weight in ipairs(weights) do
      task.weights[i] = weight * math.exp(sign * nudges[i])
   end
   local answers = assert(core.prove_by_threats(board, task, budget.from { memory_mb = 100 }))
   return math.log(200 + (answers.proof and answers.nodes or 3 * most_nodes))
end

while os.clock() < seconds do
   local board, nudges = opening(), {}
   for i, weight in ipairs(weights) do
      local is_exponent = weight > 1.5 and (names[i]:find "^attack" or names[i] == "bare_effort")
      nudges[i] = (2 * draw(2) - 3) * (is_exponent and 0.6 / math.max(weight, 4) or 0.35)
   end
   local gain = math.max(-2, math.min(cost(board, nudges, -1) - cost(board, nudges, 1), 2))
   local rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * os.clock() / seconds
   for i, nudge in ipairs(nudges) do
      weights[i] = weights[i] * math.exp(rate * gain * nudge)
   end
end

for i, name in ipairs(names) do
   print(("    .%s = %#.3gF,"):format(name, weights[i]))
end
