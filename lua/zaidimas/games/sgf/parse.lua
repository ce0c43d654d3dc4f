--- Reads a game of Hex or gomoku in the Smart Game Format: the position that the file shows.
local check = require "zaidimas.base.check"
local grid = require "zaidimas.games.grid"
local hex = require "zaidimas.games.rules.hex"
local mnk = require "zaidimas.games.rules.mnk"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local psq = require "zaidimas.games.sgf.psq"
local stones = require "zaidimas.games.rules.stones"
local syntax = require "zaidimas.games.sgf.syntax"
local text = require "zaidimas.base.text"

local GAMES = {
   hex = { new = hex, number = "11", name = "Hex", usual_size = "11" },
   mnk = { new = mnk, number = "4", name = "gomoku", usual_size = "15" },
}
local NUMBER_OF_EVENT = { hex = GAMES.hex.number, gomoku = GAMES.mnk.number }
local LARGEST_SIDE, GOMOKU_K = 26, 5

--- Whether a longer line fails to win, for each name of the rules that we play, without spaces and dashes. Gomocup
--- numbers its rules.
local IS_EXACT = { ["1"] = true, standard = true, standardgomoku = true, gomokustandard = true, exact = true }
for name in ("0 free freestyle freestylegomoku gomokufreestyle gomoku fiveinarow"):gmatch "%S+" do
   IS_EXACT[name] = false
end
local ENDS_THE_GAME = { resign = true, forfeit = true }

--- The game so far: a board that was set up, and the moves since, which alternate.
---@class zaidimas.games.Record
---@field on zaidimas.games.Grid
---@field side_of { B: zaidimas.Side, W: zaidimas.Side }
---@field owners table<string, zaidimas.Side> of the stones on the board now
---@field moves string[] those of the stones that were played after the last set-up
---@field turn zaidimas.Side
---@field may_swap? boolean whether the board allows a swap, and none has been made
---@field has_swap_rule? boolean
---@field is_turn_given? boolean by a move or by PL

--- Ends the reading. `parse` turns the error into its results.
---@param format string
---@param ... any
---@return any nothing it does not return
local function refuse(format, ...)
   error { refusal = format:format(...) }
end

---@param properties zaidimas.games.SgfNode
---@param name string
---@return string?
local function value_of(properties, name)
   return properties[name] and text.fold(properties[name][1])
end

--- Little Golem's files have no GM. A tournament's name begins with its game, and any other game has `EV[null]`.
--- In its Hex, White moves first and joins top and bottom, and the swap rule is always played.
---@param root zaidimas.games.SgfNode
---@return boolean
local function is_little_golem(root)
   local source, event = value_of(root, "SO") or "", value_of(root, "EV") or ""
   return not root.GM and (source:find "littlegolem" or event:find "^hex%.") ~= nil
end

---@param root zaidimas.games.SgfNode
---@param expected? "hex"|"mnk"
---@return "hex"|"mnk"
local function read_game(root, expected)
   local event = is_little_golem(root) and (value_of(root, "EV") or ""):match "^(%a+)%d*%."
   local number = event and (NUMBER_OF_EVENT[event] or refuse("its game is %s", event)) or value_of(root, "GM")
   local game = number == GAMES.hex.number and "hex" or number == GAMES.mnk.number and "mnk" or nil
   if number and not game then
      local name = number == "1" and "Go" or "number " .. text.show(number)
      refuse("its game is %s, and only Hex, GM[11], and gomoku, GM[4], are read", name)
   elseif game and game ~= (expected or game) then
      refuse("its game is %s, not %s", GAMES[game].name, GAMES[expected].name)
   end
   return game --[[@as "hex"|"mnk"|nil]]
      or expected
      or refuse "it does not say its game: GM[11] for Hex, or GM[4] for gomoku"
end

---@param root zaidimas.games.SgfNode
---@param game string
---@return zaidimas.MnkOptions
local function read_size(root, game)
   local size = value_of(root, "SZ") or GAMES[game].usual_size
   local columns, rows = size:match "^(%d+)%s*:%s*(%d+)$"
   columns, rows = tonumber(columns or size:match "^%d+$"), tonumber(rows or size:match "^%d+$")
   if not rows or math.min(rows, columns) < 1 or math.max(rows, columns) > LARGEST_SIDE then
      refuse("its size is %s, and a side must be from 1 to %d", text.show(size), LARGEST_SIDE)
   end
   return { rows = rows, columns = columns }
