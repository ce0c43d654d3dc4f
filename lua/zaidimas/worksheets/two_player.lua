--- The worksheets of two-player games. In each task White is to move, and the solver has shown that just one move wins.
local explain = require "zaidimas.games.explain"
local games = require "zaidimas.games"
local grid = require "zaidimas.games.grid"
local languages = require "zaidimas.languages"
local node = require "zaidimas.games.node"
local pairings = require "zaidimas.games.explain.pairings"
local position = require "zaidimas.games.position"
local reasons = require "zaidimas.games.explain.reasons"

local two_player = {}

--- The boards are small. With no limit of time, the sheets do not depend on the machine's speed.
--- A position that needs more memory than this is passed over.
local MEMORY_MB = 8

---@param start zaidimas.Position
---@return string? move nil unless exactly one wins
local function only_winning_move(start)
   local moves = start:winning_moves { memory_mb = MEMORY_MB } or {}
   return #moves == 1 and moves[1] or nil
end

--- The task of a position whose one winning move is known.
---@param start zaidimas.Position
---@param move string
---@param identity string
---@param language zaidimas.Language
---@return zaidimas.worksheets.Task
---@return boolean? is_complete its reason needs no trust in the search
local function pose(start, move, identity, language)
   local account = explain.account { language = language.code, seconds = math.huge, memory_mb = MEMORY_MB }
   local is_complete = explain.add_move(account, position.unwrap(start), move)
   local task = {
      identity = identity,
      question = languages.fill(language, language.worksheet.only_move, { side = language.two_player.sides.white }),
      picture = start:show { format = "svg" },
      solved = start:show { format = "svg", marks = { move } },
      answer = move,
      reason = table.concat(account, "\n", 2),
   }
   return task, is_complete
end

--- Heaps of different sizes, from 1 up to `most`, and the largest at least `least`.
---@type zaidimas.worksheets.Kind
two_player.nim = {
   levels = {
      { heaps = 3, least = 3, most = 10 },
      { heaps = 3, least = 11, most = 15 },
      { heaps = 4, least = 4, most = 11 },
      { heaps = 5, least = 12, most = 15 },
   },
   try = function(level, draw, language)
      local heaps, sizes = {}, 0
      for i = 1, level.heaps do
         heaps[i] = draw(level.most)
         if sizes >> heaps[i] & 1 == 1 then
            return nil
         end
         sizes = sizes | 1 << heaps[i]
      end
      local start = games.nim { heaps = heaps }
      local move = math.max(table.unpack(heaps)) >= level.least and only_winning_move(start)
      return move and pose(start, move, tostring(sizes), language) or nil
   end,
}

local CHOMP_SIDE = 7

--- A bitten bar of `least` to `most` squares. With `has_pattern`, the winning bite leaves two equal arms, or steps
--- in two rows or columns. Without, it leaves no such pattern, but so few squares that the key can answer every move.
---@type zaidimas.worksheets.Kind
two_player.chomp = {
   has_board = true,
   levels = {
      { least = 6, most = 13, has_pattern = true },
      { least = 14, most = 20, has_pattern = true },
      { least = 9, most = 15, has_pattern = false },
      { least = 16, most = 20, has_pattern = false },
   },
   try = function(level, draw, language)
      local lengths, bites, left = {}, {}, level.least - 1 + draw(level.most - level.least + 1)
      while left > 0 do
         lengths[#lengths + 1] = draw(math.min(left, CHOMP_SIDE))
         left = left - lengths[#lengths]
      end
      table.sort(lengths, function(a, b)
         return a > b
      end)
      if #lengths > CHOMP_SIDE or #lengths < 2 or lengths[1] < 2 then
         return nil
      end
      for row = 2, #lengths do
         bites[#bites + 1] = lengths[row] < lengths[row - 1] and grid.name(row, lengths[row] + 1) or nil
      end
      local first = #bites % 2 == 0 and "white" or "black"
      local start = games.chomp { rows = #lengths, columns = lengths[1], first = first, moves = bites }
      local move = only_winning_move(start)
      if move then
         local task, is_complete = pose(start, move, table.concat(lengths, " "), language)
         local is_answered = is_complete or #start:after(move):moves() <= explain.MOST_ANSWERED
         return is_complete == level.has_pattern and is_answered and task or nil
      end
   end,
}

--- A square board with so many stones of each side, on which nobody can win at once.
---@param game fun(options: table): zaidimas.Position
---@param level { size: integer, stones: integer, k: integer? }
---@param draw zaidimas.worksheets.Draw
---@return zaidimas.Position?
---@return string? identity the same for the board when it is turned half round
local function scatter(game, level, draw)
   local start = game { size = level.size, k = level.k }
   local free = assert(start:moves())
   for _ = 1, 2 * level.stones do
      if start:winner() then
         return nil
      end
      start = start:after(table.remove(free, draw(#free)))
   end
   local at = position.unwrap(start)
   if start:winner() or reasons.threats(at, "white")[1] or reasons.threats(at, "black")[1] then
      return nil
   end
   local cells = node.key(at) --[[@as string]]
   return start, cells < cells:reverse() and cells or cells:reverse()
end

--- The winning move leaves White a chain that is held together by so many `pairs` of cells.
---@type zaidimas.worksheets.Kind
two_player.hex = {
   has_board = true,
   levels = {
      { size = 4, stones = 3, pairs = 2 },
      { size = 5, stones = 5, pairs = 2 },
      { size = 5, stones = 3, pairs = 3 },
      { size = 6, stones = 7, pairs = 3 },
   },
   try = function(level, draw, language)
      local start, identity = scatter(games.hex, level, draw)
      local best = start and start:solve { memory_mb = MEMORY_MB }
      if start and best and best.value == "win" then
         local after = position.unwrap(start:after(best.move))
         local found = not reasons.threats(after, "white")[1] and pairings.that_joins(after, "white")
         if found and #found == level.pairs and only_winning_move(start) then
            return (pose(start, best.move, assert(identity), language))
         end
      end
   end,
}

--- White wins by threats alone, in so many `plies` against the longest defence.
---@type zaidimas.worksheets.Kind
two_player.mnk = {
   has_board = true,
   levels = {
      { size = 5, k = 4, stones = 6, plies = 3 },
      { size = 6, k = 4, stones = 7, plies = 3 },
      { size = 5, k = 4, stones = 5, plies = 5 },
      { size = 5, k = 4, stones = 4, plies = 5 },
   },
   try = function(level, draw, language)
      local start, identity = scatter(games.mnk, level, draw)
      local best = start and start:solve { memory_mb = MEMORY_MB }
      if start and best and best.value == "win" and only_winning_move(start) then
         local quickest = start:solve { memory_mb = MEMORY_MB, quickest = true }
         if quickest and quickest.plies == level.plies then
            local task, is_complete = pose(start, best.move, assert(identity), language)
            return is_complete and task or nil
         end
      end
   end,
}

return two_player
