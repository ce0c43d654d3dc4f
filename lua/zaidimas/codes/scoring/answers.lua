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

--- What a number in an answer counts. "found" is bulls and cows together.
---@alias zaidimas.Count "bulls"|"cows"|"found"

--- How players say an answer of two numbers: as bulls and cows, or as symbols found and in place.
---@alias zaidimas.NotationName "bulls"|"found"

--- What two bare numbers count: a notation's name, or the two counts in their order.
---@alias zaidimas.Notation zaidimas.NotationName|zaidimas.Count[]

local NOTATIONS = { bulls = { "bulls", "cows" }, found = { "found", "bulls" } }

--- What the word beside a number counts. The letter B is missing, since its partner decides.
---@type table<string, zaidimas.Count>
local COUNTED_BY = {}
for count, words in pairs {
   bulls = "a s r + bull bulls black blacks red reds strike strikes hit hits exact inplace "
      .. "vietoj vietoje jautis jaučiai jaučių bulius buliai bulių",
   cows = "c w - cow cows white whites ball balls blow blows misplaced karvė karvės karvių",
   found = "found atsp atspėta",
} do
   for word in words:gmatch "%S+" do
      COUNTED_BY[word] = count
   end
end

local B_BESIDE = { a = "cows", s = "cows", c = "bulls", w = "bulls" }
local MEANS_NOTHING = { nothing = true, none = true, out = true }

--- Words that stand for a number, or for nothing at all.
local REWRITTEN = { ["and"] = "", key = "", peg = "", pegs = "", pin = "", pins = "", no = "0" }
for number, word in ipairs { "zero", "one", "two", "three", "four", "five", "six" } do
   REWRITTEN[word] = tostring(number - 1)
end

--- Writes "in place" and its like as the one word for that count.
---@param line string folded
---@return string
function answers.join_phrases(line)
   local phrases = { ["in"] = "inplace", right = "inplace", correct = "inplace", wrong = "misplaced" }
   for _, noun in ipairs { "place", "position", "spot" } do
      line = line:gsub("%f[%a]in[%s_-]+the[%s_-]+", ""):gsub("(%a+)[%s_-]+" .. noun, phrases)
   end
   return line
end

--- The orders in which numbers (n) and words (w) make an answer.
local IS_SHAPE = { nn = true, nw = true, wn = true, nwnw = true, wnwn = true }

--- What a folded word counts, if that is sure.
---@param word? string
---@param partner? string the word for the other count
---@return zaidimas.Count?
function answers.counted_by(word, partner)
   return word == "b" and B_BESIDE[partner] or COUNTED_BY[word]
end

--- Rewrites the other ways to say the same thing, so that only numbers and the words for counts are left.
---@param line string
---@return string
local function normalize(line)
   line = answers.join_phrases(text.fold(line)):gsub("[.!]$", ""):gsub("%a+", REWRITTEN)
   return MEANS_NOTHING[line] and "0a0b" or (line:gsub("^(%d+)( ?)%-%2(%d+)$", "%1 %3"))
end

--- Splits a line into its numbers and the words that go with them, in order.
---@param line string
---@return integer[]? numbers nil if the line has not the shape of an answer
---@return string[] words
local function split(line)
   local numbers, words, shape = {}, {}, ""
   for token in normalize(line):gsub("[-+]", " %0 "):gsub("%d+", " %0 "):gmatch "[^%s,;:=|/()]+" do
      local is_number = token:find "^%d%d?$"
      table.insert(is_number and numbers or words, is_number and tonumber(token) or token)
      shape = shape .. (is_number and "n" or "w")
   end
   return IS_SHAPE[shape] and numbers or nil, words
end

--- The numbers of a line under what they count; nil unless they settle both bulls and cows.
---@param line string
---@param notation zaidimas.Count[]
---@return table<zaidimas.Count, integer>?
local function read_counts(line, notation)
   local numbers, words = split(line)
   local first, second = answers.counted_by(words[1], words[2]), answers.counted_by(words[2], words[1])
   if #words == 0 then
      first, second = notation[1], notation[2]
   end
   if numbers and #numbers == 1 and first and first ~= "found" then
      return { [first] = numbers[1] }
   elseif numbers and first and second and first ~= second then
      return { [first] = numbers[1], [second] = numbers[2] }
   end
end

--- Whether a line is a row of marks for bulls and cows, such as "XO--" or "bbw".
---@param line string
---@return boolean
function answers.are_marks(line)
   return (line:find "^[-+XOBW*][-+XOBW*._ ]+$" or line:find "^[-+xobw*][-+xobw*._ ]+$") ~= nil
end

--- Why a line from which no counts could be read is no answer.
---@param line string
---@return string
local function refusal(line)
   local shown, count = text.show(line), line:match "^(%d%d?)%s*[bB]$"
   if count then
      local message = '%s is ambiguous, as B may be bulls or cows: write "%dA0B" for bulls, or "0A%dB" for cows'
      return message:format(shown, count, count)
   elseif answers.are_marks(line) then
      return ('%s is ambiguous, as games differ in which mark is a bull: write counts, such as "1A2B"'):format(shown)
   end
   return ('%s is not an answer such as "1A2B", "1 bull 2 cows" or two numbers'):format(shown)
end

--- Reads "1A2B", "1B2C", "1 bull 2 cows", "+1 -2", "1 strike 2 balls", "nothing", or two bare numbers such as "1 2" and
--- "1-2". A count that is left out, as in "2 cows", is 0.
---@param length integer
---@param line string
---@param notation? zaidimas.Notation "bulls" by default
---@return integer? bulls
---@return integer|string cows or why the line is no answer
function answers.parse(length, line, notation)
   line = text.trim(line)
   local order = NOTATIONS[notation or "bulls"] or notation
   local counts = #line <= LONGEST_ANSWER and read_counts(line, order --[[@as zaidimas.Count[] ]])
   if not counts then
      return nil, refusal(line)
   end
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
