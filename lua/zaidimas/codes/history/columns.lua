--- A history as a table under a header, which is read by the names of its columns.
local answers = require "zaidimas.codes.scoring.answers"
local csv = require "zaidimas.io.csv"
local free_line = require "zaidimas.codes.history.free_line"
local text = require "zaidimas.base.text"

local columns = {}

---@class zaidimas.history.Header
---@field separator string " " stands for any white space
---@field width integer the number of cells
---@field guess? integer the place of the guess, if its column has a known name
---@field answer integer[] the place of the answer, or of its two counts
---@field notation? zaidimas.Count[] what those two count
---@field is_simple boolean the answer comes last and after the guess, as it does on a free line

columns.UNCLOSED = "a quote is not closed"

local SEPARATORS = { "\t", ";", ",", "|", " " }
local GUESS_NAMES = { "guess", "spėjimas", "code", "word", "sk" }

--- The cells of a line; nil if a quote is not closed.
---@param line string
---@param separator string
---@return string[]?
local function split(line, separator)
   return csv.cells(separator == " " and text.trim(line):gsub("%s+", " ") or line, separator)
end

--- The digits of a whole number as a spreadsheet may show it: "1234.0", "1234,00", "1,234" or "'0567".
---@param cell string
---@return string?
local function digits_of(cell)
   return cell:gsub("^'", ""):gsub("[.,]00?$", ""):gsub("^(%d%d?%d?)[, ](%d%d%d)$", "%1%2"):match "^%d+$"
end

--- A line without the quotes around its cells, whatever separates them.
---@param line string
---@return string
function columns.unquoted(line)
   local cells, separator = { line }, ""
   for _, other in ipairs(line:find '"' and SEPARATORS or {}) do
      local others = split(line, other) or {}
      if #others > #cells or separator == "" and others[1] then
         cells, separator = others, other
      end
   end
   for i, cell in ipairs(cells) do
      cells[i] = digits_of(cell) or cell
   end
   return table.concat(cells, separator)
end

