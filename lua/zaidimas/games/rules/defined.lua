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

local CALLBACKS = {
   moves = check.callback,
   after = check.callback,
   winner = check.callback,
   key = check.callback,
   show = check.callback,
}
local WINNERS = { white = true, black = true, draw = true }
local MOST_NAMED, DEEPEST_SPELLED = 8, 4

--- A move or a state as text: "3", "+1", "{1, 2}".
---@param data any
---@param depth? integer
---@return string
local function spell(data, depth)
   if type(data) ~= "table" or getmetatable(data) or depth == DEEPEST_SPELLED then
      return tostring(data)
   end
   local items, named, deeper = {}, {}, (depth or 0) + 1
   for i, item in ipairs(data) do
      items[i] = spell(item, deeper)
   end
   for key, item in pairs(data) do
      named[#named + 1] = not items[key] and ("%s = %s"):format(key, spell(item, deeper)) or nil
   end
   table.sort(named)
   return "{" .. table.concat(table.move(named, 1, #named, #items + 1, items), ", ") .. "}"
end

--- What is left of a move's text when case and spaces do not count.
---@param move any
---@return string
local function gist(move)
   return (text.trim(spell(move)):lower():gsub("%s", ""))
end

--- The legal move that is the one meant; or else is spelled as it is; or else nearly so.
---@param moves any[]
---@param meant any
---@return any
local function match(moves, meant)
   for _, move in ipairs(moves) do
      if move == meant then
         return move
      end
   end
   for _, view in ipairs { spell, gist } do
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
      names[i] = text.printable(spell(moves[i]))
   end
   names[MOST_NAMED + 1] = #moves > MOST_NAMED and ("%d more"):format(#moves - MOST_NAMED) or nil
   return text.list(names, "or")
end

--- The core checks what the callbacks return for itself, so it gets them as they are, as the `script`.
---@param game zaidimas.GameDefinition
---@return zaidimas.games.Rules
local function rules_for(game)
   local rules = { game = "custom", fields = {}, state_field = "state", impartial = true }
   rules.script, rules.key = game, game.key

   function rules.moves(state)
      local moves = game.moves(state)
      if type(moves) ~= "table" then
         node.complain("moves", moves)
      end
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

   function rules.winner(state, turn)
      local winner = game.winner and game.winner(state, turn)
      if winner and not WINNERS[winner] then
         node.complain("winner", winner)
      end
      return winner or #rules.moves(state) == 0 and node.OPPONENT[turn] or nil
   end

   function rules.draw(state, marked)
      local board = game.show and tostring(game.show(state)) or spell(state)
      return marked[1] == nil and board or ("%s\n* %s"):format(board, name_some(marked))
   end

   return rules
end

--- Returns a function that makes a position from a state.
---@param definition zaidimas.GameDefinition
---@return fun(state: any, options?: zaidimas.StartOptions): zaidimas.Position
return function(definition)
   local game = check.options(check.argument("definition", definition, check.table), CALLBACKS)
   check.argument("moves", game.moves, check.callback)
   check.argument("after", game.after, check.callback)
   local rules = rules_for(game)
   return function(state, options)
      if state == nil then
         check.misuse "state must not be nil"
      end
      return position.start(rules, value.copy(state), check.options(options, position.options))
   end
end
