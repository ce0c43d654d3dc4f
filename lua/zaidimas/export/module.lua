--- A module that any Lua from 5.1 on can require, with `guess`, `won` and `next` as a strategy has them.
--- Its tree is one flat list, since Lua limits the nesting of tables and LuaJIT their number.
local answers = require "zaidimas.export.answers"
local source = require "zaidimas.export.source"
local template = require "zaidimas.io.template"

---@param constant zaidimas.Answer|zaidimas.Code|nil
---@return string
local function quote(constant)
   return ("%q"):format(constant)
end

--- The answer to a right guess; nil in a user's own game, whose tree does not hold it.
---@param exported zaidimas.Exported
---@return string?
local function winning_answer(exported)
   if exported.rules.scoring == "wordle" then
      return ("G"):rep(utf8.len(tostring(exported.root.guess)) --[[@as integer]])
   end
   return exported.length and ("%dA0B"):format(exported.length)
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local list, places = answers.list(exported)
   local labels, nodes, probes = {}, {}, {}
   for place, answer in ipairs(list) do
      labels[place] = quote(answer)
   end
   local function add_branch(node)
      local number = #nodes + 1
      nodes[number] = ""
      if not node.wins then
         probes[#probes + 1] = tostring(number)
      end
      for _, child in ipairs(node.next or {}) do
         add_branch(child)
      end
      nodes[number] = ("%d,%s,%d"):format(places[node.answer] or 0, quote(node.guess), #nodes - number)
   end
   add_branch(exported.root)
   return template.fill("export/module.lua.in", {
      HEADING = source.comments(exported.heading, "-- %s"),
      NOTATION = quote(exported.length and (exported.notation or "bulls")),
      WIN = quote(winning_answer(exported)),
      ANSWERS = source.list(labels),
      NODES = source.list(nodes),
      PROBES = source.list(probes),
   })
end
