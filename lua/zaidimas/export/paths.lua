--- The format in which Wordle's solvers exchange trees: on each line the guesses that find one secret, between commas.
local check = require "zaidimas.base.check"
local csv = require "zaidimas.io.csv"

---@param exported zaidimas.Exported
---@return string
return function(exported)
   if exported.strategy.lies or exported.rules.ending == "known" then
      check.misuse "paths are for games that end on guessing the secret, and that have no lies"
   end
   local path, lines = {}, {}
   for turn, step in ipairs(exported.strategy.history) do
      path[turn] = step.guess
   end
   local function add_branch(node)
      table.insert(path, node.guess)
      lines[#lines + 1] = node.wins and csv.line(path) or nil
      for _, child in ipairs(node.next or {}) do
         add_branch(child)
      end
      table.remove(path)
   end
   add_branch(exported.root)
   return table.concat(lines)
end
