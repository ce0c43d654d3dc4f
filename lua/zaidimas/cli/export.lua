--- `zaidimas export FILE --format F`
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local export = require "zaidimas.export"
local flags = require "zaidimas.cli.flags"
local languages = require "zaidimas.languages"
local output = require "zaidimas.cli.output"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local zaidimas = require "zaidimas"

local EXAMPLES = {
   "zaidimas export --format html --language lt > six.html",
   "zaidimas export --format module > guesser.lua",
   "zaidimas export --unit --save six.pas",
   "zaidimas export mastermind.json --format dot --depth 2 | dot -Tsvg > opening.svg",
}

local FORMAT_OF_EXTENSION = { txt = "text", gv = "dot", htm = "html", pas = "pascal", cpp = "c" }

local IS_SOLUTION = { lua = true, c = true, pascal = true }
local LARGEST_SUBMISSION = 64000

---@param parsed table
---@return string
local function choose_format(parsed)
   local name = (parsed.format or (parsed.save or ""):match "%.(%w+)$" or "text"):lower()
   local format = FORMAT_OF_EXTENSION[name] or name
   if not parsed.format and not check.one_of(export.FORMATS)(format) then
      exit.fail(
         ("no format ends in .%s: give --format, and for a picture let Graphviz draw the format dot"):format(name)
      )
   end
   return format
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parser = flags.parser("export", "Turns a saved strategy into a text, a graph, a page or a program.", EXAMPLES)
   local formats = text.list(export.FORMATS, "or")
   flags.add_strategy_file(parser)
   parser:option("--format", formats .. " (default: by the name after --save, or else text)."):argname "NAME"
   parser:flag("--unit", "Make a program call ejimas, instead of printing its guesses.")
   parser:option("--depth", "Show only so many guesses, in text or dot."):argname("N"):convert(flags.integer)
   parser
      :option("--notation", "Give answers as bulls (and cows), or as found (and in place).")
      :argname("NAME")
      :convert(flags.one_of { "bulls", "found" })
   parser
      :option("--language", ("The page's: %s."):format(text.list(languages.CODES, "or")))
      :argname("CODE")
      :convert(flags.one_of(languages.CODES))
   parser:option("--save", "Write to this file, not to the standard output."):argname "FILE"
   output.add_force(parser)
   local parsed = parser:parse(arguments)
   local format = choose_format(parsed)
   local strategy = exit.unless(zaidimas.load(parsed.file, { only_to_export = true }))
   local options = { unit = parsed.unit, depth = parsed.depth, notation = parsed.notation, language = parsed.language }
   local exported = strategy:export(format, options)
   if IS_SOLUTION[format] and #exported > LARGEST_SUBMISSION then
      terminal.complain(("this solution has %d KB, and contest systems often take only 64"):format(#exported // 1000))
   end
   if parsed.save then
      output.claim(parsed.save, parsed.force):write(exported)
   elseif terminal.is_live(io.stdout) then
      terminal.write(io.stdout, exported)
   else
      local written, reason = io.stdout:write(exported)
      exit.unless(written, "cannot write the output: " .. tostring(reason), "file")
   end
   return exit.SUCCESS
end
