--- The record of a pupil's progress, as JSON:
---
---    { "format": "zaidimas-course", "version": 2, "current": "filter",
---      "passed": { "score": "9f3c0a1b22d4e5f6" }, "hints": { "filter": 2 }, "viewed": { "score": "after" } }
---
--- `passed` holds a fingerprint of each file as it was when it passed, and `hints` how many have been shown.
--- `viewed` says whether a solution was first viewed before its exercise passed, or after. Version 1 lacks it.
local checksum = require "zaidimas.base.checksum"
local files = require "zaidimas.io.files"
local json = require "zaidimas.io.json"
local lines = require "zaidimas.io.lines"
local stored = require "zaidimas.io.stored"

local progress = {}

local FORMAT, VERSION = "zaidimas-course", 2

---@class zaidimas.lessons.Progress
---@field current? string the exercise that was checked last
---@field passed table<string, string>
---@field hints table<string, integer>
---@field viewed table<string, "before"|"after">

---@return zaidimas.lessons.Progress
function progress.new()
   return { passed = {}, hints = {}, viewed = {} }
end

--- Line ends and a byte order mark do not count, since editors and version control change them unasked.
---@param source string
---@return string
function progress.fingerprint(source)
   return checksum(lines.tidy((source:gsub("\r", ""))))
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

---@param data table
---@return boolean
local function is_whole(data)
   local has_passes = is_map(data.passed, function(fingerprint)
      return type(fingerprint) == "string"
   end)
   local has_hints = is_map(data.hints, function(count)
      return math.type(count) == "integer" and count >= 0
   end)
   local has_views = is_map(data.viewed or {}, function(when)
      return when == "before" or when == "after"
   end)
   return (data.version == 1 or data.version == VERSION) and has_passes and has_hints and has_views
end

---@param contents string
---@return zaidimas.lessons.Progress?
---@return string? fault
local function parse(contents)
   local data = json.decode(contents)
   local is_ours = type(data) == "table" and data.format == FORMAT
   local too_new = is_ours and type(data.version) == "number" and stored.version_fault(data.version, VERSION)
   if too_new then
      return nil, too_new
   elseif not (is_ours and is_whole(data)) then
      return nil, "it is damaged. Delete it, and `zaidimas learn check --all` makes it anew from your files"
   end
   local current = type(data.current) == "string" and data.current or nil
   return { current = current, passed = data.passed, hints = data.hints, viewed = data.viewed or {} }
end

---@param path string
---@return zaidimas.lessons.Progress? record
---@return string? message
---@return "file"|"invalid"|nil code
function progress.read(path)
   return stored.read(path, "a record of progress", parse)
end

---@param path string
---@param record zaidimas.lessons.Progress
---@return true? done
---@return string? message
---@return "file"? code
function progress.write(path, record)
   local data = { format = FORMAT, version = VERSION, current = record.current }
   data.passed, data.hints, data.viewed =
      json.object(record.passed), json.object(record.hints), json.object(record.viewed)
   return files.write(path, json.encode(data) .. "\n")
end

return progress
