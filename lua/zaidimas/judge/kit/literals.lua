--- Text as a string literal of a programming language. It must hold no control characters.
local literals = {}

--- For C, C++, Lua and Python.
---@param words string
---@return string
function literals.double_quoted(words)
   return '"' .. words:gsub('[\\"]', "\\%0") .. '"'
end

--- A Java compiler reads a source in the system's encoding, so letters beyond ASCII are escaped.
---@param words string
---@return string
function literals.java(words)
   return (
      literals.double_quoted(words):gsub("[\xC2-\xEF][\x80-\xBF]+", function(character)
         return utf8.len(character) and ("\\u%04x"):format(utf8.codepoint(character))
      end)
   )
end

---@param words string
---@return string
function literals.pascal(words)
   return "'" .. words:gsub("'", "''") .. "'"
end

return literals
