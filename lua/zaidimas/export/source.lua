--- Laying out source code, in any programming language.
local source = {}

local WIDTH = 118

--- The items of a list, with commas between them and as many on a line as fit.
---@param items string[] as the language writes them
---@return string
function source.list(items)
   local lines = {}
   for _, item in ipairs(items) do
      if #lines > 0 and #lines[#lines] + #item < WIDTH then
         lines[#lines] = lines[#lines] .. "," .. item
      else
         lines[#lines + 1] = "  " .. item
      end
   end
   return table.concat(lines, ",\n")
end

--- Sentences as comments. They lose any sign that could end a comment, since they may hold a user's alphabet.
---@param sentences string[]
---@param comment string the format of a line
---@return string
function source.comments(sentences, comment)
   local lines = {}
   for i, sentence in ipairs(sentences) do
      lines[i] = comment:format((sentence:gsub("[^%w .,:]", "_")))
   end
   return table.concat(lines, "\n")
end

return source
