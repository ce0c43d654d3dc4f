-- What a release offered stays: its functions, arguments, result fields, flags and JSON keys.
-- spec/fixtures/released-*.txt record them, and their first lines say how to read one.
local json = require "dkjson"
local shell = require "spec.support.shell"
local zaidimas = require "zaidimas"

-- The entries of a record: { { source, expected words }, ... }.
local function entries_of(path)
   local entries = {}
   for line in io.lines(path) do
      if line:find "^ " then
         entries[#entries].expected = entries[#entries].expected .. line
      elseif line:find "^[^#]" then
         table.insert(entries, { source = line, expected = "" })
      end
   end
   return entries
end

-- Checks one word such as `history.1.guess:string` or `won=true` against a value.
local function check_member(value, word)
   local path, relation, expected = word:match "^([%w_.]*)([:=])(.*)$"
   for key in path:gmatch "[^.]+" do
      value = value and value[tonumber(key) or key]
   end
   local found = relation == "=" and tostring(value) or expected == "integer" and math.type(value) or type(value)
   assert.equal(expected, found, word)
end

local function check_lua(entry, variables)
   local name, expression = entry.source:match "^([%w_]+) = (.*)$"
   local results = { assert(load("return " .. (expression or entry.source), "=entry", "t", variables))() }
   if name then
      variables[name] = assert(results[1], results[2])
   end
   for word in entry.expected:gmatch "%S+" do
      check_member(word:find "^%d" and results or results[1], word)
   end
end

local function check_command(entry, folder)
   local result = shell.run(("cd %s && %s"):format(shell.quote(folder.path), entry.source:sub(3)))
   assert.equal(tonumber(entry.source:match "# exits with (%d+)$") or 0, result.status, result.err)
   for word in entry.expected:gmatch "%S+" do
      if word:find "^%-" then
         assert(result.out:find("\n +" .. word:gsub("%p", "%%%0") .. "[%s,]"), "the help lacks " .. word)
      else
         check_member(json.decode(result.out), word)
      end
   end
end

for path in shell.run("ls spec/fixtures/released-*.txt").out:gmatch "%S+" do
   describe(path, function()
      local folder = shell.folder()
      local variables = setmetatable({ zaidimas = zaidimas, folder = folder }, { __index = _G })
      teardown(function()
         getmetatable(folder).__close()
      end)

      for _, entry in ipairs(entries_of(path)) do
         it(entry.source, function()
            if entry.source:find "^%$ " then
               check_command(entry, folder)
            else
               check_lua(entry, variables)
            end
         end)
      end
   end)
end
