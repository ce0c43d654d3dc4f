--- A strategy as a text, a graph, a page or a program. Exporters take a plain tree, and know nothing of the solvers.
local check = require "zaidimas.base.check"
local languages = require "zaidimas.languages"
local text = require "zaidimas.base.text"

local export = {}

---@class zaidimas.ExportedNode: zaidimas.Node
---@field remark? string where `depth` has cut off its branches

---@class zaidimas.ExportOptions
---@field unit? boolean a solution calls `ejimas`, instead of printing its guesses
---@field depth? integer a text or a graph shows only so many guesses
---@field notation? zaidimas.NotationName
---@field language? string of a page

--- All that an exporter gets.
---@class zaidimas.Exported: zaidimas.ExportOptions
---@field root zaidimas.Node
---@field rules zaidimas.Rules
---@field history zaidimas.Step[] the game before the root
---@field heading string[] sentences about the rules and the figures
---@field legend? string a sentence on how to read the answers
---@field length? integer nil unless the answers are bulls and cows
---@field lies? integer the false answers that the strategy allows for

--- Each is the module zaidimas.export.NAME: a function from a zaidimas.Exported to a string.
export.FORMATS = { "text", "dot", "html", "module", "lua", "c", "pascal" }

local OPTIONS = {
   unit = check.boolean,
   depth = check.integer(1),
   notation = check.one_of { "bulls", "found" },
   language = check.one_of(languages.CODES),
}

local FORMATS_THAT_TAKE = {
   unit = { "lua", "c", "pascal" },
   depth = { "text", "dot" },
   notation = { "text", "dot", "html", "module" },
   language = { "html" },
}

--- Counts the secrets that are found at a node or below it. Against a liar one secret is found at several nodes.
---@param node zaidimas.Node
---@param is_counted table<zaidimas.Code, boolean>
---@return integer
local function count_secrets(node, is_counted)
   local count = 0
   if node.wins and not is_counted[node.guess] then
      count, is_counted[node.guess] = 1, true
   end
   for _, child in ipairs(node.next or {}) do
      count = count + count_secrets(child, is_counted)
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
   if depth == 1 and node.next then
      top.remark = "... " .. text.count(count_secrets(node, {}), "secret")
   end
   return top
end

---@param exported zaidimas.Exported
---@param format string
---@param options? zaidimas.ExportOptions
---@return string
function export.run(exported, format, options)
   check.argument("format", format, check.one_of(export.FORMATS))
   local given = check.options(options, OPTIONS)
   for option, formats in pairs(FORMATS_THAT_TAKE) do
      if given[option] and not check.one_of(formats)(format) then
         check.misuse("%s is only for %s, not for %s", option, text.list(formats, "and"), format)
      end
      exported[option] = given[option]
   end
   if given.notation and not exported.length then
      check.misuse "notation is only for games that answer with bulls and cows"
   elseif given.depth then
      exported.root = cut_short(exported.root, given.depth)
   end
   return require("zaidimas.export." .. format)(exported)
end

return export
