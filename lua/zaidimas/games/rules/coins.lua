--- Drawing a heap of coins.
local coins = {}

local MOST_DRAWN = 40

--- "ooooo oo", in fives; nothing for a heap too large to draw.
---@param count integer
---@return string
function coins.draw(count)
   return count <= MOST_DRAWN and ("o"):rep(count):gsub("ooooo", "%0 "):match "^.*o" or ""
end

--- A line about a heap, with the takes that are marked after it.
---@param label string
---@param count integer
---@param marked string[]
---@return string
function coins.line(label, count, marked)
   local parts = { label }
   parts[#parts + 1] = coins.draw(count):match ".+"
   parts[#parts + 1] = marked[1] and "* " .. table.concat(marked, " ")
   return table.concat(parts, "  ")
end

return coins
