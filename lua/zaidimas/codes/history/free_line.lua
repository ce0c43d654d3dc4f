--- A line of a history that is not a row of a table:
---
---     line  = [label] guess gap [answer's label] answer          Try 2: 5678 -> 1 cow
---     label = { a word such as "try" | a turn's number | a bullet }, or any words and a colon
---
--- What is a guess and what is an answer is for the rules to say, so this serves every kind of scoring.
local text = require "zaidimas.base.text"

local free_line = {}

--- What may stand between a guess and its answer, as a pattern's set.
local GAP = "[%s,;:=|>]"

--- A guess of at most ten symbols, however it is spaced out, ends within so many bytes.
local LONGEST_GUESS = 120

--- As in "- Turn 1, guess:".
local MOST_LABEL_PARTS = 4

local IS_LABEL = {}
for word in ("guess try turn attempt move round step no code word spėjimas ėjimas"):gmatch "%S+" do
   IS_LABEL[word] = true
end

--- What people call an answer, the surest name first: in Wordle "answer" may also mean the secret.
free_line.ANSWER_NAMES = {
   "atsakymas",
   "feedback",
   "colours",
   "colors",
   "pattern",
   "clue",
   "clues",
   "response",
   "reply",
   "result",
   "score",
   "answer",
}

local IS_ANSWER_NAME = {}
for _, name in ipairs(free_line.ANSWER_NAMES) do
   IS_ANSWER_NAME[name] = true
end

local UNEVEN = "%s may be one guess or several cells: write it as one word, or name the columns in a header"

--- Whether a code is written in uneven parts, such as "2,567". The rules would ignore the comma and read 2567,
--- but these may be two cells. "1 2 3 4" is even, and a code that has spaces of its own is not in parts.
---@param book zaidimas.Rulebook
---@param written string
---@param number integer the code that the rules read
---@return boolean
function free_line.is_uneven(book, written, number)
   local size, is_uneven = nil, false
   for part in written:gmatch "[^%s,;]+" do
      size = size or utf8.len(part)
      is_uneven = is_uneven or utf8.len(part) ~= size
   end
   return is_uneven and not tostring(book.decode(number)):find "[%s,;]"
end

--- The first legal guess anywhere in a line, as one word or symbol by symbol. Dates and times hold none.
---@param book zaidimas.Rulebook
---@param line string
---@return string?
function free_line.find_code(book, line)
   line = line:gsub("%f[%d][12][09]%d%d([-./])%d%d%1%d%d", " "):gsub("%f[%d]%d%d?([-./])%d%d?%1[12][09]%d%d", " ")
   line = line:gsub("%f[%d]%d%d?:%d%d%f[%D]", " ")
   local spelled_out = "%f[%w]" .. ("%w[%s,;]+"):rep(book.settings.length or 1)
   for _, shape in ipairs { "%S+", "[%w\128-\255]+", "%d+", spelled_out } do
      for word in (line .. " "):gmatch(shape) do
         local number = book.encode(word)
         if number and not free_line.is_uneven(book, word, number) then
            return text.trim(word)
         end
      end
   end
end

--- Whether a line ends in something like an answer, whatever stands before that.
---@param book zaidimas.Rulebook
---@param line string
---@return boolean
function free_line.ends_in_answer(book, line)
   for gap in (" " .. line):gmatch("()" .. GAP) do
      local ending = line:sub(gap --[[@as integer]])
      if book.parse_answer(ending) ~= nil then
         return true
      end
   end
   return (line:find "%d%s*%a+[%s,;]*%d%s*%a+$" or line:find "[%s,;]%+?%d[%s,;]+%-?%d$") ~= nil
end

--- Reads what follows a guess: a gap, perhaps a dash, an arrow or a label, and the answer.
---@param book zaidimas.Rulebook
---@param rest string
---@param notation? zaidimas.Notation
---@return any answer
---@return any more or why it is no answer
local function read_answer(book, rest, notation)
   -- An answer may begin with such a mark itself, as ">" or "- Y - G G" do. A count would take a dash for its sign.
   local whole = rest:gsub("^[,;:|]", "")
   if not book.scoring.has_counts and book.parse_answer(whole) ~= nil then
      return book.parse_answer(whole)
   end
   local bare = rest:gsub("^" .. GAP .. "+", ""):gsub("^→", "->"):gsub("^%-[%s>]+", "")
   local name, after_name = bare:match "^(%a+)%s*[:=]%s*(.+)"
   return book.parse_answer(name and IS_ANSWER_NAME[text.fold(name)] and after_name or bare, notation)
end

--- Reads a guess followed by its answer. Either may hold spaces, so every gap is tried as the border.
---@param book zaidimas.Rulebook
---@param line string
---@param notation? zaidimas.Notation
---@return zaidimas.Step? step
---@return string? why nil if the line does not start with a guess
local function read_unlabelled(book, line, notation)
   local why
   for border in (line .. " "):sub(1, book.settings.length and LONGEST_GUESS):gmatch("()" .. GAP) do
      local written, rest = line:sub(1, border - 1), line:sub(border --[[@as integer]])
      local number = book.encode(written)
      local is_whole = number and not free_line.is_uneven(book, written, number)
      if is_whole and rest == "" then
         why = why or ("the guess %s has no answer"):format(text.show(written))
      elseif number then
         local answer, more = read_answer(book, rest, notation)
         if answer == nil then
            why = why or is_whole and more or nil
         elseif is_whole then
            return book.step(book.decode(number), answer, more)
         else
            why = why or UNEVEN:format(text.show(written))
         end
      end
   end
   return nil, why
end

--- A line without the first part of its label; nil if it starts with none.
--- A number with no mark after it must be the turn's, or it could as well be a symbol of a mistyped guess.
---@param book zaidimas.Rulebook
---@param line string
---@param turn integer
---@return string?
local function after_label(book, line, turn)
   local word, after_word = line:match "^([%a\128-\255]+)[%s.,:=]*(.*)"
   local name, after_name = line:match "^([%a\128-\255][^:]*):%s*(.*)"
   return IS_LABEL[word and text.fold(word)] and after_word
      or line:match(("^#?%d[.):%%s,;|]+(.*)"):format(turn))
      or line:match "^[1-9]?%d[.):]%s+(.*)"
      or line:match "^[-*]%s+(.*)"
      or name and not free_line.find_code(book, name) and after_name
      or nil
end

--- Reads a line as a step.
---@param book zaidimas.Rulebook
---@param line string
---@param turn integer the number of this step, from 1
---@param notation? zaidimas.Notation
---@return zaidimas.Step? step
---@return string? why
---@return boolean? has_guess false if no guess stands where one should
function free_line.read(book, line, turn, notation)
   local rest, first_word, why = line, nil, nil
   for _ = 0, MOST_LABEL_PARTS do
      local step, fault = read_unlabelled(book, rest, notation)
      if step then
         return step
      end
      why, first_word = fault or why, rest:match("^(.-)" .. GAP) or rest
      rest = after_label(book, rest, turn) --[[@as string]]
      if not rest then
         break
      end
   end
   return nil, why or select(2, book.encode(first_word)), why ~= nil
end

return free_line
