--- Tables for a spreadsheet.
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"

local csv = {}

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

--- Writes a table to stdout as CSV in UTF-8. Excel takes a file for UTF-8 only by its byte order mark,
--- so a table gets one unless it is all ASCII.
---@param columns string[] the header
---@param rows table<string, any>[] each has its cells under the columns' names
function csv.say(columns, rows)
   local lines = {}
   for i = 0, #rows do
      local cells = {}
      for j, column in ipairs(columns) do
         cells[j] = quote(i == 0 and column or rows[i][column])
      end
      lines[i + 1] = table.concat(cells, ",")
   end
   local contents = table.concat(lines, "\n")
   terminal.say("%s%s", contents:find "[\128-\255]" and "\u{FEFF}" or "", contents)
end

return csv
