--- A user's own game: a file of Lua that returns rules or a position. It is run as code, with all of Lua at hand.
local budget = require "zaidimas.base.budget"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local lines = require "zaidimas.io.lines"
local text = require "zaidimas.base.text"

local user_file = {}

user_file.HELP = "A FILE.lua is your own game. It is run as code, so give only one that you trust."

--- The family of commands for each kind of value that a file may return.
local FAMILY_OF = { ["zaidimas.rules"] = "codes", ["zaidimas.position"] = "games" }

--- Put before the first line. With it `return zaidimas.rules {...}` is no tail call, so errors can name its line.
local NO_TAIL_CALL = "local _ <close>; "

---@param word string an argument of the command
---@return boolean
function user_file.is_named_by(word)
   return word:lower():find "^[^-].*%.lua$" ~= nil
end

--- Runs the file, and returns its game and that game's family. A fault of the file ends the command.
---@param path string
---@return any game
---@return "codes"|"games" family
function user_file.run(path)
   local source = exit.unless(files.read_bytes(path))
   source = lines.tidy(source):gsub("^#!", "--")
   local finished, result = pcall(exit.unless(load(NO_TAIL_CALL .. source, "@" .. path, "t")))
   if not finished and budget.is_interrupt(result) then
      error(result, 0)
   elseif not finished then
      exit.fail(tostring(result))
   end
   local meta = getmetatable(result)
   local family = type(meta) == "table" and FAMILY_OF[meta.__name]
   if not family then
      local message = "%s must return zaidimas.rules {...} or a position of zaidimas.games, but it returned %s"
      exit.fail(message:format(path, result == nil and "nothing" or text.show(result)))
   end
   return result, family --[[@as "codes"]]
end

return user_file
