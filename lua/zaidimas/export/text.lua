--- An outline: each line is an answer and the guess to make after it.
local answers = require "zaidimas.export.answers"
local text = require "zaidimas.base.text"

---@param exported zaidimas.Exported
---@param lines string[]
---@param node zaidimas.Node|zaidimas.ExportedNode
---@param margin string
local function add_branch(exported, lines, node, margin)
   local answer = margin ~= "" and ("%s -> "):format(answers.label(exported, node.answer)) or ""
   local guess = (node.wins and "%s" or "(%s)"):format(node.guess)
   lines[#lines + 1] = margin .. text.printable(answer .. guess) .. (node.remark and "  " .. node.remark or "")
   for _, child in ipairs(node.next or {}) do
      add_branch(exported, lines, child, margin .. "  ")
   end
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local lines = {}
   for i, sentence in ipairs(exported.heading) do
      lines[i] = text.printable(sentence)
   end
   local legend = exported.notation ~= "found" and exported.scoring.legend
   lines[#lines + 1] = (legend and legend .. " " or "") .. "A guess in brackets cannot be the secret.\n"
   add_branch(exported, lines, exported.root, "")
   return table.concat(lines, "\n") .. "\n"
end
