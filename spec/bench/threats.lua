-- Wins by threats in five in a row. The engine Rapfi and our own plain alpha-beta get the first few of each kind.
local certificate = require "zaidimas.games.certificate"
local games = require("zaidimas").games
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local timing = require "spec.bench.timing"

local POSITIONS, BASELINE_POSITIONS, RAPFI_SECONDS = 40, 4, 10

local rapfi = timing.peer("RAPFI", "Rapfi's pbrain-rapfi program")

-- Its input stays open until it has moved, or it would stop thinking.
local ASK_RAPFI = [[cd %s && mkfifo input && %s <input | { exec 3>input; cat game >&3; sed '/^[0-9]*,[0-9]*$/q'; }]]
local GAME = "START %d\nINFO timeout_turn %d\nINFO timeout_match 0\nINFO thread_num 1\nBOARD\n%sDONE\n"

-- Whether Rapfi announces a win for White, who is to move; and its seconds of thinking, by its own clock.
-- It makes a forced move without a word.
local function ask_rapfi(position, size)
   local stones = { white = {}, black = {} }
   for row = 1, size do
      for column = 1, size do
         local side = position:at(row, column)
         table.insert(stones[side] or {}, ("%d,%d,%d\n"):format(column - 1, row - 1, side == "white" and 1 or 2))
      end
   end
   local folder <close> = shell.folder()
   local board = table.concat(stones.white) .. table.concat(stones.black)
   shell.write(folder / "game", GAME:format(size, 1000 * RAPFI_SECONDS, board))
   local output = shell.run(ASK_RAPFI:format(shell.quote(folder.path), shell.quote(rapfi))).out
   assert(output:find "%d,%d+\n$", output)
   return output:find "Eval %+M" ~= nil, (output:match "Time (%d+)ms" or 0) / 1000
end

local function report_rapfi(positions, size)
   local wins, slowest = 0, 0
   for _, position in ipairs(rapfi and positions or {}) do
      local has_won, seconds = ask_rapfi(position, size)
      wins, slowest = wins + (has_won and 1 or 0), math.max(slowest, seconds)
   end
   if rapfi then
      timing.report("   Rapfi", slowest, ("the slowest of %d, with %d wins"):format(#positions, wins))
   end
end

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
      local draw, slowest, wins, by_baseline, shared = random.new(size), 0, 0, 0, {}
      for i = 1, POSITIONS do
         local position = scattered(size, case[2], draw)
         local seconds, solution = timing.ours(function()
            return position:solve { seconds = 10 }
         end)
         slowest, wins = math.max(slowest, seconds), wins + (solution.value == "win" and 1 or 0)
         if i <= BASELINE_POSITIONS then
            shared[i], by_baseline = position, by_baseline + (position:solve { plain = true, seconds = 1 } and 1 or 0)
         end
      end
      local result = ("the slowest of %d, with %d wins; the baseline proves %d of %d"):format(
         POSITIONS,
         wins,
         by_baseline,
         BASELINE_POSITIONS
      )
      timing.report(("%s, %dx%d"):format(case[1], size, size), slowest, result)
      report_rapfi(shared, size)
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
report_rapfi({ start:after "l8", start:after "l12", start:after "o8", start:after "o15" }, 15)

local path = folder.path .. "/five.cert"
assert(start:after(hardest):solve { certificate = path })
local seconds, claim = timing.ours(function()
   return certificate.check(path)
end)
timing.report("   checking its certificate", seconds, ("%d lemmas"):format(claim.lemmas))
