--- Plans, jobs and results as they are stored: one line of JSON each, with a checksum.
--- A job or a result is a file of one record. A checkpoint is a plan followed by results.
local checksum = require "zaidimas.base.checksum"
local json = require "zaidimas.io.json"
local shape = require "zaidimas.codes.pieces.shape"
local stored = require "zaidimas.io.stored"

local record = {}

---@alias zaidimas.RecordKind "plan"|"job"|"result"

local VERSION = 1
local LINE = '{"format":"zaidimas-%s","version":%d,"checksum":"%s","data":%s}\n'

--- Keys go in order, so that the same data always has the same checksum.
---@param kind zaidimas.RecordKind
---@param data table
---@return string line
---@return string id its checksum
function record.encode(kind, data)
   local encoded = json.encode(data)
   local id = checksum(encoded)
   return LINE:format(kind, VERSION, id, encoded), id
end

---@param kind zaidimas.RecordKind
---@param line string
---@return table? data
---@return string id its checksum, or else what is wrong
function record.decode(kind, line)
   local found, version = line:match '^{"format":"zaidimas%-(%l+)","version":(%d+),'
   local id, encoded = line:match '^[^,]*,[^,]*,"checksum":"(%x+)","data":(.*)}%s*$'
   if found ~= kind then
      return nil, found and ("it is a %s, not a %s"):format(found, kind) or ("it is not a zaidimas %s"):format(kind)
   end
   local fault = stored.version_fault(tonumber(version) --[[@as number]], VERSION)
   local data = not fault and id and checksum(encoded) == id and json.decode(encoded)
   if type(data) ~= "table" then
      return nil, fault or "it is cut short or damaged"
   elseif not shape[kind](data) then
      return nil, ("its checksum fits, but its data is not that of a %s"):format(kind)
   end
   return data, id
end

--- Reads a file of one record.
---@param kind zaidimas.RecordKind
---@param path string
---@return table? data
---@return string? id its checksum, or else a message
---@return "file"|"invalid"|nil code
function record.read(kind, path)
   local id
   local data, message, code = stored.read(path, "a " .. kind, function(contents)
      local decoded
      decoded, id = record.decode(kind, contents)
      return decoded, id
   end)
   return data, message or id, code
end

---@param kind zaidimas.RecordKind
---@param path string
---@return true?, string?, "file"?
function record.check_replaceable(kind, path)
   return stored.check_replaceable(path, "zaidimas-" .. kind, VERSION)
end

return record
