--- The reasons that need no search: the nim-sum, a remainder, a mirror, a pairing, two threats.
--- Each tests its own condition, and gives nil where that does not hold.
local grid = require "zaidimas.games.grid"
local layout = require "zaidimas.base.layout"
local node = require "zaidimas.games.node"
local pairings = require "zaidimas.games.explain.pairings"

local reasons = {}

---@alias zaidimas.games.Reason fun(account: zaidimas.games.Account, at: zaidimas.games.Node): string?

local MOST_HEAPS_SHOWN = 12

--- The cells on which a side would win at once, if it were to move.
---@param at zaidimas.games.Node
---@param side zaidimas.Side
---@return string[]
function reasons.threats(at, side)
   local rules, cells = at.rules, {}
   for _, move in ipairs(rules.has_stones and node.moves(at) or {}) do
      if rules.grid.cell_named[move] and rules.winner(rules.after(at.state, move, side), side) == side then
         cells[#cells + 1] = move
      end
   end
   return cells
end

---@param number integer
---@param digits integer
---@return string
local function binary(number, digits)
   local bits = {}
   for place = 1, digits do
      bits[place] = number >> digits - place & 1
   end
   return table.concat(bits, " ")
end

--- The heaps that are not empty, or the parts of a sum, each with its Grundy value. In Nim that is the heap's size.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@return { label: string, value: integer }[]? nil for any other game
---@return string? heading the name of the text that introduces them
local function list_values(account, at)
   local rules, parts = at.rules, {}
   local is_nim, is_sum = rules.game == "nim" and not rules.fields.takes, rules.game == "sum"
   if not (is_nim or is_sum or rules.impartial and rules.state_field == "heaps") then
      return nil
   end
   for i, part in ipairs(at.state) do
      if part ~= 0 then
         local value = is_nim and part
            or account:grundy(is_sum and part or { rules = rules, state = { part }, turn = at.turn })
         if not value then
            return nil
         end
         local label = is_nim and part or ("%s → %d"):format(is_sum and "#" .. i or part, value)
         parts[#parts + 1] = { label = label .. " =", value = value }
      end
   end
   return parts, is_nim and "in_binary" or "values_in_binary"
end

--- Those values in binary, above their nim-sum.
---@param account zaidimas.games.Account
---@param at zaidimas.games.Node
---@return string? table
---@return integer sum
local function nim_table(account, at)
   local parts, heading = list_values(account, at)
   if not parts then
      return nil, 0
   end
   local sum, digits, rows = 0, 1, {}
   for _, part in ipairs(parts) do
      sum = sum ~ part.value
      while part.value >> digits > 0 do
         digits = digits + 1
      end
   end
   for i, part in ipairs(#parts <= MOST_HEAPS_SHOWN and parts or {}) do
      rows[i] = { part.label, binary(part.value, digits) }
   end
   rows[#rows + 1] = { account:words("nim_sum", at.turn), binary(sum, digits) }
   return table.concat({ account:words(assert(heading), at.turn), table.unpack(layout.table(rows, "r")) }, "\n   "), sum
end

---@param heaps integer[]
---@return integer large the heaps of more than one coin
---@return integer single those of one
local function count_heaps(heaps)
   local large, single = 0, 0
   for _, heap in ipairs(heaps) do
      large, single = large + (heap > 1 and 1 or 0), single + (heap == 1 and 1 or 0)
   end
   return large, single
end

---@type zaidimas.games.Reason
local function even_columns(account, at)
   local shown, sum = nim_table(account, at)
   local winner, is_misere = node.OPPONENT[at.turn], at.rules.fields.misere
   if not shown then
      return nil
   elseif is_misere and count_heaps(at.state) == 0 then
      local _, single = count_heaps(at.state)
      return single % 2 == 1 and account:words("odd_singles", winner, { count = single }) or nil
   end
   return sum == 0 and shown .. "\n" .. account:words(is_misere and "even_misere" or "even", winner) or nil
end

---@type zaidimas.games.Reason
local function remainder(account, at)
   local most, spare = at.rules.fields.max_take, at.rules.fields.misere and 1 or 0
   if at.rules.game == "subtraction" and most and most < math.maxinteger and at.state % (most + 1) == spare then
      local values = { coins = at.state, round = most + 1 }
      return account:words(spare == 1 and "one_over" or "multiple", node.OPPONENT[at.turn], values)
   end
end

--- In Chomp: two arms of one length, or two rows or columns of which the poison's is longer by one.
---@type zaidimas.games.Reason
local function chomp_shape(account, at)
   if at.rules.game ~= "chomp" then
      return nil
   end
   local rows, columns = { 1, 0, 0 }, { 1, 0, 0 }
   for _, move in ipairs(at.rules.moves(at.state) or {}) do
      local row, column = grid.place(move)
      rows[row], columns[column] = (rows[row] or 0) + 1, (columns[column] or 0) + 1
   end
   local name = rows[2] == 1 and rows[1] == columns[1] and "equal_arms"
      or rows[3] == 0 and rows[1] == rows[2] + 1 and "two_rows"
      or columns[3] == 0 and columns[1] == columns[2] + 1 and "two_columns"
   return name and account:words(name, node.OPPONENT[at.turn]) or nil
end

---@type zaidimas.games.Reason
local function two_threats(account, at)
   local winner = node.OPPONENT[at.turn]
   local cells = reasons.threats(at, winner)
   return cells[2] and account:words("two_threats", winner, { first = cells[1], second = cells[2] })
end

---@param found zaidimas.games.Pairing
---@return string
local function spell_pairs(found)
   local words = {}
   for i, pair in ipairs(found) do
      words[i] = table.concat(pair, "–")
   end
   return table.concat(words, ", ")
end

---@type zaidimas.games.Reason
local function joining_pairs(account, at)
   local winner = node.OPPONENT[at.turn]
   local found = at.rules.game == "bridgit" and pairings.of_gross(at, winner)
      or (at.rules.game == "hex" or at.rules.game == "bridgit") and pairings.that_joins(at, winner)
   return found and account:words("joining_pairs", winner, { pairs = spell_pairs(found) }) or nil
end

--- Why the side to move loses, given that it has no win at once.
---@type zaidimas.games.Reason
function reasons.of_loss(account, at)
   if node.winner(at) then
      return nil
   end
   for _, find in ipairs { even_columns, remainder, chomp_shape, two_threats, joining_pairs } do
      local reason = find(account, at)
      if reason then
         return reason
      end
   end
end

--- How the side to move can see that it wins. The winning move is to follow.
---@type zaidimas.games.Reason
function reasons.of_win(account, at)
   local shown, sum = nim_table(account, at)
   local is_ending = shown and at.rules.fields.misere and count_heaps(at.state) < 2
   return sum ~= 0 and not is_ending and shown .. "\n" .. account:words("odd", at.turn) or nil
end

--- Why neither side can make k in a row.
---@type zaidimas.games.Reason
function reasons.of_draw(account, at)
   local sentences = {}
   for i, side in ipairs { at.turn, node.OPPONENT[at.turn] } do
      local found = at.rules.game == "mnk" and pairings.that_blocks(at, side)
      if not found then
         return nil
      end
      sentences[i] = account:words(found[1] and "blocking_pairs" or "no_line", side, { pairs = spell_pairs(found) })
   end
   return table.concat(sentences, "\n")
end

return reasons
