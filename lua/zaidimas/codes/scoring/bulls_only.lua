--- Black-peg Mastermind, or Number Mind: only the bulls are told. The cows are always 0, and may be left out.
local answers = require "zaidimas.codes.scoring.answers"
local bulls_and_cows = require "zaidimas.codes.scoring.bulls_and_cows"
local text = require "zaidimas.base.text"

local bulls_only = bulls_and_cows(function(_, _, bulls)
   return bulls
end)
bulls_only.legend = "2A0B is 2 bulls; cows are not told."
bulls_only.example, bulls_only.form = "as one number", "bulls_only"

local NO_COWS = "these rules tell only the bulls, so there are no cows"
local label_with_cows = bulls_only.label

function bulls_only.answers(length)
   local listed = {}
   for bulls = 0, length do
      listed[length - bulls] = { answer = answers.label(bulls, 0), bulls = bulls, cows = 0 }
   end
   return listed
end

function bulls_only.label(length, bulls, cows)
   if type(cows) == "number" and cows > 0 then
      return nil, NO_COWS
   end
   return label_with_cows(length, bulls, type(bulls) == "number" and not cows and 0 or cows)
end

function bulls_only.parse(length, line)
   local count = text.trim(line):match "^(%d%d?)%s*[bB]?$"
   local bulls, cows = answers.parse(length, count and count .. " 0" or line, "bulls")
   if bulls and cows > 0 then
      return nil, NO_COWS
   end
   return bulls, cows
end

function bulls_only.words(step)
   return text.count(step.bulls, "bull")
end

function bulls_only.question()
   return "bulls"
end

return bulls_only
