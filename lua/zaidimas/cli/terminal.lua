--- Writing to stdout and stderr. Colour appears only on a terminal. Whatever is written here is text: of the control
--- characters only line ends and tabs pass, and the sequences that `paint` and `control` made.
local csv = require "zaidimas.io.csv"
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"
local layout = require "zaidimas.base.layout"
local term = require "term"
local text = require "zaidimas.base.text"

local terminal = {}

local STYLES = { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, blue = 34, cyan = 36 }
STYLES.green_tile, STYLES.yellow_tile, STYLES.grey_tile = "30;42", "30;43", "97;100"
local CONTROLS = { start_of_line = "G", line_up = "A", erase_line = "K", home = "H", erase_screen = "2J" }
local PARAGRAPH_WIDTH = 79

--- Our own sequences start with this until they are written. No file can hold it, for it differs from run to run.
local SEAL = ("\27[%d;"):format(tonumber(("%p"):format(terminal):sub(-8), 16) ~ os.time())

--- Whether a person is watching this stream.
---@param stream file*
---@return boolean
function terminal.is_live(stream)
   return term.isatty(stream) and os.getenv "TERM" ~= "dumb"
end

--- Styles words that are going to stdout.
---@param style "bold"|"dim"|"red"|"green"|"yellow"|"blue"|"cyan"|"green_tile"|"yellow_tile"|"grey_tile"
---@param words string
---@return string
function terminal.paint(style, words)
   if not terminal.is_live(io.stdout) or (os.getenv "NO_COLOR" or "") ~= "" then
      return words
   end
   return ("%s%sm%s%s0m"):format(SEAL, STYLES[style], words, SEAL)
end

--- The sequences that move the cursor or erase, for `write`.
---@param ... "start_of_line"|"line_up"|"erase_line"|"home"|"erase_screen"
---@return string
function terminal.control(...)
   local sequences = {}
   for i, name in ipairs { ... } do
      sequences[i] = SEAL .. CONTROLS[name]
   end
   return table.concat(sequences)
end

---@param words string
---@return string
local function harmless(words)
   local printable = words:gsub("\r\n", "\n"):gsub("[^\t\n]+", text.printable)
   return text.replace(printable, text.printable(SEAL), "\27[")
end

--- Writes some text in one piece. Windows hands an unbuffered console one byte at a time, which is slow and tears
--- UTF-8 characters apart.
---@param stream file*
---@param words string
function terminal.write(stream, words)
   words = harmless(words)
   if files.IS_WINDOWS and terminal.is_live(stream) then
      stream:setvbuf "full"
      stream:write(words)
      stream:flush()
      stream:setvbuf "no"
   else
      stream:write(words)
   end
end

--- Writes one formatted line to stdout.
---@param format? string
---@param ... any
function terminal.say(format, ...)
   terminal.write(io.stdout, (format or ""):format(...) .. "\n")
end

--- Writes a formatted paragraph, in lines that fit a narrow terminal.
---@param format string
---@param ... any
function terminal.paragraph(format, ...)
   terminal.say("%s", layout.wrap(format:format(...), PARAGRAPH_WIDTH))
end

--- Writes one labelled line of a report.
---@param label string
---@param format string
---@param ... any
function terminal.field(label, format, ...)
   terminal.say("%-12s %s", label, format:format(...))
end

--- Writes a table, with its first row in bold.
---@param rows any[][]
---@param sides? string as for `layout.table`
function terminal.table(rows, sides)
   for number, line in ipairs(layout.table(rows, sides)) do
      terminal.say("%s", number == 1 and terminal.paint("bold", line) or line)
   end
end

--- Writes a line that may come from somebody's program, set in from the margin.
---@param line string
function terminal.quote(line)
   terminal.say("%s", line == "" and "" or "   " .. text.printable((line:gsub("\t", "   "))))
end

--- Tells of a fault, on stderr.
---@param message string?
function terminal.complain(message)
   io.stdout:flush()
   terminal.write(io.stderr, ("zaidimas: %s\n"):format(message))
end

--- Writes plain data to stdout as one line of JSON, with the keys in order.
---@param data table
function terminal.say_json(data)
   terminal.say("%s", json.encode(data))
end

--- Writes a table to stdout as CSV.
---@param columns string[] the header
---@param rows table<string, any>[] each has its cells under the columns' names
function terminal.say_csv(columns, rows)
   terminal.write(io.stdout, csv.format(columns, rows))
end

return terminal
