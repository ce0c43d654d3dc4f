--- Retrograde analysis, for defined games that can return to an earlier position. It lists the positions breadth
--- first, and works back from the finished games: a position is decided once the side to move has a move to one
--- that it wins, or once all its moves lead to decided ones. From the others, play can go on for ever.
local node = require "zaidimas.games.node"

local retrograde = {}

--- The positions found so far, numbered from 1, the root. An edge is a move; those into one position form a chain.
---@class zaidimas.games.Graph
---@field numbers table<zaidimas.Side, table<any, integer>> by the side to move and the key
---@field sides integer[] 1 where White is to move, and -1 where Black is
---@field move_counts integer[]
---@field first_edge integer[] into each position, or 0
---@field edges integer[][] in chunks; each has the next edge of its chain, or 0, above the position that it leaves
---@field edge_count integer
---@field endings table<integer, number> the `node.worth` of each finished game
---@field frontier zaidimas.games.Layer the positions whose moves are still untried
---@field depth integer of the frontier
---@field openings integer[] the position after each move of the root

--- Some positions. With a table for each, Lua's collector would hold up a search in steps.
---@class zaidimas.games.Layer
---@field numbers integer[]
---@field states any[]
---@field turns zaidimas.Side[]
---@field moves any[] those of one position after those of another
---@field move_count integer

--- What is decided so far.
---@class zaidimas.games.Decided
---@field worths (number|false)[] for White
---@field plies (integer|false)[] until the game ends so

--- The graph is analysed again whenever it has grown by this factor.
local GROWTH = 1.5

--- One long list of edges would hold up a search in steps, whenever it grew and whenever Lua collected garbage.
local EDGES_PER_CHUNK = 1024

local SOURCE_BITS = 32
local SOURCE_MASK = (1 << SOURCE_BITS) - 1

