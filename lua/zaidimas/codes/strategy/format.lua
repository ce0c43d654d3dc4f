--- Writing the strategy file; load.lua reads it, and docs/strategy-file.md describes it.
local json = require "zaidimas.io.json"
local stored = require "zaidimas.io.stored"

local format = {}

format.NAME = "zaidimas-strategy"
format.VERSION = 1

--- The order of keys, wherever they stand.
local KEY_ORDER = {}
for key in
   ([[answer guess won wins next name length symbols alphabet secret_repeats guess_repeats leading_zero scoring
      secrets guesses fingerprint minimized heuristic max_guesses first_guess consistent proved stopped lower_bounds
      worst total distribution]]):gmatch "%S+"
do
   KEY_ORDER[#KEY_ORDER + 1] = key
end

---@param history zaidimas.Step[]
---@return table[]
local function recorded_steps(history)
   local steps = {}
   for i, step in ipairs(history) do
      steps[i] = { guess = step.guess, answer = step.answer, won = step.won }
   end
   return steps
end

--- The file's text: a line for each top-level field, so that its head can be read by eye.
---@param strategy zaidimas.Strategy
---@param rules table the game's description
---@param root zaidimas.Node
---@param note? string
---@return string
function format.encode(strategy, rules, root, note)
   local lines = {}
   local function add(key, data)
      lines[#lines + 1] = data ~= nil and (' "%s": %s'):format(key, json.encode(data, KEY_ORDER)) or nil
   end
   add("format", format.NAME)
   add("version", format.VERSION)
   add("note", note)
   add("rules", rules)
   add("history", recorded_steps(strategy.history))
   add("claims", {
      minimized = strategy.minimized,
      heuristic = strategy.heuristic,
      max_guesses = strategy.max_guesses,
      first_guess = strategy.first_guess,
      consistent = strategy.consistent,
      proved = strategy.proved,
      stopped = strategy.stopped,
      lower_bounds = strategy.lower_bounds,
   })
   add("figures", { worst = strategy.worst, total = strategy.total, distribution = strategy.distribution })
   add("tree", { guess = root.guess, wins = root.wins, next = root.next })
   return "{\n" .. table.concat(lines, ",\n") .. "\n}\n"
end

---@param path string
---@return true?, string?, "file"?
function format.check_replaceable(path)
   return stored.check_replaceable(path, format.NAME, format.VERSION)
end

return format
