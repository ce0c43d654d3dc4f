--- A shortest program by breadth-first search. Where the commands can be undone it works from both ends, and always
--- widens the narrower one. That is mostly the far end: any number can be doubled, but only every other one halved.
local shards = require "zaidimas.executors.shards"

--- A front is kept in lists of this length, for the reason that shards.lua gives.
local BATCH = 4096

--- One end of the search, with all that it has reached.
---@class zaidimas.executors.Wave
---@field machine? zaidimas.executors.Machine nil if this end cannot move
---@field goal integer the other end
---@field front integer[][] the numbers that were reached last, in batches
---@field width integer how many those are
---@field sources fun(number: integer): table<integer, integer> from where each was reached; the origin, from itself

---@param machine zaidimas.executors.Machine?
---@param origin integer
---@param goal integer
---@return zaidimas.executors.Wave
local function new_wave(machine, origin, goal)
   local sources = shards.new()
   sources(origin)[origin] = origin
   return { machine = machine, goal = goal, front = { { origin } }, width = 1, sources = sources }
end

--- Adds to a wave's front whatever one command makes of a number. Returns a number that the other wave has too, if any.
---@param wave zaidimas.executors.Wave
---@param other zaidimas.executors.Wave
---@param number integer
---@return integer?
local function expand(wave, other, number)
   local machine = assert(wave.machine)
   for _, command in ipairs(machine.list) do
      local result = machine:step(command, number)
      local sources = result and wave.sources(result)
      if result and sources and not sources[result] and not machine:has_passed(result, wave.goal) then
         sources[result] = number
         if other.sources(result)[result] then
            return result
         elseif wave.width % BATCH == 0 then
            table.insert(wave.front, {})
         end
         table.insert(wave.front[#wave.front], result)
         wave.width = wave.width + 1
      end
   end
end

--- Takes a wave one command further. Returns the number at which it meets the other, if it does.
---@param wave zaidimas.executors.Wave
---@param other zaidimas.executors.Wave
---@param spend zaidimas.Spend
---@return integer?
local function advance(wave, other, spend)
   local front = wave.front
   wave.front, wave.width = {}, 0
   for _, batch in ipairs(front) do
      for _, number in ipairs(batch) do
         local meeting = expand(wave, other, number)
         if meeting then
            return meeting
         end
         spend(#wave.machine.list)
      end
   end
end

--- The commands by which a wave came to a number, the last one first, as places in the machine's list.
---@param wave zaidimas.executors.Wave
---@param number integer
---@param spend zaidimas.Spend
---@return integer[]
local function retrace(wave, number, spend)
   local places, source = {}, wave.sources(number)[number]
   while source ~= number do
      for place, command in ipairs(wave.machine.list) do
         if wave.machine:step(command, source) == number then
            table.insert(places, place)
            break
         end
      end
      number, source = source, wave.sources(source)[source]
      spend(1)
   end
   return places
end

--- A program with the fewest commands, or false if there is none.
---@param machine zaidimas.executors.Machine
---@param from integer
---@param to integer
---@param spend zaidimas.Spend
---@return string[]|false
return function(machine, from, to, spend)
   local forward, backward = new_wave(machine, from, to), new_wave(machine:reversed(), to, from)
   local meeting = from == to and from or nil
   while not meeting do
      if forward.width == 0 or backward.width == 0 then
         return false
      elseif backward.machine and backward.width <= forward.width then
         meeting = advance(backward, forward, spend)
      else
         meeting = advance(forward, backward, spend)
      end
   end
   local program, first_half = {}, retrace(forward, meeting, spend)
   for i = #first_half, 1, -1 do
      table.insert(program, machine.commands[first_half[i]])
   end
   for _, place in ipairs(retrace(backward, meeting, spend)) do
      table.insert(program, machine.commands[place])
   end
   return program
end
