--- k in a row: noughts and crosses, and its larger relatives such as gomoku.
local arguments = require "zaidimas.games.arguments"
local boards = require "zaidimas.games.pictures.boards"
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local position = require "zaidimas.games.position"
local stones = require "zaidimas.games.rules.stones"
local threats = require "zaidimas.games.threats"

---@class zaidimas.MnkOptions: zaidimas.GridOptions, zaidimas.StonesOptions
---@field k? integer by default 5, or the longer side if that is less
---@field exact? boolean a line longer than k does not win

local USUAL_K = 5
local MNK_OPTIONS = { k = arguments.side, exact = check.boolean }
local DIRECTIONS = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } }

--- Whether a stone is in a line of k; or in a longer one, unless the rule is exact.
---@param on zaidimas.games.Grid
---@param cells string
---@param row integer
---@param column integer
---@param k integer
---@param is_exact? boolean
---@return boolean
local function is_in_line(on, cells, row, column, k, is_exact)
   local stone = cells:byte(on:cell(row, column) --[[@as integer]])
   local function run(down, across)
      local length = 0
      repeat
         length = length + 1
         local cell = on:cell(row + length * down, column + length * across)
      until not cell or cells:byte(cell) ~= stone
      return length - 1
   end
   for _, step in ipairs(DIRECTIONS) do
      local length = run(step[1], step[2]) + 1 + run(-step[1], -step[2])
      if length == k or length > k and not is_exact then
         return true
      end
   end
   return false
end

---@param options? zaidimas.MnkOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, grid.options, position.options, stones.options, MNK_OPTIONS)
   local on = grid.from(options, 3, 3)
   local k = (options.k or math.min(USUAL_K, math.max(on.rows, on.columns))) | 0
   local exact = options.exact or nil
   local rules = stones.rules("mnk", on, function(_, cells, row, column)
      return is_in_line(on, cells, row, column, k, exact)
   end)
   rules.fields = { rows = on.rows, columns = on.columns, k = k, exact = exact }
   rules.ask = threats.ask
   function rules.board(state)
      local board = on:board("mnk", state.cells, k)
      board.exact = exact and k < math.max(on.rows, on.columns) -- else no longer line fits
      return board
   end
   function rules.mirror(move)
      return move
   end
   function rules.picture(state, marked)
      return boards.mnk(on, state.cells, marked)
   end
   return stones.start(rules, ("."):rep(#on.names), options)
end
