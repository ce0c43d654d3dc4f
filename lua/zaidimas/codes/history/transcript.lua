--- Histories as people write them down, and saved games, which are such a text under a few comment lines.
---
---     history = { title | comment | count | header } { step | comment | header }
---
--- A step is a row of a table (columns.lua) or a free line (free_line.lua). Only a comment or a header may hold a legal
--- guess and yet be skipped: any other line that does is a step or an error. docs/players.md is the manual.
local answers = require "zaidimas.codes.scoring.answers"
local columns = require "zaidimas.codes.history.columns"
local free_line = require "zaidimas.codes.history.free_line"
local lines = require "zaidimas.io.lines"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"

local transcript = {}

transcript.MOST_STEPS = 1000
transcript.MOST_BYTES = 1 << 20

local VERSION = 3
local LONGEST_LINE = 1000

--- How far a history has been read.
---@class zaidimas.history.Reading
---@field book zaidimas.Rulebook
---@field notation? zaidimas.Notation what two bare numbers mean, unless the header says
---@field header? zaidimas.history.Header
---@field title? string the latest line that was skipped as one
---@field turns integer the steps so far
---@field mode { hard?: true, lies?: integer } where to note what a saved game says of its mode

--- The rules as a saved game names them. The alphabet of word lists is left out, so that a game opens with other lists.
---@param book zaidimas.Rulebook
---@return string
local function rules_line(book)
   local words = {}
   for _, name in ipairs(settings.FIELDS) do
      if book.settings[name] ~= nil and not (name == "alphabet" and book.secrets) then
         table.insert(words, ("%s=%s"):format(name, book.settings[name]))
      end
   end
   return table.concat(words, " ")
end

--- Reads a comment of a saved game. Returns why the file is not for this release or these rules, if it is not.
---@param reading zaidimas.history.Reading
---@param comment string
---@return string?
local function read_saved_comment(reading, comment)
   local version, rules = comment:match "^# zaidimas%-game (%d+)", comment:match "^# rules: (.*scoring=[%w_]+)"
   local lies = comment:match "^# lies: (%d%d?%d?%d?)$"
   if version then
      return stored.version_fault(assert(tonumber(version)), VERSION)
   elseif rules and rules ~= rules_line(reading.book) then
      return ("it was played by other rules: %s"):format(text.printable(rules))
   elseif lies then
      reading.mode.lies = tonumber(lies, 10)
   elseif comment == "# mode: hard" and reading.book.scoring.hard_fault then
      reading.mode.hard = true
   end
end

--- A line without what spreadsheets add: quotes around cells, ".0" after numbers, and empty cells at both ends.
---@param book zaidimas.Rulebook
---@param line string
---@return string
local function tidy(book, line)
   local alphabet = book.settings.alphabet
   if alphabet and alphabet:find '[",;|]' then
      return text.trim(line)
   end
   line = columns.unquoted(line)
   line = alphabet and not alphabet:find "%." and line:gsub("(%d)%.00?%f[^%w.]", "%1") or line
   return line:match("^.*[^%s,;|]", line:find "[^%s,;|]" or 1) or ""
end

--- Whether a line that is no step is a comment. A spreadsheet's #N/A is none, nor is "#3" in front of a guess.
---@param book zaidimas.Rulebook
---@param line string
---@return boolean
local function is_comment(book, line)
   local is_row = line:find "^#%u[%u%d/]+[!?]?[,;\t]" or line:find "^#%d%d?%f[%D]" and free_line.find_code(book, line)
   return line:find "^#" ~= nil and not is_row
end

