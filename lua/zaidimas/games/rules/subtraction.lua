--- One heap, and a set of numbers that may be taken from it. The last move wins, or in misère play loses.
local arguments = require "zaidimas.games.arguments"
local check = require "zaidimas.base.check"
local coins = require "zaidimas.games.rules.coins"
local draw_heaps = require "zaidimas.games.pictures.draw_heaps"
local node = require "zaidimas.games.node"
local periodicity = require "zaidimas.games.theory.periodicity"
local position = require "zaidimas.games.position"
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
   takes = check.list(check.integer(1, periodicity.LARGEST_TAKE), 1, periodicity.MOST_TAKES),
   misere = check.boolean,
}

--- What may be taken.
---@class zaidimas.games.Takes
---@field fields table<string, any>
---@field least integer
---@field words string the takes, for a message
---@field allows fun(take: number): boolean
---@field moves fun(heap: integer, spend?: zaidimas.Spend): string[]?
---@field pick_move? fun(heap: integer, choose: zaidimas.games.Choose): string
---@field theory zaidimas.games.Theory

--- The mover loses on the multiples of most + 1, and in misère play on one more.
---@param most integer
---@param misere boolean
---@return zaidimas.games.Takes
local function any_up_to(most, misere)
   local function remainder(heap)
      return heap <= most and heap or heap % (most + 1)
   end
   return {
      fields = { max_take = most },
      least = 1,
      words = most == 1 and "1" or ("from 1 to %d"):format(most),
      allows = function(take)
         return take >= 1 and take <= most
      end,
      moves = function(heap, spend)
         local count, moves = math.min(heap, most), {}
         if count > node.MOST_MOVES then
            return nil
         end
         for take = 1, count do
            moves[take] = tostring(take)
            node.pace(spend, take)
         end
         return moves
      end,
      pick_move = function(heap, choose)
         return tostring(choose(math.min(heap, most)))
      end,
      theory = {
         grundy = remainder,
         winning_moves = function(heap)
            local take = remainder(misere and heap - 1 or heap)
            return { take > 0 and tostring(take) or nil }
         end,
      },
   }
end

---@param list integer[]
---@param misere boolean
---@return zaidimas.games.Takes
local function any_of(list, misere)
   local allowed = {}
   for _, take in ipairs(list) do
      allowed[take] = true
   end
   local takes = text.sorted_keys(allowed)
   local grundy = periodicity.grundy_values(takes, misere)
   local function moves_leaving(heap, is_wanted)
      local moves = {}
      for _, take in ipairs(takes) do
         if take <= heap and (not is_wanted or is_wanted(heap - take)) then
            moves[#moves + 1] = tostring(take)
         end
      end
      return moves
   end
   return {
      fields = { takes = takes },
      least = takes[1],
      words = text.list(moves_leaving(math.maxinteger), "or"),
      allows = function(take)
         return allowed[take]
      end,
      moves = function(heap)
         return moves_leaving(heap)
      end,
      theory = {
         grundy = grundy,
         winning_moves = function(heap, _, spend)
            return moves_leaving(heap, function(left)
               return grundy(left, spend) == 0
            end)
         end,
      },
   }
end

---@param takes zaidimas.games.Takes
---@param misere boolean
---@return zaidimas.games.Rules
local function rules_for(takes, misere)
   local rules = { game = "subtraction", fields = takes.fields, state_field = "coins", impartial = not misere }
   rules.moves, rules.theory, rules.fields.misere = takes.moves, takes.theory, misere
   rules.pick_move = takes.pick_move

   function rules.read(heap, move)
      local take = arguments.count(move)
      if take and take > heap then
         return nil, ("the heap has only %s"):format(text.count(heap, "coin"))
      elseif take and not takes.allows(take) then
         return nil, ("you cannot take %d"):format(take)
      end
      return take and tostring(take)
   end

   function rules.example()
      return "a move is the number of coins to take: " .. takes.words
   end

   function rules.after(heap, move)
      return heap - tonumber(move)
   end

   function rules.winner(heap, turn)
      return heap < takes.least and node.winner_when_stuck(turn, misere) or nil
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
   local takes = options.takes and any_of(options.takes, misere)
      or any_up_to((options.max_take or DEFAULT_MAX_TAKE) | 0, misere)
   return position.start(rules_for(takes, misere), (options.coins or DEFAULT_COINS) | 0, options)
end