--- The word that says what a column holds: "cows" in "Cows (B)" or "Cows (white)", "guess" in "My guess". It is "?" in
--- "Guess #", "Bulls and cows" or "Bulls: 2", and "" in an empty cell.
---@param cell string
---@return string
local function name_of(cell)
   local last, count = "", nil
   for word in cell:gmatch "[%a#\128-\255]+" do
      last = word
      if #word > 1 and answers.counted_by(word) then
         count = count or word
         if answers.counted_by(word) ~= answers.counted_by(count) then
            return "?"
         end
      end
   end
   return (cell:find "%d" or not count and #last == 1 and #cell > 3) and "?" or count or last
end

--- The places of the columns that have the first of the wanted names that any has.
---@param names string[]
---@param wanted string[]
---@return integer[]
local function places_named(names, wanted)
   local places = {}
   for _, name in ipairs(wanted) do
      for place = 1, #names do
         if names[place] == name then
            table.insert(places, place)
         end
      end
      if places[1] then
         break
      end
   end
   return places
end

--- The places of the columns of counts. Letters such as A and B do only in the absence of words, and never alone.
--- Beside both bulls and cows, a column of their sum is not needed.
---@param names string[]
---@return integer[]
local function count_places(names)
   local words, letters, sums = {}, {}, {}
   for place, name in ipairs(names) do
      local count = answers.counted_by(name, "a")
      if count then
         table.insert(#name == 1 and letters or count == "found" and sums or words, place)
      end
   end
   if #words < 2 then
      table.move(sums, 1, #sums, #words + 1, words)
      table.sort(words)
   end
   return not words[1] and letters[2] and letters or words
end

--- What the columns of counts mean; or nil and why they do not give a whole answer.
---@param book zaidimas.Rulebook
---@param names string[]
---@param places integer[]
---@return zaidimas.Count[]?, string?
local function notation_of(book, names, places)
   local first, second = names[places[1]], names[places[2]]
   local notation = { answers.counted_by(first, second), answers.counted_by(second, first) }
   local is_one_number = book.parse_answer "0" ~= nil
   if #places == 2 and notation[1] and notation[2] and notation[1] ~= notation[2] then
      return notation
   elseif #places > 1 or notation[1] ~= "bulls" or not is_one_number then
      return nil, "a header needs one column for each count, such as bulls and cows, or found and in place"
   end
end

--- The header that some names make; nothing if they lack a guess with its answer, and lack two counts as well.
--- Words with only spaces between may be a title, such as "Guess the number: bulls and cows", so there the two columns
--- that make a header must be neighbours.
---@param book zaidimas.Rulebook
---@param names string[]
---@param separator string
---@return zaidimas.history.Header?, string?
local function header_of(book, names, separator)
   local guesses, counts = places_named(names, GUESS_NAMES), count_places(names)
   local places = counts[1] and counts or places_named(names, free_line.ANSWER_NAMES)
   local guess, partner = guesses[1], counts[2] or guesses[1]
   if not places[1] or not partner or separator == " " and math.abs(partner - places[1]) > 1 then
      return nil
   end
   local is_last = table.concat(names, "", places[1] + #places) == ""
   if guesses[2] or not counts[1] and places[2] then
      return nil, ("two columns are named %s"):format(names[guesses[2] or places[2]])
   elseif not guess and not is_last then
      return nil, "no column is named guess; if the line is a title, put # before it"
   end
   local header = { separator = separator, width = #names, guess = guess, answer = places }
   header.is_simple = is_last and (separator == " " or not guess or guess == places[1] - 1)
   local why
   if counts[1] then
      header.notation, why = notation_of(book, names, counts)
   end
   return not why and header or nil, why
end

--- Reads a line as a header. Returns nothing if it names no columns that a history needs, or if it holds a guess
--- that could not be a column's name, as Wordle's "guess" could.
---@param book zaidimas.Rulebook
---@param line string
---@return zaidimas.history.Header? header
---@return string? why it is a header, but one that cannot be used
function columns.header(book, line)
   local code = free_line.find_code(book, line)
   if code and code:find "%d" then
      return nil
   end
   line = answers.join_phrases(text.fold(line))
   for _, separator in ipairs(SEPARATORS) do
      local names = split(line, separator) or {}
      for place, cell in ipairs(names) do
         names[place] = name_of(cell)
      end
      local header, why = header_of(book, names, separator)
      if header or why then
         return header, why
      end
   end
end

--- Why a line that was taken for a title must rather be a header: it has a name above each of a row's bare counts,
--- and only those names could tell which count is which.
---@param title string
---@param row string
---@return string?
function columns.unknown_header_fault(title, row)
   for _, separator in ipairs(SEPARATORS) do
      local names, cells = split(title, separator) or {}, split(row, separator) or {}
      while cells[#cells] == "" do
         cells[#cells] = nil
      end
      local last = #cells
      local has_counts = last > 2 and digits_of(cells[last]) and digits_of(cells[last - 1])
      local has_names = has_counts and (names[last] or "") ~= "" and names[last - 1] ~= ""
      local is_sentence = separator == " " and (#names ~= last or title:find "[%d%p]" or title:find " the ")
      if has_names and not is_sentence then
         local message = "the header %s names neither count: call the columns bulls and cows, or found and in place"
         return message:format(text.show(title)) .. "; if it is a title, put # before it"
      end
   end
end

--- A spreadsheet drops the zeros in front of a code, or of Wordle's 01022. People do not, so in a table that was typed
--- with spaces a short code is a slip.
---@param book zaidimas.Rulebook
---@param header zaidimas.history.Header
---@param cell string
---@return string
local function with_lost_zeros(book, header, cell)
   local digits = digits_of(cell)
   local lost = digits and header.separator ~= " " and (book.settings.length or 0) - #digits or 0
   return ("0"):rep(lost) .. (digits or cell)
end

---@param book zaidimas.Rulebook
---@param header zaidimas.history.Header
---@param cell string
---@return integer?, string?
local function read_guess(book, header, cell)
   local number, why = book.encode(cell)
   if number and not free_line.is_uneven(book, cell, number) then
      return number
   end
   local restored = book.encode(with_lost_zeros(book, header, cell))
   return restored, why or select(2, book.encode(digits_of(cell)))
end

---@param book zaidimas.Rulebook
---@param header zaidimas.history.Header
---@param cells string[] those of the answer
---@param notation? zaidimas.Notation
---@return any, any
local function read_answer(book, header, cells, notation)
   if header.notation then
      local first, second = digits_of(cells[1]), digits_of(cells[2])
      if not first or not second then
         return nil, ("%s is not a count"):format(text.show(cells[first and 2 or 1]))
      end
      return book.parse_answer(table.concat({ first, header.notation[1], second, header.notation[2] }, " "))
   end
   local digits = digits_of(cells[1])
   for _, restored in ipairs(digits and { with_lost_zeros(book, header, digits), digits } or {}) do
      if book.parse_answer(restored, notation) ~= nil then
         return book.parse_answer(restored, notation)
      end
   end
   return book.parse_answer(cells[1], notation)
end

---@param book zaidimas.Rulebook
---@param header zaidimas.history.Header
---@param cells string[]
---@param notation? zaidimas.Notation
---@return zaidimas.Step|false?, string?
local function read_cells(book, header, cells, notation)
   local guess, answer_cells = cells[header.guess] or "", {}
   for i, place in ipairs(header.answer) do
      answer_cells[i] = cells[place] or ""
   end
   if guess .. table.concat(answer_cells) == "" and not free_line.find_code(book, table.concat(cells, " | ")) then
      return false
   end
   local number, why = read_guess(book, header, guess)
   if not number then
      return nil, guess == "" and "the cell of the guess is empty" or why
   elseif answer_cells[1] == "" or answer_cells[2] == "" then
      return nil, ("a cell of the answer to %s is empty"):format(text.show(guess))
   end
   local answer, more = read_answer(book, header, answer_cells, notation)
   if answer == nil then
      return nil, more
   end
   return book.step(book.decode(number), answer, more)
end

--- Reads a line as a row under a header.
---@param book zaidimas.Rulebook
---@param header zaidimas.history.Header
---@param line string
---@param notation? zaidimas.Notation for bare numbers in a single cell
---@return zaidimas.Step|false? step false for a row whose guess and answer are both empty
---@return string? why nil if the line is not laid out as the header is, and is to be read as a free line
---@return boolean? may_be_free the table has no other columns, which a free line could take for a guess or a count
function columns.read_row(book, header, line, notation)
   if not header.guess then
      return nil
   end
   local cells = split(line, header.separator)
   if not cells then
      return nil, columns.UNCLOSED
   end
   local has_surplus = table.concat(cells, "", header.width + 1) ~= ""
   local step, why
   if has_surplus then
      why = ("the row has %d cells, and the header %d"):format(#cells, header.width)
   else
      step, why = read_cells(book, header, cells, notation)
   end
   if not step and header.is_simple and (has_surplus or #cells < header.width or header.separator == " ") then
      return nil
   end
   return step, why, header.is_simple and header.guess == 1
end

return columns