--- Reads a line as a step: by the header if there is one, or else as a free line.
---@param reading zaidimas.history.Reading
---@param line string
---@return zaidimas.Step|false? step false for an empty row
---@return string? why
---@return boolean? is_meant the line is surely meant as a step
local function read_step(reading, line)
   local book, header, tidied = reading.book, reading.header, tidy(reading.book, line)
   local step, why, may_be_free
   if header and tidied:find "[%w\128-\255]" and not is_comment(book, tidied) then
      step, why, may_be_free = columns.read_row(book, header, line, reading.notation)
   end
   if step ~= nil or why and not may_be_free then
      return step, why, true
   end
   local notation, turn = header and header.notation or reading.notation, reading.turns + 1
   -- A user's own answer may end in a comma, or stand in quotes.
   local free_step, free_why, has_guess =
      not book.settings.alphabet and free_line.read(book, line, turn) or nil, nil, nil
   if not free_step then
      free_step, free_why, has_guess = free_line.read(book, tidied, turn, notation)
   end
   if free_step and not header and reading.title and book.scoring.counts_once ~= nil then
      why = columns.unknown_header_fault(reading.title, line)
      return not why and free_step or nil, why, true
   end
   return free_step, why or free_why, why ~= nil or has_guess
end

--- A comment before the first step may be the header, as in "#,guess,A,B" or "# guess cows bulls".
---@param reading zaidimas.history.Reading
---@param line string
---@return string? fault
local function read_comment(reading, line)
   local header = reading.turns == 0 and not reading.header and columns.header(reading.book, line)
   if header and header.guess and (header.is_simple or line:find '^%W-#"? *[,;|\t]') then
      reading.header = header
   end
   return read_saved_comment(reading, tidy(reading.book, line))
end

--- Why a line that does not start with a guess cannot be skipped as a title, if it cannot.
---@param reading zaidimas.history.Reading
---@param line string
---@param why string? its first word is no guess
---@return string?
local function title_fault(reading, line, why)
   local code = free_line.find_code(reading.book, line)
   local answer, no_answer = reading.book.parse_answer(line)
   if answer ~= nil then
      return ("the answer %s has no guess before it"):format(text.show(line))
   elseif answers.are_marks(line) and not code then
      return no_answer
   elseif code then
      why = ("%s is a legal guess, but what stands before or after it is not understood"):format(text.show(code))
   end
   if reading.turns > 0 or not line:find "[%a\128-\255][%a\128-\255]" then
      return why
   elseif code or free_line.ends_in_answer(reading.book, line) then
      return why .. "; if the line is a title, put # before it"
   end
end

---@param reading zaidimas.history.Reading
---@param line string
---@return zaidimas.Step? step
---@return string? fault
local function read_line(reading, line)
   local step, why, is_meant = read_step(reading, line)
   local tidied = tidy(reading.book, line)
   if step ~= nil or not is_meant and not tidied:find "[%w\128-\255]" then
      return step or nil
   elseif not is_meant and is_comment(reading.book, tidied) then
      return nil, read_comment(reading, line)
   end
   local header, fault = columns.header(reading.book, line)
   if header or fault then
      reading.header = header
      return nil, fault
   end
   reading.title = line
   return nil, is_meant and why or title_fault(reading, tidied, why)
end

--- "1234" for a spreadsheet's 1.234E+03; nil if the exponent hides a digit.
---@param first string
---@param rest string
---@param exponent string
---@return string?
local function in_full(first, rest, exponent)
   local digits = first .. rest:gsub("0+$", "")
   local length = tonumber(exponent) + 1
   return #digits <= length and length <= 1 + #rest and (first .. rest):sub(1, length) or nil
end

