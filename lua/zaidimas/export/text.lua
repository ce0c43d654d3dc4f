--- An outline, where each line is an answer and the guess to make after it; or, where play ends on knowing, a
--- numbered key.
local answers = require "zaidimas.export.answers"
local layout = require "zaidimas.base.layout"
local text = require "zaidimas.base.text"

---@param exported zaidimas.Exported
---@param lines string[]
---@param node zaidimas.ExportedNode
---@param margin string
local function add_branch(exported, lines, node, margin)
   local answer = margin ~= "" and ("%s -> "):format(answers.label(exported, node.answer)) or ""
   local guess = (node.wins and "%s" or "(%s)"):format(node.guess)
   lines[#lines + 1] = margin .. text.printable(answer .. guess) .. (node.remark and "  " .. node.remark or "")
   for _, child in ipairs(node.next or {}) do
      add_branch(exported, lines, child, margin .. "  ")
   end
end

--- The nodes that ask, each before those below it.
---@param node zaidimas.ExportedNode
---@param questions zaidimas.ExportedNode[]
---@return zaidimas.ExportedNode[] questions
local function list_questions(node, questions)
   questions[#questions + 1] = node.guess and node or nil
   for _, child in ipairs(node.next or {}) do
      list_questions(child, questions)
   end
   return questions
end

--- Each question has a number, and each answer leads to a result or to another number.
---@param exported zaidimas.Exported
---@param lines string[]
local function add_key(exported, lines)
   local questions, numbers, costs = list_questions(exported.root, {}), {}, exported.rules.costs
   for number, node in ipairs(questions) do
      numbers[node] = number
   end
   local margin = (" "):rep(#tostring(#questions) + 4)
   for number, node in ipairs(questions) do
      local cost = costs and (" (cost %.10g)"):format(exported.book.prices.cost(node.guess)) or ""
      local remark = node.remark and "  " .. node.remark or ""
      lines[#lines + 1] = ("\n%" .. #margin - 4 .. "d. %s"):format(number, node.title .. cost .. remark)
      local rows = {}
      for i, child in ipairs(node.next or {}) do
         local answer = text.printable(answers.label(exported, child.answer))
         rows[i] = { margin .. answer, "-> " .. (numbers[child] and "go to " .. numbers[child] or child.title) }
      end
      table.move(layout.table(rows), 1, #rows, #lines + 1, lines)
   end
   lines[#lines + 1] = not questions[1] and "\nThere is nothing to ask: it is " .. exported.root.title .. "." or nil
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local lines = {}
   for i, sentence in ipairs(exported.heading) do
      lines[i] = text.printable(sentence)
   end
   local legend = exported.notation ~= "found" and exported.scoring.legend
   if exported.is_key then
      lines[#lines + 1] = legend or nil
      add_key(exported, lines)
   else
      lines[#lines + 1] = (legend and legend .. " " or "") .. "A guess in brackets cannot be the secret.\n"
      add_branch(exported, lines, exported.root, "")
   end
   return table.concat(lines, "\n") .. "\n"
end
