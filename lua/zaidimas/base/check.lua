--- Checks of arguments and options. Misuse raises at the line of the caller,
--- however deep in the library it is noticed.
local core = require "zaidimas.core"
local text = require "zaidimas.base.text"

local check = {}

--- Says whether a value is acceptable, and in any case what would be. It may add what the value is instead.
---@alias zaidimas.Test fun(value: any): boolean, string, string?

local LIBRARY = assert(core.source_at(1)):match "^(.*)base[/\\]check%.lua$" or "@zaidimas"

--- Raises a formatted message at the nearest line outside the library.
---@param format string
---@param ... any
function check.misuse(format, ...)
   local level = 2
   local source = core.source_at(level)
   while source and (source == "=[C]" or source:sub(1, #LIBRARY) == LIBRARY) do
      level = level + 1
      source = core.source_at(level)
   end
   error(format:format(...), level)
end

--- Returns the value, or raises if it fails the test.
---@generic T
---@param name string the argument's name, for the message
---@param value T
---@param test zaidimas.Test
---@return T
function check.argument(name, value, test)
   local passed, expected, found = test(value)
   if not passed then
      check.misuse("%s must be %s, not %s", name, expected, found or text.show(value))
   end
   return value
end

--- Checks a table of options against the tests for its keys, and returns a copy.
---@param options table? nil stands for no options
---@param ... table<string, zaidimas.Test> the known options, in one table or several
---@return table
function check.options(options, ...)
   local tests, checked = {}, {}
   for _, group in ipairs { ... } do
      for key, test in pairs(group) do
         tests[key] = test
      end
   end
   if options ~= nil then
      check.argument("options", options, check.table)
   end
   for key, value in pairs(options or {}) do
      if not tests[key] then
         check.misuse("unknown option %s%s", text.show(key), text.suggest(key, text.sorted_keys(tests)))
      end
      checked[key] = check.argument(key, value, tests[key])
   end
   return checked
end

---@param name type
---@param expected string
---@return zaidimas.Test
local function of_type(name, expected)
   return function(value)
      return type(value) == name, expected
   end
end

check.boolean = of_type("boolean", "true or false")
check.string = of_type("string", "a string")
check.table = of_type("table", "a table")
check.callback = of_type("function", "a function")

---@type zaidimas.Test
function check.positive(value)
   return type(value) == "number" and value > 0, "a number above 0"
end

---@type zaidimas.Test
function check.code(value)
   return type(value) == "string" or type(value) == "number", "a code"
end

---@type zaidimas.Test
function check.path(value)
   return type(value) == "string" and value ~= "" and not value:find "\0", "a file name"
end

--- Accepts whole numbers in a range. A float such as 4.0 passes, as it does in Lua's own library.
---@param least? integer
---@param most? integer
---@return zaidimas.Test
function check.integer(least, most)
   local expected = most and ("an integer from %d to %d"):format(least, most)
      or least and ("an integer of at least %d"):format(least)
      or "an integer"
   return function(value)
      local whole = type(value) == "number" and math.tointeger(value)
      return whole and whole >= (least or whole) and whole <= (most or whole) or false, expected
   end
end

---@param choices string[]
---@return zaidimas.Test
function check.one_of(choices)
   local allowed, shown = {}, {}
   for i, choice in ipairs(choices) do
      allowed[choice], shown[i] = true, text.show(choice)
   end
   local expected = text.list(shown, "or")
   return function(value)
      return allowed[value] == true, expected
   end
end

--- Accepts a list, without holes or other keys, whose items all pass a test.
---@param test zaidimas.Test
---@param least? integer items
---@param most? integer
---@return zaidimas.Test
function check.list(test, least, most)
   local size = most and (" of %d to %d items"):format(least, most) or ""
   local expected = ("a list%s, each %s"):format(size, select(2, test(nil)))
   return function(list)
      if type(list) ~= "table" then
         return false, expected
      end
      local count = 0
      for _ in pairs(list) do
         count = count + 1
         local item = rawget(list, count)
         if not test(item) then
            return false, expected, ("one whose item %d is %s"):format(count, text.show(item))
         end
      end
      return count >= (least or 0) and count <= (most or count), expected, "one of " .. count
   end
end

return check
