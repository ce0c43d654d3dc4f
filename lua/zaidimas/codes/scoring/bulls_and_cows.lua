--- What the scorings that answer with two counts share. A bull is a position where guess and secret agree.
--- A cow is a symbol that is found in the secret, but elsewhere.
local answers = require "zaidimas.codes.scoring.answers"

local shared = { has_counts = true, legend = "1A2B is 1 bull and 2 cows.", parse = answers.parse }
shared.example = "as two numbers or like 1A2B"
shared.marks = { a = "A", b = "B" }

function shared.winning(length)
   return answers.label(length, 0)
end

function shared.answers(length)
   local listed = {}
   for bulls = 0, length do
      for cows = 0, length - bulls do
         local label = answers.label(bulls, cows)
         listed[answers.number(length, bulls, cows)] = { answer = label, bulls = bulls, cows = cows }
      end
   end
   return listed
end

function shared.label(length, first, second)
   if type(first) == "string" and type(second) ~= "number" then
      return nil
   end
   local bulls, cows = answers.check(length, first, second)
   if not bulls then
      return nil, cows
   end
   return answers.label(bulls, cows --[[@as integer]])
end

function shared.results(step)
   return step.bulls, step.cows
end

function shared.words(step, notation)
   if notation == "found" then
      return ("%d found, %d in place"):format(step.bulls + step.cows, step.bulls)
   end
   return answers.words(step.bulls, step.cows)
end

function shared.question(notation)
   return notation == "found" and "found, in place" or "bulls, cows"
end

--- Swapping the two numbers, or taking a bull for a cow, is one slip.
function shared.distance(a, b)
   if a.bulls == b.cows and a.cows == b.bulls then
      return 1
   end
   local bulls, cows = a.bulls - b.bulls, a.cows - b.cows
   return math.max(math.abs(bulls), math.abs(cows), math.abs(bulls + cows))
end

function shared.precedes(a, b)
   return a.bulls < b.bulls or a.bulls == b.bulls and a.cows < b.cows
end

--- A descriptor from the rule that counts the symbols found, bulls included. Any of its fields may be replaced.
---@param count_found fun(secret: integer[], guess: integer[], bulls: integer): integer
---@return zaidimas.BuiltInScoring
return function(count_found)
   local function plain(secret, guess)
      local hidden, tried, bulls = { utf8.codepoint(secret, 1, -1) }, { utf8.codepoint(guess, 1, -1) }, 0
      for position = 1, #tried do
         bulls = bulls + (hidden[position] == tried[position] and 1 or 0)
      end
      return bulls .. "A" .. count_found(hidden, tried, bulls) - bulls .. "B"
   end
   return setmetatable({ plain = plain }, { __index = shared })
end
