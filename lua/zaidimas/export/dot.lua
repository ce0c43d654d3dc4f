--- A Graphviz graph. A guess that cannot be the secret has a dashed box.
local text = require "zaidimas.text"
local tree = require "zaidimas.codes.tree"

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["&"] = "&amp;" }

---@param label any
---@return string
local function escape(label)
   return (text.printable(tostring(label)):gsub('["\\&]', ESCAPES))
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local title, path, count = {}, {}, 0
   for i, sentence in ipairs(exported.heading) do
      title[i] = escape(sentence)
   end
   local lines = {
      "digraph strategy {",
      ('  graph [rankdir=LR, labelloc=t, label="%s"];'):format(table.concat(title, "\\n")),
      "  node [shape=box, fontname=monospace, height=0.3];",
   }
   tree.walk(exported.root, function(node, depth)
      count = count + 1
      path[depth] = count
      lines[#lines + 1] = ('  n%d [label="%s"%s];'):format(
         count,
         escape(node.guess),
         node.wins and "" or ", style=dashed"
      )
      if depth > 1 then
         lines[#lines + 1] = ('  n%d -> n%d [label="%s"];'):format(path[depth - 1], count, escape(node.answer))
      end
   end)
   return table.concat(lines, "\n") .. "\n}\n"
end
