--- The rules that all games share in which the players take turns to add a stone to a grid.
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"

local stones = {}

---@class zaidimas.games.Stones
---@field cells string "X" is White's, "O" is Black's and "." is empty
---@field winner? zaidimas.Side|"draw"
---@field phase? zaidimas.games.SwapPhase

---@class zaidimas.StonesOptions
---@field stones? { white: string[]?, black: string[]? } on the board before the first move

local STONE_OF = { white = "X", black = "O" }
local OWNER_OF = { X = "white", O = "black" }
local CELL_LISTS = { white = check.list(check.string), black = check.list(check.string) }

---@type table<string, zaidimas.Test>
stones.options = {
   stones = function(sides)
      local is_by_side = type(sides) == "table" and sides[1] == nil
      return is_by_side, 'a table such as { white = { "c3" }, black = { "b4" } }'
   end,
}

--- Whether a move is that of the swap rule, by which the second player may take over the first move.
---@param move any
---@return boolean
function stones.is_swap(move)
   return type(move) == "string" and text.fold(text.trim(move)):find "^swap" ~= nil
end

--- Whether the stone on a cell is part of a chain between its owner's two edges of a Hex board.
---@param on zaidimas.games.Grid
---@param cells string
---@param row integer
---@param column integer
---@return boolean
function stones.joins_edges(on, cells, row, column)
   local stone = cells:byte(on:cell(row, column) --[[@as integer]])
   local is_white, seen, reached = stone == STONE_OF.white:byte(), {}, {}
   local function spread(r, c)
      local cell = on:cell(r, c)
      if cell and not seen[cell] and cells:byte(cell) == stone then
         seen[cell], reached[is_white and r or c] = true, true
         spread(r - 1, c)
         spread(r - 1, c + 1)
         spread(r, c + 1)
         spread(r + 1, c)
         spread(r + 1, c - 1)
         spread(r, c - 1)
      end
   end
   spread(row, column)
   return reached[1] and reached[is_white and on.rows or on.columns] or false
end

--- Makes the rules. The game itself adds its `fields`, `picture` and `board`, and may replace the rest.
---@param game string
---@param on zaidimas.games.Grid
---@param wins fun(on: zaidimas.games.Grid, cells: string, row: integer, column: integer): boolean for a new stone
---@param style? zaidimas.games.TextStyle
---@return zaidimas.games.Rules
function stones.rules(game, on, wins, style)
   local rules = { game = game, grid = on, has_stones = true }

   function rules.moves(state)
      return on:names_of(state.cells, "%.")
   end

   function rules.read(state, move)
      local cell, why = on:read(move)
      if cell and state.cells:sub(cell, cell) ~= "." then
         return nil, on.names[cell] .. " is taken"
      elseif not cell and stones.is_swap(move) then
         return nil, "the swap rule is not played here" .. (game == "hex" and ", unless swap is set" or "")
      end
      return on.names[cell], why
   end

   function rules.example(state)
      return grid.example(rules.moves(state))
   end

   function rules.after(state, move, turn)
      local cell = on.cell_named[move]
      local cells = state.cells:sub(1, cell - 1) .. STONE_OF[turn] .. state.cells:sub(cell + 1)
      local winner = wins(on, cells, grid.place(move)) and turn or not cells:find(".", 1, true) and "draw" or nil
      return { cells = cells, winner = winner }
   end

   function rules.winner(state)
      return state.winner
   end

   function rules.key(state)
      return state.cells
   end

   function rules.at(state, place, column)
      return OWNER_OF[on:look(state.cells, place, column)]
   end

   function rules.draw(state, marked)
      return on:draw(marked, function(cell)
         return state.cells:sub(cell, cell)
      end, style)
   end

   return rules
end

--- The first node of a game that starts with stones on the board, which it notes in the rules; or nil and why there
--- can be no such position. The numbers of stones need not match, as in a puzzle or a game with a handicap.
---@param rules zaidimas.games.Rules
---@param state zaidimas.games.Stones of the empty board
---@param cells { white: string[]?, black: string[]? }
---@param first? zaidimas.Side by default White, unless White has won
---@return zaidimas.games.Node?, string?
function stones.set_up(rules, state, cells, first)
   local placed, winner = { white = {}, black = {} }, nil
   for _, side in ipairs { "white", "black" } do
      for i, typed in ipairs(cells[side] or {}) do
         local cell, why = rules.read(state, typed)
         if not cell then
            return nil, ("a %s stone cannot be set up: %s"):format(side, why or text.show(typed) .. " is not a cell")
         end
         state, placed[side][i] = rules.after(state, cell, side), cell
      end
      for _, cell in ipairs(placed[side]) do -- only now, as a later stone may make a line too long to win
         local has_won = rules.after(state, cell, side).winner == side
         if has_won and winner == node.OPPONENT[side] then
            return nil, "the stones are impossible: both sides have won"
         end
         winner = has_won and side or winner
      end
      table.sort(placed[side])
   end
   if winner and first == winner then
      return nil, ("the stones are impossible: %s has won, so it cannot be %s's move"):format(winner, winner)
   end
   rules.stones = (placed.white[1] or placed.black[1]) and placed
   state = { cells = state.cells, winner = winner or state.winner, phase = rules.fields.swap and "opening" or nil }
   return { rules = rules, state = state, turn = first or node.OPPONENT[winner] or "white" }
end

--- The position that a game's checked options ask for.
---@param rules zaidimas.games.Rules
---@param empty string the cells of the empty board
---@param options zaidimas.StartOptions|zaidimas.StonesOptions
---@return zaidimas.Position
function stones.start(rules, empty, options)
   local root, why = stones.set_up(rules, { cells = empty }, check.options(options.stones, CELL_LISTS), options.first)
   if not root then
      check.misuse("%s", why)
   end
   ---@cast root -nil
   return position.start(rules, root.state, { first = root.turn, moves = options.moves })
end

return stones
