--- Writing to stdout and stderr. Colour appears only on a terminal.
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"
local term = require "term"
local text = require "zaidimas.base.text"

local terminal = {}

local STYLES = { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, blue = 34, cyan = 36 }
STYLES.green_tile, STYLES.yellow_tile, STYLES.grey_tile = "30;42", "30;43", "97;100"
local PARAGRAPH_WIDTH = 79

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
   return ("\27[%sm%s\27[0m"):format(STYLES[style], words)
end

--- Writes some text in one piece. Windows hands an unbuffered console one byte at a time, which is slow and tears
--- UTF-8 characters apart.
---@param stream file*
---@param words string
function terminal.write(stream, words)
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
   terminal.say("%s", text.wrap(format:format(...), PARAGRAPH_WIDTH))
end

--- Writes one labelled line of a report.
---@param label string
---@param format string
---@param ... any
function terminal.field(label, format, ...)
   terminal.say("%-12s %s", label, format:format(...))
end

--- Writes a line that may come from somebody's program, set in from the margin and made harmless.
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

return terminal
