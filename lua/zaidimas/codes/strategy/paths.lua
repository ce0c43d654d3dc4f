--- Reading a tree that another program wrote, with one game on each line. There are two formats:
---    salet,crane,crate                       the guesses, the secret last
---    salet BYBYY1 crane GGGBG2 crate GGGGG3  Selby's: each guess with its colours and its turn. What a line shares
---                                            with the one above may be left out
--- Such a file claims nothing that is believed: every answer is scored again.
local csv = require "zaidimas.io.csv"
local lines = require "zaidimas.io.lines"
local strategy = require "zaidimas.codes.strategy"
local text = require "zaidimas.base.text"
local tree = require "zaidimas.codes.strategy.tree"

local paths = {}

--- A line's guesses, and the answers that it states.
---@alias zaidimas.Path { [integer]: zaidimas.Code, answers: table<integer, string> }

--- A guess of the tree so far.
---@class zaidimas.PathNode
---@field guess zaidimas.Code
---@field number integer the guess's
---@field line integer the first that makes it
---@field wins? boolean
---@field next table<integer, zaidimas.PathNode> by the answer's number

---@class zaidimas.ReadTree
---@field strategy zaidimas.Strategy
---@field hard_fault? string the first line that hard mode forbids, and why

--- Whether a text is for this reader, and not one of our own files.
---@param contents string
---@return boolean
function paths.is_foreign(contents)
   return not contents:find "^%s*{%s*$" and not contents:find '^%s*{%s*"'
end

--- The colours and the turn that a cell such as "BYBBG2" gives, if it is no guess.
---@param book zaidimas.Rulebook
---@param cell string
---@return string? colours
---@return integer? turn
local function colours_of(book, cell)
   local colours, turn = cell:upper():match "^([BYG]+)(%d*)$"
   if colours and book.scoring.hard_fault and #colours == book.settings.length and not book.encode(cell) then
      return colours, math.tointeger(tonumber(turn))
   end
end

