--- A Graphviz graph. A guess that cannot be the secret has a dashed box.
local answers = require "zaidimas.export.answers"
local text = require "zaidimas.base.text"

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["&"] = "&amp;" }

---@param label any
---@return string
local function escape(label)
   return (text.printable(tostring(label)):gsub('["\\&]', ESCAPES))
end

--- Adds a node and all below it. Returns the last number that they took.
---@param exported zaidimas.Exported
---@param lines string[]
---@param node zaidimas.Node|zaidimas.ExportedNode
---@param number integer
---@return integer
local function add_branch(exported, lines, node, number)
   lines[#lines + 1] = ('  n%d [label="%s"%s];'):format(
      number,
      escape(node.guess) .. (node.remark and "  " .. node.remark or ""),
      node.wins and "" or ", style=dashed"
   )
   local last = number
   for _, child in ipairs(node.next or {}) do
      local label = escape(answers.label(exported, child.answer))
      lines[#lines + 1] = ('  n%d -> n%d [label="%s"];'):format(number, last + 1, label)
      last = add_branch(exported, lines, child, last + 1)
   end
   return last
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local title = {}
   for i, sentence in ipairs(exported.heading) do
      title[i] = escape(sentence)
   end
   local lines = {
      "digraph strategy {",
      ('  graph [rankdir=LR, labelloc=t, label="%s"];'):format(table.concat(title, "\\n")),
      "  node [shape=box, fontname=monospace, height=0.3];",
   }
   add_branch(exported, lines, exported.root, 1)
   return table.concat(lines, "\n") .. "\n}\n"
end
