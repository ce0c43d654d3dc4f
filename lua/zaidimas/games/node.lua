--- The interface that every game's rules have, and the *node*: the rules, state, turn and history that a public
--- position holds. A node is passed as `at`: the point that the game is at.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local node = {}

---@alias zaidimas.Side "white"|"black"
---@alias zaidimas.Value "win"|"draw"|"loss"

--- Makes a choice from 1 to `most`. In a heap game the highest choices take the most coins.
---@alias zaidimas.games.Choose fun(most: integer): integer

--- The rules of one game with its options fixed. No function changes a state.
---@class zaidimas.games.Rules
---@field game string
---@field fields table<string, any> the public fields that stay the same all game
---@field options? table<string, any> those of the fields that its constructor takes, if not all
---@field state_field? string the public field that shows the state
---@field moves fun(state: any, spend?: zaidimas.Spend): any[]? nil if there are more than `node.MOST_MOVES`
---@field pick_move? fun(state: any, choose: zaidimas.games.Choose): any needed if `moves` can be nil
---@field read fun(state: any, move: any): any, string? the legal move that is meant, or nil and why there is none
---@field example fun(state: any): string what a move looks like
---@field after fun(state: any, move: any, turn: zaidimas.Side): any
---@field winner fun(state: any, turn: zaidimas.Side): zaidimas.Side|"draw"|nil
---@field key? fun(state: any): any needed if states are tables
---@field draw fun(state: any, marked: any[]): string as text
---@field picture? fun(state: any, marked: any[]): string? as SVG; without one, the picture is of that text
---@field stones? table<zaidimas.Side, string[]> those that were set up, if any
---@field sgf_black? zaidimas.Side the side that was Black in the file that the game was read from
---@field at? fun(state: any, place: any, column: any): string?
---@field mirror? fun(move: string): string the same move for the other side; only where strategies can be stolen
---@field spare_move? string the thief's first move, if not the last of the list
---@field impartial? boolean whether it has Grundy values
---@field has_stones? boolean whether the core can estimate its moves
---@field theory? zaidimas.games.Theory
---@field ask? function stands in for `native.ask`, where the core does not know all the rules
---@field guess? fun(state: any, turn: zaidimas.Side): any the move to make without a proof, if the estimate will not do
---@field board? fun(state: any): zaidimas.core.Board without one, the core calls the functions above
---@field definition? zaidimas.GameDefinition or these, in a defined game
---@field grid? zaidimas.games.Grid names the cells of a `board`
---@field survey? zaidimas.games.Survey in a defined game
---@field turn? fun(state: any): zaidimas.Side this and the rest are as in zaidimas.GameDefinition
---@field score? fun(state: any): number
---@field evaluate? fun(state: any): number
---@field repetition? "draw"

--- Gives the winner, if there is one, and the moves. With `needs_no_moves`, a game that has its own `winner` is not
--- asked for them, and so is not found to have ended for want of one.
---@alias zaidimas.games.Survey fun(state: any, turn: zaidimas.Side, needs_no_moves?: boolean): string?, any[]

--- Answers that need no search, for games that cannot be drawn. Long work reports to `spend`. Each function is also
--- given the inquiry, as its last argument. `moves_to` gives the moves after which the game has some Grundy value.
---@class zaidimas.games.Theory
---@field winning_moves fun(state: any, turn: zaidimas.Side, spend: zaidimas.Spend, ...): any[]? nil if it cannot say
---@field grundy? fun(state: any, spend: zaidimas.Spend, ...): integer
---@field moves_to? fun(state: any, grundy: integer, spend: zaidimas.Spend, ...): any[]

---@class zaidimas.games.Node
---@field rules zaidimas.games.Rules
---@field state any
---@field turn zaidimas.Side
---@field previous? zaidimas.games.Node
---@field move? any the one that led here

node.MOST_MOVES = 1000000

---@type table<zaidimas.Side, zaidimas.Side>
node.OPPONENT = { white = "black", black = "white" }

--- Turns a number that is higher for White into one that is higher for this side.
node.SIGN = { white = 1, black = -1, draw = 0 }

