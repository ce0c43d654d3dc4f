--- From flags to a position, and from a position to the screen.
local catalogue = require "zaidimas.cli.games.catalogue"
local flags = require "zaidimas.cli.flags"
local games = require "zaidimas.games"
local terminal = require "zaidimas.cli.terminal"

local setup = {}

setup.NAME_OF = { white = "White", black = "Black" }

--- Splits at commas, semicolons and spaces.
---@param list string
---@return string[]
local function words(list)
   local found = {}
   for word in list:gsub("^\u{FEFF}", ""):gmatch "[^,;%s]+" do
      found[#found + 1] = word
   end
   return found
end

local integer_list = flags.converter("whole numbers with commas between them", function(list)
   local numbers = words(list)
   for i, word in ipairs(numbers) do
      numbers[i] = flags.integer(word)
      if not numbers[i] then
         return nil
      end
   end
   return numbers
end)

local FLAGS = {
   size = { "N", flags.integer, "The side of a square board." },
   rows = { "N", flags.integer, "The number of rows." },
   columns = { "N", flags.integer, "The number of columns." },
   k = { "N", flags.integer, "How many in a row win (default: 5, or the longer side if that is less)." },
   coins = { "N", flags.integer, "The coins in the heap (default: 21)." },
   max_take = { "N", flags.integer, "A move takes from 1 to N coins (default: 3)." },
   takes = { "LIST", integer_list, "A move takes one of these numbers of coins." },
   heaps = { "LIST", integer_list, "The coins in each heap (default: 3,5,7)." },
   parents = { "LIST", integer_list, "The parents of vertices 2, 3, ...; vertex 1 is the root." },
}

local STYLE_OF = { X = "red", O = "blue", x = "red", o = "blue", ["*"] = "green", ["#"] = "yellow" }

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
   parser:option("--moves", "Start after these moves."):argname("LIST"):convert(words)
   return parser
end

--- Splits a flag's list, for `convert`.
setup.words = words

--- The position that the flags describe.
---@param game string
---@param parsed table
---@return zaidimas.Position
function setup.position(game, parsed)
   local options = { moves = parsed.moves }
   for _, option in ipairs(catalogue[game].flags) do
      options[option] = parsed[option]
   end
   return games[game](options) --[[@as zaidimas.Position]]
end

--- In Bridg-it the upright bridges of the odd rows and the level ones of the even rows are White's.
---@param symbol string
---@param row integer
---@return string
local function paint_cell(symbol, row)
   local is_whites = (symbol == "|") == (row % 2 == 1)
   return terminal.paint(STYLE_OF[symbol] or STYLE_OF[is_whites and "X" or "O"], symbol)
end

--- Prints the board, in colour on a terminal.
---@param position zaidimas.Position
---@param marks? any[]
function setup.show(position, marks)
   local row = 0
   for line in position:show({ marks = marks }):gmatch "[^\n]+" do
      local symbols = position.rows and row > 0 and "[XOxo*#|-]" or "%*"
      terminal.say(
         "%s",
         line:gsub(symbols, function(symbol)
            return paint_cell(symbol, row)
         end)
      )
      row = row + 1
   end
end

--- How a finished game has ended.
---@param winner zaidimas.Side|"draw"
---@return string
function setup.ending(winner)
   return winner == "draw" and "The game is drawn." or setup.NAME_OF[winner] .. " has won."
end

return setup
