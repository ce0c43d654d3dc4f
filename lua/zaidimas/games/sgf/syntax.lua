--- The syntax of the Smart Game Format, FF[4], whatever the game. A file is a tree in parentheses. Each of its nodes
--- begins with a semicolon, and has properties such as `AB[a1][b2]`. The main line takes every first branch.
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local syntax = {}

--- The values of each property, by its name.
---@alias zaidimas.games.SgfNode table<string, string[]>

--- The value whose "[" is at `from`, without its escapes, and the place after it; or nil if it has no end.
---@param source string
---@param from integer
---@return string?, integer?
local function read_value(source, from)
   local stop = source:find("[%]\\]", from)
   while stop and source:sub(stop, stop) == "\\" do
      stop = source:find("[%]\\]", stop + 2)
   end
   if stop then
      return text.trim((source:sub(from + 1, stop - 1):gsub("\\(.)", "%1"))), stop + 1
   end
end

--- Adds the property that begins at `from` to a node. Returns the place after it, or nil and what is wrong.
---@param source string
---@param from integer
---@param properties zaidimas.games.SgfNode
---@return integer?, string?
local function read_property(source, from, properties)
   local word, bracket = source:match("^(%a+)%s*()%[", from)
   local name = word and word:gsub("%l", "") -- older files spell AB as AddBlack
   if not name or name == "" then
      return nil, text.show(source:match("^%S+", from)) .. " is not a property such as B[c3]"
   end
   properties[name] = properties[name] or {}
   local value, after
   while bracket do
      value, after = read_value(source, bracket)
      if not value then
         return nil, ("the value of %s has no closing ]"):format(text.show(name))
      end
      table.insert(properties[name], value)
      bracket = source:match("^%s*()%[", after)
   end
   return after
end

--- In these character sets the second byte of a character may look like "\\" or "]". They are known by a part of
--- their names, and give the bytes that start such a character.
local SHIFT_JIS, OTHER_DOUBLE_BYTE = "[\x81-\x9F\xE0-\xFC]", "[\x81-\xFE]"
local FIRST_BYTES = { ["jis$"] = SHIFT_JIS, ["932"] = SHIFT_JIS, ["31j"] = SHIFT_JIS, kanji = SHIFT_JIS }
for part in ("^gb big5 936 950 johab"):gmatch "%S+" do
   FIRST_BYTES[part] = OTHER_DOUBLE_BYTE
end

--- A text in which every "\\" and "]" is what it seems, by the character set that CA names; or nil and why there is
--- none. Only comments and names have other characters than ASCII, and they are not read.
---@param source string
---@return string?, string?
local function without_wide_characters(source)
   local charset = source:match "%f[%a]CA%s*%[%s*([%w_:.-]+)"
   if utf8.len(source) and not source:find "\27%$" then -- that is how ISO-2022 shifts to wide characters
      return source
   end
   for part, first_byte in pairs(FIRST_BYTES) do
      if charset and text.fold(charset):find(part) then
         return (source:gsub(first_byte .. ".", "?"))
      end
   end
   local is_single_byte = charset and text.fold(charset):find "^iso.?8859"
   if source:find "\27%$" or not is_single_byte and source:find "[\x80-\xFF]\\+%]" then
      local encoding = charset and "its encoding, " .. text.show(charset) or "an encoding that no CA names"
      return nil, ("it is unclear where a comment ends in %s; save it as UTF-8"):format(encoding)
   end
   return source
end

--- The nodes that lead to the position which a file shows; or nil and what is wrong. That is the node marked with IP,
--- where the moves that were only explored begin, or else the end of the main line. Text around the tree is ignored.
---@param bytes string
---@return zaidimas.games.SgfNode[]?, string?
function syntax.shown_line(bytes)
   local source, fault = without_wide_characters(bytes)
   local at = source and source:match "%(%s*();"
   if not source or not at then
      return nil, fault or 'it is not SGF, which begins with "(;"'
   end
   local path, branch_starts, main, marked = {}, { 0 }, nil, nil
   while branch_starts[1] do
      at = source:match("^%s*()", at)
      local symbol, after, why = source:sub(at, at), at + 1, nil
      if symbol == "" then
         return nil, "it is cut short: a closing ) is missing"
      elseif symbol == ";" then
         table.insert(path, {})
      elseif symbol == "(" then
         table.insert(branch_starts, #path)
      elseif symbol == ")" then
         main = main or table.move(path, 1, #path, 1, {})
         for i = #path, table.remove(branch_starts) + 1, -1 do
            path[i] = nil
         end
      else
         after, why = read_property(source, at, path[#path])
         marked = marked or path[#path].IP and table.move(path, 1, #path, 1, {})
      end
      if not after then
         return nil, ("line %d: %s"):format(lines.number_at(source, at), why)
      end
      at = after
   end
   if source:find("%(%s*;", at) then
      return nil, "it holds more than one game; save the one that you want by itself"
   elseif source:find("^%s*;", at) then
      return nil, "it has a ) too many, before some of its moves"
   end
   return marked or main
end

return syntax