--- Returns a function that reads the lines of a history one by one. For each it gives a step; or false if the line
--- holds none, like a comment or a title; or nil and why it cannot be read.
---@param book zaidimas.Rulebook
---@param notation? "bulls"|"found"
---@param mode table gets the `hard` and `lies` of a saved game
---@return fun(line: string): zaidimas.Step|false?, string?
function transcript.reader(book, notation, mode)
   local reading, alphabet = { book = book, notation = notation, turns = 0, mode = mode }, book.settings.alphabet
   local may_be_plain = alphabet and text.plain(alphabet) == alphabet
   return function(line)
      if #line > LONGEST_LINE then
         return nil, ("a line of a history has at most %d bytes"):format(LONGEST_LINE)
      end
      local step, fault =
         read_line(reading, may_be_plain and text.plain(line):gsub("(%d)[.,](%d+)E%+(%d+)", in_full) or line)
      if fault then
         return nil, fault .. (line:find "%dE%+%d" and "; save numbers in full, as an exponent may hide digits" or "")
      elseif step and reading.turns == transcript.MOST_STEPS then
         return nil, ("a history has at most %d guesses"):format(transcript.MOST_STEPS)
      end
      reading.turns = reading.turns + (step and 1 or 0)
      return step or false
   end
end

--- The number on a line of its own, as contests put one before a list; nil if the line is anything else.
---@param book zaidimas.Rulebook
---@param line string
---@return integer?
local function leading_count(book, line)
   local digits = tidy(book, line):match "^%d%d?%d?$"
   return digits and math.tointeger(tonumber(digits))
end

--- Reads a whole history.
---@param book zaidimas.Rulebook
---@param contents string
---@param notation? "bulls"|"found"
---@return zaidimas.History? steps
---@return string? message
---@return "invalid"? code
function transcript.parse(book, contents, notation)
   local decoded, fault = lines.decode(contents)
   if not decoded or #contents > transcript.MOST_BYTES then
      return nil, #contents > transcript.MOST_BYTES and "it is larger than 1 MB" or fault, "invalid"
   end
   local rows, steps, count, count_line = lines.split(decoded), {}, nil, nil
   local read = transcript.reader(book, notation, steps)
   local start = nil ---@type string? of a row whose quoted cell runs on into the next line
   for number, line in ipairs(rows) do
      local row = (start or "") .. line
      local step, why = read(row)
      start = why == columns.UNCLOSED and rows[number + 1] and row .. " " or nil
      if step and steps[1] and steps[#steps].won then
         why = "the game was already won"
      elseif step then
         table.insert(steps, step)
      elseif why and not steps[1] and not count and leading_count(book, line) then
         count, count_line, why = leading_count(book, line), number, nil
      end
      if why and not start then
         return nil, ("line %d: %s"):format(number, why), "invalid"
      end
   end
   if count and count ~= #steps then
      local message = "line %d: %d is neither a guess with its answer nor the number of guesses, which is %d"
      return nil, message:format(count_line, count, #steps), "invalid"
   end
   return steps
end

--- Reads a history from a file.
---@param book zaidimas.Rulebook
---@param path string
---@param notation? "bulls"|"found"
---@param is_played? boolean it is to be played again, so a file with no guess in it is surely the wrong one
---@return zaidimas.History? steps
---@return string? message
---@return "file"|"invalid"? code
function transcript.load(book, path, notation, is_played)
   return stored.read(path, "a game", function(contents)
      local steps, fault = transcript.parse(book, contents, notation)
      return steps and (steps[1] or not is_played) and steps or nil, fault or "it holds no guess"
   end)
end

--- The text of a saved game. An answer that leaves the win open is followed by the outcome, if that is known.
---@param book zaidimas.Rulebook
---@param steps zaidimas.History
---@return string
function transcript.format(book, steps)
   local rows = { "# zaidimas-game " .. VERSION, "# rules: " .. rules_line(book), steps.hard and "# mode: hard" or nil }
   rows[#rows + 1] = (steps.lies or 0) > 0 and ("# lies: %d"):format(steps.lies) or nil
   for _, step in ipairs(steps) do
      local answer = book.scoring.has_counts and step.answer or book.scoring.words(step)
      if step.won ~= nil and book.check_step(step.guess, step.answer).won == nil then
         answer = answer .. (step.won and " (won)" or " (not won)")
      end
      rows[#rows + 1] = ("%s\t%s"):format(step.guess, answer)
   end
   return table.concat(rows, "\n") .. "\n"
end

return transcript
