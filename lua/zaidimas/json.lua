--- Reading JSON that may come from anywhere.
local budget = require "zaidimas.budget"
local dkjson = require "dkjson"

local json = {}

--- Never raises, except for Ctrl-C and a lack of memory. A null is read as nothing.
---@param contents string
---@return any data
---@return string? fault why it is not JSON
function json.decode(contents)
   local parsed, data, position, problem = pcall(dkjson.decode, contents, 1, nil, nil, nil)
   if not parsed and (budget.is_interrupt(data) or data == "not enough memory") then
      error(data, 0)
   elseif not parsed or problem then
      return nil, problem or "it nests too deeply"
   elseif contents:find("%S", position) then
      return nil, "there is more after its end"
   end
   return data
end

return json
