--- Hex's swap rule: instead of answering the opening, the second player may take it over. Its stone is then mirrored
--- in the long diagonal and changes colour, and the opener moves again.
---
--- The core does not know the rule, and need not. The swapped position is the unswapped one with the sides exchanged,
--- so the second player wins by exactly one of staying and swapping, and every opening loses.
local grid = require "zaidimas.games.grid"
local native = require "zaidimas.games.native"
local node = require "zaidimas.games.node"
local text = require "zaidimas.base.text"
local value = require "zaidimas.base.value"

local swap = {}

--- A state has a `phase` until the chance to swap has passed.
---@alias zaidimas.games.SwapPhase "opening"|"choice"

local IS_SWAP = { swap = true, ["swap-pieces"] = true }

---@param moves string[]
---@return string[]
local function cells_among(moves)
   local cells = {}
   for _, move in ipairs(moves) do
      cells[#cells + 1] = move ~= "swap" and move or nil
   end
   return cells
end

--- A guess at whether an opening wins, from the pattern on the boards that are solved: it does if it lies on the short
--- diagonal, or two rows or more from the edges that its owner must join.
---@param size integer
---@param cell string
---@param owner zaidimas.Side
---@return boolean
local function looks_strong(size, cell, owner)
   local row, column = grid.place(owner == "white" and cell or grid.transposed(cell))
   return row + column == size + 1 or row > 2 and row < size - 1
end

--- The move to make without a proof. An opening should be the best that is not worth taking over.
---@param on zaidimas.games.Grid
---@param state zaidimas.games.Stones
---@param turn zaidimas.Side
---@return string?
local function guess(on, state, turn)
   if state.phase == "opening" and on.rows > 4 then
      return turn == "white" and "c2" or "b3"
   elseif state.phase == "choice" then
      return looks_strong(on.rows, on:names_of(state.cells, "[XO]")[1], node.OPPONENT[turn]) and "swap" or nil
   end
end

--- Adds the rule to those of a square board of Hex.
---@param rules zaidimas.games.Rules
function swap.add_to(rules)
   local on = rules.grid --[[@as zaidimas.games.Grid]]
   local plain = value.pick(rules, { "moves", "read", "after", "draw", "picture" })
   rules.fields.swap, rules.options.swap, rules.mirror, rules.ask = true, true, nil, swap.ask

   function rules.moves(state)
      local moves = plain.moves(state) --[[@as string[] ]]
      moves[#moves + 1] = state.phase == "choice" and "swap" or nil
      return moves
   end

   function rules.read(state, move)
      if not (type(move) == "string" and IS_SWAP[text.fold(text.trim(move))]) then
         return plain.read(state, move)
      end
      return state.phase == "choice" and "swap" or nil, "only the second move may be a swap"
   end

   function rules.after(state, move, turn)
      if move == "swap" then
         local opening = on:names_of(state.cells, "[XO]")[1]
         return plain.after({ cells = ("."):rep(#on.names) }, grid.transposed(opening), turn)
      end
      local following = plain.after(state, move, turn)
      following.phase = state.phase == "opening" and not following.winner and "choice" or nil
      return following
   end

   function rules.draw(state, marked)
      return plain.draw(state, cells_among(marked))
   end

   function rules.picture(state, marked)
      return plain.picture(state, cells_among(marked))
   end

   function rules.guess(state, turn)
      return guess(on, state, turn)
   end

   rules.theory = {
      winning_moves = function(state)
         return state.phase == "opening" and on.rows > 1 and {} or nil
      end,
   }
end

--- The core's answer about a position, as if there were no swap rule.
---@alias zaidimas.games.AskCore fun(at: zaidimas.games.Node, known?: zaidimas.Value): zaidimas.games.Answer

--- The answer about a position, for the side to move there.
---@param at zaidimas.games.Node
---@param known? zaidimas.Value asks for the quickest win, or the longest defence
---@param ask_core zaidimas.games.AskCore
---@return zaidimas.games.Answer
local function answer_for(at, known, ask_core)
   if not at.state.phase or at.rules.grid.rows == 1 then
      return ask_core(at, known)
   elseif at.state.phase == "choice" then
      local staying = ask_core(at)
      if staying.value == "win" then
         return known and ask_core(at, "win") or staying
      end
      local plies = known and 1 + ask_core(node.after(at, "swap"), "loss").plies
      return { value = "win", move = native.SWAP, plies = plies }
   end
   local longest = { value = "loss", move = 1, plies = 0 }
   for cell, name in ipairs(known and at.rules.grid.names or {}) do
      local plies = 1 + answer_for(node.after(at, name), "win", ask_core).plies
      longest = plies > longest.plies and { value = "loss", move = cell, plies = plies } or longest
   end
   return longest
end

--- Stands in for `native.ask`.
---@param inquiry zaidimas.games.Inquiry
---@param method "specialist"|"alpha_beta"|"quickest"
---@param questions zaidimas.core.Question[]
---@return zaidimas.games.Answer[]?, string?, string?
function swap.ask(inquiry, method, questions)
   if not inquiry.at.state.phase then
      return native.ask(inquiry, method, questions)
   end
   local at, answers = inquiry.at, {}
   local function ask_core(asked, known)
      local usual_method = inquiry.options.plain and "alpha_beta" or "specialist"
      return native.insist(inquiry, asked, known and "quickest" or usual_method, known)
   end
   for i, question in ipairs(questions) do
      local asked = question.opening == 0 and at or node.after(at, native.move(inquiry, question.opening))
      local known = method == "quickest" and question.known or nil
      answers[i] = answer_for(asked, known --[[@as zaidimas.Value?]], ask_core)
   end
   return answers
end

return swap
