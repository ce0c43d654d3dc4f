--- An outline: each line is an answer and the guess to make after it.
local text = require "zaidimas.text"
local tree = require "zaidimas.codes.tree"

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local lines = {}
   for i, sentence in ipairs(exported.heading) do
      lines[i] = text.printable(sentence)
   end
   local legend = exported.length and "1A2B is 1 bull and 2 cows. " or ""
   lines[#lines + 1] = legend .. "A guess in brackets cannot be the secret.\n"
   tree.walk(exported.root, function(node, depth)
      local answer = depth > 1 and ("%s -> "):format(node.answer) or ""
      local guess = (node.wins and "%s" or "(%s)"):format(node.guess)
      lines[#lines + 1] = ("  "):rep(depth - 1) .. text.printable(answer .. guess)
   end)
   return table.concat(lines, "\n") .. "\n"
end
