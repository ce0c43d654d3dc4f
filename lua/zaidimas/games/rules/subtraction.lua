--- One heap, and a set of numbers that may be taken from it. The last move wins, or in misère play loses.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local coins = require "zaidimas.games.rules.coins"
local draw_heaps = require "zaidimas.games.pictures.draw_heaps"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local takes = require "zaidimas.games.rules.takes"
local text = require "zaidimas.base.text"

---@class zaidimas.SubtractionOptions: zaidimas.StartOptions
---@field coins? integer 21 by default
---@field max_take? integer allows 1 to this many: 3 by default
---@field takes? integer[] allows exactly these
---@field misere? boolean

local DEFAULT_COINS, DEFAULT_MAX_TAKE = 21, 3

local OPTIONS = {
   coins = check.integer(0),
   max_take = check.integer(1),
   takes = takes.is_list,
   misere = check.boolean,
}

---@param allowed zaidimas.games.Takes
---@param misere boolean
---@return zaidimas.games.Rules
local function rules_for(allowed, misere)
   local rules = { game = "subtraction", fields = allowed.fields, state_field = "coins", impartial = not misere }
   rules.theory, rules.fields.misere = allowed.theory, misere

   function rules.moves(heap, spend)
      local count, moves = allowed.count(heap), {}
      for choice = 1, count <= node.MOST_MOVES and count or 0 do
         moves[choice] = tostring(allowed.nth(choice))
         node.pace(spend, choice)
      end
      return count <= node.MOST_MOVES and moves or nil
   end

   function rules.pick_move(heap, choose)
      return tostring(allowed.nth(choose(allowed.count(heap))))
   end

   function rules.read(heap, move)
      local take = arguments.count(move)
      if take and take > heap then
         return nil, ("the heap has only %s"):format(text.count(heap, "coin"))
      elseif take and not allowed.allows(take) then
         return nil, ("you cannot take %d"):format(take)
      end
      return take and tostring(take)
   end

   function rules.example()
      return "a move is the number of coins to take: " .. allowed.words
   end

   function rules.after(heap, move)
      return heap - tonumber(move)
   end

   function rules.winner(heap, turn)
      return heap < allowed.nth(1) and node.winner_when_stuck(turn, misere) or nil
   end

   function rules.draw(heap, marked)
      return coins.line(text.count(heap, "coin"), heap, marked)
   end

   function rules.picture(heap, marked)
      return draw_heaps { { label = text.count(heap, "coin"), coins = heap, marked = marked } }
   end

   return rules
end

---@param options? zaidimas.SubtractionOptions
---@return zaidimas.Position
return function(options)
   options = check.options(options, position.options, OPTIONS)
   if options.takes and options.max_take then
      check.misuse "give either max_take or takes"
   end
   local misere = options.misere or false
   local allowed = options.takes and takes.any_of(options.takes, misere)
      or takes.any_up_to((options.max_take or DEFAULT_MAX_TAKE) | 0, misere)
   return position.start(rules_for(allowed, misere), (options.coins or DEFAULT_COINS) | 0, options)
end
