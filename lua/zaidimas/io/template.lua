--- Files in other languages that are installed with the library, with `@NAME@` where a value goes.
local files = require "zaidimas.io.files"

local template = {}

--- The values go in as they are, so they must already be quoted for the template's language.
---@param path string within lua/zaidimas/
---@param values table<string, any>
---@return string
function template.fill(path, values)
   return (assert(files.read_bytes(files.LIBRARY_ROOT .. "zaidimas/" .. path)):gsub("@([%u_]+)@", values))
end

return template
