local text = require "zaidimas.base.text"

--- Some lines of what a program printed, made harmless to show: the first, or the last if `most` is negative.
---@param output string
---@param most integer
---@return string[]
return function(output, most)
   local lines = {}
   for line in output:gmatch "[^\r\n]+" do
      table.insert(lines, "   " .. text.printable((line:gsub("\t", "   "))))
   end
   local first = most > 0 and 1 or math.max(#lines + most + 1, 1)
   return table.move(lines, first, math.min(first + math.abs(most) - 1, #lines), 1, {})
end
