--- A strategy as a text, a graph, a page or a program. Exporters take plain data, and know nothing of the solvers.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local export = {}

---@class zaidimas.ExportedNode: zaidimas.Node
---@field remark? string where `depth` has cut off its branches

--- All that an exporter gets: plain data.
---@class zaidimas.Exported
---@field root zaidimas.Node
---@field heading string[] sentences about the rules and the figures
---@field length? integer nil in a custom game, whose answers are not bulls and cows
---@field is_olympiad boolean its players think in digits found and in place
---@field unit? boolean a program is to call `ejimas`, and not to speak the line protocol

---@class zaidimas.ExportOptions
---@field unit? boolean a program calls `ejimas`, instead of printing its guesses
---@field depth? integer a text or a graph shows only so many guesses

--- Each is the module zaidimas.export.NAME: a function from a zaidimas.Exported to a string.
export.FORMATS = { "text", "dot", "html", "lua", "c", "pascal" }

local FORMATS_THAT_TAKE = { unit = { "lua", "c", "pascal" }, depth = { "text", "dot" } }

---@param node zaidimas.Node
---@return integer
local function count_secrets(node)
   local count = node.wins and 1 or 0
   for _, child in ipairs(node.next or {}) do
      count = count + count_secrets(child)
   end
   return count
end

--- A copy of the top of a tree.
---@param node zaidimas.Node
---@param depth number
---@return zaidimas.ExportedNode
local function cut_short(node, depth)
   local top = { guess = node.guess, wins = node.wins, answer = node.answer, next = {} }
   for i, child in ipairs(depth > 1 and node.next or {}) do
      top.next[i] = cut_short(child, depth - 1)
   end
   top.remark = depth == 1 and node.next and ("... %d secrets"):format(count_secrets(node)) or nil
   return top
end

---@param exported zaidimas.Exported
---@param format string
---@param options? zaidimas.ExportOptions
---@return string
function export.run(exported, format, options)
   check.argument("format", format, check.one_of(export.FORMATS))
   local given = check.options(options, { unit = check.boolean, depth = check.integer(1) })
   for option, formats in pairs(FORMATS_THAT_TAKE) do
      if given[option] and not check.one_of(formats)(format) then
         check.misuse("%s is for the formats %s, not for %s", option, text.list(formats, "and"), format)
      end
   end
   exported.unit, exported.root = given.unit, given.depth and cut_short(exported.root, given.depth) or exported.root
   return require("zaidimas.export." .. format)(exported)
end

return export
