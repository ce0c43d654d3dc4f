--- A Graphviz graph. A guess that cannot be the secret has a dashed box. A key is a flow chart, in which questions
--- are boxes and results are rounded and filled.
local answers = require "zaidimas.export.answers"
local text = require "zaidimas.base.text"

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["&"] = "&amp;" }
local RESULT_STYLE = ', style="rounded,filled", fillcolor=lightgrey'

---@param label any
---@return string
local function escape(label)
   return (text.printable(tostring(label)):gsub('["\\&]', ESCAPES))
end

--- Adds a node and all below it. Returns the last number that they took.
---@param exported zaidimas.Exported
---@param lines string[]
---@param node zaidimas.ExportedNode
---@param number integer
---@return integer
local function add_branch(exported, lines, node, number)
   local caption = escape(node.title or node.guess) .. (node.remark and "  " .. node.remark or "")
   local style = node.known and RESULT_STYLE or (node.wins or exported.is_key) and "" or ", style=dashed"
   lines[#lines + 1] = ('  n%d [label="%s"%s];'):format(number, caption, style)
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
      ('  graph [rankdir=%s, labelloc=t, label="%s"];'):format(
         exported.is_key and "TB" or "LR",
         table.concat(title, "\\n")
      ),
      "  node [shape=box, fontname=monospace, height=0.3];",
   }
   add_branch(exported, lines, exported.root, 1)
   return table.concat(lines, "\n") .. "\n}\n"
end
