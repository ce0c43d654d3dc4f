--- Counts programs as the paths of a graph. A stop is a number that a program must show. A state is a number, with the
--- stops and the commands that are still to come; the goal is the last number with none of either.
local shards = require "zaidimas.executors.shards"

--- What the programs that count must do.
---@class zaidimas.executors.Route
---@field from integer
---@field to integer
---@field through integer[] the stops
---@field avoid table<integer, true>
---@field length? integer the exact number of commands

---@class zaidimas.executors.State
---@field number integer
---@field stops integer a bit for each stop that is still to come
---@field left? integer the commands that are still to come, if the route has a length
---@field exits integer while counting: its commands that lead towards the goal, and are not yet added up
---@field paths integer while counting: the programs from here to the goal
---@field [integer] zaidimas.executors.State those from which one command leads here

---@class zaidimas.executors.Graph
---@field machine zaidimas.executors.Machine
---@field route zaidimas.executors.Route
---@field states zaidimas.executors.State[] in the order in which they were found
---@field index fun(number: integer): table<integer|string, zaidimas.executors.State>
---@field goal? zaidimas.executors.State once it is found

--- The size of the graph when it is first searched for a loop.
local FIRST_LOOP_CHECK = 256

--- The stops that are still to come after a number; nil if one of them can no longer be reached.
---@param graph zaidimas.executors.Graph
---@param number integer
---@param stops integer
---@return integer?
local function stops_after(graph, number, stops)
   for i, stop in ipairs(graph.route.through) do
      if stop == number then
         stops = stops & ~(1 << i)
      elseif stops & 1 << i ~= 0 and graph.machine:has_passed(number, stop) then
         return nil
      end
   end
   return stops
end

--- The state on arriving at a number; nil if no program that counts can go on from there.
---@param graph zaidimas.executors.Graph
---@param number integer?
---@param stops_before integer
---@param left? integer
---@return zaidimas.executors.State?
local function arrive(graph, number, stops_before, left)
   local route = graph.route
   local stops = number and stops_after(graph, number, stops_before)
   if not number or not stops or route.avoid[number] or graph.machine:has_passed(number, route.to) then
      return nil
   end
   local known, key = graph.index(number), (left or stops ~= 0) and ("jjj"):pack(number, stops, left or 0) or number
   if not known[key] then
      known[key] = { number = number, stops = stops, exits = 0, paths = 0 }
      known[key].left = left
      table.insert(graph.states, known[key])
   end
   if number == route.to and stops == 0 and (left or 0) == 0 then
      graph.goal = known[key]
   end
   return known[key]
end

--- Sets every state's `exits`, and clears its `paths`.
---@param graph zaidimas.executors.Graph
---@param spend zaidimas.Spend
local function count_exits(graph, spend)
   for _, state in ipairs(graph.states) do
      state.exits, state.paths = 0, 0
      spend(1)
   end
   local queue = { graph.goal }
   for _, state in ipairs(queue) do
      for _, before in ipairs(state) do
         if before.exits == 0 and before ~= graph.goal then
            table.insert(queue, before)
         end
         before.exits = before.exits + 1
      end
      spend(1)
   end
end

--- Adds up the paths backwards from the goal. A state is settled when all its exits are, which on a loop is never.
---@param graph zaidimas.executors.Graph
---@param spend zaidimas.Spend
---@return integer|"infinite"|"overflow"
local function count_paths(graph, spend)
   local start, goal, has_overflowed = graph.states[1], graph.goal, false
   if not goal then
      return 0
   end
   count_exits(graph, spend)
   goal.paths = 1
   local settled = goal.exits == 0 and { goal } or {}
   for _, state in ipairs(settled) do
      for _, before in ipairs(state) do
         before.paths, before.exits = before.paths + state.paths, before.exits - 1
         has_overflowed = has_overflowed or before.paths < 0
         if before.exits == 0 then
            table.insert(settled, before)
         end
      end
      spend(1)
   end
   return start.exits > 0 and "infinite" or has_overflowed and "overflow" or start.paths
end

--- The number of programs. The graph may have no end, so each time that it doubles, it is searched for a loop on the
--- way to the goal, which would settle the matter.
---@param machine zaidimas.executors.Machine
---@param route zaidimas.executors.Route
---@param spend zaidimas.Spend
---@return integer|"infinite"|"overflow"
return function(machine, route, spend)
   local graph, next_check = { machine = machine, route = route, states = {}, index = shards.new() }, FIRST_LOOP_CHECK
   arrive(graph, route.from, (1 << #route.through + 1) - 2, route.length)
   for explored, state in ipairs(graph.states) do
      for _, command in ipairs(state.left == 0 and {} or machine.list) do
         local after = arrive(graph, machine:step(command, state.number), state.stops, state.left and state.left - 1)
         if after then
            table.insert(after, state)
         end
      end
      spend(#machine.list)
      if explored == next_check then
         next_check = 2 * explored
         if count_paths(graph, spend) == "infinite" then
            return "infinite"
         end
      end
   end
   return count_paths(graph, spend)
end
