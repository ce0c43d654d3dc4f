--- From flags to a position. A `game` here is a built-in game's name, or the path of a file that returns a position.
local catalogue = require "zaidimas.cli.games.catalogue"
local exit = require "zaidimas.cli.exit"
local files = require "zaidimas.io.files"
local flags = require "zaidimas.cli.flags"
local games = require "zaidimas.games"
local node = require "zaidimas.games.node"
local position = require "zaidimas.games.position"
local text = require "zaidimas.base.text"
local user_file = require "zaidimas.cli.user_file"

local setup = {}

local side = flags.one_of { "white", "black" }

--- Splits cells that are run together, as in "h8i9i7". Any other word stays as it is.
---@param words string[]
---@return string[]
local function split_cells(words)
   local cells = {}
   for _, word in ipairs(words) do
      for cell in word:gmatch(word:gsub("%a%d+", "") == "" and "%a%d+" or ".+") do
         cells[#cells + 1] = cell
      end
   end
   return cells
end

local stones = flags.converter("cells by side, such as white=c3,black=b4,d1", function(list)
   local cells, owner = { white = {}, black = {} }, nil
   for _, word in ipairs(split_cells(flags.words((text.fold(list):gsub("[=:]", " "))))) do
      if cells[word] then
         owner = word
      elseif owner then
         table.insert(cells[owner], word)
      else
         return nil
      end
   end
   return cells
end)

--- The name of each flag's value, its converter and its help.
local FLAGS = {
   size = { "N", flags.integer, "The side of a square board." },
   rows = { "N", flags.integer, "The number of rows." },
   columns = { "N", flags.integer, "The number of columns." },
   k = { "N", flags.integer, "How many in a row win (default: 5, or the longer side if that is less)." },
   stones = { "LIST", stones, "Start with these on the board: white=c3,black=b4,d2." },
   coins = { "N", flags.integer, "The coins in the heap (default: 21)." },
   max_take = { "N", flags.integer, "A move takes from 1 to N coins (default: 3)." },
   takes = { "LIST", flags.integers, "A move takes one of these numbers of coins." },
   heaps = { "LIST", flags.integers, "The coins in each heap (default: 3,5,7 in Nim, and else 12)." },
   parents = { "LIST", flags.integers, "The parents of vertices 2, 3, ...; vertex 1 is the root." },
   code = { "CODE", tostring, "The octal code (default: 0.77, Kayles)." },
}

--- The help of the flags that take no value.
local SWITCHES = {
   misere = "Whoever makes the last move loses.",
   exact = "A line longer than k does not win.",
   swap = "The second player may take over the first move, by playing swap.",
}

--- What the command knows of a game.
---@param game string
---@return zaidimas.cli.GameEntry
function setup.entry(game)
   local rules = ("The game is the one that %s returns."):format(game)
   return catalogue[game] or { rules = rules, flags = {}, strategies = {} }
end

--- Adds the flags that describe a position of one game.
---@param parser any
---@param game string
function setup.add_flags(parser, game)
   local entry = setup.entry(game)
   for _, option in ipairs(entry.flags) do
      local flag = "--" .. option:gsub("_", "-")
      if SWITCHES[option] then
         parser:flag(flag, SWITCHES[option])
      elseif option == "part" then
         parser:option(flag, "An impartial game with its flags, or a FILE.lua."):argname("GAME"):count "+"
      else
         local argname, convert, description = table.unpack(FLAGS[option])
         parser:option(option == "k" and "-k --k" or flag, description):argname(argname):convert(convert)
      end
   end
   if entry.has_sgf then
      parser:option("--position", "Start from this game, in SGF or Gomocup's .psq."):argname "FILE"
   end
   if catalogue[game] then
      parser:option("--first", "Who makes the first move (default: white)."):argname("SIDE"):convert(side)
   end
   parser:option("--moves", "Start after these moves."):argname("LIST"):convert(flags.words)
end

--- A parser that knows the flags of one game.
---@param command string
---@param summary string
---@param game string
---@param extra_example string more flags to show
---@return any parser
function setup.parser(command, summary, game, extra_example)
   local entry, name = setup.entry(game), command .. " " .. game
   local examples = { "zaidimas " .. name }
   if entry.example then
      examples[1] = ("%s %s"):format(examples[1], entry.example)
      examples[2] = ("%s --moves %s"):format(examples[1], entry.opening)
   end
   table.insert(examples, examples[1] .. " " .. extra_example)
   local parser = flags.parser(name, summary .. "\n\n" .. (catalogue[game] and entry.rules or user_file.HELP), examples)
   setup.add_flags(parser, game)
   return parser
end

--- The position of --position. The file sets the board; --first may change who moves where it has no moves,
--- and a switch adds its rule.
---@param game "hex"|"mnk"
---@param parsed table
---@return zaidimas.Position
local function read_position(game, parsed)
   local start, why = games.parse(exit.unless(files.read_bytes(parsed.position)), { game = game })
   if not start then
      return exit.fail(("%s: %s"):format(parsed.position, why))
   elseif parsed.first and #start:history() > 0 then
      return exit.fail "--first cannot go with a file that has moves, which say whose turn it is"
   end
   local options = start.options
   options.first = parsed.first or options.first
   for _, option in ipairs(catalogue[game].flags) do
      if parsed[option] and not SWITCHES[option] then
         exit.fail(("--%s cannot go with --position, whose file sets the board"):format(option))
      end
      options[option] = parsed[option] or options[option]
   end
   local changed = games[game](options) --[[@as zaidimas.Position]]
   position.unwrap(changed).rules.sgf_black = start.sgf_black
   return changed
end

--- The position of one --part of a sum, which is written as on a command line.
---@param line string
---@return zaidimas.Position
local function read_part(line)
   if user_file.is_named_by(line) then
      return (user_file.run(line))
   end
   local words = {}
   for word in line:gmatch "%S+" do
      words[#words + 1] = word
   end
   local game = text.fold(table.remove(words, 1) or ""):gsub("%-", "_")
   if not catalogue[game] then
      exit.fail(("--part names no game: %s%s"):format(text.show(line), text.suggest(game, text.sorted_keys(catalogue))))
   end
   return setup.position(game, setup.parser("solve", "", game, ""):parse(words))
end

---@param game string
---@param parsed table
---@return zaidimas.Position
local function new_position(game, parsed)
   local options = { first = parsed.first }
   for _, option in ipairs(catalogue[game].flags) do
      options[option] = option ~= "part" and parsed[option] or nil
   end
   for i, line in ipairs(parsed.part or {}) do
      options[i] = read_part(line)
   end
   return games[game](options) --[[@as zaidimas.Position]]
end

--- The position that the flags describe.
---@param game string
---@param parsed table
---@param start? zaidimas.Position the one that the game's file returned
---@return zaidimas.Position
function setup.position(game, parsed, start)
   start = start or (parsed.position and read_position or new_position)(game, parsed)
   local moves = start.rows and split_cells(parsed.moves or {}) or parsed.moves or {}
   return position.wrap(exit.unless(node.play_on(position.unwrap(start), moves)))
end

return setup
