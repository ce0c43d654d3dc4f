--- Histories as people write them down: a guess and its answer on each line.
--- A saved game is such a text under two comment lines; docs/players.md describes it.
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"

local transcript = {}

transcript.MOST_STEPS = 1000
transcript.MOST_BYTES = 1 << 20

local VERSION = 1
local LONGEST_LINE = 1000
local RULE_FIELDS = { "length", "alphabet", "secret_repeats", "guess_repeats", "leading_zero", "scoring" }

--- What may stand between a guess and its answer, as a pattern's set.
local GAP = "[%s,;:=|>]"

--- A row that starts with a cell such as #N/A or #DIV/0! is no comment.
local SPREADSHEET_ERROR = "^#%u[%u%d/]+[!?]?[,;\t]"

--- Reads a guess followed by its answer. Either may hold spaces, so every gap is tried as the border.
---@param game zaidimas.Game
---@param line string
---@param notation? "bulls"|"found"
---@return zaidimas.Step? step
---@return string? why
---@return boolean? has_guess the line does start with a guess
local function parse_step(game, line, notation)
   local why
   for border in line:sub(1, LONGEST_LINE):gmatch("()" .. GAP) do
      local number = game.encode(line:sub(1, border - 1))
      if number then
         local rest = line:sub(border --[[@as integer]]):gsub("^" .. GAP .. "+", ""):gsub("^%-[%s>]+", "")
         local answer, more = game.parse_answer(rest, notation)
         if answer ~= nil then
            local step, fault = game.step(game.decode(number), answer, more)
            return step, fault, true
         end
         why = why or more
      end
   end
   if why or game.encode(line) then
      return nil, why or ("the guess %s has no answer"):format(text.show(line)), true
   end
   return nil, select(2, game.encode(line:match("^(.-)" .. GAP) or line)), false
end

