--- What may be taken from one heap, and the theory of that heap alone.
local check = require "zaidimas.base.check"
local coins = require "zaidimas.games.rules.coins"
local periodicity = require "zaidimas.games.theory.periodicity"
local text = require "zaidimas.base.text"

local takes = {}

takes.is_list = check.list(check.integer(1, periodicity.LARGEST_TAKE), 1, periodicity.MOST_TAKES)

---@class zaidimas.games.Takes
---@field fields table<string, any>
---@field count fun(heap: integer): integer how many of the takes fit a heap
---@field nth fun(place: integer): integer a take, from the least up
---@field words string the takes, for a message
---@field allows fun(take: number): boolean
---@field theory zaidimas.games.Theory

--- The mover loses on the multiples of most + 1, and in misère play on one more.
---@param most integer
---@param misere boolean
---@return zaidimas.games.Takes
function takes.any_up_to(most, misere)
   local function remainder(heap)
      return heap <= most and heap or heap % (most + 1)
   end
   return {
      fields = { max_take = most },
      count = function(heap)
         return math.min(heap, most)
      end,
      nth = math.tointeger,
      words = most == 1 and "1" or ("from 1 to %d"):format(most),
      allows = function(take)
         return take >= 1 and take <= most
      end,
      theory = {
         grundy = remainder,
         moves_to = function(heap, wanted)
            local take = remainder(heap) - wanted
            take = take < 0 and heap > most and take + most + 1 or take
            return { take > 0 and wanted <= most and tostring(take) or nil }
         end,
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
function takes.any_of(list, misere)
   local allowed = {}
   for _, take in ipairs(list) do
      allowed[take] = true
   end
   local rising = text.sorted_keys(allowed)
   local grundy = periodicity.grundy_values(rising, misere)
   local function moves_leaving(heap, is_wanted)
      local moves = {}
      for _, take in ipairs(rising) do
         if take <= heap and (not is_wanted or is_wanted(heap - take)) then
            moves[#moves + 1] = tostring(take)
         end
      end
      return moves
   end
   return {
      fields = { takes = rising },
      count = function(heap)
         return #moves_leaving(heap)
      end,
      nth = function(place)
         return rising[place]
      end,
      words = text.list(moves_leaving(math.maxinteger), "or"),
      allows = function(take)
         return allowed[take]
      end,
      theory = coins.theory(grundy, function(heap, wanted, spend)
         return moves_leaving(heap, function(left)
            return grundy(left, spend) == wanted
         end)
      end),
   }
end

return takes
