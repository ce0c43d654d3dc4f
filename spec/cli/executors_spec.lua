local json = require "dkjson"
local shell = require "spec.support.shell"

local function solve(arguments)
   return shell.run("zaidimas solve " .. arguments)
end

describe("zaidimas solve, for an executor", function()
   it("shows the program and the backward reasoning", function()
      local result = solve "increaser --from 0 --to 729"
      assert.equal(0, result.status)
      assert.matches("15 commands, proved the fewest", result.out)
      assert.matches("729  %-1  odd.*728  /2  even", result.out)
   end)

   it("reads commands however they are separated, and values that begin with a minus", function()
      for _, commands in ipairs { "-3,/2", "'-3 /2'", "'-3; / 2'" } do
         local data = json.decode(solve("executor --from 2 --to -2 --least -9 --json --commands " .. commands).out)
         assert.same({ { "/2", "-3" }, { 2, 1, -2 }, 2 }, { data.program, data.trace, data.length })
      end
   end)

   it("takes *k + m for one command between commas", function()
      local data = json.decode(solve("executor --commands '+1, *2, *2 + 1' --from 4 --to 29 --count --json").out)
      assert.same({ { "+1", "*2", "*2+1" }, 79 }, { data.commands, data.count })
   end)

   it("divides and rounds up, and reads operators as books print them", function()
      local data = json.decode(solve("executor --commands=−2,ceil/2 --from 60 --to 7 --avoid 21 --count --json").out)
      assert.same({ { "-2", "ceil/2" }, 54 }, { data.commands, data.count })
      data = json.decode(solve("executor --commands '×3, ÷2, ²' --from 4 --to 36 --json").out)
      assert.same({ "*3", "/2", "^2" }, data.commands)
   end)

   it("tells / from // to whoever types the first", function()
      assert.matches("/2 refuses .* remainder; //2 rounds down", solve("executor --commands /2 --from 7 --to 1").err)
      assert.equal("", solve("executor --commands //2 --from 7 --to 1").err .. solve("decreaser --from 7").err)
   end)

   it("keeps every digit of a large number in JSON", function()
      assert.matches('"to":9223372036854775807', solve("increaser --to 9223372036854775807 --json").out)
   end)

   it("counts", function()
      assert.equal(28, json.decode(solve("increaser --from 1 --to 20 --through 10 --json").out).count)
   end)

   it("tells its outcomes apart by the exit status", function()
      assert.equal(1, solve("increaser --from 5 --to 4").status)
      assert.equal(1, solve("increaser --to 4 --count").status)
      assert.equal(3, solve("executor --commands +2,-2 --to 1 --seconds 0.01").status)
      local result = solve "increaser"
      assert.equal(2, result.status)
      assert.matches("--to is missing", result.err, 1, true)
   end)
end)
