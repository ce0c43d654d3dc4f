--- The flags that say how to read a FILE.csv as a game.
local csv = require "zaidimas.io.csv"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local sheet = require "zaidimas.codes.sheet"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local table_flags = {}

table_flags.HELP = "A FILE.csv is a table, whose rows are to be told apart by asking about its columns."

local costs = flags.converter("columns with costs above 0, such as legs=2,teeth=0.5", function(list)
   local by_column = {}
   local rest = (list .. ","):gsub("([^=]+)=%s*([^,;]+)[,;]", function(title, cost)
      local number = csv.number(text.trim(cost))
      by_column[text.trim(title)] = number
      return number and number > 0 and "" or nil
   end)
   return rest == "" and by_column or nil
end)

---@param game any a command's argument
---@return boolean
function table_flags.is_named_by(game)
   return type(game) == "string" and game:lower():find "^[^-].*%.[ct]sv$" ~= nil
end

---@param parser any
function table_flags.add(parser)
   parser:group(
      "Table",
      parser:option("--name", "The column that names the rows (default: the first)."):argname "COLUMN",
      parser:option("--weight", "The column that says how often each row comes up."):argname "COLUMN",
      parser:option("--label", "It is enough to know this column."):argname "COLUMN",
      parser:option("--skip", "Do not ask about these columns."):argname("A,B"):count "*",
      parser:option("--costs", "What it costs to ask (default: 1)."):argname("A=3,B=2"):convert(costs)
   )
end

--- Reads the table, and tells what its user should know of it. A row's name will do for --secret.
---@param path string
---@param parsed table
---@return zaidimas.Rules
function table_flags.rules(path, parsed)
   local options = value.pick(parsed, { "name", "weight", "label", "costs", "memory_mb" })
   options.skip = csv.cells(table.concat(parsed.skip, ","), ",")
   options.skip = parsed.skip[1] and (options.skip or parsed.skip)
   local read = exit.unless(sheet.read(path, options))
   for _, note in ipairs(read.notes) do
      terminal.complain(note)
   end
   parsed.secret = read.first_case[parsed.secret] or parsed.secret
   return read.rules
end

return table_flags
