--- A sum of impartial games: a move is made in any one of them, and whoever makes the last move of all wins.
--- A state is the list of the parts' nodes. A move is a part's number and a move of that part, as in "2:c3".
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local impartial = require "zaidimas.games.impartial"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"

--- A part as plain data.
---@alias zaidimas.SumPart { game: string, options: table }

local MOST_PARTS = 1000

local SUM = { game = "sum", impartial = true, theory = {} }

--- Adds a part's moves to a list of the sum's.
---@param moves string[]
---@param number integer
---@param own any[]
local function add_moves(moves, number, own)
   for _, move in ipairs(own) do
      moves[#moves + 1] = number .. ":" .. node.spell(move)
   end
end

--- The numbers of the parts that are not over.
---@param parts zaidimas.games.Node[]
---@return integer[]
local function unfinished(parts)
   local numbers = {}
   for number, part in ipairs(parts) do
      numbers[#numbers + 1] = not node.winner(part) and number or nil
   end
   return numbers
end

---@param parts zaidimas.games.Node[]
---@param choose zaidimas.games.Choose
---@return string
local function pick_move(parts, choose)
   local numbers = unfinished(parts)
   local number = numbers[choose(#numbers)]
   return number .. ":" .. node.spell(node.pick_move(parts[number], choose))
end

--- The part that a move names, and that part's own move; or else why there is none.
---@param parts zaidimas.games.Node[]
---@param move any
---@return integer? number
---@return any move
local function take_apart(parts, move)
   local first, rest = (type(move) == "string" and text.trim(move) or ""):match "^(%d+)%s*[:,%s](.*)$"
   local number = arguments.count(first)
   if not parts[number] then
      return nil, number and ("the sum has only %s"):format(text.count(#parts, "part"))
   end
   local own, why = node.read(parts[number], text.trim(rest))
   if own == nil then
      return nil, ("in part %d, %s"):format(number, node.winner(parts[number]) and "no move is left" or why)
   end
   return number, own
end

function SUM.moves(parts, spend)
   local moves = {}
   for number, part in ipairs(parts) do
      local own = node.moves(part, spend)
      if not own or #moves + #own > node.MOST_MOVES then
         return nil
      end
      add_moves(moves, number, own)
   end
   return moves
end

function SUM.read(parts, move)
   local number, own = take_apart(parts, move)
   return number and number .. ":" .. node.spell(own), own
end

function SUM.after(parts, move)
   local number, own = assert(take_apart(parts, move))
   local following, part = table.move(parts, 1, #parts, 1, {}), node.after(parts[number], own)
   following[number] = { rules = part.rules, state = part.state, turn = part.turn }
   return following
end

function SUM.winner(parts, turn)
   return not unfinished(parts)[1] and node.OPPONENT[turn] or nil
end

function SUM.key(parts)
   local keys = {}
   for number, part in ipairs(parts) do
      keys[number] = ("%q"):format(node.key(part))
   end
   return table.concat(keys, ",")
end

function SUM.example(parts)
   return ("a move is a part's number and a move in it, such as %s"):format(pick_move(parts, math.max))
end

function SUM.draw(parts, marked)
   local marks, drawings = {}, {}
   for _, move in ipairs(marked) do
      local number, own = assert(take_apart(parts, move))
      marks[number] = marks[number] or {}
      table.insert(marks[number], own)
   end
   for number, part in ipairs(parts) do
      drawings[number] = ("part %d: %s\n%s"):format(
         number,
         part.rules.game,
         part.rules.draw(part.state, marks[number] or {})
      )
   end
   return table.concat(drawings, "\n\n")
end

--- The nim-sum of the parts' values, and those values.
---@param parts zaidimas.games.Node[]
---@param inquiry zaidimas.games.Inquiry
---@return integer, integer[]
local function grundy_values(parts, inquiry)
   local sum, values = 0, {}
   for number, part in ipairs(parts) do
      values[number] = impartial.grundy(inquiry, part)
      sum = sum ~ values[number]
   end
   return sum, values
end

function SUM.theory.grundy(parts, _, inquiry)
   return (grundy_values(parts, inquiry))
end

function SUM.theory.moves_to(parts, grundy, _, inquiry)
   local moves, sum, values = {}, grundy_values(parts, inquiry)
   for number, part in ipairs(sum ~= grundy and parts or {}) do
      add_moves(moves, number, impartial.moves_to(inquiry, part, sum ~ values[number] ~ grundy))
   end
   return moves
end

function SUM.theory.winning_moves(parts, _, spend, inquiry)
   return SUM.theory.moves_to(parts, 0, spend, inquiry)
end

--- Returns `games.sum`.
---@param games table<string, function> by which a part is made from plain data
---@return fun(parts: (zaidimas.Position|zaidimas.SumPart)[]|zaidimas.StartOptions): zaidimas.Position
return function(games)
   ---@param given any
   ---@return zaidimas.Position
   local function as_position(given)
      local is_data = type(given) == "table" and not getmetatable(given) and type(games[given.game]) == "function"
      return check.argument("a part", is_data and games[given.game](given.options) or given, position.test)
   end

   return function(given)
      local options, rules, parts = {}, setmetatable({ fields = {}, options = {} }, { __index = SUM }), {}
      for key, item in pairs(check.argument("parts", given, check.table)) do
         options[key] = (math.type(key) ~= "integer" or key < 1 or key > #given) and item or nil
      end
      options = check.options(options, position.options)
      check.argument("the number of parts", #given, check.integer(1, MOST_PARTS))
      for number = 1, #given do
         local part = as_position(given[number])
         parts[number] = position.unwrap(part)
         node.check_impartial(parts[number], "only impartial games in normal play can be added")
         rules.options[number] = part.game == "custom" and part or { game = part.game, options = part.options }
         rules.pick_move = rules.pick_move or parts[number].rules.pick_move and pick_move
      end
      return position.start(rules, parts, options)
   end
end
