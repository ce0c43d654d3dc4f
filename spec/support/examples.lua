-- Finds the examples in a Markdown page, and runs them.
--
-- A ```lua block is run; the blocks of one page share their locals. A line `expression --> a, b` must give
-- those values, and text after two spaces there is a remark.
-- In a ```console block each `$ command` is run, and must print the lines below it, in order; `...` stands for
-- anything, within a line or as whole lines. It must exit with 0, unless it ends in a comment such as `# exits with 1`.
-- Blocks in other languages (sh, text, json) are not examples.
local sandbox = require "zaidimas.io.sandbox"
local shell = require "spec.support.shell"

local examples = {}

local function blocks(page, language)
   return page:gmatch("\n```" .. language .. "\n(.-\n)```")
end

local PRELUDE = [[
local function expect(line, actual, expected)
   local function same(a, b)
      if type(a) ~= "table" or type(b) ~= "table" then return a == b end
      for key, item in pairs(b) do if not same(a[key], item) then return false end end
      return #a == #b
   end
   for i = 1, expected.n do
      assert(same(actual[i], expected[i]), ("%s: value %d is %s"):format(line, i, tostring(actual[i])))
   end
end
]]

local function with_assertion(line)
   local expression, values = line:match "^(.-)%s*%-%-> (.*)$"
   if not expression then
      return line
   end
   return ("expect(%q, table.pack(%s), table.pack(%s));"):format(line, expression, (values:gsub("  .*", "")))
end

-- The page's Lua examples as one program, or nil if it has none.
function examples.program(page)
   local parts = {}
   for block in blocks(page, "lua") do
      parts[#parts + 1] = block:gsub("[^\n]+", with_assertion)
   end
   return parts[1] and PRELUDE .. table.concat(parts, "\n")
end

-- The page's commands: { { command, lines }, ... }.
function examples.commands(page)
   local commands = {}
   for block in blocks(page, "console") do
      for line in block:gmatch "(.-)\n" do
         if line:find "^%$ " then
            commands[#commands + 1] = { command = line:sub(3), lines = {} }
         elseif line:find "%S" and line ~= "..." then
            table.insert(commands[#commands].lines, line)
         end
      end
   end
   return commands
end

-- Runs a command in a folder. Returns true, or nil and what is wrong.
function examples.check(example, folder)
   local result = shell.run(("cd %s && (%s\n) 2>&1"):format(shell.quote(folder), example.command))
   if sandbox.obstacle() and result.out:find(sandbox.refusal(), 1, true) then
      return true -- the page shows a class on a system that confines
   end
   local output, position = "\n" .. result.out .. "\n", 1
   for _, line in ipairs(example.lines) do
      local pattern = line:gsub("%p", "%%%0"):gsub("%%%.%%%.%%%.", "[^\n]-")
      local _, last = output:find("\n" .. pattern .. " *\n", position)
      if not last then
         return nil, ("`%s` did not print %q in:%s"):format(example.command, line, output)
      end
      position = last
   end
   local status = tonumber(example.command:match "# exits with (%d+)$") or 0
   if result.status ~= status then
      local message = "`%s` exited with %d, not %d; `# exits with N` after a command names its status:%s"
      return nil, message:format(example.command, result.status, status, output)
   end
   return true
end

return examples
