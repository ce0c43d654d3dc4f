--- One self-contained page on which to walk the tree. The strategy enters it only as JSON.
local json = require "zaidimas.io.json"
local template = require "zaidimas.io.template"
local text = require "zaidimas.base.text"

--- [answer, guess, wins, branches...]
---@param node zaidimas.Node
---@return table
local function pack(node)
   ---@type any[]
   local packed = { text.printable(tostring(node.answer)), text.printable(tostring(node.guess)), node.wins and 1 or 0 }
   for i, child in ipairs(node.next or {}) do
      packed[3 + i] = pack(child)
   end
   return packed
end

---@param exported zaidimas.Exported
---@return string
return function(exported)
   local data = json.encode {
      heading = exported.heading,
      length = exported.length,
      olympiad = exported.is_olympiad,
      root = pack(exported.root),
   }
   return template.fill("export/page.html.in", { DATA = data:gsub("<", "\\u003c") })
end
