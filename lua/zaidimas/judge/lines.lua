--- Cuts a stream into lines as its chunks arrive, in time that is linear in its length and in bounded memory.
local lines = {}

--- Of a longer line only so many bytes are kept, and "..." after them. No guess or move is that long.
lines.LONGEST = 4096

---@class zaidimas.LineBuffer
---@field chunk string the latest one, unread from `position` on
---@field position integer
---@field begun string what earlier chunks hold of the next line
local LineBuffer = {}
LineBuffer.__index = LineBuffer

---@return zaidimas.LineBuffer
function lines.buffer()
   return setmetatable({ chunk = "", position = 1, begun = "" }, LineBuffer)
end

---@param chunk string
function LineBuffer:add(chunk)
   self.chunk, self.position = self.chunk:sub(self.position) .. chunk, 1
end

--- The next line that is not blank, if all of it has arrived. The last line needs no line feed.
---@param has_ended boolean no more will be added
---@return string?
function LineBuffer:take(has_ended)
   local first = self.begun == "" and self.chunk:match("^%s*()", self.position) or self.position
   local line_feed = self.chunk:find("\n", first, true)
   self.position = (line_feed or #self.chunk) + 1
   local line = self.begun .. self.chunk:sub(first, line_feed and line_feed - 1)
   line = #line > lines.LONGEST and line:sub(1, lines.LONGEST) .. "..." or line
   local is_whole = line ~= "" and (line_feed or has_ended)
   self.begun = is_whole and "" or line
   return is_whole and line or nil
end

return lines
