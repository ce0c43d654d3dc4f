--- Counts programs as the paths of a graph. A state is a number, with the stops that have been passed on the way to it.
local machine = require "zaidimas.executors.machine"

---@class zaidimas.executors.Route
---@field from integer
---@field to integer
---@field through integer[] the stops
---@field avoid table<integer, true>

---@class zaidimas.executors.State
---@field number integer
---@field ahead integer a bit for each stop that is still to be passed
---@field [integer] zaidimas.executors.State those from which one command leads here

---@class zaidimas.executors.Graph
---@field states zaidimas.executors.State[] in the order in which they were found
---@field index table<integer, table<integer, zaidimas.executors.State>> by `ahead`, then by number

local FIRST_LOOK = 256

--- The state on arriving at a number; nil if no program that counts can go on from there.
---@param graph zaidimas.executors.Graph
---@param of zaidimas.executors.Machine
---@param route zaidimas.executors.Route
---@param number integer?
---@param ahead integer
---@return zaidimas.executors.State?
local function arrive(graph, of, route, number, ahead)
   if not number or route.avoid[number] or machine.has_passed(of, number, route.to) then
      return nil
   end
   for i, stop in ipairs(route.through) do
      if stop == number then
         ahead = ahead & ~(1 << i)
      elseif ahead & 1 << i ~= 0 and machine.has_passed(of, number, stop) then
         return nil
      end
   end
   local known = graph.index[ahead] or {}
   if not known[number] then
      graph.index[ahead], known[number] = known, { number = number, ahead = ahead }
      graph.states[#graph.states + 1] = known[number]
   end
   return known[number]
end

--- For each state from which the goal can be reached, the number of its commands after which it still can.
---@param goal zaidimas.executors.State
---@param spend zaidimas.Spend
---@return table<zaidimas.executors.State, integer>
local function useful_exits(goal, spend)
   local exits, queue = { [goal] = 0 }, { goal }
   for _, state in ipairs(queue) do
      for _, before in ipairs(state) do
         queue[#queue + 1] = not exits[before] and before or nil
         exits[before] = (exits[before] or 0) + 1
      end
      spend(1)
   end
   return exits
end

--- Adds up the paths backwards from the goal. A state is settled when all its exits are, which on a loop is never.
---@param start zaidimas.executors.State
---@param goal zaidimas.executors.State
---@param spend zaidimas.Spend
---@return integer|"infinite"|"overflow"
local function count_paths(start, goal, spend)
   local exits, paths, has_overflowed = useful_exits(goal, spend), { [goal] = 1 }, false
   local settled = { exits[goal] == 0 and goal or nil }
   for _, state in ipairs(settled) do
      for _, before in ipairs(state) do
         paths[before], exits[before] = (paths[before] or 0) + paths[state], exits[before] - 1
         has_overflowed = has_overflowed or paths[before] < 0
         settled[#settled + 1] = exits[before] == 0 and before or nil
      end
      spend(1)
   end
   return exits[start] > 0 and "infinite" or has_overflowed and "overflow" or paths[start]
end

--- The graph may have no end, so each time that it doubles, it is searched for a loop that would settle the matter.
---@param of zaidimas.executors.Machine
---@param route zaidimas.executors.Route
---@param spend zaidimas.Spend
---@return integer|"infinite"|"overflow"
return function(of, route, spend)
   local graph, next_look = { states = {}, index = { [0] = {} } }, FIRST_LOOK
   local start = arrive(graph, of, route, route.from, (1 << #route.through + 1) - 2)
   local function tally()
      local goal = graph.index[0][route.to]
      return start and goal and count_paths(start, goal, spend) or 0
   end
   for explored, state in ipairs(graph.states) do
      for _, command in ipairs(of.list) do
         local after = arrive(graph, of, route, machine.step(of, command, state.number), state.ahead)
         if after then
            after[#after + 1] = state
         end
      end
      spend(1)
      if explored == next_look then
         next_look = 2 * explored
         if tally() == "infinite" then
            return "infinite"
         end
      end
   end
   return tally()
end
