--- A module that any Lua from 5.1 on can require, with `guess`, `won` and `next` as a strategy has them.
--- Its tree is one flat list, since Lua limits the nesting of tables and LuaJIT their number.
local answers = require "zaidimas.export.answers"
local source = require "zaidimas.export.source"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"

---@param constant zaidimas.Answer|zaidimas.Code|nil
---@return string
local function quote(constant)
   return ("%q"):format(constant)
end

--- A leaf as a field of a table's constructor.
---@param number integer
---@param leaf zaidimas.ExportedNode
---@return string
local function quote_leaf(number, leaf)
   local items = {}
   for i, secret in ipairs(leaf.known) do
      items[i] = quote(secret)
   end
   items[#items + 1] = leaf.label ~= nil and "label=" .. quote(leaf.label) or nil
   return ("[%d]={%s}"):format(number, table.concat(items, ","))
end

---@param marks table<string, string>
---@return string[] fields of a table's constructor
local function quote_marks(marks)
   local fields = {}
   for i, mark in ipairs(text.sorted_keys(marks)) do
      fields[i] = ("[%q]=%q"):format(mark, marks[mark])
   end
   return fields
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local list, places = answers.list(exported)
   local labels, nodes, probes, leaves = {}, {}, {}, {}
   for place, answer in ipairs(list) do
      labels[place] = quote(answer)
   end
   local function add_branch(node)
      local number = #nodes + 1
      nodes[number] = ""
      if node.known then
         leaves[#leaves + 1] = quote_leaf(number, node)
      elseif not node.wins and not exported.is_key then
         probes[#probes + 1] = tostring(number)
      end
      for _, child in ipairs(node.next or {}) do
         add_branch(child)
      end
      nodes[number] = ("%d,%s,%d"):format(places[node.answer] or 0, quote(node.guess or false), #nodes - number)
   end
   add_branch(exported.root)
   local scoring = exported.scoring
   return template.fill("export/module.lua.in", {
      HEADING = source.comments(exported.heading, "-- %s"),
      NOTATION = quote(scoring.has_counts and (exported.notation or "bulls")),
      WIN = quote(scoring.winning and scoring.winning(exported.rules.length)),
      MARKS = source.list(quote_marks(scoring.marks or {})),
      ANSWERS = source.list(labels),
      NODES = source.list(nodes),
      IS_KEY = tostring(exported.is_key),
      LEAVES = source.list(leaves),
      PROBES = source.list(probes),
   })
end
