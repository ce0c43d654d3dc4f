--- The record of a pupil's progress, as JSON:
---
---    { "format": "zaidimas-course", "version": 1, "current": "filter",
---      "passed": { "score": "9f3c0a1b22d4e5f6" }, "hints": { "filter": 2 } }
---
--- `passed` holds a fingerprint of each file as it was when it passed, and `hints` how many have been shown.
local files = require "zaidimas.files"
local json = require "dkjson"
local text = require "zaidimas.text"

local progress = {}

local FORMAT, VERSION = "zaidimas-course", 1

---@class zaidimas.lessons.Progress
---@field current? string the exercise that was checked last
---@field passed table<string, string>
---@field hints table<string, integer>

---@return zaidimas.lessons.Progress
function progress.new()
   return { passed = {}, hints = {} }
end

--- FNV-1a. Line ends do not count, since editors and version control change them unasked.
---@param source string
---@return string
function progress.fingerprint(source)
   local hash = 0xCBF29CE484222325
   for character in source:gmatch "[^\r]" do
      hash = (hash ~ character:byte()) * 0x100000001B3
   end
   return ("%016x"):format(hash)
end

---@param map any
---@param is_item fun(item: any): boolean
---@return boolean
local function is_map(map, is_item)
   for key, item in pairs(type(map) == "table" and map or { false }) do
      if type(key) ~= "string" or not is_item(item) then
         return false
      end
   end
   return true
end

---@param data any
---@return string? flaw
local function find_flaw(data)
   if type(data) ~= "table" or data.format ~= FORMAT then
      return "it is not a record of progress"
   end
   local has_passes = is_map(data.passed, function(fingerprint)
      return type(fingerprint) == "string"
   end)
   local has_hints = is_map(data.hints, function(count)
      return math.type(count) == "integer" and count >= 0
   end)
   return not (data.version == VERSION and has_passes and has_hints) and "it is damaged" or nil
end

---@param path string
---@return zaidimas.lessons.Progress? record
---@return string? message
---@return "file"|"invalid"|nil code
function progress.read(path)
   local contents, message, code = files.read(path)
   if not contents then
      return nil, message, code
   end
   local _, data = pcall(json.decode, contents)
   if type(data) == "table" and data.format == FORMAT and type(data.version) == "number" and data.version > VERSION then
      return nil, ("%s is from a newer zaidimas (format %s)"):format(text.printable(path), data.version), "invalid"
   end
   local flaw = find_flaw(data)
   if flaw then
      local advice = "cannot use %s: %s. Delete it, and `zaidimas learn check --all` makes it anew from your files"
      return nil, advice:format(text.printable(path), flaw), "invalid"
   end
   return { current = type(data.current) == "string" and data.current or nil, passed = data.passed, hints = data.hints }
end

---@param map table
---@return table
local function as_object(map)
   return setmetatable(map, { __jsontype = "object", __jsonorder = text.sorted_keys(map) })
end

---@param path string
---@param record zaidimas.lessons.Progress
---@return true? done
---@return string? message
---@return "file"? code
function progress.write(path, record)
   local data = {
      format = FORMAT,
      version = VERSION,
      current = record.current,
      passed = as_object(record.passed),
      hints = as_object(record.hints),
   }
   local order = { "format", "version", "current", "passed", "hints" }
   return files.write(path, json.encode(data, { indent = true, keyorder = order }) .. "\n")
end

return progress
