--- What the exported solutions share. Each is a list of the tree's nodes and a loop that walks it.
--- A node is one short string, since contest systems refuse a source of more than 64 KB.
local answers = require "zaidimas.export.answers"
local check = require "zaidimas.base.check"
local source = require "zaidimas.export.source"
local template = require "zaidimas.io.template"

--- How to write a program. In its template, lines between `@IF UNIT`, `@ELSE` and `@END` are alternatives.
---@class zaidimas.ProgrammingLanguage
---@field template string
---@field comment string the format of a line of the heading
---@field quote fun(bytes: string): string

local ZERO = ("0"):byte()

--- Adds a node and all below it. "3214567" is the third guess, 4567, made after the answer atsp 2, vietoj 1.
---@param nodes string[]
---@param node zaidimas.Node
---@param depth integer
---@return string[] nodes
local function add_branch(nodes, node, depth)
   local bulls, cows = answers.counts(node.answer or "0A0B")
   nodes[#nodes + 1] = string.char(ZERO + depth, ZERO + bulls + cows, ZERO + bulls) .. node.guess
   for _, child in ipairs(node.next or {}) do
      add_branch(nodes, child, depth + 1)
   end
   return nodes
end

---@param language zaidimas.ProgrammingLanguage
---@return fun(exported: zaidimas.Exported): string
return function(language)
   return function(exported)
      if not exported.scoring.has_counts then
         check.misuse 'a solution needs answers of bulls and cows; for tiles or a score function, export a "module"'
      end
      local nodes = add_branch({}, exported.root, 1)
      for i, node in ipairs(nodes) do
         if exported.unit and not (node:find "^...%d+$" and exported.rules.length < 10) then
            check.misuse "the unit takes guesses as numbers of up to 9 digits, and these rules have other codes"
         end
         nodes[i] = language.quote(node)
      end
      local program = template.fill(language.template, {
         HEADING = source.comments(exported.heading, language.comment),
         NODES = source.list(nodes),
         COUNT = #nodes,
         LENGTH = exported.rules.length,
      })
      return (program:gsub("\n@IF UNIT(\n.-)\n@ELSE(\n.-)\n@END", exported.unit and "%1" or "%2"))
   end
end
