--- A shortest program by breadth-first search. Where the commands can be undone it works from both ends, and always
--- widens the narrower one. That is mostly the far end: any number can be doubled, but only every other one halved.
local machine = require "zaidimas.executors.machine"

--- One end of the search.
---@class zaidimas.executors.Wave
---@field machine? zaidimas.executors.Machine nil if this end cannot move
---@field goal integer the other end
---@field front integer[] the numbers that were reached last
---@field source table<integer, integer> the number from which each one was reached; the origin's is itself
---@field by table<integer, integer> and by which command of the list

---@param of zaidimas.executors.Machine?
---@param origin integer
---@param goal integer
---@return zaidimas.executors.Wave
local function new_wave(of, origin, goal)
   return { machine = of, goal = goal, front = { origin }, source = { [origin] = origin }, by = {} }
end

--- Takes a wave one command further. Returns the number at which it meets the other, if it does.
---@param wave zaidimas.executors.Wave
---@param other zaidimas.executors.Wave
---@param spend zaidimas.Spend
---@return integer?
local function advance(wave, other, spend)
   local of, front = assert(wave.machine), {}
   for _, number in ipairs(wave.front) do
      for place, command in ipairs(of.list) do
         local result = machine.step(of, command, number)
         if result and not wave.source[result] and not machine.has_passed(of, result, wave.goal) then
            wave.source[result], wave.by[result], front[#front + 1] = number, place, result
            if other.source[result] then
               return result
            end
         end
      end
      spend(1)
   end
   wave.front = front
end

---@param wave zaidimas.executors.Wave
---@param number integer
---@return integer[] places the commands on the way from the number back to the wave's origin
local function retrace(wave, number)
   local places = {}
   while wave.by[number] do
      places[#places + 1], number = wave.by[number], wave.source[number]
   end
   return places
end

--- Returns false if there is no program.
---@param of zaidimas.executors.Machine
---@param from integer
---@param to integer
---@param spend zaidimas.Spend
---@return string[]|false
return function(of, from, to, spend)
   local forward, backward = new_wave(of, from, to), new_wave(machine.reversed(of), to, from)
   local meeting = from == to and from or nil
   while not meeting do
      if #forward.front == 0 or #backward.front == 0 then
         return false
      elseif backward.machine and #backward.front <= #forward.front then
         meeting = advance(backward, forward, spend)
      else
         meeting = advance(forward, backward, spend)
      end
   end
   local program, first_half = {}, retrace(forward, meeting)
   for i = #first_half, 1, -1 do
      program[#program + 1] = of.commands[first_half[i]]
   end
   for _, place in ipairs(retrace(backward, meeting)) do
      program[#program + 1] = of.commands[place]
   end
   return program
end
