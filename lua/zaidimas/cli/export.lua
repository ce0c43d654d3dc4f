--- `zaidimas export FILE --format F`
local exit = require "zaidimas.cli.exit"
local export = require "zaidimas.export"
local files = require "zaidimas.files"
local flags = require "zaidimas.cli.flags"
local text = require "zaidimas.text"
local zaidimas = require "zaidimas"

local EXAMPLES = {
   "zaidimas solve --save six.json",
   "zaidimas export six.json --format html > six.html",
   "zaidimas export six.json --unit --save six.pas",
}

local FORMAT_OF_EXTENSION = { txt = "text", gv = "dot", htm = "html", pas = "pascal", cpp = "c" }

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("export", "Turns a saved strategy into a text, a graph, a page or a program.", EXAMPLES)
   local formats = text.list(export.FORMATS, "or")
   parser:argument("file", "A file from `zaidimas solve --save`."):argname "FILE"
   parser:option("--format", formats .. " (default: by the name after --save, or else text)."):argname "NAME"
   parser:flag("--unit", "Make a program call ejimas, instead of printing its guesses.")
   parser:option("--save", "Write to this file, not to the standard output."):argname "FILE"
   local parsed = parser:parse(arguments)
   local format = (parsed.format or (parsed.save or ""):match "%.(%w+)$" or "text"):lower()
   local strategy = exit.unless(zaidimas.load(parsed.file))
   local exported = strategy:export(FORMAT_OF_EXTENSION[format] or format, { unit = parsed.unit })
   if parsed.save then
      exit.unless(files.write(parsed.save, exported))
   else
      local written, reason = io.stdout:write(exported)
      exit.unless(written, "cannot write the output: " .. tostring(reason))
   end
   return exit.SUCCESS
end
