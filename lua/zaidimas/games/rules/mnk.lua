--- k in a row: noughts and crosses, and its larger relatives such as gomoku. A longer line wins too.
local arguments = require "zaidimas.games.arguments"
local boards = require "zaidimas.games.pictures.boards"
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local position = require "zaidimas.games.position"
local stones = require "zaidimas.games.rules.stones"

---@class zaidimas.MnkOptions: zaidimas.GridOptions, zaidimas.StonesOptions
---@field k? integer by default 5, or the longer side if that is less

local USUAL_K = 5
local DIRECTIONS = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } }

--- The length of the longest line through a stone.
---@param on zaidimas.games.Grid
---@param cells string
---@param row integer
---@param column integer
---@return integer
local function longest_line(on, cells, row, column)
   local stone, longest = cells:byte(on:cell(row, column) --[[@as integer]]), 1
   local function run(down, across)
      local length = 0
      repeat
         length = length + 1
         local cell = on:cell(row + length * down, column + length * across)
      until not cell or cells:byte(cell) ~= stone
      return length - 1
   end
   for _, step in ipairs(DIRECTIONS) do
      longest = math.max(longest, run(step[1], step[2]) + 1 + run(-step[1], -step[2]))
   end
   return longest
end

---@param options? zaidimas.MnkOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, grid.options, position.options, stones.options, { k = arguments.side })
   local on = grid.from(options, 3, 3)
   local k = (options.k or math.min(USUAL_K, math.max(on.rows, on.columns))) | 0
   local rules = stones.rules("mnk", on, function(...)
      return longest_line(...) >= k
   end)
   rules.fields = { rows = on.rows, columns = on.columns, k = k }
   function rules.board(state)
      return on:board("mnk", state.cells, k)
   end
   function rules.mirror(move)
      return move
   end
   function rules.picture(state, marked)
      return boards.mnk(on, state.cells, marked)
   end
   return stones.start(rules, ("."):rep(#on.names), options)
end