--- What a move in a defined game costs the meter: the game's own functions may be slow.
node.STEPS_PER_MOVE = 16

--- More than twice any margin, and small enough that a float holds their sum exactly.
node.WORTH_OF_A_WIN = 1 << 50

local ITEMS_PER_BATCH, DEEPEST_SPELLED = 1024, 4

--- Tells the meter of a long list that is being made, a batch at a time. A short list never ends a search.
---@param spend zaidimas.Spend?
---@param count integer the items so far
function node.pace(spend, count)
   if spend and count % ITEMS_PER_BATCH == 0 then
      spend(ITEMS_PER_BATCH)
   end
end

--- A number as an integer, if it is whole.
---@param number number
---@return number
function node.tidy(number)
   return math.tointeger(number) or number
end

--- The *worth* of a finished game for White: one number that orders games by their winner, and then by their margin.
---@param winner zaidimas.Side|"draw"
---@param margin number White's
---@return number
function node.worth(winner, margin)
   return node.SIGN[winner] * node.WORTH_OF_A_WIN + margin
end

--- The value and the margin in a worth, for the side that it is counted for.
---@param worth number
---@return zaidimas.Value, number
function node.split_worth(worth)
   if math.abs(worth) < node.WORTH_OF_A_WIN / 2 then
      return "draw", node.tidy(worth)
   elseif worth > 0 then
      return "win", node.tidy(worth - node.WORTH_OF_A_WIN)
   end
   return "loss", node.tidy(worth + node.WORTH_OF_A_WIN)
end

