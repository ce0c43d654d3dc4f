-- The manual is whole: it names all that is public, and its links lead somewhere.
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

local pages = {}
for path in shell.run("ls README.md CHANGELOG.md docs/*.md").out:gmatch "[^\n]+" do
   pages[path] = shell.read(path)
end

local function quoted_words()
   local words = {}
   for _, page in pairs(pages) do
      for quoted in page:gsub("```.-```", ""):gmatch "`(.-)`" do
         for word in quoted:gmatch "[%w_]+" do
            words[word] = true
         end
      end
   end
   return words
end

local function public_names()
   local names, games, executors = {}, zaidimas.games, zaidimas.executors
   local rules = zaidimas.rules("bulls", { length = 1 })
   local faces = { zaidimas, zaidimas.oracles, games, games.players, executors }
   local values = { rules, rules:candidates(), rules:solve(), games.mnk(), games.nim(), executors.increaser }
   for _, holder in ipairs(table.move(values, 1, #values, #faces + 1, faces)) do
      for name in pairs(holder) do
         names[name] = true
      end
   end
   local source = shell.run("cd lua/zaidimas; cat codes/*.lua games/*.lua executors/*.lua").out
   for _, class in ipairs { "Rules", "Set", "Strategy", "Position", "Executor" } do
      for name in source:gmatch("\nfunction " .. class .. ":([%w_]+)") do
         names[name] = true
      end
   end
   return names
end

local function has_heading(page, anchor)
   for heading in page:gmatch "\n#+ ([^\n]+)" do
      if heading:lower():gsub("[^%w -]", ""):gsub(" ", "-") == anchor then
         return true
      end
   end
end

describe("the manual", function()
   it("names every public function, method and field", function()
      local names = public_names()
      assert.is_true(names.best_move and names.lower_bounds and names.shortest and names.partition)

      local documented = quoted_words()
      for name in pairs(names) do
         names[name] = not documented[name] or nil
      end
      assert.same({}, names)
   end)

   it("has no broken link", function()
      local count = 0
      for path, page in pairs(pages) do
         for file, anchor in page:gsub("```.-```", ""):gmatch "%]%(([^#)]*)#?([^)]*)%)" do
            local target = pages[file == "" and path or (path:match ".*/" or "") .. file]
            assert(target and (anchor == "" or has_heading(target, anchor)), ("%s: %s#%s"):format(path, file, anchor))
            count = count + 1
         end
      end
      assert.is_true(count > 50)
   end)
end)
