local executors = require("zaidimas").executors
local random = require "zaidimas.base.random"

local increaser, decreaser, define = executors.increaser, executors.decreaser, executors.define

local function code_of(...)
   assert.is_nil((...))
   return (select(3, ...))
end

-- The fewest commands to each number, by trying every command on every number.
local function distances(executor, from)
   local distance, queue = { [from] = 0 }, { from }
   for _, number in ipairs(queue) do
      for _, command in ipairs(executor.commands) do
         local after = executor:run(number, { command })
         if after and not distance[after] then
            distance[after], queue[#queue + 1] = distance[number] + 1, after
         end
      end
   end
   return distance
end

local function some_of(commands, draw)
   local chosen = { table.remove(commands, draw(#commands)) }
   for _, command in ipairs(commands) do
      chosen[#chosen + 1] = draw(3) == 1 and command or nil
   end
   return chosen
end

describe("running a program", function()
   it("gives the last number and the trace", function()
      assert.same({ 5, { 0, 1, 2, 4, 5 } }, { increaser:run(0, { "+1", "*2", " * 2", "+1" }) })
      assert.same({ 7, { 7 } }, { increaser:run(7.0, {}) })
   end)

   it("names the step that is refused, and the reason", function()
      assert.same(
         { nil, 'step 2: "/2" is refused at 3: the number is odd', "refused" },
         { decreaser:run(6, { "/2", "/2" }) }
      )
      assert.matches("step 2.* at 0: the result would be less than 0", select(2, decreaser:run(1, { "-1", "-1" })))
   end)

   it("rounds down with //, and multiplies and adds in one command", function()
      local executor = define({ "//2", "* 3 + 1", "*2-1" }, { least = -9 })
      assert.same({ 7, 3, 10, 19 }, select(2, executor:run(7, { "//2", "*3+1", "*2-1" })))
      assert.equal(-4, executor:run(-7, { "//2" }))
      assert.equal(math.maxinteger, executor:run(1 << 62, { "*2-1" }))
      assert.equal("overflow", code_of(executor:run((1 << 62) + 1, { "*2-1" })))
   end)

   it("never wraps a number round", function()
      local signed = define({ "+2", "-2", "*3", "^2" }, { least = math.mininteger })
      local limits = { ["+2"] = math.maxinteger - 2, ["*3"] = math.maxinteger // 3, ["^2"] = 3037000499 }
      for command, last in pairs(limits) do
         assert.is_true(signed:run(last, { command }) > 0)
         assert.equal("overflow", code_of(signed:run(last + 1, { command })))
      end
      assert.equal("overflow", code_of(signed:run(math.mininteger + 1, { "-2" })))
      assert.equal("overflow", code_of(signed:run(math.mininteger // 3, { "*3" })))
   end)

   it("notices when a function of the user's wraps round", function()
      local cubing = define {
         cube = function(number)
            return number * number * number
         end,
      }
      assert.equal(512, cubing:run(2, { "cube", "cube" }))
      assert.equal("overflow", code_of(cubing:run(1 << 22, { "cube" })))
      assert.equal("impossible", code_of(cubing:shortest(2, 0)))
   end)
end)

describe("the shortest program", function()
   it("takes 15 commands from 0 to 729", function()
      assert.equal("+1 *2 *2 +1 *2 +1 *2 *2 +1 *2 +1 *2 *2 *2 +1", table.concat(increaser:shortest(0, 729), " "))
   end)

   it("is as long as the bits and the ones, less one, for any 64-bit target", function()
      local draw = random.new(729)
      for shift = 0, 61 do
         local target, length = shift == 0 and math.maxinteger or draw(math.maxinteger >> shift), -1
         for bit = 0, 62 do
            length = length + (target >> bit > 0 and 1 or 0) + (target >> bit & 1)
         end
         local program = increaser:shortest(0, target)
         assert.same({ length, target }, { #program, (increaser:run(0, program)) })
      end
   end)

   it("says how long a program is that cannot be listed", function()
      local _, message, code = increaser:shortest(1 << 62, math.maxinteger)
      assert.equal("limit", code)
      assert.matches((1 << 62) - 1 .. " commands", message)
   end)

   it("agrees with a plain search", function()
      local draw = random.new(15)
      for round = 1, 60 do
         local commands = round <= 20 and (round % 2 == 0 and increaser or decreaser).commands
            or some_of({ "+1", "+3", "-2", "-7", "*2", "*3", "/2", "/5", "^2", "sqrt", "//3", "*2+1", "*2-3" }, draw)
         local executor = define(commands, { least = round % 3 == 0 and -20 or 0, most = 50 })
         local from = draw(30) - 1
         local distance = distances(executor, from)
         for to = executor.least, executor.most do
            local program, _, code = executor:shortest(from, to)
            assert.equal(distance[to] or "impossible", program and #program or code)
            assert.equal(program and to, program and (executor:run(from, program)))
         end
      end
   end)

   it("reaches far targets of other executors by working backwards", function()
      local executor = define { "+3", "-1", "*2" }
      assert.equal(10 ^ 15, executor:run(1, executor:shortest(1, 10 ^ 15)))
      assert.equal("impossible", code_of(define({ "+3", "*2" }):shortest(1, 3000)))
   end)

   it("ends at its budget when it cannot tell", function()
      local even = define { "+2", "-2", "*3" }
      assert.equal("budget", code_of(even:shortest(0, 1, { memory_mb = 1 })))
      assert.equal("budget", code_of(even:shortest(0, 1, { seconds = 0.01 })))
   end)
end)

describe("counting programs", function()
   it("solves the school tasks", function()
      assert.equal(28, increaser:count(1, 20, { through = { 10 }, avoid = {} }))
      assert.equal(9, define({ "+3", "*2" }):count(1, 25))
      assert.equal(28, decreaser:count(20, 1, { through = { 10 } }))
      assert.equal(288, define({ "-1", "//2" }):count(30, 1, { through = { 8 } }))
      assert.equal(79, define({ "+1", "*2", "*2+1" }):count(4, 29))
      assert.equal(28, define({ "+1", "+2", "+3" }):count(3, 22, { length = 7 }))
   end)

   it("agrees with listing them", function()
      local function listed(executor, number, to, stops, avoid)
         if not number or number > to or number == avoid then
            return 0
         end
         stops = { stops[1] ~= number and stops[1], stops[2] ~= number and stops[2] }
         local count = number == to and not stops[1] and not stops[2] and 1 or 0
         for _, command in ipairs(executor.commands) do
            count = count + listed(executor, executor:run(number, { command }), to, stops, avoid)
         end
         return count
      end
      local draw = random.new(28)
      for _ = 1, 80 do
         local executor = define(some_of({ "+1", "+2", "+5", "*2", "*3", "^2" }, draw))
         local from, to, through, avoid = 1 + draw(3), 4 + draw(9), { 3 + draw(6), 3 + draw(6) }, draw(14)
         local count = executor:count(from, to, { through = through, avoid = { avoid } })
         assert.equal(listed(executor, from, to, through, avoid), count)
      end
   end)

   it("of an exact length agrees with listing them, loops or not", function()
      local function listed(executor, number, to, left, stop)
         stop = stop ~= number and stop
         if not number or left == 0 then
            return number == to and not stop and 1 or 0
         end
         local count = 0
         for _, command in ipairs(executor.commands) do
            count = count + listed(executor, executor:run(number, { command }), to, left - 1, stop)
         end
         return count
      end
      local draw, found = random.new(7), 0
      for _ = 1, 150 do
         local executor = define(some_of({ "+1", "+2", "-1", "*2", "//2", "/3", "*2-1", "*2-5" }, draw))
         local from, to, length, stop = draw(6) - 1, draw(6) - 1, draw(6) - 1, draw(2) == 1 and draw(5) or nil
         local count = executor:count(from, to, { length = length, through = { stop } })
         assert.equal(listed(executor, from, to, length, stop), count)
         found = found + math.min(count, 1)
      end
      assert.is_true(found > 20)
   end)

   it("finds infinitely many only if a loop lies on the way", function()
      assert.equal("infinite", code_of(increaser:count(0, 20)))
      assert.equal("infinite", code_of(define({ "+1", "-1" }):count(3, 5)))
      assert.equal(0, increaser:count(0, 20, { avoid = { 1 } }))
      assert.equal(1, define({ "-2", "/2" }):count(6, 1, { through = { 3 } }))
   end)

   it("never wraps a count round", function()
      local fibonacci = define { "+1", "+2" }
      assert.equal(7540113804746346429, fibonacci:count(0, 91))
      assert.equal("overflow", code_of(fibonacci:count(0, 92)))
   end)

   it("needs a limit where a function might come back down", function()
      local commands = { "+1" }
      function commands.twice(number)
         return 2 * number
      end
      assert.equal("budget", code_of(define(commands):count(1, 20, { memory_mb = 1 })))
      assert.equal(increaser:count(1, 20), define(commands, { most = 20 }):count(1, 20))
   end)
end)

describe("an executor", function()
   it("is reversed, and so are its programs", function()
      assert.equal(decreaser, increaser:reverse())
      assert.equal(increaser, decreaser:reverse())
      assert.equal(0, decreaser:run(729, increaser:reverse(increaser:shortest(0, 729))))
      assert.equal("executor -3 sqrt *5", tostring(define({ "+3", "^2", "/5" }):reverse()))
   end)

   it("names what is misused", function()
      for message, call in pairs {
         ['"x2" is not a command'] = { define, { "x2" } },
         ['"/2+1" is not a command'] = { define, { "/2+1" } },
         ['no command undoes "//2"'] = { increaser.reverse, define { "//2" } },
         ['the number in "/0" must be an integer from 2'] = { define, { "/0" } },
         ['the number in "+99999999999999999999" must be'] = { define, { "+99999999999999999999" } },
         ['"+1" is given twice'] = { define, { "+1", "+ 01" } },
         ["at least one command"] = { define, {} },
         ['command "odd" must be a function'] = { define, { odd = 1 } },
         ["most must be an integer of at least 0"] = { define, { "+1" }, { most = -1 } },
         ["from must be an integer of at least 0, not -1"] = { increaser.shortest, increaser, -1, 5 },
         ['step 2 of the program is "-1"'] = { increaser.run, increaser, 0, { "+1", "-1" } },
         ['did you mean "through"'] = { increaser.count, increaser, 1, 5, { trough = {} } },
         ['no command undoes "same"'] = { increaser.reverse, define { same = math.abs } },
         ['the result of "root" must be an integer'] = { increaser.run, define { root = math.sqrt }, 2, { "root" } },
      } do
         assert.matches(message, select(2, pcall(table.unpack(call))), 1, true)
      end
   end)
end)
