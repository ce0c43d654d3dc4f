--- Reading a strategy file. It is data from anywhere, so every field is checked and none is executed.
local check = require "zaidimas.base.check"
local codes = require "zaidimas.codes"
local format = require "zaidimas.codes.strategy.format"
local goals = require "zaidimas.codes.solve.goals"
local head = require "zaidimas.codes.strategy.head"
local json = require "zaidimas.io.json"
local paths = require "zaidimas.codes.strategy.paths"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local strategy = require "zaidimas.codes.strategy"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"
local value = require "zaidimas.base.value"

local MAX_DEPTH = 10000

local IS_LIST_OF_TABLES = check.list(check.table)

---@type zaidimas.Test
local function objects(list)
   return IS_LIST_OF_TABLES(list), "a list of objects"
end

local FILE = value.copy(head.SHAPE) --[[@as table]]
FILE.tree = check.table

local NODE = { guess = head.anything, wins = check.boolean, ["next?"] = objects }
local LEAF = { known = check.list(check.code, 1) }

--- Gives up on the file.
---@param reason string
---@param ... any
local function refuse(reason, ...)
   error { refusal = reason:format(...) }
end

--- Returns the result, or gives up on the file for the fault.
---@generic T
---@param prefix string for the fault
---@param result T?
---@param fault? string
---@return T
local function demand(prefix, result, fault)
   if fault then
      refuse("%s%s", prefix, fault)
   end
   return result
end

---@param contents string
---@return table
local function decode(contents)
   local data, reason = json.decode(contents)
   if reason then
      local is_ours = contents:sub(1, 100):find(format.NAME, 1, true)
      refuse("it is %s: %s", is_ours and "cut short or damaged" or "not JSON", text.printable(reason))
   elseif type(data) ~= "table" or data.format ~= format.NAME then
      refuse('it is JSON, but its "format" is not "%s"', format.NAME)
   end
   local version = demand("", stored.conform(data, { version = check.integer(1) })).version
   demand("", nil, stored.version_fault(version, format.VERSION))
   return demand("", stored.conform(contents:find('"bytes"', 1, true) and format.read_bytes(data) or data, FILE))
end

---@param description table
---@param options zaidimas.LoadOptions
---@return zaidimas.Rulebook
local function read_rules(description, options)
   local rules = options.rules
   if rules then
      local difference = settings.difference(codes.rulebook(rules).settings, description)
      demand("it is for other rules than those given: ", nil, difference)
   elseif description.scoring == "custom" and not options.only_to_export then
      refuse "its rules have a score function: give the command their FILE.lua, or zaidimas.load { rules = rules }"
   end
   return codes.rulebook(rules or demand("", codes.described(description)))
end

---@param book zaidimas.Rulebook
---@param guess any
---@return zaidimas.Code, integer
local function read_guess(book, guess)
   local number = demand("it has a bad guess: ", book.encode(guess))
   return book.decode(number), number
end

---@param book zaidimas.Rulebook
---@param secret any
---@return zaidimas.Code, integer
local function read_secret(book, secret)
   local number = demand("it has a bad secret: ", book.encode(secret, true))
   return book.decode_secret(number), number
end

--- Appends a leaf, and below it a node for each of its other secrets.
---@param book zaidimas.Rulebook
---@param packed string[]
---@param record table
---@param parent integer
---@param answer integer
local function read_leaf(book, packed, record, parent, answer)
   local place = #packed
   for i, secret in ipairs(demand("", stored.conform(record, LEAF)).known) do
      local _, number = read_secret(book, secret)
      packed[place + i] = tree.PACKED_NODE:pack(number, i == 1 and parent or place, i == 1 and answer or 0, tree.KNOWN)
   end
end