--- The rules as a saved game names them.
---@param game zaidimas.Game
---@return string
local function rules_line(game)
   local words = {}
   for _, name in ipairs(RULE_FIELDS) do
      words[#words + 1] = game.settings[name] ~= nil and ("%s=%s"):format(name, game.settings[name]) or nil
   end
   return table.concat(words, " ")
end

--- Why a comment shows that the file is not for this release or these rules, if it does.
---@param game zaidimas.Game
---@param comment string
---@return string?
local function header_fault(game, comment)
   local version, rules = tonumber(comment:match "^# zaidimas%-game (%d+)"), comment:match "^# rules: (.*scoring=%a+)"
   if version then
      return stored.version_fault(version, VERSION)
   elseif rules and rules ~= rules_line(game) then
      return ("it was played by other rules: %s"):format(text.printable(rules))
   end
end

--- A line without what spreadsheets add: quotes around cells, and empty cells at both ends.
---@param game zaidimas.Game
---@param line string
---@return string
local function tidy(game, line)
   line = text.trim(line):gsub("\u{A0}", " ")
   if (game.settings.alphabet or ""):find '[",;|]' then
      return line
   end
   line = line:gsub('"', "")
   return line:match("^.*[^%s,;|]", line:find "[^%s,;|]" or 1) or ""
end

--- Whether a line that is no step, and comes before the first, is a title or a row of column names.
--- What looks like a mistyped step is not: skipping that would lose an answer.
---@param line string
---@return boolean
local function is_title(line)
   local has_answer = line:find "%d%s*%a+[%s,;]*%d%s*%a+$" or line:find "[%s,;]%+?%d[%s,;]+%-?%d$"
   return line:find "[%a\128-\255][%a\128-\255]" ~= nil and not has_answer
end

--- What the last two of a row of column names say about bare numbers. False stands for the wrong order.
local NOTATION_OF_COLUMNS = {}
for columns, notation in pairs {
   ["bulls cows"] = "bulls",
   ["black white"] = "bulls",
   ["found inplace"] = "found",
   ["atsp vietoj"] = "found",
} do
   NOTATION_OF_COLUMNS[columns], NOTATION_OF_COLUMNS[columns:gsub("(%a+) (%a+)", "%2 %1")] = notation, false
end

---@param title string
---@return "bulls"|"found"|false?
local function notation_of_columns(title)
   local names = title:lower():gsub("in.place", "inplace"):gsub(GAP .. "+", " ")
   return NOTATION_OF_COLUMNS[names:match "(%a+ %a+) ?$"]
end

--- Reads a step that may have the number of its turn in front.
---@param game zaidimas.Game
---@param line string
---@param turn integer
---@param notation? "bulls"|"found"
---@return zaidimas.Step?, string?, boolean? has_guess
local function parse_numbered_step(game, line, turn, notation)
   local step, why, has_guess = parse_step(game, line, notation)
   local rest = not step and line:match(("^%d[.):%%s,;]+(.*)"):format(turn))
   if rest and select(3, parse_step(game, rest, notation)) then
      return parse_step(game, rest, notation)
   end
   return step, why, has_guess
end

--- Returns a function that reads the lines of a history one by one. For each it gives a step; or false if the line
--- holds none, like a comment or a title; or nil and why it cannot be read.
---@param game zaidimas.Game
---@param notation? "bulls"|"found"
---@return fun(line: string): zaidimas.Step|false?, string?
function transcript.reader(game, notation)
   local turns = 0
   return function(line)
      if #line > LONGEST_LINE then
         return nil, ("a line of a history has at most %d bytes"):format(LONGEST_LINE)
      end
      line = tidy(game, line)
      local step, why, has_guess = parse_numbered_step(game, line, turns + 1, notation)
      if step and turns == transcript.MOST_STEPS then
         return nil, ("a history has at most %d guesses"):format(transcript.MOST_STEPS)
      elseif has_guess or line:find(SPREADSHEET_ERROR) then
         turns = turns + (step and 1 or 0)
         return step, why
      elseif line:find "^#" or not line:find "[%w\128-\255]" then
         why = header_fault(game, line)
      elseif turns == 0 and is_title(line) then
         local named = notation_of_columns(line)
         notation, why = named or notation, named == false and "the last two columns must change places" or nil
      end
      if why then
         return nil, why
      end
      return false
   end
end

--- Reads a whole history.
---@param game zaidimas.Game
---@param contents string
---@param notation? "bulls"|"found"
---@return zaidimas.Step[]? steps
---@return string? message
---@return "invalid"? code
function transcript.parse(game, contents, notation)
   if contents:find "\0" then
      return nil, "it is not plain text; if it is UTF-16, save it as UTF-8", "invalid"
   elseif #contents > transcript.MOST_BYTES then
      return nil, "it is larger than 1 MB", "invalid"
   end
   local read, steps, number = transcript.reader(game, notation), {}, 0
   for line in contents:gsub("\r\n?", "\n"):gmatch "[^\n]*" do
      number = number + 1
      local step, why = read(line)
      if step and steps[1] and steps[#steps].won then
         step, why = nil, "the game was already won"
      end
      if step == nil then
         return nil, ("line %d: %s"):format(number, why), "invalid"
      end
      steps[#steps + 1] = step or nil
   end
   return steps
end

--- Reads a history from a file.
---@param game zaidimas.Game
---@param path string
---@param notation? "bulls"|"found"
---@return zaidimas.Step[]? steps
---@return string? message
---@return "file"|"invalid"? code
function transcript.load(game, path, notation)
   return stored.read(path, "a game", function(contents)
      return transcript.parse(game, contents, notation)
   end)
end

--- The text of a saved game.
---@param game zaidimas.Game
---@param steps zaidimas.Step[]
---@return string
function transcript.format(game, steps)
   local lines = { ("# zaidimas-game %d\n# rules: %s\n"):format(VERSION, rules_line(game)) }
   for i, step in ipairs(steps) do
      lines[i + 1] = ("%s\t%s\n"):format(step.guess, step.answer)
   end
   return table.concat(lines)
end

---@param path string
---@return true?, string?, "file"?
function transcript.check_replaceable(path)
   return stored.check_replaceable(path, "zaidimas-game", VERSION)
end

return transcript
