--- Writing the strategy file; load.lua reads it, and docs/strategy-file.md describes it.
local check = require "zaidimas.base.check"
local goals = require "zaidimas.codes.solve.goals"
local json = require "zaidimas.io.json"
local stored = require "zaidimas.io.stored"
local value = require "zaidimas.base.value"

local format = {}

format.NAME = "zaidimas-strategy"

--- The newest version. A file is written in the first version that can hold it.
format.VERSION = 2

--- The order of keys, wherever they stand.
local KEY_ORDER = {}
for key in
   ([[answer guess won wins next name length symbols alphabet secret_repeats guess_repeats leading_zero scoring
      secrets guesses fingerprint minimized heuristic max_guesses first_guess consistent hard lies trusted proved
      stopped lower_bounds worst total distribution]]):gmatch "%S+"
do
   KEY_ORDER[#KEY_ORDER + 1] = key
end

--- JSON holds only UTF-8, while a custom game's codes and answers may be any bytes. Such a string is stored as
--- `{ "bytes": [...] }`. Returns a copy of the data with those in it, and whether there are any.
---@param data any
---@return any, boolean
local function spell_bytes(data)
   if type(data) == "string" and not utf8.len(data) then
      return { bytes = { data:byte(1, -1) } }, true
   elseif type(data) ~= "table" then
      return data, false
   end
   local copy, has_any = {}, false
   for key, item in pairs(data) do
      local has_some
      copy[key], has_some = spell_bytes(item)
      has_any = has_any or has_some
   end
   return copy, has_any
end

local IS_BYTES = check.list(check.integer(0, 255))

--- Undoes `spell_bytes`, in place.
---@param data any
---@return any
function format.read_bytes(data)
   if type(data) == "table" and IS_BYTES(data.bytes) then
      return (
         ("."):rep(#data.bytes):gsub("()%.", function(place)
            return string.char(data.bytes[place])
         end)
      )
   end
   for key, item in pairs(type(data) == "table" and data or {}) do
      data[key] = format.read_bytes(item)
   end
   return data
end

--- The file's text: a line for each top-level field, so that its head can be read by eye.
---@param strategy zaidimas.Strategy
---@param book zaidimas.Rulebook
---@param origin zaidimas.Origin
---@param root zaidimas.Node
---@param note? string
---@return string
function format.encode(strategy, book, origin, root, note)
   local lines, steps, claims = {}, {}, value.copy(origin.goal) --[[@as table]]
   local function add(key, data)
      if data ~= nil then
         lines[#lines + 1] = (' "%s": %s'):format(key, json.encode(data, KEY_ORDER))
      end
   end
   for i, step in ipairs(strategy.history) do
      steps[i] = value.pick(step, { "guess", "answer", "won" })
   end
   claims.minimized, claims.minimize, claims.trusted = claims.minimize, nil, origin.trusted
   claims.proved, claims.stopped, claims.lower_bounds = strategy.proved, origin.stopped, origin.lower_bounds
   local parts, has_bytes = { rules = book.settings, history = steps, claims = claims, tree = root }, false
   if book.settings.scoring == "custom" then
      parts, has_bytes = spell_bytes(parts)
   end
   add("format", format.NAME)
   add("version", math.max(has_bytes and 2 or book.version, goals.version(origin.goal)))
   add("note", note)
   add("rules", parts.rules)
   add("history", parts.history)
   add("claims", parts.claims)
   add("figures", value.pick(strategy, { "worst", "total", "distribution" }))
   add("tree", parts.tree)
   return "{\n" .. table.concat(lines, ",\n") .. "\n}\n"
end

---@param path string
---@return true?, string?, "file"?
function format.check_replaceable(path)
   return stored.check_replaceable(path, format.NAME, format.VERSION)
end

return format
