--- The files that `solve` and `play` write about a position: its picture, its certificate and the game in SGF.
local checksum = require "zaidimas.base.checksum"
local flags = require "zaidimas.cli.flags"
local games = require "zaidimas.games"
local json = require "zaidimas.io.json"
local lines = require "zaidimas.io.lines"
local node = require "zaidimas.games.node"
local output = require "zaidimas.cli.output"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"
local threats = require "zaidimas.games.threats"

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

--- Adds --picture and --force; and --save, if the game is one that SGF can hold.
---@param parser any
---@param picture_help string
---@param has_sgf? boolean
function saving.add_flags(parser, picture_help, has_sgf)
   parser:option("--picture", picture_help):argname("FILE.svg"):convert(ending_in ".svg")
   if has_sgf then
      parser:option("--save", "Keep the game in this file, move by move."):argname("FILE.sgf"):convert(ending_in ".sgf")
   end
   output.add_force(parser)
end

---@param picture string
---@return integer
local function count_marks(picture)
   return select(2, picture:gsub('class="mark"', ""))
end

--- The kind of a command's picture, which is sealed to the position that the command started from.
---@param command "solve"|"play"
---@param start zaidimas.Position
---@return zaidimas.cli.OutputKind
local function picture_kind(command, start)
   local subject = json.encode { command, start.game, tostring(start), start:turn(), start.options }
   return output.sealed(("the picture of this `%s`"):format(command), subject, "<!-- %s -->")
end

--- Claims the file of `solve --picture`, and returns a function that draws the position there with some marks.
---@param parsed table
---@param start zaidimas.Position
---@return fun(marks?: any[])
function saving.claim_solution(parsed, start)
   local kind = picture_kind("solve", start)
   function kind.compare(old, new)
      return count_marks(new) < count_marks(old) and "worse" or nil, "it marks more winning moves"
   end
   local file = parsed.picture and output.claim(parsed.picture, parsed.force, kind)
   return function(marks)
      if file then
         file:write(start:show { format = "svg", marks = marks })
      end
   end
end

--- Claims the file of `solve --certificate`, if there is one, and returns a function that writes the proof there.
---@param parsed table
---@param start zaidimas.Position
---@return fun(contents: string)?
function saving.claim_certificate(parsed, start)
   local kind = { what = "a certificate for this position" }
   function kind.is_own(old)
      return threats.is_proof_of(old, position.unwrap(start))
   end
   local file = parsed.certificate and output.claim(parsed.certificate, parsed.force, kind)
   return file and function(contents)
      file:write(contents)
   end
end

--- The same game before its first move.
---@param at zaidimas.Position
---@return zaidimas.Position
local function root_of(at)
   return position.wrap(node.root(position.unwrap(at)))
end

--- A game in SGF is ours only if we would write it just so: one that has been given comments or variations is not.
---@param start zaidimas.Position
---@return zaidimas.cli.OutputKind
local function sgf_kind(start)
   return output.saved_game(function(contents)
      local saved = games.parse(contents)
      local is_ours = saved and saved:show { format = "sgf" } == lines.tidy(contents)
      return saved and is_ours and root_of(saved) == root_of(start) and saved:history() or nil
   end, "--position")
end

--- A picture of a game in play. A comment stands for its moves, so that it is known which picture continues it.
---@param at zaidimas.Position
---@return string
local function picture_with_moves(at)
   local moves = {}
   for i, move in ipairs(at:history()) do
      moves[i] = checksum(node.spell(move)):sub(-6)
   end
   return ("%s<!-- moves: %s -->\n"):format(at:show { format = "svg" }, table.concat(moves, " "))
end

---@param picture string
---@return string[]
local function moves_in(picture)
   return flags.words(picture:match "<!%-%- moves: ([%x ]*)")
end

--- Claims the files of `play`, and returns a function that writes a position to them.
---@param parsed table
---@param start zaidimas.Position
---@return fun(at: zaidimas.Position)
function saving.claim_match(parsed, start)
   local kind = picture_kind("play", root_of(start))
   kind.compare = output.saved_game(moves_in, "--moves").compare
   local picture = parsed.picture and output.claim(parsed.picture, parsed.force, kind)
   local sgf = parsed.save and output.claim(parsed.save, parsed.force, sgf_kind(start))
   return function(at)
      local _ <close> = output.hold_interrupts()
      if sgf then
         sgf:write(at:show { format = "sgf" })
      end
      if picture then
         picture:write(picture_with_moves(at))
      end
   end
end

return saving
