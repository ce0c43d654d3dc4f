--- Tables and paragraphs, laid out by the columns that their characters take.
local unicode = require "zaidimas.base.unicode"

local layout = {}

--- Colours take no room, and a Chinese character or an emoji takes two columns.
---@param words string
---@return integer
function layout.width(words)
   return unicode.width((words:gsub("\27%[[%d;]*m", "")))
end

--- Adds spaces on the right, up to a width.
---@param words string
---@param width integer
---@return string
function layout.pad(words, width)
   return words .. (" "):rep(width - layout.width(words))
end

--- A paragraph with its lines broken anew.
---@param paragraph string
---@param width integer
---@return string
function layout.wrap(paragraph, width)
   local lines = {}
   for word in paragraph:gmatch "[^ \t\r\n]+" do
      if lines[1] and layout.width(lines[#lines] .. word) < width then
         lines[#lines] = lines[#lines] .. " " .. word
      else
         lines[#lines + 1] = word
      end
   end
   return table.concat(lines, "\n")
end

--- The lines of a table, with two spaces between its columns. A row's last cell does not widen its column if it stands
--- at the left, so a short row may end in a long remark.
---@param rows any[][] cells are shown by `tostring`, on one line
---@param sides? string "l" or "r" for each column: where its cells stand. The left, for those that it leaves out
---@return string[]
function layout.table(rows, sides)
   local function shown(row, column)
      return (tostring(row[column]):gsub("[\t\r\n]", " ")), (sides or ""):sub(column, column) == "r"
   end
   local widths, lines = {}, {}
   for _, row in ipairs(rows) do
      for column = 1, #row do
         local cell, is_right = shown(row, column)
         widths[column] = math.max(widths[column] or 0, (is_right or column < #row) and layout.width(cell) or 0)
      end
   end
   for number, row in ipairs(rows) do
      local cells = {}
      for column = 1, #row do
         local cell, is_right = shown(row, column)
         local gap = (" "):rep(widths[column] - layout.width(cell))
         cells[column] = is_right and gap .. cell or cell .. gap
      end
      lines[number] = table.concat(cells, "  "):match "^.*[^ ]" or ""
   end
   return lines
end

return layout
