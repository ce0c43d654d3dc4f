--- The files that `solve` and `play` write about a position: its picture, and the game in SGF.
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local text = require "zaidimas.base.text"

local saving = {}

--- A converter for a file's name, so that nothing is written under a name that promises another format.
---@param ending string
---@return fun(path: string): string?, string?
local function ending_in(ending)
   return function(path)
      if path:sub(-#ending):lower() ~= ending then
         return nil, ("must be a file name that ends in %s, not %s"):format(ending, text.show(path))
      end
      return path
   end
end

---@param parser any
---@param help string
function saving.add_picture_flag(parser, help)
   parser:option("--picture", help):argname("FILE.svg"):convert(ending_in ".svg")
end

---@param parser any
function saving.add_save_flag(parser)
   parser:option("--save", "Keep the game in this file, move by move."):argname("FILE.sgf"):convert(ending_in ".sgf")
end

--- Ends the command if --save names a file that another program wrote: its comments and variations would be lost.
---@param parsed table
function saving.check_save(parsed)
   local old = parsed.save and files.read(parsed.save) or ""
   if old ~= "" and not old:find("AP[zaidimas]", 1, true) then
      exit.fail(("%s was not saved by zaidimas, so it is not overwritten"):format(text.printable(parsed.save)), "file")
   end
end

--- Writes the files that the flags ask for.
---@param parsed table
---@param position zaidimas.Position
---@param marks? any[]
function saving.write(parsed, position, marks)
   if parsed.picture then
      exit.unless(files.write(parsed.picture, position:show { format = "svg", marks = marks }))
   end
   if parsed.save then
      exit.unless(files.write(parsed.save, position:show { format = "sgf" }))
   end
end

return saving
