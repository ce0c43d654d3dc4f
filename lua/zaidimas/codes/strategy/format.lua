--- Writing the strategy file; load.lua reads it, and docs/api.md describes it.
local check = require "zaidimas.base.check"
local json = require "zaidimas.io.json"
local stored = require "zaidimas.io.stored"
local tree = require "zaidimas.codes.strategy.tree"

local format = {}

format.NAME = "zaidimas-strategy"

format.VERSION = 3

--- The tree's text is handed on whenever it has so many parts.
local PARTS_PER_CHUNK = 4096

--- The order of keys, wherever they stand.
local KEY_ORDER = {}
for key in
   ([[answer guess won name length symbols alphabet secret_repeats guess_repeats leading_zero scoring
      secrets guesses fingerprint ending weights costs labels exponent rounded codes values
      minimized heuristic max_guesses first_guess consistent hard lies trusted proved
      stopped lower_bounds worst total distribution]]):gmatch "%S+"
do
   KEY_ORDER[#KEY_ORDER + 1] = key
end

--- JSON holds only UTF-8, while a custom game's codes and answers may be any bytes. Such a string is stored as
--- `{ "bytes": [...] }`. Returns a copy of the data with those in it.
---@param data any
---@return any
function format.spell_bytes(data)
   if type(data) == "string" and not utf8.len(data) then
      return { bytes = { data:byte(1, -1) } }
   elseif type(data) ~= "table" then
      return data
   end
   local copy = {}
   for key, item in pairs(data) do
      copy[key] = format.spell_bytes(item)
   end
   return copy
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

--- A code or an answer in JSON. Most need only their quotes.
---@param item zaidimas.Code|zaidimas.Answer
---@return string
local function as_json(item)
   if type(item) == "string" and utf8.len(item) and not item:find '[%c"\\]' then
      return '"' .. item .. '"'
   end
   return json.encode(format.spell_bytes(item))
end

--- Yields the text of a branch in chunks, straight from the packed tree.
---@param book zaidimas.Rulebook
---@param packed zaidimas.Tree
---@param root integer
local function yield_tree(book, packed, root)
   local parts, count, openings = {}, 0, {}
   local function add_node(place, separator, parent_guess)
      local number, _, answer, mark = tree.node(packed, place)
      if parent_guess and not openings[answer] then
         openings[answer] = ('{"answer":%s,'):format(as_json(book.step_of(parent_guess, answer).answer))
      end
      parts[count + 1], parts[count + 2] = separator, parent_guess and openings[answer] or "{"
      if mark == tree.KNOWN then
         parts[count + 3] = ('"known":%s}'):format(json.encode(format.spell_bytes(tree.known(packed, place, book))))
         count = count + 3
      else
         local guess, has_children = book.decode(number), false
         parts[count + 3], parts[count + 4] = '"guess":', as_json(guess)
         parts[count + 5], count = mark == tree.WINS and ',"wins":true' or ',"wins":false', count + 5
         for child in tree.children(packed, place) do
            add_node(child, has_children and "," or ',"next":[', guess)
            has_children = true
         end
         parts[count + 1], count = has_children and "]}" or "}", count + 1
      end
      if count >= PARTS_PER_CHUNK or place == root then
         coroutine.yield(table.concat(parts, "", 1, count))
         count = 0
      end
   end
   add_node(root, "")
end

--- Iterates over the file's text in chunks, so that it need never be in memory whole. Each field has a line of its own
--- and the tree comes last, so that the head can be read without it.
---@param head zaidimas.Head
---@param book zaidimas.Rulebook
---@param packed zaidimas.Tree
---@param place integer of the branch to write
---@return fun(): string?
function format.encode(head, book, packed, place)
   return coroutine.wrap(function()
      coroutine.yield(('{\n "format": "%s",\n "version": %d,\n'):format(format.NAME, format.VERSION))
      for _, key in ipairs { "note", "rules", "among", "history", "claims", "figures" } do
         if head[key] then
            local data = key ~= "note" and format.spell_bytes(head[key]) or head[key]
            coroutine.yield((' "%s": %s,\n'):format(key, json.encode(data, KEY_ORDER)))
         end
      end
      coroutine.yield ' "tree": '
      yield_tree(book, packed, place)
      coroutine.yield "\n}\n"
   end)
end

---@param path string
---@return true?, string?, "file"?
function format.check_replaceable(path)
   return stored.check_replaceable(path, format.NAME, format.VERSION)
end

return format
