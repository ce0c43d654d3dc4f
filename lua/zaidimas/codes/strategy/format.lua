--- Writing the strategy file; load.lua reads it, and docs/strategy-file.md describes it.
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
   add("format", format.NAME)
   add("version", math.max(book.version, goals.version(origin.goal)))
   add("note", note)
   add("rules", book.settings)
   add("history", steps)
   add("claims", claims)
   add("figures", value.pick(strategy, { "worst", "total", "distribution" }))
   add("tree", root)
   return "{\n" .. table.concat(lines, ",\n") .. "\n}\n"
end

---@param path string
---@return true?, string?, "file"?
function format.check_replaceable(path)
   return stored.check_replaceable(path, format.NAME, format.VERSION)
end

return format
