--- `zaidimas worksheet KIND`
local check = require "zaidimas.base.check"
local exit = require "zaidimas.cli.exit"
local flags = require "zaidimas.cli.flags"
local languages = require "zaidimas.languages"
local output = require "zaidimas.cli.output"
local progress_bar = require "zaidimas.cli.progress_bar"
local terminal = require "zaidimas.cli.terminal"
local text = require "zaidimas.base.text"
local worksheets = require "zaidimas.worksheets"

local DESCRIPTION = "Writes one HTML file to print: a page of different tasks for each pupil, and a key with reasons."

local EXAMPLES = {
   "zaidimas worksheet nim --pupils 25 --seed 1 --save sheets.html",
   "zaidimas worksheet secret --language lt > sheets.html",
}

---@param arguments string[]
---@return table
local function parse(arguments)
   local parser = flags.parser("worksheet", DESCRIPTION, EXAMPLES)
   local kinds = ("%s. `secret` is finding a number from its clues, and `mnk` is four in a row."):format(
      text.list(worksheets.KINDS, "or")
   )
   local pupils = ("The sheets, up to %d (default: %d)."):format(worksheets.MOST_PUPILS, worksheets.DEFAULT_PUPILS)
   parser:argument("kind", kinds):argname("KIND"):convert(flags.one_of(worksheets.KINDS))
   parser:option("--pupils", pupils):argname("N"):convert(flags.integer)
   parser:option("--seed", "The same seed gives the same sheets (default: 1)."):argname("N"):convert(flags.integer)
   parser
      :option("--language", text.list(languages.CODES, "or") .. " (default: en).")
      :argname("CODE")
      :convert(flags.one_of(languages.CODES))
   parser:option("--save", "Write to this file, and not to the standard output."):argname "FILE"
   output.add_force(parser)
   return parser:parse(arguments)
end

---@param parsed table
---@return string
local function make_page(parsed)
   local bar <close> = progress_bar "sheets"
   local options = { pupils = parsed.pupils, seed = parsed.seed, language = parsed.language, progress = bar.update }
   return worksheets.html(parsed.kind, options)
end

---@param arguments string[]
---@return integer status
return function(arguments)
   local parsed = parse(arguments)
   local pupils = parsed.pupils or worksheets.DEFAULT_PUPILS
   check.argument("--pupils", pupils, check.integer(1, worksheets.MOST_PUPILS))
   -- Other sheets may have been handed out, and their key must not be lost.
   local file = parsed.save and output.claim(parsed.save, parsed.force)
   local page = make_page(parsed)
   if file then
      file:write(page)
      io.stderr:write(
         ("Wrote %s and the key. Open the file in a browser to print it.\n"):format(text.count(pupils, "sheet"))
      )
   else
      terminal.write(io.stdout, page)
   end
   return exit.SUCCESS
end
