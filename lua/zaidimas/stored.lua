--- What the readers of all stored formats share, so that they refuse a file in the same words.
local files = require "zaidimas.files"
local text = require "zaidimas.text"

local stored = {}

--- Why a file's format version cannot be read, if it cannot.
---@param found number
---@param newest integer the version that this release writes
---@return string?
function stored.version_fault(found, newest)
   return found > newest and ("it has format version %s, and this release reads up to %d"):format(found, newest) or nil
end

--- The results for a file that is not what it should be.
---@param path string
---@param what string such as "a strategy"
---@param fault string?
---@return nil, string, "invalid"
function stored.refuse(path, what, fault)
   return nil, ("cannot use %s as %s: %s"):format(text.printable(path), what, fault), "invalid"
end

--- Reads a file, and returns what `parse` makes of it.
---@generic T
---@param path string
---@param what string
---@param parse fun(contents: string): T?, string? or nil and the fault
---@return T? parsed
---@return string? message
---@return "file"|"invalid"|nil code
function stored.read(path, what, parse)
   local contents, message, code = files.read(path)
   if not contents then
      return nil, message, code
   end
   local parsed, fault = parse(contents)
   if not parsed then
      return stored.refuse(path, what, fault)
   end
   return parsed
end

return stored
