--- Adding up the games of one solution: its figures, its points, and the games worth showing.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"

local tally = {}

--- Games that run out of time are slow, so a solution may have only so many: few until it has won a game.
local MOST_HANGS, MOST_HANGS_WITHOUT_A_WIN = 100, 10

---@class zaidimas.Tally
---@field is_shuffled boolean? the games come in a random order, which must not decide which of them are shown
---@field counts table<integer, integer> the games that were won in 1, 2, ... guesses
---@field weights table<integer, number> their weights
---@field weight number of all the games
---@field won integer
---@field lost integer
---@field slowest number in seconds
---@field hangs integer the games that ran out of time
---@field first_lost? zaidimas.JudgedGame
---@field longest? zaidimas.JudgedGame the first of the longest that were won
local Tally = {}
Tally.__index = Tally

---@param is_shuffled? boolean
---@return zaidimas.Tally
function tally.new(is_shuffled)
   local empty = { counts = {}, weights = {}, weight = 0, won = 0, lost = 0, slowest = 0, hangs = 0 }
   empty.is_shuffled = is_shuffled
   return setmetatable(empty, Tally)
end

--- For the option `points`.
---@type zaidimas.Test
function tally.is_points(points)
   local expected = "a table such as { [6] = 100, [7] = 80 }, from bounds of 1 or more to points of 0 or more"
   if type(points) ~= "table" or next(points) == nil then
      return false, expected
   end
   for bound, earned in pairs(points) do
      if not check.integer(1)(bound) or type(earned) ~= "number" or not (earned >= 0 and earned < math.huge) then
         return false, expected, ("one with %s = %s"):format(text.show(bound), text.show(earned))
      end
   end
   return true, expected
end

---@param game zaidimas.JudgedGame
function Tally:add(game)
   local function precedes(earlier)
      return self.is_shuffled and game.secret < earlier.secret
   end
   local weight = game.weight or 1
   self.slowest, self.weight = math.max(self.slowest, game.seconds), self.weight + weight
   if game.verdict == "accepted" then
      self.won, self.counts[game.count] = self.won + 1, (self.counts[game.count] or 0) + 1
      self.weights[game.count] = (self.weights[game.count] or 0) + weight
      local longest = self.longest
      if not longest or game.count > longest.count or game.count == longest.count and precedes(longest) then
         self.longest = game
      end
   else
      self.lost, self.hangs = self.lost + 1, self.hangs + (game.verdict == "time_limit" and 1 or 0)
      if not self.first_lost or precedes(self.first_lost) then
         self.first_lost = game
      end
   end
end

--- Whether the solution runs out of time too often to be played any further.
---@return boolean
function Tally:hangs_too_often()
   return self.hangs >= (self.won > 0 and MOST_HANGS or MOST_HANGS_WITHOUT_A_WIN)
end

--- The figures of the games that were won; with none, only `secrets`.
---@return zaidimas.Figures|{ secrets: 0 }
function Tally:figures()
   return self.won > 0 and tree.figures_of(self.counts) or { secrets = 0 }
end

---@param points table<integer, number>
---@param guesses integer
---@return number
local function points_of_win(points, guesses)
   for _, bound in ipairs(text.sorted_keys(points)) do
      if guesses <= bound then
         return points[bound]
      end
   end
   return 0
end

--- The mean of the games' points, and the least.
---@param points table<integer, number> by bound on the guesses
---@return number mean
---@return number least
function Tally:points(points)
   local sum, least = 0.0, (self.lost > 0 or self.won == 0) and 0 or math.huge
   for _, guesses in ipairs(text.sorted_keys(self.counts)) do
      local earned = points_of_win(points, guesses)
      sum, least = sum + earned * self.weights[guesses], math.min(least, earned)
   end
   local mean = sum > 0 and sum / self.weight or sum
   -- Weights that are fractions add up with rounding errors, which must not decide a rank.
   return math.type(self.weight) == "float" and tonumber(("%.9f"):format(mean)) or mean, least
end

return tally