--- A move or a state as text: "3", "+1", "{1, 2}". `node.read` takes a move's text for that move.
---@param data any
---@param depth? integer
---@return string
function node.spell(data, depth)
   if type(data) ~= "table" or getmetatable(data) or depth == DEEPEST_SPELLED then
      return tostring(data)
   end
   local items, named, deeper = {}, {}, (depth or 0) + 1
   for i, item in ipairs(data) do
      items[i] = node.spell(item, deeper)
   end
   for key, item in pairs(data) do
      if not items[key] then
         named[#named + 1] = ("%s = %s"):format(key, node.spell(item, deeper))
      end
   end
   table.sort(named)
   return "{" .. table.concat(table.move(named, 1, #named, #items + 1, items), ", ") .. "}"
end

--- The results for a game that need not end.
---@return nil, string, "infinite"
function node.endless()
   return nil, "no answer: the game can return to an earlier position, so it may never end", "infinite"
end

--- The winner of a heap game that has run out of moves.
---@param turn zaidimas.Side
---@param misere boolean
---@return zaidimas.Side
function node.winner_when_stuck(turn, misere)
   return misere and turn or node.OPPONENT[turn]
end

--- Raises unless a game has Grundy values.
---@param at zaidimas.games.Node
---@param rule string the start of the message
function node.check_impartial(at, rule)
   if not at.rules.impartial then
      local game = at.rules.definition and "a game with turn or score" or at.rules.game
      check.misuse("%s, and %s is not one", rule, at.rules.fields.misere and "misère " .. game or game)
   end
end

--- Raises an error about what a callback of a defined game returned.
---@param callback "moves"|"after"|"winner"|"key"|"turn"|"score"|"evaluate"
---@param result any
function node.complain(callback, result)
   local expected = {
      moves = "moves must return a list",
      after = "after must return a new state and leave the old one as it is",
      winner = 'winner must return "white", "black", "draw" or nil',
      key = "a state must be a string, a number or a boolean, or else key must turn it into one",
      turn = 'turn must return "white" or "black", even when the game is over',
      score = "score must return a whole number or a half, from -100000000 to 100000000",
      evaluate = "evaluate must return a number",
   }
   local is_old_state = callback == "after" and result ~= nil
   check.misuse("%s; got %s", expected[callback], is_old_state and "the old table" or text.show(result))
end

---@param at zaidimas.games.Node
---@return zaidimas.Side|"draw"|nil
function node.winner(at)
   return at.rules.winner(at.state, at.turn)
end

---@param at zaidimas.games.Node
---@param spend? zaidimas.Spend
---@return any[]? moves
---@return string? message
---@return "limit"? code
function node.moves(at, spend)
   local moves = node.winner(at) and {} or at.rules.moves(at.state, spend)
   if not moves then
      return nil, ("there are more than %d moves, too many to list"):format(node.MOST_MOVES), "limit"
   end
   return moves
end

--- A legal move of a game that is not over, even where they are too many to list.
---@param at zaidimas.games.Node
---@param choose zaidimas.games.Choose
---@return any
function node.pick_move(at, choose)
   if at.rules.pick_move then
      return at.rules.pick_move(at.state, choose)
   end
   local moves = at.rules.moves(at.state) --[[@as any[] ]]
   return moves[choose(#moves)]
end

---@param at zaidimas.games.Node
---@return any
function node.first_move(at)
   return node.pick_move(at, function()
      return 1
   end)
end

--- The legal move that is meant, or nil, why there is none, and a code.
---@param at zaidimas.games.Node
---@param meant any
---@return any move
---@return string? message
---@return "over"|"invalid"|nil code
function node.read(at, meant)
   local winner = node.winner(at)
   if winner then
      return nil, "the game is over: " .. (winner == "draw" and "it is a draw" or winner .. " has won"), "over"
   end
   local move, why = at.rules.read(at.state, meant)
   if move == nil then
      why = why or ("%s is not a move"):format(text.show(type(meant) == "string" and text.trim(meant) or meant))
      return nil, ("%s; %s"):format(why, at.rules.example(at.state)), "invalid"
   end
   return move
end

--- The state after a legal move, and the side to move in it.
---@param rules zaidimas.games.Rules
---@param state any
---@param turn zaidimas.Side
---@param move any
---@return any, zaidimas.Side
function node.state_after(rules, state, turn, move)
   local following = rules.after(state, move, turn)
   return following, rules.turn and rules.turn(following) or node.OPPONENT[turn]
end

---@param at zaidimas.games.Node
---@param move any one that `node.read` or `node.moves` gave
---@return zaidimas.games.Node
function node.after(at, move)
   local state, turn = node.state_after(at.rules, at.state, at.turn, move)
   return { rules = at.rules, state = state, turn = turn, previous = at, move = move }
end

--- The node after some moves, as they were meant; or nil and which of them is illegal.
---@param at zaidimas.games.Node
---@param moves any[]
---@return zaidimas.games.Node?, string?
function node.play_on(at, moves)
   for i, meant in ipairs(moves) do
      local move, why = node.read(at, meant)
      if move == nil then
         return nil, ("move %d is illegal: %s"):format(i, why)
      end
      at = node.after(at, move)
   end
   return at
end

--- The moves that led here from an earlier node, or from the beginning.
---@param at zaidimas.games.Node
---@param since? zaidimas.games.Node
---@return any[]
function node.history(at, since)
   local backwards, moves = {}, {}
   local step = at ---@type zaidimas.games.Node?
   while step and step ~= since do
      backwards[#backwards + 1], step = step.move, step.previous
   end
   for i = #backwards, 1, -1 do
      moves[#moves + 1] = backwards[i]
   end
   return moves
end

--- The node in which no move had been made.
---@param at zaidimas.games.Node
---@return zaidimas.games.Node
function node.root(at)
   while at.previous do
      at = at.previous --[[@as zaidimas.games.Node]]
   end
   return at
end

--- Equal for states of one game whose boards are equal. It does not tell whose turn it is.
---@param rules zaidimas.games.Rules
---@param state any
---@return string|number|boolean
function node.state_key(rules, state)
   local key = state
   if rules.key then
      key = rules.key(state)
   end
   local kind = type(key)
   if kind ~= "string" and kind ~= "boolean" and (kind ~= "number" or key ~= key) then
      node.complain("key", key)
   end
   return key
end

---@param at zaidimas.games.Node
---@return string|number|boolean
function node.key(at)
   return node.state_key(at.rules, at.state)
end

return node
