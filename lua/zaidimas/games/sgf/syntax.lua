--- The syntax of the Smart Game Format, FF[4], whatever the game. A file is a tree in parentheses. Each of its nodes
--- begins with a semicolon, and has properties such as `AB[a1][b2]`. The main line takes every first branch.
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

--- The nodes of the main line; or nil and what is wrong. Text before and after the tree is ignored.
---@param source string
---@return zaidimas.games.SgfNode[]?, string?
function syntax.main_line(source)
   local at = source:match "%(%s*();"
   if not at then
      return nil, 'it is not SGF, which begins with "(;"'
   end
   local line, properties, depth, is_main = {}, {}, 1, true
   while depth > 0 do
      at = source:match("^%s*()", at)
      local symbol = source:sub(at, at)
      if symbol == "" then
         return nil, "it is cut short: a closing ) is missing"
      elseif symbol == ";" then
         properties = {}
         if is_main then
            line[#line + 1] = properties
         end
      elseif symbol == "(" or symbol == ")" then
         depth, is_main = depth + (symbol == "(" and 1 or -1), is_main and symbol == "("
      else
         local after, why = read_property(source, at, properties)
         if not after then
            return nil, ("line %d: %s"):format(select(2, source:sub(1, at):gsub("\n", "")) + 1, why)
         end
         at = after - 1
      end
      at = at + 1
   end
   if source:find("%(%s*;", at) then
      return nil, "it holds more than one game; save the one that you want by itself"
   elseif source:find("^%s*;", at) then
      return nil, "it has a ) too many, before some of its moves"
   end
   return line
end

return syntax
