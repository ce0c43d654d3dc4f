--- Reading a strategy file. It is data from anywhere, so every field is checked and none is executed.
local budget = require "zaidimas.base.budget"
local check = require "zaidimas.base.check"
local format = require "zaidimas.codes.strategy.format"
local rulebook = require "zaidimas.codes.rules.rulebook"
local heuristics = require "zaidimas.codes.solve.heuristics"
local json = require "zaidimas.io.json"
local rules_of = require "zaidimas.codes.rules"
local settings = require "zaidimas.codes.rules.settings"
local stored = require "zaidimas.io.stored"
local strategies = require "zaidimas.codes.strategy"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"
local value = require "zaidimas.base.value"

local MAX_DEPTH = 10000

--- Gives up on the file.
---@param reason string
---@param ... any
local function refuse(reason, ...)
   error { refusal = reason:format(...) }
end

---@param fault? string
local function refuse_for(fault)
   if fault then
      refuse("%s", fault)
   end
end

---@param record table
---@param key string
---@param test zaidimas.Test
---@return any
local function field(record, key, test)
   local passed, expected = test(record[key])
   if not passed then
      refuse('"%s" must be %s, not %s', key, expected, text.show(record[key]))
   end
   return type(record[key]) == "number" and math.tointeger(record[key]) or record[key]
end

---@param record table
---@param key string
---@param test zaidimas.Test
---@return any
local function optional(record, key, test)
   if record[key] ~= nil then
      return field(record, key, test)
   end
end

--- A JSON array of objects.
---@type zaidimas.Test
local function records(list)
   local count = 0
   for _, item in pairs(type(list) == "table" and list or { false }) do
      count = count + 1
      if type(item) ~= "table" or list[count] == nil then
         return false, "a list of objects"
      end
   end
   return true, "a list of objects"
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
   refuse_for(stored.version_fault(field(data, "version", check.integer(1)), format.VERSION))
   return data
end

---@param description table
---@param expected? zaidimas.Game
---@return zaidimas.Game
local function read_rules(description, expected)
   if expected then
      local difference = rulebook.difference(expected, description)
      refuse_for(difference and "it is for other rules than those given: " .. difference)
      return expected
   elseif description.scoring == "custom" then
      refuse "its rules have a score function, so open it with zaidimas.load(path, { rules = rules })"
   end
   refuse_for(settings.stored_fault(description))
   return rulebook.of(rules_of.described(description))
end

---@param game zaidimas.Game
---@param guess any
---@return zaidimas.Code
local function read_guess(game, guess)
   local number, why = game.encode(guess)
   if not number then
      refuse("it has a bad guess: %s", why)
   end
   return game.decode(number --[[@as integer]])
end

---@param game zaidimas.Game
---@param guess zaidimas.Code
---@param answer any
---@param won? boolean
---@return zaidimas.Step
local function read_step(game, guess, answer, won)
   local step, why = game.step(guess, answer, won)
   if not step then
      refuse("it has a bad answer: %s", why)
   end
   return step --[[@as zaidimas.Step]]
end

---@param game zaidimas.Game
---@param record table
---@param depth integer
---@return zaidimas.Node
local function read_node(game, record, depth)
   local node = { guess = read_guess(game, record.guess), wins = field(record, "wins", check.boolean) }
   local children, seen = optional(record, "next", records) or {}, {}
   if depth > MAX_DEPTH then
      refuse("its tree is more than %d guesses deep", MAX_DEPTH)
   elseif #children == 0 and not node.wins then
      refuse("its tree ends at %s without a win", text.show(node.guess))
   end
   node.next = children[1] and {}
   for i, child in ipairs(children) do
      local step = read_step(game, node.guess, child.answer, false)
      if step.won or seen[step.answer] then
         local fault = step.won and "goes on after the winning answer" or "has two branches for"
         refuse("its tree %s %s to %s", fault, text.show(step.answer), text.show(node.guess))
      end
      seen[step.answer], node.next[i] = true, read_node(game, child, depth + 1)
      node.next[i].answer = step.answer
   end
   return node
end

---@param game zaidimas.Game
---@param data table
---@return zaidimas.Origin
local function read_origin(game, data)
   local claims = field(data, "claims", check.table)
   local bounds = field(claims, "lower_bounds", check.table)
   return {
      minimized = optional(claims, "minimized", check.one_of { "worst", "average" }),
      heuristic = optional(claims, "heuristic", check.one_of(heuristics.NAMES)),
      max_guesses = optional(claims, "max_guesses", check.integer(1)),
      first_guess = claims.first_guess ~= nil and read_guess(game, claims.first_guess) or nil,
      consistent = field(claims, "consistent", check.boolean),
      lower_bounds = {
         worst = field(bounds, "worst", check.integer(1)),
         total = field(bounds, "total", check.integer(1)),
      },
      stopped = optional(claims, "stopped", check.one_of(budget.STOPS)),
      note = optional(data, "note", check.string),
   }
end

--- What the file says of its tree must be true of it.
---@param strategy zaidimas.Strategy
---@param data table
local function check_statements(strategy, data)
   local figures, bounds = field(data, "figures", check.table), strategy.lower_bounds
   for _, name in ipairs { "worst", "total" } do
      if figures[name] ~= strategy[name] then
         refuse("it gives its %s as %s, but its tree has %d", name, text.show(figures[name]), strategy[name])
      elseif bounds[name] > strategy[name] then
         refuse("its tree beats its own lower bound for the %s, %d", name, bounds[name])
      end
   end
   if not value.same(strategy.distribution, figures.distribution) then
      refuse "its distribution is not that of its tree"
   elseif field(data.claims, "proved", check.boolean) ~= strategy.proved then
      refuse '"proved" disagrees with its lower bounds'
   elseif strategy.worst > (strategy.max_guesses or math.huge) then
      refuse "its tree is deeper than its max_guesses"
   elseif (strategy.first_guess or strategy.guess) ~= strategy.guess then
      refuse "its tree does not open with its first_guess"
   end
end

---@param contents string
---@param expected? zaidimas.Game
---@return zaidimas.Strategy
local function read_strategy(contents, expected)
   local data = decode(contents)
   local game, history = read_rules(field(data, "rules", check.table), expected), {}
   for i, step in ipairs(field(data, "history", records)) do
      history[i] = read_step(game, read_guess(game, step.guess), step.answer, optional(step, "won", check.boolean))
   end
   local root, origin = read_node(game, field(data, "tree", check.table), 1), read_origin(game, data)
   tree.walk(root, function(node)
      if origin.consistent and not node.wins then
         refuse("it claims to be consistent, but guesses %s, which cannot be the secret", text.show(node.guess))
      end
   end)
   local strategy = strategies.new(game, history, root, origin)
   check_statements(strategy, data)
   return strategy
end

--- Opens a saved strategy.
---@param path string
---@param options? { rules?: zaidimas.Rules } the rules that it must be for; a custom game needs them
---@return zaidimas.Strategy? strategy
---@return string? message
---@return "file"|"invalid"? code
return function(path, options)
   local rules = check.options(options, { rules = rulebook.kind.test }).rules
   return stored.read(path, "a strategy", function(contents)
      local finished, result = pcall(read_strategy, contents, rules and rulebook.of(rules))
      if finished then
         return result
      elseif type(result) ~= "table" then
         error(result, 0)
      end
      return nil, result["refusal"]
   end)
end
