-- Wins by threats in five in a row. The baseline is our own plain alpha-beta, given a second for each short win.
local certificate = require "zaidimas.games.certificate"
local games = require("zaidimas").games
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"

local POSITIONS, BASELINE_POSITIONS = 40, 4

-- Some stones about the centre, as { down, across }, among five seeded ones of each side that keep off the cells
-- which the win needs. They may give Black fours to answer with, and now and then one that wins first.
local DOUBLE_THREE = { white = { { 0, 1 }, { 0, 2 }, { 1, 0 }, { 2, 0 } }, black = {} }
local CHAIN_OF_FOURS = {
   white = { { 0, -3 }, { 0, -2 }, { 0, -1 }, { 1, 0 }, { 2, 0 }, { 3, 1 }, { 3, 2 }, { 2, 4 }, { 1, 5 } },
   black = { { 0, -4 }, { -1, 0 }, { 3, -1 }, { -3, -3 }, { -3, -2 }, { -3, -1 } },
}

local function scattered(size, pattern, draw)
   local empty, centre, stones = games.mnk { size = size }, (size + 1) // 2, { white = {}, black = {} }
   for side, places in pairs(pattern) do
      for i, place in ipairs(places) do
         stones[side][i] = empty:cell(centre + place[1], centre + place[2])
      end
   end
   local position = games.mnk { size = size, stones = stones }
   while #position:history() < 10 do
      local down, across = draw(13) - 7, draw(13) - 7
      local is_needed = down == 0 or across == 0 or math.abs(down) == 3 or down + across == 6 or down == across
      if not is_needed and not position:at(centre + down, centre + across) then
         position = position:after(position:cell(centre + down, centre + across))
      end
   end
   return position
end

for _, case in ipairs { { "a double three", DOUBLE_THREE }, { "a chain of fours", CHAIN_OF_FOURS } } do
   for _, size in ipairs { 15, 20 } do
      local draw, slowest, wins, by_baseline = random.new(size), 0, 0, 0
      for i = 1, POSITIONS do
         local position = scattered(size, case[2], draw)
         local seconds, solution = timing.ours(function()
            return position:solve { seconds = 10 }
         end)
         slowest, wins = math.max(slowest, seconds), wins + (solution.value == "win" and 1 or 0)
         if i <= BASELINE_POSITIONS and position:solve { plain = true, seconds = 1 } then
            by_baseline = by_baseline + 1
         end
      end
      local result = ("the slowest of %d, with %d wins; the baseline proves %d of %d"):format(
         POSITIONS,
         wins,
         by_baseline,
         BASELINE_POSITIONS
      )
      timing.report(("%s, %dx%d"):format(case[1], size, size), slowest, result)
   end
end

-- One of each set of replies that the symmetries of the board exchange.
local folder <close> = shell.folder()
local start, total, slowest, hardest = games.mnk({ size = 15 }):after "h8", 0, 0, nil
for across = 4, 7 do
   for down = 0, across do
      local reply = start:cell(8 + down, 8 + across)
      local seconds, solution = timing.ours(function()
         return start:after(reply):solve()
      end)
      assert(solution.value == "win")
      total = total + seconds
      if seconds > slowest then
         slowest, hardest = seconds, reply
      end
   end
end
timing.report("h8, a reply 4 or more away", slowest, ("the slowest, %s; all 26 take %.1f s"):format(hardest, total))

local path = folder.path .. "/five.cert"
assert(start:after(hardest):solve { certificate = path })
local seconds, claim = timing.ours(function()
   return certificate.check(path)
end)
timing.report("   checking its certificate", seconds, ("%d lemmas"):format(claim.lemmas))
