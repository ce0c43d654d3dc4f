--- Tables as spreadsheets save and open them.
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local csv = {}

--- The cells of a row, without their quotes and the space around them.
---@class zaidimas.CsvRow
---@field [integer] string
---@field line integer where the row starts in the text

--- Of two that fit equally well the first is taken, since a comma may also be a decimal sign.
csv.SEPARATORS = { "\t", ";", "|", "," }

local ROWS_SAMPLED = 200

--- A number whose one sign may group thousands or begin a fraction.
local AMBIGUOUS = "^[-+]?[1-9]%%d?%%d?%s%%d%%d%%d$"
local OTHER_SIGN = { ["."] = ",", [","] = "." }

--- Reads the row that starts at a position. Returns nothing if a quote is not closed.
---@param contents string
---@param position integer
---@param separator string
---@return string[]? cells
---@return integer? next_position
local function read_row(contents, position, separator)
   local cells, bare = {}, "^([^\n%" .. separator .. "]*)(.?)()"
   repeat
      local quoted, start = "", contents:match('^ *=?"()', position)
      if start then
         local quotes
         position = start
         repeat
            quotes, position = contents:match('^[^"]*("+)()', position)
         until not quotes or #quotes % 2 == 1
         if not quotes then
            return nil
         end
         quoted = contents:sub(start, position - 2):gsub('""', '"')
      end
      local rest, ending, after = contents:match(bare, position)
      cells[#cells + 1], position = text.trim(quoted .. rest), after
   until ending ~= separator
   return cells, position
end

--- The cells of one line; nil if a quote is not closed. Excel's ="0123" is the text 0123.
---@param line string
---@param separator string
---@return string[]?
function csv.cells(line, separator)
   return (read_row(line, 1, separator))
end

--- The separator that cuts the most rows into the same number of cells, and more than one.
---@param contents string
---@return string
local function likeliest_separator(contents)
   local likeliest, most = ",", 0
   for _, separator in ipairs(csv.SEPARATORS) do
      local rows_by_width, position = {}, 1
      for _ = 1, ROWS_SAMPLED do
         local cells, after = read_row(contents, position, separator)
         if not cells or position > #contents then
            break
         end
         rows_by_width[#cells], position = (rows_by_width[#cells] or 0) + 1, after --[[@as integer]]
         if #cells > 1 and rows_by_width[#cells] > most then
            likeliest, most = separator, rows_by_width[#cells]
         end
      end
   end
   return likeliest
end

--- The rows of a table, but for the empty ones. The separator is the one that Excel's first line "sep=;" names, or
--- else the likeliest. A title, a header and a comment are rows like any other.
---@param contents string
---@return { [integer]: zaidimas.CsvRow, separator: string }? rows
---@return string? fault
function csv.parse(contents)
   contents = lines.tidy(contents)
   local separator, after = contents:match '^"?[Ss][Ee][Pp]=([%p\t])"?[,;\t]*\n()'
   local rows, line, position = { separator = separator or likeliest_separator(contents) }, after and 2 or 1, after or 1
   while position <= #contents do
      local row, next_position = read_row(contents, position, rows.separator)
      if not row then
         return nil, ("line %d: a quote is not closed"):format(line)
      elseif table.concat(row) ~= "" then
         rows[#rows + 1] = row
         rows[#rows].line = line
      end
      line = line + select(2, contents:sub(position, next_position - 1):gsub("\n", ""))
      position = next_position
   end
   return rows
end

--- The number in a cell, as any country writes it: 1234.5, 1 234,5, 1,234,567, 1.5e-06 or 12%.
---@param cell string
---@return number? number
---@return string? fault
function csv.number(cell)
   local digits, percent =
      text.plain(cell):gsub("(%d)[ '_](%d%d%d)", "%1%2"):gsub("(%d) (%d%d%d)", "%1%2"):gsub(" ?%%$", "")
   if digits:find(AMBIGUOUS:format ",") then
      local whole, fraction = digits:gsub(",", ""), digits:gsub(",", ".")
      return nil, ("%s may mean %s or %s; write one of those"):format(text.show(cell), whole, fraction)
   end
   local grouping = digits:match "^[-+]?%d+([.,])%d%d%d[.,]"
   digits = (grouping and digits:gsub("%" .. grouping .. "(%d%d%d)", "%1") or digits):gsub(",", ".")
   local number = not digits:find "[xX]" and tonumber(digits)
   if not number or math.abs(number) == math.huge then
      return nil, text.show(cell) .. " is not a number"
   end
   return percent > 0 and number / 100 or number
end

--- The numbers of a column. Its other cells tell whether 1.200 or 1,200 is a thousand and more; if none does, the first
--- is a fraction and the second is refused. A cell that is a number already stays as it is.
---@param cells (string|number)[]
---@return number[]? numbers
---@return integer? place of a cell that is no number
---@return string? fault
function csv.numbers(cells)
   local numbers, grouping = {}, nil
   for _, cell in ipairs(cells) do
      local written = type(cell) == "string" and not cell:find(AMBIGUOUS:format "[.,]") and cell or ""
      grouping = grouping or written:match "%d([.,])%d%d%d[.,]" or OTHER_SIGN[written:match "%d([.,])%d"]
   end
   for place, cell in ipairs(cells) do
      local number, fault = tonumber(cell), nil
      if type(cell) == "string" then
         local is_told = grouping and cell:find(AMBIGUOUS:format "[.,]")
         number, fault = csv.number(is_told and cell:gsub("%" .. grouping, ""):gsub(",", ".") or cell)
      end
      if not number then
         return nil, place, fault
      end
      numbers[place] = number
   end
   return numbers
end

--- A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
--- Where its separator is the semicolon, a cell starts after each of those too.
---@param cell any
---@return string
local function quote(cell)
   if type(cell) ~= "string" then
      return cell == nil and "" or tostring(cell)
   end
   cell = text.printable(cell):gsub("^%s*[=+@-]", "'%0"):gsub(";(%s*[=+@-])", ";'%1")
   return cell:find '[",;]' and '"' .. cell:gsub('"', '""') .. '"' or cell
end

--- One row, with its line end.
---@param cells any[]
---@param count? integer of the cells, if some are nil
---@return string
function csv.line(cells, count)
   local quoted = {}
   for i = 1, count or #cells do
      quoted[i] = quote(cells[i])
   end
   return table.concat(quoted, ",") .. "\n"
end

--- A table as the text of a file. Excel takes a file for UTF-8 only by its byte order mark, so a table gets one unless
--- it is all ASCII.
---@param columns string[] the header
---@param rows table<string, any>[] each has its cells under the columns' names
---@return string
function csv.format(columns, rows)
   local written = { csv.line(columns) }
   for i, row in ipairs(rows) do
      local cells = {}
      for j, column in ipairs(columns) do
         cells[j] = row[column]
      end
      written[i + 1] = csv.line(cells, #columns)
   end
   local contents = table.concat(written)
   return (contents:find "[\128-\255]" and "\u{FEFF}" or "") .. contents
end

return csv
