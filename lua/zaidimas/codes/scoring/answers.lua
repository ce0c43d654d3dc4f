--- Answers of bulls and cows: their labels, their numbers in the core, and how people type them.
local text = require "zaidimas.base.text"

local answers = {}

--- "1A2B"
---@param bulls integer
---@param cows integer
---@return string
function answers.label(bulls, cows)
   return ("%dA%dB"):format(bulls, cows)
end

--- "1 bull, 2 cows"
---@param bulls integer
---@param cows integer
---@return string
function answers.words(bulls, cows)
   return text.count(bulls, "bull") .. ", " .. text.count(cows, "cow")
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

local LONGEST_ANSWER = 80

--- What the words beside the numbers count. The letter B is missing: it counts cows beside A, and bulls beside C.
local COUNTED_BY = {}
for counted, words in pairs {
   bulls = "a + bull bulls black blacks inplace vietoj",
   cows = "c w - cow cows white whites",
   found = "found atsp",
} do
   for word in words:gmatch "%S+" do
      COUNTED_BY[word] = counted
   end
end

--- Splits a line into its numbers and the words that go with them, in order. Nil if anything else is there.
---@param line string
---@return integer[]? numbers
---@return string[] words
local function split(line)
   local numbers, words, shape = {}, {}, ""
   line = line:lower():gsub("\u{2212}", "-"):gsub("\u{2013}", "-"):gsub("\u{A0}", " ")
   line = line:gsub("in[%s_]+place", "inplace"):gsub("%f[%a]and%f[%A]", ""):gsub("%f[%a]pegs?%f[%A]", "")
   for token in line:gsub("[-+]", " %0 "):gsub("%d+", " %0 "):gmatch "[^%s,;:=|/()]+" do
      local is_number = token:find "^%d%d?$"
      table.insert(is_number and numbers or words, is_number and tonumber(token) or token)
      shape = shape .. (is_number and "n" or "w")
   end
   local is_regular = shape == "nn" or shape == "nw" or shape == "wn" or shape == "nwnw" or shape == "wnwn"
   return is_regular and numbers or nil, words
end

--- What each of one or two words counts; nil for a word that says nothing sure.
---@param words string[]
---@return string? first
---@return string? second
local function meanings(words)
   local function meaning(word, other)
      if word == "b" then
         return other == "a" and "cows" or (other == "c" or other == "w") and "bulls" or nil
      end
      return COUNTED_BY[word]
   end
   return meaning(words[1], words[2]), meaning(words[2], words[1])
end

--- Reads "1A2B", "1B2C", "1 bull 2 cows", "+1 -2", "1 black 2 white" or two bare numbers. Those are bulls and cows,
--- or with the notation "found", found and in place. A count that is left out, as in "2 cows", is 0.
---@param length integer
---@param line string
---@param notation? "bulls"|"found"
---@return integer? bulls
---@return integer|string cows or why the line is no answer
function answers.parse(length, line, notation)
   line = text.trim(line)
   local numbers, words = split(#line <= LONGEST_ANSWER and line or "")
   local first, second = meanings(words)
   if numbers and #words == 0 then
      first, second = table.unpack(notation == "found" and { "found", "bulls" } or { "bulls", "cows" })
   elseif numbers and #words == 1 and words[1] == "b" then
      local message = '%s is ambiguous, as B may be bulls or cows: write "%dA0B" for bulls, or "0A%dB" for cows'
      return nil, message:format(text.show(line), numbers[1], numbers[1])
   end
   if not numbers or not first or first == second or numbers[2] and not second or not second and first == "found" then
      return nil, ('%s is not an answer such as "1A2B", "1 bull 2 cows" or two numbers'):format(text.show(line))
   end
   local counts = { [first] = numbers[1], [second or "nothing"] = numbers[2] }
   local known = counts.bulls or counts.cows
   if counts.found and counts.found < known then
      return nil,
         ("%d cannot be %s, with only %d found"):format(known, counts.bulls and "in place" or "cows", counts.found)
   elseif counts.found and counts.found > length then
      return nil, ("%d cannot be found in a code of %d"):format(counts.found, length)
   end
   local rest = counts.found and counts.found - known or 0
   return answers.check(length, counts.bulls or rest, counts.cows or rest)
end

return answers
