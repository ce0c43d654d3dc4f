--- What the exported programs share. Each is a list of the tree's nodes and a loop that walks it. A solution speaks the
--- judge's protocol, and its node is one short string, since contest systems refuse a source of more than 64 KB.
--- A key asks a person.
local answers = require "zaidimas.export.answers"
local check = require "zaidimas.base.check"
local source = require "zaidimas.export.source"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"

--- How to write a program. In its template, lines between `@IF UNIT`, `@ELSE` and `@END` are alternatives.
---@class zaidimas.ProgrammingLanguage
---@field extension string of its templates, solution and key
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

--- A program that asks a person the questions of a key.
---@param exported zaidimas.Exported
---@param language zaidimas.ProgrammingLanguage
---@return string
local function write_key(exported, language)
   if exported.unit then
      check.misuse "the unit plays until a guess wins, and these rules end on knowing"
   end
   local answers_to, titles, sizes = {}, {}, {}
   local function add(node)
      local number = #titles + 1
      answers_to[number] = language.quote(number > 1 and text.printable(tostring(node.answer)) or "")
      titles[number] = language.quote(node.title)
      for _, child in ipairs(node.next or {}) do
         add(child)
      end
      sizes[number] = tostring(#titles - number)
   end
   add(exported.root)
   return template.fill(("export/key.%s.in"):format(language.extension), {
      HEADING = source.comments(exported.heading, language.comment),
      ANSWERS = source.list(answers_to),
      TITLES = source.list(titles),
      BELOW = source.list(sizes),
      COUNT = #titles,
   })
end

---@param language zaidimas.ProgrammingLanguage
---@return fun(exported: zaidimas.Exported): string
return function(language)
   return function(exported)
      if exported.is_key then
         return write_key(exported, language)
      elseif not exported.scoring.has_counts then
         check.misuse 'a solution needs answers of bulls and cows; for tiles or a score function, export a "module"'
      end
      local nodes = add_branch({}, exported.root, 1)
      for i, node in ipairs(nodes) do
         if exported.unit and not (node:find "^...%d+$" and exported.rules.length < 10) then
            check.misuse "the unit takes guesses as numbers of up to 9 digits, and these rules have other codes"
         end
         nodes[i] = language.quote(node)
      end
      local program = template.fill(("export/solution.%s.in"):format(language.extension), {
         HEADING = source.comments(exported.heading, language.comment),
         NODES = source.list(nodes),
         COUNT = #nodes,
         LENGTH = exported.rules.length,
      })
      return (program:gsub("\n@IF UNIT(\n.-)\n@ELSE(\n.-)\n@END", exported.unit and "%1" or "%2"))
   end
end
