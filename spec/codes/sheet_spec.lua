local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local TOOLS =
   "tool,cuts,handles,powered\nsaw,yes,1,no\nshears,yes,2,no\nmower,yes,1,yes\nrake,no,1,no\nbarrow,no,2,no\n"

local function read(contents, options)
   local folder <close> = shell.folder()
   return zaidimas.table(shell.write(folder / "tools.csv", contents), options)
end

describe("zaidimas.table", function()
   local tools = assert(read(TOOLS))

   it("makes secrets of the rows and questions of the columns", function()
      assert.same({ "tools", "known", 5, 3 }, { tools.name, tools.ending, tools.secret_count, tools.guess_count })
      assert.equal("2", tools:score("shears", "handles"))
      local best = tools:solve { minimize = "average" }
      assert.same({ 12, 3 }, { best.total, best.worst })
   end)

   it("reads a table however it was saved", function()
      for _, contents in ipairs {
         "\u{FEFF}" .. TOOLS:gsub(",", ";"):gsub("\n", "\r\n"),
         "Our shed,,,\n# counted in May, by Ann\n,,,\n" .. TOOLS .. ",,,\n# the end\n",
         TOOLS:gsub("[^\n]+", ",%0,"),
         TOOLS:gsub("^tool", ""),
         "# " .. TOOLS,
         "```\n|tool|cuts|handles|powered|\n|---|---|--:|---|" .. TOOLS:match("\n.*")
            :gsub("[^\n]+", "|%0|")
            :gsub(",", "|") .. "```",
         (TOOLS:gsub("rake", "tool,cuts,handles,powered\nrake")),
         (TOOLS:gsub("shears,yes,2,no", 'shears," YES ",2,N'):gsub("mower,yes,1", "mower,ｔｒｕｅ,1.0")),
      } do
         assert.equal(tools, read(contents), contents)
      end
   end)

   it("takes the columns that are named for names, weights, labels and costs", function()
      local contents =
         "id;Kind;name;big;wet;Share\n1;fish;eel;no;yes;12,5%\n2;fish;pike;yes;yes;0,5\n3;bird;owl;no;no;3\n"
      local options = { name = "NAME", weight = "share", label = "kind", skip = { "id" }, costs = { Wet = 2 } }
      local rules = assert(read(contents, options))
      assert.same({ eel = 0.125, pike = 0.5, owl = 3 }, rules.weights)
      assert.same({ { eel = "fish", pike = "fish", owl = "bird" }, { wet = 2 } }, { rules.labels, rules.costs })
      assert.equal(2, rules.guess_count)
   end)

   it("names the rows by the second column, where the first is only an index", function()
      assert.equal("2", read("id,name,legs\n1,hen,2\n2,cat,4\n3,dog,4", { skip = { "id" } }):score("hen", "legs"))
      assert.equal("2", read(",name,legs\n0,hen,2\n1,cat,4\n2,dog,4"):score("hen", "legs"))
   end)

   it("reads the point in a weight as its column does", function()
      assert.equal(1200, read("name;a;w\nx;1;1.200\ny;2;0,5", { weight = "w" }).weights.x)
      assert.equal(1.2, read("name;a;w\nx;1;1.200\ny;2;0.5", { weight = "w" }).weights.x)
      assert.matches("may be a fraction or 1200", select(2, read("name;a;w\nx;1;1.200\ny;2;5", { weight = "w" })))
   end)

   it("keeps a first column of few answers as a question, where there are labels", function()
      local rules = assert(read("sky,wind,go\nclear,no,yes\nclear,yes,yes\nrain,no,no\nrain,yes,no", { label = "go" }))
      assert.same({ "sky", "rain" }, { rules:solve().guess, rules:score("line 4", "sky") })
   end)

   it("finds a row whatever is answered for its empty cell", function()
      for _, empty in ipairs { "", "?", "N/A" } do
         local rules = assert(read((TOOLS:gsub("mower,yes,1", "mower,yes," .. empty))))
         for _, handles in ipairs { "1", "2" } do
            local key = rules:solve { first_guess = "handles" }
            while key.guess do
               key = assert(key:next(key.guess == "handles" and handles or "yes"))
            end
            assert.equal("mower", key.label)
         end
         assert.equal(5, rules:solve().weight)
      end
   end)

   it("takes rows of one name for forms of one thing", function()
      local key = assert(read "bird,red\nfinch,yes\nFinch,no\n"):solve()
      assert.same({ "finch", { "finch", "finch (line 3)" }, 0 }, { key.label, key.known, key.worst })
   end)

   it("names the cause of what it cannot use", function()
      local wide = "name" .. (",c%d"):rep(16):format(table.unpack { ("abcdefghijklmnop"):byte(1, -1) })
      for _, case in ipairs {
         { "", "needs a header" },
         { "name,a\n", "needs a header" },
         { "name,a,A\nx,1,2", 'two columns are named "A"' },
         { "name,a\nx,1\ny,2,3", "line 3 has a cell in column 3, which has no name" },
         { "name,a,b\nx,x,1\ny,,2", 'line 3, column "a" is empty, and the column has only "x"' },
         { "name,a\nx,1\n,2", 'line 3, column "name" is empty' },
         { "name,a\nx,1\ny,#REF!", "line 3, .* a spreadsheet's error" },
         { TOOLS .. "Source: our shed", "line 7 has no answer at all" },
         { wide .. "\nx" .. (",0"):rep(16) .. "\ny" .. (",1"):rep(16) .. "\nz,1", "line 4, .* too many such cells" },
         { TOOLS, 'no column "handle" %(did you mean "handles"', { skip = { "handle" } } },
         { TOOLS, 'line 2, column "cuts": "yes" is not a number', { weight = "cuts" } },
         { TOOLS, "has a cost, but is no question", { costs = { tool = 2 } } },
         { TOOLS, "no column left", { skip = { "cuts", "handles", "powered" } } },
         { "name,a,w\nx,1,-1", "cannot be negative", { weight = "w" } },
         { "name,a,w\nx,1,0", "weights are all 0", { weight = "w" } },
      } do
         local rules, message, code = read(case[1], case[3])
         assert.same({ nil, "invalid" }, { rules, code }, case[2])
         assert.matches(case[2], message)
      end
      assert.equal("file", select(3, zaidimas.table "no such file.csv"))
   end)
end)
