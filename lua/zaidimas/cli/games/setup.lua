--- From flags to a position.
local catalogue = require "zaidimas.cli.games.catalogue"
local flags = require "zaidimas.cli.flags"
local games = require "zaidimas.games"

local setup = {}

setup.side = flags.one_of { "white", "black" }

local FLAGS = {
   size = { "N", flags.integer, "The side of a square board." },
   rows = { "N", flags.integer, "The number of rows." },
   columns = { "N", flags.integer, "The number of columns." },
   k = { "N", flags.integer, "How many in a row win (default: 5, or the longer side if that is less)." },
   coins = { "N", flags.integer, "The coins in the heap (default: 21)." },
   max_take = { "N", flags.integer, "A move takes from 1 to N coins (default: 3)." },
   takes = { "LIST", flags.integers, "A move takes one of these numbers of coins." },
   heaps = { "LIST", flags.integers, "The coins in each heap (default: 3,5,7)." },
   parents = { "LIST", flags.integers, "The parents of vertices 2, 3, ...; vertex 1 is the root." },
}

--- A parser that knows the flags of one game.
---@param command string
---@param summary string
---@param game string
---@param extra_example string more flags to show
---@return any parser
function setup.parser(command, summary, game, extra_example)
   local entry, name = catalogue[game], command .. " " .. game
   local example = ("zaidimas %s %s"):format(name, entry.example)
   local examples = { example, ("%s --moves %s"):format(example, entry.opening), example .. " " .. extra_example }
   local parser = flags.parser(name, summary .. "\n\n" .. entry.rules, examples)
   for _, option in ipairs(entry.flags) do
      local flag = "--" .. option:gsub("_", "-")
      if option == "misere" then
         parser:flag(flag, "Whoever makes the last move loses.")
      else
         local argname, convert, description = table.unpack(FLAGS[option])
         parser:option(option == "k" and "-k --k" or flag, description):argname(argname):convert(convert)
      end
   end
   parser:option("--first", "Who makes the first move (default: white)."):argname("SIDE"):convert(setup.side)
   parser:option("--moves", "Start after these moves."):argname("LIST"):convert(flags.words)
   return parser
end

--- The position that the flags describe.
---@param game string
---@param parsed table
---@return zaidimas.Position
function setup.position(game, parsed)
   local options = { first = parsed.first, moves = parsed.moves }
   for _, option in ipairs(catalogue[game].flags) do
      options[option] = parsed[option]
   end
   return games[game](options) --[[@as zaidimas.Position]]
end

return setup