--- The path of one line; or nil and why it has none.
---@param book zaidimas.Rulebook
---@param cells string[]
---@param above zaidimas.Path
---@return zaidimas.Path?, string?
local function read_path(book, cells, above)
   local path = { answers = {} }
   local first_colours, first_turn = colours_of(book, cells[1])
   local shared = first_colours and first_turn or (select(2, colours_of(book, cells[2] or "")) or 1) - 1
   if shared > #above or first_colours and shared < 1 then
      return nil, "it goes on from a guess that the line above does not have"
   end
   table.move(above, 1, shared, 1, path)
   table.move(above.answers, 1, first_colours and shared - 1 or shared, 1, path.answers)
   for place, cell in ipairs(cells) do
      local colours, turn = colours_of(book, cell)
      local number, why = book.encode(cell)
      if colours and (path.answers[#path] or (turn or #path) ~= #path) then
         return nil, ("%s is not at that turn, or follows no guess"):format(cell)
      elseif colours then
         path.answers[#path] = colours
      elseif number then
         path[#path + 1] = book.decode(number)
      elseif place < #cells or tonumber(cell) ~= #path then -- a last column may count the guesses
         return nil, why
      end
   end
   return path
end

--- A tree as it is being read.
---@class zaidimas.Grower
---@field book zaidimas.Rulebook
---@field top table<0, zaidimas.PathNode> holds the root
---@field found table<zaidimas.Code, integer> the line of each secret
---@field hard_fault? string

--- Plays a path against its secret, and adds it to the tree. Returns what is wrong with it, if anything is.
---@param grower zaidimas.Grower
---@param path zaidimas.Path
---@param line integer
---@return string? fault
local function add_path(grower, path, line)
   local book, secret, steps, branches, branch = grower.book, path[#path], {}, grower.top, 0
   local is_secret, why = book.encode(secret, true)
   if not is_secret then
      return "it must end with a secret, but " .. why
   elseif grower.found[secret] then
      return ("%s is found on line %d already"):format(text.show(secret), grower.found[secret])
   end
   for turn, guess in ipairs(path) do
      local step = book.score(secret, guess)
      if not branches[branch] then
         local fault = not grower.hard_fault and book.scoring.hard_fault and book.hard_fault(steps, guess)
         grower.hard_fault = fault and ("line %d: %s"):format(line, fault) or grower.hard_fault
         branches[branch] = { guess = guess, number = assert(book.encode(guess)), line = line, next = {} }
      end
      local node = branches[branch]
      if node.guess ~= guess then
         local message = "guess %d is %s, but after the same answers line %d guesses %s"
         return message:format(turn, text.show(guess), node.line, text.show(node.guess))
      elseif (path.answers[turn] or step.answer) ~= step.answer then
         local message = "%s answers %s with %s, not %s"
         return message:format(text.show(secret), text.show(guess), step.answer, path.answers[turn])
      elseif guess == secret and turn < #path then
         return ("it goes on after guess %d has found %s"):format(turn, text.show(secret))
      elseif guess == secret then
         node.wins = true
      else
         steps[turn], branches, branch = step, node.next, book.number_of(step)
      end
   end
   grower.found[secret] = line
end

--- Why the lines together are no strategy, if they are not.
---@param grower zaidimas.Grower
---@return string? fault
local function missing_secrets(grower)
   local count, first = 0, nil
   grower.book.each_secret(function(secret)
      if not grower.found[secret] then
         count, first = count + 1, first or secret
      end
   end)
   local others = count > 1 and (", nor %s"):format(text.count(count - 1, "other secret")) or ""
   return first and ("no line finds %s%s"):format(text.show(first), others)
end

---@param root zaidimas.PathNode
---@return string
local function pack(root)
   local packed = {}
   local function add(node, parent, answer)
      local place = #packed
      packed[place + 1] = tree.PACKED_NODE:pack(node.number, parent, answer, node.wins and tree.WINS or 0)
      for _, branch in ipairs(text.sorted_keys(node.next)) do
         add(node.next[branch], place, branch)
      end
   end
   add(root, 0, 0)
   return table.concat(packed)
end

--- The cells of a line that are not empty. Spaces separate too, unless the line is of a table.
---@param line string
---@return string[]
local function cells_of(line)
   local separator, cells = line:match "[,;\t]", {}
   local written = separator and line or text.trim(text.plain(line)):gsub(" +", ",")
   for _, cell in ipairs(csv.cells(written, separator or ",") or { line }) do
      cells[#cells + 1] = cell ~= "" and cell:gsub("^'([=+@-])", "%1") or nil -- as a spreadsheet hides it
   end
   return cells
end

--- Whether a line names its columns or gives a title: none of its cells is of the game.
---@param book zaidimas.Rulebook
---@param cells string[]
---@return boolean
local function is_heading(book, cells)
   for _, cell in ipairs(cells) do
      if book.encode(cell) or colours_of(book, cell) then
         return false
      end
   end
   return true
end

--- The strategy that a text's lines play; or nil and the first fault.
---@param book zaidimas.Rulebook
---@param contents string
---@return zaidimas.ReadTree?
---@return string? fault
function paths.read(book, contents)
   if book.settings.ending then
      return nil, "it is not a saved strategy, and lines of guesses cannot describe a game that ends on knowing"
   end
   local grower, above, count = { book = book, top = {}, found = {} }, { answers = {} }, 0
   for number, line in ipairs(lines.split(contents)) do
      local cells = cells_of(line)
      if cells[1] and not (is_heading(book, cells) and (count == 0 or line:find "^%s*#")) then
         local path, fault = read_path(book, cells, above)
         fault = fault or add_path(grower, path --[[@as zaidimas.Path]], number)
         if fault then
            return nil, ("line %d: %s"):format(number, fault)
         end
         above, count = path or above, count + 1
      end
   end
   local fault = count == 0 and "none of its lines has a guess of these rules" or missing_secrets(grower)
   if fault then
      return nil, fault
   end
   local goal = { consistent = false, hard = book.scoring.hard_fault and not grower.hard_fault or nil }
   local bounds = book.prices and { worst = 0, total = 0 } or { worst = math.min(count, 2), total = 2 * count - 1 }
   local read = strategy.new({ book = book, history = {} }, pack(grower.top[0]), { goal = goal, lower_bounds = bounds })
   return { strategy = read, hard_fault = grower.hard_fault }
end

return paths
