--- A strategy as a text, a graph, a page or a program. Exporters take a plain tree, and know nothing of the solvers.
local check = require "zaidimas.base.check"
local key = require "zaidimas.export.key"
local languages = require "zaidimas.languages"
local text = require "zaidimas.base.text"

local export = {}

---@class zaidimas.ExportedNode: zaidimas.Node
---@field next? zaidimas.ExportedNode[]
---@field title? string in a key, its question or its result
---@field outcomes? string[] at a leaf of a key, what the secret may be
---@field remark? string where `depth` has cut off its branches

---@class zaidimas.ExportOptions
---@field unit? boolean a solution calls `ejimas`, instead of printing its guesses
---@field depth? integer a text or a graph shows only so many guesses
---@field notation? zaidimas.NotationName
---@field language? string of a page

--- A strategy as it is handed over.
---@class zaidimas.ExportSource
---@field root zaidimas.ExportedNode
---@field book zaidimas.Rulebook
---@field strategy zaidimas.Strategy for its fields
---@field scoring zaidimas.Scoring
---@field caveat? string a warning about the rules

--- All that an exporter gets.
---@class zaidimas.Exported: zaidimas.ExportSource, zaidimas.ExportOptions
---@field rules zaidimas.Rules
---@field is_key boolean play ends on knowing
---@field heading string[] sentences about the rules and the figures

--- Each is the module zaidimas.export.NAME: a function from a zaidimas.Exported to a string.
export.FORMATS = { "text", "dot", "html", "module", "lua", "c", "pascal", "paths" }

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
   local count = #(node.known or {})
   if node.wins and not is_counted[node.guess] then
      count, is_counted[node.guess] = 1, true
   end
   for _, child in ipairs(node.next or {}) do
      count = count + count_secrets(child, is_counted)
   end
   return count
end

--- A copy of the top of a tree.
---@param node zaidimas.ExportedNode
---@param depth number
---@return zaidimas.ExportedNode
local function cut_short(node, depth)
   if node.known then
      return node
   end
   local top = { guess = node.guess, wins = node.wins, answer = node.answer, title = node.title, next = {} }
   for i, child in ipairs(depth > 1 and node.next or {}) do
      top.next[i] = cut_short(child, depth - 1)
   end
   if depth == 1 and node.next then
      top.remark = "... " .. text.count(count_secrets(node, {}), "secret")
   end
   return top
end

--- What an export says of a strategy, sentence by sentence.
---@param source zaidimas.ExportSource
---@return string[]
local function heading(source)
   local strategy = source.strategy
   local rules, has_tests = strategy.rules, source.book.has_tests
   local lines =
      { has_tests and ("A key to %s."):format(rules.name) or ("A strategy for %s."):format(rules), source.caveat }
   for _, step in ipairs(strategy.history) do
      lines[#lines + 1] = ("It starts after %s was answered %s."):format(step.guess, step.answer)
   end
   if strategy.hard or strategy.lies then
      lines[#lines + 1] = strategy.hard and "It keeps to hard mode."
         or ("It allows for %s."):format(text.count(strategy.lies, "lie"))
   end
   local figure = rules.costs and "Cost" or has_tests and "Questions" or "Guesses"
   local figures = has_tests and "" or ("Secrets: %d. "):format(strategy.secrets)
   lines[#lines + 1] = figures
      .. ("%s: at most %.10g, and %.3f on average."):format(figure, strategy.worst, strategy.average)
   return lines
end

---@param source zaidimas.ExportSource
---@param format string
---@param options? zaidimas.ExportOptions
---@return string
function export.run(source, format, options)
   check.argument("format", format, check.one_of(export.FORMATS))
   local given, exported = check.options(options, OPTIONS), source --[[@as zaidimas.Exported]]
   exported.rules, exported.heading = source.strategy.rules, heading(source)
   exported.is_key = exported.rules.ending == "known"
   if exported.is_key then
      key.word(source.book, source.root)
   end
   for option, formats in pairs(FORMATS_THAT_TAKE) do
      if given[option] and not check.one_of(formats)(format) then
         check.misuse("%s is only for %s, not for %s", option, text.list(formats, "and"), format)
      end
      exported[option] = given[option]
   end
   if given.notation and not exported.scoring.has_counts then
      check.misuse "notation is only for games that answer with bulls and cows"
   elseif given.depth then
      exported.root = cut_short(exported.root, given.depth)
   end
   return require("zaidimas.export." .. format)(exported)
end

return export