end

--- How many in a row win, and whether more do not. Renju goes by many names, such as Soosyrv and Taraguchi, so every
--- unknown one is refused.
---@param root zaidimas.games.SgfNode
---@return integer k
---@return boolean is_exact
local function read_line_rule(root)
   local rules = (value_of(root, "RU") or ""):gsub("[%s_-]", "")
   local exactly, digits = rules:match "^(%a*)(%d%d?)inarow$"
   if rules == "" or IS_EXACT[rules] ~= nil then
      return GOMOKU_K, IS_EXACT[rules] == true
   elseif exactly ~= "" and exactly ~= "exactly" then
      refuse("its rules are %s, and we play only RU[Freestyle] and RU[Standard]", text.show(root.RU[1]))
   end
   local k = tonumber(digits, 10)
   return k >= 1 and k <= LARGEST_SIDE and k or refuse("%d in a row cannot be played", k), exactly == "exactly"
end

--- The cell that a point names: as "c11" in Hex, or as two letters, for the column and the row.
---@param on zaidimas.games.Grid
---@param point string
---@return string
local function read_point(on, point)
   local letter, row = point:match "^(%l)(%l)$"
   local cell, why = on:read(letter and letter .. row:byte() - ("a"):byte() + 1 or point)
   return on.names[cell] or refuse("%s", why or text.show(point) .. " is not a cell")
end

