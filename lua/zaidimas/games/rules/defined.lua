--- A game that its user writes in Lua.
local check = require "zaidimas.base.check"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

---@class zaidimas.GameDefinition
---@field moves fun(state: any): any[] the legal moves, in the same order every time
---@field after fun(state: any, move: any): any a new state
---@field winner? fun(state: any, turn: zaidimas.Side): zaidimas.Side|"draw"|nil by default whoever cannot move loses
---@field key? fun(state: any): string|number|boolean needed if states are tables; equal for equal games
---@field show? fun(state: any): string
---@field turn? fun(state: any): zaidimas.Side needed where a side may move twice
---@field score? fun(state: any): number White's margin when the game ends
---@field evaluate? fun(state: any): number higher for White; only `best_move`'s estimate uses it
---@field repetition? "draw" a game that neither side can force to end is a draw

local FIELDS = {
   moves = check.callback,
   after = check.callback,
   winner = check.callback,
   key = check.callback,
   show = check.callback,
   turn = check.callback,
   score = check.callback,
   evaluate = check.callback,
   repetition = check.one_of { "draw" },
}
local MOST_NAMED = 8
local LARGEST_SCORE = 100000000
local NO_MOVES = {}

--- What the optional functions of one argument may return. The core checks `turn` and `score` in the same way.
---@type table<string, fun(result: any): boolean>
local IS_FIT = {
   turn = function(side)
      return node.OPPONENT[side] ~= nil
   end,
   score = function(margin)
      return type(margin) == "number" and margin >= -LARGEST_SCORE and margin <= LARGEST_SCORE and margin % 0.5 == 0
   end,
   evaluate = function(estimate)
      return type(estimate) == "number" and estimate == estimate
   end,
}

--- What is left of a move's text when case and spaces do not count.
---@param move any
---@return string
local function spell_loosely(move)
   return (text.fold(node.spell(move)):gsub("%s", ""))
end

--- The legal move that equals the one meant; or else has the same text; or else has it but for case and spaces.
---@param moves any[]
---@param meant any
---@return any
local function match(moves, meant)
   for _, move in ipairs(moves) do
      if move == meant then
         return move
      end
   end
   for _, view in ipairs { node.spell, spell_loosely } do
      local wanted = view(meant)
      for _, move in ipairs(moves) do
         if view(move) == wanted then
            return move
         end
      end
   end
end

---@param moves any[]
---@return string
local function name_some(moves)
   local names = {}
   for i = 1, math.min(#moves, MOST_NAMED) do
      names[i] = text.printable(node.spell(moves[i]))
   end
   if #moves > MOST_NAMED then
      names[MOST_NAMED + 1] = ("%d more"):format(#moves - MOST_NAMED)
   end
   return text.list(names, "or")
end

--- An optional function of a definition, made to raise for a result that is unfit.
---@param game zaidimas.GameDefinition
---@param name "turn"|"score"|"evaluate"
---@return function?
local function checked(game, name)
   local callback, is_fit = game[name], IS_FIT[name]
   return callback
      and function(state)
         local result = callback(state)
         if not is_fit(result) then
            node.complain(name, result)
         end
         return result
      end
end

--- The game's own list of moves, which must not be handed on to users.
---@param game zaidimas.GameDefinition
---@param state any
---@return any[]
local function list_moves(game, state)
   local moves = game.moves(state)
   if type(moves) ~= "table" then
      node.complain("moves", moves)
   end
   return moves
end

---@param margin number White's
---@return zaidimas.Side|"draw"
local function winner_by(margin)
   return margin > 0 and "white" or margin < 0 and "black" or "draw"
end

--- The core checks what the callbacks return for itself, so it gets them as they are, in the `definition`.
---@param game zaidimas.GameDefinition
---@return zaidimas.games.Rules
local function rules_for(game)
   local rules = { game = "custom", fields = {}, state_field = "state", impartial = not (game.turn or game.score) }
   rules.definition, rules.key, rules.repetition = game, game.key, game.repetition
   rules.turn, rules.score, rules.evaluate = checked(game, "turn"), checked(game, "score"), checked(game, "evaluate")

   function rules.moves(state)
      local moves = list_moves(game, state)
      return table.move(moves, 1, rawlen(moves), 1, {})
   end

   function rules.read(state, meant)
      return match(rules.moves(state), meant)
   end

   function rules.example(state)
      return "choose " .. name_some(rules.moves(state))
   end

   function rules.after(state, move)
      local following = game.after(state, move)
      if following == nil or type(state) == "table" and rawequal(following, state) then
         node.complain("after", following)
      end
      return following
   end

   function rules.survey(state, turn, needs_no_moves)
      local winner = game.winner and game.winner(state, turn)
      if winner and not node.SIGN[winner] then
         node.complain("winner", winner)
      end
      if winner or needs_no_moves and game.winner then
         return winner or nil, NO_MOVES
      end
      local moves = list_moves(game, state)
      if rawlen(moves) == 0 then
         return rules.score and winner_by(rules.score(state)) or node.OPPONENT[turn], moves
      end
      return nil, moves
   end

   function rules.winner(state, turn)
      return (rules.survey(state, turn))
   end

   function rules.draw(state, marked)
      local board = game.show and tostring(game.show(state)) or node.spell(state)
      return marked[1] == nil and board or ("%s\n* %s"):format(board, name_some(marked))
   end

   return rules
end

--- Returns a function that makes a position from a state.
---@param definition zaidimas.GameDefinition
---@return fun(state: any, options?: zaidimas.StartOptions): zaidimas.Position
return function(definition)
   local game = check.options(check.argument("definition", definition, check.table), FIELDS)
   check.argument("moves", game.moves, check.callback)
   check.argument("after", game.after, check.callback)
   local rules = rules_for(game)
   return function(state, options)
      if state == nil then
         check.misuse "state must not be nil"
      end
      options, state = check.options(options, position.options), value.copy(state)
      local turn = rules.turn and rules.turn(state)
      if turn and (options.first or turn) ~= turn then
         check.misuse("first is %s, but turn says that %s is to move in this state", options.first, turn)
      end
      options.first = turn or options.first
      return position.start(rules, state, options)
   end
end
