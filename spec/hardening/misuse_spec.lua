-- Whatever a public function is passed, it gives a result or says what is wrong, at its caller's line.
local calls = require "spec.hardening.calls"
local cases = require "spec.support.cases"
local lfs = require "lfs"
local random = require "zaidimas.base.random"
local shell = require "spec.support.shell"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local other_rules, closed_file, loop = zaidimas.rules("mastermind", { length = 1 }), io.tmpfile(), {}
closed_file:close()
loop[1], loop.history = loop, loop

-- stylua: ignore
local ODD = table.pack(
   nil, true, false, 0, -1, 1.5, 2.0, 1e-300, 1 << 31, 1 << 32, math.maxinteger, math.mininteger, 2 ^ 63,
   math.huge, -math.huge, 0 / 0, "", "\0", "01\0", "%s%", "\xFF\27", "2", ("9"):rep(300),
   {}, { {} }, { 0 / 0 }, { [2] = 1 }, { [true] = 1 }, loop, function() end, coroutine.create(print), closed_file,
   other_rules, other_rules:candidates(), other_rules:solve(), zaidimas.oracles.greedy(other_rules),
   zaidimas.games.nim { heaps = { 0 } }, zaidimas.games.mnk { rows = 1, columns = 2, k = 2 },
   zaidimas.games.subtraction { coins = 3, takes = { 2 } }, zaidimas.games.chomp { rows = 1, columns = 2 },
   zaidimas.executors.decreaser
)

-- Signs of a message that Lua wrote, or that passes on a control character.
local INTERNAL =
   { "attempt to", "bad argument", "integer representation", "stack overflow", "invalid value", "\0", "\27" }

local function is_plain(data)
   return type(data) == "table" and not getmetatable(data)
end

-- Lists the places of a call: the path of keys to every argument, and to everything inside one.
local function list_places(data, above, places)
   local keys = {}
   for key in pairs(data) do
      keys[#keys + 1] = key
   end
   table.sort(keys, function(a, b)
      return tostring(a) < tostring(b)
   end)
   for _, key in ipairs(keys) do
      local place = { table.unpack(above) }
      place[#place + 1], places[#places + 1] = key, place
      -- An oracle's fields are its own business.
      if is_plain(data[key]) and not data[key].ask then
         list_places(data[key], place, places)
      end
   end
   return places
end

local function replaced(data, odd, key, ...)
   if key == nil then
      return odd
   elseif not is_plain(data) then
      return data
   end
   local copy = {}
   for name, item in pairs(data) do
      copy[name] = item
   end
   copy[key] = replaced(data[key], odd, ...)
   return copy
end

local function attempt(call, arguments)
   local result, message = call.run(table.unpack(arguments, 1, #call.arguments))
   return tostring(result), message
end
local CALLER = ("misuse_spec.lua:%d: "):format(debug.getinfo(attempt, "S").linedefined + 1)

-- What is wrong with the outcome of a call, if anything.
local function fault_of(finished, problem, message)
   if not finished and not tostring(problem):find(CALLER, 1, true) then
      return tostring(problem)
   end
   local said = not finished and problem or problem == "nil" and message or ""
   for _, words in ipairs(INTERNAL) do
      if said:find(words, 1, true) then
         return said
      end
   end
end

-- Makes the call with some of its places replaced: { place, odd value }, ...
local function try(faults, call, ...)
   local arguments, described = call.arguments, {}
   for i, change in ipairs { ... } do
      arguments = replaced(arguments, change[2], table.unpack(change[1]))
      described[i] = ("%s = %s"):format(table.concat(change[1], "."), text.show(change[2]))
   end
   local fault = fault_of(pcall(attempt, call, arguments))
   if fault then
      table.insert(faults, ("%s with %s: %s"):format(call.name, table.concat(described, ", "), text.printable(fault)))
   end
end

describe("every public function", function()
   local home, folder = lfs.currentdir(), nil

   -- Some of the odd values make good file names.
   setup(function()
      folder = shell.folder()
      assert(lfs.chdir(folder.path))
   end)

   teardown(function()
      local _ <close> = folder
      assert(lfs.chdir(home))
   end)

   it("takes its correct call, in a coroutine too", function()
      for _, call in ipairs(calls) do
         assert(coroutine.wrap(pcall)(attempt, call, call.arguments))
      end
   end)

   it("returns no nil after its results", function()
      for _, call in ipairs(calls) do
         local results = table.pack(call.run(table.unpack(call.arguments)))
         assert(results.n < 2 or results[results.n] ~= nil, call.name)
      end
   end)

   it("answers or explains, whatever stands in any one place", function()
      local faults = {}
      for _, call in ipairs(calls) do
         for _, place in ipairs(list_places(call.arguments, {}, {})) do
            for i = 1, ODD.n do
               try(faults, call, { place, ODD[i] })
            end
         end
      end
      assert.equal("", table.concat(faults, "\n"))
   end)

   it("answers or explains, whatever stands in two places", function()
      local faults, draw = {}, random.new(1)
      for _ = 1, cases.count(1500) do
         local call = calls[draw(#calls)]
         local places = list_places(call.arguments, {}, {})
         local first, second = places[draw(#places)], places[draw(#places)]
         -- A huge number, and no budget, may well take for ever.
         if not (call.name:find "shortest" or call.name:find "count") then
            try(faults, call, { first, ODD[draw(ODD.n)] }, { second, ODD[draw(ODD.n)] })
         end
      end
      assert.equal("", table.concat(faults, "\n"))
   end)
end)
