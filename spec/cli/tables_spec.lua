local json = require "dkjson"
local shell = require "spec.support.shell"

local TOOLS = [[
tool,id,cuts,handles,powered,kind
saw,11,yes,1,no,hand
axe,12,yes,1,no,hand
shears,13,yes,2,no,hand
mower,14,yes,1,yes,machine
rake,15,no,1,no,hand
barrow,16,no,2,no,cart
]]

local function run(command, input)
   local folder <close> = shell.folder()
   shell.write(folder / "tools.csv", TOOLS)
   return shell.run(("cd %s && %s"):format(folder.path, command:gsub("TOOLS", "tools.csv --skip id,kind")), input)
end

describe("a FILE.csv", function()
   it("is solved beside the greedy tree, with the rows that no question tells apart", function()
      local out = run("zaidimas solve TOOLS --minimize average").out
      assert.matches("%(15 in total%), proved the least.*Greedy tree .* in total.*apart:\n   saw and axe\n.*1%. ", out)
      local data = json.decode(run("zaidimas solve TOOLS --json").out)
      assert.same({ 3, { { "saw", "axe" } } }, { data.greedy.worst, data.inseparable })
   end)

   it("has its id column named, with the way to skip it", function()
      assert.matches(
         '"id" differs in every row.*%-%-skip id, or %-%-name [^\n]*\n$',
         run("zaidimas solve tools.csv").err
      )
      assert.equal("", run("zaidimas solve TOOLS").err)
   end)

   it("is solved for its labels at the least cost, saved and exported without the table", function()
      local command = "zaidimas solve tools.csv --skip id --label kind --costs powered=0.5,cuts=2 --save k.json --json"
      assert.equal(3, json.decode(run(command).out).worst)
      assert.matches(
         "powered%? %(cost 0.5%)\n +yes +%-> machine",
         run(command .. "; rm *.csv; zaidimas export k.json").out
      )
   end)

   it("is asked in its own words, and another question is chosen for one that cannot be answered", function()
      local out = run("zaidimas assist TOOLS", "powered no\nhandles\n2\nN\n").out
      assert.matches("cuts%? %(yes or no%) N\n\nIt is barrow. That took 3 questions.\n$", out)
      out = run("zaidimas assist TOOLS", "cuts\ndon't know\nhandles 2\n").out
      assert.matches("It is shears or barrow.*No question that you can answer", out)
      out = run("zaidimas assist TOOLS", "cuts\n?\nundo\nhandles 2\nyes\n").out
      assert.matches("It is shears%.", out)
      assert.equal(2, run("zaidimas assist TOOLS", "cuts\n2\n").status)
      assert.same({ "mower" }, json.decode(run("zaidimas assist TOOLS --json", "powered: yes").out).known)
   end)

   it("is played until the row is known", function()
      local out = run("zaidimas play TOOLS --secret rake", "colour\nCuts?\nhint\nhandles\nnever read\n").out
      assert.matches(
         "ask about cuts, handles or powered.*cuts: no; 2 secrets.*Ask about handles.*It is rake.*At best",
         out
      )
   end)
end)