--- The cells of a set-up property, in which "aa:cb" stands for a rectangle. `AB[]` has none.
---@param on zaidimas.games.Grid
---@param points string[]?
---@return string[]
local function read_points(on, points)
   local cells = {}
   for _, point in ipairs(points and points[1] ~= "" and points or {}) do
      local first, last = point:match "^(.*):(.*)$"
      local top, left = grid.place(read_point(on, first or point))
      local bottom, right = grid.place(read_point(on, last or point))
      for row = math.min(top, bottom), math.max(top, bottom) do
         for column = math.min(left, right), math.max(left, right) do
            cells[#cells + 1] = grid.name(row, column)
         end
      end
   end
   return cells
end

--- Gives a side the move. If that breaks the alternation, the stones so far count as set up.
---@param record zaidimas.games.Record
---@param side zaidimas.Side
local function give_turn(record, side)
   record.is_turn_given = true
   if side ~= record.turn then
      record.turn, record.moves = side, {}
   end
end

--- Applies a node's AE, AB, AW and PL.
---@param record zaidimas.games.Record
---@param properties zaidimas.games.SgfNode
local function set_up(record, properties)
   local set_by = {}
   for _, name in ipairs { "AE", "AB", "AW" } do
      for _, cell in ipairs(read_points(record.on, properties[name])) do
         if (set_by[cell] or name) ~= name then
            refuse("%s is in both %s and %s", cell, set_by[cell], name)
         end
         set_by[cell], record.owners[cell], record.moves = name, record.side_of[name:sub(2)], {}
      end
   end
   local player = value_of(properties, "PL")
   if player then
      give_turn(record, record.side_of[player:sub(1, 1):upper()] or refuse("PL is %s, not B or W", text.show(player)))
   end
end

--- "tt" is a pass on every board that has no such cell.
---@param on zaidimas.games.Grid
---@param point string
---@return boolean
local function is_pass(on, point)
   return point == "" or text.fold(point) == "pass" or point == "tt" and not on:cell(20, 20)
end

--- With "swap-sides" the players exchange colours, and the board and the colour to move stay as they are.
---@param record zaidimas.games.Record
---@param side zaidimas.Side
---@param kind string
local function play_swap(record, side, kind)
   local opening = record.moves[1]
   if
      not record.may_swap
      or #record.moves ~= 1
      or next(record.owners, (next(record.owners)))
      or side ~= record.turn
   then
      refuse("%s is played only as the second move, on a square board of Hex", text.show(kind))
   elseif kind == "swap-sides" then
      record.has_swap_rule, record.may_swap = false, false
   else
      record.owners, record.moves[2] = { [grid.transposed(opening)] = side }, "swap"
      record.turn, record.has_swap_rule, record.may_swap = node.OPPONENT[side], true, false
   end
end

--- Applies a node's B or W.
---@param record zaidimas.games.Record
---@param properties zaidimas.games.SgfNode
local function play(record, properties)
   local colour = properties.B and "B" or "W"
   local point, side = properties[colour][1], record.side_of[colour]
   if properties.B and properties.W or #properties[colour] > 1 then
      refuse "one node has two moves; a ; is missing between them"
   elseif stones.is_swap(point) then
      play_swap(record, side, text.fold(point))
   elseif is_pass(record.on, point) then
      give_turn(record, node.OPPONENT[side])
   elseif not ENDS_THE_GAME[text.fold(point)] then
      local cell = read_point(record.on, point)
      if record.owners[cell] then
         refuse("%s[%s] is played on %s, which is taken", colour, point, cell)
      end
      give_turn(record, side)
      record.owners[cell], record.turn = side, node.OPPONENT[side]
      table.insert(record.moves, cell)
   end
end

--- The position that a record has come to, by the game's own rules.
---@param record zaidimas.games.Record
---@param game "hex"|"mnk"
---@param options table for the empty board
---@return zaidimas.games.Node?, string?
local function replay(record, game, options)
   for i, move in ipairs(record.moves) do
      record.owners[record.moves[i + 1] == "swap" and grid.transposed(move) or move] = nil
   end
   local cells = { white = {}, black = {} }
   for cell, side in pairs(record.owners) do
      table.insert(cells[side], cell)
   end
   options.swap = not next(record.owners) and record.has_swap_rule or nil
   local empty = position.unwrap(GAMES[game].new(options))
   local first = #record.moves % 2 == 0 and record.turn or node.OPPONENT[record.turn]
   local root, why = stones.set_up(empty.rules, empty.state, cells, record.is_turn_given and first or nil)
   if not root then
      return nil, why
   end
   return node.play_on(root, record.moves)
end

---@param source string
---@param expected? "hex"|"mnk"
---@return zaidimas.Position
local function read(source, expected)
   local line, why = (psq.is_one(source) and psq.nodes or syntax.shown_line)(source)
   if not line then
      return refuse("%s", why)
   end
   local root = line[1]
   local game = read_game(root, expected)
   local options = read_size(root, game)
   if game == "mnk" then
      options.k, options.exact = read_line_rule(root)
   end
   local black = game == "hex" and is_little_golem(root) and "black" or "white"
   local side_of = { B = black, W = node.OPPONENT[black] }
   local record = { on = grid.from(options, 0, 0), side_of = side_of, owners = {}, moves = {}, turn = "white" }
   record.may_swap = game == "hex" and options.rows == options.columns
   record.has_swap_rule = record.may_swap and (value_of(root, "RU") == "swap" or black == "black" and #line <= 2)
   for _, properties in ipairs(line) do
      set_up(record, properties)
      if properties.B or properties.W then
         play(record, properties)
      end
   end
   local at, fault = replay(record, game, options)
   if not at then
      return refuse("%s (the file's Black is %s here)", fault, black)
   end
   at.rules.sgf_black = black
   return position.wrap(at)
end

--- The position that a game of Hex or gomoku shows, in SGF or in Gomocup's format; or nil, a message and "invalid".
--- Its field `sgf_black` says which of our sides the file calls Black.
---@param source string
---@param options? { game: "hex"|"mnk"|nil } the game that the text must hold, and is taken to if it does not say
---@return zaidimas.Position? position, string? message, "invalid"? code
return function(source, options)
   check.argument("text", source, check.string)
   local done, result = pcall(read, source, check.options(options, { game = check.one_of { "hex", "mnk" } }).game)
   if done then
      return result
   elseif type(result) ~= "table" then
      error(result, 0)
   end
   return nil, "cannot read the game: " .. (result --[[@as table]]).refusal, "invalid"
end
