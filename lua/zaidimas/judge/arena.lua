--- Many games at once. Each runs in a lane: a coroutine that yields whenever it must wait for its own process.
local core = require "zaidimas.core"
local process = require "zaidimas.io.process"

--- What the judge's `progress` function gets. Its `nodes` are games.
---@class zaidimas.JudgeProgress: zaidimas.Progress
---@field seconds_left? number an estimate

---@class zaidimas.ArenaOptions
---@field schedule { count: integer, estimate?: number } its count of games may grow as they are recorded
---@field lanes integer games at a time
---@field seconds number no game but the first begins after so long
---@field play fun(number: integer): table?, string?, string? yields a child and the seconds to wait
---@field record fun(game: any, number: integer): boolean gets the games in order; false stops them
---@field progress? fun(progress: zaidimas.JudgeProgress): boolean?

---@class zaidimas.Lane
---@field number integer of its game
---@field thread thread
---@field is_alone boolean no other game runs beside it
---@field child? zaidimas.core.Child what it waits for
---@field seconds? number and for how long

---@class zaidimas.Arena
---@field options zaidimas.ArenaOptions
---@field width integer the games that may run at a time
---@field lanes zaidimas.Lane[]
---@field postponed integer[] games whose process could not start, and which get another try
---@field finished table<integer, table> those that wait for an earlier one to be recorded
---@field started integer
---@field recorded integer
---@field began number

--- Ctrl-C and the progress function get their turn this often.
local TICK_SECONDS = 0.1

---@param arena zaidimas.Arena
---@return boolean
local function has_new_game(arena)
   local is_in_time = arena.started == 0 or core.clock() - arena.began < arena.options.seconds
   return is_in_time and arena.started < arena.options.schedule.count
end

---@param arena zaidimas.Arena
local function open_lanes(arena)
   while #arena.lanes < arena.width and (arena.postponed[1] or has_new_game(arena)) do
      local number = table.remove(arena.postponed, 1)
      if not number then
         arena.started = arena.started + 1
         number = arena.started
      end
      local is_alone = arena.width == 1
      table.insert(arena.lanes, { number = number, thread = coroutine.create(arena.options.play), is_alone = is_alone })
   end
end

--- A lane that has yet to begin waits for nothing.
---@param lanes zaidimas.Lane[]
local function await(lanes)
   local children, seconds = {}, TICK_SECONDS
   for _, lane in ipairs(lanes) do
      children[#children + 1], seconds = lane.child, math.min(seconds, lane.seconds or 0)
   end
   if seconds > 0 then
      process.await(children, seconds)
   end
end

--- Lets every game go on. A process that cannot start beside others may lack only descriptors or memory,
--- so its game is postponed and fewer are played at a time. If it cannot start alone either, this says why.
---@param arena zaidimas.Arena
---@return string? message
---@return string? code
local function resume_lanes(arena)
   local waiting = {}
   for _, lane in ipairs(arena.lanes) do
      local is_resumed, first, second, code = coroutine.resume(lane.thread, lane.number)
      if not is_resumed then
         error(first, 0)
      elseif coroutine.status(lane.thread) == "suspended" then
         lane.child, lane.seconds = first, second
         table.insert(waiting, lane)
      elseif first then
         arena.finished[lane.number] = first
      elseif lane.is_alone then
         return second, code
      else
         table.insert(arena.postponed, lane.number)
         arena.width = math.max(arena.width - 1, 1)
      end
   end
   arena.lanes = waiting
end

--- Returns whether more games are wanted.
---@param arena zaidimas.Arena
---@return boolean
local function record_finished(arena)
   while arena.finished[arena.recorded + 1] do
      arena.recorded = arena.recorded + 1
      local game = arena.finished[arena.recorded]
      arena.finished[arena.recorded] = nil
      if not arena.options.record(game, arena.recorded) then
         return false
      end
   end
   return arena.recorded < arena.started or has_new_game(arena)
end

---@param arena zaidimas.Arena
---@return zaidimas.JudgeProgress
local function progress_of(arena)
   local seconds, schedule = core.clock() - arena.began, arena.options.schedule
   local share_played = arena.recorded / math.max(schedule.count, schedule.estimate or 0)
   local fraction = math.min(math.max(share_played, seconds / arena.options.seconds), 1)
   local seconds_left = fraction > 0 and seconds / fraction - seconds or nil
   return { seconds = seconds, nodes = arena.recorded, fraction = fraction, seconds_left = seconds_left }
end

--- Plays games 1, 2, ... until they, the time or the wish for more runs out.
--- They are recorded in that order, however many run at a time.
---@param options zaidimas.ArenaOptions
---@return true? finished
---@return string? message
---@return string? code
return function(options)
   ---@type zaidimas.Arena
   local arena = {
      options = options,
      width = options.lanes,
      lanes = {},
      postponed = {},
      finished = {},
      started = 0,
      recorded = 0,
      began = core.clock(),
   }
   local reported = -math.huge
   repeat
      open_lanes(arena)
      await(arena.lanes)
      local message, code = resume_lanes(arena)
      if message then
         return nil, message, code
      end
      local goes_on = record_finished(arena)
      if options.progress and core.clock() >= reported + TICK_SECONDS then
         reported = core.clock()
         if options.progress(progress_of(arena)) == false then
            return nil, "no verdict: the progress function stopped the judge", "budget"
         end
      end
   until not goes_on
   return true
end