--- The tree, packed as the core packs one.
---@param book zaidimas.Rulebook
---@param root table
---@param is_consistent? boolean
---@return string
local function read_tree(book, root, is_consistent)
   local packed, ends_on_knowing = {}, book.settings.ending ~= nil
   local function read_node(record, parent, answer, depth)
      if ends_on_knowing and record.known then
         return read_leaf(book, packed, record, parent, answer)
      end
      local node, place, is_seen = demand("", stored.conform(record, NODE)), #packed, {}
      local guess, number = read_guess(book, node.guess)
      if depth > MAX_DEPTH then
         refuse("its tree is more than %d guesses deep", MAX_DEPTH)
      elseif node.wins and ends_on_knowing then
         refuse("its tree wins with %s, in a game that ends on knowing", text.show(guess))
      elseif not node.wins and not (node.next and node.next[1]) then
         refuse("its tree ends at %s without a win", text.show(guess))
      elseif not node.wins and is_consistent and not ends_on_knowing then
         refuse("it claims to be consistent, but guesses %s, which cannot be the secret", text.show(guess))
      end
      packed[place + 1] = tree.PACKED_NODE:pack(number, parent, answer, node.wins and tree.WINS or 0)
      for _, child in ipairs(node.next or {}) do
         local step = demand("it has a bad answer: ", book.step(guess, child.answer, false))
         local branch = book.number_of(step)
         local is_win = not ends_on_knowing and (step.won or book.step_of(guess, branch).answer == nil)
         if is_win or is_seen[branch] then
            local fault = is_win and "goes on after the winning answer" or "has two branches for"
            refuse("its tree %s %s to %s", fault, text.show(step.answer), text.show(guess))
         end
         is_seen[branch] = true
         read_node(child, place, branch, depth + 1)
      end
   end
   read_node(root, 0, 0, 1)
   return table.concat(packed)
end

--- What the file says of its tree must be true of it.
---@param loaded zaidimas.Strategy
---@param data table
local function check_statements(loaded, data)
   local figures, bounds, actual = data.figures, data.claims.lower_bounds, strategy.head(loaded).figures or {}
   for _, name in ipairs { "worst", "total" } do
      if figures[name] ~= actual[name] then
         refuse("it gives its %s as %s, but its tree has %d", name, text.show(figures[name]), actual[name])
      elseif bounds[name] > actual[name] then
         refuse("its tree beats its own lower bound for the %s, %d", name, bounds[name])
      end
   end
   if not value.same(loaded.distribution, figures.distribution) then
      refuse "its distribution is not that of its tree"
   elseif data.claims.proved ~= loaded.proved then
      refuse '"proved" disagrees with its lower bounds'
   elseif #loaded.distribution > (loaded.max_guesses or math.huge) then
      refuse "its tree is deeper than its max_guesses"
   elseif (loaded.first_guess or loaded.guess) ~= loaded.guess then
      refuse "its tree does not open with its first_guess"
   end
end

---@param contents string
---@param options zaidimas.LoadOptions
---@return zaidimas.Strategy
local function read_strategy(contents, options)
   local data = decode(contents)
   local book, claims, history = read_rules(data.rules, options), data.claims, {}
   for i, step in ipairs(data.history) do
      history[i] = demand("it has a bad answer: ", book.step(read_guess(book, step.guess), step.answer, step.won))
   end
   for i, secret in ipairs(data.among or {}) do
      data.among[i] = read_secret(book, secret)
   end
   claims.minimize = claims.minimized
   local goal = demand("its claims make no search: ", goals.read(book, claims))
   goal.minimize = claims.minimized
   local moment = { book = book, history = history, among = data.among }
   local loaded = strategy.new(moment, read_tree(book, data.tree, goal.consistent), {
      goal = goal,
      trusted = goal.lies and (claims.trusted or #history),
      lower_bounds = claims.lower_bounds,
      stopped = claims.stopped,
      note = data.note,
   })
   check_statements(loaded, data)
   return loaded
end

---@class zaidimas.LoadOptions
---@field rules? zaidimas.Rules the rules that it must be for; a custom game and another program's tree need them
---@field only_to_export? boolean a custom game then needs no rules, but its strategy cannot be verified or played

--- Opens a saved strategy.
---@param path string
---@param options? zaidimas.LoadOptions
---@return zaidimas.Strategy? strategy
---@return string? message
---@return "file"|"invalid"? code
return function(path, options)
   local given = check.options(options, { rules = codes.is_rules, only_to_export = check.boolean })
   return stored.read(path, "a strategy", function(contents)
      if given.rules and paths.is_foreign(contents) then
         local read, fault = paths.read(codes.rulebook(given.rules), contents)
         return read and read.strategy, fault
      end
      local finished, result = pcall(read_strategy, contents, given)
      if finished then
         return result
      elseif type(result) ~= "table" then
         error(result, 0)
      end
      return nil, result["refusal"]
   end)
end
