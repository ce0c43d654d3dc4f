--- Drawing a heap of coins as text.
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
   if count > 0 and count <= MOST_DRAWN then
      parts[#parts + 1] = coins.draw(count)
   end
   if marked[1] then
      parts[#parts + 1] = "* " .. table.concat(marked, " ")
   end
   return table.concat(parts, "  ")
end

return coins