---@param graph zaidimas.games.Graph
---@param parent integer
---@param child integer
local function add_edge(graph, parent, child)
   local count = graph.edge_count
   if count % EDGES_PER_CHUNK == 0 then
      table.insert(graph.edges, {})
   end
   graph.edges[count // EDGES_PER_CHUNK + 1][count % EDGES_PER_CHUNK + 1] = graph.first_edge[child] << SOURCE_BITS
      | parent
   graph.first_edge[child], graph.edge_count = count + 1, count + 1
end

---@param graph zaidimas.games.Graph
---@param edge integer
---@return integer parent, integer next_edge
local function read_edge(graph, edge)
   local packed = graph.edges[(edge - 1) // EDGES_PER_CHUNK + 1][(edge - 1) % EDGES_PER_CHUNK + 1]
   return packed & SOURCE_MASK, packed >> SOURCE_BITS
end

---@return zaidimas.games.Layer
local function new_layer()
   return { numbers = {}, states = {}, turns = {}, moves = {}, move_count = 0 }
end

--- The number of a position, which is added to the graph if it is new.
---@param graph zaidimas.games.Graph
---@param inquiry zaidimas.games.Inquiry
---@param state any
---@param turn zaidimas.Side
---@return integer
local function number_of(graph, inquiry, state, turn)
   local rules = inquiry.at.rules
   local numbers, key = graph.numbers[turn], node.state_key(rules, state)
   if not numbers[key] then
      local number, winner, moves = #graph.sides + 1, rules.survey(state, turn)
      numbers[key], graph.sides[number] = number, node.SIGN[turn]
      graph.move_counts[number], graph.first_edge[number] = #moves, 0
      if winner then
         graph.endings[number] = node.worth(winner, inquiry.wants_margin and rules.score(state) or 0)
      else
         local layer, place = graph.frontier, #graph.frontier.numbers + 1
         layer.numbers[place], layer.states[place], layer.turns[place] = number, state, turn
         table.move(moves, 1, #moves, layer.move_count + 1, layer.moves)
         layer.move_count = layer.move_count + #moves
      end
   end
   return numbers[key]
end

--- Tries every move of the frontier, which then lies one ply deeper.
---@param graph zaidimas.games.Graph
---@param inquiry zaidimas.games.Inquiry
local function expand(graph, inquiry)
   local rules, layer, tried = inquiry.at.rules, graph.frontier, 0
   graph.frontier, graph.depth = new_layer(), graph.depth + 1
   for place, parent in ipairs(layer.numbers) do
      local state, turn = layer.states[place], layer.turns[place]
      for i = 1, graph.move_counts[parent] do
         local child = number_of(graph, inquiry, node.state_after(rules, state, turn, layer.moves[tried + i]))
         add_edge(graph, parent, child)
         if parent == 1 then
            graph.openings[i] = child
         end
         inquiry.spend(node.STEPS_PER_MOVE)
      end
      tried, inquiry.nodes = tried + graph.move_counts[parent], inquiry.nodes + graph.move_counts[parent]
   end
end

--- The finished games in groups by the size of their worth, the largest first.
---@param graph zaidimas.games.Graph
---@param spend zaidimas.Spend
---@return integer[][]
local function endings_by_size(graph, spend)
   local groups, group_of = {}, {}
   for number, worth in pairs(graph.endings) do
      local size = math.abs(worth)
      if not group_of[size] then
         group_of[size] = { size = size }
         table.insert(groups, group_of[size])
      end
      table.insert(group_of[size], number)
      spend(1)
   end
   table.sort(groups, function(a, b)
      return a.size > b.size
   end)
   return groups
end

--- A list with one value for every position. Filled in rising order, it stays an array, which is quick to enlarge.
---@param graph zaidimas.games.Graph
---@param value any
---@param spend zaidimas.Spend
---@return any[]
local function for_every_position(graph, value, spend)
   local list = {}
   for number = 1, #graph.sides do
      list[number] = value
      node.pace(spend, number)
   end
   return list
end

--- Works back from the endings. The largest margins go first, so a winner gets the largest that it can force, and
--- a loser the smallest. Each group spreads breadth first, so a winner gets the fewest plies, and a loser the most.
---@param graph zaidimas.games.Graph
---@param spend zaidimas.Spend
---@return zaidimas.games.Decided
local function decide(graph, spend)
   local worths, plies = for_every_position(graph, false, spend), for_every_position(graph, false, spend)
   local decided_moves = for_every_position(graph, 0, spend)
   for _, queue in ipairs(endings_by_size(graph, spend)) do
      for _, number in ipairs(queue) do
         worths[number], plies[number] = worths[number] or graph.endings[number], plies[number] or 0
         local edge = graph.first_edge[number]
         while edge > 0 do
            local parent
            parent, edge = read_edge(graph, edge)
            decided_moves[parent] = decided_moves[parent] + 1
            local is_forced = decided_moves[parent] == graph.move_counts[parent]
            if not worths[parent] and (is_forced or worths[number] * graph.sides[parent] > 0) then
               worths[parent], plies[parent] = worths[number], plies[number] + 1
               table.insert(queue, parent)
            end
            spend(1)
         end
      end
   end
   return { worths = worths, plies = plies }
end

---@param graph zaidimas.games.Graph
---@param question zaidimas.core.Question
---@return integer number of the position that it is about
local function subject_of(graph, question)
   return graph.openings[question.opening] or 1
end

--- Whether more of the graph could change none of the answers. A win counts only once every shorter game has been
--- listed: it is then the quickest, so that each move of the winner brings the end nearer.
---@param graph zaidimas.games.Graph
---@param decided zaidimas.games.Decided
---@param questions zaidimas.core.Question[]
---@return boolean
local function is_final(graph, decided, questions)
   for _, question in ipairs(questions) do
      local plies = decided.plies[subject_of(graph, question)]
      if not plies or plies + math.min(question.opening, 1) > graph.depth then
         return false
      end
   end
   return true
end

--- The place in the root's list of a move that keeps its worth and, if that is decided, gets a ply nearer the end.
---@param graph zaidimas.games.Graph
---@param decided zaidimas.games.Decided
---@return integer?
local function best_opening(graph, decided)
   local worths, plies = decided.worths, decided.plies
   for i, child in ipairs(graph.openings) do
      if (worths[child] or 0) == (worths[1] or 0) and (not plies[1] or plies[child] == plies[1] - 1) then
         return i
      end
   end
end

---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@return zaidimas.games.Graph, zaidimas.games.Decided
local function analyse(inquiry, questions)
   ---@type zaidimas.games.Graph
   local graph = {
      numbers = { white = {}, black = {} },
      sides = {},
      move_counts = {},
      first_edge = {},
      edges = {},
      edge_count = 0,
      endings = {},
      frontier = new_layer(),
      depth = 0,
      openings = {},
   }
   number_of(graph, inquiry, inquiry.at.state, inquiry.at.turn)
   local analysed = 0
   while #graph.frontier.numbers > 0 do
      expand(graph, inquiry)
      if not inquiry.wants_margin and #graph.frontier.numbers > 0 and #graph.sides >= GROWTH * analysed then
         local decided = decide(graph, inquiry.spend)
         if is_final(graph, decided, questions) then
            return graph, decided
         end
         analysed = #graph.sides
      end
   end
   return graph, decide(graph, inquiry.spend)
end

--- Answers questions about a game that is not over. The value is "endless" where neither side can force a win
--- and play need not end, unless the rules call that a draw.
---@param inquiry zaidimas.games.Inquiry
---@param questions zaidimas.core.Question[]
---@return zaidimas.games.Answer[]
function retrograde.ask(inquiry, questions)
   local graph, decided = analyse(inquiry, questions)
   local answers = {}
   for i, question in ipairs(questions) do
      local number = subject_of(graph, question)
      local worth = decided.worths[number]
      local value, margin = node.split_worth((worth or 0) * graph.sides[number])
      answers[i] = {
         value = worth and value or inquiry.at.rules.repetition or "endless",
         move = question.opening == 0 and best_opening(graph, decided) or 0,
         plies = decided.plies[number] or nil,
         margin = margin,
      }
   end
   return answers
end

return retrograde
