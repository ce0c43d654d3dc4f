--- What the readers and writers of all stored formats share, so that they refuse a file in the same words.
local check = require "zaidimas.base.check"
local files = require "zaidimas.io.files"
local lfs = require "zaidimas.io.lfs"
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local stored = {}

local HEAD_BYTES = 256

--- What stored data must look like: a test; `{ shape }` for a list of such items; or a shape for each key of an
--- object, where a key that ends in "?" may be left out.
---@alias zaidimas.Shape zaidimas.Test|table

local IS_LIST = check.list(function(item)
   return item ~= nil, "there"
end)

--- The one validator of stored data. Its copy has only the keys that the shape names, and 4.0 as the integer 4.
---@param data any
---@param shape zaidimas.Shape
---@param name? string the data's key, for the fault
---@return any copy
---@return string? fault
function stored.conform(data, shape, name)
   local passed, expected
   if type(shape) == "function" then
      passed, expected = shape(data)
   elseif shape[1] then
      passed, expected = IS_LIST(data), type(shape[1]) == "table" and "a list of objects" or "a list"
   else
      passed, expected = type(data) == "table", "an object"
   end
   if not passed then
      return nil, ("%s must be %s, not %s"):format(name or "its data", expected, text.show(data))
   elseif type(shape) == "function" then
      return type(data) == "number" and math.tointeger(data) or data
   end
   local copy, fault = {}, nil
   for _, key in ipairs(text.sorted_keys(shape[1] and data or shape)) do
      local field = shape[1] and key or key:match "[^?]+"
      if shape[1] then
         copy[key], fault = stored.conform(data[key], shape[1], "an item of " .. (name or "it"))
      elseif data[field] ~= nil or field == key then
         copy[field], fault = stored.conform(data[field], shape[key], '"' .. field .. '"')
      end
      if fault then
         return nil, fault
      end
   end
   return copy
end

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
   local contents, message, code = lines.read(path)
   if not contents then
      return nil, message, code
   end
   local parsed, fault = parse(contents)
   if not parsed then
      return stored.refuse(path, what, fault)
   end
   return parsed
end

--- The format and version that a file names at its head, if it is one of ours.
---@param path string
---@return string? format such as "zaidimas-plan"
---@return number? version
function stored.identify(path)
   local file <close> = lfs.attributes(path, "mode") == "file" and io.open(path, "rb") or nil
   local head = lines.tidy(file and file:read(HEAD_BYTES) or "")
   local format = head:match "^# (zaidimas%-%l+)" or head:match '^%s*{.-"format"%s*:%s*"(zaidimas%-%l+)"'
   return format, tonumber(head:match "^# %S+ (%d+)" or head:match '"version"%s*:%s*(%d+)')
end

--- The text of a certificate, unless it is of a later version than `newest`.
---@param path string
---@param newest integer
---@return string? contents
---@return string? message
---@return "file"|"invalid"|nil code
function stored.read_certificate(path, newest)
   return stored.read(path, "a certificate", function(contents)
      local fault = stored.version_fault(tonumber(contents:match "^# zaidimas%-%l+ (%d+)") or 0, newest)
      return not fault and contents or nil, fault
   end)
end

--- Whether a file can be written without losing stored work of another format, or of a later version.
---@param path string
---@param format? string what is to be written, if it is a stored format
---@param version? integer
---@return true? replaceable
---@return string? message
---@return "file"? code
function stored.check_replaceable(path, format, version)
   local writable, message, code = files.check_writable(path)
   if not writable then
      return nil, message, code
   end
   local found, found_version = stored.identify(path)
   local fault = found and found ~= format and ("it is a %s file"):format(found)
      or found and stored.version_fault(found_version or 0, version or 0)
   if fault then
      return nil, ("will not write over %s: %s"):format(text.printable(path), fault), "file"
   end
   return true
end

return stored
