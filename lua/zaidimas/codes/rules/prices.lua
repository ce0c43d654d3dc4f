--- Prices are what makes secrets and guesses unequal: weights, costs and labels, and the ending that says when play
--- stops. The core counts in whole units, so weights and costs are rounded here, once, each to a power of ten.
local check = require "zaidimas.base.check"
local text = require "zaidimas.base.text"

local prices = {}

---@alias zaidimas.Label string|integer|boolean

---@class zaidimas.PriceOptions
---@field ending? "guessed"|"known" play ends on guessing the secret, or on knowing it
---@field weights? table<zaidimas.Code, number> of secrets; 1 where none is given
---@field costs? table<zaidimas.Code, number> of guesses; 1 where none is given
---@field labels? table<zaidimas.Code, zaidimas.Label> it is enough to know these

--- Values for some codes, as settings and files hold them.
---@class zaidimas.PriceList
---@field codes zaidimas.Code[] in the core's order
---@field values any[] labels, or numbers of units
---@field exponent? integer a unit is ten to this power
---@field rounded? boolean some value was not a whole number of units

--- The prices of some rules, in the user's own numbers.
---@class zaidimas.Prices
---@field weight fun(secret: zaidimas.Code): number
---@field cost fun(guess: zaidimas.Code): number
---@field label fun(secret: zaidimas.Code): zaidimas.Label?
---@field units zaidimas.core.Prices

--- No total reaches this, so totals are exact even in a reader that has only floats.
local MOST_TOTAL = 2 ^ 52

--- The most units that one game may cost. The rest of a total's digits are left to the weights.
local MOST_PATH = 2 ^ 26

--- The longest game of an exact search, with a forced opening.
local MOST_GUESSES = 256

local LARGEST, LEAST_EXPONENT = 1e100, -200

--- A float that is this close to a whole number, as a share of itself, was written as one.
local FLOAT_NOISE = 1e-14

prices.options =
   { ending = check.one_of { "guessed", "known" }, weights = check.table, costs = check.table, labels = check.table }

prices.FIELDS = { "ending", "weights", "costs", "labels" }

---@type table<string, zaidimas.Test>
local VALUE_TESTS = {
   weights = function(weight)
      return type(weight) == "number" and weight >= 0 and weight <= LARGEST, "a number from 0 to 1e100"
   end,
   costs = function(cost)
      return type(cost) == "number" and cost > 0 and cost <= LARGEST, "a number above 0, up to 1e100"
   end,
   labels = function(label)
      local kind = math.type(label) or type(label)
      return kind == "string" or kind == "integer" or kind == "boolean", "a string, an integer or a boolean"
   end,
}

---@param value_test zaidimas.Test
---@return zaidimas.Shape
local function shape_of_numbers(value_test)
   local exponent = check.integer(LEAST_EXPONENT, -LEAST_EXPONENT)
   return { codes = { check.code }, values = { value_test }, exponent = exponent, ["rounded?"] = check.boolean }
end

--- The prices among stored settings.
---@type table<string, zaidimas.Shape>
prices.SHAPE = {
   ["ending?"] = check.one_of { "known" },
   ["weights?"] = shape_of_numbers(check.integer(0, math.tointeger(MOST_TOTAL))),
   ["costs?"] = shape_of_numbers(check.integer(1, math.tointeger(MOST_PATH))),
   ["labels?"] = { codes = { check.code }, values = { VALUE_TESTS.labels } },
}

--- So many units as a number of the user's. It stays an integer where the unit is 1.
---@param units number
---@param exponent integer
---@return number
function prices.scale(units, exponent)
   return exponent == 0 and units or exponent < 0 and units / 10 ^ -exponent or units * 10 ^ exponent
end

