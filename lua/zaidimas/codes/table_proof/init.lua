--- Writing a certificate that carries its game as a table. docs/table-certificates.md has the format. The core gives
--- the cells and the lemmas; every name goes into a comment, where it cannot change what is proved.
local budget = require "zaidimas.base.budget"
local core = require "zaidimas.core"
local format = require "zaidimas.codes.strategy.format"
local head = require "zaidimas.codes.strategy.head"
local json = require "zaidimas.io.json"
local listing = require "zaidimas.codes.rules.listing"
local prices = require "zaidimas.codes.rules.prices"
local statement = require "zaidimas.codes.verify.statement"
local stored = require "zaidimas.io.stored"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local table_proof = { FORMAT = "zaidimas-table", VERSION = 1 }

--- About what a cell takes while the text is put together.
local CELL_BYTES = 16

--- The comment that says which search a certificate answers. Nothing in it is believed unless the table bears it out.
local SEARCH_SHAPE = value.pick(head.SHAPE --[[@as table]], { "rules", "among?", "history", "claims" })
SEARCH_SHAPE.claims = function(claims)
   return type(claims) == "table", "an object"
end

--- Whether only a table can tell a checker what the game is.
---@param moment zaidimas.Moment
---@return boolean
function table_proof.is_needed(moment)
   local settings = moment.book.settings
   return (moment.book.prices or moment.among) ~= nil
      or settings.scoring == "custom"
      or settings.symbols > statement.MOST_SYMBOLS
end

--- What a table cannot be certified with, if the search asks for it.
---@param goal zaidimas.Goal
---@param options zaidimas.SolveOptions
---@return string?
function table_proof.obstacle(goal, options)
   local games = " of a game that it must carry as a table"
   return goal.hard and not goal.consistent and "hard mode" .. games .. ", which has no hints"
      or (options.checkpoint or options.pieces) and "a proof in pieces" .. games
      or nil
end

--- A table's rows and columns, but for their cells.
---@class zaidimas.TableFrame
---@field secrets zaidimas.Code[]
---@field guesses zaidimas.Code[]
---@field weights integer[] in units, as are the costs
---@field costs integer[]
---@field labels integer[] for each row, the first that has its label

---@param book zaidimas.Rulebook
---@param secrets zaidimas.core.Set
---@param consistent boolean only the secrets are guesses
---@return zaidimas.TableFrame
function table_proof.frame(book, secrets, consistent)
   local units = book.prices and book.prices.units or { usual_weight = 1, usual_cost = 1 }
   local weights, costs, labels, first_with = units.weights or {}, units.costs or {}, units.labels or {}, {}
   local frame = { secrets = {}, guesses = {}, weights = {}, costs = {}, labels = {} }
   for row = 1, secrets:count() do
      local number = secrets:at(row)
      local label = labels[number] or -row
      first_with[label] = first_with[label] or row
      frame.secrets[row], frame.labels[row] = book.decode_secret(number), first_with[label]
      frame.weights[row] = weights[number] or units.usual_weight
   end
   local guesses = consistent and secrets or listing.every(book, false)
   for column = 1, guesses:count() do
      local number = guesses:at(column)
      frame.guesses[column], frame.costs[column] = book.decode(number), costs[number] or units.usual_cost
   end
   return frame
end

--- Why a search can have no such certificate, if it cannot.
---@param search zaidimas.Search
---@return string? message
---@return "over"|"limit"|nil code
function table_proof.refusal(search)
   local book, rows = search.moment.book, search.secrets:count()
   local columns = search.goal.consistent and rows or select(2, book.native:counts())
   local needed_mb, memory_mb =
      rows * columns * CELL_BYTES / 2 ^ 20, search.options.memory_mb or budget.DEFAULT_MEMORY_MB
   if prices.is_known(book, search.secrets) then
      return "there is no certificate for a game that is already over, with nothing left to ask", "over"
   elseif rows > core.MAX_TABLE_ROWS or columns > core.MAX_TABLE_COLUMNS then
      local message = "a certificate's table takes at most %d secrets and %d guesses, and this search has %d and %d"
      return message:format(core.MAX_TABLE_ROWS, core.MAX_TABLE_COLUMNS, rows, columns), "limit"
   elseif needed_mb > memory_mb then
      local message = "a certificate's table of %d secrets and %d guesses needs %d MB, but memory_mb is %g"
      return message:format(rows, columns, math.ceil(needed_mb), memory_mb), "limit"
   end
