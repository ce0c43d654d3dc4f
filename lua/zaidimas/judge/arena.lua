--- Many games at once: each is a coroutine that waits for its own process.
local core = require "zaidimas.core"
local process = require "zaidimas.io.process"

---@class zaidimas.ArenaOptions
---@field count integer games to play
---@field lanes integer games at a time
---@field play fun(number: integer): zaidimas.JudgedGame?, string?, string? yields a child and the seconds to wait
---@field progress? fun(progress: zaidimas.Progress): boolean?

---@class zaidimas.Lane
---@field number integer
---@field thread thread
---@field child? zaidimas.core.Child
---@field seconds? number

--- Ctrl-C and the progress function get their turn this often.
local TICK_SECONDS = 0.1

--- Lets a game go on. If it finishes, returns what it returned.
---@param lane zaidimas.Lane
---@return table? results
local function resume(lane)
   local results = table.pack(coroutine.resume(lane.thread, lane.number))
   if not results[1] then
      error(results[2], 0)
   elseif coroutine.status(lane.thread) == "dead" then
      return { table.unpack(results, 2, 4) }
   end
   lane.child, lane.seconds = results[2], results[3]
end

---@param lanes zaidimas.Lane[]
local function await(lanes)
   local children, seconds = {}, TICK_SECONDS
   for _, lane in ipairs(lanes) do
      children[#children + 1], seconds = lane.child, math.min(seconds, lane.seconds or 0)
   end
   process.await(children, seconds)
end

--- Returns a function that reports so many finished games now and then, and says whether to go on.
---@param options zaidimas.ArenaOptions
---@return fun(finished: integer): boolean
local function reporter(options)
   local began, reported = core.clock(), -math.huge
   return function(finished)
      local seconds = core.clock() - began
      if not options.progress or seconds < reported + TICK_SECONDS then
         return true
      end
      reported = seconds
      return options.progress { seconds = seconds, nodes = finished, fraction = finished / options.count } ~= false
   end
end

--- Plays games 1, 2, ... up to the first that is lost. Which that is does not depend on the number of lanes.
---@param options zaidimas.ArenaOptions
---@param record fun(game: zaidimas.JudgedGame) gets the games in order
---@return true? finished
---@return string? message
---@return string? code
return function(options, record)
   local lanes = {} ---@type zaidimas.Lane[]
   local finished, started, recorded, last, report = {}, 0, 0, options.count, reporter(options)
   while recorded < last do
      while #lanes < options.lanes and started < last do
         started = started + 1
         lanes[#lanes + 1] = { number = started, thread = coroutine.create(options.play) }
      end
      await(lanes)
      for i = #lanes, 1, -1 do
         local results = resume(lanes[i])
         if results and not results[1] then
            return nil, results[2], results[3]
         elseif results then
            local number = table.remove(lanes, i).number
            finished[number] = results[1]
            last = results[1].verdict == "accepted" and last or math.min(last, number)
         end
      end
      while recorded < last and finished[recorded + 1] do
         recorded = recorded + 1
         record(finished[recorded])
         finished[recorded] = nil
      end
      if not report(recorded) then
         return nil, "no verdict: the progress function stopped the judge", "budget"
      end
   end
   return true
end