--- The nearest number of units, but at least one for anything above 0; and whether that is the number itself.
---@param number number
---@param exponent integer
---@return number units
---@return boolean is_exact
local function in_units(number, exponent)
   local exact = prices.scale(number, -exponent)
   local units = math.max((exact + 0.5) // 1, number > 0 and 1 or 0)
   return units, math.abs(units - exact) <= FLOAT_NOISE * exact
end

--- Rounds a list's values to the largest unit, up to 1, of which they are all multiples; but to no smaller a unit than
--- lets `extent` of them stay within `most`.
---@param list zaidimas.PriceList
---@param has_others boolean some code has no value of its own, and so has 1
---@param extent number
---@param most number
local function round(list, has_others, extent, most)
   local function is_exact_in(exponent)
      for _, number in ipairs(list.values) do
         if not select(2, in_units(number, exponent)) then
            return false
         end
      end
      return not has_others or exponent <= 0
   end
   local exponent = 0
   while prices.scale(extent, -exponent) > most do
      exponent = exponent + 1
   end
   while exponent > LEAST_EXPONENT and prices.scale(extent, 1 - exponent) <= most and not is_exact_in(exponent) do
      exponent = exponent - 1
   end
   list.exponent, list.rounded = exponent, not is_exact_in(exponent) or nil
   for i, number in ipairs(list.values) do
      list.values[i] = math.tointeger((in_units(number, exponent)))
   end
end

--- One of a user's maps as a list, or nil if it changes nothing. Raises for a key or a value that cannot be.
---@param book zaidimas.Rulebook
---@param name "weights"|"costs"|"labels"
---@param map? table
---@return zaidimas.PriceList?
local function list_of(book, name, map)
   local numbers, value_at, matters = {}, {}, false
   for key, given in pairs(map or {}) do
      local number, why = book.encode(key, name ~= "costs")
      number = number or check.misuse("bad key in %s: %s", name, why) --[[@as integer]]
      if value_at[number] ~= nil then
         check.misuse("%s has %s twice, in different spellings", name, text.show(key))
      elseif not VALUE_TESTS[name](given) then
         check.argument(("%s[%s]"):format(name, text.show(key)), given, VALUE_TESTS[name])
      end
      numbers[#numbers + 1], value_at[number], matters = number, given, matters or given ~= 1 or name == "labels"
   end
   table.sort(numbers)
   local list, decode = { codes = {}, values = {} }, name == "costs" and book.decode or book.decode_secret
   for i, number in ipairs(numbers) do
      list.codes[i], list.values[i] = decode(number), value_at[number]
   end
   return matters and list or nil
end

--- Adds the prices that checked options ask for to a rulebook's settings. Raises if they make no game.
---@param book zaidimas.Rulebook
---@param given zaidimas.PriceOptions
function prices.choose(book, given)
   local chosen, secrets, guesses = book.settings, book.native:counts()
   chosen.ending = given.ending == "known" and "known" or nil
   if given.labels and not chosen.ending then
      check.misuse 'labels need ending = "known", since a guess finds one secret and not its label'
   end
   local weights, costs = list_of(book, "weights", given.weights), list_of(book, "costs", given.costs)
   chosen.weights, chosen.costs, chosen.labels = weights, costs, list_of(book, "labels", given.labels)
   local longest, dearest = math.min(secrets + 1, guesses + 1, MOST_GUESSES), 1
   if costs then
      dearest = #costs.codes < guesses and 1 or 0
      for _, cost in ipairs(costs.values) do
         dearest = math.max(dearest, cost)
      end
      round(costs, #costs.codes < guesses, 1.0 * longest * dearest, MOST_PATH)
      dearest = in_units(dearest, costs.exponent)
   end
   if weights then
      local sum = 0.0 + secrets - #weights.codes
      for _, weight in ipairs(weights.values) do
         sum = sum + weight
      end
      if sum == 0 then
         check.misuse "weights are all 0, so there is no average"
      end
      round(weights, #weights.codes < secrets, sum, MOST_TOTAL / longest / dearest)
   end
end

--- A list's values by the core's numbers; or nil and why one of its codes is none.
---@param book zaidimas.Rulebook
---@param name "weights"|"costs"|"labels"
---@return table<integer, any>?, string?
local function by_number(book, name)
   local list, map = book.settings[name], {}
   if list and #list.codes ~= #list.values then
      return nil, ("its %s have not one value for each code"):format(name)
   end
   for i, code in ipairs(list and list.codes or {}) do
      local number, why = book.encode(code, name ~= "costs")
      if not number then
         return nil, ("its %s have a bad code: %s"):format(name, why)
      end
      map[number] = list.values[i]
   end
   return list and map
end

--- The units of a code that has no value of its own. Where every code has one, any number will do.
---@param list? zaidimas.PriceList
---@param most number
---@return integer
local function usual_units(list, most)
   return math.tointeger(math.min(in_units(1, list and list.exponent or 0), most)) --[[@as integer]]
end

--- Labels as the core takes them: numbers that are equal just where the labels are.
---@param labels table<integer, zaidimas.Label>
---@return table<integer, integer>
local function number_labels(labels)
   local numbered, number_of, count = {}, {}, 0
   for _, secret in ipairs(text.sorted_keys(labels)) do
      if not number_of[labels[secret]] then
         number_of[labels[secret]], count = count, count + 1
      end
      numbered[secret] = number_of[labels[secret]]
   end
   return numbered
end

--- The prices that a rulebook's settings hold: nil if they hold none, and then also why if they are not the rules'.
---@param book zaidimas.Rulebook
---@return zaidimas.Prices?
---@return string? fault
function prices.of(book)
   local chosen, maps = book.settings, {}
   for _, name in ipairs { "weights", "costs", "labels" } do
      local map, fault = by_number(book, name)
      if fault then
         return nil, fault
      end
      maps[name] = map
   end
   if maps.labels and not chosen.ending then
      return nil, 'it has labels, but its ending is not "known"'
   elseif not chosen.ending and not next(maps) then
      return nil
   end
   local weights, costs, labels = maps.weights or {}, maps.costs or {}, maps.labels or {}
   local units = { ends_on_knowing = chosen.ending == "known", weights = maps.weights, costs = maps.costs }
   units.usual_weight, units.usual_cost = usual_units(chosen.weights, MOST_TOTAL), usual_units(chosen.costs, MOST_PATH)
   units.labels = maps.labels and number_labels(labels)
   local priced = { units = units }
   function priced.weight(secret)
      return prices.scale(weights[book.encode(secret, true)] or units.usual_weight, prices.exponent(chosen, "weight"))
   end
   function priced.cost(guess)
      return prices.scale(costs[book.encode(guess)] or units.usual_cost, prices.exponent(chosen, "worst"))
   end
   function priced.label(secret)
      return labels[book.encode(secret, true)]
   end
   return priced
end

--- The exponent of the unit in which the core counts a figure.
---@param chosen zaidimas.Settings
---@param figure "weight"|"worst"|"average"|"total"
---@return integer
function prices.exponent(chosen, figure)
   local of_weights, of_costs = chosen.weights and chosen.weights.exponent, chosen.costs and chosen.costs.exponent
   return ((figure == "weight" or figure == "total") and of_weights or 0) + (figure ~= "weight" and of_costs or 0)
end

--- A list as a map from codes to the user's own values.
---@param list? zaidimas.PriceList
---@return table<zaidimas.Code, any>?
function prices.as_map(list)
   if not list then
      return nil
   end
   local map = {}
   for i, code in ipairs(list.codes) do
      map[code] = list.exponent and prices.scale(list.values[i], list.exponent) or list.values[i]
   end
   return map
end

--- What some secrets weigh together, in the core's units.
---@param units zaidimas.core.Prices
---@param secrets zaidimas.core.Set
---@return integer
function prices.weight_of(units, secrets)
   local weights, sum = units.weights or {}, 0
   for index = 1, secrets:count() do
      sum = sum + (weights[secrets:at(index)] or units.usual_weight)
   end
   return sum
end

--- Whether a game that ends on knowing has ended: the secrets have one label, or no guess splits them.
---@param book zaidimas.Rulebook
---@param secrets zaidimas.core.Set
---@return boolean
function prices.is_known(book, secrets)
   if not book.settings.ending or secrets:count() == 0 then
      return false
   end
   local labels, has_one_label = book.prices.units.labels or {}, true
   local label = labels[secrets:at(1)]
   for index = 2, secrets:count() do
      has_one_label = label ~= nil and labels[secrets:at(index)] == label
      if not has_one_label then
         break
      end
   end
   if has_one_label or not book.has_tests then
      return has_one_label
   end
   for test = 0, select(2, book.native:counts()) - 1 do
      if secrets:partition(test)[book.native:score(secrets:at(1), test) + 1] < secrets:count() then
         return false
      end
   end
   return true
end

--- The label that some secrets share, if they have one.
---@param book zaidimas.Rulebook
---@param secrets zaidimas.Code[]
---@return zaidimas.Label?
function prices.shared_label(book, secrets)
   local label = book.prices.label(secrets[1])
   for i = 2, #secrets do
      if book.prices.label(secrets[i]) ~= label then
         return nil
      end
   end
   return label
end

return prices