end

--- A name as a comment can hold it: on one line, and in UTF-8.
---@param name zaidimas.Code|zaidimas.Answer
---@return string
local function shown(name)
   return type(name) == "string" and '"' .. text.printable(name) .. '"' or tostring(name)
end

---@param lines string[]
---@param book zaidimas.Rulebook
---@param guess zaidimas.Code
local function add_legend(lines, book, guess)
   local scoring = book.scoring --[[@as zaidimas.BuiltInScoring]]
   local possible = scoring.answers and scoring.answers(book.settings.length)
   for number = 1, book.native:answers() - 1 do
      if not possible or possible[number] then
         lines[#lines + 1] = ("# answer %d: %s"):format(number, shown(book.step_of(guess, number).answer))
      end
   end
end

---@param lines string[]
---@param book zaidimas.Rulebook
---@param frame zaidimas.TableFrame
---@param cells string[]
local function add_rows(lines, book, frame, cells)
   lines[#lines + 1] = ("rows %d unit 1e%d"):format(#frame.secrets, prices.exponent(book.settings, "weight"))
   for row, secret in ipairs(frame.secrets) do
      local label = book.settings.ending and " label " .. frame.labels[row] or ""
      local name = book.settings.labels and book.prices.label(secret)
      lines[#lines + 1] = ("weight %d%s answers%s # %s%s"):format(
         frame.weights[row],
         label,
         cells[row],
         shown(secret),
         name ~= nil and ", " .. shown(name) or ""
      )
   end
end

---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@return zaidimas.Head
local function head_of(moment, goal)
   return head.of_search(moment.book, moment.history, goal, moment.among)
end

--- The text of a certificate.
---@param search zaidimas.Search
---@param solution zaidimas.core.Solution with its `rows` and `lemmas`
---@param note? string
---@return string
function table_proof.contents(search, solution, note)
   local book, goal = search.moment.book, search.goal
   local frame, first_guess = table_proof.frame(book, search.secrets, goal.consistent), ""
   local lines = { ("# %s %d"):format(table_proof.FORMAT, table_proof.VERSION) }
   lines[2] = note and "# note " .. text.printable(note)
   lines[#lines + 1] = "# search " .. json.encode(format.spell_bytes(head_of(search.moment, goal)))
   add_legend(lines, book, frame.guesses[1])
   lines[#lines + 1] = "ending " .. (book.settings.ending or "guessed") .. (goal.consistent and " consistent" or "")
   lines[#lines + 1] = ("columns %d unit 1e%d"):format(#frame.guesses, prices.exponent(book.settings, "worst"))
   for column, guess in ipairs(frame.guesses) do
      lines[#lines + 1] = ("cost %d # %s"):format(frame.costs[column], shown(guess))
      first_guess = guess == goal.first_guess and " first_guess " .. column or first_guess
   end
   add_rows(lines, book, frame, solution.rows)
   local figure = goal.minimize == "average" and "total" or "worst"
   lines[#lines + 1] = "claim " .. figure .. first_guess .. solution.lemmas .. "end\n"
   return table.concat(lines, "\n")
end

--- The search that a certificate's comment names, if it has such a comment.
---@param contents string
---@return zaidimas.Head?
function table_proof.read_search(contents)
   local comment = contents:match "\n# search ([^\n]*)"
   return comment and (stored.conform(format.read_bytes((json.decode(comment))), SEARCH_SHAPE))
end

--- Whether a certificate is one that the search might write.
---@param contents string
---@param moment zaidimas.Moment
---@param goal zaidimas.Goal
---@return boolean
function table_proof.is_same_search(contents, moment, goal)
   local first_line = ("# %s %d\n"):format(table_proof.FORMAT, table_proof.VERSION)
   local search = contents:sub(1, #first_line) == first_line and table_proof.read_search(contents)
   return search and head.is_same_search(head_of(moment, goal), search) or false
end

return table_proof
