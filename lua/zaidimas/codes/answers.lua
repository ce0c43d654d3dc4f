--- Answers of bulls and cows: their labels, their numbers in the core, and how people type them.
local text = require "zaidimas.text"

local answers = {}

--- "1A2B"
---@param bulls integer
---@param cows integer
---@return string
function answers.label(bulls, cows)
   return ("%dA%dB"):format(bulls, cows)
end

--- The core's number for an answer; see csrc/codes/rules.h.
---@param length integer
---@param bulls integer
---@param cows integer
---@return integer
function answers.number(length, bulls, cows)
   local missed = length - bulls
   return missed * (missed + 1) // 2 + cows
end

--- Returns the two as integers, or nil and why codes of this length cannot give them.
---@param length integer
---@param bulls any
---@param cows any
---@return integer? bulls
---@return integer|string cows
function answers.check(length, bulls, cows)
   local whole_bulls = type(bulls) == "number" and math.tointeger(bulls)
   local whole_cows = type(cows) == "number" and math.tointeger(cows)
   if not whole_bulls or not whole_cows or whole_bulls < 0 or whole_cows < 0 then
      return nil, ("bulls and cows must be integers from 0, not %s and %s"):format(text.show(bulls), text.show(cows))
   elseif whole_bulls > length - whole_cows then
      local counts = text.count(whole_bulls, "bull") .. " and " .. text.count(whole_cows, "cow")
      return nil, ("%s are more than the %s of a code"):format(counts, text.count(length, "symbol"))
   end
   return whole_bulls, whole_cows
end

--- Reads "1A2B" or two bare numbers. With the notation "found", those are found and in place.
---@param length integer
---@param line string
---@param notation? "bulls"|"found"
---@return integer? bulls
---@return integer|string cows or why the line is no answer
function answers.parse(length, line, notation)
   local typed = text.trim(line):upper()
   local bulls, cows = typed:match "^(%d%d?)%s*A%s*(%d%d?)%s*B$"
   if bulls then
      return answers.check(length, tonumber(bulls), tonumber(cows))
   end
   local first, second = typed:match "^(%d%d?)[%s,;]+(%d%d?)$"
   if not first then
      return nil, ('%s is not an answer such as "1A2B" or "1 2"'):format(text.show(text.trim(line)))
   end
   first, second = tonumber(first), tonumber(second)
   if notation ~= "found" then
      return answers.check(length, first, second)
   elseif second > first then
      return nil, ("%d cannot be in place when only %d are found"):format(second, first)
   end
   return answers.check(length, second, first - second)
end

return answers
