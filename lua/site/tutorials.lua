--- The tutorials' scripts, which stand beside the library.
local files = require "zaidimas.io.files"

local tutorials = {}

tutorials.NAMES = { "guess", "backwards", "strategies", "opponent", "oracle", "define", "key" }

---@param name string
---@return string
function tutorials.path(name)
   return ("%stutorials/%s.lua"):format(files.LIBRARY_ROOT, name)
end

return tutorials
